from abc import abstractmethod

from generators.compiler.engine.geometry import Geometry
from generators.compiler.engine.givens import (
    BODIES,
    CELLS,
    FIRST_PLANE,
    JOINT_MARK,
    KIND_LAYERS,
    KIND_MARKS,
    KIND_STACKS,
    KINDS,
    LAYERS,
    MARKS,
    PLANE_KINDS,
    SEATS,
    SHARES,
    SHOWN_MARKS,
    SPOTS,
    STACKS,
    TOKEN_MARKS,
    VALUES,
)
from runtime_player.kernel.rules import NO_NUMBER, NOBODY, NOTHING, NOWHERE
from runtime_player.kernel.subset import CellSet, cell_sets, ints


def spot_of(cell: int, layer: int) -> int:
    return NOWHERE if LAYERS > 1 and cell == NOWHERE else cell + layer * CELLS


def cell_of(spot: int) -> int:
    return spot % CELLS if LAYERS > 1 and spot != NOWHERE else spot


def layer_of(spot: int) -> int:
    return spot // CELLS if LAYERS > 1 else 0


def is_shared(spot: int) -> bool:
    return SHARES and spot >= FIRST_PLANE * CELLS


def layer_for(kind: int, owner: int) -> int:
    return FIRST_PLANE + owner if SHARES and KIND_LAYERS[kind] == FIRST_PLANE else KIND_LAYERS[kind]


def _exchanged(cells: CellSet, one: int, two: int) -> CellSet:
    both = CellSet().plus(one).plus(two)
    return cells ^ (both if (one in cells) != (two in cells) else CellSet())


