"""The tokens, zones and colours that can be put on the board."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QGridLayout

from designer_app.document import Document
from designer_app.editors.board.inks import NO_TOKEN, Ink, Subject, zone_of
from designer_app.editors.board.scene import Scene
from designer_app.editors.board.sheets import COLOURS, Sketch, TokenSheet, ZoneSheet
from designer_app.editors.board.space_chooser import SpaceChooser
from designer_app.editors.board.token_tile import TokenTile
from designer_app.editors.board.zone_row import AreaRow, ZoneRow
from designer_app.new_parts import add_part, can_add
from designer_app.theme import colour
from designer_app.widgets.buttons import button
from designer_app.widgets.colour_button import SWATCHES, Swatch
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import STRETCH, clear, column, discard, panel, row, scrolling
from model.bodies import bodies_in
from model.setup import Placed, layer_of, layers_of, placeable
from runtime_player.hosts.qt.translation import say, tr

_CELL_COLOURS = ("#eeefe3", "#8fa6a0", "#9cc2e5", "#eaa999", "#e3cfa8", "#545c6b")


class _CellColour(Swatch):
    def __init__(self, value: str) -> None:
        super().__init__(tr("Colour cells {colour}", colour=say(SWATCHES[value])), value)
        self.setCheckable(True)
        self.setFixedSize(25, 25)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(colour("accent"), 2.5))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.3, 1.3, -1.3, -1.3), 6, 6)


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
        self._areas: dict[ZoneSheet, AreaRow] = {}
        self._area_rows = column(gap=4, margins=(16, 0, 0, 0))
        self._area_list = panel(self._area_rows)
        self._zone_rows = column(self._area_list, gap=6)
        self._colours = [_CellColour(value) for value in _CELL_COLOURS]
        for swatch in self._colours:
            swatch.clicked.connect(partial(self._choose_colour, swatch))
        self._new_token = button(tr("New token"), partial(self._add, "tokens"), "plus", "dashed")
        new_zone = button(tr("New zone"), partial(self._add, "zones"), "plus", "dashed")
        self._spaces = SpaceChooser()
        self._spaces.chosen.connect(self.chosen)
        advice = tr("Drag a token to a cell, or choose it and click the cell.")
        content = column(
            heading(tr("Tokens")), self._grid, self._new_token, 12,
            heading(tr("Zones")), self._zone_rows, new_zone, 12,
            heading(tr("Cell colours")), row(*self._colours, gap=0), 12, self._spaces, STRETCH,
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
        return frozenset(index for index, each in enumerate(self._zones) if each.is_zone_hidden)

    def refresh(self, subject: Subject, sketch: Sketch) -> None:
        game, ink = sketch.game, subject if isinstance(subject, Ink) else NO_TOKEN
        self._new_token.setEnabled(can_add(game, ("tokens",)))
        if (wanted := placeable(game)) != [tile.what for tile in self._tiles]:
            clear(self._grid)
            self._tiles = [self._add_tile(index, what) for index, what in enumerate(wanted)]
        counts = Counter[Placed]()
        layers = (sketch[TokenSheet(layer)].values() for layer in layers_of(game))
        for tokens in (*layers, *sketch.covered.values()):
            for what, cells in Counter(tokens).items():
                counts[what._replace(number=1)] += cells * what.number
        for layer in layers_of(game) if any(token.body for token in game.tokens) else ():
            spots = {(cell, layer): what for cell, what in sketch[TokenSheet(layer)].items()}
            counts.update(what._replace(body="") for what, _ in bodies_in(game, spots))
        counts.update(map(Scene(game).placed, game.placings))
        for tile in self._tiles:
            is_chosen = bool(ink.is_token and ink.value and ink.value[:2] == tile.what[:2])
            number = ink.value.number if is_chosen else 1
            tile.show_token(game, self._document.folder, counts[tile.what], number)
            tile.setChecked(is_chosen)
        while len(self._zones) > len(game.zones):
            discard(self._zones.pop())
        while len(self._zones) < len(game.zones):
            self._zones.append(self._add_zone_row(len(self._zones)))
        chosen = zone_of(ink)
        for index, (zone, each) in enumerate(zip(game.zones, self._zones, strict=True)):
            each.show_zone(zone, chosen is not None and chosen.index == index)
        self._show_areas(sketch, chosen)
        self._spaces.refresh(game, ink)
        for swatch in self._colours:
            swatch.setChecked(ink == Ink(COLOURS, swatch.value()))

    def _show_areas(self, sketch: Sketch, chosen: ZoneSheet | None) -> None:
        """Those of the chosen zone stand under it."""
        sheets = sketch.zone_sheets(chosen.index) if chosen and chosen.player else []
        if sheets != list(self._areas):
            clear(self._area_rows)
            self._areas = {sheet: self._add_area_row(sheet) for sheet in sheets}
        if chosen and self._zone_rows.indexOf(self._area_list) != chosen.index + 1:
            self._zone_rows.removeWidget(self._area_list)
            self._zone_rows.insertWidget(chosen.index + 1, self._area_list)
        self._area_list.setVisible(bool(sheets))
        players = {player.name: player for player in sketch.game.players}
        for sheet, each in self._areas.items():
            each.show_area(
                sketch.game.zones[sheet.index], players[sheet.player or ""], sheet == chosen
            )

    def _add_area_row(self, sheet: ZoneSheet) -> AreaRow:
        made = AreaRow()
        made.clicked.connect(lambda: self.chosen.emit(Ink(sheet, True)))
        self._area_rows.addWidget(made)
        return made

    def _add_tile(self, index: int, what: Placed) -> TokenTile:
        tile = TokenTile(what)
        tile.clicked.connect(partial(self._choose_token, tile))
        tile.opened.connect(self.opened)
        self._grid.addWidget(tile, *divmod(index, 2))
        return tile

    def _add_zone_row(self, index: int) -> ZoneRow:
        made = ZoneRow()
        made.clicked.connect(lambda: self.chosen.emit(Ink(ZoneSheet(index), True)))
        made.eye.clicked.connect(self.visibility_changed)
        self._zone_rows.addWidget(made)
        return made

    def _choose_token(self, tile: TokenTile, _checked: bool = False) -> None:
        sheet = TokenSheet(layer_of(self._document.game, tile.what.token))
        self.chosen.emit(Ink(sheet, tile.what) if tile.isChecked() else NO_TOKEN)

    def _choose_colour(self, swatch: Swatch, _checked: bool = False) -> None:
        self.chosen.emit(Ink(COLOURS, swatch.value()) if swatch.isChecked() else NO_TOKEN)

    def _add(self, field: str) -> None:
        self.added.emit(add_part(self._document, (field,)))
