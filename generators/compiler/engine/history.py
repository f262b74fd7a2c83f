from typing import Final

from generators.compiler.engine.givens import HISTORY_LIMIT
from runtime_player.kernel.subset import ints

# Three hashes of 20 bits keep every number below 2**30.
_PRIMES: Final = (1_048_573, 1_048_571, 1_048_559)
_FACTORS: Final = (997, 887, 769)
_PARTS: Final = 3


class History:
    """A fingerprint of each of the latest positions, and of the one in hand."""

    def __init__(self) -> None:
        self.count = 0
        self.prints = ints(HISTORY_LIMIT * _PARTS)
        self.in_hand = ints(_PARTS)

    def begin(self) -> None:
        for part in range(_PARTS):
            self.in_hand[part] = 1

    def mix(self, number: int) -> None:
        for part in range(_PARTS):
            mixed = self.in_hand[part] * _FACTORS[part] + number % _PRIMES[part]
            self.in_hand[part] = mixed % _PRIMES[part]

    def keep(self) -> None:
        at = self.count % max(HISTORY_LIMIT, 1) * _PARTS
        for part in range(_PARTS):
            self.prints[at + part] = self.in_hand[part]
        self.count += 1

    def times_kept(self) -> int:
        times = 0
        for at in range(0, min(self.count, HISTORY_LIMIT) * _PARTS, _PARTS):
            if self.prints[at] == self.in_hand[0] and self.prints[at + 1] == self.in_hand[1]:
                times += int(self.prints[at + 2] == self.in_hand[2])
        return times

    def copy_from(self, other: "History") -> None:
        self.count = other.count
        for at in range(min(self.count, HISTORY_LIMIT) * _PARTS):
            self.prints[at] = other.prints[at]
