import gc
import pickle
import weakref

import pytest
import wasmtime

from generators.kernel.front_end import read_program
from generators.kernel.specialise import specialise
from generators.targets.python import load_python
from generators.targets.wasm import print_wasm
from runtime_player.wasm import LinkError, Machine
from tests.generators.kernel.modules import module_from

RULES = """
    from runtime_player.kernel.journal import Happened, Journal

    PRICES: Final = (10, 20, 30)

    class Rules:
        journal: Journal
        def __init__(self) -> None:
            self.taken = CellSet()
            self.last = ints(2)
        def twin(self) -> "Rules":
            return Rules()
        def watch(self, journal: Journal) -> None:
            self.journal = journal
        def take(self, cell: int) -> bool:
            if cell in self.taken:
                return False
            self.taken = self.taken.plus(cell)
            self.last[1] = cell
            self.journal.add(Happened.PLACED, cell, PRICES[cell % 3], 0, 0)
            return True
        def cells(self) -> CellSet:
            return self.taken
        def total(self, numbers: list[int], count: int) -> int:
            found = 0
            for index in range(count):
                found += numbers[index]
            return found
"""
CONSOLE = """
    from runtime_player.kernel.journal import Journal

    CELLS: Final = (2, 4, 2)

    class Rules(Protocol):
        def twin(self) -> "Rules": ...
        def watch(self, journal: Journal) -> None: ...
        def take(self, cell: int) -> bool: ...

    class Console:
        def __init__(self, rules: Rules) -> None:
            self.rules = rules.twin()
            self.journal = Journal(4)
            self.rules.watch(self.journal)
        def press(self, button: int) -> bool:
            return self.rules.take(CELLS[button])
        def entries(self) -> list[int]:
            return self.journal.entries
"""


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    def build(text, root, cell_count=0):
        cls = getattr(module_from(text, tmp_path_factory.mktemp("kernel")), root)
        return specialise(read_program(cls), {}, (), cell_count=cell_count)

    return build


@pytest.fixture(scope="module")
def rules(build):
    return print_wasm(build(RULES, "Rules", 9))


def check_console(console):
    assert [console.press(button) for button in range(3)] == [True, True, False]
    assert console.entries()[:10] == [2, 2, 30, 0, 0, 2, 4, 20, 0, 0]
    assert (console.journal.count, len(console.entries())) == (2, 20)
    assert console.rules.last[:] == [0, 4]


@pytest.mark.parametrize("cell_count", [9, 121, 16384])
def test_a_console_drives_rules_that_were_compiled_apart(build, cell_count):
    rules, console = build(RULES, "Rules", cell_count), build(CONSOLE, "Console")
    machine = Machine(*pickle.loads(pickle.dumps([print_wasm(rules), print_wasm(console)])))
    check_console(machine.new("Console", machine.new("Rules")))
    check_console(load_python(console).Console(load_python(rules).Rules()))


def test_modules_that_do_not_fit_are_refused(build, rules):
    console = print_wasm(build(CONSOLE, "Console"))
    with pytest.raises(LinkError, match="no earlier module exports"):
        Machine(console, rules)
    with pytest.raises(LinkError, match="before all others"):
        Machine(rules, rules)
    other = build("class Journal:\n  def __init__(self) -> None:\n    self.count = 0", "Journal")
    with pytest.raises(LinkError, match="lay out Journal differently"):
        Machine(rules, print_wasm(other))


def test_code_does_not_grow_with_a_wide_board(build):
    small, huge = (print_wasm(build(RULES, "Rules", side * side)) for side in (32, 128))
    # The empty set is one table, as wide as the board.
    assert len(huge.binary) - len(small.binary) < 128 * 128 // 8


def test_arrays_are_like_lists_and_outlast_growth(rules):
    machine = Machine(rules)
    early = machine.ints(4)
    early[:] = [1, -2, 3, 4]
    early[-1] = 2**31 - 3
    late = machine.ints(1_000_000)
    late[999_998:] = early[:2]
    assert (list(early), early[::-2], late[-3:]) == (
        [1, -2, 3, 2**31 - 3],
        [2**31 - 3, -2],
        [0, 1, -2],
    )
    assert machine.new("Rules").total(early, 4) == 2**31 - 1
    with pytest.raises(IndexError):
        early[4]
    with pytest.raises(ValueError, match="length is fixed"):
        early[:2] = [1]


def test_wrong_arguments_never_reach_the_module(rules):
    machine = Machine(rules)
    game = machine.new("Rules")
    for numbers in ([1, 2], game, Machine(rules).ints(2)):
        with pytest.raises(TypeError, match=r"int\[\] that this machine made"):
            game.total(numbers, 2)
    with pytest.raises(TypeError, match=r"takes \(Rules, int\)"):
        game.take()
    with pytest.raises(AttributeError, match="cells"):
        game.cells()


def test_an_impossible_allocation_traps_and_leaves_the_machine_usable(rules):
    machine = Machine(rules)
    for length in (-1, 2**30):
        with pytest.raises(wasmtime.Trap):
            machine.ints(length)
    assert machine.ints(2)[:] == [0, 0]


def test_a_machine_is_freed_with_its_last_proxy(rules):
    game = Machine(rules).new("Rules")
    assert game.twin() != game
    store = weakref.ref(game._machine._store)
    gc.disable()
    try:
        del game
        assert store() is None
    finally:
        gc.enable()
