"""Brings rows into a table from elsewhere, and writes them out."""

from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from designer_app.background import Job
from designer_app.editors.table.combining import Combining
from designer_app.editors.table.import_preview import ImportPreview
from designer_app.editors.table.scope import TableScope
from designer_app.widgets.message import tell
from designer_app.window.file_choosing import ask_where, file_dialog, write_or_tell
from designer_app.window.files import placed
from model.importers import SPREADSHEETS
from model.importers.card_rows import NAME_HEADINGS, merged, table_rows
from model.saving import write_atomically
from model.spreadsheets.delimited import delimited_text
from model.spreadsheets.reading import pasted_spreadsheet, read_spreadsheet
from model.spreadsheets.rows import SheetRow, Spreadsheet
from model.table_edits import standard_deck
from model.tables import ColumnSort
from model.text import Unreadable
from runtime_player.hosts.qt.translation import tr


class Exchange(QObject):
    def __init__(self, scope: TableScope, page: QWidget) -> None:
        super().__init__(page)
        self._scope, self._page = scope, page
        self._reading = Job(self)

    def browse(self) -> None:
        dialog = file_dialog(
            self._page, tr("Import cards"), tr("Spreadsheets"), *SPREADSHEETS, ".txt"
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.take_file(Path(name)))
        dialog.open()

    def take_file(self, path: Path) -> None:
        read = partial(read_spreadsheet, path, NAME_HEADINGS)
        self._reading.start(read, partial(self._preview, path))

    def paste(self) -> None:
        self.take_text(QApplication.clipboard().text())

    def take_text(self, text: str) -> None:
        read = partial(pasted_spreadsheet, text, NAME_HEADINGS)
        self._reading.start(read, partial(self._preview, None))

    def _preview(self, file: Path | None, read: Future[Spreadsheet]) -> None:
        try:
            ImportPreview(self._page, self._scope, read.result(), file).open()
        except Unreadable as error:
            if file:
                headline, detail = (
                    tr("“{name}” cannot be imported", name=file.name),
                    tr("Nothing was changed."),
                )
            else:
                headline = tr("The clipboard cannot be pasted")
                detail = tr("Copy some rows in a spreadsheet, with their headings.")
            tell(self._page, headline, detail, [*map(placed, error.mistakes)])

    def add_standard_deck(self) -> None:
        self._add(standard_deck(), {"sign": "text"})

    def combine(self) -> None:
        dialog = Combining(self._page, self._scope.table)
        dialog.made.connect(self._add)
        dialog.open()

    def _add(self, rows: list[list[str]], sorts: Mapping[str, ColumnSort] = {}) -> None:
        """The first row has the headings. Only what would change a card is asked about."""
        numbered = (SheetRow(line, tuple(row)) for line, row in enumerate(rows[1:], 1))
        sheet = Spreadsheet(tuple(rows[0]), tuple(numbered))
        merge = merged(self._scope.table, sheet, sorts)
        if merge.changed or merge.mistakes:
            ImportPreview(self._page, self._scope, sheet, None).open()
        else:
            self._scope.change(tr("Add playing cards"), merge.table)

    def export(self) -> None:
        def write(path: Path) -> None:
            # Without the mark at its start, Excel reads it as a legacy encoding.
            write_atomically(
                path, delimited_text(table_rows(self._scope.table)).encode("utf-8-sig")
            )

        then = partial(write_or_tell, self._page, write=write)
        ask_where(
            self._page,
            self._scope.document,
            tr("Export as CSV"),
            tr("Spreadsheets"),
            ".csv",
            then,
            "_cards",
        )
