"""The places on the table, in its own units from its top left, with y down."""

from enum import IntEnum
from typing import Final

from runtime_player.kernel.rules import NOBODY, NOTHING
from runtime_player.kernel.subset import ints

TABLE_SIDE: Final = 4096
"""The longer side of a table."""


class Fit(IntEnum):
    """Those up to GRID hold the cards of a pile."""

    STACK = 0
    ROW = 1
    FAN = 2
    GRID = 3
    CAPTION = 4  # a pile's name and size
    TALLY = 5  # its size alone
    DICE = 6
    PANEL = 7
    NAME = 8
    VALUE = 9
    NOTE = 10  # a value of the game's


class Seating(IntEnum):
    """What a fitting's chair is."""

    NONE = 0
    FIXED = 1  # a seat
    TURNING = 2  # so many seats on from the one at the foot of the table


class Ink(IntEnum):
    FELT = 0
    WELL = 1
    LINE = 2
    PANEL = 3
    TEXT = 4
    MUTED = 5
    GOLD = 6
    PAPER = 7
    DARK = 8
    CHOSEN = 9
    HINT = 10
    # These let some of what is under them through.
    SHADOW = 11
    VEIL = 12  # over a card that cannot be played. A host may leave it out


class Fittings:
    """There are none until a host lays the table. Then `home` is where a pile's cards lie."""

    def __init__(self, seats: int, room: int) -> None:
        self.seats = seats
        self.room = room
        self.fits = ints(self.room)
        self.firsts = ints(self.room)
        self.seatings = ints(self.room)
        self.chairs = ints(self.room)
        self.lefts = ints(self.room)
        self.tops = ints(self.room)
        self.widths = ints(self.room)
        self.heights = ints(self.room)
        self.shapes = ints(self.room)  # a card's width, where its height is UNIT
        self.count = 0
        self.width = 0
        self.height = 0
        self.em = 0
        self.turns_cards = True
        self.foot = 0

    def clear(self, width: int, height: int, em: int, turns_cards: bool) -> None:
        self.count = 0
        self.width = width
        self.height = height
        self.em = em
        self.turns_cards = turns_cards

    def add(self, fit: int, first: int, seating: int, chair: int, shape: int) -> None:
        if self.count < self.room:
            self.fits[self.count] = fit
            self.firsts[self.count] = first
            self.seatings[self.count] = seating
            self.chairs[self.count] = chair
            self.shapes[self.count] = shape
            self.count += 1

    def place_last(self, left: int, top: int, width: int, height: int) -> None:
        self.lefts[self.count - 1] = left
        self.tops[self.count - 1] = top
        self.widths[self.count - 1] = width
        self.heights[self.count - 1] = height

    def seat(self, at: int) -> int:
        if self.seatings[at] == Seating.NONE:
            return NOBODY
        turn = self.foot if self.seatings[at] == Seating.TURNING else 0
        return (self.chairs[at] + turn) % self.seats

    def which(self, at: int) -> int:
        """The pile or the value slot that it shows."""
        return self.firsts[at] + max(0, self.seat(at))

    def home(self, pile: int) -> int:
        for at in range(self.count - 1, -1, -1):
            if self.fits[at] <= Fit.GRID and self.which(at) == pile:
                return at
        return NOTHING

    def is_home(self, at: int) -> bool:
        return self.fits[at] <= Fit.GRID and self.home(self.which(at)) == at

    def dice(self) -> int:
        for at in range(self.count):
            if self.fits[at] == Fit.DICE:
                return at
        return NOTHING

    def middle_x(self, at: int) -> int:
        return self.lefts[at] + self.widths[at] // 2

    def middle_y(self, at: int) -> int:
        return self.tops[at] + self.heights[at] // 2

    def holds(self, at: int, x: int, y: int) -> bool:
        is_level = 0 <= y - self.tops[at] < self.heights[at]
        return is_level and 0 <= x - self.lefts[at] < self.widths[at]
