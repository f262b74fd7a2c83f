"""The small board on which a slot's cell or zone is picked."""

import pathlib
from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen

from designer_app import theme
from designer_app.editors.cards.grid import Grid
from generators.art import board_art
from model.cells import Cell
from model.game import Board
from model.topology import topology_of
from runtime_player.console.scene import Mark
from runtime_player.hosts.qt.painting import BoardFrame, paint_board, paint_mark
from runtime_player.hosts.qt.translation import tr

_MARGIN = 22
_SMALLEST, _LARGEST = 14, 28


class CellPicker(Grid):
    """A press turns a cell on or off, and dragging on does the same to the cells passed."""

    picked = Signal(object)  # unlike a square that is pressed, it is a cell of the board

    def __init__(
        self, board: Board, folder: pathlib.Path, cells: Iterable[Cell], room: int
    ) -> None:
        super().__init__(tr("Small board"))
        self.cells = set(cells)
        self.columns, self.rows = board.columns, board.rows
        self._art, self._on_board = board_art(board, folder), topology_of(board).cells
        self._adding = True
        width, height = self._art.layout.width, self._art.layout.height
        side = max(_SMALLEST, min(_LARGEST, int((room - _MARGIN) / max(width, height))))
        self.setFixedSize(ceil(side * width) + _MARGIN, ceil(side * height) + _MARGIN)
        self.pressed.connect(self._toggle)

    def frame(self) -> BoardFrame:
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        return BoardFrame.fit(area, self._art.layout, coordinates=True)

    def _toggle(self, cell: Cell) -> None:
        self._adding = cell not in self.cells
        if cell in self._on_board:
            self.cells ^= {cell}
            self.update()
            self.picked.emit(cell)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        is_held = Qt.MouseButton.LeftButton in event.buttons()
        if is_held and self.pointed is not None and self.pointed in self._on_board:
            (self.cells.add if self._adding else self.cells.discard)(self.pointed)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, colours = self.frame(), theme.colours()
        with QPainter(self) as painter:
            paint_board(painter, frame, self._art, QColor(colours.muted))
            for cell in self.cells & self._on_board:
                paint_mark(painter, Mark.SELECTED, frame, cell)
            if self.pointed is not None:
                ring = colours.accent if self.pointed in self._on_board else colours.faint
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.strokePath(frame.cell_outline(self.pointed, 1), QPen(QColor(ring), 2))
