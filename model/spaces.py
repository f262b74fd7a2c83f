"""Cells that stand for a row of a table, and so have its name, its values and its effect."""

from collections.abc import Sequence

from model.cells import Cell
from model.game import Board
from model.tables import Table, rows_of
from model.topology import topology_of
from model.zones import literal_cells


def rows_by_cell(board: Board, tables: Sequence[Table]) -> dict[Cell, int]:
    """Each as its place among the rows of all tables. A later line covers an earlier one."""
    if not board.spaces:
        return {}
    places = {entry.name: place for place, entry in enumerate(rows_of(tables))}
    cells = topology_of(board).cells
    return {
        cell: places[space.row]
        for space in board.spaces
        if space.row in places
        for cell in sorted((literal_cells(space.cells) or frozenset()) & cells)
    }
