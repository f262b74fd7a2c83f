"""Which cells a board has, and where each direction leads from them.

Every board lies on a lattice, so cells are named and set out alike on all. A hex board's rows
slide half a cell to the right as they go up. A graph's directions follow its lines, and a track's
north is its next cell.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise, product
from math import gcd, sqrt

from model.cards import Number
from model.cells import Cell
from model.game import Board, Facing, Game, Marking
from model.limits import BOARD_SIDE
from model.vocabulary.directions import Offset, offsets_on
from model.zones import literal_cells, ordered_cells

HEX_ROW = sqrt(3) / 2
"""How far apart a hex board's rows are, in cell widths."""

_SQUARE_FACINGS: tuple[Facing, ...] = ("north", "east", "south", "west")
_FACINGS: dict[str, tuple[Facing, ...]] = {
    "hex": ("north", "north_east", "south_east", "south", "south_west", "north_west"),
    "track": ("north", "south"),
}
_LOOKS = (
    *("light", "dark", "background", "paints", "labels", "spaces", "numbered"),
    *("hide_coordinates", "hide_moves"),
)
_NO_LOOKS = {field: Board.model_fields[field].default for field in _LOOKS}


_TRIAL_BOARD = Board()  # for a library that has none
NO_BOARD = Board(columns=1, rows=1, pattern="plain", light="#2f6b4f", hide_coordinates=True)
"""What a game of cards or dice that has no board is compiled with."""


def board_of(game: Game) -> Board | None:
    """The game's board, at the size that its option gives if it has one."""
    board = game.board or (_TRIAL_BOARD if game.package.library else None)
    if board is None and (game.piles or game.tables or (game.moves and not game.tokens)):
        return NO_BOARD
    for option in game.options if board else ():
        if board and option.name == board.sized_by and isinstance(option.value, Number):
            side = min(max(option.value.value, 1), BOARD_SIDE)
            return board.model_copy(update={"columns": side, "rows": side})
    return board


@lru_cache(maxsize=8)
def topology_of(board: Board) -> "Topology":
    """Boards that differ only in their looks have one topology, whose `board` has no looks."""
    return _shared(board.model_copy(update=_NO_LOOKS))


@lru_cache(maxsize=8)
def _shared(board: Board) -> "Topology":
    return Topology(board)


