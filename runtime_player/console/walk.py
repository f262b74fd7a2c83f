"""The way of the one token that walks in a beat, and where along it the token is."""

from typing import Final

from runtime_player.console.scene import UNIT
from runtime_player.kernel.subset import ints

_NO_WALKER: Final = -1
_MOST_CELLS: Final = 128
_STEP_TIME: Final = 150  # milliseconds
_LONGEST: Final = 1800  # a long walk is hurried
_HOP: Final = UNIT // 7


class Walk:
    def __init__(self) -> None:
        self.xs = ints(_MOST_CELLS)
        self.ys = ints(_MOST_CELLS)
        self.length = 0
        self.actor = _NO_WALKER
        self.x = 0
        self.y = 0
        self.progress = 0  # of UNIT

    def forget(self) -> None:
        self.length = 0
        self.actor = _NO_WALKER

    def add(self, x: int, y: int) -> None:
        """Past the most that it keeps, the last step leads straight to the end."""
        self.length = min(self.length + 1, _MOST_CELLS)
        self.xs[self.length - 1] = x
        self.ys[self.length - 1] = y

    def duration(self) -> int:
        return min(_STEP_TIME * (self.length - 1), _LONGEST)

    def find(self, elapsed: int) -> None:
        """Sets where the token is after so many milliseconds."""
        steps = self.length - 1
        along = min(elapsed, self.duration()) * steps * UNIT // self.duration()
        step = min(along // UNIT, steps - 1)
        part = along - step * UNIT
        self.progress = along // steps
        self.x = self.xs[step] + (self.xs[step + 1] - self.xs[step]) * part // UNIT
        self.y = self.ys[step] + (self.ys[step + 1] - self.ys[step]) * part // UNIT
        self.y += 4 * _HOP * part * (UNIT - part) // (UNIT * UNIT)
