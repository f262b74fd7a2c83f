"""Where piles, dice and the players' panels lie in play.

Boxes are in hundredths of a cell from the board's top left corner, with y down.
"""

from typing import Annotated, Literal

from pydantic import Field

from model import limits
from model.cards import Line
from model.parts import Colour, Named

REACH = 400 * limits.BOARD_SIDE
LEAST_SIDE = 10

Spread = Literal["stack", "row", "fan", "grid"]
Whose = Literal["everyone", "viewer", "rivals"]
Distance = Annotated[int, Field(ge=-REACH, le=REACH)]
Extent = Annotated[int, Field(ge=LEAST_SIDE, le=REACH)]


class Boxed(Line):
    x: Distance = 0
    y: Distance = 0
    width: Extent = 100
    height: Extent = 160


class Shared(Boxed):
    """Where each player has one, the box is divided among those `whose` it is."""

    whose: Whose = "everyone"


class PileBerth(Shared, Named):
    """The place of the pile of this name. One that is `hidden` is kept off the table."""

    spread: Spread = "stack"
    hidden: bool = False


class DiceBerth(Boxed):
    pass


class ValuesBerth(Boxed):
    """The place of the shown variables that are no player's."""


class PanelBerth(Shared):
    """A panel has a player's name and shown variables, and their piles that have no berth."""


Berth = PileBerth | DiceBerth | ValuesBerth | PanelBerth


class Tabletop(Line):
    """Whatever has no berth gets a usual one, round the board and the berths."""

    felt: Colour = "#1e6a4c"
    berths: tuple[Berth, ...] = ()
