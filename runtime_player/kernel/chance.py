"""The random generator: sfc32, in 16-bit halves so that no number reaches 2**30.

Replays depend on every bit that it gives, so it is part of the file format.
"""

from typing import Final

CHANCE_SIZE: Final = 8
"""The halves of its words a, b, c and counter, low half first."""

_HALF: Final = 0xFFFF
_LARGEST: Final = 0x3FFFFFFF
_WARM_UP: Final = 12


def seed_chance(chance: list[int], seed: list[int]) -> None:
    for index in range(CHANCE_SIZE):
        chance[index] = seed[index] & _HALF
    for _ in range(_WARM_UP):
        next_chance(chance)


def next_chance(chance: list[int]) -> int:
    """The top 30 bits of the next output."""
    b_low = chance[2]
    b_high = chance[3]
    c_low = chance[4]
    c_high = chance[5]

    low = chance[0] + b_low + chance[6]
    high = (chance[1] + b_high + chance[7] + (low >> 16)) & _HALF
    low &= _HALF

    count = chance[6] + 1
    chance[6] = count & _HALF
    chance[7] = (chance[7] + (count >> 16)) & _HALF

    # a = b ^ (b >> 9)
    chance[0] = b_low ^ (b_low >> 9 | (b_high & 0x1FF) << 7)
    chance[1] = b_high ^ b_high >> 9

    # b = c * 9
    nine = c_low * 9
    chance[2] = nine & _HALF
    chance[3] = (c_high * 9 + (nine >> 16)) & _HALF

    # c = rotate_left(c, 21) + output
    turned = ((c_high & 0x7FF) << 5 | c_low >> 11) + low
    chance[4] = turned & _HALF
    chance[5] = (((c_low & 0x7FF) << 5 | c_high >> 11) + high + (turned >> 16)) & _HALF
    return high << 14 | low >> 2


def chance_below(chance: list[int], limit: int) -> int:
    """A number from 0 to limit - 1, each as likely as the others."""
    while True:
        drawn = next_chance(chance)
        value = drawn % limit
        if drawn - value <= _LARGEST - (limit - 1):
            return value
