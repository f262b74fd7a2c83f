"""The board of a game in play."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from runtime_player.annotation import Annotation
from runtime_player.art import Art
from runtime_player.attempt import take_refused
from runtime_player.bindings import Bindings
from runtime_player.console.pad_sense import Stroke
from runtime_player.console.scene import Mark, SceneLayer
from runtime_player.hosts.pads import PAUSE_KEY
from runtime_player.hosts.qt.board_pictures import BoardPictures
from runtime_player.hosts.qt.cursor_words import describe_cursor
from runtime_player.hosts.qt.key_catcher import name_of_click, name_of_key
from runtime_player.hosts.qt.painting import (
    BoardFrame,
)
from runtime_player.hosts.qt.table_cloth import TableCloth
from runtime_player.hosts.qt.translation import tr
from runtime_player.input_names import mouse_input
from runtime_player.session import Session

_PAUSE = Qt.Key[f"Key_{PAUSE_KEY.capitalize()}"]
_SMALLEST, _LOWEST_TABLE = 120, 260
_BOARD_LAYERS = {SceneLayer.TOKENS, SceneLayer.SPRITES, SceneLayer.MARKS, SceneLayer.NUMBERS}
_BOARD_LAYERS |= {SceneLayer.FREE, SceneLayer.CAMERA, SceneLayer.TABLE}
_REPAINTING = (QEvent.Type.DevicePixelRatioChange, QEvent.Type.PaletteChange)


class BoardView(QWidget):
    """It passes input on to the session, and has `BoardPictures` paint what comes of it."""

    used = Signal()
    """Input has gone to the session."""

    refused = Signal(object)
    menu_wanted = Signal(int, QPoint)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown: tuple[Session, Art] | None = None
        self.bindings: Bindings | None = None
        self.annotation = Annotation()
        self.cloth: TableCloth | None = None
        self._pictures: BoardPictures | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Game board"))

    def show_session(self, session: Session, art: Art) -> None:
        self._shown = session, art
        session.console.animate_sprites()
        self._spread(TableCloth(self, session, art) if art.table else None)
        if not (self.bindings and self.bindings.manifest.actions == session.manifest.actions):
            self.bindings = Bindings(session.manifest)
        self._start_afresh()

    def clear(self) -> None:
        self._shown = None
        self._spread(None)
        self._start_afresh()

    def annotate(self, annotation: Annotation) -> None:
        self.annotation = annotation
        self.update()

    def paint_ahead(self) -> None:
        """While it is out of sight, makes the pictures that its first frame will need."""
        if self._shown and self._shown[1].free:
            self._kept_pictures().paint_ahead()

    def frame(self) -> BoardFrame:
        """Of the whole board. With a camera it reaches beyond the `seen_frame`."""
        return self._kept_pictures().frame()

    def seen_frame(self) -> BoardFrame:
        return self._kept_pictures().seen_frame()

    def refresh(self) -> None:
        """Takes in what the session's display says has changed."""
        assert self._shown
        display = self._shown[0].display
        self._kept_pictures().outdate()
        if display.changed & _BOARD_LAYERS:
            self.update()
        if display.changed & {SceneLayer.TOKENS, SceneLayer.MARKS, SceneLayer.TABLE}:
            said = describe_cursor(display, self._shown[1], self._cursor())
            if self.cloth and self._cursor() is None:
                said = self.cloth.describe(said)
            self.setAccessibleDescription(said)

    def minimumSizeHint(self) -> QSize:
        return QSize(_SMALLEST, _LOWEST_TABLE if self.cloth else _SMALLEST)

    def sizeHint(self) -> QSize:
        return QSize(320, 320)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._start_afresh()

    def event(self, event: QEvent) -> bool:
        if event.type() in _REPAINTING:
            self._start_afresh()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        with QPainter(self) as painter:
            self._kept_pictures().paint(painter, self.annotation)
            by_keys = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            if by_keys and self.hasFocus():
                painter.setPen(self.palette().color(QPalette.ColorRole.Link))
                painter.drawRoundedRect(self.rect().adjusted(0, 0, -1, -1), 4, 4)

    def take_input(self, name: str | None, stroke: Stroke) -> bool:
        """Says whether it is bound. A release is not `used`, which would drop a question that the
        press has raised.
        """
        meant = self.bindings and self.bindings.meaning(name)
        if not (meant and self._shown):
            return False
        if stroke == Stroke.UP:
            self._shown[0].key_up(*meant)
        elif stroke == Stroke.DOWN or not self._shown[0].manifest.tick_rate:
            self._send(lambda session: session.key(*meant))
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.take_input(name_of_click(event), Stroke.DOWN):
            return
        if event.button() == Qt.MouseButton.LeftButton:
            self._send(lambda session: session.press(*self._position(event)))
        else:
            self._send(Session.cancel)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._send(lambda session: session.drag(*self._position(event)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.take_input(name_of_click(event), Stroke.UP):
            return
        if event.button() == Qt.MouseButton.LeftButton:
            self._send(lambda session: session.release(*self._position(event)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        allowed = Qt.KeyboardModifier.KeypadModifier
        if self.bindings and self.bindings.meaning("shift"):
            allowed |= Qt.KeyboardModifier.ShiftModifier
        is_plain, name = not event.modifiers() & ~allowed, name_of_key(event)
        if event.key() == Qt.Key.Key_Escape:
            self._send(Session.cancel)
        elif is_plain and (self._asks(name) or self.take_input(name, Stroke.DOWN)):
            pass
        elif event.key() == _PAUSE and is_plain and not event.isAutoRepeat():
            self._send(Session.toggle_pause)
        else:
            super().keyPressEvent(event)

    def _asks(self, name: str | None) -> bool:
        is_bound = name != "enter" and self.bindings and self.bindings.meaning(name)
        is_taken = self._shown and self._shown[0].ask_narrator("" if is_bound else name or "")
        if is_taken:
            self.used.emit()
        return bool(is_taken)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or not self.take_input(name_of_key(event), Stroke.UP):
            super().keyReleaseEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        is_away = event.reason() == Qt.FocusReason.ActiveWindowFocusReason
        if self._shown and self._shown[0].manifest.tick_rate:
            self._send(Session.lose_focus if is_away else Session.let_keys_go)
        super().focusOutEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """From the keyboard it is for the cell under the cursor."""
        is_bound = self.bindings and self.bindings.meaning(mouse_input("right"))
        if not self._shown or (is_bound and event.reason() == QContextMenuEvent.Reason.Mouse):
            return
        frame, point = self.frame(), QPointF(event.pos())
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            if (cursor := self._cursor()) is None:
                return
            point = frame.centre(frame.layout.numbered(cursor))
        if (cell := frame.cell_at(point)) is not None:
            number = cell[1] * frame.columns + cell[0]
            if self._shown[0].match.rules.has_cell(number):
                self.menu_wanted.emit(number, self.mapToGlobal(point.toPoint()))

    def _position(self, event: QMouseEvent) -> tuple[float, float]:
        """What the camera does not show counts as off the board."""
        assert self._shown
        point, camera = event.position(), self._shown[0].display.camera
        is_hidden = camera is not None and not self.seen_frame().rect.contains(point)
        return (-1, -1) if is_hidden else self.frame().position(point)

    def _kept_pictures(self) -> BoardPictures:
        assert self._shown
        if self._pictures is None:
            self._pictures = BoardPictures(self, self._shown[0].display, self._shown[1], self.cloth)
        return self._pictures

    def _cursor(self) -> int | None:
        assert self._shown
        marks = self._shown[0].display.marks
        return next((cell for cell, mark in marks if mark == Mark.CURSOR), None)

    def _send(self, give: Callable[[Session], None]) -> None:
        if self._shown:
            self._shown[0].catch_up()
            give(self._shown[0])
            attempt = take_refused(self._shown[0])
            self.used.emit()
            if attempt:
                self.refused.emit(attempt)

    def _spread(self, cloth: TableCloth | None) -> None:
        if self.cloth:
            self.cloth.remove()
        self.cloth = cloth
        self.setMouseTracking(cloth is not None)
        self.updateGeometry()

    def _start_afresh(self) -> None:
        self._pictures = None
        if self._shown:
            layout, coordinates = self._kept_pictures().window()
            tallest = BoardFrame.height_for(self.width(), layout, coordinates=coordinates)
            if self.cloth:
                tallest = self.cloth.height_for(self.width())
            self.setMaximumHeight(max(self.minimumSizeHint().height(), tallest))
            if self.cloth:
                self.cloth.fit()
        self.update()
