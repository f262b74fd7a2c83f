"""A move taken apart: what makes it legal, what it does, and where a player clicks for it."""

from dataclasses import dataclass
from itertools import takewhile

from generators.compiler.words.tokens import tested_cells
from model.game import Move
from model.validation.plan import Routine, Step, Term, compound
from model.validation.scope import UNSURE
from model.vocabulary.word import Need, Role, Sort

_TRAVELS = ("go", "carry", "swap")
_TOUCHES = ("place", "remove")


@dataclass(frozen=True)
class Pick:
    name: Term
    source: Term
    text: str


@dataclass(frozen=True)
class Condition:
    term: Term
    text: str


@dataclass(frozen=True)
class MoveShape:
    """Picks, conditions and the destination name no local but the picks."""

    picks: tuple[Pick, ...]
    conditions: tuple[Condition, ...]
    destination: Term | None


def shape_of(move: Routine[Move]) -> MoveShape:
    picks, conditions = [], []
    lets: dict[str, Term] = {}
    guards = list(takewhile(_is_guard, move.steps))
    for step in guards:
        term = step.args[-1].filled("local", lets)
        if step.op == "pick":
            picks.append(Pick(step.args[0], term, step.text))
            lets.pop(step.args[0].key, None)
        elif step.op == "let":
            lets[step.args[0].key] = term
        else:
            conditions.append(Condition(term, step.text))
    actions = move.steps[len(guards) :]
    destination = _destination(actions, _TRAVELS, lets)
    if destination and not _is_on_board(destination, picks, conditions):
        everywhere = Term("all_cells", Sort.CELLS)
        on_board = compound("in", Sort.FLAG, (destination, everywhere))
        conditions.append(Condition(on_board, "it stays on the board"))
    destination = destination or _destination(actions, _TOUCHES, lets)
    return MoveShape(tuple(picks), tuple(conditions), destination)


def _is_guard(step: Step) -> bool:
    if step.op == "let":
        return not step.args[1].needs & UNSURE
    return step.role in (Role.PICK, Role.REQUIRE)


def _destination(
    actions: tuple[Step, ...], ops: tuple[str, ...], lets: dict[str, Term]
) -> Term | None:
    """The cell that the first such action aims at, if that is known before the move is made."""
    step = next((step for step in actions if step.op in ops), None)
    if step is None:
        return None
    before = actions[: actions.index(step)]
    aim = step.args[-1]
    later_names = {one.args[0].key for one in before if one.op == "let"}
    has_moved = any(inner.op in _TRAVELS for one in before for inner in one.walk())
    for term in aim.walk():
        if term.needs & UNSURE or (term.op == "local" and term.key in later_names):
            return None
        if before and _may_have_changed(term, has_moved):
            return None
    return aim.filled("local", lets)


def _may_have_changed(term: Term, has_moved: bool) -> bool:
    if term.op == "here":
        return has_moved
    if term.op in ("step", "step_back", "scale", "opposite", "me"):
        return False
    return Need.POSITION in term.needs


def _is_on_board(cell: Term, picks: list[Pick], conditions: list[Condition]) -> bool:
    if any(pick.name == cell for pick in picks):
        return True
    return any(tested_cells(one.term) and one.term.args[0] == cell for one in conditions)
