"""The rows of numbers in which a host hands the rules many steps, or a change by hand."""

from enum import IntEnum
from typing import Final

from runtime_player.kernel.rules import MOST_CLICKS, MOVE_SIZE

# A step is a move, its gesture padded with NOWHERE, and its notes. That is as long as two moves.
STEP_GESTURE: Final = MOVE_SIZE
STEP_NOTES: Final = STEP_GESTURE + MOST_CLICKS
STEP_SIZE: Final = STEP_NOTES + 1

A_TICK: Final = -1
"""In place of a move's number."""

FOLLOWS_UP: Final = 1
CAPTURES: Final = 2
STAYS: Final = 4  # the token that made the move has not left its cell

ARRANGEMENT_SIZE: Final = 5
"""What is arranged, then four values."""


class Arranged(IntEnum):
    EMPTY_BOARD = 0
    EMPTY_SPOT = 1  # spot
    TOKEN = 2  # cell, kind, owner, how many
    VALUE = 3  # slot, value
    MARK = 4  # cell, the kind there or NOTHING for the cell itself, mark, value
    EMPTY_PILE = 5  # pile
    PILED = 6  # pile, kind
    TURN = 7  # seat, the turn's number or 0
    SEAT = 8  # seat, whether it is out, turns to miss
    FOLLOW_UP = 9  # cell or NOWHERE, name, seat, whether it is optional
    CHANCE = 10  # index, number
    FREE = 30  # slot, kind, owner
    FACT = 31  # slot, Fact, value
    FACE = 20  # pile, index, who sees that card otherwise than its pile
    DONE = 11  # the game runs on from here
