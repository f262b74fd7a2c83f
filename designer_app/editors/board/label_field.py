"""The field in which a cell's label is typed, over the cell."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from designer_app.widgets.fields import TextField
from model.cells import Cell, cell_name
from runtime_player.hosts.qt.translation import tr

_WIDTH = 130


class LabelField(TextField):
    written = Signal(object, str)  # a cell and its text
    closed = Signal()  # by the keyboard

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Label text"))
        self._cell: Cell | None = None
        self._room = parent
        self.setParent(parent)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def open_on(self, cell: Cell, place: QRectF, text: str) -> None:
        self._cell = cell
        height = self.sizeHint().height()
        left = max(0, min(round(place.center().x() - _WIDTH / 2), self._room.width() - _WIDTH))
        self.setGeometry(left, round(place.center().y() - height / 2), _WIDTH, height)
        self.setPlaceholderText(tr("Label for {cell}", cell=cell_name(cell)))
        self.setText(text)
        self.selectAll()
        self.show()
        self.setFocus()

    def cancel(self) -> None:
        self._cell = None
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._cell = None
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._commit()
            self.closed.emit()
        else:
            super().keyPressEvent(event)
            event.accept()  # or the board would take the arrows

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._commit()

    def _commit(self) -> None:
        cell = self._cell
        self.cancel()
        if cell:
            self.written.emit(cell, " ".join(self.text().split()))
