"""The broad phase: which tokens of one kind lie near a box.

Each token is in one square bin, of the finest level that is as large as its bounds. So neither a
giant nor a fast token slows the rest down. Bins are hashed into the kind's buckets.
"""

from abc import abstractmethod
from typing import Final

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.free.givens import (
    BUCKET_STARTS,
    BUCKETS,
    CELL_SIZE,
    FACTS,
    FEW,
    HULL_HEIGHTS,
    HULL_WIDTHS,
    HULL_XS,
    HULL_YS,
    MESHED,
    ROOMS,
    SLOTS,
)
from generators.compiler.engine.free.sweeps import Sweeps
from generators.compiler.engine.givens import COLUMNS, HEIGHT, KIND_LAYERS, KINDS, WIDTH
from generators.compiler.engine.spots import spot_of
from model.limits import BIN_DEPTH, PILE_UP
from runtime_player.kernel.free_rows import FINE, Fact
from runtime_player.kernel.rules import NOTHING
from runtime_player.kernel.subset import ints

SKIN: Final = 16
"""A solid is touched from this far away, since nothing gets into it."""

_FINEST: Final = 10
_COARSEST: Final = 28
_LEVEL: Final = 31
_WHOLE_BIN: Final = (1 << 29) - 1
_BOUNDS: Final = 4


def _bin_code(level: int, column: int, row: int) -> int:
    return level | (column & 4095) << 5 | (row & 4095) << 17


def _hashed(level: int, column: int, row: int) -> int:
    return column + row * 389 + level * 7919


