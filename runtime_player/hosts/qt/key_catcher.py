"""Qt's keys and mouse buttons by name, and a button that waits for one."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QPushButton

from model.keys import KEYBOARD
from runtime_player.hosts.qt.translation import tr
from runtime_player.input_names import mouse_input

_KEY_NAMES = {Qt.Key[f"Key_{name.capitalize()}"].value: name for name in KEYBOARD}
_KEY_NAMES[Qt.Key.Key_Return] = "enter"
_MOUSE_NAMES = {
    Qt.MouseButton.LeftButton: "left",
    Qt.MouseButton.MiddleButton: "middle",
    Qt.MouseButton.RightButton: "right",
}


def name_of_key(event: QKeyEvent) -> str | None:
    return _KEY_NAMES.get(event.key())


def name_of_click(event: QMouseEvent) -> str:
    return mouse_input(_MOUSE_NAMES.get(event.button(), ""))


class KeyCatcher(QPushButton):
    """Once clicked it waits for a key. Escape and Tab call that off."""

    caught_key = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self._bound = name, ""
        self.setCheckable(True)
        self.setAutoDefault(False)
        self.toggled.connect(self._show)

    def show_bound(self, text: str) -> None:
        self._bound = text
        self._show()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self.isChecked():
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = name_of_key(event)
        if not self.isChecked() and name == "enter":
            self.setChecked(True)
        elif not self.isChecked():
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self.setChecked(False)
        elif name and not event.isAutoRepeat():
            self.setChecked(False)
            self.caught_key.emit(name)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setChecked(False)
        super().focusOutEvent(event)

    def _show(self) -> None:
        text = tr("Press a key…") if self.isChecked() else self._bound
        self.setText(text.replace("&", "&&"))
        self.setAccessibleName(tr("{name}: {value}", name=self._name, value=text))
