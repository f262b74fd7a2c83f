"""Values and moves by name, which keep their meaning when a game is edited or compiled anew."""

from dataclasses import dataclass, field

from model.cells import cell_name
from model.wording import Explained
from runtime_player.kernel.rules import DECLINE, MOVE_NUMBER, MOVE_PICKS, MOVE_SEAT, MOVE_TOKEN
from runtime_player.manifest import Manifest, Sort
from runtime_player.match import Match, RawMove

NamedValue = int | bool | str | tuple[int, int] | None
"""A direction is columns right and rows up. Nowhere, nobody and nothing are None."""

_DIRECTION_ROW = 1024


class PlayError(Explained):
    """A fault in what a player typed or opened."""


class MalformedMove(PlayError):
    """The text cannot be a move in this game."""


class IllegalMove(PlayError):
    """It could be a move, but not now."""


class AmbiguousMove(PlayError):
    """It fits more than one legal move."""


@dataclass(frozen=True)
class NamedMove:
    """`name` is None for declining a follow-up. `token` is a cell, or None for a player's move."""

    player: str
    name: str | None
    token: str | None
    picks: frozenset[tuple[str, NamedValue]]
    cells: tuple[str, ...] = field(default=(), compare=False)  # its gesture, if that is known


@dataclass(frozen=True)
class Ticks:
    count: int


Played = NamedMove | Ticks


def name_of_cell(manifest: Manifest, cell: int) -> str:
    return cell_name((cell % manifest.columns, cell // manifest.columns))


def named_value(manifest: Manifest, sort: Sort, value: int) -> NamedValue:
    if sort == "number":
        return value
    if sort == "flag":
        return value != 0
    if sort == "direction":
        rows = (value + _DIRECTION_ROW // 2) // _DIRECTION_ROW
        return value - rows * _DIRECTION_ROW, rows
    if value < 0:
        return None
    if sort == "cell":
        return name_of_cell(manifest, value)
    return {"player": manifest.players, "kind": manifest.kinds, "choice": manifest.choices}[sort][
        value
    ]


def named_move(manifest: Manifest, move: RawMove, gesture: tuple[int, ...] = ()) -> NamedMove:
    info = manifest.moves[move[MOVE_NUMBER]]
    return NamedMove(
        player=manifest.players[move[MOVE_SEAT]],
        name=None if move[MOVE_NUMBER] == DECLINE else info.name,
        token=None if move[MOVE_TOKEN] < 0 else name_of_cell(manifest, move[MOVE_TOKEN]),
        picks=frozenset(
            (pick.name, named_value(manifest, pick.sort, value))
            for pick, value in zip(info.picks, move[MOVE_PICKS:], strict=False)
        ),
        cells=tuple(name_of_cell(manifest, cell) for cell in gesture),
    )


def find_move(match: Match, wanted: NamedMove) -> RawMove | None:
    """The legal move of that name, token and picks, if there is one."""
    manifest = match.manifest
    if wanted.player not in manifest.players:
        return None
    for move in match.legal_moves(manifest.players.index(wanted.player)):
        # Naming a whole move is the slow part, so most are ruled out by their token.
        is_likely = named_value(manifest, "cell", move[MOVE_TOKEN]) == wanted.token
        if is_likely and named_move(manifest, move) == wanted:
            return move
    return None
