"""What players press for each of a game's keys: the usual, and what they have chosen instead."""

from collections.abc import Iterator, Sequence

from model.keys import KEYBOARD, MOST_PEOPLE, PAD_BUTTONS
from runtime_player.console.keymap import INPUT_COUNT, Keymap
from runtime_player.input_names import INPUT_CODES, mouse_input, pad_input
from runtime_player.kernel.rules import HOLDS, Key
from runtime_player.manifest import ActionInfo, Manifest

_BUILT_IN_BY_PERSON = ("up down left right space", "w s a d e", "i k j l o", "t g f h y")
_SPARE_BY_PERSON = (
    "z x shift comma slash semicolon minus equal home end",
    "q 1 2",
    "u 8 9",
    "5 6 4",
)
_SPARE_BUTTONS = (*PAD_BUTTONS[1:], PAD_BUTTONS[0])


def usual_meanings(actions: Sequence[ActionInfo]) -> list[int]:
    """By input. What the designer has asked for comes before the built-in keys."""
    found = {"enter": int(Key.ACTION)}
    own = list(enumerate(actions, Key.OWN_1))
    for person in range(MOST_PEOPLE):
        first = person * HOLDS
        buttons = ("up", "down", "left", "right", "south")
        for key, (name, button) in enumerate(
            zip(_BUILT_IN_BY_PERSON[person].split(), buttons, strict=True), Key.UP
        ):
            found[name] = found[pad_input(person, button)] = first + key
    for key, action in own:
        for person, names in enumerate(action.keys[:MOST_PEOPLE]):
            found |= dict.fromkeys(names, person * HOLDS + key)
        for person in range(MOST_PEOPLE) if action.pad else ():
            found[pad_input(person, action.pad or "")] = person * HOLDS + key
        if action.mouse:
            found[mouse_input(action.mouse)] = key
    for key, action in own:
        for person in range(MOST_PEOPLE):
            spares = (
                [] if any(action.keys[person : person + 1]) else _SPARE_BY_PERSON[person].split()
            )
            pads = [] if action.pad else [pad_input(person, one) for one in _SPARE_BUTTONS]
            for choices in (spares, pads):
                if spare := next((one for one in choices if one not in found), None):
                    found[spare] = person * HOLDS + key
    return [found.get(name, 0) for name in INPUT_CODES]


def usual_keys(actions: Sequence[ActionInfo], action: int, person: int) -> list[str]:
    """The names of those on the keyboard."""
    meant = dict(zip(INPUT_CODES, usual_meanings(actions), strict=True))
    return [name for name in KEYBOARD if meant[name] == person * HOLDS + Key.OWN_1 + action]


class Bindings:
    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self.keymap = Keymap(INPUT_COUNT, usual_meanings(manifest.actions))

    def meaning(self, name: str | None) -> tuple[Key, int] | None:
        """Of the input of that name: a key, and the person whose it is."""
        code = INPUT_CODES.get(name or "")
        if code is None or not self.keymap.meanings[code]:
            return None
        person, key = divmod(self.keymap.meanings[code], HOLDS)
        return Key(key), person

    def inputs(self, slot: int) -> Iterator[int]:
        code = -1
        while (code := self.keymap.next_input(slot, code)) >= 0:
            yield code
