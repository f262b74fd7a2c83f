"""Moves as a player types them: the cells to click, then any choices, as in `e7-e8=Queen`."""

import re
from collections import defaultdict

from model.cells import named_cell
from model.wording import Phrase, did_you_mean, phrase
from runtime_player.by_hand import NamedValue
from runtime_player.kernel.rules import DECLINE, MOVE_NUMBER, MOVE_PICKS, NOTHING
from runtime_player.manifest import Manifest
from runtime_player.match import Match, RawMove
from runtime_player.messages import compass_of
from runtime_player.notation import (
    AmbiguousMove,
    IllegalMove,
    MalformedMove,
    Played,
    Ticks,
    name_of_cell,
    named_move,
    named_value,
)

TYPED_DECLINE = "done"
TYPED_TICK = "tick"

_MOST_SUGGESTIONS = 8


def play_typed(match: Match, text: str) -> list[Played]:
    """Plays moves that are separated by spaces. In a ticking game they are the first seat's."""
    played: list[Played] = []
    for word in text.split():
        is_ticking = match.manifest.tick_rate > 0
        if is_ticking and word.casefold() == TYPED_TICK and match.is_waiting():
            match.tick()
            played.append(Ticks(1))
            continue
        for move in read_typed(match, 0 if is_ticking else match.rules.current(), word):
            played.append(named_move(match.manifest, move, match.gesture(move)))
            match.play(move)
    return played


def read_typed(match: Match, seat: int, word: str) -> list[RawMove]:
    """The move that a word means, with the follow-ups that it runs on into. Nothing is played."""
    cells, choices = _split_typed(match, word)
    if not match.is_waiting():
        raise IllegalMove(phrase("“{move}” cannot be played: the game is over.", move=word))
    trial, first_cell = match.trial(), cells[:1]
    moves: list[RawMove] = []
    while True:
        move, choices = _next_leg(trial, seat, word, cells, choices)
        moves.append(move)
        clicked = len(trial.gesture(move))
        if clicked >= len(cells) and not choices:
            return moves
        trial.play(move)
        if not trial.is_waiting() or trial.rules.following() == NOTHING:
            if clicked >= len(cells):
                raise _refusal(match, seat, word, first_cell)
            last = name_of_cell(match.manifest, cells[clicked - 1])
            raise IllegalMove(
                phrase("“{move}” is not legal: the turn ends at {cell}.", move=word, cell=last)
            )
        follower, cells = trial.rules.follower(), cells[clicked:]
        if cells and follower >= 0:
            cells = (follower, *cells)


def typed_moves(match: Match, seat: int) -> dict[RawMove, str]:
    """How to type each legal move."""
    by_gesture: dict[tuple[int, ...], list[RawMove]] = defaultdict(list)
    for move in match.legal_moves(seat):
        by_gesture[match.gesture(move)].append(move)
    spellings = {}
    for gesture, moves in by_gesture.items():
        cells = ["-".join(name_of_cell(match.manifest, cell) for cell in gesture)] * bool(gesture)
        for move in moves:
            is_clear = gesture and len(moves) == 1
            choices = [] if is_clear else _choices_of(match.manifest, move)
            first, *others = cells + choices
            spellings[move] = f"{first}={','.join(others)}" if others else first
    return spellings


def _next_leg(
    match: Match, seat: int, word: str, cells: tuple[int, ...], choices: list[str]
) -> tuple[RawMove, list[str]]:
    """The move that comes next, and the choices that are left for its follow-ups."""
    gestures = {move: match.gesture(move) for move in match.legal_moves(seat)}
    # Without cells, choices alone may name any move.
    whole = [move for move, gesture in gestures.items() if gesture == cells or not cells]
    for taken in reversed(range(0 if cells else 1, len(choices) + 1)):
        if fitting := _chosen(match.manifest, whole, choices[:taken]):
            break
    if not whole:
        begun = [move for move, some in gestures.items() if some and some == cells[: len(some)]]
        fitting, taken = _chosen(match.manifest, begun, choices) or begun, 0
    if len(fitting) == 1:
        return fitting[0], choices[taken:]
    if not fitting or (whole and taken < len(choices)):
        raise _refusal(match, seat, word, cells[:1])
    spellings = typed_moves(match, seat)
    listed = _listed([spellings[move] for move in fitting])
    raise AmbiguousMove(phrase("“{move}” could be any of: {moves}.", move=word, moves=listed))


