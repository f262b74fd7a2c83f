"""A free token, enlarged, with the shape that it touches with. All is in its pixels, with y up."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from designer_app import theme
from designer_app.editors.cards.grid import ARROWS
from designer_app.widgets.enlarging import fitted, paint_chequers
from model import limits
from model.motion import Freedom, Hull
from runtime_player.art import Figure
from runtime_player.hosts.qt.free_painting import paint_free_figure
from runtime_player.hosts.qt.painting import CAPTURE_COLOUR
from runtime_player.hosts.qt.translation import tr

_MARGIN = 34
_HANDLE = 4.5
_REACH = 9
_Grip = tuple[int, int]  # which sides it moves: -1 left or bottom, 1 right or top. (0, 0) is all
_GRIPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
_CURSORS = {
    (0, 1): Qt.CursorShape.SizeVerCursor,
    (1, 0): Qt.CursorShape.SizeHorCursor,
    (1, 1): Qt.CursorShape.SizeBDiagCursor,
    (1, -1): Qt.CursorShape.SizeFDiagCursor,
}


def hull_size(hull: Hull, free: Freedom) -> tuple[int, int]:
    if hull.form == "circle":
        return (across := hull.width or min(free.width, free.height)), across
    return hull.width or free.width, hull.height or free.height


def reshaped(hull: Hull, x: int, y: int, width: int, height: int) -> Hull:
    most = limits.FREE_SIDE
    place = {"x": max(-most, min(x, most)), "y": max(-most, min(y, most))}
    width, height = (max(1, min(side, most)) for side in (width, height))
    sizes = {"point": (None, None), "circle": (width, None), "box": (width, height)}[hull.form]
    return hull.model_copy(update={**place, "width": sizes[0], "height": sizes[1]})


class HullView(QWidget):
    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._free, self._hull, self._figure = Freedom(), Hull(), Figure(())
        self._drag: tuple[Hull, _Grip, QPointF] | None = None
        self.setAccessibleName(tr("Shape for touching"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(160, 160)

    def show_token(self, free: Freedom, hull: Hull, figure: Figure) -> None:
        self._free, self._hull, self._figure, self._drag = free, hull, figure, None
        self.update()

    def place(self) -> QRectF:
        side = min(self.width(), self.height(), 420) - 2 * _MARGIN
        room = QRectF(0, 0, max(side, min(self.width(), 560) - 2 * _MARGIN), side)
        room.moveCenter(QRectF(self.rect()).center())
        return fitted(room, self._free.width, self._free.height)

    def hull_rect(self) -> QRectF:
        hull, zoom = self._hull, self._zoom()
        width, height = (0, 0) if hull.form == "point" else hull_size(hull, self._free)
        middle = self.place().center() + QPointF(hull.x, -hull.y) * zoom
        half = QPointF(width, height) * (zoom / 2)
        return QRectF(middle - half, middle + half)

    def handles(self) -> dict[_Grip, QPointF]:
        rect, form = self.hull_rect(), self._hull.form
        grips = {"point": [], "box": _GRIPS, "circle": [one for one in _GRIPS if 0 in one]}[form]
        return {
            (x, y): rect.center() + QPointF(x * rect.width(), -y * rect.height()) * 0.5
            for x, y in grips
        }

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag = self._hull, self._grip_at(event.position()), event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag is None:
            x, y = self._grip_at(event.position())
            cursor = _CURSORS.get((x, y), _CURSORS.get((-x, -y), Qt.CursorShape.SizeAllCursor))
            self.setCursor(cursor)
            return
        hull, grip, start = self._drag
        way = (event.position() - start) * (1 / self._zoom())
        self._hull = self._pulled(hull, grip, round(way.x()), -round(way.y()))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        if drag and drag[0] != self._hull:
            self.edited.emit(self._hull)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows move it, and with Shift they size it."""
        hull = self._hull
        if event.key() == Qt.Key.Key_Escape and self._drag:
            self.show_token(self._free, self._drag[0], self._figure)
        elif event.key() not in ARROWS:
            event.ignore()
        elif Qt.KeyboardModifier.ShiftModifier in event.modifiers():
            (x, y), (width, height) = ARROWS[event.key()], hull_size(hull, self._free)
            width += x + y * (hull.form == "circle")
            self.edited.emit(reshaped(hull, hull.x, hull.y, width, height + y))
        else:
            self.edited.emit(self._pulled(hull, (0, 0), *ARROWS[event.key()]))

    def paintEvent(self, event: QPaintEvent) -> None:
        place, rect, path = self.place(), self.hull_rect(), QPainterPath()
        if self._hull.form == "point":
            path.addEllipse(rect.center(), 6, 6)
        else:
            (path.addEllipse if self._hull.form == "circle" else path.addRect)(rect)
        with QPainter(self) as painter:
            paint_chequers(painter, place)
            paint_free_figure(painter, self._figure, place)
            painter.setPen(QPen(theme.colour("link" if self.hasFocus() else "border"), 1))
            painter.drawRect(place)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(path, QColor(255, 130, 60, 60))
            painter.strokePath(path, QPen(QColor("#ffffff"), 4))
            painter.strokePath(path, QPen(CAPTURE_COLOUR, 2))
            painter.setPen(QPen(CAPTURE_COLOUR, 2))
            painter.setBrush(QColor("#ffffff"))
            for handle in self.handles().values():
                painter.drawEllipse(handle, _HANDLE, _HANDLE)

    def _zoom(self) -> float:
        return self.place().width() / self._free.width

    def _grip_at(self, point: QPointF) -> _Grip:
        near = (
            grip
            for grip, at in self.handles().items()
            if (at - point).manhattanLength() <= 2 * _REACH
        )
        return next(near, (0, 0))

    def _pulled(self, hull: Hull, grip: _Grip, x: int, y: int) -> Hull:
        """A box's other side stays, so it grows by twos to keep its middle on a whole pixel."""
        width, height = hull_size(hull, self._free)
        if grip == (0, 0):
            moved = reshaped(hull, hull.x + x, hull.y + y, width, height)
            return hull.model_copy(update={"x": moved.x, "y": moved.y})
        if hull.form == "circle":
            across = width + 2 * (grip[0] * x + grip[1] * y)
            return reshaped(hull, hull.x, hull.y, across, across)
        wider = max(round(grip[0] * x / 2), -((width - 1) // 2))
        taller = max(round(grip[1] * y / 2), -((height - 1) // 2))
        middle = hull.x + grip[0] * wider, hull.y + grip[1] * taller
        return reshaped(hull, *middle, width + 2 * wider, height + 2 * taller)
