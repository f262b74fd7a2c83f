"""The board being edited: it takes strokes, drops and keys."""

from collections.abc import Set

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)

from designer_app.document import Document
from designer_app.editors.board.inks import Ink, Sketch, TokenInk, ZoneInk, sketch_of
from designer_app.editors.board.layers import TokenLayer, paint_tip, paint_zone, paint_zone_tag
from designer_app.editors.board.palette import dragged_token
from designer_app.editors.board.tools import BRUSH, POINTER, Carry, Stroke, Tool
from designer_app.editors.board.zoom_view import ZoomView
from designer_app.pictures import figure_of
from designer_app.theme import colour
from generators.art import board_art
from model.cells import Cell, cell_name
from model.edits import label
from model.setup import Placed
from runtime_player.art import Figure
from runtime_player.console.scene import Mark
from runtime_player.hosts.qt.painting import BoardFrame, paint_board, paint_figure, paint_mark
from runtime_player.hosts.qt.translation import say, tr

_ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class BoardCanvas(ZoomView):
    hint = Signal(str)
    opened = Signal(str)  # the name of a token that was double-clicked

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.tool = POINTER
        self.cursor_cell: Cell = (0, 0)
        self._document = document
        self._ink: Ink = TokenInk()
        self._sketch = Sketch({}, ())
        self._figures: dict[Placed, Figure] = {}
        self._hidden_zones: Set[int] = frozenset()
        self._tokens = TokenLayer()
        self._stroke: Stroke | None = None
        self._pointer: QPointF | None = None
        self._offered: Placed | None = None  # by a drag from the palette
        self._shows_cursor = False
        self.setAccessibleName(tr("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(True)
        self.viewport().setMouseTracking(True)

    def show_game(self, ink: Ink, hidden_zones: Set[int]) -> None:
        """Drops a stroke in progress, since it began on something else."""
        game = self._document.game
        self._stroke, self._ink, self._hidden_zones = None, ink, hidden_zones
        self._sketch = sketch_of(game, ink)
        inked = [ink.what] if isinstance(ink, TokenInk) and ink.what else []
        used = {*self._sketch.placed.values(), *inked}
        self._figures = {what: figure_of(game, what) for what in used}
        self.set_board(game.board or self.board)
        self._move_cursor((0, 0))

    @property
    def sketch(self) -> Sketch:
        """What is shown, with the stroke so far."""
        return self._stroke.sketch if self._stroke else self._sketch

    # The pointer.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer, self._shows_cursor = event.position(), False
        cell = self.frame().cell_at(event.position())
        buttons = (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton)
        if self._stroke:
            self._stroke = None
        elif cell and event.button() in buttons:
            self._begin(self.tool, cell, erasing=event.button() == Qt.MouseButton.RightButton)
        self._show_progress()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pointer is not None and event.buttons() & Qt.MouseButton.MiddleButton:
            self.scroll_by(self._pointer - event.position())
        self._pointer = event.position()
        if self._stroke and (cell := self.cell_under(self._pointer)) != self._stroke.end:
            self._stroke.reach(cell)
        self._show_progress()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._stroke:
            self._stroke.reach(self.cell_under(event.position()))
        self._finish()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        what = self._sketch.placed.get(self.cell_under(event.position()))
        if what and self.tool is POINTER and self._ink != TokenInk(what):
            self.opened.emit(what.token)
        else:
            self.mousePressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and not self._stroke:
            self._pointer = None
            self.viewport().update()
        return super().viewportEvent(event)

    # Drags from the palette.

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._offered = dragged_token(event.mimeData(), self._document.game)
        event.setAccepted(self._offered is not None)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._pointer = event.position()
        event.setAccepted(bool(self._offered and self.frame().cell_at(self._pointer)))
        self._show_progress()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._offered = self._pointer = None
        self._show_progress()

    def dropEvent(self, event: QDropEvent) -> None:
        what, self._offered = self._offered, None
        if what and (cell := self.frame().cell_at(event.position())):
            event.acceptProposedAction()
            self._begin(BRUSH, cell, erasing=False, ink=TokenInk(what))
        self._finish()

    # The keyboard.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cell = event.key(), self.cursor_cell
        if key in _ARROWS:
            self._move_cursor(_ARROWS[key])
            self.scroll_to(self.cursor_cell)
            if self._stroke:
                self._stroke.reach(self.cursor_cell)
        elif key == Qt.Key.Key_Escape:
            self._stroke = None
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._stroke:
            self._finish()
        elif key == Qt.Key.Key_Space:
            self._begin(self.tool, cell, erasing=False)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._begin(BRUSH if self.tool is POINTER else self.tool, cell, erasing=False)
            self._finish()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._begin(BRUSH, cell, erasing=True)
            self._finish()
        else:
            event.ignore()
            return
        self._pointer, self._shows_cursor = None, True
        self._show_progress()

    def focusInEvent(self, event: QFocusEvent) -> None:
        tabs = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self._shows_cursor = event.reason() in tabs
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._stroke, self._shows_cursor = None, False
        self.viewport().update()

    def _move_cursor(self, by: Cell) -> None:
        column = min(max(self.cursor_cell[0] + by[0], 0), self.board.columns - 1)
        self.cursor_cell = column, min(max(self.cursor_cell[1] + by[1], 0), self.board.rows - 1)
        self.setAccessibleDescription(self._describe(self.cursor_cell))

    # Strokes.

    def _begin(self, tool: Tool, cell: Cell, *, erasing: bool, ink: Ink | None = None) -> None:
        self.cursor_cell = cell
        self._stroke = tool.begin(self.board, self._sketch, ink or self._ink, cell, erasing)
        self._stroke.reach(cell)

    def _finish(self) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke and (result := stroke.result()) != stroke.before:
            game = self._document.game
            self._document.edit(stroke.deed(game), stroke.ink.committed(game, result))
        self._show_progress()

    def _show_progress(self) -> None:
        cell = self._target()
        if tip := self._tip():
            self.hint.emit(tr("{action} · Esc cancels", action=tip))
        elif cell and self._shows_cursor:
            keys = tr("Enter places · Delete clears · Space starts and ends a drag")
            self.hint.emit(f"{self._describe(cell)} · {keys}")
        elif cell:
            self.hint.emit(f"{self._describe(cell)} · {say(self.tool.hint)}")
        self.viewport().update()

    def _target(self) -> Cell | None:
        if self._pointer is not None:
            return self.frame().cell_at(self._pointer)
        return self.cursor_cell if self._shows_cursor else None

    def _tip(self) -> str:
        if self._offered and (cell := self._target()):
            name = label(self._offered.token)
            return tr("Place {name} on {cell}", name=name, cell=cell_name(cell))
        stroke = self._stroke
        is_carried = isinstance(stroke, Carry) and stroke.end != stroke.start
        return stroke.deed(self._document.game) if stroke and is_carried else ""

    def _describe(self, cell: Cell) -> str:
        what = self._sketch.placed.get(cell)
        return f"{cell_name(cell)}: {label(what.token)}" if what else cell_name(cell)

    # Painting.

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, view, target = self.frame(), self.viewport(), self._target()
        ratio = self.devicePixelRatioF()
        tokens = self._tokens.picture(frame, view.size(), ratio, self.sketch.placed, self._figures)
        held = self._stroke.held if self._stroke else None
        with QPainter(view) as painter:
            painter.fillRect(view.rect(), colour("canvas"))
            paint_board(painter, frame, board_art(self.board), colour("muted"))
            self._paint_zones(painter, frame)
            if target and (held or self._offered):
                paint_mark(painter, Mark.SELECTED, frame, target)
            painter.drawPixmap(0, 0, tokens)
            self._paint_zone_name(painter, frame)
            if target and not (held or self._offered):
                paint_mark(
                    painter, Mark.CURSOR if self._shows_cursor else Mark.MOVABLE, frame, target
                )
            self._paint_hand(painter, frame, held)

    def _paint_zones(self, painter: QPainter, frame: BoardFrame) -> None:
        chosen = self._ink.index if isinstance(self._ink, ZoneInk) else None
        zones = zip(self._document.game.zones, self.sketch.zones, strict=False)
        for index, (zone, cells) in enumerate(zones):
            if index == chosen or index not in self._hidden_zones:
                paint_zone(painter, frame, cells, QColor(zone.colour), index == chosen)

    def _paint_zone_name(self, painter: QPainter, frame: BoardFrame) -> None:
        if isinstance(self._ink, ZoneInk):
            zone, cells = self._document.game.zones[self._ink.index], self.sketch.zones
            text = " · ".join(map(label, filter(None, (zone.name, self._ink.player))))
            paint_zone_tag(painter, frame, cells[self._ink.index], QColor(zone.colour), text)

    def _paint_hand(self, painter: QPainter, frame: BoardFrame, held: Placed | None) -> None:
        side = max(24.0, frame.side)
        at = frame.cell_rect(self.cursor_cell).center() if self._pointer is None else self._pointer
        if held:
            rect = QRectF(at.x() - side / 2, at.y() - side / 2, side, side)
            paint_figure(painter, self._figures[held], rect)
        if tip := self._tip():
            paint_tip(painter, tip, at + QPointF(0, side / 2 + 14))
