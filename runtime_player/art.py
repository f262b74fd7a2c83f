"""How a game looks, as plain values that every host can paint.

A figure lies in the unit square of its cell: x runs right, y runs down. Colours are "#rrggbb".
A board's picture is measured in the same way, in cell widths from its top left corner.
"""

import math
from dataclasses import dataclass, replace
from typing import Literal

from model.joints import LIMB
from runtime_player.card_art import CardFace
from runtime_player.colours import DARK_INK, LIGHT_INK
from runtime_player.console.scene import JOINED, Flourish
from runtime_player.kernel.rules import COVERING
from runtime_player.layout import Layout, Point
from runtime_player.sprite_art import SpriteArt
from runtime_player.table_art import TableArt

Paths = tuple[tuple[Point, ...], ...]
LegendTopic = Literal["track", "lines", "links", "labels"]


@dataclass(frozen=True)
class Circle:
    """Round the middle of the cell."""

    radius: float


@dataclass(frozen=True)
class Outline:
    """Closed polygons, filled together by the non-zero winding rule."""

    contours: Paths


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
class Image:
    """A PNG file in base 64, and its size in pixels."""

    png: str
    width: int
    height: int


@dataclass(frozen=True)
class Inlay:
    """An image at this size, centred on (0.5, `middle`)."""

    image: Image
    width: float
    height: float
    middle: float = 0.5
    angle: float = 0.0  # in radians, clockwise round the middle of the cell
    is_crisp: bool = False  # its pixels are not smoothed
    is_mirrored: bool = False


@dataclass(frozen=True)
class Figure:
    """Layers from the bottom up, then the image, then the lettering."""

    layers: tuple[FigureLayer, ...]
    lettering: Lettering | None = None
    inlay: Inlay | None = None


@dataclass(frozen=True)
class Plate:
    """One cell of a token that covers several. These take the place of its two lowest layers."""

    joints: int
    rim: Outline
    face: Outline


def joined(figure: Figure, joints: int, plates: tuple[Plate, ...]) -> Figure:
    """Only the pivot bears the icon, letters or image."""
    plate = next((one for one in plates if one.joints == joints % LIMB), None)
    if plate is None:
        return figure
    rim, face, *emblem = figure.layers
    layers = replace(rim, shape=plate.rim), replace(face, shape=plate.face)
    return Figure(layers) if joints >= LIMB else replace(figure, layers=(*layers, *emblem))


@dataclass(frozen=True)
class Fill:
    """Polygons that do not overlap. A hole runs the other way round."""

    colour: str
    contours: Paths
    is_icon: bool = False  # and not a ground


@dataclass(frozen=True)
class Strokes:
    """Open lines with round ends and joins, at least a pixel wide."""

    colour: str
    width: float
    paths: Paths


@dataclass(frozen=True)
class Stamps:
    """One polygon, drawn round the origin, put on many cells.

    A run is the centre of its first cell, how many cells it has, and how far apart they are.
    """

    colour: str
    polygon: tuple[Point, ...]
    runs: tuple[tuple[float, float, int, int], ...]


@dataclass(frozen=True)
class Captions:
    """Texts, each centred on its x and y. `size` is the font's em."""

    colour: str
    size: float
    texts: tuple[tuple[float, float, str], ...]


Drawing = Fill | Strokes | Stamps | Captions

TRAIL_RADIUS = 0.35

COORDINATE_ROOM = 18
"""Pixels between coordinates, at the least."""

SMALLEST_CAPTION = 5
"""Pixels. Smaller text could not be read, and is left out."""


@dataclass(frozen=True)
class Coordinate:
    """The name of a column or a row. It stands just off the board, `away` from a point."""

    text: str
    number: int
    point: Point
    away: Point


