"""Tokens that move freely. Places are in pixels from the board's bottom left corner, with y up."""

from typing import Annotated, Literal

from pydantic import Field

from model import limits
from model.cards import Line, Whole

HullForm = Literal["point", "box", "circle"]
Length = Annotated[int, Field(ge=1, le=limits.FREE_SIDE)]
Offset = Annotated[int, Field(ge=-limits.FREE_SIDE, le=limits.FREE_SIDE)]


class Hull(Line):
    """What a free token touches with. It fills the token unless it has a size of its own.

    Its middle is `x` and `y` from the token's. A circle is `width` across. A solid that is
    `one_way` only stops what comes down onto it.
    """

    form: HullForm = "box"
    width: Length | None = None
    height: Length | None = None
    x: Offset = 0
    y: Offset = 0
    one_way: bool = False


class Freedom(Line):
    """The token stands on no cell. It is drawn at this size, over those of a lower `order`.

    There is `room` for so many of it at one time. A `ghost` passes through solids, and one that
    is `fenced` is stopped by the board's edges.
    """

    width: Length = 16
    height: Length = 16
    order: Whole = 0
    room: Annotated[int, Field(ge=1, le=limits.FREE_TOKENS)] = 64
    ghost: bool = False
    fenced: bool = False


class Placing(Line):
    """A free token in a set-up, by its middle."""

    token: str
    x: Whole = 0
    y: Whole = 0
    owner: str | None = None


class Camera(Line):
    """Players see so many cells, round the first token of the kind that it `follows`."""

    columns: Annotated[int, Field(ge=1, le=limits.BOARD_SIDE)] = 16
    rows: Annotated[int, Field(ge=1, le=limits.BOARD_SIDE)] = 12
    follows: str | None = None
