from abc import abstractmethod
from enum import IntEnum

from generators.compiler.engine.geometry import columns_right, rows_up
from generators.compiler.engine.givens import (
    COLUMNS,
    EVENT_LIMIT,
    FOLLOW_UP_LIMIT,
    HEIGHT,
    SPOTS,
    TOKEN_MARKS,
    VISITS,
    WIDTH,
)
from generators.compiler.engine.queue import Queue
from generators.compiler.engine.spots import Spots, cell_of, layer_of, spot_of
from runtime_player.kernel.rules import NOWHERE, Fault
from runtime_player.kernel.subset import CellSet


class Event(IntEnum):
    ARRIVES = 0
    PLACED = 1
    REMOVED = 2
    LEAVES = 3
    WALKS_OVER = 4


class Events(Spots):
    """All that refers to a token. A token is known by its spot, so these must follow it."""

    def __init__(self) -> None:
        super().__init__()
        self.here = NOWHERE
        self.unvisited = CellSet()
        self.visited_layer = 0
        self.events = Queue(EVENT_LIMIT, SPOTS)
        self.follow_ups = Queue(FOLLOW_UP_LIMIT, SPOTS)

    @abstractmethod
    def listens(self, event: Event, kind: int, owner: int, cell: int) -> bool:
        """Whether any rule might answer the event."""

    @abstractmethod
    def answer(self, event: Event, kind: int, owner: int, cell: int) -> None: ...

    @abstractmethod
    def hear(self, which: int) -> None:
        """Takes the values of one of the game's own events from the queue, and runs its rules."""

    def tell(self, number: int) -> None:
        """One of the game's own events is a code below zero, followed by its values."""
        if not self.events.push(number, NOWHERE):
            self.fail(Fault.TOO_MANY_EVENTS, self.source)

    def announce(self, event: Event, kind: int, owner: int, where: int, token: int) -> None:
        if EVENT_LIMIT and self.listens(event, kind, owner, cell_of(where)):
            code = event | kind << 3 | (owner + 1) << 11 | cell_of(where) << 15
            if not self.events.push(code, token):
                self.fail(Fault.TOO_MANY_EVENTS, self.source)
            # The variables of a token that is about to leave the board wait with its event.
            for mark in range(TOKEN_MARKS if event == Event.REMOVED else 0):
                self.tell(self.mark(mark, where))

    def run_event(self) -> None:
        self.here = self.events.next_cell()
        code = self.events.pop()
        if code < 0:
            self.hear(code)
        else:
            self.answer(Event(code & 7), code >> 3 & 255, (code >> 11 & 15) - 1, code >> 15)

    def nth_toward(self, index: int, way: int) -> int:
        """The places of the board, ordered so that each comes before those along the way."""
        column, row = index % WIDTH, index // WIDTH
        if columns_right(way) < 0:
            column = WIDTH - 1 - column
        if rows_up(way) < 0:
            row = HEIGHT - 1 - row
        return row * COLUMNS + column

    def visit(self, cells: CellSet, layer: int) -> None:
        self.unvisited = cells
        self.visited_layer = layer

    def visit_next(self, source: int) -> bool:
        if not self.unvisited or not self.spend(1, source):
            return False
        cell = self.unvisited.nth(0)
        self.unvisited = self.unvisited.minus(cell)
        self.here = spot_of(cell, self.visited_layer)
        return True

    def is_unvisited(self, spot: int) -> bool:
        cell = cell_of(spot)
        return layer_of(spot) == self.visited_layer and cell in self.unvisited

    def follow(self, spot: int, other: int) -> None:
        """Whatever refers to the token on one spot now refers to the other spot."""
        if self.here == spot:
            self.here = other
        elif self.here == other:
            self.here = spot
        if EVENT_LIMIT:
            self.events.exchange(spot, other)
        if FOLLOW_UP_LIMIT:
            self.follow_ups.exchange(spot, other)
        if VISITS and self.is_unvisited(spot) != self.is_unvisited(other):
            self.unvisited ^= CellSet().plus(cell_of(spot)).plus(cell_of(other))
        self.exchange_marks(spot, other)

    def redirect(self, spot: int, other: int) -> None:
        if EVENT_LIMIT:
            self.events.redirect(spot, other)
        if FOLLOW_UP_LIMIT:
            self.follow_ups.redirect(spot, other)

    def forget(self, spot: int) -> None:
        if self.here == spot:
            self.here = NOWHERE
        self.redirect(spot, NOWHERE)
        self.pass_over(spot)

    def pass_over(self, spot: int) -> None:
        """The rule that is running for each token of a kind will not run for this one."""
        if VISITS and self.is_unvisited(spot):
            self.unvisited = self.unvisited.minus(cell_of(spot))
