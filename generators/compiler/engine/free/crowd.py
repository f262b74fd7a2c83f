from abc import abstractmethod
from enum import IntEnum
from typing import Final

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.clockwork import Clockwork
from generators.compiler.engine.free.givens import (
    CELL_SIZE,
    DRAWN,
    FACTS,
    FREE,
    FREE_KIND_MARKS,
    FREE_KINDS,
    FREE_MARKS,
    HEARD,
    NEWS_ROOM,
    PARENTS,
    ROOMS,
    SLOTS,
    SPRITES,
)
from generators.compiler.engine.givens import COLUMNS, KIND_LAYERS, KINDS, SPOTS
from generators.compiler.engine.spots import cell_of, spot_of
from model.limits import FREE_REACH
from runtime_player.kernel.free_rows import FINE, Fact
from runtime_player.kernel.rules import NOTHING, NOWHERE
from runtime_player.kernel.subset import ints

FAR: Final = FREE_REACH * FINE
SLOT_BITS: Final = 17
_MOST_BIRTHS: Final = (1 << 29) - 1


class FreeEvent(IntEnum):
    TOUCHES = 0
    HITS_SOLID = 1
    LEAVES_BOARD = 2
    PLACED = 3
    REMOVED = 4
    RUNS_OUT = 5  # plus the timer's number among the variables


