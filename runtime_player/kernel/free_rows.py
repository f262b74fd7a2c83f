"""The rows of numbers in which the rules tell of free tokens.

Places are those of middles, in FINE parts of a pixel from the board's bottom left corner, with y
up. Speeds are in the same parts, a second.
"""

from enum import IntEnum
from typing import Final

FINE: Final = 256

# A row of `Rules.list_free`.
FREE_IDENTITY: Final = 0  # its slot, plus a multiple of `free_room()` that changes with the token
FREE_KIND: Final = 1
FREE_OWNER: Final = 2
FREE_X: Final = 3
FREE_Y: Final = 4
FREE_STATE: Final = 5  # of its sprite
FREE_AGE: Final = 6  # milliseconds in that state
FREE_FLAGS: Final = 7
FREE_ROW: Final = 8

FREE_MIRRORED: Final = 1


class Fact(IntEnum):
    """What `Rules.free_fact` knows of the token in a slot."""

    LIVING = 0  # its kind, or NOTHING once it is removed
    OWNER = 1
    X = 2
    Y = 3
    SPEED_X = 4
    SPEED_Y = 5
    GRAVITY = 6
    BOUNCINESS = 7  # per cent
    BLOCKED = 8  # a bit for each side
    SUPPORT = 9  # the free token that carries it, or NOTHING
    POSE = 10  # the state of its sprite
    POSE_TICKS = 11
    FLAGS = 12
    # Where its last motion ended, unless it is new since then.
    LAST_X = 13
    LAST_Y = 14
    IS_NEW = 15
    # These two are no part of a position.
    KIND = 16  # it outlasts LIVING while rules may still ask
    BORN = 17  # how many came before it
    VARIABLES = 18  # the first of the manifest's free marks
