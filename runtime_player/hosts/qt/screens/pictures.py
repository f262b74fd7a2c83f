"""The pieces of a screen that are looked at: images, pictures of tokens, and the board."""

from bisect import bisect_right
from typing import Protocol, cast

from PySide6.QtCore import QEvent, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from runtime_player.hosts.qt.glyphs import paint_glyph
from runtime_player.hosts.qt.painting import paint_figure
from runtime_player.hosts.qt.scenery import paint_image
from runtime_player.hosts.qt.screens.dress import Dress
from runtime_player.hosts.qt.screens.piece import BOLD, CENTRE, Piece, Surround, paint_line
from runtime_player.hosts.qt.translation import tr
from runtime_player.screens.shown import ShownBoard, ShownImage, ShownPicture, ShownSpace

_LEAST_BOARD, _TALLEST = 9, 14  # units


class ImagePiece(Piece[ShownImage]):
    def __init__(self, item: ShownImage, surround: Surround, parent: QWidget) -> None:
        super().__init__(item, surround, parent)
        self.setAccessibleName(tr("Image"))

    def wanted(self, width: int) -> QSize:
        """A pixel of the image is at most a tenth of a unit."""
        image, dress = self.item.image, self.dress
        across, down = (image.width, image.height) if image else (80, 50)
        tallest = dress.px(3.5 if self.surround.is_play else _TALLEST)
        scale = min(dress.unit / 10, width / across, tallest / down)
        return QSize(max(1, round(across * scale)), max(1, round(down * scale)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.item.image:
                paint_image(painter, self.item.image, QRectF(self.rect()))
            else:
                self.dress.paint_plate(painter, QRectF(self.rect()))
                inner = self.rect().adjusted(0, self.height() // 4, 0, -self.height() // 4)
                paint_glyph(painter, inner, "image-outline", self.dress.muted)


class PicturePiece(Piece[ShownPicture]):
    def __init__(self, item: ShownPicture, surround: Surround, parent: QWidget) -> None:
        super().__init__(item, surround, parent)
        self.setAccessibleName(tr("Picture"))

    def wanted(self, width: int) -> QSize:
        columns, rows = self._shape()
        largest = 2.4 if self.surround.is_play else 4.4 if self.surround.is_title else 3.2
        side = int(min(self.dress.px(largest), width / columns, self.dress.px(_TALLEST) / rows))
        return QSize(max(1, side) * columns, max(1, side) * rows)

    def paintEvent(self, event: QPaintEvent) -> None:
        dress, side = self.dress, self.width() // self._shape()[0]
        has_tiles, inset = not self.surround.is_title, side / 32
        with QPainter(self) as painter:
            for row, cells in enumerate(self.item.rows):
                for column, cell in enumerate(cells):
                    rect = QRect(column * side, row * side, side, side)
                    if has_tiles and (dress.is_on_image or not cell.caption):
                        tile = QRectF(rect).adjusted(inset, inset, -inset, -inset)
                        Dress(unit=side / 5).paint_plate(painter, tile, dress.plate(0.04))
                    for token in cell.tokens:
                        paint_figure(painter, self.surround.art.figure(*token), QRectF(rect))
                    size = side / dress.unit * min(0.55, 1.3 / max(1, len(cell.caption)))
                    font = dress.font(size, BOLD)
                    paint_line(painter, rect, cell.caption, font, dress.ink, CENTRE)

    def _shape(self) -> tuple[int, int]:
        rows = self.item.rows
        return max(1, len(rows[0]) if rows else 0), max(1, len(rows))


class SpacePiece(Piece[ShownSpace]):
    widens = True

    @property
    def stretches(self) -> bool:
        return True

    def wanted(self, width: int) -> QSize:
        """One that is only looked at must be large enough to point at."""
        side = self.dress.px(0 if self.surround.hands else 1)
        return QSize(side if self.is_in_row else min(width, 4 * side), side)


class Boarded(Protocol):
    """What stands where a screen has the board."""

    def height_for(self, width: int) -> int: ...
    def fills_room(self) -> bool: ...
    def wear(self, dress: Dress | None) -> None: ...
    def strip(self, *, of_values: bool, of_banner: bool) -> None: ...


class BoardPiece(Piece[ShownBoard]):
    """It borrows the surround's board."""

    def __init__(self, item: ShownBoard, surround: Surround, parent: QWidget) -> None:
        super().__init__(item, surround, parent)
        self._board = cast(Boarded, surround.board)
        self._height_needed = 0
        self.setFocusProxy(surround.board)

    def wanted(self, width: int) -> QSize:
        self._borrow()
        side = min(width, self.dress.px(_LEAST_BOARD))
        return QSize(side, max(side, self._board.height_for(0)))

    def fitted(self, room: QSize) -> QSize:
        """As much of the room as the board can use."""
        self._borrow()
        if self._board.fills_room():
            return QSize(room.width(), min(room.height(), self._board.height_for(room.width())))
        widths = range(room.width() + 1)
        width = bisect_right(widths, room.height(), key=self._board.height_for) - 1
        width = max(width, min(room.width(), self.dress.px(_LEAST_BOARD + 6)))
        return QSize(width, min(room.height(), self._board.height_for(width)))

    def arrange(self) -> None:
        self._borrow()
        self.surround.board.setGeometry(self.rect())
        self._height_needed = self._board.height_for(self.width())

    def event(self, event: QEvent) -> bool:
        # Arranging tries out sizes of text, which asks for a layout again, and so on without end.
        is_request = event.type() == QEvent.Type.LayoutRequest
        if is_request and self._board.height_for(self.width()) != self._height_needed:
            self.surround.arrange()
        return super().event(event)

    def _borrow(self) -> None:
        board, item = self.surround.board, self.item
        if item.is_shown and board.parentWidget() is not self:
            board.setParent(self)
            board.show()
        if board.parentWidget() is self:
            self._board.wear(self.dress)
            is_quiet = item.is_bare and not item.needs_banner
            self._board.strip(of_values=item.is_bare, of_banner=is_quiet)
