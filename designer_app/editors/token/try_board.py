"""The board of “Try it”. Of a large board it shows the part round the middle."""

from dataclasses import replace

from PySide6.QtCore import QByteArray, QMimeData, Signal
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)

from designer_app import theme
from designer_app.editors.cards.grid import Grid
from designer_app.editors.token.trial import Outcome
from generators.art import board_art
from model.cells import Cell, cell_name
from model.game import Board
from runtime_player.art import Figure
from runtime_player.console.scene import Mark
from runtime_player.hosts.qt.painting import BoardFrame, paint_board, paint_figure, paint_mark
from runtime_player.hosts.qt.translation import tr

_FORMAT = "application/x-meeplesmith-blocker"
_LARGEST_WHOLE, _PART = 10, 7


def blocker_data(is_enemy: bool) -> QMimeData:
    data = QMimeData()
    data.setData(_FORMAT, QByteArray(b"enemy" if is_enemy else b"friend"))
    return data


class TryBoard(Grid):
    """A click puts a blocker down or takes it up. The token is dragged, or clicked to lift it."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Trial board"))
        self.home: Cell = (0, 0)
        self.blockers: dict[Cell, bool] = {}  # True for an enemy
        self.lays_enemies = True
        self.outcomes: list[Outcome] = []
        self._board: Board | None = None
        self._corner: Cell = (0, 0)
        self._figures = (Figure(()),) * 3
        self._is_lifted = False
        self.setAcceptDrops(True)
        self.pressed.connect(self._press)
        self.erased.connect(lambda square: self._lay(self.cell_of(square), None))

    def show_game(self, board: Board, token: Figure, friend: Figure, enemy: Figure) -> None:
        self._figures = (friend, enemy, token)
        before, self._board = self._board, board
        if before is None or (before.columns, before.rows) != (board.columns, board.rows):
            sides = board.columns, board.rows
            self.columns, self.rows = (side if side <= _LARGEST_WHOLE else _PART for side in sides)
            # An even corner keeps the dark cells where they are.
            self._corner = (
                (board.columns - self.columns) // 4 * 2,
                (board.rows - self.rows) // 4 * 2,
            )
            self.coordinates = self._corner == (0, 0)
            self.home = self.cell_of(((self.columns - 1) // 2, (self.rows - 1) // 2))
            self.blockers, self.outcomes = {}, []
            self._fit_height()
        self.update()

    def cell_of(self, square: Cell) -> Cell:
        return square[0] + self._corner[0], square[1] + self._corner[1]

    def describe(self, square: Cell) -> str:
        return cell_name(self.cell_of(square))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()

    def _fit_height(self) -> None:
        height = BoardFrame.height_for(
            self.width(), self.columns, self.rows, coordinates=self.coordinates
        )
        self.setFixedHeight(min(height, self.width() + 20))

    def _press(self, square: Cell) -> None:
        cell = self.cell_of(square)
        if cell == self.home:
            self._is_lifted = not self._is_lifted
            self.update()
        elif self._is_lifted:
            self._is_lifted, self.home = False, cell
            self._lay(cell, None)
        else:
            self._lay(cell, None if cell in self.blockers else self.lays_enemies)

    def _lay(self, cell: Cell, is_enemy: bool | None) -> None:
        self.blockers.pop(cell, None)
        if is_enemy is not None and cell != self.home:
            self.blockers[cell] = is_enemy
        self.changed.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        square = self.frame().cell_at(event.position())
        if self._is_lifted and square is not None and self.cell_of(square) != self.home:
            self._press(square)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(_FORMAT))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self.point_to(self.frame().cell_at(event.position()))
        event.setAccepted(self.pointed is not None and event.mimeData().hasFormat(_FORMAT))

    def dropEvent(self, event: QDropEvent) -> None:
        if (square := self.frame().cell_at(event.position())) is not None:
            event.accept()
            self._lay(self.cell_of(square), event.mimeData().data(_FORMAT).data() == b"enemy")

    def _square_of(self, cell: Cell) -> Cell:
        return cell[0] - self._corner[0], cell[1] - self._corner[1]

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self.frame()
        with QPainter(self) as painter:
            ink = QColor(theme.colours().muted) if self.coordinates else None
            paint_board(
                painter, frame, replace(board_art(self._board or Board()), coordinates=True), ink
            )
            painter.setClipRect(frame.rect)
            paint_mark(painter, Mark.SELECTED, frame, self._square_of(self.home))
            for cell, is_enemy in self.blockers.items():
                paint_figure(
                    painter, self._figures[is_enemy], frame.cell_rect(self._square_of(cell))
                )
            standing = (
                self.pointed if self._is_lifted and self.pointed else self._square_of(self.home)
            )
            paint_figure(painter, self._figures[2], frame.cell_rect(standing))
            for target, captured in self.outcomes:
                if target is not None:
                    paint_mark(
                        painter, Mark.RING if captured else Mark.DOT, frame, self._square_of(target)
                    )
            self.paint_pointer(painter)