def middle_of(line: int) -> int:
    """Of a column or a row."""
    return (2 * line + 1) * CELL_SIZE * (FINE // 2)


def is_a(kind: int, ancestor: int) -> bool:
    while kind >= 0 and kind != ancestor:
        kind = PARENTS[kind]
    return kind >= 0


def is_free_kind(kind: int) -> bool:
    return FREE and 0 <= kind < KINDS and ROOMS[kind] != 0


class Crowd(Clockwork):
    """Where free tokens are kept, and how they come and go.

    Rules know a free token by its slot, and a token on a cell by SLOTS plus its spot. A removed
    token keeps its slot until no event is left, so that rules can still read it.
    """

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self.facts = ints(SLOTS * FACTS)
        self.counts = ints(KINDS if FREE else 0)
        # The slots between which a kind and its heirs lie.
        self.firsts = ints(KINDS if FREE else 0)
        self.ends = ints(KINDS if FREE else 0)
        self.is_indexed = ints(KINDS if FREE else 0)  # the mesh knows where its tokens stand
        self.news = ints(NEWS_ROOM)  # events, each with a slot
        self.used_slots = 0
        self.vacancy = 0  # no slot below it is vacant
        self.births = 0
        self.has_remains = False
        self.news_count = 0
        self.news_read = 0
        self.this = NOTHING
        self.other = NOTHING
        self.other_kind = NOTHING  # as it was when the two touched
        self.spawned = NOTHING

    @abstractmethod
    def first_free_mark(self, mark: int, kind: int, owner: int) -> int: ...

    @abstractmethod
    def forget_removed(self) -> None:
        """Sets each variable that holds a removed token to NOTHING."""

    def clear_crowd(self) -> None:
        for kind in range(KINDS):
            self.counts[kind] = 0
            self.is_indexed[kind] = 0
        self.used_slots = 0
        self.births = 0
        self.news_count = 0
        self.news_read = 0
        self.this = NOTHING
        self.other = NOTHING
        self.spawned = NOTHING
        self.clear_remains()

    def clear_remains(self) -> None:
        self.forget_removed()
        self.spawned = self.living(self.spawned)
        for kind in range(KINDS):
            self.firsts[kind] = SLOTS
            self.ends[kind] = 0
        used = 0
        for slot in range(self.used_slots):
            at = slot * FACTS
            kind = self.facts[at + Fact.LIVING]
            self.facts[at + Fact.KIND] = kind
            if kind != NOTHING:
                used = slot + 1
                self.enrol(slot, kind)
                self.facts[at + Fact.SUPPORT] = self.living(self.facts[at + Fact.SUPPORT])
        self.used_slots = used
        self.vacancy = 0
        self.has_remains = False

    def enrol(self, slot: int, kind: int) -> None:
        while kind != NOTHING:
            self.firsts[kind] = min(self.firsts[kind], slot)
            self.ends[kind] = max(self.ends[kind], slot + 1)
            kind = PARENTS[kind]

    def living(self, token: int) -> int:
        if token >= SLOTS:
            return token if token < SLOTS + SPOTS and self.is_taken(token - SLOTS) else NOTHING
        is_there = FREE and 0 <= token < self.used_slots and self.facts[token * FACTS] != NOTHING
        return token if is_there else NOTHING

    def token_on(self, spot: int) -> int:
        return NOTHING if spot == NOWHERE else SLOTS + spot

    def report(self, event: int, slot: int) -> None:
        kind = self.facts[slot * FACTS + Fact.KIND]
        if NEWS_ROOM and HEARD[kind] >> min(event, FreeEvent.RUNS_OUT) & 1:
            self.news[self.news_count] = event << SLOT_BITS | slot
            self.news_count += 1

    def spawn(self, kind: int, x: int, y: int, seat: int) -> None:
        x = max(-FREE_REACH, min(x, FREE_REACH)) * FINE
        self.add_free(kind, x, max(-FREE_REACH, min(y, FREE_REACH)) * FINE, seat)

    def add_free(self, kind: int, x: int, y: int, seat: int) -> None:
        """With no room, it only sets `spawned` to NOTHING."""
        self.spawned = NOTHING
        if not FREE or not is_free_kind(kind) or self.counts[kind] == ROOMS[kind]:
            return
        slot = self.vacancy
        while slot < self.used_slots and self.facts[slot * FACTS + Fact.KIND] != NOTHING:
            slot += 1
        self.vacancy = slot
        if slot == SLOTS:
            return
        self.used_slots = max(self.used_slots, slot + 1)
        at = slot * FACTS
        for fact in range(FACTS):
            self.facts[at + fact] = 0
        self.facts[at + Fact.X] = x
        self.facts[at + Fact.Y] = y
        self.facts[at + Fact.SUPPORT] = NOTHING
        self.facts[at + Fact.BORN] = self.births
        self.births = self.births + 1 & _MOST_BIRTHS
        self.take_kind(slot, kind, NOTHING, seat)
        self.spawned = slot
        self.report(FreeEvent.PLACED, slot)

    def take_kind(self, slot: int, kind: int, old: int, seat: int) -> None:
        """A token keeps the variables that its old kind had too."""
        at = slot * FACTS
        owner = self.owner_for(kind, seat)
        self.facts[at + Fact.LIVING] = kind
        self.facts[at + Fact.KIND] = kind
        self.facts[at + Fact.OWNER] = owner
        self.facts[at + Fact.IS_NEW] = 1
        for mark in range(FREE_MARKS):
            if old == NOTHING or not FREE_KIND_MARKS[old * FREE_MARKS + mark]:
                self.facts[at + Fact.VARIABLES + mark] = self.first_free_mark(mark, kind, owner)
        self.counts[kind] += 1
        self.is_indexed[kind] = 0
        self.enrol(slot, kind)
        self.unsettle()

    def become_free(self, token: int, kind: int, seat: int) -> None:
        if not FREE or self.living(token) == NOTHING or not is_free_kind(kind):
            return
        at = token * FACTS
        old = self.facts[at + Fact.KIND]
        if old == kind or self.counts[kind] == ROOMS[kind]:
            return
        self.counts[old] -= 1
        self.is_indexed[old] = 0
        if SPRITES[old] != SPRITES[kind]:
            self.facts[at + Fact.POSE] = 0
            self.facts[at + Fact.POSE_TICKS] = 0
        self.take_kind(token, kind, old, seat)

    def set_fact(self, at: int, value: int) -> None:
        if self.facts[at] != value:
            self.facts[at] = value
            self.unsettle()

    def remove_token(self, token: int) -> None:
        if token >= SLOTS:
            self.remove(token - SLOTS)
        elif FREE and self.living(token) != NOTHING:
            self.counts[self.facts[token * FACTS]] -= 1
            self.set_fact(token * FACTS + Fact.LIVING, NOTHING)
            self.has_remains = True
            self.report(FreeEvent.REMOVED, token)

    def loosen(self, is_seen: bool) -> None:
        """Free tokens that were set out or placed on cells leave them, from their middles."""
        for index in range(FREE_KINDS):
            kind = DRAWN[index]
            if not self.kinds[kind]:
                continue
            for cell in self.kinds[kind]:
                spot = spot_of(cell, KIND_LAYERS[kind])
                owner = self.owner_at(spot)
                if is_seen:
                    self.take_one(spot, kind, owner)
                else:
                    self.lift(spot, kind, owner)
                x = middle_of(cell % COLUMNS)
                self.add_free(kind, x, middle_of(cell // COLUMNS), self.seat_for(owner))

    def count_free_down(self, mark: int) -> None:
        for slot in range(self.used_slots):
            at = slot * FACTS + Fact.VARIABLES + mark
            kind = self.facts[slot * FACTS]
            if kind != NOTHING and self.facts[at] > 0 and FREE_KIND_MARKS[kind * FREE_MARKS + mark]:
                self.facts[at] -= 1
                if self.facts[at] == 0:
                    self.report(FreeEvent.RUNS_OUT + mark, slot)

    def forget_removed_in(self, mark: int) -> None:
        for slot in range(self.used_slots):
            at = slot * FACTS + Fact.VARIABLES + mark
            self.facts[at] = self.living(self.facts[at])

    def kind_of(self, token: int) -> int:
        if token >= SLOTS:
            return self.kind_at(token - SLOTS)
        return NOTHING if not FREE or token == NOTHING else self.facts[token * FACTS + Fact.KIND]

    def fact_of(self, token: int, fact: int) -> int:
        """A token on a cell stands still in its middle."""
        if FREE and 0 <= token < SLOTS:
            return self.facts[token * FACTS + fact]
        if fact == Fact.OWNER:
            return self.owner_at(NOWHERE if token == NOTHING else token - SLOTS)
        if token == NOTHING or (fact != Fact.X and fact != Fact.Y):
            return 0
        cell = cell_of(token - SLOTS)
        return middle_of(cell % COLUMNS if fact == Fact.X else cell // COLUMNS)
