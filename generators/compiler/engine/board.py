from abc import abstractmethod
from enum import IntEnum
from typing import Final

from generators.compiler.engine.geometry import Geometry
from generators.compiler.engine.givens import (
    ANYBODY,
    COLUMNS,
    EVENT_LIMIT,
    FOLLOW_UP_LIMIT,
    KIND_OWNERS,
    KINDS,
    ROWS,
    SEATS,
    VISITS,
)
from generators.compiler.engine.queue import Queue
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE, Fault
from runtime_player.kernel.subset import CellSet, cell_sets

_LONGEST_LINE: Final = COLUMNS * ROWS


class Event(IntEnum):
    ARRIVES = 0
    PLACED = 1
    REMOVED = 2


class Board(Geometry):
    """Tokens, as a set of cells for each kind and each seat. A token is known by its cell."""

    def __init__(self) -> None:
        super().__init__()
        self.kinds = cell_sets(KINDS)
        self.owners = cell_sets(SEATS)
        self.occupied = CellSet()
        self.here = NOWHERE
        self.unvisited = CellSet()
        self.events = Queue(EVENT_LIMIT, COLUMNS * ROWS)
        self.follow_ups = Queue(FOLLOW_UP_LIMIT, COLUMNS * ROWS)

    @abstractmethod
    def listens(self, event: Event, kind: int, owner: int, cell: int) -> bool:
        """Whether any rule might answer the event."""

    @abstractmethod
    def answer(self, event: Event, kind: int, owner: int, cell: int) -> None: ...

    def kind_at(self, cell: int) -> int:
        if cell != NOWHERE:
            for kind in range(KINDS):
                if cell in self.kinds[kind]:
                    return kind
        return NOTHING

    def owner_at(self, cell: int) -> int:
        if cell != NOWHERE:
            for seat in range(SEATS):
                if cell in self.owners[seat]:
                    return seat
        return NOBODY

    def cells_with(self, kind: int) -> CellSet:
        return CellSet() if kind < 0 else self.kinds[kind]

    def line_from(self, start: int, way: int) -> CellSet:
        """The empty cells along a direction, and the first token's."""
        cells = CellSet()
        cell = self.neighbour(start, way)
        for _ in range(_LONGEST_LINE):
            # On a board that wraps, a line comes back to its start.
            if cell in (NOWHERE, start):
                break
            cells = cells.plus(cell)
            if cell in self.occupied:
                break
            cell = self.neighbour(cell, way)
        return cells

    def set_out(self, cells: CellSet, kind: int, owner: int) -> None:
        self.kinds[kind] |= cells
        self.occupied |= cells
        if owner != NOBODY:
            self.owners[owner] |= cells

    def place(self, kind: int, cell: int, seat: int) -> None:
        if kind < 0 or cell == NOWHERE:
            return
        self.remove(cell)
        owner = self.owner_for(kind, seat)
        self.put(cell, kind, owner)
        self.note(Happened.PLACED, cell, kind, owner, 0)
        self.announce(Event.PLACED, kind, owner, cell)

    def remove(self, cell: int) -> None:
        if cell == NOWHERE or cell not in self.occupied:
            return
        kind = self.kind_at(cell)
        owner = self.owner_at(cell)
        self.lift(cell, kind, owner)
        self.forget(cell)
        self.note(Happened.REMOVED, cell, kind, owner, 0)
        self.announce(Event.REMOVED, kind, owner, cell)

    def become(self, cell: int, kind: int, seat: int) -> None:
        old = self.kind_at(cell)
        if old in (NOTHING, kind) or kind < 0:
            return
        self.lift(cell, old, self.owner_at(cell))
        owner = self.owner_for(kind, seat)
        self.put(cell, kind, owner)
        self.note(Happened.BECAME, cell, kind, owner, old)

    def carry(self, start: int, end: int) -> None:
        kind = self.kind_at(start)
        if kind == NOTHING or end in (NOWHERE, start):
            return
        self.remove(end)
        owner = self.owner_at(start)
        self.lift(start, kind, owner)
        self.follow(start, end)
        self.land(start, end, kind, owner)

    def swap(self, cell: int, other: int) -> None:
        kind = self.kind_at(cell)
        other_kind = self.kind_at(other)
        if kind == NOTHING:
            self.carry(other, cell)
        elif other_kind == NOTHING or cell == other:
            self.carry(cell, other)
        else:
            owner = self.owner_at(cell)
            other_owner = self.owner_at(other)
            self.lift(cell, kind, owner)
            self.lift(other, other_kind, other_owner)
            self.follow(cell, other)
            self.land(cell, other, kind, owner)
            self.land(other, cell, other_kind, other_owner)

    def visit_next(self, source: int) -> bool:
        if not self.unvisited or not self.spend(1, source):
            return False
        self.here = self.unvisited.nth(0)
        self.unvisited = self.unvisited.minus(self.here)
        return True

    def run_event(self) -> None:
        self.here = self.events.next_cell()
        code = self.events.pop()
        self.answer(Event(code & 3), code >> 2 & 255, (code >> 10 & 15) - 1, code >> 14)

    def announce(self, event: Event, kind: int, owner: int, cell: int) -> None:
        if EVENT_LIMIT and self.listens(event, kind, owner, cell):
            code = event | kind << 2 | (owner + 1) << 10 | cell << 14
            if not self.events.push(code, NOWHERE if event == Event.REMOVED else cell):
                self.fail(Fault.TOO_MANY_EVENTS, self.source)

    def owner_for(self, kind: int, seat: int) -> int:
        return seat if KIND_OWNERS[kind] == ANYBODY else KIND_OWNERS[kind]

    def land(self, start: int, end: int, kind: int, owner: int) -> None:
        self.put(end, kind, owner)
        self.note(Happened.MOVED, start, kind, owner, end)
        self.announce(Event.ARRIVES, kind, owner, end)

    def put(self, cell: int, kind: int, owner: int) -> None:
        self.kinds[kind] = self.kinds[kind].plus(cell)
        self.occupied = self.occupied.plus(cell)
        if owner != NOBODY:
            self.owners[owner] = self.owners[owner].plus(cell)
        self.unsettle()

    def lift(self, cell: int, kind: int, owner: int) -> None:
        self.kinds[kind] = self.kinds[kind].minus(cell)
        self.occupied = self.occupied.minus(cell)
        if owner != NOBODY:
            self.owners[owner] = self.owners[owner].minus(cell)
        self.unsettle()

    def follow(self, cell: int, other: int) -> None:
        """Whatever refers to the token on one cell now refers to the other cell."""
        if self.here == cell:
            self.here = other
        elif self.here == other:
            self.here = cell
        if EVENT_LIMIT:
            self.events.exchange(cell, other)
        if FOLLOW_UP_LIMIT:
            self.follow_ups.exchange(cell, other)
        if VISITS and (cell in self.unvisited) != (other in self.unvisited):
            self.unvisited ^= CellSet().plus(cell).plus(other)

    def forget(self, cell: int) -> None:
        if self.here == cell:
            self.here = NOWHERE
        if EVENT_LIMIT:
            self.events.forget(cell)
        if FOLLOW_UP_LIMIT:
            self.follow_ups.forget(cell)
        if VISITS:
            self.unvisited = self.unvisited.minus(cell)
