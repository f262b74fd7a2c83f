"""Finds the table that a spreadsheet is meant for, and lets its editor take the file in."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from designer_app.document import Document
from designer_app.editors.table import TableEditor
from designer_app.new_parts import add_part
from designer_app.widgets.message import Answer, ask
from model.edits import new_game
from model.spreadsheets.rows import name_key
from model.wording import label
from runtime_player.hosts.qt.translation import tr

if TYPE_CHECKING:
    from designer_app.window.main_window import DesignerWindow

_MOST_OFFERED = 4


def import_cards(window: "DesignerWindow", file: Path) -> None:
    """Into the table that is open, or that has the file's name. Otherwise it asks."""
    if window.files.document is None:
        window.files.take(Document(new_game()))
    window.show_workspace()
    tables, place = window.document.game.tables, window.current.place
    named = [at for at, one in enumerate(tables) if name_key(one.name) == name_key(file.stem)]
    known = [int(place[1])] if place[0] == "tables" and place[1:] else named
    if known or not tables:
        _take(window, file, next(iter(known), None))
        return
    answers = [
        Answer(label(table.name), partial(_take, window, file, at))
        for at, table in enumerate(tables[:_MOST_OFFERED])
    ]
    detail = tr("Which table are its cards for? You will see what would change.")
    new = Answer(tr("A new table"), partial(_take, window, file, None))
    ask(window, tr("Import “{name}”?", name=file.name), detail, *answers, new)


def _take(window: "DesignerWindow", file: Path, at: int | None) -> None:
    window.current.go_to(add_part(window.document, ("tables",)) if at is None else ("tables", at))
    if isinstance(editor := window.current.area.editor, TableEditor):
        editor.rows.exchange.take_file(file)