@dataclass(frozen=True)
class BoardArt:
    """The background is stretched over the whole picture, and the drawings go over it in order."""

    layout: Layout
    drawings: tuple[Drawing, ...]
    coordinates: tuple[Coordinate, ...] = ()
    background: Image | None = None
    legend: tuple[tuple[LegendTopic, str], ...] = ()  # what a board of letters cannot show
    paints: tuple[tuple[str, tuple[Point, ...]], ...] = ()  # each with the centres of its cells

    def __hash__(self) -> int:
        """Hosts look a board up in every frame, and its drawings may be long."""
        return hash(self.layout)

    def spaced_coordinates(self, side: float, reach: float) -> list[tuple[Point, str]]:
        """Those that have room where a cell is `side` pixels wide, `reach` pixels off the board."""
        stride, off = math.ceil(COORDINATE_ROOM / side), reach / side
        return [
            ((at.point[0] + at.away[0] * off, at.point[1] + at.away[1] * off), at.text)
            for at in self.coordinates
            if at.number % stride == 0
        ]


BADGE_SIZE = 0.44
"""Of a cell's side. A number's badge lies in the bottom right corner of a token's square."""

_NUMBER_DISC = FigureLayer(Circle(0.44), "#1c2230", "#ffffff", 0.08)


def number_badge(number: int) -> Figure:
    """A longer number is written smaller."""
    text = str(number)
    return Figure((_NUMBER_DISC,), Lettering(text, "#ffffff", 0.56 * min(1, 2 / len(text))))


def numeral(number: int) -> Figure:
    """A number that has its cell to itself."""
    text = str(number)
    size = 0.46 * min(1, 2 / len(text))
    return Figure((), Lettering(text, DARK_INK, size, halo=LIGHT_INK))


@dataclass(frozen=True)
class FreeLook:
    """A free token's size in cells. Its figures lie in a square of its longer side."""

    width: float
    height: float
    figures: tuple[Figure, ...]  # by seat, with nobody's last


@dataclass(frozen=True)
class Art:
    board: BoardArt
    colours: tuple[str, ...]  # by seat
    badges: tuple[Figure, ...]  # by seat: what stands beside a player's name
    figures: tuple[tuple[Figure, ...], ...]  # by kind, then by seat, with nobody's last
    unseen: Figure  # the back of a hidden token
    credit: str  # for the icons, if any are used
    depths: tuple[int, ...]  # by kind: the height of its layer, from 0
    flourishes: tuple[Figure, ...]  # from Flourish.GLOW downwards
    cover: Figure
    plates: tuple[Plate, ...]
    blanks: tuple[int, ...]  # the kinds that are plain tiles, with room for a number
    sounds: tuple[str, ...] = ()  # the paths of the game's own. Exports have none
    sprites: tuple[SpriteArt | None, ...] = ()  # by kind. It is empty if no token has one
    cards: tuple[CardFace, ...] = ()  # by kind, from the first after the tokens
    backs: tuple[CardFace, ...] = ()  # by table
    free: tuple[FreeLook | None, ...] = ()  # by kind. It is empty if no token is free
    table: TableArt | None = None  # with piles, dice or a tabletop

    def free_look(self, kind: int) -> FreeLook:
        look = self.free[kind]
        assert look
        return look

    def depth(self, kind: int) -> int:
        """Tokens that share a cell are drawn in this order."""
        if kind <= Flourish.GLOW:
            return -1 if kind == Flourish.GLOW else len(self.depths)
        return -1 if kind < 0 else self.depths[kind % JOINED]

    def is_badge(self, kind: int) -> bool:
        """Whether a sprite is a number that goes in the corner of the token that carries it."""
        return kind <= Flourish.NUMBER and (Flourish.NUMBER - kind) % JOINED not in self.blanks

    def figure(self, kind: int, owner: int) -> Figure:
        """Takes a kind and an owner as the scene gives them, UNSEEN and NOBODY included."""
        if kind <= Flourish.NUMBER:
            return number_badge(owner) if self.is_badge(kind) else numeral(owner)
        if kind <= Flourish.GLOW:
            return self.flourishes[Flourish.GLOW - kind]
        if kind < 0:
            return self.cover if owner == COVERING else self.unseen
        figure = self.figures[kind % JOINED][owner]
        return figure if kind < JOINED else joined(figure, kind // JOINED, self.plates)