class Topology:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.is_linked = board.shape in ("track", "graph")
        self.facings = _FACINGS.get(board.shape, _SQUARE_FACINGS)
        """The ways that a player can face, clockwise."""

    def holds(self, cell: Cell) -> bool:
        """Whether the lattice has this place, even if it is no cell."""
        return 0 <= cell[0] < self.board.columns and 0 <= cell[1] < self.board.rows

    @cached_property
    def route(self) -> tuple[Cell, ...]:
        """The cells in the order of their numbers: along a track, and otherwise by rows."""
        cut = _marked(self.board.cut)
        return tuple(dict.fromkeys(c for c in self._laid_out() if self.holds(c) and c not in cut))

    @cached_property
    def cells(self) -> frozenset[Cell]:
        return frozenset(self.route)

    @cached_property
    def joins(self) -> tuple[tuple[Cell, Cell], ...]:
        """The neighbours of a track or a graph, in pairs."""
        if self.board.shape == "track":
            back = self.route[:1] if self.board.loops and len(self.route) > 1 else ()
            return tuple(pairwise(self.route + back))
        lines = self.board.lines if self.board.shape == "graph" else ()
        pairs = (pair for line in lines for pair in pairwise(_chain(line)))
        return tuple((a, b) for a, b in pairs if a != b and {a, b} <= self.cells)

    @cached_property
    def links(self) -> dict[Cell, Cell]:
        ends = dict(pair for link in self.board.links for pair in pairwise(_chain(link)))
        return {start: end for start, end in ends.items() if {start, end} <= self.cells}

    @cached_property
    def exits(self) -> dict[Offset, dict[Cell, Cell]]:
        """On a track or a graph, where one step in each direction leads from each cell."""
        found: dict[Offset, dict[Cell, Cell]] = {}
        # Where two lines leave a point the same way, the shorter is followed.
        for start, end in sorted(self.joins, key=lambda join: _span(*join)[0]):
            right, up = (0, 1) if self.board.shape == "track" else _span(start, end)[1]
            there, back = (found.setdefault(way, {}) for way in ((right, up), (-right, -up)))
            if start not in there and end not in back:
                there[start], back[end] = end, start
        return dict(sorted(found.items()))

    def neighbour(self, cell: Cell, way: Offset) -> Cell | None:
        """On a track or a graph, twice a direction is two steps along it."""
        if self.is_linked:
            steps, unit = _span((0, 0), way)
            for _ in range(steps):
                if cell not in self.exits.get(unit, {}):
                    return None
                cell = self.exits[unit][cell]
            return cell
        board, column, row = self.board, cell[0] + way[0], cell[1] + way[1]
        reached = (
            column % board.columns if board.wrap_columns else column,
            row % board.rows if board.wrap_rows else row,
        )
        return reached if reached in self.cells else None

    def turned(self, way: Offset, facing: Facing) -> Offset:
        """The direction on the board that a player who faces this way means."""
        right, up = way
        for _ in range(self.facings.index(facing) if facing in self.facings else 0):
            if self.board.shape == "hex":
                right, up = right + up, -right
            else:
                right, up = (-right, -up) if self.board.shape == "track" else (up, -right)
        return right, up

    def ways(self, name: str, facing: Facing = "north") -> tuple[Offset, ...]:
        """The directions that a built-in name stands for. One direction is a set of one."""
        if self.board.shape == "graph" and name == "all_directions":
            return tuple(self.exits)
        return tuple(self.turned(way, facing) for way in offsets_on(self.board.shape)[name])

    def edge(self, facing: Facing, *, far: bool) -> frozenset[Cell]:
        """The cells that lie furthest forward, or furthest back."""
        if self.board.shape == "track":
            return frozenset(self.route[-1:] if far == (facing != "south") else self.route[:1])
        # Lines that run from left to right, as the player sees them, are equally far.
        right, up = self.turned((1 if far else -1, 0), facing)
        depths = {cell: right * cell[1] - up * cell[0] for cell in self.cells}
        deepest = max(depths.values(), default=0)
        return frozenset(cell for cell, depth in depths.items() if depth == deepest)

    def _laid_out(self) -> Iterator[Cell]:
        board = self.board
        by_rows = (cell[::-1] for cell in product(range(board.rows), range(board.columns)))
        if board.shape == "track":
            return iter(_chain(board.route)) if board.layout == "drawn" else _track(board)
        if board.shape == "graph":
            points = {point for line in board.lines for point in _chain(line)}
            return (cell for cell in by_rows if cell in points)
        if board.shape == "square" or board.outline == "rhombus":
            return by_rows
        if board.outline == "triangle":
            return (cell for cell in by_rows if sum(cell) < max(board.columns, board.rows))
        corner = min(board.columns, board.rows) // 2
        last = board.columns + board.rows - 2
        return (cell for cell in by_rows if corner <= sum(cell) <= last - corner)


def _marked(marking: Marking | None) -> frozenset[Cell]:
    return (literal_cells(marking.cells) if marking else None) or frozenset()


def _chain(marking: Marking | None) -> tuple[Cell, ...]:
    return (ordered_cells(marking.cells) if marking else None) or ()


def _span(start: Cell, end: Cell) -> tuple[int, Offset]:
    """How many equal steps lead from one place to another, and that step."""
    right, up = end[0] - start[0], end[1] - start[1]
    steps = gcd(right, up)
    return steps, (right // steps, up // steps) if steps else (0, 0)


def _track(board: Board) -> Iterator[Cell]:
    """From a1 to the right, so a ring and a spiral run anticlockwise."""
    if board.layout == "winding":
        for row in range(board.rows):
            yield from ((column, row) for column in range(board.columns)[:: -1 if row % 2 else 1])
        return
    for lap in range(1 if board.layout == "ring" else (min(board.columns, board.rows) + 1) // 2):
        right, top = board.columns - 1 - lap, board.rows - 1 - lap
        yield from ((column, lap) for column in range(lap, right + 1))
        yield from ((right, row) for row in range(lap, top + 1))
        yield from ((column, top) for column in range(right, lap - 1, -1))
        yield from ((lap, row) for row in range(top, lap, -1))
