"""Sprites: sheets of frames, and the named states that play them."""

from typing import Annotated, Literal

from pydantic import Field

from model import limits
from model.cards import Line
from model.parts import Named

Playing = Literal["forward", "backward", "to_and_fro", "fro_and_to"]
Pixel = Annotated[int, Field(ge=0, le=limits.IMAGE_SIDE)]
Extent = Annotated[int, Field(ge=1, le=limits.IMAGE_SIDE)]
FrameNumber = Annotated[int, Field(ge=1, le=limits.ITEMS)]


class Cel(Line):
    """A rectangle of the sheet, drawn at `left` and `top` of its frame. A later one lies over."""

    x: Pixel = 0
    y: Pixel = 0
    width: Extent = 16
    height: Extent = 16
    left: Pixel = 0
    top: Pixel = 0
    layer: str | None = None


class SpriteFrame(Line):
    milliseconds: Annotated[int, Field(ge=1, le=65_535)] = 100
    cels: tuple[Cel, ...] = ()


class SpriteLayer(Named):
    hidden: bool = False


class SpriteState(Named):
    """It plays these frames, counted from 1, so many `times`, or with 0 round and round."""

    first: FrameNumber = 1
    last: FrameNumber = 1
    plays: Playing = "forward"
    times: Annotated[int, Field(ge=0, le=limits.SPRITE_TIMES)] = 0


class Sprite(Named):
    """Each frame has this size. A token starts in the first state."""

    image: str = ""  # beside the game's file
    width: Extent = 16
    height: Extent = 16
    layers: tuple[SpriteLayer, ...] = ()
    frames: tuple[SpriteFrame, ...] = ()
    states: tuple[SpriteState, ...] = ()
