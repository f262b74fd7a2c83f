from generators.compiler.engine.card_givens import WALK_ROOM
from generators.compiler.engine.givens import (
    BRANCH_FIELDS,
    BRANCH_MOVES,
    BRANCHES,
    CELLS,
    COSTS,
    FAN_LIMIT,
    FLOODS,
    IS_SMALL,
    JOURNALS,
    KEPT_SIZE,
    MOVE_LIMIT,
    MOVE_ROOM,
    PREFERENCES,
    PROOFS,
    SEATS,
    SINGLE_LIMIT,
    SKIPPED,
)
from runtime_player.kernel.move_lists import copy_move
from runtime_player.kernel.rules import (
    MOVE_NUMBER,
    MOVE_PICKS,
    MOVE_SEAT,
    MOVE_SIZE,
    MOVE_TOKEN,
    NOBODY,
    NOTHING,
    NOWHERE,
)
from runtime_player.kernel.subset import CellSet, cell_sets, ints


def _spread(moves: list[int], at: int) -> None:
    """Puts the fields that were kept in their places."""
    if SKIPPED:
        for field in range(MOVE_SIZE - 1, SKIPPED, -1):
            moves[at + field] = moves[at + field - SKIPPED] if field < KEPT_SIZE + SKIPPED else 0
    if SKIPPED == MOVE_TOKEN:
        moves[at + MOVE_TOKEN] = NOWHERE


