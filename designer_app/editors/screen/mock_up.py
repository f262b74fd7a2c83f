"""A screen laid out by the player's own widgets, with sample values, to be painted at any size."""

from dataclasses import replace
from functools import reduce

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.pictures import paint_thumbnail
from generators.art import make_art
from generators.screens import preview
from model.game import Game
from model.paths import Path, is_within
from model.screens import Screen
from model.variants import as_played
from model.wording import Explained
from runtime_player.art import Art
from runtime_player.hosts.qt.painting import BoardFrame
from runtime_player.hosts.qt.screens.dress import Dress
from runtime_player.hosts.qt.screens.piece import CENTRE, STRONG, AnyPiece, paint_line
from runtime_player.hosts.qt.screens.screen_view import WINDOW, ScreenView
from runtime_player.hosts.qt.translation import tr
from runtime_player.screens.shown import ShownGroup, ShownItem, ShownPages

PHONE = QSize(390, 720)
_BANNER, _GAP, _LEAST_UNIT = 2.3, 0.6, 4  # units, and pixels


class _SetUp(QWidget):
    """Stands in for the game in play."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._dress, self._has_banner = document, Dress(), True
        self._made: tuple[Game, Game, Art] | None = None

    def played(self) -> tuple[Game, Art]:
        document = self._document
        if self._made is None or self._made[0] is not document.rules:
            try:
                game = as_played(document.rules, document.play_options)
            except Explained:
                game = document.rules
            # A screen may show any seat, also one that is empty now.
            seated = game.model_copy(update={"players": document.rules.players})
            self._made = document.rules, game, make_art(seated, document.folder)
        return self._made[1:]

    def height_for(self, width: int) -> int:
        layout = self.played()[1].board.layout
        return self._top() + BoardFrame.height_for(width, layout, coordinates=False)

    def fills_room(self) -> bool:
        return False

    def wear(self, dress: Dress | None) -> None:
        self._dress = dress or Dress()

    def strip(self, *, of_values: bool, of_banner: bool) -> None:
        self._has_banner = not of_banner

    def paintEvent(self, event: QPaintEvent) -> None:
        dress, board = self._dress, QRectF(self.rect().adjusted(0, self._top(), 0, 0))
        with QPainter(self) as painter:
            if self._has_banner:
                banner, face = QRect(0, 0, self.width(), dress.px(_BANNER)), dress.font(1, STRONG)
                dress.paint_plate(painter, QRectF(banner))
                paint_line(painter, banner, tr("Your turn"), face, dress.ink, CENTRE)
            ratio = self.devicePixelRatioF()
            paint_thumbnail(painter, board, self.played()[0], ratio, self._document.folder)

    def _top(self) -> int:
        return self._dress.px(_BANNER + _GAP) if self._has_banner else 0


class MockUp(ScreenView):
    """It is never shown itself."""

    def __init__(self, document: Document, parent: QWidget) -> None:
        self._document, self._set_up = document, _SetUp(document)
        super().__init__(self._set_up, None, _LEAST_UNIT)
        self.scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._set_up.setParent(self)
        self._set_up.hide()
        self.setParent(parent)
        self.hide()
        self.resize(WINDOW)

    def lay_out(self, screen: Screen, chosen: Path = ()) -> None:
        """Pages are turned to the item that is chosen."""
        shown = preview(self._document.game, screen, self._document.folder)
        items = tuple(_turned(item, chosen) for item in shown.items)
        self.show_screen(replace(shown, items=items), self.art(), afresh=True)

    def art(self) -> Art:
        return self._set_up.played()[1]

    def picture(self, ratio: float) -> QPixmap:
        made = QPixmap(self.size() * ratio)
        made.setDevicePixelRatio(ratio)
        self.render(made)
        return made

    def box(self, piece: AnyPiece) -> QRectF:
        return QRectF(piece.mapTo(self, QPointF()), QSizeF(piece.size()))

    def item_box(self, path: Path) -> QRectF:
        """One item may be shown as several pieces, or as none."""
        boxes = (self.box(piece) for piece in self.seen() if piece.item.path == path)
        return reduce(QRectF.united, boxes, QRectF())

    def seen(self) -> list[AnyPiece]:
        return [piece for piece in self.pieces() if piece.isVisibleTo(self)]


def _turned(item: ShownItem, chosen: Path) -> ShownItem:
    if not (isinstance(item, ShownGroup) and is_within(chosen, item.path)):
        return item
    item = replace(item, items=tuple(_turned(one, chosen) for one in item.items))
    if isinstance(item, ShownPages):
        pages = (page for page, one in enumerate(item.items) if is_within(chosen, one.path))
        return replace(item, page=next(pages, 0))
    return item
