"""Paints a board in play. What rests is kept as pictures, so any frame costs the same."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPalette,
    QPixmap,
)
from PySide6.QtWidgets import QWidget

from model.cells import Cell
from runtime_player.annotation import Annotation
from runtime_player.art import Art, numeral
from runtime_player.console.scene import FAINT_GUISE, Mark
from runtime_player.display import Display, Sprite
from runtime_player.guised import FAINT_OPACITY, figure_in_guise
from runtime_player.hosts.qt.arrows import paint_annotation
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
from runtime_player.layout import Layout

if TYPE_CHECKING:
    from runtime_player.hosts.qt.free_sheets import FreePainter

_FEW_CELLS = 32
_Pictures = list[tuple[QPointF, QPixmap]]


class BoardPictures:
    """For one game at one size of the widget."""

    def __init__(
        self, widget: QWidget, display: Display, art: Art, cloth: TableCloth | None
    ) -> None:
        self._widget, self._display, self._art, self._cloth = widget, display, art, cloth
        self._backdrop: QPixmap | None = None
        self._resting: QPixmap | None = None
        self._figures: dict[tuple[int, int, int], QPixmap] = {}
        self._faint_cells: set[int] = set()
        # With a camera these take the place of the two pictures.
        self._ground, self._tiles = Patches(self._paint_ground), Patches(self._paint_tiles)
        self._free: FreePainter | None = None

    def frame(self) -> BoardFrame:
        seen, camera = self.seen_frame(), self._display.camera
        layout, ratio = self._art.board.layout, self._widget.devicePixelRatioF()
        return scrolled(seen, layout, camera, ratio) if camera else seen

    def seen_frame(self) -> BoardFrame:
        layout, coordinates = self.window()
        ratio = self._widget.devicePixelRatioF()
        room = self._cloth.board_room() if self._cloth else QRectF(self._widget.rect())
        return BoardFrame.fit(room, layout, coordinates=coordinates, ratio=ratio)

    def window(self) -> tuple[Layout, bool]:
        """What is seen of the board, and whether it has coordinates."""
        display, board = self._display, self._art.board
        return display.window(board.layout), bool(board.coordinates) and not display.camera

    def paint_ahead(self) -> None:
        self._free_painter()
        self._still_pictures(self.frame(), self.seen_frame().rect)

    def outdate(self) -> None:
        """Takes in the cells that have changed."""
        display = self._display
        if len(display.changed_cells) > _FEW_CELLS + len(display.tokens) // 8:
            self._resting = None  # painting all afresh is then the quicker
            self._tiles.clear()
        elif display.camera and display.changed_cells:
            frame, ratio = self.frame(), self._widget.devicePixelRatioF()
            for cell in display.changed_cells:
                self._tiles.outdate(frame, frame.cell_rect(self._cell(cell)), ratio)
        elif self._resting and display.changed_cells:
            self._repaint_cells(self._resting, display.changed_cells)

    def paint(self, painter: QPainter, annotation: Annotation) -> None:
        frame, display, art = self.frame(), self._display, self._art
        seen = self.seen_frame().rect
        backdrop, resting = self._still_pictures(frame, seen)
        if self._cloth:
            self._cloth.paint_under(painter)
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
            if mark >= Mark.DOT and (mark != Mark.CURSOR or self._widget.hasFocus()):
                paint_mark(painter, mark, frame, self._cell(cell))
        paint_annotation(painter, frame, annotation)
        solid = [one for one in sprites if not one.guise & FAINT_GUISE]
        self._paint_sprites(painter, frame, solid)
        if art.free:
            painter.setClipRect(seen)
            self._free_painter().paint(painter, frame, display.free)
        painter.restore()
        if self._cloth:
            self._cloth.paint_over(painter)

    def _still_pictures(self, frame: BoardFrame, seen: QRectF) -> tuple[_Pictures, _Pictures]:
        """The board, and the tokens that rest on it."""
        display, ratio = self._display, self._widget.devicePixelRatioF()
        if display.camera:
            return self._ground.seen(frame, seen, ratio), self._tiles.seen(frame, seen, ratio)
        if self._backdrop is None:
            self._backdrop = clear_picture(self._widget)
            with QPainter(self._backdrop) as painter:
                self._paint_ground(painter, frame, seen)
        if self._resting is None:
            self._resting = clear_picture(self._widget)
            with QPainter(self._resting) as painter:
                self._paint_cells(painter, frame, sorted(display.occupied()))
        return [(QPointF(), self._backdrop)], [(QPointF(), self._resting)]

    def _free_painter(self) -> "FreePainter":
        from runtime_player.hosts.qt.free_sheets import FreePainter  # numpy is slow to import

        side, ratio = self.seen_frame().side, self._widget.devicePixelRatioF()
        self._free = self._free or FreePainter(self._art, side, ratio)
        return self._free

    def _paint_ground(self, painter: QPainter, frame: BoardFrame, _: QRectF) -> None:
        painter.setFont(self._widget.font())
        ink = self._widget.palette().color(QPalette.ColorRole.PlaceholderText)
        ink = self._cloth.ink if self._cloth else ink
        paint_board(painter, frame, self._art.board, ink if self.window()[1] else None)

    def _paint_tiles(self, painter: QPainter, frame: BoardFrame, part: QRectF) -> None:
        columns, rows = frame.visible(part)
        self._paint_cells(painter, frame, [y * frame.columns + x for y in rows for x in columns])

    def _cell(self, index: int) -> Cell:
        return self._art.board.layout.numbered(index)

    def _figure(self, token: tuple[int, int, int]) -> QPixmap:
        if token not in self._figures:
            figure = figure_in_guise(self._art, *token)
            self._figures[token] = figure_pixmap(
                figure, self.frame().side, self._widget.devicePixelRatioF()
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
                painter.fillRect(self._widget.rect(), Qt.GlobalColor.transparent)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                near = {cell + step for step in steps if 0 <= cell + step < count}
                self._paint_cells(painter, frame, sorted(near))

    def _paint_faint(self, painter: QPainter, frame: BoardFrame, sprites: list[Sprite]) -> None:
        """As one picture, or the parts of a trail would show through each other."""
        if sprites or self._faint_cells:
            picture = clear_picture(self._widget)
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
        display, art = self._display, self._art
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
        painter.save()
        painter.setClipRect(self.seen_frame().rect)
        for sprite in sprites:
            painter.setClipping(sprite.clipped or self._display.camera is not None)
            self._paint_sprite(painter, frame, self._art, sprite)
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
