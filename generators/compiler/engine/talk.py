from abc import abstractmethod
from typing import Final

from generators.compiler.engine.dice import DICE, Dice
from generators.compiler.engine.givens import JOURNALS
from model.limits import MOST_ANSWERS
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import NOTHING, NOWHERE, Fault
from runtime_player.kernel.subset import CellSet, cell_sets, given, ints
from runtime_player.kernel.talk import KEPT_SAYINGS, SAYING_SIZE

TALKS: Final[bool] = given()
QUESTIONS: Final[int] = given()
"""How many can be kept, which is 0 for a game that asks none."""

ANSWER_NAME: Final[int] = given()  # among the follow-ups
# How much a question keeps, of the names that the cards inside it use.
KEPT_NUMBERS: Final[int] = given()
KEPT_ZONES: Final[int] = given()

# A question is a saying, and then these.
_CARD: Final = SAYING_SIZE
_RIGHT: Final = _CARD + 1
_HUNCH: Final = _CARD + 2
_COUNT: Final = _CARD + 3
_ANSWERS: Final = _CARD + 4
_KEPT: Final = _ANSWERS + MOST_ANSWERS
_SIZE: Final = _KEPT + KEPT_NUMBERS

QUESTION_SHIFT: Final = 20
"""A waiting follow-up has its question above this bit."""


class Talk(Dice):
    """What has been said, and the questions that wait as follow-ups."""

    def __init__(self) -> None:
        super().__init__()
        self.sayings = ints(KEPT_SAYINGS * SAYING_SIZE if TALKS and JOURNALS else 0)
        self.sayings_made = 0
        self.questions = ints(QUESTIONS * _SIZE)
        self.kept_zones = cell_sets(QUESTIONS * KEPT_ZONES)
        self.filed = 0  # the question that was written last
        self.question = 0  # the one that is due, or was answered last
        self.asker = NOWHERE  # the token whose cards asked it
        self.answerer = 0
        self.answer_given = 0
        self.answer_wanted = 0

    @abstractmethod
    def go_on_from(self, card: int) -> None:
        """Does the cards inside the one that asked."""

    @abstractmethod
    def following(self) -> int: ...

    def reset_talk(self) -> None:
        if DICE:
            self.thrown = 0
        if TALKS:
            self.sayings_made = 0
            self.answer_given = 0
            self.answer_wanted = 0

    def say(self, saying: int, one: int, two: int, three: int, four: int, five: int) -> None:
        if JOURNALS:
            at = self.sayings_made % KEPT_SAYINGS * SAYING_SIZE
            self.sayings[at] = saying
            self.sayings[at + 1] = one
            self.sayings[at + 2] = two
            self.sayings[at + 3] = three
            self.sayings[at + 4] = four
            self.sayings[at + 5] = five
            self.sayings_made += 1
            self.note(Happened.SAID, self.sayings_made, 0, 0, 0)

    def talks(self) -> bool:
        return TALKS

    def said_count(self) -> int:
        return self.sayings_made if TALKS else 0

    def said(self, number: int, part: int) -> int:
        return self.sayings[number % KEPT_SAYINGS * SAYING_SIZE + part] if TALKS and JOURNALS else 0

    def begin_question(self, card: int, source: int) -> None:
        if self.follow_ups.count >= QUESTIONS - 1:
            self.fail(Fault.TOO_MANY_FOLLOW_UPS, source)
        self.filed = (self.filed + 1) % QUESTIONS
        self.file(_CARD, card)
        self.file(_RIGHT, 0)
        self.file(_HUNCH, NOTHING)
        self.file(_COUNT, 0)

    def file(self, part: int, number: int) -> None:
        self.questions[self.filed * _SIZE + part] = number

    def keep_number(self, index: int, number: int) -> None:
        self.file(_KEPT + index, number)

    def keep_zone(self, index: int, cells: CellSet) -> None:
        self.kept_zones[self.filed * KEPT_ZONES + index] = cells

    def add_answer(self, text: int) -> None:
        """Leaves out an empty one, so that the rows of a table may have fewer."""
        at = self.filed * _SIZE
        count = self.questions[at + _COUNT]
        for index in range(count):
            if self.questions[at + _ANSWERS + index] == text:
                return
        if text != 0 and count < MOST_ANSWERS:
            self.file(_ANSWERS + count, text)
            self.file(_COUNT, count + 1)

    def make_quiz(self, right: int, skill: int) -> None:
        """Shuffles the answers, of which the first is right, and draws what a bot believes."""
        at = self.filed * _SIZE + _ANSWERS
        count = self.questions[self.filed * _SIZE + _COUNT]
        knows = count < 2 or self.random_below(100) < skill
        believed = 0 if knows else 1 + self.random_below(count - 1)
        self.file(_RIGHT, right)
        self.file(_HUNCH, self.questions[at + believed])
        for index in range(1, count):
            other = at + self.random_below(index + 1)
            moved = self.questions[other]
            self.questions[other] = self.questions[at + index]
            self.questions[at + index] = moved

    def asked(self, part: int) -> int:
        return self.questions[self.question * _SIZE + part]

    def kept_number(self, index: int) -> int:
        return self.asked(_KEPT + index)

    def kept_zone(self, index: int) -> CellSet:
        return self.kept_zones[self.question * KEPT_ZONES + index]

    def offered_answer(self, index: int) -> int:
        return self.asked(_ANSWERS + index) if index < self.asked(_COUNT) else 0

    def put_question(self) -> None:
        at = self.question * _SIZE
        self.say(
            self.questions[at],
            self.questions[at + 1],
            self.questions[at + 2],
            self.questions[at + 3],
            self.questions[at + 4],
            self.questions[at + 5],
        )

    def is_asking(self) -> bool:
        return QUESTIONS > 0 and self.following() == ANSWER_NAME

    def hunch(self) -> int:
        return self.asked(_HUNCH) if self.is_asking() else NOTHING

    def take_answer(self, seat: int, text: int) -> None:
        self.answerer = seat
        self.answer_given = text
        self.answer_wanted = self.asked(_RIGHT)
        self.here = self.asker
        self.go_on_from(self.asked(_CARD))

    def is_right(self) -> bool:
        return self.answer_wanted != 0 and self.answer_given == self.answer_wanted
