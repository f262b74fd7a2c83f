"""What is written on the board's cells, for narration."""

from model.cells import cell_name
from model.game import Board
from model.topology import topology_of
from model.wording import label
from model.zones import literal_cells


def cell_titles(board: Board) -> tuple[tuple[str, str], ...]:
    """By each cell's name: its number, space and label. Off a track the name is kept too."""
    route = topology_of(board).route if board.numbered else ()
    titles = {cell: str(number) for number, cell in enumerate(route, 1)}
    written = [(space.cells, label(space.row)) for space in board.spaces]
    for cells, text in (*written, *((one.cells, one.text) for one in board.labels)):
        for cell in sorted(literal_cells(cells) or ()):
            titles[cell] = f"{titles.get(cell, '')} {text}".strip()
    names = ((cell_name(cell), title) for cell, title in titles.items())
    is_track = board.shape == "track"
    return tuple((name, title if is_track else f"{title} {name}") for name, title in names)
