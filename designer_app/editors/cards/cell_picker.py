"""The small board on which a slot's cell or zone is picked."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent

from designer_app import theme
from designer_app.editors.cards.grid import Grid
from generators.art import board_art
from model.cells import Cell
from model.game import Board
from runtime_player.console.scene import Mark
from runtime_player.hosts.qt.painting import paint_board, paint_mark
from runtime_player.hosts.qt.translation import tr

_MARGIN = 22
_SMALLEST, _LARGEST = 14, 28


class CellPicker(Grid):
    """A press turns a cell on or off, and dragging on does the same to the cells passed."""

    def __init__(self, board: Board, cells: Iterable[Cell], room: int) -> None:
        super().__init__(tr("Small board"))
        self.cells = set(cells)
        self.columns, self.rows = board.columns, board.rows
        self.coordinates = True
        self._art = board_art(board)
        self._adding = True
        side = max(_SMALLEST, min(_LARGEST, (room - _MARGIN) // max(board.columns, board.rows)))
        self.setFixedSize(side * board.columns + _MARGIN, side * board.rows + _MARGIN)
        self.pressed.connect(self._toggle)

    def _toggle(self, cell: Cell) -> None:
        self._adding = cell not in self.cells
        self.cells ^= {cell}
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self.pointed is not None and Qt.MouseButton.LeftButton in event.buttons():
            (self.cells.add if self._adding else self.cells.discard)(self.pointed)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self.frame()
        with QPainter(self) as painter:
            paint_board(painter, frame, self._art, QColor(theme.colours().muted))
            for cell in self.cells:
                if cell[0] < self.columns and cell[1] < self.rows:
                    paint_mark(painter, Mark.SELECTED, frame, cell)
            self.paint_pointer(painter)
