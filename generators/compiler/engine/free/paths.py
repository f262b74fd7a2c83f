from typing import Final

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.free.crowd import FAR, SLOT_BITS, FreeEvent
from generators.compiler.engine.free.givens import BLOCKS, CONTACT_ROOM, FACTS, SLOTS
from generators.compiler.engine.free.measures import scaled
from generators.compiler.engine.free.mesh import Mesh
from runtime_player.kernel.free_rows import Fact
from runtime_player.kernel.subset import ints

WHOLE: Final = 1 << 24
"""The time of one tick."""

LEGS: Final = 4
"""Straight pieces of a token's path in one tick. After that it waits for the next."""

_POINT: Final = 3  # time, x, y
_ORDER_BITS: Final = 20
_ROUGHLY: Final = 15  # bits of a time that do not count for the order of events


class Paths(Mesh):
    """Where each token went in this tick, and what happened on the way, the earliest first."""

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self.waypoints = ints(SLOTS * _POINT * (LEGS + 2 if BLOCKS else 2))
        self.heap = ints(CONTACT_ROOM)  # a time, and then a place in these two
        self.contact_tokens = ints(CONTACT_ROOM)  # a FreeEvent and a slot
        self.contact_others = ints(CONTACT_ROOM)
        self.contacts = 0
        self.last_point = 0

    def path_of(self, slot: int) -> int:
        return slot * _POINT * (LEGS + 2 if BLOCKS else 2)

    def begin_path(self, slot: int) -> None:
        self.last_point = self.path_of(slot)
        self.waypoints[self.last_point + 1] = self.facts[slot * FACTS + Fact.X]
        self.waypoints[self.last_point + 2] = self.facts[slot * FACTS + Fact.Y]
        self.bound(slot, 0)

    def go_on(self, slot: int, time: int, x: int, y: int) -> None:
        x = max(-FAR, min(x, FAR))
        y = max(-FAR, min(y, FAR))
        self.facts[slot * FACTS + Fact.X] = x
        self.facts[slot * FACTS + Fact.Y] = y
        self.last_point += _POINT
        self.waypoints[self.last_point] = time
        self.waypoints[self.last_point + 1] = x
        self.waypoints[self.last_point + 2] = y
        self.widen(slot, x, y)

    def start_of(self, slot: int, fact: int) -> int:
        return self.waypoints[self.path_of(slot) + 1 + fact - Fact.X]

    def leg_after(self, slot: int, time: int) -> int:
        """The point at which the leg ends that goes on from this time."""
        at = self.path_of(slot) + _POINT
        while BLOCKS and self.waypoints[at] <= time and self.waypoints[at] != WHOLE:
            at += _POINT
        return at

    def bend_after(self, token: int, time: int) -> int:
        return self.waypoints[self.leg_after(token, time)] if BLOCKS and token < SLOTS else WHOLE

    def place_at(self, token: int, fact: int, time: int) -> int:
        if token >= SLOTS or time == WHOLE:
            return self.fact_of(token, fact)
        end = self.leg_after(token, time)
        start = end - _POINT
        axis = 1 + fact - Fact.X
        distance = self.waypoints[end + axis] - self.waypoints[start + axis]
        part = scaled(
            distance, time - self.waypoints[start], self.waypoints[end] - self.waypoints[start]
        )
        return self.waypoints[start + axis] + part

    def add_contact(self, time: int, event: FreeEvent, slot: int, other: int) -> None:
        """In a pile-up, those that there is no room for are lost."""
        at = self.contacts
        if at == CONTACT_ROOM:
            return
        self.contact_tokens[at] = event << SLOT_BITS | slot
        self.contact_others[at] = other
        self.contacts = at + 1
        key = time >> _ROUGHLY << _ORDER_BITS | at
        while at > 0 and self.heap[at - 1 >> 1] > key:
            self.heap[at] = self.heap[at - 1 >> 1]
            at = at - 1 >> 1
        self.heap[at] = key

    def take_contact(self) -> int:
        earliest = self.heap[0]
        self.contacts -= 1
        key = self.heap[self.contacts]
        at = 0
        while 2 * at + 1 < self.contacts:
            child = 2 * at + 1
            if child + 1 < self.contacts and self.heap[child + 1] < self.heap[child]:
                child += 1
            if key < self.heap[child]:
                break
            self.heap[at] = self.heap[child]
            at = child
        self.heap[at] = key
        return earliest & (1 << _ORDER_BITS) - 1
