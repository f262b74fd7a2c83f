from abc import abstractmethod
from typing import Final

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.free.asking import BOUNCIEST, FASTEST
from generators.compiler.engine.free.crowd import FAR, SLOT_BITS, FreeEvent
from generators.compiler.engine.free.givens import (
    BLOCKS,
    CELL_SIZE,
    CONTACT_ROOM,
    FACTS,
    FENCED,
    GHOST,
    HEARD,
    LOOK_HEIGHTS,
    LOOK_WIDTHS,
    MESHED,
    NATURES,
    NEWS_ROOM,
    PAIRED,
    PAIRS,
    SLOTS,
    SOLID,
    SOLID_KINDS,
    SOLIDS,
)
from generators.compiler.engine.free.measures import divided
from generators.compiler.engine.free.paths import WHOLE
from generators.compiler.engine.free.touches import Touches
from generators.compiler.engine.givens import HEIGHT, KINDS, WIDTH
from runtime_player.kernel.free_rows import FINE, Fact
from runtime_player.kernel.rules import NOTHING, NOWHERE
from runtime_player.kernel.subset import CellSet, ints

_SLOT: Final = (1 << SLOT_BITS) - 1
OLDEST_POSE: Final = 1_000_000  # ticks


def _is_in_sight(kind: int, x: int, y: int) -> bool:
    wide = LOOK_WIDTHS[kind]
    high = LOOK_HEIGHTS[kind]
    return (
        -wide < x < WIDTH * CELL_SIZE * FINE + wide and -high < y < HEIGHT * CELL_SIZE * FINE + high
    )


