"""The tokens and zones that can be put on the board."""

import json
from collections import Counter
from functools import partial

from PySide6.QtCore import QMimeData, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout

from designer_app.document import Document
from designer_app.editors.board.inks import Ink, Sketch, TokenInk, ZoneInk
from designer_app.editors.board.zone_row import ZoneRow
from designer_app.new_parts import add_part, can_add
from designer_app.pictures import figure_of
from designer_app.widgets.buttons import button
from designer_app.widgets.labels import heading, plain_tip, text_label
from designer_app.widgets.layouts import STRETCH, clear, column, discard, panel, scrolling
from designer_app.widgets.tile import Tile
from model.edits import label
from model.game import Game
from model.setup import Placed, owners_of
from runtime_player.art import Figure
from runtime_player.hosts.qt.painting import figure_pixmap
from runtime_player.hosts.qt.translation import tr

_MIME = "application/x-meeplesmith-placed"
_DRAGGED_SIDE = 52


def placeable(game: Game) -> list[Placed]:
    names = dict.fromkeys(token.name for token in game.tokens)
    return [Placed(name, owner) for name in names for owner in owners_of(game, name)]


def dragged_token(mime: QMimeData, game: Game) -> Placed | None:
    """A drag may come from another window, with a token that this game lacks."""
    data = bytes(mime.data(_MIME).data())
    return next((what for what in placeable(game) if _encoded(what) == data), None)


def _encoded(what: Placed) -> bytes:
    return json.dumps(what).encode()


class TokenTile(Tile):
    opened = Signal(str)

    def __init__(self, what: Placed) -> None:
        super().__init__(QSize(74, 94))
        self.what = what
        self._figure = Figure(())
        self._pressed_at = QPoint()
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def show_token(self, game: Game, count: int) -> None:
        name, owner = label(self.what.token), label(self.what.owner or "")
        is_shared = len(owners_of(game, self.what.token)) > 1
        self._figure = figure_of(game, self.what)
        note = f"{owner} · {count}" if is_shared else tr("{count} placed", count=count)
        self.present(name, note, self._figure)
        if is_shared:
            self.setAccessibleName(tr("{token} of {player}", token=name, player=owner))
        self.setToolTip(plain_tip(self.accessibleName()))

    def mime(self) -> QMimeData:
        mime = QMimeData()
        mime.setData(_MIME, _encoded(self.what))
        return mime

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        distance = (event.position().toPoint() - self._pressed_at).manhattanLength()
        if self.isDown() and distance >= QApplication.startDragDistance():
            self.setDown(False)
            drag = QDrag(self)
            drag.setMimeData(self.mime())
            drag.setPixmap(figure_pixmap(self._figure, _DRAGGED_SIDE, self.devicePixelRatioF()))
            drag.setHotSpot(QPoint(_DRAGGED_SIDE // 2, _DRAGGED_SIDE // 2))
            drag.exec(Qt.DropAction.CopyAction)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.opened.emit(self.what.token)


class Palette(QFrame):
    chosen = Signal(object)  # an ink
    opened = Signal(str)  # the name of a token
    added = Signal(object)  # the path of a new token or zone
    visibility_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._tiles: list[TokenTile] = []
        self._zones: list[ZoneRow] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self._zone_rows = column(gap=6)
        self._new_token = button(tr("New token"), partial(self._add, "tokens"), "plus", "dashed")
        new_zone = button(tr("New zone"), partial(self._add, "zones"), "plus", "dashed")
        advice = tr("Drag a token to a cell, or choose it and click the cell.")
        content = column(
            heading(tr("Tokens")), self._grid, self._new_token, 12,
            heading(tr("Zones")), self._zone_rows, new_zone, STRETCH,
            text_label(advice, "small", wrap=True),
            margins=(12, 16, 0, 14),
        )  # fmt: skip
        inner = panel(content)
        inner.setFixedWidth(166)
        self.setLayout(column(scrolling(inner)))
        self.setProperty("ground", "panel")
        self.setProperty("edge", "right")
        self.setFixedWidth(179)

    def hidden_zones(self) -> frozenset[int]:
        return frozenset(index for index, row in enumerate(self._zones) if row.is_zone_hidden)

    def refresh(self, ink: Ink, sketch: Sketch) -> None:
        game = self._document.game
        self._new_token.setEnabled(can_add(game, ("tokens",)))
        if (wanted := placeable(game)) != [tile.what for tile in self._tiles]:
            clear(self._grid)
            self._tiles = [self._add_tile(index, what) for index, what in enumerate(wanted)]
        counts = Counter(sketch.placed.values())
        for tile in self._tiles:
            tile.show_token(game, counts[tile.what])
            tile.setChecked(ink == TokenInk(tile.what))
        while len(self._zones) > len(game.zones):
            discard(self._zones.pop())
        while len(self._zones) < len(game.zones):
            self._zones.append(self._add_zone_row(len(self._zones)))
        for index, (zone, row) in enumerate(zip(game.zones, self._zones, strict=True)):
            row.show_zone(zone, isinstance(ink, ZoneInk) and ink.index == index)

    def _add_tile(self, index: int, what: Placed) -> TokenTile:
        tile = TokenTile(what)
        tile.clicked.connect(lambda: self.chosen.emit(TokenInk(what if tile.isChecked() else None)))
        tile.opened.connect(self.opened)
        self._grid.addWidget(tile, *divmod(index, 2))
        return tile

    def _add_zone_row(self, index: int) -> ZoneRow:
        row = ZoneRow()
        row.clicked.connect(lambda: self.chosen.emit(ZoneInk(index)))
        row.eye.clicked.connect(self.visibility_changed)
        self._zone_rows.addWidget(row)
        return row

    def _add(self, field: str) -> None:
        self.added.emit(add_part(self._document, (field,)))
