"""A move taken apart: what makes it legal, what it does, and where a player clicks for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from generators.compiler.foresight import PLACES, TRAVELS, Foresight
from generators.compiler.words.tokens import tested_cells
from model.game import Law, Move
from model.validation.plan import Routine, Step, Term, compound
from model.validation.scope import UNSURE
from model.vocabulary.word import Need, Role, Sort

_TOUCHES = (*PLACES, "remove")
_TAKES = ("go", "carry", *PLACES, "remove", "clear")
_SEARCHES = (
    *("connected", "reach", "reach_at_cost", "distance", "runs"),
    *("between", "direction_to", "ray", "open_cells", "first_tokens", "last_open"),
)


@dataclass(frozen=True)
class Pick:
    name: Term
    source: Term
    text: str
    step: Step | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Condition:
    """One that no card states has no step."""

    term: Term
    text: str
    step: Step | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Preference:
    """The names that the value uses are worked out before the move, and the value after it."""

    law: str
    lets: dict[str, Term]
    value: Term
    step: Step


@dataclass(frozen=True)
class MoveShape:
    """Its terms name no local but the picks.

    `victims` are the cells from which it may take a token, or None if only trying it can tell.
    """

    picks: tuple[Pick, ...]
    conditions: tuple[Condition, ...]
    destination: Term | None
    victims: tuple[Term, ...] | None

    def split(self) -> tuple["MoveShape", tuple[Condition, ...]]:
        """Without its costly conditions, and those, which can wait until a move is wanted."""
        if any(may_fault(pick.source) for pick in self.picks):
            return self, ()
        late: list[Condition] = []
        for condition in self.conditions:
            if _is_costly(condition.term, self.picks) or (late and may_fault(condition.term)):
                late.append(condition)
        early = tuple(condition for condition in self.conditions if condition not in late)
        return replace(self, conditions=early), tuple(late)


def may_fault(term: Term) -> bool:
    return any(inner.op in ("divide", "remainder") for inner in term.walk())


def _is_costly(term: Term, picks: tuple[Pick, ...]) -> bool:
    """A search that is the same for all picks is better made once."""
    if term.needs & (Need.TRIAL | Need.THREATS):
        return True
    if len(picks) == 1 and _is_swept(term, picks[0].name):
        return False
    searches = (inner for inner in term.walk() if inner.op in _SEARCHES)
    chosen = {pick.name for pick in picks}
    return any(part in chosen or part.op == "here" for one in searches for part in one.walk())


def _is_swept(term: Term, cell: Term) -> bool:
    """Whether a ray from the cell meets a zone takes a few shifts, for all cells at once."""
    if term.op == "not":
        return _is_swept(term.args[0], cell)
    if term.op != "any":
        return False
    zone, rest = term.args[0], []
    while zone.op in ("overlap", "without"):
        rest.append(zone.args[1])
        zone = zone.args[0]
    if zone.op != "ray" or zone.args[1] != cell:
        return False
    parts = (part for one in (*rest, zone.args[0], zone.args[2]) for part in one.walk())
    return not any(part == cell or part.op in _SEARCHES for part in parts)


def shape_of(move: Routine[Move], laws: Iterable[Routine[Law]], has_reserves: bool) -> MoveShape:
    guards = tuple(takewhile(_is_guard, move.steps))
    picks, conditions, lets = _read_guards(guards)
    actions = Foresight(move.steps[len(guards) :], lets)
    destination = actions.first_aim(("go",)) or actions.first_aim(TRAVELS)
    if destination and not _is_on_board(destination, picks, conditions):
        on_board = compound("in", Sort.FLAG, (destination, Term("all_cells", Sort.CELLS)))
        conditions.append(Condition(on_board, "it stays on the board"))
    for kind, needed in actions.reserves_needed() if has_reserves else ():
        left = compound("in_reserve", Sort.NUMBER, (kind,), Need.POSITION)
        is_left = compound("at_least", Sort.FLAG, (left, Term("number", Sort.NUMBER, key=needed)))
        conditions.append(Condition(is_left, "enough are left in reserve"))
    victims = _victims(actions, picks, conditions)
    for law in laws:
        conditions += _read_guards(law.steps)[1]
    destination = destination or actions.first_aim(_TOUCHES)
    return MoveShape(tuple(picks), tuple(conditions), destination, victims)


def preferences_of(laws: Iterable[Routine[Law]]) -> list[Preference]:
    return [
        Preference(law.part.name, _read_guards(law.steps[:index])[2], step.args[0], step)
        for law in laws
        for index, step in enumerate(law.steps)
        if step.op == "prefer_most"
    ]


def _read_guards(steps: Sequence[Step]) -> tuple[list[Pick], list[Condition], dict[str, Term]]:
    picks, conditions = [], []
    lets: dict[str, Term] = {}
    for step in steps:
        term = step.args[-1].filled("local", lets)
        if step.op == "pick":
            picks.append(Pick(step.args[0], term, step.text, step))
            lets.pop(step.args[0].key, None)
        elif step.op == "let":
            lets[step.args[0].key] = term
        elif step.op == "require":
            conditions.append(Condition(term, step.text, step))
    return picks, conditions, lets


def _is_guard(step: Step) -> bool:
    if step.op == "let":
        return not step.args[1].needs & UNSURE
    return step.role in (Role.PICK, Role.REQUIRE)


def _victims(
    actions: Foresight, picks: list[Pick], conditions: list[Condition]
) -> tuple[Term, ...] | None:
    empty = [one.term.args[0] for one in conditions if one.term.op == "empty"]
    empty += [pick.name for pick in picks if pick.source.op in ("open_cells", "empty_cells")]
    found = []
    for step, values in actions.cards:
        if any(inner.op in _TAKES for inner in step.walk()):
            aim = values[-1] if step.op in _TAKES else None
            if aim is None:
                return None
            found += [] if aim in empty else [aim]
    return tuple(found)


def _is_on_board(cell: Term, picks: list[Pick], conditions: list[Condition]) -> bool:
    if any(pick.name == cell for pick in picks):
        return True
    return any(tested_cells(one.term) and one.term.args[0] == cell for one in conditions)
