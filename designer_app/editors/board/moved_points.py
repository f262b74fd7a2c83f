"""Moves a point of a graph, with everything that is on it or names it."""

from typing import Any

from model.cards import Call, Name, Part
from model.cells import Cell, cell_name, named_cell
from model.game import EMPTY_CELL, Game, Row, Setup
from model.zones import ordered_cells, path_value


def with_point_moved(game: Game, start: Cell, end: Cell) -> Game:
    """The two places change contents, so nothing is lost."""
    moved: Game = _swapped(game, {start: end, end: start})
    return moved


def _swapped(part: Any, swap: dict[Cell, Cell]) -> Any:
    match part:
        case Setup():
            return _swapped_setup(part, swap)
        case Name(name=name) if (cell := named_cell(name)) in swap:
            return Name(name=cell_name(swap[cell]))
        case Call(word=".." | "[]") if (cells := ordered_cells(part)) is not None:
            is_touched = not swap.keys().isdisjoint(cells)
            return path_value(swap.get(cell, cell) for cell in cells) if is_touched else part
        case Part():
            return part.model_copy(update={field: _swapped(value, swap) for field, value in part})
        case tuple():
            return tuple(_swapped(item, swap) for item in part)
    return part


def _swapped_setup(setup: Setup, swap: dict[Cell, Cell]) -> Setup:
    rows = list(reversed(setup.rows))
    old = {(c, r): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row.symbols)}
    if all(old.get(cell, EMPTY_CELL) == EMPTY_CELL for cell in swap):
        return setup
    width, height = (max(axis) + 1 for axis in zip(*old, *swap, strict=True))
    rows += [Row(symbols=(EMPTY_CELL,))] * (height - len(rows))
    for index, row in enumerate(rows):
        cells = ((column, index) for column in range(width))
        symbols = tuple(old.get(swap.get(cell, cell), EMPTY_CELL) for cell in cells)
        rows[index] = row.model_copy(update={"symbols": symbols})
    return setup.model_copy(update={"rows": tuple(reversed(rows))})
