import inspect
import textwrap

import pytest

from generators.kernel.front_end import KernelError, read_program
from generators.kernel.specialise import specialise
from generators.kernel.tree import INT, ArrayOf, Const, Field, Given
from generators.targets.python import load_python, print_python
from generators.targets.wasm import print_wasm
from runtime_player.wasm import Machine
from tests.generators.kernel.modules import module_from


@pytest.fixture
def write(tmp_path):
    return lambda text: module_from(text, tmp_path)


def on_every_target(cls, *arguments):
    program = specialise(read_program(cls), {}, (), cell_count=9)
    return [
        cls(*arguments),
        getattr(load_python(program, checked=True), cls.__name__)(*arguments),
        Machine(print_wasm(program)).new(cls.__name__, *arguments),
    ]


def test_a_chain_of_classes_across_modules_becomes_its_leaf(write):
    base = write("""
        START: Final = 5

        class Counter(ABC):
            def __init__(self) -> None:
                super().__init__()
                self.total = START
            def add(self, amount: int) -> Self:
                self.total += self._worth(amount)
                return self
            def _worth(self, amount: int) -> int:
                return amount
            def take(self, other: "Counter") -> None:
                copy_record(self, other)
    """)
    leaf = write(f"""
        from {base.__name__} import START, Counter

        class Doubler(Counter):
            def __init__(self, bonus: int) -> None:
                super().__init__()
                self.bonus = bonus + self.total - START
            def _worth(self, amount: int) -> int:
                return 2 * super()._worth(amount) + self.bonus
    """)
    program = read_program(leaf.Doubler)
    assert [record.name for record in program.records] == ["Doubler"]
    assert program.exports == ("Doubler.__init__", "Doubler.add", "Doubler.take")
    for doubler in on_every_target(leaf.Doubler, 1):
        assert doubler.add(10).add(0).total == 27


def test_enums_tables_matches_and_keywords_mean_what_they_do_in_python(write):
    module = write("""
        class Suit(IntEnum):
            CUPS = 1
            COINS = 2
            SWORDS = 5

        POINTS: Final[tuple[int, ...]] = (3, 4, 5 * 2)

        def scaled(value: int, *, twice: bool) -> int:
            return value * 2 if twice else value

        class Scorer:
            def score(self, suit: int) -> int:
                total: int
                match Suit(suit):
                    case Suit.CUPS | Suit.COINS:
                        total = len(Suit)
                    case _:
                        total = -len(POINTS)
                for points in POINTS:
                    total += scaled(twice=suit in POINTS or suit == 1, value=points)
                for _ in range(2):
                    for _ in range(3):
                        total += 100
                return total
    """)
    for scorer in on_every_target(module.Scorer):
        assert [scorer.score(suit) for suit in (1, 2, 5)] == [637, 620, 614]
    assert "SUIT_COINS = 2" in print_python(read_program(module.Scorer))


def test_arrays_of_constant_length_lie_inside_the_record(write):
    module = write("""
        CELLS: Final[int] = given()
        DOUBLE: Final = CELLS * 2

        class Board:
            def __init__(self, length: int) -> None:
                self.kinds = ints(CELLS)
                self.pairs = ints(DOUBLE)
                self.spare = ints(length)
    """)
    general = read_program(module.Board)
    assert general.records[0].fields[0] == Field("kinds", ArrayOf(INT), Given("CELLS", INT))
    (record,) = specialise(general, {"CELLS": 9}, (), cell_count=9).records
    assert [field.length for field in record.fields] == [Const(9, INT, "CELLS"), Const(18), None]


def test_protocols_and_abstract_methods_have_no_body(write):
    module = write('''
        class Dice(Protocol):
            def roll(self) -> int:
                """From 1 to 6."""

        class Game(ABC):
            @abstractmethod
            def _bonus(self) -> int: ...
            def turn(self, dice: Dice) -> int:
                return dice.roll() + self._bonus()
    ''')
    bodiless = {f.name: f.about for f in read_program(module.Game).functions if f.body is None}
    assert bodiless == {"Game._bonus": "", "Dice.roll": "From 1 to 6."}


