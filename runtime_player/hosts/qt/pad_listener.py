"""Passes gamepads on to whichever game has the keyboard."""

from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from runtime_player.console.pad_sense import Stroke
from runtime_player.hosts.gamepads import PADS_FIRST_WAIT, Gamepads, PadStroke, has_gamepad_support
from runtime_player.hosts.qt.board_view import BoardView
from runtime_player.hosts.qt.game_view import GameView
from runtime_player.hosts.qt.screens.theatre import Theatre

_Holder = TypeVar("_Holder", bound=QWidget)


class PadListener(QObject):
    """With `works_anywhere` a pad also steers what is no game, such as the games menu."""

    def __init__(self, parent: QObject, *, works_anywhere: bool = False) -> None:
        super().__init__(parent)
        self._works_anywhere = works_anywhere
        self._pads: Gamepads | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.look)
        if has_gamepad_support():
            self._timer.start(PADS_FIRST_WAIT)

    def look(self) -> None:
        self._pads = self._pads or Gamepads()
        for stroke in self._pads.strokes():
            if focused := QApplication.focusWidget():
                self._pass_on(stroke, focused)
        self._timer.setInterval(self._pads.wait())

    def _pass_on(self, pad: PadStroke, focused: QWidget) -> None:
        theatre = _holder(focused, Theatre)
        if theatre and theatre.screens and theatre.screens.controls.is_waiting:
            if pad.stroke == Stroke.DOWN:
                theatre.catch(pad.name)
        elif isinstance(focused, BoardView) and focused.take_input(pad.name, pad.stroke):
            pass
        elif pad.in_menus and pad.stroke != Stroke.UP:
            is_game = theatre or _holder(focused, GameView)
            if is_game or self._works_anywhere:
                _type(focused, pad.in_menus)


def _type(widget: QWidget, name: str) -> None:
    """Any button takes Space, but only some take Enter."""
    name = "space" if name == "enter" and isinstance(widget, QAbstractButton) else name
    key = Qt.Key[f"Key_{name.capitalize()}"]
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        QCoreApplication.postEvent(widget, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier))


def _holder(widget: QWidget | None, kind: type[_Holder]) -> _Holder | None:
    while widget and not isinstance(widget, kind):
        widget = widget.parentWidget()
    return widget if isinstance(widget, kind) else None
