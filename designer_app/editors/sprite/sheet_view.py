"""The sheet, with a numbered box round what each frame takes from it."""

from collections.abc import Iterator
from math import floor

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QWidget

from designer_app import theme
from designer_app.editors.sprite.studio import Studio
from designer_app.widgets.enlarging import fitted, paint_chequers, paint_pixels
from model.paths import get_at, set_at
from model.sprites import Cel
from runtime_player.hosts.qt.translation import tr

_MARGIN = 18
_LEAST_NUMBERED = 26  # pixels across a box
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class SheetView(QWidget):
    """A click chooses a frame. A drag cuts the chosen frame's picture from somewhere else."""

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._start: QPointF | None = None
        self._dragged: QRect | None = None
        self.setAccessibleName(tr("Sheet"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMinimumSize(120, 100)

    def place(self) -> QRectF:
        sheet = self._studio.sheet
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        return fitted(room, sheet.width, sheet.height) if sheet else room

    def on_screen(self, box: QRect) -> QRectF:
        place, zoom = self.place(), self._zoom()
        return QRectF(place.topLeft() + QPointF(box.topLeft()) * zoom, box.size().toSizeF() * zoom)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._studio.sheet:
            self._start = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        start, at = self._start, event.position()
        if start is None or self._studio.cel_path is None:
            return
        if self._dragged or (at - start).manhattanLength() >= QApplication.startDragDistance():
            self._dragged = QRect.span(self._pixel(start), self._pixel(at))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        studio, box, start = self._studio, self._dragged, self._start
        self._start = self._dragged = None
        if box and (path := studio.cel_path):
            cut = {"x": box.x(), "y": box.y(), "width": box.width(), "height": box.height()}
            game = studio.document.game
            cel = get_at(game, path).model_copy(update=cut)
            studio.document.edit(tr("Cut a frame"), set_at(game, path, cel))
        elif start is not None:
            under = (one for one in self._cels() if self.on_screen(_box(one[2])).contains(start))
            if found := next(under, None):
                studio.choose_frames([found[0]], found[1])
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._studio.choose_frames([max(0, self._studio.frame + _STEPS[event.key()])])
        elif event.key() == Qt.Key.Key_Escape and self._dragged:
            self._start = self._dragged = None
            self.update()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        studio = self._studio
        if studio.sheet is None:
            return
        with QPainter(self) as painter:
            paint_chequers(painter, self.place())
            paint_pixels(painter, studio.sheet_image(), self.place())
            painter.setFont(theme.font(10, QFont.Weight.DemiBold))
            for frame, at, cel in sorted(self._cels(), key=lambda one: one[0] in studio.frames):
                is_chosen = frame in studio.frames and (frame != studio.frame or at == studio.cel)
                self._paint_box(painter, self.on_screen(_box(cel)), frame + 1, is_chosen)
            if self._dragged:
                painter.setPen(QPen(theme.colour("accent"), 2, Qt.PenStyle.DashLine))
                painter.drawRect(self.on_screen(self._dragged))

    def _paint_box(self, painter: QPainter, rect: QRectF, number: int, is_chosen: bool) -> None:
        ink = theme.colour("accent" if is_chosen else "faint")
        painter.setPen(QPen(ink, 2 if is_chosen else 1))
        painter.drawRect(rect)
        if min(rect.width(), rect.height()) >= _LEAST_NUMBERED:
            text = str(number)
            tab = QRectF(rect.x(), rect.y(), painter.fontMetrics().horizontalAdvance(text) + 7, 14)
            painter.fillRect(tab, theme.colour("accent" if is_chosen else "panel"))
            painter.setPen(theme.colour("on_accent" if is_chosen else "muted"))
            painter.drawText(tab, Qt.AlignmentFlag.AlignCenter, text)

    def _cels(self) -> Iterator[tuple[int, int, Cel]]:
        for number, frame in enumerate(self._studio.sprite.frames):
            yield from ((number, at, cel) for at, cel in enumerate(frame.cels))

    def _zoom(self) -> float:
        return self.place().width() / self._studio.sheet.width if self._studio.sheet else 1

    def _pixel(self, point: QPointF) -> QPoint:
        sheet, at = self._studio.sheet, (point - self.place().topLeft()) * (1 / self._zoom())
        assert sheet
        x, y = min(floor(at.x()), sheet.width - 1), min(floor(at.y()), sheet.height - 1)
        return QPoint(max(0, x), max(0, y))


def _box(cel: Cel) -> QRect:
    return QRect(cel.x, cel.y, cel.width, cel.height)
