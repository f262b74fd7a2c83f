"""Asks for a part's new name."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from designer_app.document import Document
from designer_app.widgets.buttons import button
from designer_app.widgets.fields import TextField
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, column, row
from designer_app.widgets.name_field import NAME_LENGTH, rename_part
from model.edits import label
from model.paths import Path, get_at
from runtime_player.hosts.qt.translation import tr


class RenameDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, path: Path) -> None:
        super().__init__(parent.window())
        self._document, self._path = document, path
        name = label(get_at(document.game, path).name)
        self.field = TextField(tr("New name"), name)
        self.field.setMaxLength(NAME_LENGTH)
        self.field.set_value(name)
        self.field.selectAll()
        headline = tr("Rename {name}", name=name)
        confirm = button(tr("Rename"), self._rename, kind="primary")
        body = column(
            text_label(headline, "title", wrap=True),
            text_label(tr("Every use of it changes too."), "muted"),
            self.field,
            row(STRETCH, button(tr("Cancel"), self.reject), confirm, margins=(0, 10, 0, 0)),
            gap=10,
            margins=22,
        )
        self.setLayout(body)
        self.setFixedWidth(400)
        self.setWindowTitle("Meeplesmith")
        self.setAccessibleName(headline)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        confirm.setDefault(True)
        self.field.setFocus()

    def _rename(self) -> None:
        if rename_part(self._document, self._path, self.field.text(), self.field):
            self.accept()
