from abc import abstractmethod

from generators.compiler.engine.events import Event
from generators.compiler.engine.geometry import columns_right, rows_up
from generators.compiler.engine.givens import (
    ALL_CELLS,
    ANYBODY,
    BODIES,
    IS_SMALL,
    JOURNALS,
    KIND_LAYERS,
    KIND_OWNERS,
    KIND_RESERVES,
    KIND_STACKS,
    KINDS,
    LAYERS,
    RESERVES,
    SPOTS,
    STACKS,
    TRIES_THREATS,
)
from generators.compiler.engine.joints import Joints
from generators.compiler.engine.spots import cell_of, is_shared, layer_for, layer_of, spot_of
from model.limits import NUMBER
from runtime_player.kernel.journal import Effect, Happened
from runtime_player.kernel.rules import NOTHING, NOWHERE


class Board(Joints):
    """What actions do to tokens."""

    def __init__(self) -> None:
        super().__init__()
        self.guarded = NOWHERE  # the spot that `attacked` asks about, until a token is taken there

    @abstractmethod
    def has_shape(self, kind: int) -> bool: ...

    @abstractmethod
    def place_body(self, kind: int, turns: int, cell: int, seat: int) -> None: ...

    @abstractmethod
    def carry_body(self, start: int, cell: int) -> None: ...

    @abstractmethod
    def become_body(self, spot: int, kind: int, seat: int) -> None: ...

    def place(self, kind: int, cell: int, seat: int) -> None:
        self.bring_in(kind, cell, cell, seat)

    def drop_in(self, kind: int, way: int, cell: int, seat: int) -> None:
        entry = cell
        if JOURNALS and not IS_SMALL and kind >= 0:
            entry = self.line_end(cell, -way, ALL_CELLS - self.occupied[KIND_LAYERS[kind]])
        self.bring_in(kind, entry, cell, seat)
        if JOURNALS and not IS_SMALL and kind >= 0 and cell != NOWHERE:
            spot = spot_of(cell, KIND_LAYERS[kind])
            self.note(Happened.SHOWN, spot, Effect.ENTER, columns_right(way), rows_up(way))

    def bring_in(self, kind: int, entry: int, cell: int, seat: int) -> None:
        """The token is seen to come from the entry, which no rule can tell."""
        if kind < 0 or cell == NOWHERE or (RESERVES and self.in_reserve(kind, seat) <= 0):
            return
        if BODIES and self.has_shape(kind):
            self.place_body(kind, 0, cell, seat)
            return
        if RESERVES:
            self.add_to_reserve(-1, kind, seat)
        owner = self.owner_for(kind, seat)
        spot = spot_of(cell, layer_for(kind, owner))
        self.add_one(spot, kind, owner, spot_of(entry, layer_for(kind, owner)))
        self.announce(Event.PLACED, kind, owner, spot, spot)

    def remove(self, spot: int) -> None:
        """Takes one token, of a stack too."""
        if IS_SMALL:  # it is so already, but C cannot tell of one that a variable held
            spot = max(NOWHERE, min(spot, SPOTS - 1))
        if BODIES:
            spot = self.shed_limbs(spot)
        if self.is_taken(spot):
            kind = self.kind_at(spot)
            owner = self.owner_at(spot)
            if TRIES_THREATS and spot == self.guarded:
                self.guarded = NOWHERE
            self.announce(Event.REMOVED, kind, owner, spot, NOWHERE)
            self.take_one(spot, kind, owner)

    def clear(self, spot: int) -> None:
        if STACKS and spot != NOWHERE:
            self.extras[spot] = 0
        self.remove(spot)

    def become(self, spot: int, kind: int, seat: int) -> None:
        if BODIES and kind >= 0 and self.joints_at(spot):
            if kind != self.kind_at(spot) or self.owner_for(kind, seat) != self.owner_at(spot):
                self.become_body(spot, kind, seat)
        else:
            self.become_one(spot, kind, seat)

    def become_one(self, spot: int, kind: int, seat: int) -> None:
        """The token passes to the seat, if its new kind lets it."""
        old = self.kind_at(spot)
        if old == NOTHING or kind < 0:
            return
        if IS_SMALL:  # as in `remove`
            kind = min(kind, KINDS - 1)
        was = self.owner_at(spot)
        owner = self.owner_for(kind, seat)
        if old == kind and owner == was:
            return
        if old != kind:
            self.pass_over(spot)
        self.lift(spot, old, was)
        if LAYERS > 1 and layer_for(kind, owner) != layer_of(spot):
            self.note(Happened.REMOVED, spot, old, was, 0)
            start = spot
            spot = spot_of(cell_of(start), layer_for(kind, owner))
            self.clear(spot)
            self.follow(start, spot)
            self.note(Happened.PLACED, spot, kind, owner, 0)
        else:
            self.note(Happened.BECAME, spot, kind, owner, old)
        self.put(spot, kind, owner)
        self.start_marks(spot, kind, owner, old)
        self.unsettle()

    def transform(self, spot: int, kind: int, seat: int) -> None:
        owner = self.owner_at(spot)
        self.become(spot, kind, owner if owner >= 0 else seat)

    def convert(self, spot: int, seat: int) -> None:
        self.become(spot, self.kind_at(spot), seat)

    def carry(self, start: int, cell: int) -> None:
        kind = self.kind_at(start)
        if kind == NOTHING or cell == NOWHERE or cell == cell_of(start):
            return
        if BODIES and self.joints_at(start):
            self.carry_body(start, cell)
            return
        end = spot_of(cell, layer_of(start))
        owner = self.owner_at(start)
        if STACKS and (self.extras[start] > 0 or self.joins(end, kind, owner)):
            self.carry_one(start, end, kind, owner)
            return
        self.clear(end)
        self.lift(start, kind, owner)
        self.follow(start, end)
        self.put(end, kind, owner)
        self.tell_of_move(start, end, kind, owner)

    def swap(self, spot: int, other: int) -> None:
        if NOWHERE in (spot, other) or spot == other:
            return
        if BODIES and self.joints_at(spot) | self.joints_at(other):
            return
        if is_shared(spot) and layer_of(spot) != layer_of(other):
            self.carry(spot, cell_of(other))
            self.carry(other, cell_of(spot))
            return
        kind = self.kind_at(spot)
        other_kind = self.kind_at(other)
        owner = self.owner_at(spot)
        other_owner = self.owner_at(other)
        self.exchange(spot, other)
        self.follow(spot, other)
        if kind != NOTHING:
            self.tell_of_move(spot, other, kind, owner)
        if other_kind != NOTHING:
            self.tell_of_move(other, spot, other_kind, other_owner)

    def reserve_slot(self, kind: int, seat: int) -> int:
        return NOTHING if kind < 0 or KIND_RESERVES[kind] == NOTHING else KIND_RESERVES[kind] + seat

    def in_reserve(self, kind: int, seat: int) -> int:
        return self.value_or(self.reserve_slot(kind, seat), 0 if kind < 0 else NUMBER)

    def add_to_reserve(self, amount: int, kind: int, seat: int) -> None:
        self.add_value(self.reserve_slot(kind, seat), amount, self.source)

    def owner_for(self, kind: int, seat: int) -> int:
        return seat if KIND_OWNERS[kind] == ANYBODY else KIND_OWNERS[kind]

    def joins(self, spot: int, kind: int, owner: int) -> bool:
        is_alike = self.kind_at(spot) == kind and self.owner_at(spot) == owner
        return is_alike and KIND_STACKS[kind] != 0

    def add_one(self, spot: int, kind: int, owner: int, entry: int) -> None:
        self.unsettle()
        if STACKS and self.joins(spot, kind, owner):
            self.extras[spot] = self.checked(self.extras[spot] + 2, self.source) - 1
            return
        self.clear(spot)
        self.put(spot, kind, owner)
        self.start_marks(spot, kind, owner, NOTHING)
        self.note(Happened.PLACED, entry, kind, owner, 0)
        if JOURNALS and entry != spot:
            self.note(Happened.MOVED, entry, kind, owner, spot)

    def take_one(self, spot: int, kind: int, owner: int) -> None:
        self.unsettle()
        if STACKS and self.extras[spot] > 0:
            self.extras[spot] -= 1
            return
        self.lift(spot, kind, owner)
        self.forget(spot)
        self.start_marks(spot, NOTHING, owner, kind)
        self.note(Happened.REMOVED, spot, kind, owner, 0)

    def carry_one(self, start: int, end: int, kind: int, owner: int) -> None:
        """One token of a stack moves, or one joins a stack."""
        is_here = self.here == start
        self.note(Happened.SHIFTED, start, kind, owner, end)
        if self.extras[start] == 0:
            self.redirect(start, end)
        self.take_one(start, kind, owner)
        self.add_one(end, kind, owner, end)
        if self.extras[end] == 0:
            self.copy_marks(start, end)
        if is_here:
            self.here = end
        self.announce_move(start, end, kind, owner)

    def tell_of_move(self, start: int, end: int, kind: int, owner: int) -> None:
        self.unsettle()
        self.note(Happened.MOVED, start, kind, owner, end)
        self.announce_move(start, end, kind, owner)

    def announce_move(self, start: int, end: int, kind: int, owner: int) -> None:
        self.announce(Event.LEAVES, kind, owner, start, end)
        self.announce(Event.ARRIVES, kind, owner, end, end)
