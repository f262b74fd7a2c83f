"""Gives the board being edited its pointer, its drops and its keys."""

import pathlib
from collections.abc import Callable
from itertools import product

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)

from designer_app.editors.board.inks import Ink
from designer_app.editors.board.scope import Scope
from designer_app.editors.board.strokes import Dab, Press
from designer_app.editors.board.surface import Surface
from designer_app.editors.board.token_tile import dragged_token
from designer_app.editors.board.tools import ERASER, POINTER, placing
from designer_app.widgets.picture_file import dropped_picture
from model.cells import Cell
from runtime_player.hosts.qt.translation import tr

ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_OTHER_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Space, Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_BUTTONS = (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton)


class BoardCanvas(Surface):
    opened = Signal(str)  # the name of a token that was double-clicked
    picture_dropped = Signal(pathlib.Path)

    def __init__(self, scope: Scope) -> None:
        super().__init__(scope)
        self.setAccessibleName(tr("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(True)
        self.viewport().setMouseTracking(True)

    # The pointer.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pointer, self.shows_cursor = event.position(), False
        cell = self.frame().cell_at(event.position())
        is_left, is_right = (event.button() == b for b in _BUTTONS)
        if self.stroke and self.stroke.floats and is_left:
            self.reach(self.cell_under(event.position()))
            self.finish()
        elif self.stroke:
            self.stroke = None
        elif cell and (is_left or is_right):
            self.begin(self.tool, cell, erasing=is_right)
        elif is_left:
            self.select(frozenset())
        self.show_progress()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.pointer is not None and event.buttons() & Qt.MouseButton.MiddleButton:
            self.scroll_by(self.pointer - event.position())
        self.pointer = event.position()
        self.reach(self.cell_under(self.pointer))
        self.show_progress()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pointer = event.position()
        self.reach(self.cell_under(self.pointer))
        self.finish()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        cell, ink = self.cell_under(event.position()), self.subject
        layer = self.sketch.top(cell)
        if layer and self.tool is POINTER and isinstance(ink, Ink) and ink.is_token:
            what = self.sketch[layer][cell]
            if ink.value is None or ink.value[:2] != what[:2]:
                self.opened.emit(what.token)
                return
        self.mousePressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and not self.stroke:
            self.pointer = None
            self.viewport().update()
        return super().viewportEvent(event)

    # Drags from the palette, and pictures from the desktop.

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.offered = dragged_token(event.mimeData(), self.sketch.game)
        event.setAccepted(bool(self.offered or dropped_picture(event.mimeData())))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        if self.offered:
            self.pointer = event.position()
            event.setAccepted(self.target() in self.sketch.topology.cells)
            self.show_progress()
        else:
            event.setAccepted(bool(dropped_picture(event.mimeData())))
            self.hint.emit(tr("Drop a picture to make it the board’s background"))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.offered = self.pointer = None
        self.show_progress()

    def dropEvent(self, event: QDropEvent) -> None:
        what, self.offered = self.offered, None
        if what and (cell := self.frame().cell_at(event.position())):
            event.acceptProposedAction()
            self.stroke = placing(Press(self.sketch, cell), Ink(self.sketch.sheet_of(what), what))
            self.stroke.reach(cell)
            self.finish()
        elif picture := dropped_picture(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()
            self.picture_dropped.emit(picture)

    # The keyboard.

    def event(self, event: QEvent) -> bool:
        is_offer = event.type() == QEvent.Type.ShortcutOverride
        if is_offer and isinstance(event, QKeyEvent) and self._command(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if command := self._command(event):
            command()
            return
        key, cell = event.key(), self.cursor_cell
        if key not in (*ARROWS, *_ENTER, *_OTHER_KEYS):
            event.ignore()
            return
        self.pointer, self.shows_cursor = None, True
        if key in ARROWS:
            self.move_cursor(ARROWS[key])
            self.scroll_to(self.cursor_cell)
            self.reach(self.cursor_cell)
        elif key == Qt.Key.Key_Escape:
            self.select(self.selection if self.stroke else frozenset())
            self.stroke = None
        elif key in (Qt.Key.Key_Space, *_ENTER) and self.stroke:
            self.finish()
        elif key == Qt.Key.Key_Space:
            self.begin(self.tool, cell)
        elif key in _ENTER:
            self._click(cell)
        elif self.selection:
            self.clear_selected()
        else:
            self.begin(ERASER, cell)
            self.finish()
        self.show_progress()

    def focusInEvent(self, event: QFocusEvent) -> None:
        tabs = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.shows_cursor = event.reason() in tabs
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.stroke, self.shows_cursor = None, False
        self.viewport().update()

    def _click(self, cell: Cell) -> None:
        """The chosen token replaces one that is there, which the pointer would pick up."""
        ink = self.subject
        if self.tool is POINTER and isinstance(ink, Ink) and ink.is_token:
            self.stroke = Dab(Press(self.sketch, cell), ink)
            self.stroke.reach(cell)
        else:
            self.begin(self.tool, cell)
        self.finish()

    def _command(self, event: QKeyEvent) -> Callable[[], None] | None:
        keys = QKeySequence.StandardKey
        commands = {
            keys.Copy: self.copy,
            keys.Cut: self.cut,
            keys.Paste: self.paste,
            keys.SelectAll: self._select_all,
        }
        return next((run for key, run in commands.items() if event.matches(key)), None)

    def _select_all(self) -> None:
        self.select(frozenset(product(range(self.board.columns), range(self.board.rows))))
