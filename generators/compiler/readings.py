"""What narration reads out beyond a name: a playing card's face, and what is drawn on a cell."""

import re
from collections.abc import Iterator

from model.cells import cell_name
from model.faces import NAME_GAP, filled, prints_of
from model.game import Board, Game
from model.screens import GAP
from model.table_cells import cell_of, cell_shown, cell_text
from model.tables import Entry, Table, rows_of
from model.topology import topology_of
from model.wording import label
from model.zones import literal_cells
from runtime_player.manifest import Landmark


def card_readings(game: Game) -> tuple[str, ...]:
    """Of every row. A column that the face leaves out may be a secret, so it is not read."""
    return tuple(_reading(table, entry) for table in game.tables for entry in table.entries)


def landmarks(game: Game, board: Board) -> tuple[Landmark, ...]:
    """The cells with a space or the start of a link, in the order of the board."""
    if not board.spaces and not board.links:
        return ()
    kinds = {row.name: kind for kind, row in enumerate(rows_of(game.tables), len(game.tokens))}
    spaces = {
        cell: kinds.get(space.row)
        for space in board.spaces
        for cell in literal_cells(space.cells) or ()
    }
    topology = topology_of(board)
    links = topology.links
    return tuple(
        Landmark(cell_name(cell), spaces.get(cell), cell_name(links[cell]) if cell in links else "")
        for cell in topology.route
        if cell in spaces or cell in links
    )


def _reading(table: Table, entry: Entry) -> str:
    """What the name says already is left out, and so is what is printed twice."""
    named = _words_of(label(entry.name))
    read = (
        f"{heading} {text}".strip()
        for heading, text in _printed(table, entry)
        if _words_of(text) - named
    )
    return ", ".join(one.removesuffix(".") for one in dict.fromkeys(read))


def _printed(table: Table, entry: Entry) -> Iterator[tuple[str, str]]:
    """Each text, with its column's name if it is a bare number or choice."""
    sorts = {column.name: column.sort for column in table.columns}
    cells = {NAME_GAP: label(entry.name)} | {
        column.name: cell_shown(column, cell_text(cell_of(entry, at)))
        for at, column in enumerate(table.columns)
    }
    prints = prints_of(table)
    bare = [gap[1] for one in prints if (gap := GAP.fullmatch(one.text))]
    signs = [table.face.colour_from, *(n for one in prints for n in (one.column, one.colour_from))]
    for name in signs:
        if name and sorts.get(name) == "choice":
            yield label(name), cells[name]
    for one in (one for one in prints if one.sort == "text"):
        name = gap[1] if (gap := GAP.fullmatch(one.text)) else ""
        if sorts.get(name) in ("number", "choice"):
            yield label(name), cells[name]
        elif one.text not in map(label, filter(None, bare)):
            yield "", " ".join(filled(one.text, cells).split())


def _words_of(text: str) -> set[str]:
    return set(re.findall(r"[^\s,.]+", text.casefold()))
