"""What a game has to put on its table, and which of it makes each move."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from generators.art.boards import layout_of
from generators.art.tabletop.boxes import Rect
from model.game import Game, Move, Pile
from model.tabletop import Spread
from model.topology import NO_BOARD, board_of
from model.validation import analyse
from model.validation.plan import Routine, Step, Term
from model.vocabulary.word import Role, Sort

_FEW_CARDS = 12  # an open pile with no more room than this is spread out
_DRAWING = ("deal", "deal_from", "draw_cards", "deal_all", "transfer", "transfer_all", "put_under")
_OF_THE_TOP = ("top", "size", "of")
_SMALLEST_RING = 6


class Touch(NamedTuple):
    """Piles are numbered as the game lists them. With no `pile`, the dice make the move."""

    pile: int | None
    pick: int | None = None  # the one that names a card of it
    is_place: bool = False  # that pick counts from the top
    target: int | None = None


@dataclass(frozen=True)
class Wares:
    """`hollow` is the middle of a ring track."""

    board: Rect | None
    hollow: Rect | None
    seats: int
    piles: tuple[tuple[Pile, Spread], ...]
    has_dice: bool
    values: tuple[str, ...]  # the shown variables that each player has
    notes: tuple[str, ...]  # those of the game


def has_table(game: Game) -> bool:
    return bool(game.piles or game.tabletop) or rolls_dice(game)


def rolls_dice(game: Game) -> bool:
    plan = analyse(game).plan
    routines = (routine for one in (*plan.tokens, plan.game) for routine in one.routines())
    return any(step.op == "roll" for routine in routines for step in routine.walk())


def wares_of(game: Game) -> Wares:
    """Works on half-finished games too."""
    plan, board = analyse(game).plan, board_of(game)
    behaviours = (*plan.tokens, plan.game)
    touches = [touch_of(move) for one in behaviours for move in one.moves]
    picked = {one.pile: one.is_place for one in touches if one and one.pick is not None}
    outermost = (term for one in behaviours for part in one.routines() for term in part.terms())
    terms = (term for outer in outermost for term in outer.walk() if term.op not in _OF_THE_TOP)
    read = {arg.key for term in terms for arg in term.args if arg.op == "pile"}
    box = hollow = None
    if board and board != NO_BOARD:
        layout = layout_of(board)
        across, down = layout.width, layout.height
        if game.camera:
            across, down = min(across, game.camera.columns), min(down, game.camera.rows)
        box = Rect(0, 0, 100 * across, 100 * down)
        is_ring = board.shape == "track" and board.layout == "ring" and not game.camera
        hollow = box.inset(125) if is_ring and min(across, down) >= _SMALLEST_RING else None
    shown = {name: one.home for name, one in plan.variables.items() if one.part.shown}
    return Wares(
        board=box,
        hollow=hollow,
        seats=len(game.players),
        piles=tuple(
            (pile, _spread(pile, picked.get(at), at in read)) for at, pile in enumerate(game.piles)
        ),
        has_dice=rolls_dice(game),
        values=tuple(name for name, home in shown.items() if home == "player"),
        notes=tuple(name for name, home in shown.items() if home == "game"),
    )


def _spread(pile: Pile, is_picked_by_place: bool | None, is_read: bool) -> Spread:
    """A pile that `is_read` matters to the rules below its top card."""
    if is_picked_by_place and not pile.each_player:
        return "grid"
    if pile.seen_by == "nobody":
        return "row" if is_picked_by_place else "stack"
    if pile.each_player:
        return "fan" if pile.seen_by == "owner" else "row"
    return "row" if is_read or pile.capacity <= _FEW_CARDS else "stack"


def touch_of(move: Routine[Move]) -> Touch | None:
    """A move is made by the card that it picks, or else by what it first rolls or draws from."""
    actions = [step for step in move.walk() if step.role is Role.ACTION]
    for number, step in enumerate(step for step in move.steps if step.op == "pick"):
        name, among = step.args[:2]
        if among.op == "all_dice":
            return Touch(None, number, is_place=True)
        is_place = any(term.op == "places_in" for term in among.walk())
        pile = next(_own_piles(among), None)
        if pile is not None and (is_place or name.sort is Sort.KIND):
            others = (one for action in actions for one in _piles_of(action) if one != pile)
            return Touch(pile, number, is_place, next(others, None))
    for step in actions:
        if step.op in ("roll", "roll_again", "roll_rest"):
            return Touch(None)
        if step.op in _DRAWING:
            piles = [arg for arg in step.args if arg.sort is Sort.PILE]
            if piles and piles[0].op == "pile":
                return Touch(piles[0].key, target=next(_own_piles(piles[-1]), None))
            return None
    return None


def _piles_of(step: Step) -> Iterator[int]:
    return (arg.key for arg in step.args if arg.op == "pile")


def _own_piles(term: Term) -> Iterator[int]:
    """Those that it names, but not for another player."""
    if term.op == "pile":
        yield term.key
    elif term.op != "of":
        for arg in term.args:
            yield from _own_piles(arg)
