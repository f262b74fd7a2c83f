"""The part of `import` that takes a spreadsheet into a table of cards."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from designer_app.cli.reporting import fail
from model.game import Game
from model.importers import Imported
from model.importers.card_files import with_new_table, with_pictures
from model.importers.card_rows import NAME_HEADINGS, merged
from model.paths import set_at
from model.spreadsheets.reading import read_spreadsheet
from model.spreadsheets.rows import name_key
from model.text import Unreadable


class CardChoices(NamedTuple):
    table: str | None
    sheet: str | None
    removes_missing: bool


def imported_cards(
    file: Path, game: Game, folder: Path, choices: CardChoices
) -> tuple[Imported, list[str]]:
    """Also gives the lines that say what changed. Raises Unreadable."""
    sheet = read_spreadsheet(file, NAME_HEADINGS, choices.sheet)
    game, at = _with_chosen_table(game, choices.table)
    merge = merged(game.tables[at], sheet)
    if merge.mistakes:
        raise Unreadable(*merge.mistakes)
    table = merge.without_missing() if choices.removes_missing else merge.table
    imported = with_pictures(set_at(game, ("tables", at), table), table, file.parent, folder)
    fate = "removed" if choices.removes_missing else "kept (--remove-missing removes it)"
    lines = [
        f"{table.name}: {merge.summary}",
        *(f"  new column {name}: {sort}" for name, sort in merge.sorts.items()),
        *(
            f"  {name}: {column} “{old}” is now “{new}”"
            for name, cells in merge.changed
            for column, old, new in cells
            if column not in merge.sorts
        ),
        *(f"  {name}: not in the spreadsheet, {fate}" for name in merge.missing),
    ]
    return replace(imported, remarks=(*merge.remarks, *imported.remarks)), lines


def _with_chosen_table(game: Game, wanted: str | None) -> tuple[Game, int]:
    keys = [name_key(table.name) for table in game.tables]
    if wanted is None and len(keys) > 1:
        names = ", ".join(table.name for table in game.tables)
        fail(f"The game has several tables: {names}. Choose one with --table.", 2)
    if wanted is None and keys:
        return game, 0
    if wanted and name_key(wanted) in keys:
        return game, keys.index(name_key(wanted))
    return with_new_table(game, wanted or "Cards", "Deck"), len(keys)
