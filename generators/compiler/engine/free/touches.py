from abc import abstractmethod

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.free.crowd import FreeEvent, is_a
from generators.compiler.engine.free.givens import (
    FACTS,
    FORMS,
    FREE,
    HULL_FORMS,
    NATURES,
    OWN_TESTS,
    PAIRED,
    PAIRS,
    ROOMS,
    SLOTS,
    SOLID,
    SOLIDS,
)
from generators.compiler.engine.free.measures import scaled
from generators.compiler.engine.free.mesh import SKIN
from generators.compiler.engine.free.paths import WHOLE
from generators.compiler.engine.free.solids import Seeking, Solids
from generators.compiler.engine.free.sweeps import MISSED
from generators.compiler.engine.givens import KINDS
from generators.compiler.engine.spots import cell_of
from runtime_player.kernel.free_rows import FINE, Fact
from runtime_player.kernel.rules import NOTHING
from runtime_player.kernel.subset import cell_sets


class Touches(Solids):
    """Contacts begin where two paths meet, unless the two touched when the last motion ended."""

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self.last_kinds = cell_sets(KINDS if PAIRS else 0)  # on cells, at the last motion
        self.is_found = False

    @abstractmethod
    def passes_own_test(self, forms: int, token: int, other: int) -> bool: ...

    def meet(self, token: int, kind: int) -> None:
        if SOLIDS and self.seeking == Seeking.OBSTACLE:
            self.weigh_obstacle(token, kind)
        elif SOLIDS and self.seeking == Seeking.WAY_OUT:
            self.weigh_way_out(token, kind)
        elif PAIRS and self.seeking == Seeking.CONTACT:
            self.weigh_contact(token, kind)
        elif not self.is_found and token != self.seeker and self.living(token) != NOTHING:
            x = self.apart(token, kind, Fact.X)
            if self.touch_time(token, kind, x, self.apart(token, kind, Fact.Y), 0, 0) != MISSED:
                self.is_found = True

    def is_touching(self, token: int, wanted: int) -> bool:
        self.is_found = False
        self.seeking = Seeking.OVERLAP
        x = self.fact_of(token, Fact.X)
        y = self.fact_of(token, Fact.Y)
        for kind in range(KINDS if FREE and self.kind_of(token) != NOTHING else 0):
            if not self.is_found and is_a(kind, wanted):
                self.index_standing(kind)
                self.scan(token, kind, x, y, x, y)
        return self.is_found

    def find_contacts(self) -> None:
        """The more numerous of two kinds looks for the other."""
        self.seeking = Seeking.CONTACT
        for pair in range(PAIRS):
            kind = PAIRED[2 * pair]
            other = PAIRED[2 * pair + 1]
            if ROOMS[other] and self.counts[other] > self.counts[kind]:
                kind, other = other, kind
            if self.counts[other] and not self.is_indexed[other]:
                self.index(other)
                self.is_indexed[other] = 1
            if self.counts[other] or not ROOMS[other]:
                for slot in range(self.firsts[kind], self.ends[kind]):
                    if self.facts[slot * FACTS] == kind:
                        self.scan_bounds(slot, other)
        self.remember_cells()

    def remember_cells(self) -> None:
        for pair in range(PAIRS):
            self.last_kinds[PAIRED[2 * pair + 1]] = self.kinds[PAIRED[2 * pair + 1]]

    def weigh_contact(self, token: int, kind: int) -> None:
        slot = self.seeker
        own = self.facts[slot * FACTS]
        if kind == own and token < slot:
            return
        if self.touched_before(token, kind):
            self.lain_on += 1
            return
        offset_x = self.offset(own, kind, Fact.X)
        offset_y = self.offset(own, kind, Fact.Y)
        x = self.place_at(slot, Fact.X, 0) - self.place_at(token, Fact.X, 0) + offset_x
        y = self.place_at(slot, Fact.Y, 0) - self.place_at(token, Fact.Y, 0) + offset_y
        start = 0
        while start < WHOLE:
            end = min(self.bend_after(slot, start), self.bend_after(token, start))
            end_x = self.place_at(slot, Fact.X, end) - self.place_at(token, Fact.X, end) + offset_x
            end_y = self.place_at(slot, Fact.Y, end) - self.place_at(token, Fact.Y, end) + offset_y
            time = self.touch_time(token, kind, x, y, end_x - x, end_y - y)
            if time != MISSED:
                self.lain_on += int(time < 0)
                time = start + scaled(end - start, max(time, 0), self.span)
                self.add_contact(time, FreeEvent.TOUCHES, slot, token)
                return
            start = end
            x = end_x
            y = end_y

    def touched_before(self, token: int, kind: int) -> bool:
        at = self.seeker * FACTS
        if self.facts[at + Fact.IS_NEW]:
            return False
        x = self.facts[at + Fact.LAST_X] + self.offset(self.facts[at], kind, Fact.X)
        y = self.facts[at + Fact.LAST_Y] + self.offset(self.facts[at], kind, Fact.Y)
        if token >= SLOTS:
            cell = cell_of(token - SLOTS)
            if cell not in self.last_kinds[kind]:
                return False
            x -= self.fact_of(token, Fact.X)
            y -= self.fact_of(token, Fact.Y)
        elif self.facts[token * FACTS + Fact.IS_NEW]:
            return False
        else:
            x -= self.facts[token * FACTS + Fact.LAST_X]
            y -= self.facts[token * FACTS + Fact.LAST_Y]
        return self.touch_time(token, kind, x, y, 0, 0) != MISSED

    def touch_time(self, token: int, kind: int, x: int, y: int, right: int, up: int) -> int:
        """When, within `span`, the seeker first touches a token, from so far off and moving so."""
        own = self.kind_of(self.seeker)
        self.pair_hulls(own, kind, SKIN if (NATURES[own] | NATURES[kind]) & SOLID else 0)
        self.span = max(abs(right), abs(up), 1)
        forms = HULL_FORMS[own] * FORMS + HULL_FORMS[kind]
        if not OWN_TESTS or not OWN_TESTS >> forms & 1:
            return self.sweep(x, y, right, up, self.span)
        # The game's own test is put at each pixel of the way, while the hulls' boxes overlap.
        self.radius = 0
        entry = self.sweep(x, y, right, up, self.span)
        time = entry
        while time != MISSED:
            now_x = x + scaled(right, max(time, 0), self.span)
            now_y = y + scaled(up, max(time, 0), self.span)
            if time > entry and (abs(now_x) > self.wide or abs(now_y) > self.high):
                return MISSED
            if self.passes_at(token, kind, forms, now_x, now_y):
                return time
            time = MISSED if time == self.span else min(max(time, 0) + FINE, self.span)
        return MISSED

    def passes_at(self, token: int, kind: int, forms: int, x: int, y: int) -> bool:
        slot = self.seeker
        if slot >= SLOTS:
            return self.passes_own_test(forms, slot, token)
        right = x - self.apart(token, kind, Fact.X)
        up = y - self.apart(token, kind, Fact.Y)
        self.facts[slot * FACTS + Fact.X] += right
        self.facts[slot * FACTS + Fact.Y] += up
        passes = self.passes_own_test(forms, slot, token)
        self.facts[slot * FACTS + Fact.X] -= right
        self.facts[slot * FACTS + Fact.Y] -= up
        return passes
