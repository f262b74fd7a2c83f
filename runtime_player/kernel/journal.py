"""What happened in one step of the rules. It holds nothing that a seat may not see."""

from enum import IntEnum
from typing import Final

from runtime_player.kernel.subset import ints

ENTRY_SIZE: Final = 5
"""An entry is what happened, then four values."""


class Happened(IntEnum):
    """Cells here are spots. A token that joins a stack, or leaves others behind, is SHIFTED."""

    MOVED = 1  # cell, kind, owner, the cell that it went to
    PLACED = 2  # cell, kind, owner
    REMOVED = 3  # cell, kind, owner
    BECAME = 4  # cell, new kind, owner, old kind
    SCORED = 5  # value slot, new value
    PAUSED = 6  # milliseconds
    # In a public journal the kind is UNSEEN unless everyone sees it at one end, and the index is
    # NOTHING if it is secret.
    DEALT = 7  # pile that lost a token or -1, pile that gained it on top or -1, kind, index it left
    TURN_STARTED = 8  # seat
    SHIFTED = 9  # cell, kind, owner, the cell that it went to. PLACED or REMOVED follow as needed
    ACTED = 10  # source. Only the survey build writes it
    JOINED = 11  # cell, its joints, whether its token has turned
    LOOKS = 12  # cell, kind, owner: how it looks now, where a cover hides what happened
    FACED = 14  # the cell whose token may face another way, or NOWHERE for any
    SHOWN = 15  # cell, Effect, and for ENTER the columns and rows of one step of its way
    TOOK_EFFECT = 61  # kind, seat. A public journal leaves it out
    REARRANGED = 60  # pile whose order or faces may have changed, whether it was shuffled
    SOUNDED = 19  # sound
    ROLLED = 62  # how many dice lie there, their sides, a bit for each that was thrown
    SAID = 63  # how many sayings there have been, with this one
    STEPPED = 64  # cell, a cell of its token's walk, from the one that it starts on
    WALKED = 65  # the same cell, and where the walk ends, after the entries of the move itself


class Effect(IntEnum):
    MARK = 0
    BLINK = 1
    EXPLODE = 2
    # How the token that has just come to the cell got there.
    FALL = 3
    ENTER = 4  # it is new, and fell from beyond the edge if nothing was in its way


class Journal:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries = ints(capacity * ENTRY_SIZE)
        self.count = 0
        self.is_public = False  # it is for the players, so it leaves out what is hidden
        self.wants_still = False  # see `Rules.keep_stills_in`
        # A reader that finds entries missing redraws from the state.
        self.overflowed = False
        self.lost_pause = 0  # the last that there was no room for

    def clear(self) -> None:
        self.count = 0
        self.overflowed = False
        self.lost_pause = 0

    def add(self, happened: Happened, first: int, second: int, third: int, fourth: int) -> None:
        if self.count == self.capacity:
            self.overflowed = True
            if happened == Happened.PAUSED:
                self.lost_pause = first
            return
        at = self.count * ENTRY_SIZE
        self.entries[at] = happened
        self.entries[at + 1] = first
        self.entries[at + 2] = second
        self.entries[at + 3] = third
        self.entries[at + 4] = fourth
        self.count += 1
