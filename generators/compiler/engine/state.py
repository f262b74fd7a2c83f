from abc import ABC, abstractmethod
from typing import Final

from generators.compiler.engine.givens import (
    COVERS,
    FACED,
    IS_SMALL,
    JOURNALS,
    PILES,
    SETTLES,
    SPOTS,
    STEP_LIMIT,
    STYLES,
    VALUE_ROOM,
    VALUES,
)
from model.limits import NUMBER
from runtime_player.kernel.chance import CHANCE_SIZE, chance_below
from runtime_player.kernel.journal import Happened, Journal
from runtime_player.kernel.rules import NOTHING, NOWHERE, Fault
from runtime_player.kernel.subset import ints

_SMALL: Final = 22_360  # its square is in range


class State(ABC):
    """Variables, numbers, chance and faults."""

    journal: Journal

    def __init__(self) -> None:
        self.values = ints(VALUE_ROOM)
        self.chance = ints(CHANCE_SIZE)
        self.watched = False
        self.changed = False
        self.steps = 0
        self.playing_tune = NOTHING
        self.trouble = Fault.NONE
        self.blamed = NOTHING
        self.source = NOTHING  # the move or rule that acted last
        # The last two that changed anything, and when the earlier of them did.
        self.changer = NOTHING
        self.earlier_changer = NOTHING
        self.changed_over = 0

    @abstractmethod
    def conceals(self, happened: Happened, spot: int, end: int) -> bool: ...

    @abstractmethod
    def take_still(self) -> None: ...

    def note(self, happened: Happened, first: int, second: int, third: int, fourth: int) -> None:
        if JOURNALS and self.watched:
            if COVERS and self.journal.is_public and self.conceals(happened, first, fourth):
                return
            self.journal.add(happened, first, second, third, fourth)
            if PILES and not IS_SMALL and happened == Happened.PAUSED and self.journal.wants_still:
                self.journal.wants_still = False
                self.take_still()

    def set_tune(self, tune: int) -> None:
        if JOURNALS:
            self.playing_tune = tune

    def note_acting(self) -> None:
        self.note(Happened.ACTED, self.source, 0, 0, 0)

    def unsettle(self) -> None:
        if SETTLES:
            self.changed = True
        if JOURNALS and self.source != self.changer:
            self.earlier_changer = self.changer
            self.changer = self.source
            self.changed_over = self.steps

    def accomplice(self) -> int:
        is_recent = self.steps - self.changed_over < self.steps // 2
        if self.trouble != Fault.ENDLESS or not is_recent:
            return NOTHING
        return self.earlier_changer if self.changer == self.blamed else self.changer

    def fail(self, fault: Fault, source: int) -> None:
        """The step in hand runs to its end, and no other follows."""
        if self.trouble == Fault.NONE:
            self.trouble = fault
            self.blamed = source

    def spend(self, steps: int, source: int) -> bool:
        """Pays for a loop or an event, and says whether it may run."""
        if steps > STEP_LIMIT - self.steps:
            self.fail(Fault.ENDLESS, source)
        elif steps > 0:
            self.steps += steps
        return self.trouble == Fault.NONE

    def clear_marks(self) -> None:
        for slot in range(VALUES, VALUE_ROOM):
            self.values[slot] = 0

    def value_or(self, slot: int, otherwise: int) -> int:
        return otherwise if slot == NOTHING else self.values[slot]

    def set_value(self, slot: int, value: int) -> None:
        if slot != NOTHING and self.values[slot] != value:
            self.values[slot] = value
            self.unsettle()
            if not IS_SMALL and slot < VALUES:
                self.note(Happened.SCORED, slot, value, 0, 0)
            if JOURNALS and STYLES and self.watched:
                self.note_facing(slot)

    def note_facing(self, slot: int) -> None:
        is_mark = slot >= VALUES
        if FACED[VALUES + (slot - VALUES) // SPOTS if is_mark else slot] != 0:
            self.note(Happened.FACED, (slot - VALUES) % SPOTS if is_mark else NOWHERE, 0, 0, 0)

    def add_value(self, slot: int, amount: int, source: int) -> None:
        if slot != NOTHING:
            self.set_value(slot, self.checked(self.values[slot] + amount, source))

    def checked(self, number: int, source: int) -> int:
        if -NUMBER <= number <= NUMBER:
            return number
        self.fail(Fault.OUT_OF_RANGE, source)
        return 0

    def product(self, left: int, right: int, source: int) -> int:
        if max(abs(left), abs(right)) > _SMALL and right != 0 and abs(left) > NUMBER // abs(right):
            self.fail(Fault.OUT_OF_RANGE, source)
            return 0
        return left * right

    def quotient(self, left: int, right: int, source: int) -> int:
        """Rounds toward zero, so that mirrored motion is symmetric."""
        if right == 0:
            self.fail(Fault.DIVIDED_BY_ZERO, source)
            return 0
        size = abs(left) // abs(right)
        return size if (left < 0) == (right < 0) else -size

    def remainder(self, left: int, right: int, source: int) -> int:
        return left - right * self.quotient(left, right, source)

    def random_below(self, limit: int) -> int:
        return chance_below(self.chance, limit) if limit > 0 else 0

    def random_between(self, lowest: int, highest: int) -> int:
        return lowest + self.random_below(highest - lowest + 1) if lowest <= highest else 0
