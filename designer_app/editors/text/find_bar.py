"""Finds letters in the text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from designer_app.theme import restyle
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.fields import TextField
from designer_app.widgets.layouts import row
from runtime_player.hosts.qt.translation import tr

_Flag = QTextDocument.FindFlag


class FindBar(QFrame):
    def __init__(self, page: QPlainTextEdit) -> None:
        super().__init__()
        self._page = page
        self.field = TextField(tr("Text to find"), tr("Find in the text"))
        self.field.edited.connect(self._find_here)
        buttons = (
            icon_button(tr("Previous match"), "chevron-up", lambda: self._step(back=True)),
            icon_button(tr("Next match"), "chevron-down", lambda: self._step(back=False)),
            icon_button(tr("Stop finding"), "close", self._close),
        )
        self.setLayout(row(self.field, *buttons, gap=4, margins=6))
        self.setProperty("edge", "top")
        self.hide()

    def open(self) -> None:
        self.show()
        self.field.setFocus()
        self.field.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._step(back=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        else:
            super().keyPressEvent(event)

    def _find_here(self) -> None:
        cursor = self._page.textCursor()
        cursor.setPosition(cursor.selectionStart())
        self._page.setTextCursor(cursor)
        self._step(back=False)

    def _step(self, *, back: bool) -> None:
        """Past the end, it goes round."""
        text, wanted = self._page.document(), self.field.text()
        way = _Flag.FindBackward if back else _Flag(0)
        end = QTextCursor(text)
        end.setPosition(text.characterCount() - 1 if back else 0)
        found = (text.find(wanted, start, way) for start in (self._page.textCursor(), end))
        match = next((one for one in found if not one.isNull()), None)
        restyle(self.field, "refused", bool(wanted) and match is None)
        if match is not None:
            self._page.setTextCursor(match)

    def _close(self) -> None:
        self._page.setFocus()
        self.hide()