class Mesh(Sweeps):
    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self.bounds = ints(SLOTS * _BOUNDS)  # of its middle: left, bottom, right, top
        self.buckets = ints(BUCKETS)
        self.next_in_bucket = ints(SLOTS)
        self.bins = ints(SLOTS if MESHED else 0)
        self.bucket_masks = ints(KINDS if MESHED else 0)
        self.levels = ints(KINDS if MESHED else 0)  # a bit for each that the kind has tokens on
        # Who is looking, and the box in which the middles of the others must lie.
        self.seeker = NOTHING
        self.box_left = 0
        self.box_bottom = 0
        self.box_right = 0
        self.box_top = 0
        self.lain_on = 0  # how many of one kind it was found to lie on

    @abstractmethod
    def meet(self, token: int, kind: int) -> None:
        """Is called for each that a scan finds."""

    def bound(self, slot: int, reach: int) -> None:
        x = self.facts[slot * FACTS + Fact.X]
        y = self.facts[slot * FACTS + Fact.Y]
        at = slot * _BOUNDS
        self.bounds[at] = x - reach
        self.bounds[at + 1] = y - reach
        self.bounds[at + 2] = x + reach
        self.bounds[at + 3] = y + reach

    def widen(self, slot: int, x: int, y: int) -> None:
        at = slot * _BOUNDS
        self.bounds[at] = min(self.bounds[at], x)
        self.bounds[at + 1] = min(self.bounds[at + 1], y)
        self.bounds[at + 2] = max(self.bounds[at + 2], x)
        self.bounds[at + 3] = max(self.bounds[at + 3], y)

    def index_standing(self, kind: int) -> None:
        if ROOMS[kind] and not self.is_indexed[kind]:
            for slot in range(self.firsts[kind], self.ends[kind]):
                if self.facts[slot * FACTS] == kind:
                    self.bound(slot, 0)
            self.index(kind)
            self.is_indexed[kind] = 1

    def index(self, kind: int) -> None:
        """Sorts its tokens by their bounds."""
        start = BUCKET_STARTS[kind]
        mask = 0
        if MESHED:
            while self.counts[kind] > FEW and mask < 2 * self.counts[kind] - 1:
                mask = mask * 2 + 1
            self.bucket_masks[kind] = mask
            self.levels[kind] = 0
        for bucket in range(start, start + mask + 1):
            self.buckets[bucket] = NOTHING
        for slot in range(self.firsts[kind], self.ends[kind]):
            if self.facts[slot * FACTS] == kind:
                home = start + (self.sort_into_bin(slot, kind) & mask if MESHED and mask else 0)
                self.next_in_bucket[slot] = self.buckets[home]
                self.buckets[home] = slot

    def sort_into_bin(self, slot: int, kind: int) -> int:
        at = slot * _BOUNDS
        size = max(
            self.bounds[at + 2] - self.bounds[at] + 2 * HULL_WIDTHS[kind],
            self.bounds[at + 3] - self.bounds[at + 1] + 2 * HULL_HEIGHTS[kind],
        )
        level = _FINEST
        while size >> level:
            level += 1
        column = self.bounds[at] >> level
        row = self.bounds[at + 1] >> level
        self.levels[kind] |= 1 << level
        self.bins[slot] = _bin_code(level, column, row)
        return _hashed(level, column, row)

    def scan_bounds(self, slot: int, kind: int) -> None:
        at = slot * _BOUNDS
        left = self.bounds[at]
        self.scan(slot, kind, left, self.bounds[at + 1], self.bounds[at + 2], self.bounds[at + 3])

    def scan(self, seeker: int, kind: int, left: int, bottom: int, right: int, top: int) -> None:
        """Meets those of a kind that the seeker may touch while its middle is in a box."""
        own = self.facts[seeker * FACTS + Fact.KIND] if seeker < SLOTS else self.kind_of(seeker)
        wide = HULL_WIDTHS[own] + HULL_WIDTHS[kind] + SKIN
        high = HULL_HEIGHTS[own] + HULL_HEIGHTS[kind] + SKIN
        self.seeker = seeker
        self.box_left = left + HULL_XS[own] - HULL_XS[kind] - wide
        self.box_bottom = bottom + HULL_YS[own] - HULL_YS[kind] - high
        self.box_right = self.box_left + right - left + 2 * wide
        self.box_top = self.box_bottom + top - bottom + 2 * high
        self.lain_on = 0
        if ROOMS[kind] == 0:
            self.scan_cells(kind)
        elif MESHED and self.bucket_masks[kind]:
            for level in range(_FINEST, _COARSEST):
                if self.levels[kind] >> level & 1:
                    self.scan_level(kind, level)
        else:
            self.scan_bucket(kind, 0, 0, 0)

    def scan_cells(self, kind: int) -> None:
        side = CELL_SIZE * FINE
        first = max(0, (self.box_left + side // 2) // side)
        end = min(WIDTH, (self.box_right + side // 2) // side)
        last_row = min(HEIGHT, (self.box_top + side // 2) // side)
        for row in range(max(0, (self.box_bottom + side // 2) // side), last_row):
            for cell in range(row * COLUMNS + first, row * COLUMNS + end):
                if cell in self.kinds[kind]:
                    self.meet(SLOTS + spot_of(cell, KIND_LAYERS[kind]), kind)

    def scan_level(self, kind: int, level: int) -> None:
        mask = self.bucket_masks[kind]
        # A token's bin is that of the corner of its bounds, which reach at most so far from there.
        first = self.box_left - (1 << level) + 2 * HULL_WIDTHS[kind] >> level
        lowest = self.box_bottom - (1 << level) + 2 * HULL_HEIGHTS[kind] >> level
        end = (self.box_right >> level) + 1
        highest = (self.box_top >> level) + 1
        if end - first > min(mask // max(highest - lowest, 1), 4095) or highest - lowest > 4095:
            for bucket in range(mask + 1):
                self.scan_bucket(kind, bucket, level, _LEVEL)
            return
        for row in range(lowest, highest):
            for column in range(first, end):
                code = _bin_code(level, column, row)
                self.scan_bucket(kind, _hashed(level, column, row) & mask, code, _WHOLE_BIN)

    def scan_bucket(self, kind: int, bucket: int, code: int, bits: int) -> None:
        """Only those whose bins agree with the code in these bits."""
        slot = self.buckets[BUCKET_STARTS[kind] + bucket]
        depth = 0
        while slot != NOTHING and self.lain_on < PILE_UP and depth < BIN_DEPTH:
            at = slot * _BOUNDS
            if (
                self.bounds[at] < self.box_right
                and self.bounds[at + 2] > self.box_left
                and self.bounds[at + 1] < self.box_top
                and self.bounds[at + 3] > self.box_bottom
                and slot != self.seeker
                and (not MESHED or (self.bins[slot] ^ code) & bits == 0)
            ):
                self.meet(slot, kind)
            slot = self.next_in_bucket[slot]
            depth += 1
