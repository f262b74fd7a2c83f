"""The clock of a ticking game, and the keys that wait for its ticks."""

from typing import Final

from runtime_player.kernel.rules import Key
from runtime_player.kernel.subset import ints

_SECOND: Final = 1000
_QUEUED_KEYS: Final = 3


class Clock:
    """It counts thousandths of a tick, so no rate drifts by rounding to milliseconds."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self.charge = 0
        self.running = False

    def stop(self) -> None:
        self.running = False
        self.charge = 0

    def elapse(self, milliseconds: int) -> None:
        self.charge += milliseconds * self.rate

    def time_left(self) -> int:
        return max(0, _SECOND - self.charge + self.rate - 1) // self.rate

    def share_of(self, whole: int) -> int:
        """As much of this as has passed of the tick."""
        return min(whole, self.charge * whole // _SECOND)

    def strike(self) -> None:
        self.charge -= _SECOND


class KeyQueues:
    """A few keys for each seat, so that two quick turns both count."""

    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.keys = ints(seats * _QUEUED_KEYS)
        self.counts = ints(seats)
        # A bit for each Key.
        self.down = ints(seats)
        self.tapped = ints(seats)  # since the last tick

    def clear(self) -> None:
        for seat in range(self.seats):
            self.counts[seat] = 0
            self.tapped[seat] = 0

    def lift(self, seat: int, key: Key) -> None:
        self.down[seat] &= ~(1 << key)

    def lift_all(self) -> None:
        for seat in range(self.seats):
            self.down[seat] = 0

    def is_held(self, seat: int, key: int) -> bool:
        """Even the shortest press counts for one tick."""
        return (self.down[seat] | self.tapped[seat]) >> key & 1 == 1

    def push(self, seat: int, key: Key) -> None:
        """A key that is held down and repeats takes only one place."""
        self.tapped[seat] |= 1 << key & ~self.down[seat]
        self.down[seat] |= 1 << key
        count = self.counts[seat]
        at = seat * _QUEUED_KEYS + count
        if count == 0 or (count < _QUEUED_KEYS and self.keys[at - 1] != key):
            self.keys[at] = key
            self.counts[seat] = count + 1

    def pop(self, seat: int) -> Key:
        if self.counts[seat] == 0:
            return Key.NONE
        first = seat * _QUEUED_KEYS
        key = Key(self.keys[first])
        self.counts[seat] -= 1
        for at in range(first, first + self.counts[seat]):
            self.keys[at] = self.keys[at + 1]
        return key
