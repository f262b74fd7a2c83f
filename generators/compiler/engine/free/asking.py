from typing import Final

from generators.compiler.engine.free.crowd import FAR, Crowd, is_a, middle_of
from generators.compiler.engine.free.givens import (
    CAMERA_COLUMNS,
    CAMERA_ROWS,
    CELL_SIZE,
    DRAWN,
    FACTS,
    FOLLOWED,
    FREE,
    FREE_KIND_MARKS,
    FREE_KINDS,
    FREE_MARKS,
    HULL_HEIGHTS,
    HULL_WIDTHS,
    LOOK_HEIGHTS,
    LOOK_WIDTHS,
    PARENTS,
    ROOMS,
    SLOTS,
)
from generators.compiler.engine.free.measures import (
    NORMAL,
    angle_of,
    length_of,
    nearest_whole,
    scaled,
    sine,
)
from generators.compiler.engine.geometry import columns_right, rows_up
from generators.compiler.engine.givens import ALL_CELLS, COLUMNS, HEIGHT, KIND_LAYERS, KINDS, WIDTH
from generators.compiler.engine.spots import spot_of
from model.limits import FREE_REACH, FREE_SPEED
from runtime_player.kernel.free_rows import (
    FINE,
    FREE_AGE,
    FREE_FLAGS,
    FREE_IDENTITY,
    FREE_KIND,
    FREE_OWNER,
    FREE_ROW,
    FREE_STATE,
    FREE_X,
    FREE_Y,
    Fact,
)
from runtime_player.kernel.rules import NOTHING, NOWHERE

FASTEST: Final = FREE_SPEED * FINE
WEST: Final = 1
EAST: Final = 2
SOUTH: Final = 4
NORTH: Final = 8
_GENERATIONS: Final = 4095
BOUNCIEST: Final = 200


