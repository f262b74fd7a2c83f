"""A game's own things to press, beside the five built-in keys."""

from typing import Annotated

from pydantic import StringConstraints

from model.keys import MouseButton, PadButton
from model.parts import Named


class Action(Named):
    """What makes it until players choose otherwise. With no `keyboard` or `pad` it gets spare ones.

    Semicolons part the keys of the first person, the second and so on. Its button on a touch
    screen says `touch`, or else its name.
    """

    keyboard: str = ""
    pad: PadButton | None = None
    mouse: MouseButton | None = None
    touch: Annotated[str, StringConstraints(max_length=12)] = ""
