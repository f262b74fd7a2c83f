"""What is written on the board's cells, for narration."""

from model.cells import cell_name
from model.game import Board
from model.topology import topology_of
from model.zones import literal_cells


def cell_titles(board: Board) -> tuple[tuple[str, str], ...]:
    """By each cell's name: its number along a track, and its label."""
    route = topology_of(board).route if board.numbered else ()
    titles = {cell: str(number) for number, cell in enumerate(route, 1)}
    for label in board.labels:
        for cell in sorted(literal_cells(label.cells) or ()):
            titles[cell] = f"{titles.get(cell, '')} {label.text}".strip()
    return tuple((cell_name(cell), title) for cell, title in titles.items())
