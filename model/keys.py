"""The names of what a player can press. Exported scripts hold this too."""

from typing import Literal, get_args

BUILT_IN_KEYS = ("up", "down", "left", "right", "action")
"""Compiled rules number them from 1, and then the game's own actions."""

KEYBOARD = (
    *"abcdefghijklmnoqrstuvwxyz0123456789",
    *("up", "down", "left", "right", "space", "enter", "shift", "backspace", "comma", "period"),
    *("slash", "semicolon", "minus", "equal", "home", "end", "insert", "delete"),
)
"""The keys that can be bound. Escape and P pause, and Tab and the F keys work the window."""

PadButton = Literal[
    "south", "east", "west", "north",
    "left_shoulder", "right_shoulder", "left_trigger", "right_trigger",
    "left_stick", "right_stick",
]  # fmt: skip
MouseButton = Literal["left", "middle", "right"]

PAD_BUTTONS: tuple[str, ...] = get_args(PadButton)
PAD_INPUTS = (*PAD_BUTTONS, "up", "down", "left", "right")
MOUSE_BUTTONS: tuple[str, ...] = get_args(MouseButton)
MOST_PEOPLE = 4  # at one keyboard
MOST_ACTIONS = 10  # of a game's own


def keys_by_person(text: str) -> tuple[tuple[str, ...], ...]:
    """ "Z X; Q" gives the first person Z and X, and the second Q."""
    return tuple(tuple(part.lower().split()) for part in text.split(";"))
