"""The board of a game in play."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from model.cells import Cell, cell_name
from runtime_player.art import Art
from runtime_player.console.scene import Mark, SceneLayer
from runtime_player.display import Sprite
from runtime_player.hosts.qt.painting import (
    BoardFrame,
    figure_pixmap,
    paint_board,
    paint_figure,
    paint_mark,
)
from runtime_player.hosts.qt.translation import tr
from runtime_player.kernel.rules import NOBODY, Key
from runtime_player.messages import word_name
from runtime_player.session import Session

_KEYS: dict[int, tuple[Key, int]] = {
    Qt.Key.Key_Up: (Key.UP, 0),
    Qt.Key.Key_Down: (Key.DOWN, 0),
    Qt.Key.Key_Left: (Key.LEFT, 0),
    Qt.Key.Key_Right: (Key.RIGHT, 0),
    Qt.Key.Key_Space: (Key.ACTION, 0),
    Qt.Key.Key_Return: (Key.ACTION, 0),
    Qt.Key.Key_Enter: (Key.ACTION, 0),
    Qt.Key.Key_W: (Key.UP, 1),
    Qt.Key.Key_S: (Key.DOWN, 1),
    Qt.Key.Key_A: (Key.LEFT, 1),
    Qt.Key.Key_D: (Key.RIGHT, 1),
    Qt.Key.Key_E: (Key.ACTION, 1),
}
_SMALLEST = 120
_BOARD_LAYERS = {SceneLayer.TOKENS, SceneLayer.SPRITES, SceneLayer.MARKS}


class BoardView(QWidget):
    """Resting tokens are kept in one picture, so a frame costs the same on any board."""

    used = Signal()
    """Input has gone to the session."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown: tuple[Session, Art] | None = None
        self._resting: QPixmap | None = None
        self._figures: dict[tuple[int, int], QPixmap] = {}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Game board"))

    def show_session(self, session: Session, art: Art) -> None:
        self._shown = session, art
        self._start_afresh()

    def clear(self) -> None:
        self._shown = None
        self._start_afresh()

    def frame(self) -> BoardFrame:
        assert self._shown
        session, art = self._shown
        return BoardFrame.fit(
            QRectF(self.rect()),
            session.manifest.columns,
            session.manifest.rows,
            coordinates=art.board.coordinates,
            ratio=self.devicePixelRatioF(),
        )

    def refresh(self) -> None:
        """Takes in what the session's display says has changed."""
        assert self._shown
        display = self._shown[0].display
        if self._resting and display.changed_cells:
            self._paint_resting(self._resting, display.changed_cells)
        if display.changed & _BOARD_LAYERS:
            self.update()
        if display.changed & {SceneLayer.TOKENS, SceneLayer.MARKS}:
            self.setAccessibleDescription(self._describe_cursor())

    def minimumSizeHint(self) -> QSize:
        return QSize(_SMALLEST, _SMALLEST)

    def sizeHint(self) -> QSize:
        return QSize(320, 320)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._start_afresh()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._start_afresh()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        session, art = self._shown
        frame, display = self.frame(), session.display
        if self._resting is None:
            self._resting = QPixmap((frame.rect.size() * self.devicePixelRatioF()).toSize())
            self._resting.setDevicePixelRatio(self.devicePixelRatioF())
            self._resting.fill(Qt.GlobalColor.transparent)
            self._paint_resting(self._resting, display.tokens)
        with QPainter(self) as painter:
            ink = self.palette().color(QPalette.ColorRole.PlaceholderText)
            paint_board(painter, frame, art.board, ink)
            for cell, mark in display.marks:
                if mark < Mark.DOT:
                    paint_mark(painter, mark, frame, self._cell(cell))
            painter.drawPixmap(frame.rect.topLeft(), self._resting)
            for cell, mark in display.marks:
                if mark >= Mark.DOT and (mark != Mark.CURSOR or self.hasFocus()):
                    paint_mark(painter, mark, frame, self._cell(cell))
            for sprite in display.sprites:
                self._paint_sprite(painter, frame, art, sprite)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._send(lambda session: session.press(*self.frame().position(event.position())))
        else:
            self._send(Session.cancel)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._send(lambda session: session.drag(*self.frame().position(event.position())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._send(lambda session: session.release(*self.frame().position(event.position())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if event.key() == Qt.Key.Key_Escape:
            self._send(Session.cancel)
        elif event.key() in _KEYS and is_plain:
            self._send(lambda session: session.key(*_KEYS[event.key()]))
        else:
            super().keyPressEvent(event)

    def _send(self, give: Callable[[Session], None]) -> None:
        if self._shown:
            self._shown[0].catch_up()
            give(self._shown[0])
            self.used.emit()

    def _start_afresh(self) -> None:
        self._resting = None
        self._figures.clear()
        if self._shown:
            manifest, board = self._shown[0].manifest, self._shown[1].board
            tallest = BoardFrame.height_for(
                self.width(), manifest.columns, manifest.rows, coordinates=board.coordinates
            )
            self.setMaximumHeight(max(_SMALLEST, tallest))
        self.update()

    def _cell(self, index: int) -> Cell:
        assert self._shown
        row, column = divmod(index, self._shown[0].manifest.columns)
        return column, row

    def _figure(self, token: tuple[int, int]) -> QPixmap:
        assert self._shown
        if token not in self._figures:
            figure = self._shown[1].figure(*token)
            self._figures[token] = figure_pixmap(
                figure, self.frame().side, self.devicePixelRatioF()
            )
        return self._figures[token]

    def _paint_resting(self, picture: QPixmap, cells: Iterable[int]) -> None:
        assert self._shown
        frame, tokens = self.frame(), self._shown[0].display.tokens
        with QPainter(picture) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.translate(-frame.left, -frame.top)
            for cell in cells:
                rect = frame.cell_rect(self._cell(cell))
                if cell in tokens:
                    painter.drawPixmap(rect.topLeft(), self._figure(tokens[cell]))
                else:
                    painter.fillRect(rect, Qt.GlobalColor.transparent)

    def _paint_sprite(self, painter: QPainter, frame: BoardFrame, art: Art, sprite: Sprite) -> None:
        rect = QRectF(0, 0, frame.side * sprite.scale, frame.side * sprite.scale)
        rect.moveCenter(frame.point(sprite.x, sprite.y))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setOpacity(sprite.opacity)
        if sprite.lifted:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 55))
            radius = rect.width() * 0.42
            painter.drawEllipse(rect.center() + QPointF(0, radius / 5), radius, radius)
            paint_figure(painter, art.figure(sprite.kind, sprite.owner), rect)
        else:
            picture = self._figure((sprite.kind, sprite.owner))
            painter.drawPixmap(rect, picture, QRectF(picture.rect()))

    def _describe_cursor(self) -> str:
        assert self._shown
        manifest, display = self._shown[0].manifest, self._shown[0].display
        cursor = next((cell for cell, mark in display.marks if mark == Mark.CURSOR), None)
        if cursor is None:
            return tr("The arrow keys move a cursor, and Enter clicks the cell under it.")
        cell = cell_name(self._cell(cursor))
        kind, owner = display.tokens.get(cursor, (None, NOBODY))
        if kind is None:
            return tr("{cell}: empty", cell=cell)
        token = tr("hidden token") if kind < 0 else word_name(manifest.kinds[kind])
        if owner == NOBODY:
            return tr("{cell}: {token}", cell=cell, token=token)
        player = word_name(manifest.players[owner])
        return tr("{cell}: {token} of {player}", cell=cell, token=token, player=player)