SURROUNDINGS = """
TABLE: Final = (1, 2)
changing = 3

def roll() -> int:
    return 4

class Bag:
    def __init__(self, size: int) -> None:
        self.inside = ints(2)
        self.outside = ints(size)

def subject(n: int, bag: Bag, cells: CellSet) -> None:
"""


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("x = 1.5  #!", "not kernel Python"),
        ("x = 'text'  #!", "not kernel Python"),
        ("x = n / 2  #!", "no such operator"),
        ("x = cells + cells  #!", "no such operator"),
        ("print(n)  #!", "not kernel Python"),
        ("try:  #!\n  pass\nfinally:\n  pass", "not kernel Python"),
        ("x = bag.inside[0:1]  #!", "not kernel Python"),
        ("x = bag is bag  #!", "not kernel Python"),
        ("x = missing  #!", "not known here"),
        ("x = changing  #!", "not a constant marked Final"),
        ("x = n + (n > 0)  #!", "expected int here, not bool"),
        ("x = n or 1  #!", "expected bool here, not int"),
        ("n = cells  #!", "expected int here, not CellSet"),
        ("x = roll(1)  #!", r"takes \(\)"),
        ("x = n // -2  #!", "divisor is above 0"),
        ("x = n << 31  #!", "shift count"),
        ("x = 2147483648  #!", "32 bits"),
        ("x = 65536 * 65536  #!", "32 bits"),
        ("x = bag.inside[-1]  #!", "never negative"),
        ("x = 0 < roll() < 5  #!", "in a variable"),
        ("x = roll() in (1, 2)  #!", "in a variable"),
        ("if n:\n  x = 1\nn = x  #!", "may have no value"),
        ("while n:\n  x = 1\nn = x  #!", "may have no value"),
        ("i = 0\nfor i in range(3):\n  pass\nn = i  #!", "may have no value"),
        ("i = 0\nwhile n:\n  n = i  #!\n  for i in range(3):\n    pass", "may have no value"),
        ("for i in range(3):\n  i += 1  #!", "belongs to a loop"),
        ("for i in range(0, 9, n):  #!\n  pass", "step of a range"),
        ("for i in bag.inside:  #!\n  pass", "a loop walks"),
        ("return\nn = 1  #!", "can never run"),
        ("TABLE[0] = 1  #!", "table cannot be changed"),
        ("bag.inside = bag.outside  #!", "cannot be replaced"),
        ("bag.colour = 1  #!", "no field `colour`"),
        ("copy_record(bag, bag)  #!", "`outside` has no constant length"),
        (
            "".join(f"{' ' * d}while n:\n" for d in range(16)) + " " * 16 + "while n: pass  #!",
            "deep",
        ),
    ],
)
def test_a_statement_outside_the_subset_is_refused_with_its_line(body, reason, write):
    module = write(SURROUNDINGS + textwrap.indent(body, "    "))
    check_refusal(module, reason)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("def subject(n) -> None:  #!\n  pass", "needs a type"),
        ("def subject(n: float) -> None:  #!\n  pass", "not a type of kernel Python"),
        ("def subject(n: int = 1) -> None:  #!\n  pass", "no defaults"),
        ("def subject(n: int) -> int:  #!\n  if n:\n    return 1", "without returning a value"),
        ("def subject() -> None:  #!\n  other()\ndef other() -> None:\n  subject()", "call itself"),
        (
            "def make() -> list[int]:\n  return ints(3)\ndef subject() -> None:  #!\n  x = make()",
            "`make` allocates",
        ),
        ("class subject:\n  @property  #!\n  def size(self) -> int:\n    return 1", "@property"),
        ("class subject:\n  LIMIT = 3  #!", "constants belong to the module"),
    ],
)
def test_a_definition_outside_the_subset_is_refused_with_its_line(text, reason, write):
    check_refusal(write(text), reason)


def check_refusal(module, reason):
    with pytest.raises(KernelError, match=reason) as refusal:
        read_program(module.subject)
    lines = inspect.getsource(module).splitlines()
    marked = next(number for number, line in enumerate(lines, 1) if line.endswith("#!"))
    assert str(refusal.value).startswith(f"{module.__file__}:{marked}: ")
