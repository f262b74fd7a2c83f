"""What keys, mouse buttons and a gamepad's buttons are called for people."""

from model.keys import KEYBOARD, MOST_PEOPLE, MOUSE_BUTTONS, PAD_INPUTS
from model.wording import Phrase, phrase

KEY_TITLES: dict[str, Phrase] = {name: Phrase(name.upper()) for name in KEYBOARD} | {
    "up": phrase("Up arrow"),
    "down": phrase("Down arrow"),
    "left": phrase("Left arrow"),
    "right": phrase("Right arrow"),
    "space": phrase("Space"),
    "enter": phrase("Enter"),
    "shift": phrase("Shift"),
    "backspace": phrase("Backspace"),
    "comma": phrase("Comma"),
    "period": phrase("Full stop"),
    "slash": phrase("Slash"),
    "semicolon": phrase("Semicolon"),
    "minus": phrase("Minus"),
    "equal": phrase("Equals"),
    "home": phrase("Home"),
    "end": phrase("End"),
    "insert": phrase("Insert"),
    "delete": phrase("Delete"),
}
MOUSE_TITLES = {
    "left": phrase("Left click"),
    "middle": phrase("Middle click"),
    "right": phrase("Right click"),
}
PAD_TITLES = {
    "south": phrase("Bottom button"),
    "east": phrase("Right button"),
    "west": phrase("Left button"),
    "north": phrase("Top button"),
    "left_shoulder": phrase("Left shoulder"),
    "right_shoulder": phrase("Right shoulder"),
    "left_trigger": phrase("Left trigger"),
    "right_trigger": phrase("Right trigger"),
    "left_stick": phrase("Left stick click"),
    "right_stick": phrase("Right stick click"),
    "up": phrase("Stick up"),
    "down": phrase("Stick down"),
    "left": phrase("Stick left"),
    "right": phrase("Stick right"),
}
PAD_IN_MENUS = {
    **{way: way for way in ("up", "down", "left", "right")},
    "south": "enter",
    "east": "escape",
    "start": "escape",
    "left_shoulder": "backtab",
    "right_shoulder": "tab",
}
"""The keys that a gamepad's buttons stand for in menus, and at the board unless they are bound."""


def mouse_input(button: str) -> str:
    return f"mouse {button}"


def pad_input(person: int, button: str) -> str:
    return f"pad {person + 1} {button}"


INPUTS = {
    **KEY_TITLES,
    **{mouse_input(button): MOUSE_TITLES[button] for button in MOUSE_BUTTONS},
    **{pad_input(at, one): PAD_TITLES[one] for at in range(MOST_PEOPLE) for one in PAD_INPUTS},
}
"""Everything that can be bound, in the order that a keymap numbers it."""

INPUT_CODES = {name: code for code, name in enumerate(INPUTS)}
INPUT_TITLES = tuple(INPUTS.values())
