"""Values and moves by name, which keep their meaning when a game is edited or compiled anew."""

from dataclasses import dataclass, field

from model.cells import cell_name, named_cell
from model.limits import NUMBER
from model.wording import Explained, Phrase, phrase
from runtime_player.by_hand import Changed, NamedValue
from runtime_player.kernel.rules import DECLINE, MOVE_NUMBER, MOVE_PICKS, MOVE_SEAT, MOVE_TOKEN
from runtime_player.manifest import Manifest, Sort
from runtime_player.match import Match, RawMove

DIRECTION_ROW = 1024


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


Played = NamedMove | Ticks | Changed


def steps_in(played: Played) -> int:
    return played.count if isinstance(played, Ticks) else 1


def add_played(history: list[Played], played: Played) -> None:
    """Appends to a history, in which ticks in a row are one entry."""
    if history and isinstance(played, Ticks) and isinstance(history[-1], Ticks):
        history[-1] = Ticks(history[-1].count + played.count)
    else:
        history.append(played)


def describe_move(move: NamedMove) -> Phrase:
    if move.name is None:
        return phrase("{player} declining to go on", player=move.player)
    words = filter(None, (move.name, "-".join(move.cells) or move.token))
    return phrase("“{move}” by {player}", move=" ".join(words), player=move.player)


def name_of_cell(manifest: Manifest, cell: int) -> str:
    return cell_name((cell % manifest.columns, cell // manifest.columns))


def named_value(manifest: Manifest, sort: Sort, value: int) -> NamedValue:
    if sort == "number":
        return value
    if sort == "flag":
        return value != 0
    if sort == "direction":
        rows = (value + DIRECTION_ROW // 2) // DIRECTION_ROW
        return value - rows * DIRECTION_ROW, rows
    if value < 0:
        return None
    if sort == "free":
        return value
    if sort == "cell":
        return name_of_cell(manifest, value)
    return _names_of(manifest, sort)[value]


def raw_value(manifest: Manifest, sort: Sort, value: NamedValue) -> int | None:
    """What `named_value` gives this name, or None if it gives it to nothing."""
    match sort, value:
        case "flag", bool(flag):
            return int(flag)
        case "number", int(number) if abs(number) <= NUMBER:
            return int(number)
        case "direction", (int(right), int(up)) if max(abs(right), abs(up)) < DIRECTION_ROW // 2:
            return right + up * DIRECTION_ROW
        case "free", int(slot) if 0 <= slot <= NUMBER:
            return int(slot)
        case "cell" | "player" | "kind" | "choice" | "free", None:
            return -1
        case "cell", str(name):
            column, row = named_cell(name) or (manifest.columns, 0)
            if column < manifest.columns and row < manifest.rows:
                return row * manifest.columns + column
        case "player" | "kind" | "choice" | "text", str(name) if name in _names_of(manifest, sort):
            return _names_of(manifest, sort).index(name)
    return None


def _names_of(manifest: Manifest, sort: Sort) -> tuple[str, ...]:
    if sort == "text":
        return manifest.texts
    return {"player": manifest.players, "kind": manifest.kinds, "choice": manifest.choices}[sort]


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
