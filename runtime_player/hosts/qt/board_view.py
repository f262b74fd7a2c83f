"""The board of a game in play."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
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
from runtime_player.annotation import Annotation
from runtime_player.art import Art, numeral
from runtime_player.attempt import take_refused
from runtime_player.bindings import Bindings
from runtime_player.console.pad_sense import Stroke
from runtime_player.console.scene import FAINT_GUISE, JOINED, Mark, SceneLayer
from runtime_player.display import Sprite
from runtime_player.guised import FAINT_OPACITY, figure_in_guise
from runtime_player.hosts.pads import PAUSE_KEY
from runtime_player.hosts.qt.arrows import paint_annotation
from runtime_player.hosts.qt.key_catcher import name_of_click, name_of_key
from runtime_player.hosts.qt.painting import (
    BoardFrame,
    figure_pixmap,
    paint_board,
    paint_figure,
    paint_mark,
    paint_number,
)
from runtime_player.hosts.qt.scrolling import Patches, scrolled
from runtime_player.hosts.qt.table_cloth import TableCloth, clear_picture
from runtime_player.hosts.qt.translation import tr
from runtime_player.input_names import mouse_input
from runtime_player.kernel.rules import COVERING, NOBODY
from runtime_player.layout import Layout
from runtime_player.manifest import Manifest
from runtime_player.messages import word_name
from runtime_player.session import Session

if TYPE_CHECKING:
    from runtime_player.hosts.qt.free_sheets import FreePainter

_PAUSE = Qt.Key[f"Key_{PAUSE_KEY.capitalize()}"]
_SMALLEST, _LOWEST_TABLE = 120, 260
_FEW_CELLS = 32
_BOARD_LAYERS = {SceneLayer.TOKENS, SceneLayer.SPRITES, SceneLayer.MARKS, SceneLayer.NUMBERS}
_BOARD_LAYERS |= {SceneLayer.FREE, SceneLayer.CAMERA, SceneLayer.TABLE}
_REPAINTING = (QEvent.Type.DevicePixelRatioChange, QEvent.Type.PaletteChange)
_Pictures = list[tuple[QPointF, QPixmap]]


class BoardView(QWidget):
    """The board and its resting tokens are kept as pictures, so any frame costs the same."""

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
        self._backdrop: QPixmap | None = None
        self._resting: QPixmap | None = None
        self._figures: dict[tuple[int, int, int], QPixmap] = {}
        self._faint_cells: set[int] = set()
        # With a camera these take the place of the two pictures.
        self._ground, self._tiles = Patches(self._paint_ground), Patches(self._paint_tiles)
        self._free: FreePainter | None = None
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
            self._free_painter()
            self._still_pictures(self.frame(), self.seen_frame().rect)

    def frame(self) -> BoardFrame:
        """Of the whole board. With a camera it reaches beyond the `seen_frame`."""
        assert self._shown
        seen, camera = self.seen_frame(), self._shown[0].display.camera
        layout, ratio = self._shown[1].board.layout, self.devicePixelRatioF()
        return scrolled(seen, layout, camera, ratio) if camera else seen

    def seen_frame(self) -> BoardFrame:
        layout, coordinates = self._window()
        ratio = self.devicePixelRatioF()
        room = self.cloth.board_room() if self.cloth else QRectF(self.rect())
        return BoardFrame.fit(room, layout, coordinates=coordinates, ratio=ratio)

    def _window(self) -> tuple[Layout, bool]:
        """What is seen of the board, and whether it has coordinates."""
        assert self._shown
        display, board = self._shown[0].display, self._shown[1].board
        return display.window(board.layout), bool(board.coordinates) and not display.camera

    def refresh(self) -> None:
        """Takes in what the session's display says has changed."""
        assert self._shown
        display = self._shown[0].display
        if len(display.changed_cells) > _FEW_CELLS + len(display.tokens) // 8:
            self._resting = None  # painting all afresh is then the quicker
            self._tiles.clear()
        elif display.camera and display.changed_cells:
            frame, ratio = self.frame(), self.devicePixelRatioF()
            for cell in display.changed_cells:
                self._tiles.outdate(frame, frame.cell_rect(self._cell(cell)), ratio)
        elif self._resting and display.changed_cells:
            self._repaint_cells(self._resting, display.changed_cells)
        if display.changed & _BOARD_LAYERS:
            self.update()
        if display.changed & {SceneLayer.TOKENS, SceneLayer.MARKS, SceneLayer.TABLE}:
            said = self._describe_cursor()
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
        session, art = self._shown
        frame, display = self.frame(), session.display
        seen = self.seen_frame().rect
        backdrop, resting = self._still_pictures(frame, seen)
        with QPainter(self) as painter:
            if self.cloth:
                self.cloth.paint_under(painter)
            painter.save()
            if display.camera:
                painter.setClipRect(seen)
            for corner, picture in backdrop:
                painter.drawPixmap(corner, picture)
            for cell, mark in display.marks:
                if mark < Mark.DOT:
                    paint_mark(painter, mark, frame, self._cell(cell))
            sprites = display.sprites_in_order(art)
            self._paint_faint(painter, frame, [one for one in sprites if one.guise & FAINT_GUISE])
            for corner, picture in resting:
                painter.drawPixmap(corner, picture)
            for cell, mark in display.marks:
                if mark >= Mark.DOT and (mark != Mark.CURSOR or self.hasFocus()):
                    paint_mark(painter, mark, frame, self._cell(cell))
            paint_annotation(painter, frame, self.annotation)
            solid = [one for one in sprites if not one.guise & FAINT_GUISE]
            self._paint_sprites(painter, frame, solid)
            if art.free:
                painter.setClipRect(seen)
                self._free_painter().paint(painter, frame, display.free)
            painter.restore()
            if self.cloth:
                self.cloth.paint_over(painter)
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
            point = frame.centre(self._cell(cursor))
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

    def _still_pictures(self, frame: BoardFrame, seen: QRectF) -> tuple[_Pictures, _Pictures]:
        """The board, and the tokens that rest on it."""
        assert self._shown
        display, ratio = self._shown[0].display, self.devicePixelRatioF()
        if display.camera:
            return self._ground.seen(frame, seen, ratio), self._tiles.seen(frame, seen, ratio)
        if self._backdrop is None:
            self._backdrop = clear_picture(self)
            with QPainter(self._backdrop) as painter:
                self._paint_ground(painter, frame, seen)
        if self._resting is None:
            self._resting = clear_picture(self)
            with QPainter(self._resting) as painter:
                self._paint_cells(painter, frame, sorted(display.occupied()))
        return [(QPointF(), self._backdrop)], [(QPointF(), self._resting)]

    def _free_painter(self) -> "FreePainter":
        from runtime_player.hosts.qt.free_sheets import FreePainter  # numpy is slow to import

        assert self._shown
        side, ratio = self.seen_frame().side, self.devicePixelRatioF()
        self._free = self._free or FreePainter(self._shown[1], side, ratio)
        return self._free

    def _paint_ground(self, painter: QPainter, frame: BoardFrame, _: QRectF) -> None:
        assert self._shown
        painter.setFont(self.font())
        ink = self.palette().color(QPalette.ColorRole.PlaceholderText)
        ink = self.cloth.ink if self.cloth else ink
        paint_board(painter, frame, self._shown[1].board, ink if self._window()[1] else None)

    def _paint_tiles(self, painter: QPainter, frame: BoardFrame, part: QRectF) -> None:
        columns, rows = frame.visible(part)
        self._paint_cells(painter, frame, [y * frame.columns + x for y in rows for x in columns])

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
        self._backdrop = self._resting = self._free = None
        self._ground.clear()
        self._tiles.clear()
        self._figures.clear()
        self._faint_cells.clear()
        if self._shown:
            layout, coordinates = self._window()
            tallest = BoardFrame.height_for(self.width(), layout, coordinates=coordinates)
            if self.cloth:
                tallest = self.cloth.height_for(self.width())
            self.setMaximumHeight(max(self.minimumSizeHint().height(), tallest))
            if self.cloth:
                self.cloth.fit()
        self.update()

    def _cell(self, index: int) -> Cell:
        assert self._shown
        return self._shown[1].board.layout.numbered(index)

    def _figure(self, token: tuple[int, int, int]) -> QPixmap:
        assert self._shown
        if token not in self._figures:
            figure = figure_in_guise(self._shown[1], *token)
            self._figures[token] = figure_pixmap(
                figure, self.frame().side, self.devicePixelRatioF()
            )
        return self._figures[token]

    def _repaint_cells(self, picture: QPixmap, cells: Iterable[int]) -> None:
        """On a hex board the squares of tokens overlap those in the rows above and below."""
        frame = self.frame()
        columns, count = frame.columns, frame.columns * frame.rows
        steps = (-columns, 1 - columns, 0, columns - 1, columns) if frame.layout.is_hex else (0,)
        with QPainter(picture) as painter:
            for cell in cells:
                painter.setClipRect(frame.cell_rect(self._cell(cell)))
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
                painter.fillRect(self.rect(), Qt.GlobalColor.transparent)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                near = {cell + step for step in steps if 0 <= cell + step < count}
                self._paint_cells(painter, frame, sorted(near))

    def _paint_faint(self, painter: QPainter, frame: BoardFrame, sprites: list[Sprite]) -> None:
        """As one picture, or the parts of a trail would show through each other."""
        if sprites or self._faint_cells:
            picture = clear_picture(self)
            cells, self._faint_cells = self._faint_cells, set()
            with QPainter(picture) as faint:
                self._paint_cells(faint, frame, cells, FAINT_GUISE)
                self._paint_sprites(faint, frame, sprites)
            painter.setOpacity(FAINT_OPACITY)
            painter.drawPixmap(0, 0, picture)
            painter.setOpacity(1)

    def _paint_cells(
        self, painter: QPainter, frame: BoardFrame, cells: Iterable[int], faint: int = 0
    ) -> None:
        assert self._shown
        display, art = self._shown[0].display, self._shown[1]
        side, columns, layout = frame.side, frame.columns, frame.layout
        left, bottom = frame.cell_rect((0, 0)).left(), frame.cell_rect((0, 0)).top()
        for cell in cells:  # thousands, so `cell_rect` is worked out in place
            row, column = divmod(cell, columns)
            x, y = left + (column + row * layout.slant) * side, bottom - row * layout.pitch * side
            for token in display.drawn_on(cell, art):
                if token[2] & FAINT_GUISE:
                    self._faint_cells.add(cell)
                if token[2] & FAINT_GUISE == faint:
                    painter.drawPixmap(QPointF(x, y), self._figure(token))
            if cell in display.numbers and not faint:
                number, rect = display.numbers[cell], QRectF(x, y, side, side)
                if display.has_numeral(cell, art):
                    paint_figure(painter, numeral(number), rect)
                else:
                    paint_number(painter, number, rect)

    def _paint_sprites(self, painter: QPainter, frame: BoardFrame, sprites: list[Sprite]) -> None:
        assert self._shown
        painter.save()
        painter.setClipRect(self.seen_frame().rect)
        for sprite in sprites:
            painter.setClipping(sprite.clipped or self._shown[0].display.camera is not None)
            self._paint_sprite(painter, frame, self._shown[1], sprite)
        painter.restore()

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
            paint_figure(
                painter, figure_in_guise(art, sprite.kind, sprite.owner, sprite.guise), rect
            )
        else:
            picture = self._figure((sprite.kind, sprite.owner, sprite.guise))
            painter.drawPixmap(rect, picture, QRectF(picture.rect()))

    def _describe_cursor(self) -> str:
        assert self._shown
        manifest, display = self._shown[0].manifest, self._shown[0].display
        if (cursor := self._cursor()) is None:
            return tr("The arrow keys move a cursor, and Enter clicks the cell under it.")
        cell = cell_name(self._cell(cursor))
        tokens = reversed(display.tokens_on(cursor, self._shown[1]))
        said = [_describe_token(manifest, *token) for token in tokens]
        if cursor in display.numbers:
            said.append(str(display.numbers[cursor]))
        if not said:
            return tr("{cell}: empty", cell=cell)
        return tr("{cell}: {token}", cell=cell, token=", ".join(said))


def _describe_token(manifest: Manifest, kind: int, owner: int) -> str:
    if owner == COVERING:
        return tr("covered")
    token = tr("hidden token") if kind < 0 else word_name(manifest.kinds[kind % JOINED])
    if owner == NOBODY:
        return token
    return tr("{token} of {player}", token=token, player=word_name(manifest.players[owner]))
