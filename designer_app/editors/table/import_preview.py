"""Shows what a spreadsheet would change in a table, before it does."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QDialog, QGridLayout, QListWidget, QListWidgetItem, QWidget

from designer_app.editors.table.scope import COLUMN_SORTS, TableScope
from designer_app.theme import font, icon
from designer_app.widgets.buttons import button
from designer_app.widgets.fields import ChoiceBox
from designer_app.widgets.labels import ElidedLabel, heading, text_label
from designer_app.widgets.layouts import STRETCH, Item, column, panel, row, scrolling
from designer_app.widgets.message import tell
from designer_app.widgets.switch import Switch
from designer_app.window.files import placed
from model.importers.card_files import with_pictures
from model.importers.card_rows import merged
from model.spreadsheets.rows import Spreadsheet
from model.tables import ColumnSort
from model.wording import label
from runtime_player.hosts.qt.translation import say, tr

_ACROSS = 3
_MOST_LINES = 200  # under one heading


class ImportPreview(QDialog):
    def __init__(
        self, parent: QWidget, scope: TableScope, sheet: Spreadsheet, file: Path | None
    ) -> None:
        super().__init__(parent.window())
        self._scope, self._sheet, self._source = scope, sheet, file and file.parent
        self._sorts: dict[str, ColumnSort] = {}
        title = tr("Import “{name}”", name=file.name) if file else tr("Take in these cards")
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.summary, self.changes = text_label(role="muted", wrap=True), QListWidget()
        self.changes.setAccessibleName(tr("What would change"))
        self.changes.setIconSize(QSize(16, 16))
        self.changes.setWordWrap(True)
        self.changes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.changes.setProperty("kind", "changes")
        self._removes = Switch(tr("Delete the cards that the spreadsheet lacks"))
        self._take = button(tr("Import"), self._import, kind="primary")
        self._take.setDefault(True)
        self._show()
        buttons = row(self._removes, STRETCH, button(tr("Cancel"), self.reject), self._take)
        items: tuple[Item, ...] = (
            ElidedLabel(title, "title"),
            self.summary,
            *self._sort_choices(),
            self.changes,
            4,
            buttons,
        )
        self.setLayout(column(*items, gap=10, margins=22, grow=self.changes))
        self._removes.setVisible(bool(self._merge.missing))
        self.resize(640, 560)

    def _sort_choices(self) -> list[QWidget]:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for at, (name, sort) in enumerate(self._merge.sorts.items()):
            sorts = ((one, say(title)) for one, (title, _) in COLUMN_SORTS.items())
            box = ChoiceBox(tr("Sort of “{name}”", name=name), sorts)
            box.set_value(sort)
            box.edited.connect(partial(self._retype, name))
            grid.addLayout(column(ElidedLabel(name, "small"), box, gap=2), *divmod(at, _ACROSS))
        for at in range(_ACROSS):
            grid.setColumnStretch(at, 1)
        area = scrolling(panel(grid))
        area.setFixedHeight(min(170, 56 * grid.rowCount()))
        return [heading(tr("New columns")), area] if self._merge.sorts else []

    def _retype(self, name: str, sort: ColumnSort) -> None:
        self._sorts[name] = sort
        self._show()

    def _show(self) -> None:
        document = self._scope.document
        merge = self._merge = merged(self._scope.table, self._sheet, self._sorts)
        self._pictures = with_pictures(document.game, merge.table, self._source, document.folder)
        kept = tr("Effects and the face are kept.") if self._scope.table.entries else ""
        self.summary.setText(f"{say(merge.summary)}. {kept}")
        self._take.setEnabled(not merge.mistakes)
        changed = [
            tr(
                "{card}: {column} “{old}” → “{new}”",
                card=label(name),
                column=label(own),
                old=old,
                new=new,
            )
            for name, cells in merge.changed
            for own, old, new in cells
        ]
        remarks = [*map(say, (*merge.remarks, *self._pictures.remarks))]
        self.changes.clear()
        self._list(tr("To mend first"), [*map(placed, merge.mistakes)], "close-circle", "error")
        self._list(tr("Worth a look"), remarks, "alert", "warning")
        self._list(tr("Changed cells"), changed, "pencil-outline", "link")
        self._list(
            tr("Not in the spreadsheet"),
            [*map(label, merge.missing)],
            "minus-circle-outline",
            "warning",
        )
        self._list(tr("New cards"), list(merge.new), "plus-circle-outline", "good")

    def _list(self, title: str, lines: Sequence[str], icon_name: str, ink: str) -> None:
        if not lines:
            return
        top = QListWidgetItem(icon(icon_name, ink), f"{title} ({len(lines)})", self.changes)
        top.setFont(font(13, QFont.Weight.DemiBold))
        more = [tr("and {count} more", count=len(lines) - _MOST_LINES)] * (len(lines) > _MOST_LINES)
        for line in (*lines[:_MOST_LINES], *more):
            QListWidgetItem(icon("circle-small", "faint"), line.replace("\n", " "), self.changes)

    def _import(self) -> None:
        merge = self._merge
        table = merge.without_missing() if self._removes.isChecked() else merge.table
        self.accept()
        try:
            with self._pictures.images_in(self._scope.document.folder):
                self._scope.change(tr("Import cards"), table)
        except OSError as error:
            cause = tr("Its pictures cannot be kept with the game: {why}.", why=error.strerror)
            tell(self, tr("Nothing was imported"), cause)
        self._scope.document.look_at_images()
