"""The table, on which berths are chosen, dragged and resized."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer_app.editors.tabletop.draft import Draft
from designer_app.editors.tabletop.sketch import paint_sketch
from generators.art.tabletop import inks_on
from generators.art.tabletop.boxes import Rect, around, rect_of
from generators.art.tabletop.furnishing import Furnishing
from model.tabletop import LEAST_SIDE
from runtime_player.art import BoardArt
from runtime_player.console.fittings import Ink
from runtime_player.hosts.qt.painting import BoardFrame, paint_board
from runtime_player.hosts.qt.table_painting import paint_felt
from runtime_player.hosts.qt.translation import tr

_MARGIN, _GRIP, _LEAST_DRAG = 36, 7, 4  # pixels
_STEPS_ACROSS = 100
_ARROWS = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Up.value: (0, -1),
    Qt.Key.Key_Down.value: (0, 1),
}
_Sides = tuple[int, int]  # across and down: -1 for the near side, 1 for the far one, or 0
_CURSORS = {
    (1, 0): Qt.CursorShape.SizeHorCursor,
    (0, 1): Qt.CursorShape.SizeVerCursor,
    (1, 1): Qt.CursorShape.SizeFDiagCursor,
    (1, -1): Qt.CursorShape.SizeBDiagCursor,
    (0, 0): Qt.CursorShape.SizeAllCursor,
}


class TableCanvas(QWidget):
    picked = Signal(int)
    placed = Signal(object, bool)  # the chosen berth's new box, and whether a key moved it
    removal_wanted = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._board: BoardArt | None = None
        self._chosen = 0
        self._grip: tuple[QPointF, _Sides] | None = None
        self._dragged: Rect | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Table"))

    def show_draft(self, draft: Draft, board: BoardArt | None, chosen: int) -> None:
        self._draft, self._board, self._chosen = draft, board, chosen
        if draft.berths:
            berth = draft.berths[chosen]
            said = tr("{name} at {x}, {y}", name=draft.title(berth), x=berth.x, y=berth.y)
            self.setAccessibleDescription(said)
        self.update()

    def box(self, index: int) -> QRectF:
        return self._transform().mapRect(QRectF(*rect_of(self._draft.berths[index])))

    def minimumSizeHint(self) -> QSize:
        return QSize(180, 180)

    def paintEvent(self, event: QPaintEvent) -> None:
        draft, transform = self._draft, self._transform()
        inks, berths = inks_on(draft.tabletop.felt), draft.play
        if self._dragged:
            moved = draft.berths[self._chosen].model_copy(update=self._dragged.fields())
            berths = draft.with_berth(self._chosen, moved)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_felt(painter, inks, QRectF(self.rect()))
            if self._board and draft.wares.board:
                room = transform.mapRect(QRectF(*draft.wares.board))
                frame = BoardFrame.fit(room, self._board.layout, coordinates=False)
                paint_board(painter, frame, self._board)
            painter.setTransform(transform)
            paint_sketch(painter, draft, Furnishing(draft.wares, berths))
            painter.resetTransform()
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(inks[Ink.MUTED]), 1, Qt.PenStyle.DotLine))
            for index in range(len(draft.berths)):
                painter.drawRect(self.box(index))
            if draft.berths:
                dragged = self._dragged and transform.mapRect(QRectF(*self._dragged))
                self._paint_grips(
                    painter, dragged or self.box(self._chosen), QColor(inks[Ink.GOLD])
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        found = self._under(event.position())
        if found and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(found[0])
            self._grip = event.position(), found[1]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip:
            start, sides = self._grip
            way, scale = event.position() - start, self._transform().m11()
            if self._dragged or way.manhattanLength() >= _LEAST_DRAG:
                step = self._step()
                across, down = (round(one / scale / step) * step for one in (way.x(), way.y()))
                self._dragged = self._pulled(sides, across, down)
                self.update()
        elif found := self._under(event.position()):
            x, y = found[1]
            self.setCursor(_CURSORS.get((x, y)) or _CURSORS[-x, -y])
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        box, self._grip, self._dragged = self._dragged, None, None
        if box:
            self.placed.emit(box, False)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if not self._draft.berths:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape and self._grip:
            self._grip = self._dragged = None
            self.update()
        elif event.key() in _ARROWS:
            across, down = (way * self._step() for way in _ARROWS[event.key()])
            self.placed.emit(self._pulled((1, 1) if is_shifted else (0, 0), across, down), True)
        elif event.key() == Qt.Key.Key_Space:
            self.picked.emit((self._chosen + (-1 if is_shifted else 1)) % len(self._draft.berths))
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removal_wanted.emit()
        else:
            super().keyPressEvent(event)

    def _extent(self) -> Rect:
        board = self._draft.wares.board
        return around(
            [*map(rect_of, self._draft.berths), *([board] if board else [])]
            or [Rect(0, 0, 500, 500)]
        )

    def _step(self) -> int:
        return 5 * max(1, round(max(self._extent()[2:]) / _STEPS_ACROSS / 5))

    def _transform(self) -> QTransform:
        extent = self._extent()
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        scale = max(1e-6, min(room.width() / extent.width, room.height() / extent.height))
        offset = room.center() - QRectF(*extent).center() * scale
        return QTransform(scale, 0, 0, scale, offset.x(), offset.y())

    def _under(self, point: QPointF) -> tuple[int, _Sides] | None:
        """The edge of the chosen berth, or else the smallest berth there."""
        boxes = [self.box(index) for index in range(len(self._draft.berths))]
        if boxes and boxes[self._chosen].adjusted(-_GRIP, -_GRIP, _GRIP, _GRIP).contains(point):
            box = boxes[self._chosen]
            sides = (
                (point.x() > box.right() - _GRIP) - (point.x() < box.left() + _GRIP),
                (point.y() > box.bottom() - _GRIP) - (point.y() < box.top() + _GRIP),
            )
            if any(sides):
                return self._chosen, sides
        found = [
            (box.width() * box.height(), at) for at, box in enumerate(boxes) if box.contains(point)
        ]
        return (min(found)[1], (0, 0)) if found else None

    def _pulled(self, sides: _Sides, across: float, down: float) -> Rect:
        """The chosen berth with these sides moved or, with none, the whole of it."""
        box = rect_of(self._draft.berths[self._chosen])
        if not any(sides):
            return box._replace(x=box.x + across, y=box.y + down)
        width = max(LEAST_SIDE, box.width + sides[0] * across)
        height = max(LEAST_SIDE, box.height + sides[1] * down)
        x = box.right - width if sides[0] < 0 else box.x
        return Rect(x, box.bottom - height if sides[1] < 0 else box.y, width, height)

    def _paint_grips(self, painter: QPainter, box: QRectF, ink: QColor) -> None:
        painter.setPen(QPen(ink, 2.5 if self.hasFocus() else 1.5))
        painter.drawRect(box)
        painter.setBrush(QColor("#ffffff"))
        for corner in (box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()):
            painter.drawEllipse(corner, 4, 4)