class Asking(Crowd):
    """What cards and hosts read and set of free tokens. Cards have whole pixels."""

    def motion(self, token: int, fact: int) -> int:
        value = self.fact_of(token, fact)
        return value if fact == Fact.BOUNCINESS else nearest_whole(value, FINE)

    def set_motion(self, token: int, fact: int, amount: int, is_added: bool) -> None:
        """Adding keeps the parts of a pixel."""
        if not FREE or token < 0 or token >= SLOTS:
            return
        at = token * FACTS + fact
        value = max(-2 * FREE_REACH, min(amount, 2 * FREE_REACH))
        if fact != Fact.BOUNCINESS:
            value *= FINE
        if is_added:
            value += self.facts[at]
        if fact == Fact.BOUNCINESS:
            value = max(0, min(value, BOUNCIEST))
        elif fact <= Fact.Y:
            value = max(-FAR, min(value, FAR))
            self.is_indexed[self.facts[token * FACTS + Fact.KIND]] = 0
        else:
            value = max(-FASTEST, min(value, FASTEST))
        self.set_fact(at, value)

    def go_freely(self, token: int, cell: int) -> None:
        if cell != NOWHERE:
            self.set_fact(token * FACTS + Fact.X, middle_of(cell % COLUMNS))
            self.set_fact(token * FACTS + Fact.Y, middle_of(cell // COLUMNS))
            self.is_indexed[self.facts[token * FACTS + Fact.KIND]] = 0

    def aim(self, token: int, degrees: int, speed: int) -> None:
        if FREE and 0 <= token < SLOTS:
            size = max(-FREE_SPEED, min(speed, FREE_SPEED)) * FINE
            self.set_fact(token * FACTS + Fact.SPEED_X, scaled(size, sine(degrees + 90), NORMAL))
            self.set_fact(token * FACTS + Fact.SPEED_Y, scaled(size, sine(degrees), NORMAL))

    def has_free_mark(self, token: int, mark: int) -> bool:
        if mark == NOTHING or token < 0 or token >= SLOTS:
            return False
        return FREE_KIND_MARKS[self.facts[token * FACTS + Fact.KIND] * FREE_MARKS + mark] != 0

    def variable_of(self, token: int, mark: int, cell_mark: int, otherwise: int) -> int:
        """A variable has a number among those of free tokens, of tokens on cells, or both."""
        if token >= SLOTS and cell_mark != NOTHING:
            return self.value_or(self.mark_slot(cell_mark, token - SLOTS), otherwise)
        if FREE and self.has_free_mark(token, mark):
            return self.facts[token * FACTS + Fact.VARIABLES + mark]
        return otherwise

    def set_variable_of(self, token: int, mark: int, cell_mark: int, value: int) -> None:
        if token >= SLOTS and cell_mark != NOTHING:
            self.set_value(self.mark_slot(cell_mark, token - SLOTS), value)
        elif FREE and self.has_free_mark(token, mark):
            self.set_fact(token * FACTS + Fact.VARIABLES + mark, value)

    def has_met(self, kind: int) -> bool:
        return is_a(self.other_kind, kind)

    def is_living(self, slot: int, kind: int) -> bool:
        return FREE and is_a(self.facts[slot * FACTS], kind)

    def first_of(self, kind: int) -> int:
        return self.firsts[kind] if FREE and 0 <= kind < KINDS else SLOTS

    def end_of(self, kind: int) -> int:
        return self.ends[kind] if FREE and 0 <= kind < KINDS else 0

    def count_of(self, kind: int) -> int:
        count = 0
        for index in range(FREE_KINDS):
            if is_a(DRAWN[index], kind):
                count += self.counts[DRAWN[index]]
        return count

    def hull_size(self, token: int, is_height: bool) -> int:
        kind = self.kind_of(token)
        if kind < 0:
            return 0
        return (HULL_HEIGHTS[kind] if is_height else HULL_WIDTHS[kind]) * 2 // FINE

    def board_size(self, is_height: bool) -> int:
        return (HEIGHT if is_height else WIDTH) * CELL_SIZE

    def cell_under(self, token: int) -> int:
        if token == NOTHING:
            return NOWHERE
        return self.cell_round(self.fact_of(token, Fact.X), self.fact_of(token, Fact.Y))

    def cell_at_pixel(self, x: int, y: int) -> int:
        if abs(x) > FREE_REACH or abs(y) > FREE_REACH:
            return NOWHERE
        return self.cell_round(x * FINE, y * FINE)

    def cell_round(self, x: int, y: int) -> int:
        column = x // (CELL_SIZE * FINE)
        row = y // (CELL_SIZE * FINE)
        if column < 0 or column >= WIDTH or row < 0 or row >= HEIGHT:
            return NOWHERE
        cell = row * COLUMNS + column
        return cell if cell in ALL_CELLS else NOWHERE

    def is_blocked(self, token: int, way: int) -> bool:
        sides = 0
        if columns_right(way) != 0:
            sides = EAST if columns_right(way) > 0 else WEST
        if rows_up(way) != 0:
            sides |= NORTH if rows_up(way) > 0 else SOUTH
        return self.fact_of(token, Fact.BLOCKED) & sides != 0

    def gap(self, token: int, other: int, fact: int) -> int:
        if token == NOTHING or other == NOTHING:
            return 0
        return self.fact_of(other, fact) - self.fact_of(token, fact)

    def fine_distance(self, token: int, other: int) -> int:
        return length_of(self.gap(token, other, Fact.X), self.gap(token, other, Fact.Y))

    def distance_between(self, token: int, other: int) -> int:
        return nearest_whole(self.fine_distance(token, other), FINE)

    def angle_to(self, token: int, other: int) -> int:
        return angle_of(self.gap(token, other, Fact.X), self.gap(token, other, Fact.Y))

    def angle_of(self, token: int) -> int:
        return angle_of(self.fact_of(token, Fact.SPEED_X), self.fact_of(token, Fact.SPEED_Y))

    def speed_of(self, token: int) -> int:
        speed = length_of(self.fact_of(token, Fact.SPEED_X), self.fact_of(token, Fact.SPEED_Y))
        return nearest_whole(speed, FINE)

    def sine_of(self, degrees: int, length: int) -> int:
        size = max(-FREE_REACH, min(length, FREE_REACH)) * FINE
        return nearest_whole(scaled(size, sine(degrees), NORMAL), FINE)

    def nearer(self, token: int, kind: int, best: int) -> int:
        """The nearest other token of the kind, unless the best so far is as near."""
        least = 4 * FAR if best == NOTHING else self.fine_distance(token, best)
        for slot in range(self.first_of(kind), self.end_of(kind)):
            if slot != token and self.is_living(slot, kind):
                right = self.gap(token, slot, Fact.X)
                up = self.gap(token, slot, Fact.Y)
                if abs(right) < least and abs(up) < least and length_of(right, up) < least:
                    least = length_of(right, up)
                    best = slot
        return best

    def free_room(self) -> int:
        return SLOTS

    def free_count(self) -> int:
        count = 0
        for index in range(FREE_KINDS):
            count += self.counts[DRAWN[index]]
        return count

    def free_fact(self, slot: int, fact: int) -> int:
        return self.facts[slot * FACTS + fact] if FREE and slot < self.used_slots else NOTHING

    def cell_size(self) -> int:
        return CELL_SIZE

    def list_free(self, rows: list[int], left: int, bottom: int, right: int, top: int) -> int:
        count = 0
        for index in range(FREE_KINDS):
            kind = DRAWN[index]
            wide = LOOK_WIDTHS[kind]
            high = LOOK_HEIGHTS[kind]
            for slot in range(self.firsts[kind], self.ends[kind]):
                x = self.facts[slot * FACTS + Fact.X]
                y = self.facts[slot * FACTS + Fact.Y]
                is_seen = left - wide < x < right + wide and bottom - high < y < top + high
                if is_seen and self.facts[slot * FACTS] == kind:
                    self.write_row(slot, rows, count * FREE_ROW)
                    count += 1
        return count

    def write_row(self, slot: int, rows: list[int], row: int) -> None:
        at = slot * FACTS
        rows[row + FREE_IDENTITY] = slot + SLOTS * (self.facts[at + Fact.BORN] & _GENERATIONS)
        rows[row + FREE_KIND] = self.facts[at + Fact.KIND]
        rows[row + FREE_OWNER] = self.facts[at + Fact.OWNER]
        rows[row + FREE_X] = self.facts[at + Fact.X]
        rows[row + FREE_Y] = self.facts[at + Fact.Y]
        rows[row + FREE_STATE] = self.facts[at + Fact.POSE]
        rows[row + FREE_AGE] = self.facts[at + Fact.POSE_TICKS] * 1000 // self.tick_rate()
        rows[row + FREE_FLAGS] = self.facts[at + Fact.FLAGS]

    def camera_columns(self) -> int:
        return CAMERA_COLUMNS

    def camera_rows(self) -> int:
        return CAMERA_ROWS

    def find_followed(self, seat: int, place: list[int]) -> bool:
        if FOLLOWED == NOTHING:
            return False
        found = NOTHING
        for kind in range(KINDS):
            if kind == FOLLOWED or (PARENTS[kind] != NOTHING and is_a(kind, FOLLOWED)):
                if FREE and ROOMS[kind]:
                    for slot in range(self.firsts[kind], self.ends[kind]):
                        if self.facts[slot * FACTS] == kind:
                            found = self.rather(found, slot, seat)
                for cell in self.kinds[kind]:
                    found = self.rather(found, SLOTS + spot_of(cell, KIND_LAYERS[kind]), seat)
        place[0] = self.fact_of(found, Fact.X)
        place[1] = self.fact_of(found, Fact.Y)
        return found != NOTHING

    def rather(self, found: int, token: int, seat: int) -> int:
        """The first that the seat owns, or else the first."""
        if found == NOTHING:
            return token
        is_better = self.fact_of(found, Fact.OWNER) != seat
        return token if is_better and self.fact_of(token, Fact.OWNER) == seat else found
