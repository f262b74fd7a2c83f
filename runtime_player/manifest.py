"""The designer's names for the numbers that compiled rules work with."""

from dataclasses import dataclass
from typing import Literal

Sort = Literal["number", "flag", "cell", "direction", "player", "kind", "choice", "text", "free"]


@dataclass(frozen=True)
class PickInfo:
    """`pile` names the pile whose cards, or whose places from 1 at the top, are picked among."""

    name: str
    sort: Sort
    pile: str = ""
    is_secret: bool = False  # the other players may not see what was picked


@dataclass(frozen=True)
class MoveInfo:
    """`token` is the kind that makes the move, or "" for a player's move."""

    name: str
    token: str
    picks: tuple[PickInfo, ...]
    is_sealed: bool = False  # it is chosen unseen

    @property
    def is_answer(self) -> bool:
        return [(pick.name, pick.sort) for pick in self.picks] == [("answer", "text")]


@dataclass(frozen=True)
class ValueInfo:
    """One variable of the game, or of the seat given."""

    name: str
    sort: Sort
    seat: int | None
    shown: bool
    is_timer: bool = False


@dataclass(frozen=True)
class MarkInfo:
    """A variable that the tokens of these kinds have or, with no kinds, that each cell has."""

    name: str
    sort: Sort
    kinds: tuple[int, ...]


@dataclass(frozen=True)
class PileInfo:
    name: str
    seat: int | None


@dataclass(frozen=True)
class ActionInfo:
    """What the designer has bound it to. The `keys` are by person."""

    name: str
    keys: tuple[tuple[str, ...], ...]
    pad: str | None
    mouse: str | None
    touch: str


@dataclass(frozen=True)
class TableInfo:
    """Its rows are so many kinds from the first, and start in the piles of this name."""

    name: str
    first: int
    count: int
    pile: str


@dataclass(frozen=True)
class SaidText:
    """What a card says or asks: a value of each sort stands between each two of its words."""

    words: tuple[str, ...]
    sorts: tuple[Sort, ...]


@dataclass(frozen=True)
class Landmark:
    """A cell that shows the face of a `kind`, or whose link `leads` to another."""

    cell: str
    kind: int | None
    leads: str


@dataclass(frozen=True)
class Manifest:
    title: str
    instructions: tuple[str, ...]
    options: tuple[tuple[str, int | bool], ...]
    columns: int
    rows: int
    tick_rate: int
    players: tuple[str, ...]
    kinds: tuple[str, ...]  # the tokens, and then the rows of the tables
    moves: tuple[MoveInfo, ...]  # the first is DECLINE, and has no name
    follow_ups: tuple[str, ...]
    endings: tuple[str, ...]
    sources: tuple[str, ...]
    values: tuple[ValueInfo, ...]
    piles: tuple[PileInfo, ...]
    marks: tuple[MarkInfo, ...] = ()
    free_marks: tuple[MarkInfo, ...] = ()  # the variables of free tokens
    choices: tuple[str, ...] = ()
    texts: tuple[str, ...] = ("",)
    sayings: tuple[SaidText, ...] = ()
    layers: tuple[str, ...] = ("",)  # the first is the main one
    planes: int = 0  # how many of the last layers hold one player’s tokens that share cells
    is_hex: bool = False
    cell_titles: tuple[tuple[str, str], ...] = ()  # by a cell's name, what is written on it
    landmarks: tuple[Landmark, ...] = ()
    readings: tuple[str, ...] = ()  # by row of the tables, what its face says beyond its name
    has_board: bool = True
    tables: tuple[TableInfo, ...] = ()
    actions: tuple[ActionInfo, ...] = ()  # their keys count from Key.OWN_1
    readouts: tuple[PickInfo, ...] = ()  # the values that screens have the rules work out

    @property
    def token_count(self) -> int:
        return self.tables[0].first if self.tables else len(self.kinds)
