"""Checks that each space of the board names a row of a table."""

from model.game import Game
from model.validation.findings import Findings
from model.wording import phrase


def check_spaces(game: Game, findings: Findings) -> None:
    if not (game.board and game.board.spaces):
        return
    rows = {
        entry.name: ("tables", index, "entries", at)
        for index, table in enumerate(game.tables)
        for at, entry in enumerate(table.entries)
    }
    for index, space in enumerate(game.board.spaces):
        path = ("board", "spaces", index, "row")
        if space.row in rows:
            findings.uses[rows[space.row]].append(path)
        else:
            message = phrase("No table has a row called “{name}”.", name=space.row)
            findings.unknown(path, message, space.row, rows)
