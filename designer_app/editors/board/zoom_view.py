"""A board that can be zoomed and scrolled."""

from math import floor

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from model.cells import Cell
from runtime_player.hosts.qt.painting import BoardFrame
from runtime_player.layout import Layout

ZOOM_STEP = 1.25
_MARGIN = 30  # holds the coordinates and a zone's name
_LARGEST_FITTED_CELL = 96
_LARGEST_CELL = 200
_SMALLEST_ZOOM = 0.5


class ZoomView(QAbstractScrollArea):
    """At a zoom of 1 the whole board fits."""

    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._layout = Layout(1, 1)
        self.zoom = 1.0
        self.setFrameShape(QFrame.Shape.NoFrame)

    def set_lattice(self, layout: Layout) -> None:
        self._layout = layout
        self._set_ranges()

    def frame(self) -> BoardFrame:
        side, view, ratio = self._side(), self.viewport(), self.devicePixelRatioF()

        def start(cells: float, room: int, scrolled: int) -> float:
            return round((max(_MARGIN, (room - cells * side) / 2) - scrolled) * ratio) / ratio

        left = start(self._layout.width, view.width(), self.horizontalScrollBar().value())
        top = start(self._layout.height, view.height(), self.verticalScrollBar().value())
        return BoardFrame(left, top, side, self._layout)

    def cell_under(self, point: QPointF) -> Cell:
        """It may lie beyond the board's edge."""
        frame = self.frame()
        if cell := frame.cell_at(point):
            return cell
        x, y = frame.position(point)
        column, row = floor(x), floor(y)
        # A gap between the hexagons at the edge is beyond it too.
        if 0 <= column < frame.columns and 0 <= row < frame.rows:
            return min(
                ((-1, row), (frame.columns, row), (column, -1), (column, frame.rows)),
                key=lambda beyond: abs(beyond[0] - column) + abs(beyond[1] - row),
            )
        return column, row

    def zoom_by(self, factor: float, anchor: QPointF | None = None) -> None:
        """What lies under the anchor stays there."""
        anchor = QRectF(self.viewport().rect()).center() if anchor is None else anchor
        held = self.frame().position(anchor)
        self.zoom = max(_SMALLEST_ZOOM, min(self.zoom * factor, _LARGEST_CELL / self._fitted()))
        self._set_ranges()
        self.scroll_by(self.frame().point(*held) - anchor)
        self.zoomed.emit()

    def fit(self) -> None:
        self.zoom_by(1 / self.zoom)

    def scroll_by(self, offset: QPointF) -> None:
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        across.setValue(across.value() + round(offset.x()))
        down.setValue(down.value() + round(offset.y()))

    def scroll_to(self, cell: Cell) -> None:
        rect = self.frame().cell_rect(cell).adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        view = self.viewport()
        across = min(0, rect.left()) + max(0, rect.right() - view.width())
        self.scroll_by(QPointF(across, min(0, rect.top()) + max(0, rect.bottom() - view.height())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_ranges()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        else:
            super().wheelEvent(event)

    def _fitted(self) -> float:
        # Measured without the scroll bars, so that their coming and going changes no size.
        width, height = self.width() - 2 * _MARGIN, self.height() - 2 * _MARGIN
        side = min(width / self._layout.width, height / self._layout.height, _LARGEST_FITTED_CELL)
        return max(1.0, side)

    def _side(self) -> float:
        ratio = self.devicePixelRatioF()
        return max(1, floor(self._fitted() * self.zoom * ratio)) / ratio

    def _set_ranges(self) -> None:
        side, view = self._side(), self.viewport()
        for bar, cells, room in (
            (self.horizontalScrollBar(), self._layout.width, view.width()),
            (self.verticalScrollBar(), self._layout.height, view.height()),
        ):
            bar.setRange(0, max(0, floor(cells * side) + 2 * _MARGIN - room))
            bar.setPageStep(room)
            bar.setSingleStep(20)
        view.update()
