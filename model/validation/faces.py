"""Checks what the faces of cards take from their tables."""

from collections.abc import Iterator

from model.cards import Quote
from model.faces import NAME_GAP, columns_named, icon_named
from model.game import Game
from model.paths import Path
from model.table_cells import cell_of
from model.tables import Table
from model.validation.findings import Findings
from model.wording import did_you_mean, phrase


def check_faces(game: Game, findings: Findings) -> None:
    """They are only warnings, since the game plays whatever its cards look like."""
    for number, table in enumerate(game.tables):
        path = ("tables", number)
        known = {column.name: (*path, "columns", at) for at, column in enumerate(table.columns)}
        for within, name in columns_named(table.face):
            if name in known:
                findings.uses[known[name]].append((*path, "face", *within))
            elif (name, within[-1]) != (NAME_GAP, "text"):
                said = phrase("“{table}” has no column “{name}”.", table=table.name, name=name)
                findings.warn((*path, "face", *within), said, did_you_mean(name, known))
        for within, name in _icons_named(table):
            if icon_named(name) is None:
                said = phrase("There is no icon called “{name}”.", name=name)
                findings.warn((*path, *within), said, phrase("Until there is, its name is shown."))


def _icons_named(table: Table) -> Iterator[tuple[Path, str]]:
    for at, one in enumerate(table.face.prints):
        if one.icon:
            yield ("face", "prints", at, "icon"), one.icon
    for column in (at for at, one in enumerate(table.columns) if one.sort == "icon"):
        for row, entry in enumerate(table.entries):
            if isinstance(cell := cell_of(entry, column), Quote) and cell.text:
                yield ("entries", row, "args", column), cell.text
