"""Cells and directions that are only known during play.

A direction is one number: its rows up times STRIDE, plus its columns to the right.
"""

from typing import Final

from generators.compiler.engine.givens import COLUMNS, ROWS, WRAP_COLUMNS, WRAP_ROWS
from generators.compiler.engine.state import State
from runtime_player.kernel.rules import NOWHERE
from runtime_player.kernel.subset import CellSet

STRIDE: Final = 1024
REACH: Final = STRIDE // 2 - 1


def rows_up(way: int) -> int:
    return (way + REACH) // STRIDE


def columns_right(way: int) -> int:
    return way - rows_up(way) * STRIDE


def _within_reach(distance: int, side: int, wraps: bool) -> int:
    """A shorter distance that leads to the same cell, or off the board just the same."""
    if -REACH <= distance <= REACH:
        return distance
    if wraps:
        return distance % side
    return REACH if distance > 0 else -REACH


class Geometry(State):
    def direction(self, right: int, up: int) -> int:
        right = _within_reach(right, COLUMNS, WRAP_COLUMNS)
        return _within_reach(up, ROWS, WRAP_ROWS) * STRIDE + right

    def scaled(self, times: int, way: int) -> int:
        right = _within_reach(times, COLUMNS, WRAP_COLUMNS) * columns_right(way)
        return self.direction(right, _within_reach(times, ROWS, WRAP_ROWS) * rows_up(way))

    def neighbour(self, cell: int, way: int) -> int:
        if cell < 0:
            return NOWHERE
        column = cell % COLUMNS + columns_right(way)
        row = cell // COLUMNS + rows_up(way)
        if WRAP_COLUMNS:
            column %= COLUMNS
        if WRAP_ROWS:
            row %= ROWS
        if 0 <= column < COLUMNS and 0 <= row < ROWS:
            return row * COLUMNS + column
        return NOWHERE

    def row_of(self, cell: int) -> int:
        return 0 if cell == NOWHERE else cell // COLUMNS + 1

    def column_of(self, cell: int) -> int:
        return 0 if cell == NOWHERE else cell % COLUMNS + 1

    def only(self, cell: int) -> CellSet:
        return CellSet() if cell == NOWHERE else CellSet().plus(cell)

    def within(self, cell: int, cells: CellSet) -> bool:
        return cell != NOWHERE and cell in cells

    def block(self, left: int, right: int, bottom: int, top: int) -> CellSet:
        """Columns and rows count from 1."""
        cells = CellSet()
        for row in range(max(bottom, 1) - 1, min(top, ROWS)):
            for column in range(max(left, 1) - 1, min(right, COLUMNS)):
                cells = cells.plus(row * COLUMNS + column)
        return cells

    def rectangle(self, corner: int, other: int) -> CellSet:
        if corner == NOWHERE or other == NOWHERE:
            return CellSet()
        left = min(self.column_of(corner), self.column_of(other))
        right = max(self.column_of(corner), self.column_of(other))
        return self.block(
            left, right, self.row_of(min(corner, other)), self.row_of(max(corner, other))
        )

    def shifted(self, cells: CellSet, way: int) -> CellSet:
        reached = CellSet()
        for cell in cells:
            target = self.neighbour(cell, way)
            if target != NOWHERE:
                reached = reached.plus(target)
        return reached

    def random_cell(self, cells: CellSet) -> int:
        return cells.nth(self.random_below(len(cells))) if cells else NOWHERE
