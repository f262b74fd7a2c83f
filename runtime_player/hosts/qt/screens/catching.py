"""Takes the key or the mouse button that the Controls screen waits for."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from runtime_player.hosts.qt.key_catcher import name_of_click, name_of_key


class Catching(QObject):
    """While it is on, `catch` gets them before any control of the `stage` does."""

    def __init__(self, stage: QWidget, catch: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._stage, self._catch = stage, catch
        self._is_on = False

    def switch(self, is_on: bool) -> None:
        if is_on != self._is_on and (application := QCoreApplication.instance()):
            self._is_on = is_on
            (application.installEventFilter if is_on else application.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(watched, QWidget) and self._stage.isAncestorOf(watched)):
            return False
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if not event.isAutoRepeat():
                self._catch(name_of_key(event) or "")
            return True
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            is_other = event.button() != Qt.MouseButton.LeftButton
            if is_other:
                self._catch(name_of_click(event))
            return is_other
        return False
