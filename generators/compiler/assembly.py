"""One game being compiled: its facts, and the functions and tables made for it so far."""

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING

from generators.compiler.code import SELF, engine_functions
from generators.compiler.free_moves import with_free_moves
from generators.compiler.grid import grid_of
from generators.compiler.outline import Outline
from generators.compiler.sharing import Sharing
from generators.compiler.storage import Storage
from generators.compiler.talk_facts import TalkFacts, numbered_sayings
from generators.compiler.texts import Texts
from generators.kernel.tree import (
    INT,
    ArrayOf,
    Assign,
    Block,
    Call,
    Const,
    Expr,
    ForCells,
    ForRange,
    Function,
    Local,
    Table,
    TableOf,
    Type,
)
from generators.kernel.walk import nodes_in, statements_in
from model.game import Game
from model.options import option_values
from model.tables import rows_of
from model.validation.clock import CountDown, as_announced
from model.validation.plan import Behaviour, Plan, Term
from model.vocabulary.word import Need

if TYPE_CHECKING:
    from generators.compiler.tracing import Tracing


class Assembly:
    def __init__(
        self, game: Game, plan: Plan, asked: Sequence[Term] = (), *, has_open_outline: bool = False
    ) -> None:
        assert game.board is not None
        self.game = game
        self.plan = plan
        self.options = option_values(game, {})
        self.grid = grid_of(game.board)
        self.sharing = Sharing(game)
        self.spot_count = self.grid.cell_count * self.sharing.layer_count
        self.kind_names = [part.name for part in (*game.tokens, *rows_of(game.tables))]
        self.storage = Storage(game, plan)
        self.has_free = any(token.free for token in game.tokens)
        self.tables: dict[str, Table] = {}
        self.outline = Outline(self, is_open=has_open_outline)
        self.everywhere = self.outline.cells
        self.seats = tuple(range(len(game.players)))
        moves = [(kind, move) for kind, one in self._behaviours() for move in one.moves]
        self.moves = with_free_moves(game, plan, moves) if self.has_free else moves
        self.rules = [(kind, rule) for kind, one in self._behaviours() for rule in one.rules]
        self.rules.sort(key=lambda entry: not isinstance(entry[1].part, CountDown))
        routines = [routine for _, one in self._behaviours() for routine in one.routines()]
        asked = (*asked, *plan.readouts.values())
        outermost = (*plan.worth, *(term for one in routines for term in one.terms()), *asked)
        terms = [term for outer in outermost for term in outer.walk()]
        self.ops = {term.op for term in terms} | {step.op for r in routines for step in r.walk()}
        timed = [move.part.name for _, move in self.moves if move.part.timing]
        named = [term.key for term in terms if term.op == "move"]
        self.follow_ups = list(dict.fromkeys(named + timed))
        triggers = (as_announced(plan, rule.trigger) for _, rule in self.rules if rule.trigger)
        self.own_events = {one.args[0].key: one for one in triggers if one.op == "announced"}
        starts = [term for _, one in self._behaviours() for term in one.starts.values()]
        needs = [term.needs for term in starts] + [s.needs for r in routines for s in r.steps]
        own = (*starts, *(term for one in routines for term in one.terms()))
        self.texts = Texts(game, (term for outer in own for term in outer.walk()))
        self.uses_chance = any(Need.CHANCE in need for need in needs)
        self.tracing: Tracing | None = None
        self.left_open: frozenset[str] | None = None
        # What the code made so far turns out to need.
        self.floods: dict[object, int] = {}
        self.columns: dict[str, list[int]] = {}  # by name, the number of each row
        self.pile_walks = 0
        self.redo_depth = 0
        self.talk = TalkFacts(sayings=numbered_sayings(s for one in routines for s in one.walk()))
        self.tries_moves = False
        self.tries_threats = False
        self.sources: list[str] = []
        self.functions: dict[str, Function] = {}
        self._made: dict[tuple[int, ...], str] = {}
        self._calls: dict[Block, list[Call]] = {}
        self._taken = set(engine_functions())

    def kind(self, index: int) -> Const:
        return Const(index, INT, f"KIND_{self.kind_names[index].upper()}")

    def is_free(self, kind: int | None) -> bool:
        return kind is not None and self.game.tokens[kind].free is not None

    def seat(self, index: int) -> Const:
        return Const(index, INT, f"SEAT_{self.game.players[index].name.upper()}")

    def follow_up(self, name: str) -> Const:
        return Const(self.follow_ups.index(name), INT, f"THEN_{name.upper()}")

    def own_event(self, name: str) -> Const:
        return Const(-1 - list(self.own_events).index(name), INT, f"EVENT_{name.upper()}")

    def seats_of(self, kind: int | None) -> tuple[int, ...]:
        """The seats that may act for a kind of token."""
        owner = None if kind is None else self.game.tokens[kind].owner
        return tuple(seat for seat in self.seats if owner in (None, self.game.players[seat].name))

    def team_of(self, seat: int) -> tuple[int, ...]:
        players = self.game.players
        team = players[seat].team
        return tuple(s for s in self.seats if s == seat or (team and players[s].team == team))

    def layer_named(self, name: str | None) -> int:
        return [None, *(layer.name for layer in self.game.layers)].index(name)

    def layer_of(self, kind: int | None) -> int:
        return 0 if kind is None else self.layer_named(self.game.tokens[kind].layer)

    def title(self, kind: int | None, name: str) -> str:
        return name if kind is None else f"{self.game.tokens[kind].name} {name}"

    def source(self, name: str) -> Const:
        """The number by which a fault names a move, rule or ending."""
        if name not in self.sources:
            self.sources.append(name)
        return Const(self.sources.index(name), INT, f"IN_{name.upper()}")

    def table(self, hint: str, values: Sequence[int]) -> TableOf:
        key = tuple(values)
        if key not in self._made:
            name = self._made[key] = self._fresh(hint.upper())
            self.tables[name] = Table(name, INT, key)
        return TableOf(self._made[key], ArrayOf(INT))

    def function(self, hint: str, body: Block, result: Type | None = None) -> Call:
        """A call of a function with this body, whose parameters are the locals that it reads."""
        # Trees are slow to hash, so it is done once.
        made = self._calls.setdefault(body, [])
        if not made:
            name, parameters = self._fresh(f"Rules.{hint.lower()}"), (SELF, *free_locals(body))
            self.functions[name] = Function(name, parameters, result, body)
            made.append(Call(name, parameters, result))
        return made[0]

    def supply(self, method: str, body: Block) -> None:
        """Gives one of the engine's abstract methods its body."""
        abstract = engine_functions()[f"Rules.{method}"]
        self.functions[abstract.name] = Function(
            abstract.name, abstract.parameters, abstract.result, body
        )

    def _fresh(self, hint: str) -> str:
        return fresh(hint, self._taken)

    def _behaviours(self) -> list[tuple[int | None, Behaviour]]:
        return [*enumerate(self.plan.tokens), (None, self.plan.game)]


def parameters_of(method: str) -> tuple[Local, ...]:
    return engine_functions()[f"Rules.{method}"].parameters[1:]


def fresh(hint: str, taken: set[str]) -> str:
    names = (hint if number == 1 else f"{hint} {number}" for number in count(1))
    name = next(name for name in names if name not in taken)
    taken.add(name)
    return name


def free_locals(body: Block) -> list[Local]:
    bound: set[Expr] = {SELF}
    for statement in statements_in(body):
        if isinstance(statement, Assign) and isinstance(statement.target, Local):
            bound.add(statement.target)
        elif isinstance(statement, ForRange | ForCells):
            bound.add(statement.variable)
    read = {node for node in nodes_in(body) if isinstance(node, Local)}
    return sorted(read - bound, key=lambda local: local.name)
