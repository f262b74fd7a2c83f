"""Squares that can be clicked, or reached with the arrow keys."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from designer_app import theme
from designer_app.editors.cards.painting import paint_frame
from model.cells import Cell, cell_name
from runtime_player.hosts.qt.painting import BoardFrame
from runtime_player.layout import Layout

ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class Grid(QWidget):
    """Squares count from the bottom left. A right click or Delete erases."""

    pressed = Signal(object)
    erased = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.columns = self.rows = 1
        self.coordinates = False
        self.pointed: Cell | None = None
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    def describe(self, square: Cell) -> str:
        return cell_name(square)

    def frame(self) -> BoardFrame:
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        return BoardFrame.fit(area, Layout(self.columns, self.rows), coordinates=self.coordinates)

    def point_to(self, square: Cell | None) -> None:
        if square != self.pointed:
            self.pointed = square
            self.setAccessibleDescription("" if square is None else self.describe(square))
            self.update()

    def paint_pointer(self, painter: QPainter) -> None:
        if self.pointed is not None:
            rect = self.frame().cell_rect(self.pointed)
            paint_frame(painter, rect, None, theme.colours().accent, radius=3, width=2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (square := self.frame().cell_at(event.position())) is not None:
            self.point_to(square)
            is_right = event.button() == Qt.MouseButton.RightButton
            (self.erased if is_right else self.pressed).emit(square)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.point_to(self.frame().cell_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.point_to(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        column, row = self.pointed or (self.columns // 2, self.rows // 2)
        if event.key() in ARROWS:
            across, up = ARROWS[event.key()]
            if 0 <= column + across < self.columns and 0 <= row + up < self.rows:
                self.point_to((column + across, row + up))
        elif self.pointed and event.key() in (
            Qt.Key.Key_Space,
            Qt.Key.Key_Return,
            Qt.Key.Key_Enter,
        ):
            self.pressed.emit(self.pointed)
        elif self.pointed and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.erased.emit(self.pointed)
        else:
            event.ignore()
