"""The column of sheets as a place to drop cards, showing where each would land or why not."""

from PySide6.QtCore import QLine, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QScrollArea, QWidget

from designer_app import theme
from designer_app.document import Document
from designer_app.editors.cards.carrying import Carried
from designer_app.editors.cards.landing import Landing, landing_at
from designer_app.editors.cards.offers import Offer
from designer_app.editors.cards.painting import paint_frame, paint_icon
from designer_app.editors.cards.placing import refusal
from designer_app.editors.cards.stack import SheetStack
from designer_app.editors.cards.tints import ink
from designer_app.widgets.layouts import scrolling
from model.game import TraitUse
from model.paths import Path
from model.wording import Phrase
from runtime_player.hosts.qt.translation import say, tr

_EDGE = 36  # how near the top or bottom a drag must be to scroll


class DropArea(QWidget):
    dropped = Signal(object, object)  # the offer, and its gap or slot
    trait_dropped = Signal(object)  # its offer
    hint = Signal(str)

    def __init__(self, document: Document, stack: SheetStack) -> None:
        super().__init__()
        self._stack = stack
        self.scroller: QScrollArea = scrolling(self)
        self._document = document
        self._marker = _Marker(self)
        self._held: tuple[Offer, QPoint] | None = None  # the point is in the viewport
        self._refusals: dict[Path, Phrase | None] = {}
        self._creep = QTimer(self)
        self._creep.timeout.connect(self._scroll_near_edge)
        self.setAcceptDrops(True)
        self.setAccessibleName(tr("Sheets"))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._refusals.clear()
        event.setAccepted(isinstance(event.mimeData(), Carried))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        carried, point = event.mimeData(), event.position().toPoint()
        if isinstance(carried, Carried):
            self._held = carried.offer, self.mapToParent(point)
            self._creep.start(30)
            landing = self._aim(carried.offer, point)
            event.setAccepted(landing is not None or isinstance(carried.offer.content, TraitUse))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._let_go()

    def dropEvent(self, event: QDropEvent) -> None:
        carried = event.mimeData()
        if isinstance(carried, Carried):
            landing = self._aim(carried.offer, event.position().toPoint())
            self._let_go()
            if landing is not None:
                event.accept()
                self.dropped.emit(carried.offer, landing.path)
            elif isinstance(carried.offer.content, TraitUse):
                event.accept()
                self.trait_dropped.emit(carried.offer)

    def _let_go(self) -> None:
        self._held = None
        self._creep.stop()
        self._marker.hide()
        self.hint.emit("")

    def _aim(self, offer: Offer, point: QPoint) -> Landing | None:
        if isinstance(offer.content, TraitUse):
            self._marker.show_shape(self.visibleRegion().boundingRect().adjusted(7, 7, -7, -7))
            self.hint.emit(tr("Release to add {name} · Esc cancels", name=offer.name))
            return None
        sheets, corner = self._stack.sheets, self._stack.pos()
        if not sheets:
            self._refuse(tr("Cards go on a sheet. Add one first."), point)
            return None
        under = (one for one in sheets if (point - corner).y() <= one.geometry().bottom())
        sheet = next(under, sheets[-1])
        corner += sheet.pos()
        landing = landing_at(self._document.game, sheet, offer, point - corner)
        path = landing.path if landing else None
        # Every gap of a sheet gives the same answer, and finding it may take a whole analysis.
        place = path if path and path[-2] != "cards" else sheet.path
        if place not in self._refusals:
            self._refusals[place] = refusal(self._document.analysis, offer, sheet.path, path)
        if why := self._refusals[place]:
            self._refuse(say(why), point)
            return None
        assert landing is not None
        self._marker.show_shape(landing.shape.translated(corner))
        self.hint.emit(tr("{hint} · Esc cancels", hint=landing.hint))
        return landing

    def _refuse(self, why: str, point: QPoint) -> None:
        self._marker.show_refusal(why, point, self.visibleRegion().boundingRect())
        self.hint.emit(why)

    def _scroll_near_edge(self) -> None:
        if self._held is not None:
            offer, point = self._held
            bar, height = self.scroller.verticalScrollBar(), self.scroller.viewport().height()
            if push := min(0, point.y() - _EDGE) + max(0, point.y() - height + _EDGE):
                bar.setValue(bar.value() + push // 2)
                self._aim(offer, self.mapFromParent(point))


class _Marker(QWidget):
    """Lies over the sheets."""

    def __init__(self, area: QWidget) -> None:
        super().__init__(area)
        self._is_line, self._refusal = False, ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_shape(self, shape: QLine | QRect) -> None:
        self._is_line = isinstance(shape, QLine)
        if isinstance(shape, QLine):
            self._show(QRect(shape.x1() - 5, shape.y1() - 5, shape.dx() + 6, 11), "")
        else:
            self._show(shape.adjusted(-2, -2, 2, 2), "")

    def show_refusal(self, why: str, point: QPoint, room: QRect) -> None:
        text = self.fontMetrics().boundingRect(0, 0, 280, 0, Qt.TextFlag.TextWordWrap, why)
        rect = QRect(0, 0, text.width() + 46, text.height() + 16)
        rect.moveBottomLeft(point - QPoint(20, 10))
        rect.moveLeft(max(room.left() + 4, min(rect.left(), room.right() - rect.width() - 4)))
        if rect.top() < room.top():
            rect.moveTop(point.y() + 50)
        self._show(rect, why)

    def _show(self, rect: QRect, refusal: str) -> None:
        self._refusal = refusal
        self.setAccessibleName(refusal or tr("Where the card will go"))
        self.setGeometry(rect)
        self.raise_()
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect, accent = theme.colours(), QRectF(self.rect()), ink("indigo")
        with QPainter(self) as painter:
            if self._refusal:
                paint_frame(painter, rect, colours.error_ground, colours.error)
                paint_icon(painter, "cancel", colours.error, QPointF(17, rect.center().y()), 16)
                painter.setPen(colours.text)
                painter.drawText(
                    rect.adjusted(32, 8, -8, 0), Qt.TextFlag.TextWordWrap, self._refusal
                )
            elif self._is_line:
                painter.setPen(QPen(accent, 2))
                painter.drawLine(QPointF(9, 6), QPointF(rect.right(), 6))
                paint_frame(painter, QRectF(0, 1, 10, 10), colours.panel, accent, radius=5, width=2)
            else:
                glow = ink("indigo")
                glow.setAlphaF(0.14)
                paint_frame(painter, rect, glow, accent, radius=9, width=2)
