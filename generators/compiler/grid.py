"""The shape of a square board, as the masks and shifts that move a whole set of cells at once."""

from collections.abc import Iterator
from dataclasses import dataclass

from generators.compiler.engine.geometry import STRIDE, columns_right, rows_up
from model.game import Board, Facing

_QUARTER_TURNS: dict[Facing, int] = {"north": 0, "east": 1, "south": 2, "west": 3}


def packed(right: int, up: int) -> int:
    return up * STRIDE + right


def turned(way: int, facing: Facing) -> int:
    """The direction on the board that a player facing this way means."""
    right, up = columns_right(way), rows_up(way)
    for _ in range(_QUARTER_TURNS[facing]):
        right, up = up, -right
    return packed(right, up)


@dataclass(frozen=True)
class Grid:
    board: Board

    @property
    def cell_count(self) -> int:
        return self.board.columns * self.board.rows

    @property
    def everywhere(self) -> int:
        return (1 << self.cell_count) - 1

    def block(self, columns: range, rows: range) -> int:
        width, height = self.board.columns, self.board.rows
        line = sum(1 << column for column in range(width) if column in columns)
        return sum(line << row * width for row in range(height) if row in rows)

    def edge(self, way: int) -> int:
        """The side of the board that a straight direction points at."""
        right, up = columns_right(way), rows_up(way)
        return self.block(_end(self.board.columns, right), _end(self.board.rows, up))

    def shifts(self, way: int) -> Iterator[tuple[int, int]]:
        """The cells that have a neighbour this way, in groups, each with the distance to it."""
        board = self.board
        for columns, right in _spans(board.columns, columns_right(way), board.wrap_columns):
            for rows, up in _spans(board.rows, rows_up(way), board.wrap_rows):
                if columns and rows:
                    yield self.block(columns, rows), up * board.columns + right


def _end(side: int, sign: int) -> range:
    return range(side) if sign == 0 else range(1) if sign < 0 else range(side - 1, side)


def _spans(side: int, distance: int, wraps: bool) -> list[tuple[range, int]]:
    if not wraps:
        return [(range(max(0, -distance), min(side, side - distance)), distance)]
    distance %= side
    return [(range(side - distance), distance), (range(side - distance, side), distance - side)]
