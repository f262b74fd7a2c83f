"""Turns how a gamepad stands, each time that it is looked at, into presses and releases."""

from enum import IntEnum
from typing import Final

from model.keys import PAD_INPUTS
from runtime_player.kernel.rules import NOTHING

FULL_TILT: Final = 1000
PAD_START: Final = len(PAD_INPUTS)
"""The button after those that can be bound. It is always Escape."""

_UP: Final = PAD_INPUTS.index("up")  # then down, left and right
_WAYS: Final = 0b1111 << _UP
# A stick must go further to press than to stay pressed, so that it cannot chatter.
_TILT_TO_PRESS: Final = 500
_TILT_TO_STAY: Final = 350
_FIRST_REPEAT: Final = 400  # milliseconds
_NEXT_REPEAT: Final = 110


class Stroke(IntEnum):
    DOWN = 0
    REPEAT = 1
    UP = 2


class PadSense:
    def __init__(self) -> None:
        self.down = 0  # a bit for each of PAD_INPUTS, and for PAD_START
        self.told = 0
        self.repeating = 0
        self.repeat_wait = 0
        self.stroke = Stroke.DOWN

    def feel(self, buttons: int, right: int, down: int, milliseconds: int) -> None:
        """The stick counts as the arrows of the pad. One that is unplugged has nothing down."""
        ways = self._tilt(_UP, -down) | self._tilt(_UP + 1, down)
        ways |= self._tilt(_UP + 2, -right) | self._tilt(_UP + 3, right)
        self.down = buttons | ways
        self.repeat_wait -= milliseconds
        if (self.down ^ self.told) & _WAYS != 0:
            self.repeat_wait = _FIRST_REPEAT
        elif self.repeat_wait <= 0:
            self.repeat_wait = _NEXT_REPEAT
            self.repeating = self.down & _WAYS

    def next_button(self) -> int:
        """One that has a `stroke` to tell of, or NOTHING."""
        for button in range(PAD_START + 1):
            bit = 1 << button
            if (self.down ^ self.told) & bit != 0:
                self.told ^= bit
                self.stroke = Stroke.DOWN if self.down & bit != 0 else Stroke.UP
                return button
            if self.repeating & bit != 0:
                self.repeating ^= bit
                self.stroke = Stroke.REPEAT
                return button
        return NOTHING

    def _tilt(self, button: int, tilt: int) -> int:
        least = _TILT_TO_STAY if self.down >> button & 1 == 1 else _TILT_TO_PRESS
        return int(tilt >= least) << button
