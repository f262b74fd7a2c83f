"""Which key, mouse button or gamepad button means which of whose keys.

An input is numbered as in `runtime_player.input_names.INPUTS`. A meaning is a person times HOLDS,
plus a Key. A slot, which is what a player rebinds, is twice a meaning, plus 1 for its gamepad.
"""

from enum import IntEnum
from typing import Final

from model.keys import KEYBOARD, MOST_PEOPLE, MOUSE_BUTTONS, PAD_INPUTS
from runtime_player.kernel.rules import HOLDS, NOTHING
from runtime_player.kernel.subset import ints

FIRST_CLICK: Final = len(KEYBOARD)
FIRST_PAD_INPUT: Final = FIRST_CLICK + len(MOUSE_BUTTONS)
INPUTS_OF_PAD: Final = len(PAD_INPUTS)
INPUT_COUNT: Final = FIRST_PAD_INPUT + MOST_PEOPLE * INPUTS_OF_PAD
_MEANINGS: Final = MOST_PEOPLE * HOLDS


class Rebound(IntEnum):
    REFUSED = 0  # the input is of another device
    FREELY = 1
    BY_SWAPPING = 2  # `rival` has what it had
    BY_TAKING = 3  # from `rival`


class Keymap:
    def __init__(self, inputs: int, usual: list[int]) -> None:
        self.usual = usual
        self.meanings = ints(inputs)  # 0 for none
        self.is_listed = [False] * _MEANINGS  # on the Controls screen
        self.awaited = NOTHING  # the slot that the next input is for
        self.rival = 0  # the meaning that the last one had before
        self.reset()

    def list_slot(self, slot: int) -> None:
        self.is_listed[slot // 2] = True

    def reset(self) -> None:
        self.awaited = NOTHING
        for code in range(INPUT_COUNT):
            self.meanings[code] = self.usual[code]

    def next_input(self, slot: int, after: int) -> int:
        """The slot's next input, or NOTHING. Its first is after NOTHING."""
        for code in range(after + 1, INPUT_COUNT):
            if self.meanings[code] == slot // 2 and (code >= FIRST_PAD_INPUT) == (slot % 2 == 1):
                return code
        return NOTHING

    def rebind(self, code: int) -> Rebound:
        """Gives the awaited slot this input, in place of those that it had on the same device."""
        slot = self.awaited
        self.awaited = NOTHING
        if slot == NOTHING or code == NOTHING or (code >= FIRST_PAD_INPUT) != (slot % 2 == 1):
            return Rebound.REFUSED
        meaning = slot // 2
        if code >= FIRST_PAD_INPUT:  # any pad can show which button is meant
            button = (code - FIRST_PAD_INPUT) % INPUTS_OF_PAD
            code = FIRST_PAD_INPUT + meaning // HOLDS * INPUTS_OF_PAD + button
        self.rival = self.meanings[code]
        freed = NOTHING
        for other in range(INPUT_COUNT):
            if self.meanings[other] == meaning and _device_of(other) == _device_of(code):
                self.meanings[other] = 0
                freed = other if freed == NOTHING else freed
        self.meanings[code] = meaning
        if self.rival == meaning or not self.is_listed[self.rival]:
            return Rebound.FREELY
        rival_slot = 2 * self.rival + int(code >= FIRST_PAD_INPUT)
        if freed == NOTHING or self.next_input(rival_slot, NOTHING) != NOTHING:
            return Rebound.BY_TAKING
        self.meanings[freed] = self.rival
        return Rebound.BY_SWAPPING


def _device_of(code: int) -> int:
    return int(code >= FIRST_CLICK) + int(code >= FIRST_PAD_INPUT)
