"""Zones as plain sets of cells, for painting them."""

from collections.abc import Iterable
from itertools import product

from model import limits
from model.cards import Call, Name, Value
from model.cells import Cell, cell_name, named_cell
from model.game import Zone


def zone_cells(zone: Zone, player: str | None) -> frozenset[Cell]:
    value = next((area.value for area in zone.areas if area.name == player), zone.value)
    return (value and literal_cells(value)) or frozenset()


def literal_cells(value: Value) -> frozenset[Cell] | None:
    """The cells of a value that only names cells, rectangles and lists of them."""
    rows = literal_rows(value)
    if rows is None:
        return None
    return frozenset(
        (column, row)
        for row, bits in enumerate(rows)
        for column in range(bits.bit_length())
        if bits >> column & 1
    )


def literal_rows(value: Value) -> list[int] | None:
    """The same cells as a bit set for each row, which costs little however they overlap."""
    rows, waiting = [0] * limits.BOARD_SIDE, [value]
    for item in waiting:
        if isinstance(item, Call) and item.word == "[]":
            waiting += item.args
        elif corners := _corners(item):
            (left, right), (bottom, top) = map(sorted, zip(*corners, strict=True))
            for row in range(bottom, top + 1):
                rows[row] |= (2 << right) - (1 << left)
        else:
            return None
    return rows


def _corners(value: Value) -> tuple[Cell, Cell] | None:
    match value:
        case Name(name=first):
            second = first
        case Call(word="..", args=(Name(name=first), Name(name=second))):
            pass
        case _:
            return None
    corner, other = named_cell(first), named_cell(second)
    return (
        (corner, other) if corner and other and max(*corner, *other) < limits.BOARD_SIDE else None
    )


def ordered_cells(value: Value) -> tuple[Cell, ...] | None:
    """The cells of such a value as a path. `c1..a1` runs from right to left."""
    if isinstance(value, Call) and value.word == "[]":
        path: list[Cell] = []
        for cells in map(ordered_cells, value.args):
            if cells is None or len(path) > limits.BOARD_SIDE**2:
                return None
            path += cells
        return tuple(path)
    corners = _corners(value)
    if corners is None:
        return None
    columns, rows = (
        range(a, b + 1) if a <= b else range(a, b - 1, -1) for a, b in zip(*corners, strict=True)
    )
    return tuple((column, row) for row in rows for column in columns)


def path_value(cells: Iterable[Cell]) -> Value:
    """The cells in order. Three or more along a row or a column are written by their ends."""
    runs: list[list[Cell]] = []
    for cell in cells:
        if runs and _continues(runs[-1], cell):
            runs[-1].append(cell)
        else:
            runs.append([cell])
    items: list[Value] = []
    for run in runs:
        is_long = len(run) > 2
        names = tuple(Name(name=cell_name(cell)) for cell in run[:: len(run) - 1 if is_long else 1])
        items += [Call(word="..", args=names)] if is_long else names
    return Call(word="[]", args=tuple(items))


def _continues(run: list[Cell], cell: Cell) -> bool:
    right, up = cell[0] - run[-1][0], cell[1] - run[-1][1]
    is_straight = len(run) == 1 or (run[1][0] - run[0][0], run[1][1] - run[0][1]) == (right, up)
    return is_straight and abs(right) + abs(up) == 1


def rectangle(corner: Cell, other: Cell) -> frozenset[Cell]:
    (left, right), (bottom, top) = map(sorted, zip(corner, other, strict=True))
    return frozenset(product(range(left, right + 1), range(bottom, top + 1)))


def cells_value(cells: Iterable[Cell]) -> Value:
    """The cells as a few rectangles."""
    left = set(cells)
    items: list[Value] = []
    for corner in sorted(left, key=lambda cell: cell[::-1]):
        if corner in left:
            other = _far_corner(corner, left)
            left -= rectangle(corner, other)
            names = tuple(Name(name=cell_name(cell)) for cell in (corner, other))
            items.append(names[0] if corner == other else Call(word="..", args=names))
    return items[0] if len(items) == 1 else Call(word="[]", args=tuple(items))


def _far_corner(corner: Cell, cells: set[Cell]) -> Cell:
    column, row = corner
    while (column + 1, row) in cells:
        column += 1
    while all((across, row + 1) in cells for across in range(corner[0], column + 1)):
        row += 1
    return column, row
