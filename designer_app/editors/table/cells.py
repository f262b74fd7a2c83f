"""The grid's columns, and what typing or pasting into them does to the game."""

from collections import Counter
from collections.abc import Iterable

from model.edits import NameTaken, rename
from model.game import Game
from model.importers.card_rows import sheet_cell
from model.paths import Path, get_at, set_at
from model.spreadsheets.figures import BadCell
from model.table_edits import (
    as_name,
    copies_in,
    full_row,
    reader_of,
    with_entries,
    with_rows,
)
from model.tables import Entry, Table
from model.validation import analyse
from model.wording import label, phrase
from runtime_player.hosts.qt.translation import tr

NAME, COPIES, FIRST = 0, 1, 2
"""The table's own columns start at FIRST, and the effect comes after them."""

Typed = tuple[int, int, str]
"""A row, a column of the grid, and a text."""


def effect_column(table: Table) -> int:
    return FIRST + len(table.columns)


def written(table: Table, row: int, column: int) -> str | int:
    """As it would be typed."""
    entry = table.entries[row]
    if column < FIRST:
        return label(entry.name) if column == NAME else entry.copies
    cell = sheet_cell(full_row(table.columns, entry.args)[column - FIRST])
    return label(str(cell)) if table.columns[column - FIRST].sort == "choice" else cell


def blank_entry(table: Table) -> Entry:
    return Entry(name=tr("Card"), args=tuple(full_row(table.columns, ())))


def with_typed(game: Game, path: Path, cells: Iterable[Typed]) -> Game:
    """Rows are added as they are needed. Raises Explained."""
    table: Table = get_at(game, path)
    cells, count = list(cells), len(table.entries)
    if any(column >= effect_column(table) for _, column, _ in cells):
        raise BadCell(phrase("That is wider than the table. Add columns, or paste with headings."))
    more = max((row + 1 - count for row, _, _ in cells), default=0)
    entries = list(with_rows(game, table, count, [blank_entry(table)] * more).entries)
    readers = {at: reader_of(table, at - FIRST) for at in {c for _, c, _ in cells} if at >= FIRST}
    names: dict[int, str] = {}
    for row, column, text in cells:
        entry = entries[row]
        if column == COPIES:
            entries[row] = entry.model_copy(update={"copies": copies_in(text)})
        elif column != NAME:
            args = full_row(table.columns, entry.args)
            args[column - FIRST] = readers[column](text)
            entries[row] = entry.model_copy(update={"args": tuple(args)})
        elif as_name(text) not in ("", label(entry.name)):
            names[row] = as_name(text)
    table = with_entries(table, entries)
    return _with_names(game, path, table, names) if names else set_at(game, path, table)


def _with_names(game: Game, path: Path, table: Table, names: dict[int, str]) -> Game:
    """Only a card that the rules name takes the slow way, which renames its uses."""
    analysis, entries = analyse(game), list(table.entries)
    used = {row for row in names if analysis.uses((*path, "entries", row))}
    for row in names.keys() - used:
        entries[row] = entries[row].model_copy(update={"name": names[row]})
    game = set_at(game, path, with_entries(table, entries))
    for row in used:
        game = rename(game, (*path, "entries", row), names[row])
    parts = (*game.tokens, *(entry for one in game.tables for entry in one.entries))
    counts = Counter(label(part.name) for part in parts)
    if taken := next((name for name in names.values() if counts[label(name)] > 1), None):
        raise NameTaken(phrase("There is another card or token called “{name}”.", name=taken))
    return game
