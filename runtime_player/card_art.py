"""The faces and backs of playing cards, as plain values that every host can paint.

Everything is measured in card widths from the card's top left corner, with y down.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from runtime_player.art import Figure

CARD_CORNER = 0.055
"""The radius of a card's corners."""

CARD_EDGE = "#b9bfcc"
"""The colour of the thin line round a card."""


@dataclass(frozen=True)
class CardShape:
    """A filled oval, or a box whose corners have this `radius`."""

    x: float
    y: float
    width: float
    height: float
    colour: str
    radius: float = 0.0
    is_oval: bool = False


@dataclass(frozen=True)
class CardFigure:
    """An icon or an image, in the square whose top left corner is at x and y."""

    x: float
    y: float
    side: float
    figure: "Figure"


@dataclass(frozen=True)
class CardText:
    """Line n is anchored at (x, y + n * step): by its middle, and its left end, centre or right.

    `size` is the font's em. Upside down, each line is turned round its anchor. Fonts differ, so
    a host squeezes a line that comes out wider than `room`.
    """

    lines: tuple[str, ...]
    x: float
    y: float
    step: float
    size: float
    room: float
    colour: str
    align: Literal["left", "centre", "right"] = "centre"
    is_bold: bool = True
    is_upside_down: bool = False


CardMark = CardShape | CardFigure | CardText


@dataclass(frozen=True)
class CardFace:
    """A rounded card of this colour. Its marks go over it in order, cut off at its edge.

    Equal marks are mostly one object, so a host may keep what it makes of each.
    """

    height: float
    colour: str
    marks: tuple[CardMark, ...] = ()
    table: int = 0  # the number of its table, and so of its back