class Spots(Geometry):
    """What stands where: a set of cells for each kind, and for each seat on each layer."""

    def __init__(self) -> None:
        super().__init__()
        self.kinds = cell_sets(KINDS)
        self.owners = cell_sets(LAYERS * SEATS)
        self.occupied = cell_sets(LAYERS)
        self.extras = ints(SPOTS if STACKS else 0)  # the tokens of a stack beyond its first

    @abstractmethod
    def first_mark(self, mark: int, kind: int, owner: int) -> int: ...

    @abstractmethod
    def pivot_of(self, spot: int) -> int: ...

    def home_of(self, mark: int, spot: int) -> int:
        """A token of several cells keeps its variables on its pivot."""
        is_shared = BODIES and mark < TOKEN_MARKS and mark != JOINT_MARK
        return self.pivot_of(spot) if is_shared else spot

    def spot(self, cell: int, layer: int) -> int:
        return spot_of(cell, layer)

    def cell(self, spot: int) -> int:
        return cell_of(spot)

    def is_taken(self, spot: int) -> bool:
        if spot == NOWHERE:
            return False
        cell = cell_of(spot)
        layer = layer_of(spot)
        return cell in self.occupied[layer]

    def first_plane(self) -> int:
        return FIRST_PLANE

    def shared_spot(self, cell: int, me: int) -> int:
        """Of the tokens that share a cell mine, or else that of the next seat to have one there."""
        for after in range(SEATS if SHARES else 0):
            spot = spot_of(cell, FIRST_PLANE + (me + after) % SEATS)
            if self.is_taken(spot):
                return spot
        return spot_of(cell, FIRST_PLANE + me)

    def kind_at(self, spot: int) -> int:
        if is_shared(spot):
            return PLANE_KINDS[layer_of(spot) - FIRST_PLANE] if self.is_taken(spot) else NOTHING
        if spot != NOWHERE:
            cell = cell_of(spot)
            for kind in range(KINDS):
                if cell in self.kinds[kind] and (LAYERS == 1 or KIND_LAYERS[kind] == spot // CELLS):
                    return kind
        return NOTHING

    def owner_at(self, spot: int) -> int:
        if spot != NOWHERE:
            cell = cell_of(spot)
            first = layer_of(spot) * SEATS
            for seat in range(SEATS):
                if cell in self.owners[first + seat]:
                    return seat
        return NOBODY

    def how_many(self, spot: int) -> int:
        if not self.is_taken(spot):
            return 0
        return 1 + self.extras[spot] if STACKS else 1

    def cells_with(self, kind: int) -> CellSet:
        return CellSet() if kind < 0 else self.kinds[kind]

    def put(self, spot: int, kind: int, owner: int) -> None:
        cell = cell_of(spot)
        layer = layer_of(spot)
        self.kinds[kind] = self.kinds[kind].plus(cell)
        self.occupied[layer] = self.occupied[layer].plus(cell)
        if owner != NOBODY:
            mine = layer * SEATS + owner
            self.owners[mine] = self.owners[mine].plus(cell)

    def lift(self, spot: int, kind: int, owner: int) -> None:
        cell = cell_of(spot)
        layer = layer_of(spot)
        self.kinds[kind] = self.kinds[kind].minus(cell)
        self.occupied[layer] = self.occupied[layer].minus(cell)
        if owner != NOBODY:
            mine = layer * SEATS + owner
            self.owners[mine] = self.owners[mine].minus(cell)
        if is_shared(spot):
            for seat in range(SEATS):
                if PLANE_KINDS[seat] == kind:
                    self.kinds[kind] |= self.occupied[FIRST_PLANE + seat]

    def exchange(self, spot: int, other: int) -> None:
        """It does not ask what stands on either, so that no branch can be mispredicted."""
        one, two, layer = cell_of(spot), cell_of(other), layer_of(spot)
        self.occupied[layer] = _exchanged(self.occupied[layer], one, two)
        for kind in range(KINDS):
            if KIND_LAYERS[kind] == layer:
                self.kinds[kind] = _exchanged(self.kinds[kind], one, two)
        for index in range(layer * SEATS, (layer + 1) * SEATS):
            self.owners[index] = _exchanged(self.owners[index], one, two)

    def set_out(self, cells: CellSet, kind: int, owner: int, count: int) -> None:
        layer = layer_for(kind, owner)
        self.kinds[kind] |= cells
        self.occupied[layer] |= cells
        if owner != NOBODY:
            self.owners[layer * SEATS + owner] |= cells
        if STACKS or TOKEN_MARKS:
            for cell in cells:
                self.start_marks(spot_of(cell, layer), kind, owner, NOTHING)
                if STACKS:
                    self.extras[spot_of(cell, layer)] = count - 1

    def mark_slot(self, mark: int, spot: int) -> int:
        """The value slot of a cell's or a token's variable, or NOTHING if there is none."""
        if spot == NOWHERE or (mark < TOKEN_MARKS and not self.has_mark(self.kind_at(spot), mark)):
            return NOTHING
        return VALUES + mark * SPOTS + (self.home_of(mark, spot) if BODIES else spot)

    def has_mark(self, kind: int, mark: int) -> bool:
        return kind != NOTHING and KIND_MARKS[kind * TOKEN_MARKS + mark] != 0

    def mark(self, variable: int, spot: int) -> int:
        home = self.home_of(variable, spot) if BODIES else spot
        return self.values[VALUES + variable * SPOTS + home]

    def fill_mark(self, mark: int, value: int) -> None:
        for cell in range(CELLS):
            self.values[VALUES + mark * SPOTS + cell] = value

    def start_marks(self, spot: int, kind: int, owner: int, old: int) -> None:
        """A token keeps the variables that its old kind had too. All others are 0."""
        for mark in range(TOKEN_MARKS):
            slot = VALUES + mark * SPOTS + spot
            if not self.has_mark(kind, mark):
                self.values[slot] = 0
            elif not self.has_mark(old, mark):
                self.values[slot] = self.first_mark(mark, kind, owner)

    def copy_marks(self, spot: int, other: int) -> None:
        for mark in range(TOKEN_MARKS):
            self.values[VALUES + mark * SPOTS + other] = self.mark(mark, spot)

    def exchange_marks(self, spot: int, other: int) -> None:
        for mark in range(TOKEN_MARKS):
            one = VALUES + mark * SPOTS + spot
            two = VALUES + mark * SPOTS + other
            self.values[one], self.values[two] = self.values[two], self.values[one]
        if STACKS:
            self.extras[spot], self.extras[other] = self.extras[other], self.extras[spot]

    def has_numbers(self) -> bool:
        shown = int(STACKS)
        for mark in range(MARKS):
            shown += SHOWN_MARKS[mark]
        return shown > 0

    def number_at(self, cell: int) -> int:
        for layer in range(FIRST_PLANE if STACKS else 0):
            if self.extras[spot_of(cell, layer)]:
                return self.how_many(spot_of(cell, layer))
        for mark in range(MARKS):
            is_tokens = mark < TOKEN_MARKS
            for layer in range((LAYERS if is_tokens else 1) * SHOWN_MARKS[mark]):
                slot = self.mark_slot(mark, spot_of(cell, layer))
                if BODIES and self.home_of(mark, spot_of(cell, layer)) != spot_of(cell, layer):
                    continue
                if slot != NOTHING and (is_tokens or self.values[slot] != 0):
                    return self.values[slot]
        for layer in range(FIRST_PLANE if STACKS else 0):
            kind = self.kind_at(spot_of(cell, layer))
            if kind >= 0 and KIND_STACKS[kind] != 0:
                return 1
        return NO_NUMBER
