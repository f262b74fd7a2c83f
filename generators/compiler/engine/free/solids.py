from enum import IntEnum
from typing import Final

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.free.asking import EAST, FASTEST, NORTH, SOUTH, WEST
from generators.compiler.engine.free.crowd import FAR, FreeEvent
from generators.compiler.engine.free.givens import (
    CELL_SIZE,
    FACTS,
    FENCED,
    FENCES,
    GHOST,
    HEARD,
    HULL_HEIGHTS,
    HULL_WIDTHS,
    HULL_XS,
    HULL_YS,
    NATURES,
    ONE_WAY,
    ROOMS,
    ROUND,
    SLOTS,
    SOLID,
    SOLID_KINDS,
    SOLIDS,
)
from generators.compiler.engine.free.measures import NORMAL, along, divided, scaled
from generators.compiler.engine.free.mesh import SKIN
from generators.compiler.engine.free.paths import LEGS, WHOLE, Paths
from generators.compiler.engine.free.sweeps import INSIDE, MISSED
from generators.compiler.engine.givens import HEIGHT, WIDTH
from runtime_player.kernel.free_rows import FINE, Fact
from runtime_player.kernel.rules import NOTHING

_LONGEST_LEG: Final = 2 * FASTEST
_TRIES_TO_GET_OUT: Final = 4


class Seeking(IntEnum):
    OBSTACLE = 0
    WAY_OUT = 1
    CONTACT = 2
    OVERLAP = 3


def _sign(number: int) -> int:
    return int(number > 0) - int(number < 0)


