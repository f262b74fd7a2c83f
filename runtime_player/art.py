"""How a game looks, as plain values that every host can paint.

A figure lies in the unit square of its cell: x runs right, y runs down. Colours are "#rrggbb".
"""

from dataclasses import dataclass
from typing import Literal

Point = tuple[float, float]


@dataclass(frozen=True)
class Circle:
    """Round the middle of the cell."""

    radius: float


@dataclass(frozen=True)
class Outline:
    """Closed polygons, filled together by the non-zero winding rule."""

    contours: tuple[tuple[Point, ...], ...]


@dataclass(frozen=True)
class FigureLayer:
    """The fill is painted first, then a stroke with round joins, centred on the edge."""

    shape: Circle | Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.0


@dataclass(frozen=True)
class Lettering:
    """Bold text, centred on (0.5, `middle`). `size` is the font's em; `halo` outlines it."""

    text: str
    colour: str
    size: float
    middle: float = 0.5
    halo: str | None = None


@dataclass(frozen=True)
class Figure:
    """Layers from the bottom up, then the lettering."""

    layers: tuple[FigureLayer, ...]
    lettering: Lettering | None = None


@dataclass(frozen=True)
class BoardArt:
    """A grid has light cells and dark lines; a plain board is all light."""

    pattern: Literal["checkered", "grid", "plain"]
    light: str
    dark: str
    coordinates: bool

    def cell_colour(self, column: int, row: int) -> str:
        is_dark = self.pattern == "checkered" and (column + row) % 2 == 0
        return self.dark if is_dark else self.light


@dataclass(frozen=True)
class Art:
    board: BoardArt
    colours: tuple[str, ...]  # by seat
    badges: tuple[Figure, ...]  # by seat: what stands beside a player's name
    figures: tuple[tuple[Figure, ...], ...]  # by kind, then by seat, with nobody's last
    unseen: Figure  # the back of a hidden token
    credit: str  # for the icons, if any are used

    def figure(self, kind: int, owner: int) -> Figure:
        """Takes a kind and an owner as the rules give them, UNSEEN and NOBODY included."""
        return self.unseen if kind < 0 else self.figures[kind][owner]