def _refusal(match: Match, seat: int, word: str, first_cell: tuple[int, ...]) -> IllegalMove:
    spellings = typed_moves(match, seat)
    near = [move for move in spellings if match.gesture(move)[:1] == first_cell]
    listed = _listed([spellings[move] for move in near or spellings])
    refusal = phrase(
        "“{move}” is not a legal move for {player}.",
        move=word,
        player=match.manifest.players[seat],
    )
    return IllegalMove(refusal.then(phrase("Try: {moves}.", moves=listed) if listed else None))


def _chosen(manifest: Manifest, moves: list[RawMove], choices: list[str]) -> list[RawMove]:
    """The moves that have these choices in this order. Having no others settles a tie."""
    fitting, exact = [], []
    for move in moves:
        own = [choice.casefold() for choice in _choices_of(manifest, move)]
        remaining = iter(own)
        if all(choice in remaining for choice in choices):
            fitting.append(move)
            if own == choices:
                exact.append(move)
    return exact or fitting


def _choices_of(manifest: Manifest, move: RawMove) -> list[str]:
    if move[MOVE_NUMBER] == DECLINE:
        return [TYPED_DECLINE]
    info = manifest.moves[move[MOVE_NUMBER]]
    picks = zip(info.picks, move[MOVE_PICKS:], strict=False)
    values = [named_value(manifest, pick.sort, at) for pick, at in picks if pick.sort != "cell"]
    return [_typed_value(manifest, value) for value in (info.name, *values)]


def _typed_value(manifest: Manifest, value: NamedValue) -> str:
    if isinstance(value, tuple):
        compass = compass_of(manifest)
        return compass[value].text if value in compass else f"{value[0]}:{value[1]}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else re.sub(r"[\s=,]", "_", str(value))


def _split_typed(match: Match, word: str) -> tuple[tuple[int, ...], list[str]]:
    manifest = match.manifest
    first, *others = re.split("[=,]", word.casefold())
    names = (
        *(move.name for move in manifest.moves),
        *manifest.kinds,
        *manifest.players,
        *manifest.choices,
        *manifest.texts,
    )
    known = {
        _typed_value(manifest, value).casefold()
        for value in (*names, *compass_of(manifest), True, False, None)
        if value != ""
    } | {TYPED_DECLINE}
    cells = [named_cell(name) for name in first.split("-")]
    has_cells = None not in cells and first not in known
    choices = others if has_cells else [first, *others]
    for choice in choices:
        if choice not in known and not re.fullmatch(r"-?[0-9]+(:-?[0-9]+)?", choice):
            raise MalformedMove(_not_a_move(word).then(did_you_mean(choice, known)))
    indexes = []
    for cell, name in zip(cells, first.split("-"), strict=True):
        if has_cells and cell:
            if cell[0] >= match.rules.width() or cell[1] >= match.rules.height():
                raise MalformedMove(phrase("This board has no cell {cell}.", cell=name))
            indexes.append(cell[1] * manifest.columns + cell[0])
    return tuple(indexes), choices


def _not_a_move(word: str) -> Phrase:
    return phrase("“{move}” is not a move. Type the cells to click, like e2-e4.", move=word)


def _listed(spellings: list[str]) -> str:
    more = ["…"] if len(spellings) > _MOST_SUGGESTIONS else []
    return " ".join(spellings[:_MOST_SUGGESTIONS] + more)