class Drifting(Touches):
    """One tick's motion of all free tokens, and the events of free tokens."""

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self.steps_x = ints(SLOTS)  # how far each means to go in this tick
        self.steps_y = ints(SLOTS)
        self.is_to_move = False

    @abstractmethod
    def answer_free(self, event: int, kind: int) -> None:
        """Runs the rules of `this`, which is of that kind."""

    def clear_free(self) -> None:
        self.clear_crowd()
        self.contacts = 0
        self.is_to_move = False
        for pair in range(PAIRS):
            self.last_kinds[PAIRED[2 * pair + 1]] = CellSet()

    def arrange_free(self, slot: int, kind: int, owner: int) -> bool:
        """By hand, in a vacant slot. What it lies on does not count as newly touched."""
        if slot < 0 or slot >= SLOTS or self.living(slot) != NOTHING:
            return False
        for skipped in range(self.used_slots, slot + 1):
            self.facts[skipped * FACTS + Fact.LIVING] = NOTHING
            self.facts[skipped * FACTS + Fact.KIND] = NOTHING
        self.vacancy = slot
        self.add_free(kind, 0, 0, self.seat_for(owner))
        self.news_count = 0
        self.remember_cells()
        is_there = self.spawned == slot
        self.spawned = NOTHING
        return is_there

    def arrange_fact(self, slot: int, fact: int, value: int) -> None:
        """It may come from a damaged replay, so it is kept within what motion can work with."""
        if fact in (Fact.SPEED_X, Fact.SPEED_Y, Fact.GRAVITY):
            value = max(-FASTEST, min(value, FASTEST))
        elif fact == Fact.BOUNCINESS:
            value = max(0, min(value, BOUNCIEST))
        elif fact == Fact.SUPPORT:
            value = value if value < SLOTS else NOTHING
        elif fact in (Fact.POSE, Fact.POSE_TICKS):
            value = max(0, min(value, OLDEST_POSE))
        elif fact < Fact.VARIABLES:
            value = max(-FAR, min(value, FAR))
        self.facts[slot * FACTS + fact] = value

    def drift(self) -> bool:
        """Does the next thing that free tokens wait for, and says whether there was any."""
        self.loosen(True)
        if NEWS_ROOM and self.news_read < self.news_count:
            code = self.news[self.news_read]
            self.news_read += 1
            self.run_free(code >> SLOT_BITS, code & _SLOT, NOTHING)
        elif CONTACT_ROOM and self.contacts:
            at = self.take_contact()
            code = self.contact_tokens[at]
            self.run_free(code >> SLOT_BITS, code & _SLOT, self.contact_others[at])
        else:
            self.news_read = 0
            self.news_count = 0
            if self.has_remains:
                self.clear_remains()
            if not self.is_to_move:
                return False
            self.is_to_move = False
            self.move_all()
        return True

    def run_free(self, event: int, slot: int, other: int) -> None:
        """Both of two that touch run their rules, even if the first removes either."""
        is_touch = event == FreeEvent.TOUCHES
        if event != FreeEvent.REMOVED and self.living(slot) == NOTHING:
            return
        if (is_touch and self.living(other) == NOTHING) or not self.spend(1, self.source):
            return
        kind = self.kind_of(slot)
        other_kind = self.kind_of(other)
        self.run_side(event, slot, kind, other, other_kind)
        if is_touch and (other < SLOTS or self.kind_of(other) == other_kind):
            self.run_side(event, other, other_kind, slot, kind)
        self.this = NOTHING
        self.other = NOTHING

    def run_side(self, event: int, token: int, kind: int, other: int, other_kind: int) -> None:
        self.this = token if token < SLOTS else NOTHING
        self.here = token - SLOTS if token >= SLOTS else NOWHERE
        self.other = other
        self.other_kind = other_kind
        self.answer_free(event, kind)

    def move_all(self) -> None:
        if BLOCKS:
            self.free_the_stuck()
        rate = self.tick_rate()
        for slot in range(self.used_slots):
            at = slot * FACTS
            if self.facts[at] != NOTHING:
                up = self.facts[at + Fact.SPEED_Y] - divided(self.facts[at + Fact.GRAVITY], rate)
                self.facts[at + Fact.SPEED_Y] = max(-FASTEST, min(up, FASTEST))
                self.steps_x[slot] = divided(self.facts[at + Fact.SPEED_X], rate)
                self.steps_y[slot] = divided(self.facts[at + Fact.SPEED_Y], rate)
                if SOLIDS:
                    self.bound(slot, 2 * (abs(self.steps_x[slot]) + abs(self.steps_y[slot])))
        self.fastest_solid = 0
        if SOLIDS:
            self.move_solids()
        for slot in range(self.used_slots):
            kind = self.facts[slot * FACTS]
            if kind != NOTHING and not NATURES[kind] & SOLID:
                self.move(slot, kind)
        self.forget_indexes()
        self.finish_motion()
        self.forget_indexes()

    def forget_indexes(self) -> None:
        for kind in range(KINDS):
            self.is_indexed[kind] = 0

    def free_the_stuck(self) -> None:
        is_ready = False
        for slot in range(self.used_slots):
            at = slot * FACTS
            has_jumped = (
                self.facts[at + Fact.X] != self.facts[at + Fact.LAST_X]
                or self.facts[at + Fact.Y] != self.facts[at + Fact.LAST_Y]
            )
            if self.facts[at] != NOTHING and (has_jumped or self.facts[at + Fact.IS_NEW]):
                for index in range(0 if is_ready else SOLIDS):
                    self.index_standing(SOLID_KINDS[index])
                is_ready = True
                self.get_out(slot)

    def index_solids(self) -> None:
        for index in range(SOLIDS):
            if self.counts[SOLID_KINDS[index]]:
                self.index(SOLID_KINDS[index])

    def move_solids(self) -> None:
        self.index_solids()
        fastest = 0
        for slot in range(self.used_slots):
            at = slot * FACTS
            kind = self.facts[at]
            if kind != NOTHING and NATURES[kind] & SOLID:
                self.move(slot, kind)
                right = abs(self.facts[at + Fact.X] - self.start_of(slot, Fact.X))
                up = abs(self.facts[at + Fact.Y] - self.start_of(slot, Fact.Y))
                fastest = max(fastest, right, up)
        self.fastest_solid = fastest
        if MESHED:  # their bounds are now their paths
            self.index_solids()

    def move(self, slot: int, kind: int) -> None:
        at = slot * FACTS
        right = self.steps_x[slot]
        up = self.steps_y[slot]
        self.begin_path(slot)
        if not BLOCKS or NATURES[kind] & (GHOST | FENCED) == GHOST:
            self.go_on(slot, WHOLE, self.facts[at + Fact.X] + right, self.facts[at + Fact.Y] + up)
            return
        support = self.facts[at + Fact.SUPPORT]
        if support != NOTHING and NATURES[self.facts[support * FACTS]] & ~NATURES[kind] & SOLID:
            right += self.fact_of(support, Fact.X) - self.start_of(support, Fact.X)
            up += min(0, self.fact_of(support, Fact.Y) - self.start_of(support, Fact.Y))
        self.travel(slot, right, up)

    def finish_motion(self) -> None:
        for slot in range(self.used_slots if CONTACT_ROOM else 0):
            kind = self.facts[slot * FACTS]
            if (
                kind != NOTHING
                and HEARD[kind] >> FreeEvent.LEAVES_BOARD & 1
                and self.has_left(slot, kind)
            ):
                self.add_contact(WHOLE, FreeEvent.LEAVES_BOARD, slot, NOTHING)
        if PAIRS:
            self.find_contacts()
        for slot in range(self.used_slots):
            at = slot * FACTS
            self.facts[at + Fact.LAST_X] = self.facts[at + Fact.X]
            self.facts[at + Fact.LAST_Y] = self.facts[at + Fact.Y]
            self.facts[at + Fact.IS_NEW] = 0
            self.facts[at + Fact.POSE_TICKS] = self.facts[at + Fact.POSE_TICKS] % OLDEST_POSE + 1

    def has_left(self, slot: int, kind: int) -> bool:
        at = slot * FACTS
        if _is_in_sight(kind, self.facts[at + Fact.X], self.facts[at + Fact.Y]):
            return False
        if _is_in_sight(kind, self.start_of(slot, Fact.X), self.start_of(slot, Fact.Y)):
            return True
        was_in_sight = _is_in_sight(
            kind, self.facts[at + Fact.LAST_X], self.facts[at + Fact.LAST_Y]
        )
        return was_in_sight and not self.facts[at + Fact.IS_NEW]
