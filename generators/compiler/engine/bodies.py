from generators.compiler.engine.events import Event
from generators.compiler.engine.geometry import columns_right, rows_up
from generators.compiler.engine.givens import (
    ALL_CELLS,
    BODIES,
    COLUMN_LAP,
    COLUMNS,
    IS_HEX,
    JOINT_MARK,
    JOURNALS,
    KIND_LAYERS,
    LAYERS,
    RESERVES,
    ROW_LAP,
    ROWS,
    SHAPE_STARTS,
    SHAPE_STEPS,
)
from generators.compiler.engine.spots import cell_of, layer_of, spot_of
from generators.compiler.engine.walking import Walking
from model.joints import LIMB
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import NOTHING, NOWHERE
from runtime_player.kernel.subset import CellSet


class Bodies(Walking):
    """What actions do to tokens that cover several cells."""

    def has_bodies(self) -> bool:
        return BODIES

    def pivots(self, cells: CellSet, layer: int) -> CellSet:
        found = CellSet()
        left = cells & self.occupied[layer]
        while left:
            spot = spot_of(left.nth(0), layer)
            found = found.plus(cell_of(self.pivot_of(spot)))
            left -= self.body_at(spot)
        return found

    def step_between(self, start: int, end: int) -> int:
        """The shorter way round a board that wraps."""
        right, up = end % COLUMNS - start % COLUMNS, end // COLUMNS - start // COLUMNS
        if COLUMN_LAP:
            right = (right + COLUMNS // 2) % COLUMNS - COLUMNS // 2
        if ROW_LAP:
            up = (up + ROWS // 2) % ROWS - ROWS // 2
        return self.direction(right, up)

    def turned(self, step: int, turns: int) -> int:
        right, up = columns_right(step), rows_up(step)
        for _ in range(turns % (6 if IS_HEX else 4)):
            right, up = up + (right if IS_HEX else 0), -right
        return self.direction(right, up)

    def footprint(self, kind: int, cell: int, turns: int) -> CellSet:
        cells = CellSet()
        for at in range(0 if kind < 0 else SHAPE_STARTS[kind], SHAPE_STARTS[kind + 1]):
            reached = self.neighbour(cell, self.turned(SHAPE_STEPS[at], turns))
            if reached == NOWHERE or reached in cells:
                return CellSet()
            cells = cells.plus(reached)
        return cells

    def has_room(self, kind: int, cell: int, turns: int) -> bool:
        cells = self.footprint(kind, cell, turns)
        return len(cells) > 0 and not cells & self.occupied[KIND_LAYERS[kind]]

    def room_for(self, kind: int) -> CellSet:
        cells = CellSet()
        for cell in ALL_CELLS:
            if self.has_room(kind, cell, 0):
                cells = cells.plus(cell)
        return cells

    def rotated(self, spot: int, turns: int) -> CellSet:
        pivot, cells = cell_of(self.pivot_of(spot)), CellSet()
        for cell in self.body_at(spot):
            cells |= self.only(
                self.neighbour(pivot, self.turned(self.step_between(pivot, cell), turns))
            )
        return cells

    def is_clear_for(self, cells: CellSet, target: CellSet, layer: int) -> bool:
        size = len(cells)
        return 0 < size == len(target) and not (target - cells) & self.occupied[layer]

    def fits(self, spot: int, way: int) -> bool:
        cells = self.body_at(spot)
        return spot != NOWHERE and self.is_clear_for(
            cells, self.shifted(cells, way), layer_of(spot)
        )

    def can_rotate(self, spot: int, turns: int) -> bool:
        cells = self.body_at(spot)
        return spot != NOWHERE and self.is_clear_for(
            cells, self.rotated(spot, turns), layer_of(spot)
        )

    def slide_line(self, spot: int, way: int) -> CellSet:
        line, cells, start = CellSet(), self.body_at(spot), cell_of(spot)
        cell, moved = self.neighbour(start, way), self.shifted(cells, way)
        while cell not in (NOWHERE, start) and self.is_clear_for(cells, moved, layer_of(spot)):
            line = line.plus(cell)
            cell, moved = self.neighbour(cell, way), self.shifted(moved, way)
        return line

    def place_turned(self, kind: int, turns: int, cell: int, seat: int) -> None:
        if BODIES and self.has_shape(kind):
            self.place_body(kind, turns, cell, seat)
        else:
            self.place(kind, cell, seat)

    def has_shape(self, kind: int) -> bool:
        return kind >= 0 and SHAPE_STARTS[kind + 1] - SHAPE_STARTS[kind] > 1

    def place_body(self, kind: int, turns: int, cell: int, seat: int) -> None:
        cells, layer = self.footprint(kind, cell, turns), KIND_LAYERS[kind]
        if not cells or (RESERVES and self.in_reserve(kind, seat) <= 0):
            return
        if RESERVES:
            self.add_to_reserve(-1, kind, seat)
        pivot, owner = spot_of(cell, layer), self.owner_for(kind, seat)
        for part in cells:
            self.clear(spot_of(part, layer))
            self.put(spot_of(part, layer), kind, owner)
            self.note(Happened.PLACED, spot_of(part, layer), kind, owner, 0)
        self.start_marks(pivot, kind, owner, NOTHING)
        self.weld(cells, pivot)
        self.note_joints(cells, layer, False)
        self.unsettle()
        self.announce(Event.PLACED, kind, owner, pivot, pivot)

    def carry_body(self, start: int, cell: int) -> None:
        way, cells = self.step_between(cell_of(start), cell), self.body_at(start)
        pivot, layer = self.pivot_of(start), layer_of(start)
        kind, owner, target = self.kind_at(start), self.owner_at(start), self.shifted(cells, way)
        if len(target) < len(cells):
            return
        end = spot_of(self.neighbour(cell_of(pivot), way), layer)
        self.reshape(cells, target, pivot, end)
        # The foremost cells go first, so that none is seen to land on another.
        waiting = cells if JOURNALS and self.watched else CellSet()
        for _ in range(len(waiting)):
            for part in waiting - self.shifted(waiting, -way):
                reached = spot_of(self.neighbour(part, way), layer)
                self.note(Happened.MOVED, spot_of(part, layer), kind, owner, reached)
                waiting = waiting.minus(part)
        self.note_joints(target, layer, False)
        self.announce_move(pivot, end, kind, owner)

    def rotate(self, spot: int, turns: int) -> None:
        cells, target = self.body_at(spot), self.rotated(spot, turns)
        if not BODIES or len(target) < len(cells) or target == cells:
            return
        pivot, layer = self.pivot_of(spot), layer_of(spot)
        self.reshape(cells, target, pivot, pivot)
        kind, owner, gained = self.kind_at(pivot), self.owner_at(pivot), target - cells
        for part in cells - target if JOURNALS else CellSet():
            self.note(
                Happened.MOVED, spot_of(part, layer), kind, owner, spot_of(gained.nth(0), layer)
            )
            gained = gained.minus(gained.nth(0))
        self.note_joints(target, layer, True)

    def reshape(self, cells: CellSet, target: CellSet, pivot: int, end: int) -> None:
        """A token leaves its cells for others, and takes whatever is on them."""
        kind, owner, layer = self.kind_at(pivot), self.owner_at(pivot), layer_of(pivot)
        for cell in target - cells:
            self.clear(spot_of(cell, layer))
        for cell in cells:
            self.lift(spot_of(cell, layer), kind, owner)
            self.set_joints(spot_of(cell, layer), 0)
        if end != pivot:
            self.follow(pivot, end)
        for cell in target:
            self.put(spot_of(cell, layer), kind, owner)
        self.weld(target, end)
        self.unsettle()

    def become_body(self, spot: int, kind: int, seat: int) -> None:
        """It keeps its cells. If its new kind has no shape, each is a token of its own."""
        cells, layer = self.body_at(spot), layer_of(spot)
        pivot = spot_of(cell_of(self.pivot_of(spot)), KIND_LAYERS[kind])
        self.break_apart(spot)
        for cell in cells:
            self.become_one(spot_of(cell, layer), kind, seat)
        if self.has_mark(kind, JOINT_MARK):
            for cell in cells.minus(cell_of(pivot)):
                self.join_up(spot_of(cell, KIND_LAYERS[kind]), LIMB)
            self.weld(cells, pivot)
            self.note_joints(cells, KIND_LAYERS[kind], False)

    def break_apart(self, spot: int) -> None:
        if self.joints_at(spot) == 0:
            return
        cells, pivot, layer = self.body_at(spot), self.pivot_of(spot), layer_of(spot)
        self.set_joints(pivot, 0)
        for cell in cells:
            self.copy_marks(pivot, spot_of(cell, layer))
        self.note_joints(cells, layer, False)
        self.unsettle()

    def cut_away(self, zone: CellSet, layer: int) -> None:
        """A token counts as removed only when nothing is left of it."""
        for cell in self.pivots(zone, layer):
            pivot = spot_of(cell, layer)
            cells, kind, owner = self.body_at(pivot), self.kind_at(pivot), self.owner_at(pivot)
            left = cells - zone
            if not BODIES or not left:
                self.clear(pivot)
                continue
            kept = pivot if cell in left else spot_of(left.nth(0), layer)
            if kept != pivot:
                self.follow(pivot, kept)
            for part in cells & zone:
                self.drop_limb(spot_of(part, layer), kind, owner)
            self.regroup(left, kept)
            self.note_joints(left, layer, False)
            self.unsettle()

    def mend_bodies(self) -> None:
        """After cells have been wiped, every token has true joints and one pivot again."""
        for layer in range(LAYERS if BODIES else 0):
            left = self.occupied[layer]
            while left:
                spot = spot_of(left.nth(0), layer)
                cells = self.body_at(spot)
                if self.joints_at(spot):
                    pivot = self.pivot_of(spot)
                    for cell in cells.minus(cell_of(pivot)):
                        self.join_up(spot_of(cell, layer), LIMB)
                    self.weld(cells, pivot)
                left -= cells
