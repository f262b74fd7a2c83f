"""The panel to the right of the board."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame

from designer_app.editors.board.inks import Ink, zone_of
from designer_app.editors.board.layer_list import LayerList
from designer_app.editors.board.properties import BoardProperties
from designer_app.editors.board.scene_properties import PlacingProperties, SceneProperties
from designer_app.editors.board.scene_surface import SceneSurface
from designer_app.editors.board.sheets import ZoneSheet
from designer_app.editors.board.symbols import SymbolList
from designer_app.editors.board.tool_options import BrushOptions, SelectionOptions
from designer_app.editors.board.zone_properties import ZoneProperties
from designer_app.widgets.layouts import STRETCH, column, discard, panel, scrolling


class SidePanel(QFrame):
    chosen = Signal(object)  # something else to work on
    go_to = Signal(object)
    play_wanted = Signal()

    def __init__(self, surface: SceneSurface) -> None:
        super().__init__()
        self._surface, scope = surface, surface.scope
        self.board = BoardProperties(scope)
        self.board.drawing_wanted.connect(self.chosen)
        self.layers = LayerList(scope.document)
        self._selection, self._brush = SelectionOptions(surface), BrushOptions(surface)
        self._brush.edited.connect(self.chosen)
        self._symbols = SymbolList(scope)
        self._zone: ZoneProperties | None = None
        self._sections = column(
            self._selection, self._brush, self.board, self.layers, self._symbols, STRETCH, gap=0
        )
        self._level = self._card = None
        if scope.level is not None:
            # It brings in the card editor, which is slow to load.
            from designer_app.editors.board.level_card import LevelCard
            from designer_app.editors.board.level_properties import LevelProperties

            self._level = LevelProperties(scope)
            self._sections.insertWidget(2, self._level)
            self._card = LevelCard(scope)
            self._card.go_to.connect(self.go_to)
            self._card.play_wanted.connect(self.play_wanted)
            self._sections.insertWidget(2, self._card)
        self._placing, self._scene = PlacingProperties(surface), SceneProperties(surface)
        self._sections.insertWidget(self._sections.indexOf(self.board) + 1, self._scene)
        self._sections.insertWidget(0, self._placing)
        self._area = scrolling(panel(self._sections))
        self.setLayout(column(self._area))
        self.setProperty("ground", "panel")
        self.setProperty("edge", "left")
        self.setFixedWidth(236)

    def refresh(self) -> None:
        """But for the layers, which the canvas needs first."""
        self._show_zone()
        self._show_scene()
        of_level = (self._card, self._level)
        for section in (self._selection, self._brush, *of_level, self.board, self._symbols):
            if section:
                section.refresh()

    def show_layer(self, index: int) -> None:
        field = self.layers.name_field(index)
        QTimer.singleShot(0, field, lambda: self._area.ensureWidgetVisible(field))

    def _show_scene(self) -> None:
        """Its settings come before the board's where there are free tokens."""
        sections = self._sections
        is_before = sections.indexOf(self._scene) < sections.indexOf(self.board)
        if is_before != bool(self._surface.scene.freedoms):
            sections.removeWidget(self._scene)
            sections.insertWidget(sections.indexOf(self.board) + is_before, self._scene)
        self._placing.refresh()
        self._scene.refresh()

    def _show_zone(self) -> None:
        sheet = zone_of(self._surface.subject)
        if self._zone and not (sheet and sheet.index == self._zone.index):
            discard(self._zone)
            self._zone = None
        if sheet:
            if self._zone is None:
                self._zone = ZoneProperties(self._surface.scope, sheet.index)
                self._zone.player_chosen.connect(self._paint_for)
                self._sections.insertWidget(2, self._zone)
            self._zone.refresh(sheet, self._surface.sketch)

    def _paint_for(self, player: str) -> None:
        if self._zone:
            self.chosen.emit(Ink(ZoneSheet(self._zone.index, player), True))
