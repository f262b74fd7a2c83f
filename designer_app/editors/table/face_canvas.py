"""The card, large, on which prints are dropped, moved and resized."""

from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)

from designer_app.editors.table.face_palette import CarriedPrint
from designer_app.editors.table.face_scope import FaceScope, placed_at, title_of
from designer_app.editors.table.preview import CardPicture
from designer_app.editors.table.snapping import Grip, Span, dragged
from designer_app.theme import LIGHT, colour
from designer_app.widgets.image_field import adopted
from designer_app.widgets.picture_file import dropped_picture
from generators.art.cards import card_press
from model.paths import set_at
from model.tables import Entry, Print
from runtime_player.hosts.qt.translation import tr

_Key = Qt.Key
_ARROWS = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}
_HANDLES = [(x, y) for x, y in product((-1, 0, 1), repeat=2) if x or y]
_HANDLE, _REACH, _SLIP = 3.5, 6, 3  # pixels
_STRIDE = 5


class _Drag(NamedTuple):
    start: QPointF
    grip: Grip


class FaceCanvas(CardPicture):
    turn_wanted = Signal(int)
    text_wanted = Signal()

    def __init__(self, scope: FaceScope) -> None:
        super().__init__(tr("The face"), 16)
        self._scope = scope
        self._drag: _Drag | None = None
        self._spans: tuple[Span, Span] | None = None  # where the drag has got to
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAcceptDrops(True)

    def refresh(self) -> None:
        """A drag is shown on this card alone, and becomes an edit when it ends."""
        cards, one = self._scope.cards, self._shown_print()
        self.setAccessibleDescription(title_of(one) if one else "")
        if self._spans is None or one is None:
            self.show_face(cards.face)
            return
        prints = [one if at == self._scope.chosen else p for at, p in enumerate(self._scope.prints)]
        table = set_at(cards.table, ("face", "prints"), tuple(prints))
        press = card_press(cards.document.game, table, cards.document.folder)
        self.show_face(press(cards.entry or Entry(name=tr("Card"))))

    def _shown_print(self) -> Print | None:
        one = self._scope.print
        return one.model_copy(update=_box(*self._spans)) if one and self._spans else one

    def rect_of(self, one: Print) -> QRectF:
        card = self.card_rect()
        across, down = card.width() / 100, card.height() / 100
        corner = card.topLeft() + QPointF(one.x * across, one.y * down)
        return QRectF(corner.x(), corner.y(), one.width * across, one.height * down)

    def _hundredths(self, way: QPointF) -> tuple[float, float]:
        card = self.card_rect()
        return 100 * way.x() / card.width(), 100 * way.y() / card.height()

    def _handle(self, one: Print, grip: Grip) -> QPointF:
        rect = self.rect_of(one)
        return rect.center() + QPointF(grip[0] * rect.width() / 2, grip[1] * rect.height() / 2)

    def _grip_at(self, point: QPointF) -> Grip | None:
        one = self._scope.print
        near = (
            g for g in _HANDLES if one and QLineF(self._handle(one, g), point).length() <= _REACH
        )
        return next(near, None)

    def _print_at(self, point: QPointF) -> int | None:
        """The smallest, so that one is never hidden by the box that it lies on."""
        prints = self._scope.prints
        under = [at for at, one in enumerate(prints) if self.rect_of(one).contains(point)]
        return min(under[::-1], key=lambda at: prints[at].width * prints[at].height, default=None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        grip = self._grip_at(event.position())
        if grip is None:
            self._scope.choose(self._print_at(event.position()))
        if self._scope.print and event.button() == Qt.MouseButton.LeftButton:
            self._drag = _Drag(event.position(), grip or (0, 0))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, one = event.position(), self._scope.print
        if self._drag is None or one is None:
            self.setCursor(_cursor(self._grip_at(point), is_over=self._print_at(point) is not None))
        elif self._spans or (point - self._drag.start).manhattanLength() > _SLIP:
            others = [p for at, p in enumerate(self._scope.prints) if at != self._scope.chosen]
            is_free = event.modifiers() & Qt.KeyboardModifier.AltModifier
            by = self._hundredths(point - self._drag.start)
            self._spans = dragged(one, self._drag.grip, by, None if is_free else others)
            self.refresh()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spans, self._spans, self._drag = self._spans, None, None
        if spans:
            self._scope.change(_box(*spans))
        self.refresh()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.text_wanted.emit()

    def event(self, event: QEvent) -> bool:
        is_offer = event.type() == QEvent.Type.ShortcutOverride
        if (
            is_offer
            and isinstance(event, QKeyEvent)
            and event.key() in (_Key.Key_Delete, _Key.Key_D, *_ARROWS)
        ):
            event.accept()  # the window has these for the whole table
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        scope, key, held = self._scope, _Key(event.key()), event.modifiers()
        is_control = bool(held & Qt.KeyboardModifier.ControlModifier)
        if key in _ARROWS and (one := scope.print):
            x, y = (way * (_STRIDE if is_control else 1) for way in _ARROWS[key])
            grip = (1, 1) if held & Qt.KeyboardModifier.ShiftModifier else (0, 0)
            scope.change(_box(*dragged(one, grip, (x, y), None)), "nudge")
        elif key == _Key.Key_Space:
            scope.choose(0 if scope.chosen is None else (scope.chosen + 1) % len(scope.prints))
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            scope.remove()
        elif key == _Key.Key_D and is_control:
            scope.duplicate()
        elif key in (_Key.Key_PageUp, _Key.Key_PageDown):
            self.turn_wanted.emit(1 if key == _Key.Key_PageDown else -1)
        elif key == _Key.Key_Escape and self._drag:
            self._spans = self._drag = None
            self.refresh()
        elif key == _Key.Key_Escape:
            scope.choose(None)
        else:
            event.ignore()

    def dragEnterEvent(self, event: QDragMoveEvent) -> None:
        mime = event.mimeData()
        event.setAccepted(isinstance(mime, CarriedPrint) or dropped_picture(mime) is not None)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self.dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        mime = event.mimeData()
        if isinstance(mime, CarriedPrint):
            one = mime.print
        elif (file := dropped_picture(mime)) and (
            name := adopted(self, self._scope.cards.document, file)
        ):
            one = Print(sort="art", image=name, width=60, height=40)
        else:
            return
        x, y = self._hundredths(event.position() - self.card_rect().topLeft())
        one = placed_at(one, x - one.width / 2, y - one.height / 2)
        self._scope.add(
            one.model_copy(update=_box(*dragged(one, (0, 0), (0, 0), self._scope.prints)))
        )
        self.setFocus()
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        card, one = self.card_rect(), self._shown_print()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour(LIGHT.faint), 1, Qt.PenStyle.DotLine))
            painter.drawRects(
                [self.rect_of(p) for p in self._scope.prints if p.sort in ("text", "art")]
            )
            if self.hasFocus() and one is None:
                painter.setPen(QPen(colour("link"), 2))
                painter.drawRoundedRect(card.adjusted(-5, -5, 5, 5), 18, 18)
            painter.setPen(QPen(colour("#e8388b"), 1))
            for axis, span in enumerate(self._spans or ()):
                if span.guide is not None:
                    x, y = (
                        card.left() + span.guide * card.width() / 100,
                        card.top() + span.guide * card.height() / 100,
                    )
                    painter.drawLine(
                        QLineF(0, y, self.width(), y) if axis else QLineF(x, 0, x, self.height())
                    )
            if one:
                self._paint_choice(painter, one)

    def _paint_choice(self, painter: QPainter, one: Print) -> None:
        for ink, width in ((LIGHT.panel, 3.5), (LIGHT.accent, 1.5)):
            painter.setPen(QPen(colour(ink), width))
            painter.drawRect(self.rect_of(one))
        painter.setBrush(colour(LIGHT.panel))
        for grip in _HANDLES:
            painter.drawEllipse(self._handle(one, grip), _HANDLE, _HANDLE)


def _box(across: Span, down: Span) -> dict[str, object]:
    return {"x": across.start, "width": across.length, "y": down.start, "height": down.length}


def _cursor(grip: Grip | None, *, is_over: bool) -> Qt.CursorShape:
    shapes = Qt.CursorShape
    if grip is None:
        return shapes.SizeAllCursor if is_over else shapes.ArrowCursor
    if all(grip):
        return shapes.SizeFDiagCursor if grip[0] == grip[1] else shapes.SizeBDiagCursor
    return shapes.SizeHorCursor if grip[0] else shapes.SizeVerCursor
