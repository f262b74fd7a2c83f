"""What narration tells, as rows of numbers. runtime_player.narration has the words.

A row is a Part, the gap of its sentence that it fills, and seven values. The parts that fill one
gap are a list.
"""

from enum import IntEnum
from typing import Final

from runtime_player.kernel.subset import ints

PART_SIZE: Final = 9
_MOST_PARTS: Final = 2048
_MOST_LISTED: Final = 120


class Part(IntEnum):
    SENTENCE = 0  # begins one: its Tale, whether it is secret, whether it cuts in on others
    TERM = 1  # a Tale with no gaps
    NUMBER = 2
    PLAYER = 3
    CELL = 4  # cell, the number that it shows or NO_NUMBER
    TOKEN = 5  # kind or UNSEEN, owner
    CARDS = 6  # kind or UNSEEN, how many
    PILE = 7
    MOVE = 8  # its number, how many of its picks follow
    PICK = 9  # move, which of its picks, the value
    LABEL = 10  # a Message, and its values
    MORE = 11  # how many the list leaves out
    FULL_CELL = 12  # as CELL, CARDS and PICK, with what the face says
    FULL_CARDS = 13
    FULL_PICK = 14


class Tale(IntEnum):
    FORGET = 0  # no sentence: another person may be looking, so the secret ones must go
    PLAIN = 1
    PLAYS = 2
    CHOOSES = 3
    GOES = 4
    TAKEN = 5
    COMES = 6
    CHANGES = 7
    NUMBERS = 8
    GETS = 9
    LOSES = 10
    SHOWS = 11
    ROLLS = 12
    HOLDS = 13
    SELECTED = 14
    BUTTONS = 15
    OFFER = 16
    OFFER_WAY = 17
    OFFER_ONTO = 18
    SIZE = 19
    EMPTY_BOARD = 20
    NO_MOVES = 21
    NO_PILES = 22
    ENTER_SHOWS = 23
    WELCOME = 24
    HELP = 25
    EMPTY = 26
    # In the order of their marks.
    IS_SELECTED = 27
    IS_MOVE = 28
    IS_CAPTURE = 29
    CAN_MOVE = 30
    TARGETS = 31
    SAYS = 32
    REFUSED = 33
    KEEPS = 34
    ANSWERS = 35
    ON_TOP = 36
    LANDMARKS = 37


class Transcript:
    """A host reads `length` of the `numbers`, and sets that to 0."""

    def __init__(self, parts: int) -> None:
        self.room = min(parts, _MOST_PARTS) * PART_SIZE
        self.numbers = ints(self.room)
        self.length = 0
        self.is_secret = False  # of what is told from now on
        self.cuts_in = False  # of the next sentence
        self.may_speak_secret = False  # nothing has cut in since one was told
        self.gap = 0
        self.listed = 0

    def begin(self, tale: Tale) -> None:
        self.gap = 0
        self.listed = 0
        self.may_speak_secret = self.is_secret or (self.may_speak_secret and not self.cuts_in)
        self.add3(Part.SENTENCE, tale, int(self.is_secret), int(self.cuts_in))
        self.cuts_in = False

    def next_gap(self) -> None:
        self.gap += 1
        self.listed = 0

    def fill(self, part: Part, first: int, second: int) -> None:
        """A whole gap."""
        self.add(part, first, second)
        self.next_gap()

    def add(self, part: Part, first: int, second: int) -> None:
        self.add3(part, first, second, 0)

    def add3(self, part: Part, first: int, second: int, third: int) -> None:
        self.listed += 1
        if self.listed > _MOST_LISTED + 1:
            self.numbers[self.length - PART_SIZE + 2] += int(self.length < self.room)
        elif self.length < self.room:
            is_over = self.listed > _MOST_LISTED
            at = self.length
            self.length += PART_SIZE
            self.numbers[at] = Part.MORE if is_over else part
            self.numbers[at + 1] = self.gap
            self.numbers[at + 2] = 1 if is_over else first
            self.numbers[at + 3] = second
            self.numbers[at + 4] = third

    def add_label(self, labels: list[int], at: int) -> None:
        """One of the scene's, by where its row starts."""
        if self.length < self.room and self.listed < _MOST_LISTED:
            self.add(Part.LABEL, 0, 0)
            for value in range(PART_SIZE - 2):
                self.numbers[self.length - PART_SIZE + 2 + value] = labels[at + 1 + value]
