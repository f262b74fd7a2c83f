"""Where free tokens are shown between two ticks. Lengths are in the scene's units."""

from typing import Final

from runtime_player.console.scene import UNIT
from runtime_player.kernel.subset import ints

_MOST_TICKS: Final = 4  # between two sightings that are still joined up
_LONGEST_FIRST_STEP: Final = 2 * UNIT


class Tracks:
    """A token glides from where it was a tick ago, unless it has leapt, as in a wrap or a respawn.

    A leap is a step much longer than the one before. `place` leaves its answer in `x` and `y`.
    """

    def __init__(self, room: int) -> None:
        self.identities = ints(room)
        self.ticks = ints(room)  # when each was last seen
        self.xs = ints(room)
        self.ys = ints(room)
        self.steps_x = ints(room)  # what is glided over
        self.steps_y = ints(room)
        self.paces = ints(room)
        self.tick = 0
        self.lag = 0  # how much of UNIT of its step each has still to go
        self.x = 0
        self.y = 0

    def forget(self) -> None:
        self.tick += _MOST_TICKS + 1

    def place(self, slot: int, identity: int, x: int, y: int) -> None:
        ticks = self.tick - self.ticks[slot]
        if self.identities[slot] != identity or ticks > _MOST_TICKS:
            self.identities[slot] = identity
            self.paces[slot] = 0
            self._step(slot, 0, 0)
        elif ticks > 0:
            across = (x - self.xs[slot]) // ticks
            up = (y - self.ys[slot]) // ticks
            pace = max(abs(across), abs(up))
            if pace * ticks > 2 * self.paces[slot] * ticks + _LONGEST_FIRST_STEP:
                self._step(slot, 0, 0)
            else:
                self._step(slot, across, up)
            self.paces[slot] = pace
        if self.lag == 0:
            self._step(slot, 0, 0)  # or it would go back when the clock runs again
        self.ticks[slot] = self.tick
        self.xs[slot] = x
        self.ys[slot] = y
        self.x = x - self.steps_x[slot] * self.lag // UNIT
        self.y = y - self.steps_y[slot] * self.lag // UNIT

    def _step(self, slot: int, across: int, up: int) -> None:
        self.steps_x[slot] = across
        self.steps_y[slot] = up