class Solids(Paths):
    """Moves one token as far as solids let it, sliding along them or bouncing off them.

    Solid tokens move first, and to each other they stand still. The rest meet them in motion.
    """

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self.seeking = Seeking.OBSTACLE
        self.fastest_solid = 0  # the furthest that one has gone in this tick
        # The leg in hand: how far it goes, in how many parts, and the time that is left.
        self.leg_x = 0
        self.leg_y = 0
        self.span = 1
        self.time_left = 0
        # The first obstacle on it, and how far that has yet to go.
        self.obstacle = NOTHING
        self.hit_time = 0
        self.hit_x = 0
        self.hit_y = 0
        self.hit_margin = 0
        self.flush = 0  # the x or y at which the token lies against it, less that way to go
        self.is_flush = False
        self.push_x = 0
        self.push_y = 0

    def offset(self, kind: int, other: int, fact: int) -> int:
        if fact == Fact.X:
            return HULL_XS[kind] - HULL_XS[other]
        return HULL_YS[kind] - HULL_YS[other]

    def apart(self, token: int, kind: int, fact: int) -> int:
        """From the middle of a token's hull to that of the seeker's."""
        places = self.fact_of(self.seeker, fact) - self.fact_of(token, fact)
        return places + self.offset(self.kind_of(self.seeker), kind, fact)

    def scan_solids(self, slot: int) -> None:
        x = self.facts[slot * FACTS + Fact.X]
        y = self.facts[slot * FACTS + Fact.Y]
        left = x + min(self.leg_x, 0)
        bottom = y + min(self.leg_y, 0)
        right = x + max(self.leg_x, 0)
        top = y + max(self.leg_y, 0)
        for index in range(SOLIDS):
            kind = SOLID_KINDS[index]
            # Of a free kind, there must be one besides the token itself.
            if not ROOMS[kind] or self.counts[kind] > int(kind == self.facts[slot * FACTS]):
                self.scan(slot, kind, left, bottom, right, top)

    def get_out(self, slot: int) -> None:
        """A token that was put into a solid leaves it by the shortest way."""
        at = slot * FACTS
        self.seeking = Seeking.WAY_OUT
        self.leg_x = 0
        self.leg_y = 0
        kind = self.facts[at]
        for _ in range(_TRIES_TO_GET_OUT if SOLIDS and not NATURES[kind] & GHOST else 0):
            self.hit_margin = 0
            self.scan_solids(slot)
            if self.hit_margin == 0:
                break
            self.facts[at + Fact.X] += scaled(self.hit_margin, self.hit_x, NORMAL)
            self.facts[at + Fact.Y] += scaled(self.hit_margin, self.hit_y, NORMAL)
        if FENCES and NATURES[kind] & FENCED:
            x = min(self.facts[at + Fact.X], self.fence(kind, Fact.X, 1))
            y = min(self.facts[at + Fact.Y], self.fence(kind, Fact.Y, 1))
            self.facts[at + Fact.X] = max(x, self.fence(kind, Fact.X, -1))
            self.facts[at + Fact.Y] = max(y, self.fence(kind, Fact.Y, -1))

    def weigh_way_out(self, token: int, kind: int) -> None:
        """The deepest counts, so that a seam between two tiles does not push sideways."""
        self.pair_hulls(self.facts[self.seeker * FACTS], kind, 0)
        depth = self.depth_of(self.apart(token, kind, Fact.X), self.apart(token, kind, Fact.Y))
        self.lain_on += int(depth > 0)
        if depth > self.hit_margin and not NATURES[kind] & ONE_WAY:
            self.hit_margin = depth
            self.hit_x = self.normal_x
            self.hit_y = self.normal_y

    def fence(self, kind: int, fact: int, way: int) -> int:
        """How far the middle of a token can go within the board."""
        if fact == Fact.X:
            edge = WIDTH * CELL_SIZE * FINE - HULL_WIDTHS[kind] if way > 0 else HULL_WIDTHS[kind]
            return edge - HULL_XS[kind]
        edge = HEIGHT * CELL_SIZE * FINE - HULL_HEIGHTS[kind] if way > 0 else HULL_HEIGHTS[kind]
        return edge - HULL_YS[kind]

    def weigh_fence(self, slot: int, fact: int, distance: int) -> None:
        way = _sign(distance)
        limit = self.fence(self.facts[slot * FACTS], fact, way)
        gap = max(0, (limit - self.facts[slot * FACTS + fact]) * way)
        if gap < abs(distance):
            self.normal_x = -way * NORMAL if fact == Fact.X else 0
            self.normal_y = 0 if fact == Fact.X else -way * NORMAL
            self.margin = FAR
            if self.takes_first(scaled(gap, self.span, abs(distance)), NOTHING, 0, 0):
                self.flush = limit
                self.is_flush = gap > 0

    def weigh_obstacle(self, token: int, kind: int) -> None:
        own = self.facts[self.seeker * FACTS]
        push_x = 0
        push_y = 0
        if token < SLOTS and not NATURES[own] & SOLID:
            push_x = self.facts[token * FACTS + Fact.X] - self.start_of(token, Fact.X)
            push_y = self.facts[token * FACTS + Fact.Y] - self.start_of(token, Fact.Y)
            push_x = scaled(push_x, self.time_left, WHOLE)
            push_y = scaled(push_y, self.time_left, WHOLE)
        x = self.apart(token, kind, Fact.X)
        y = self.apart(token, kind, Fact.Y)
        right = self.leg_x - push_x
        up = self.leg_y - push_y
        self.pair_hulls(own, kind, 0)
        time = self.sweep(x + push_x, y + push_y, right, up, self.span)
        if time == MISSED:
            return
        depth = 0
        if time == INSIDE:
            depth = self.depth_of(x + push_x, y + push_y)
            self.lain_on += int(depth > SKIN)
            if along(right, up, self.normal_x, self.normal_y) >= 0:
                return
        if NATURES[kind] & ONE_WAY and (self.normal_y <= abs(self.normal_x) or depth > SKIN):
            return
        if self.takes_first(max(time, 0), token, push_x, push_y):
            at = self.seeker * FACTS
            self.is_flush = time != INSIDE and self.margin >= 0
            if self.normal_x:
                self.flush = self.facts[at + Fact.X] - x + _sign(self.normal_x) * self.wide
            else:
                self.flush = self.facts[at + Fact.Y] - y + _sign(self.normal_y) * self.high

    def takes_first(self, time: int, token: int, push_x: int, push_y: int) -> bool:
        """Of two at one time the squarer hit counts, so that no seam catches a token."""
        if time == self.hit_time and self.margin == self.hit_margin:
            if abs(self.normal_y) <= abs(self.hit_y):
                return False
        elif time > self.hit_time or (time == self.hit_time and self.margin < self.hit_margin):
            return False
        self.obstacle = token
        self.hit_time = time
        self.hit_x = self.normal_x
        self.hit_y = self.normal_y
        self.hit_margin = self.margin
        self.push_x = push_x
        self.push_y = push_y
        return True

    def travel(self, slot: int, right: int, up: int) -> None:
        at = slot * FACTS
        was_blocked = self.facts[at + Fact.BLOCKED]
        self.facts[at + Fact.BLOCKED] = 0
        self.facts[at + Fact.SUPPORT] = NOTHING
        self.seeking = Seeking.OBSTACLE
        self.leg_x = right
        self.leg_y = up
        self.time_left = WHOLE
        is_told = not HEARD[self.facts[at]] >> FreeEvent.HITS_SOLID & 1
        for leg in range(LEGS):
            if not self.finds_obstacle(slot):
                x = self.facts[at + Fact.X] + self.leg_x
                self.go_on(slot, WHOLE, x, self.facts[at + Fact.Y] + self.leg_y)
                return
            self.reach_obstacle(slot, LEGS - leg)
            is_new = self.rebound(slot) or self.facts[at + Fact.BLOCKED] & ~was_blocked != 0
            if is_new and not is_told:
                is_told = True
                time = WHOLE - self.time_left
                self.add_contact(time, FreeEvent.HITS_SOLID, slot, self.obstacle)
        self.go_on(slot, WHOLE, self.facts[at + Fact.X], self.facts[at + Fact.Y])

    def finds_obstacle(self, slot: int) -> bool:
        self.leg_x = max(-_LONGEST_LEG, min(self.leg_x, _LONGEST_LEG))
        self.leg_y = max(-_LONGEST_LEG, min(self.leg_y, _LONGEST_LEG))
        longer = max(abs(self.leg_x), abs(self.leg_y))
        if longer + self.fastest_solid == 0:
            return False
        self.span = longer + self.fastest_solid
        self.hit_time = MISSED
        if SOLIDS and not NATURES[self.facts[slot * FACTS]] & GHOST:
            self.scan_solids(slot)
        if FENCES and NATURES[self.facts[slot * FACTS]] & FENCED:
            self.weigh_fence(slot, Fact.X, self.leg_x)
            self.weigh_fence(slot, Fact.Y, self.leg_y)
        return self.hit_time != MISSED

    def reach_obstacle(self, slot: int, legs_left: int) -> None:
        """Each leg takes some time, and leaves some for those after it."""
        time = self.hit_time
        right = scaled(self.leg_x, time, self.span)
        up = scaled(self.leg_y, time, self.span)
        self.leg_x -= right
        self.leg_y -= up
        self.push_x -= scaled(self.push_x, time, self.span)
        self.push_y -= scaled(self.push_y, time, self.span)
        taken = max(1, scaled(self.time_left, time, self.span))
        self.time_left = max(legs_left, self.time_left - taken)
        x = self.facts[slot * FACTS + Fact.X] + right
        y = self.facts[slot * FACTS + Fact.Y] + up
        if self.is_flush and self.hit_x:
            x = self.flush - self.push_x
        elif self.is_flush:
            y = self.flush - self.push_y
        self.go_on(slot, WHOLE - self.time_left, x, y)

    def rebound(self, slot: int) -> bool:
        """Turns the rest of the leg, and the speed. Says whether the token bounces away."""
        at = slot * FACTS
        if abs(self.hit_y) >= abs(self.hit_x):
            self.facts[at + Fact.BLOCKED] |= SOUTH if self.hit_y > 0 else NORTH
            if self.hit_y > 0 and self.obstacle < SLOTS and self.facts[at + Fact.GRAVITY] > 0:
                self.facts[at + Fact.SUPPORT] = self.obstacle
        else:
            self.facts[at + Fact.BLOCKED] |= WEST if self.hit_x > 0 else EAST
        bounce = self.turn_speed(slot)
        inward = -along(self.leg_x - self.push_x, self.leg_y - self.push_y, self.hit_x, self.hit_y)
        change = scaled(max(inward, 0), 100 + bounce, 100)
        self.leg_x += scaled(change, self.hit_x, NORMAL)
        self.leg_y += scaled(change, self.hit_y, NORMAL)
        if ROUND and self.hit_margin < 0:  # or rounding would lead it into the curve again
            self.leg_x += 2 * _sign(self.hit_x)
            self.leg_y += 2 * _sign(self.hit_y)
        return bounce > 0

    def speed_outward(self, token: int) -> int:
        right = self.fact_of(token, Fact.SPEED_X)
        return along(right, self.fact_of(token, Fact.SPEED_Y), self.hit_x, self.hit_y)

    def turn_speed(self, slot: int) -> int:
        """Gives the per cent of its speed into the obstacle with which it leaves."""
        at = slot * FACTS
        other = self.obstacle
        bounce = self.facts[at + Fact.BOUNCINESS]
        inward = -self.speed_outward(slot)
        closing = inward + self.speed_outward(other)
        # What gravity gives in two ticks is no bounce, or nothing would ever come to rest.
        pull = abs(scaled(self.facts[at + Fact.GRAVITY], self.hit_y, NORMAL))
        if bounce == 0 or closing <= divided(2 * pull, self.tick_rate()):
            self.speed_up(slot, max(inward, 0))
            return 0
        change = scaled(closing, 100 + bounce, 100)
        if NATURES[self.facts[at]] & SOLID and self.fact_of(other, Fact.BOUNCINESS):
            self.speed_up(slot, change // 2)  # the two are equally heavy
            self.speed_up(other, -(change // 2))
            return 1
        self.speed_up(slot, change)
        return bounce

    def speed_up(self, slot: int, outward: int) -> None:
        at = slot * FACTS
        right = self.facts[at + Fact.SPEED_X] + scaled(outward, self.hit_x, NORMAL)
        up = self.facts[at + Fact.SPEED_Y] + scaled(outward, self.hit_y, NORMAL)
        self.facts[at + Fact.SPEED_X] = max(-FASTEST, min(right, FASTEST))
        self.facts[at + Fact.SPEED_Y] = max(-FASTEST, min(up, FASTEST))
