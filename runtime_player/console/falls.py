"""How tokens fall. All gather speed alike, so those that fall together keep their spacing."""

from typing import Final

from runtime_player.console.scene import UNIT

_FIRST_CELL: Final = 165
"""Milliseconds to fall one cell."""

BOUNCE: Final = 110
"""Milliseconds."""

_BOUNCE_HEIGHT: Final = UNIT // 14
WHOLE_WAY: Final = 1024
"""The whole of a way, in steps small enough for a long fall to be smooth."""


def time_to_fall(distance: int) -> int:
    square = _FIRST_CELL * _FIRST_CELL // UNIT * distance
    root = square
    while root > 0 and square // root < root:
        root = (root + square // root) // 2
    return max(1, root)


def share_fallen(elapsed: int, time: int, distance: int) -> int:
    """Of WHOLE_WAY. It lands after `time`, and then bounces once."""
    if elapsed < time:
        share = elapsed * WHOLE_WAY // time
        return share * share // WHOLE_WAY
    since = min(elapsed - time, BOUNCE)
    height = 4 * _BOUNCE_HEIGHT * since * (BOUNCE - since) // (BOUNCE * BOUNCE)
    return WHOLE_WAY - height * WHOLE_WAY // max(UNIT, distance)
