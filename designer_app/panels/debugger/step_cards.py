"""The moments of a move as a row of cards. Only those in sight are painted or looked into."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QToolTip

from designer_app.explaining.stepping import folds, unfolded
from designer_app.explaining.trace import Moment, Trace
from designer_app.panels.debugger.small_board import Glimpse, small_board
from designer_app.panels.debugger.small_table import small_table
from designer_app.panels.debugger.step_card import (
    GAP,
    Face,
    board_rect,
    fold_rect,
    paint_card,
    paint_link,
    spoken_moment,
)
from designer_app.widgets.labels import plain_tip
from model.validation.plan import Origin
from runtime_player.cartridge import Cartridge
from runtime_player.hosts.qt.translation import tr

_WIDTH, _HEIGHT, _SHORTEST = 214, 92, 72
_PITCH = _WIDTH + GAP
_MOST_GLIMPSES = 300


class StepCards(QAbstractScrollArea):
    chosen = Signal(object)  # a moment's index, or None for the end of the move
    menu_wanted = Signal(object, QPoint)
    glimpses_wanted = Signal(object)  # moments

    def __init__(self) -> None:
        super().__init__()
        self.trace = Trace(0, ())
        self.shown: list[Moment] = []
        self.current: int | None = None
        self.glimpses: dict[int, Glimpse] = {}
        self._cartridge: Cartridge | None = None
        self._folds: dict[int, int] = {}
        self._folded: set[int] = set()
        self._stops: frozenset[Origin] = frozenset()
        self._pictures: dict[int, QPixmap] = {}
        self._asked: list[Moment] = []
        self.setAccessibleName(tr("Steps of the move"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalScrollBar().setSingleStep(_PITCH // 4)
        self.setMinimumHeight(_SHORTEST + 10)

    def show_trace(self, trace: Trace, cartridge: Cartridge, current: int | None) -> None:
        if trace is not self.trace:
            self.trace, self._cartridge, self._folds = trace, cartridge, folds(trace)
            self._folded = set(self._folds)
            self.glimpses, self._pictures, self._asked = {}, {}, []
            self.horizontalScrollBar().setValue(0)
        self.current = current
        moment = None if current is None else trace.moments[current]
        if moment:
            self._folded -= {one.index for one in trace.around(moment)}
        self.setAccessibleDescription(spoken_moment(moment) if moment else "")
        self._lay_out()
        self._reveal()

    def show_glimpses(self, trace: Trace, glimpses: Mapping[int, Glimpse]) -> None:
        if trace is self.trace:
            if len(self.glimpses) > _MOST_GLIMPSES:
                self.glimpses, self._pictures = {}, {}
            self.glimpses |= glimpses
            self._asked = []
            self.viewport().update()

    def show_breakpoints(self, origins: frozenset[Origin]) -> None:
        self._stops = origins
        self.viewport().update()

    def card_rect(self, position: int) -> QRect:
        left = position * _PITCH - self.horizontalScrollBar().value()
        return QRect(left + 1, 1, _WIDTH, min(_HEIGHT, self.viewport().height() - 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        first = self.horizontalScrollBar().value() // _PITCH
        in_sight = self.shown[first : first + self.viewport().width() // _PITCH + 2]
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for position, moment in enumerate(in_sight, first):
                rect = self.card_rect(position)
                paint_card(painter, rect, moment, self._face(moment, rect))
                for after in self.shown[position + 1 : position + 2]:
                    paint_link(painter, rect, after.depth - moment.depth)
        missing = [one for one in in_sight if one.index not in self.glimpses]
        if missing and missing != self._asked:
            self._asked = missing
            self.glimpses_wanted.emit(missing)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._pictures = {}
        self._lay_out()
        self._reveal()

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.horizontalScrollBar(), event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and (at := self._at(point)) is not None:
            index = self.shown[at].index
            if index in self._folds and fold_rect(self.card_rect(at)).contains(point):
                self._fold(index)
            else:
                self.chosen.emit(None if index == self.current else index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, last = self._position(), len(self.shown) - 1
        goals: dict[int, int] = {
            Qt.Key.Key_Left: last if at is None else max(0, at - 1),
            Qt.Key.Key_Right: 0 if at is None else min(last, at + 1),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if self.shown and event.key() in goals:
            self.chosen.emit(self.shown[goals[event.key()]].index)
        elif event.key() == Qt.Key.Key_Escape:
            self.chosen.emit(None)
        elif event.key() == Qt.Key.Key_Space and self.current in self._folds:
            self._fold(self.current)
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        if (at := self._position() if by_key else self._at(event.pos())) is not None:
            point = self.card_rect(at).center() if by_key else event.pos()
            self.menu_wanted.emit(self.shown[at], self.viewport().mapToGlobal(point))

    def viewportEvent(self, event: QEvent) -> bool:
        """A tool tip gives the words that a card has cut short."""
        if isinstance(event, QHelpEvent) and (at := self._at(event.pos())) is not None:
            tip = plain_tip(spoken_moment(self.shown[at]))
            QToolTip.showText(event.globalPos(), tip, self.viewport(), self.card_rect(at))
            return True
        return super().viewportEvent(event)

    def _face(self, moment: Moment, rect: QRect) -> Face:
        index = moment.index
        made, size, ratio = self._cartridge, board_rect(rect).width(), self.devicePixelRatioF()
        if made and not made.manifest.has_board and index not in self._pictures:
            self._pictures[index] = small_table(made, moment, size, ratio)
        elif made and index in self.glimpses and index not in self._pictures:
            self._pictures[index] = small_board(made.art, self.glimpses[index], size, ratio)
        return Face(
            board=self._pictures.get(index),
            is_current=index == self.current,
            has_focus=self.hasFocus(),
            stops=moment.origin in self._stops,
            holds=self._folds.get(index, 0),
            is_folded=index in self._folded,
        )

    def _fold(self, index: int) -> None:
        self._folded ^= {index}
        self._lay_out()
        if self.current is not None and self._position() is None:
            self.chosen.emit(index)

    def _lay_out(self) -> None:
        self.shown = unfolded(self.trace, self._folded)
        bar, width = self.horizontalScrollBar(), self.viewport().width()
        bar.setRange(0, max(0, len(self.shown) * _PITCH - GAP + 2 - width))
        bar.setPageStep(width)
        self.viewport().update()

    def _reveal(self) -> None:
        """With some of each neighbour, which shows that there is more."""
        if (at := self._position()) is not None:
            bar, margin = self.horizontalScrollBar(), _PITCH // 2
            least = at * _PITCH + _WIDTH + margin - self.viewport().width()
            bar.setValue(min(max(bar.value(), least), at * _PITCH - margin))

    def _position(self) -> int | None:
        return next((at for at, one in enumerate(self.shown) if one.index == self.current), None)

    def _at(self, point: QPoint) -> int | None:
        at = (point.x() + self.horizontalScrollBar().value()) // _PITCH
        return at if 0 <= at < len(self.shown) and self.card_rect(at).contains(point) else None