class Choices:
    """The moves that one seat may make. Twins share one, as it is no part of the state.

    Moves that differ in one cell are a group, which is kept as a set, so a random move is drawn
    without listing any. Where all else about them is the same in every position, the group is a
    branch and has a place of its own. Other groups are fans. The remaining moves are kept singly.
    """

    def __init__(self) -> None:
        self.seat = NOBODY
        self.total = 0
        self.without_passes = 0
        self.sizes = ints(BRANCHES + FAN_LIMIT)
        self.groups = cell_sets(BRANCHES + FAN_LIMIT)
        self.fan_count = 0
        self.fan_moves = ints(FAN_LIMIT * KEPT_SIZE)
        self.fan_fields = ints(FAN_LIMIT)
        self.found = 0  # the group that `find` stopped at
        self.found_start = 0  # for `find_near`, the number of its first move
        self.single_count = 0
        self.singles = ints(SINGLE_LIMIT * KEPT_SIZE)
        # Where some moves are preferred, `kept` says which of those gathered are left.
        self.is_sifted = False
        self.kept = ints(MOVE_LIMIT if PREFERENCES else 0)
        self.scores = ints(MOVE_LIMIT if PREFERENCES else 0)
        self.in_hand = ints(MOVE_SIZE)
        self.drawn = ints(MOVE_SIZE)
        self.offered = ints(MOVE_SIZE)
        self.doubted = ints(MOVE_SIZE)
        self.walked = ints(WALK_ROOM)  # room for what loops over piles have yet to visit
        self.budgets = ints(CELLS if COSTS else 0)  # room for working out a reach
        # By search for connected cells and by seat: how the last one began and ended.
        self.flood_seeds = cell_sets(FLOODS * SEATS)
        self.flood_results = cell_sets(FLOODS * SEATS)
        self.flood_borders = cell_sets(FLOODS * SEATS)
        self.is_listed = False  # they are the legal moves of the game that is watched
        # What `write_some` left of a group, and the number of its first move.
        self.rest = CellSet()
        self.rest_start = 0

    def forget(self) -> None:
        if IS_SMALL:
            self.is_listed = False

    def rewind(self) -> None:
        if IS_SMALL or (PROOFS and JOURNALS):
            self.found = 0
            self.found_start = 0
        if IS_SMALL:
            self.rest_start = 0

    def restart(self, seat: int) -> None:
        if PREFERENCES:
            self.is_sifted = False
        self.forget()
        self.rewind()
        self.seat = seat
        self.total = 0
        self.fan_count = 0
        self.single_count = 0
        for branch in range(BRANCHES):
            self.sizes[branch] = 0

    def group_count(self) -> int:
        return BRANCHES + self.fan_count if FAN_LIMIT else BRANCHES

    def add_group(self, group: int, cells: CellSet) -> None:
        self.rewind()
        size = len(cells)
        self.groups[group] = cells
        self.sizes[group] = size
        self.total += size

    def describe(
        self, number: int, token: int, first: int, second: int, third: int, fourth: int
    ) -> None:
        """Says which move is added next."""
        self.offered[MOVE_NUMBER] = number
        self.offered[MOVE_TOKEN] = token
        self.offered[MOVE_PICKS] = first
        self.offered[MOVE_PICKS + 1] = second
        self.offered[MOVE_PICKS + 2] = third
        self.offered[MOVE_PICKS + 3] = fourth
        for field in range(1, KEPT_SIZE if SKIPPED else 0):
            self.offered[field] = self.offered[field + SKIPPED]

    def add_single(self, open_field: int, cell: int) -> None:
        """Moves past the limit are only counted, and the count is then a fault."""
        self.total += 1
        if self.single_count < SINGLE_LIMIT:
            at = self.single_count * KEPT_SIZE
            for field in range(KEPT_SIZE):
                self.singles[at + field] = cell if field == open_field else self.offered[field]
            self.single_count += 1

    def add_fan(self, open_field: int, cells: CellSet) -> None:
        if SKIPPED:
            open_field -= SKIPPED
        fan = self.fan_count
        if fan == FAN_LIMIT:
            for cell in cells:
                self.add_single(open_field, cell)
            return
        for field in range(KEPT_SIZE):
            self.fan_moves[fan * KEPT_SIZE + field] = self.offered[field]
        self.fan_fields[fan] = open_field
        self.add_group(BRANCHES + fan, cells)
        self.fan_count = fan + int(bool(cells))

    def add(self) -> None:
        self.add_single(NOTHING, NOWHERE)

    def keep_scoring(self, best: int) -> None:
        count = 0
        for n in range(self.total):
            if self.scores[n] == best:
                self.kept[count] = self.kept[n] if self.is_sifted else n
                count += 1
        self.total = count
        self.is_sifted = True

    def find(self, n: int) -> int:
        """Notes the group of the nth move, or that it is in none, and gives its place there."""
        if IS_SMALL or (PROOFS and JOURNALS):  # in play, every move is proved in turn
            return self.find_near(n)
        group = 0
        while group < self.group_count() - int(SINGLE_LIMIT == 0) and n >= self.sizes[group]:
            n -= self.sizes[group]
            group += 1
        self.found = group
        return n

    def find_near(self, n: int) -> int:
        """Moves are mostly wanted in turn, so it starts from the last that was found."""
        group, start, sizes = self.found, self.found_start, self.sizes
        while n < start and group > 0:
            group -= 1
            start -= sizes[group]
        end = self.group_count() - int(SINGLE_LIMIT == 0)
        while group < end and n >= start + sizes[group]:
            start += sizes[group]
            group += 1
        self.found = group
        self.found_start = start
        return n - start

    def found_single(self) -> bool:
        return SINGLE_LIMIT > 0 and self.found == self.group_count()

    def drop(self, n: int) -> None:
        """Earlier moves keep their numbers."""
        n = self.find(n)
        self.total -= 1
        if self.found_single():
            self.single_count -= 1
            last = self.single_count * KEPT_SIZE
            for field in range(KEPT_SIZE):
                self.singles[n * KEPT_SIZE + field] = self.singles[last + field]
        else:
            cells = self.groups[self.found]
            self.groups[self.found] = cells.minus(cells.nth(n))
            left = self.sizes[self.found] - 1
            # With a floor, C can tell that sizes fit a byte.
            self.sizes[self.found] = max(left, 0) if IS_SMALL else left

    def write_nth(self, n: int, moves: list[int]) -> None:
        n = self.find(self.kept[n] if PREFERENCES and self.is_sifted else n)
        if self.found_single():
            self.write_single(n, moves, 0)
        else:
            self.write_grouped(self.found, self.groups[self.found].nth(n), moves, 0)

    def write_all(self, moves: list[int]) -> None:
        if PREFERENCES:
            for n in range(self.total):
                self.write_nth(n, self.in_hand)
                copy_move(moves, n, self.in_hand, 0)
            return
        at = 0
        for group in range(self.group_count()):
            if self.sizes[group]:
                for cell in self.groups[group]:
                    self.write_grouped(group, cell, moves, at)
                    at += MOVE_SIZE
        for n in range(self.single_count):
            self.write_single(n, moves, at + n * MOVE_SIZE)

    def write_some(self, first: int, moves: list[int]) -> None:
        rows = min(self.total - first, MOVE_ROOM)
        if PREFERENCES:
            for row in range(rows):
                self.write_nth(first + row, self.in_hand)
                copy_move(moves, row, self.in_hand, 0)
            return
        n = -first  # the row of the next move
        for group in range(self.group_count()):
            size = self.sizes[group]
            if size and -size < n < rows:
                cells = self.groups[group]
                if n < 0 and first == self.rest_start:
                    cells = self.rest
                    n = 0
                for cell in cells:
                    if n >= rows:
                        self.rest = cells
                        self.rest_start = first + rows
                        return
                    if n >= 0:
                        self.write_grouped(group, cell, moves, n * MOVE_SIZE)
                    cells = cells.minus(cell)
                    n += 1
            else:
                n += size
        for row in range(max(n, 0), rows if SINGLE_LIMIT else 0):
            self.write_single(row - n, moves, row * MOVE_SIZE)

    def write_single(self, n: int, moves: list[int], at: int) -> None:
        for field in range(KEPT_SIZE):
            moves[at + field] = self.singles[n * KEPT_SIZE + field]
        _spread(moves, at)
        moves[at + MOVE_SEAT] = self.seat

    def write_grouped(self, group: int, cell: int, moves: list[int], at: int) -> None:
        if FAN_LIMIT and group >= BRANCHES:
            fan = group - BRANCHES
            for field in range(KEPT_SIZE):
                moves[at + field] = self.fan_moves[fan * KEPT_SIZE + field]
            moves[at + self.fan_fields[fan]] = cell
            _spread(moves, at)
        else:
            for field in range(MOVE_SIZE):
                is_open = field >= MOVE_TOKEN and field == BRANCH_FIELDS[group]
                moves[at + field] = cell if is_open else BRANCH_MOVES[group * MOVE_SIZE + field]
        moves[at + MOVE_SEAT] = self.seat
