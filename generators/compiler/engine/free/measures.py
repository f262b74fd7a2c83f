"""Whole-number geometry whose every step stays under 2**30, for lengths under 2**25.

Each result is rounded toward zero, so that mirrored motion is symmetric.
"""

from typing import Final

from generators.compiler.engine.free.givens import SINES

NORMAL: Final = 1 << 14
"""The length of a direction."""

_SHORT: Final = 1 << 15


def divided(number: int, divisor: int) -> int:
    return number // divisor if number >= 0 else -(-number // divisor)


def nearest_whole(number: int, divisor: int) -> int:
    half = divisor // 2
    return divided(number + half if number >= 0 else number - half, divisor)


def scaled(number: int, times: int, over: int) -> int:
    """Exactly number * times / over, by long multiplication where the product is too large."""
    size = abs(number)
    factor = abs(times)
    result = 0
    if factor == over:
        result = size
    elif size < _SHORT and factor < _SHORT:
        result = size * factor // over
    elif size != 0 and factor != 0:
        rest = 0
        for shift in range(24, -1, -4):
            rest = rest * 16 + size * (factor >> shift & 15)
            result = result * 16 + rest // over
            rest %= over
    return result if (number < 0) == (times < 0) else -result


def square_root(number: int) -> int:
    root = 0
    for shift in range(14, -1, -1):
        tried = root | 1 << shift
        if tried * tried <= number:
            root = tried
    return root


def length_of(right: int, up: int) -> int:
    longer = max(abs(right), abs(up))
    if right == 0 or up == 0:
        return longer
    slope = scaled(min(abs(right), abs(up)), NORMAL, longer)
    return scaled(longer, square_root(NORMAL * NORMAL + slope * slope) + 1, NORMAL)


def other_side(longest: int, side: int) -> int:
    """Of a right-angled triangle."""
    if longest < _SHORT:
        return square_root((longest - side) * (longest + side))
    part = scaled(side, _SHORT - 1, longest)
    return scaled(longest, square_root((_SHORT - 1 - part) * (_SHORT - 1 + part)), _SHORT - 1)


def along(right: int, up: int, unit_right: int, unit_up: int) -> int:
    return scaled(right, unit_right, NORMAL) + scaled(up, unit_up, NORMAL)


def sine(degrees: int) -> int:
    within = degrees % 180
    size = SINES[min(within, 180 - within)]
    return size if degrees % 360 < 180 else -size


def angle_of(right: int, up: int) -> int:
    """In whole degrees anticlockwise from east, from 0 to 359."""
    length = length_of(right, up)
    if length == 0:
        return 0
    wanted = scaled(min(abs(right), abs(up)), NORMAL, length)
    degrees = 0
    while degrees < 45 and SINES[degrees] + SINES[degrees + 1] < 2 * wanted:
        degrees += 1
    if abs(up) > abs(right):
        degrees = 90 - degrees
    if right < 0:
        degrees = 180 - degrees
    return (-degrees if up < 0 else degrees) % 360
