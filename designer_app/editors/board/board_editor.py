"""Puts the palette, the canvas and the properties together, round one chosen ink."""

from PySide6.QtWidgets import QStackedLayout

from designer_app.document import Document
from designer_app.editors.board.canvas import BoardCanvas
from designer_app.editors.board.inks import Ink, TokenInk, ZoneInk
from designer_app.editors.board.palette import Palette, placeable
from designer_app.editors.board.properties import BoardProperties, ZoneProperties
from designer_app.editors.board.tool_bar import ToolBar
from designer_app.editors.board.tools import BRUSH, ERASER, POINTER
from designer_app.editors.editor import Editor
from designer_app.places import SETUP, place_of
from designer_app.widgets.buttons import button
from designer_app.widgets.empty_state import EmptyState
from designer_app.widgets.layouts import STRETCH, column, discard, panel, row, scrolling
from model.game import Board
from model.paths import Path, exists_at, get_at
from runtime_player.hosts.qt.translation import say, tr


class BoardEditor(Editor):
    """Its path is the set-up's, which a game has even without a board."""

    def __init__(self, document: Document, path: Path = SETUP) -> None:
        super().__init__(document, path)
        self._ink: Ink = TokenInk()
        self.canvas = BoardCanvas(document)
        self.canvas.hint.connect(self.hint)
        self.canvas.opened.connect(self._open_token)
        self._tools = ToolBar(document, self.canvas)
        self._tools.tool_chosen.connect(self._arm_tool)
        self._palette = Palette(document)
        self._palette.chosen.connect(self._choose)
        self._palette.opened.connect(self._open_token)
        self._palette.added.connect(self.go_to)
        self._palette.visibility_changed.connect(self.refresh)
        self._board = BoardProperties(document)
        self._zone: ZoneProperties | None = None
        self._properties = column(self._board, STRETCH, gap=0)

        side = panel(column(scrolling(panel(self._properties))), "panel", "left")
        side.setFixedWidth(228)
        middle = row(self._palette, self.canvas, gap=0, grow=self.canvas)
        work = column(self._tools, middle, gap=0, grow=middle)
        empty = EmptyState(
            "checkerboard",
            tr("Every game starts with a board"),
            tr("You can change its size, pattern and colours at any time."),
            button(tr("Add a square board"), self._add_board, "plus", "primary"),
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(panel(column(empty), "canvas"))
        self._pages.addWidget(panel(row(work, side, gap=0, grow=work)))
        self.refresh()

    def refresh(self) -> None:
        has_board = self.document.game.board is not None
        self._pages.setCurrentIndex(int(has_board))
        self._ink = self._valid(self._ink)
        self.canvas.show_game(self._ink, self._palette.hidden_zones())
        self._palette.refresh(self._ink, self.canvas.sketch)
        self._show_zone()
        if has_board:
            self._board.refresh()

    def reveal(self, path: Path) -> None:
        game = self.document.game
        place = place_of(game, path)
        if place == SETUP:
            if isinstance(self._ink, ZoneInk):
                self._ink = TokenInk()
                self._tools.set_tool(POINTER)
        else:
            has_area = path[2:3] == ("areas",) and len(path) > 3 and exists_at(game, path[:4])
            self._ink = ZoneInk(int(place[1]), get_at(game, path[:4]).name if has_area else None)
            if self.canvas.tool is POINTER:
                self._tools.set_tool(BRUSH)
        self.refresh()
        self.hint.emit(say(self.canvas.tool.hint) if game.board else "")

    def caption(self) -> str:
        board = self.document.game.board
        if board is None:
            return ""
        return tr("Square, {columns} × {rows}", columns=board.columns, rows=board.rows)

    def _valid(self, ink: Ink) -> Ink:
        """An edit may have taken away what was chosen."""
        game = self.document.game
        if isinstance(ink, TokenInk):
            return ink if ink.what in placeable(game) else TokenInk()
        if ink.index >= len(game.zones):
            return TokenInk()
        if not game.zones[ink.index].areas:
            return ZoneInk(ink.index)
        names = [player.name for player in game.players]
        return ink if ink.player in names else ZoneInk(ink.index, names[0])

    def _show_zone(self) -> None:
        ink = self._ink
        if self._zone and not (isinstance(ink, ZoneInk) and ink.index == self._zone.index):
            discard(self._zone)
            self._zone = None
        if isinstance(ink, ZoneInk):
            if self._zone is None:
                self._zone = ZoneProperties(self.document, ink.index)
                self._zone.player_chosen.connect(self._paint_for)
                self._properties.insertWidget(0, self._zone)
            self._zone.refresh(ink)

    def _choose(self, ink: Ink) -> None:
        if self.canvas.tool is ERASER or type(ink) is not type(self._ink):
            self._tools.set_tool(BRUSH if isinstance(ink, ZoneInk) else POINTER)
        self._ink = ink
        self.refresh()
        self.go_to.emit(("zones", ink.index) if isinstance(ink, ZoneInk) else SETUP)

    def _arm_tool(self) -> None:
        """A tool that paints needs something to paint with."""
        tokens = placeable(self.document.game)
        if self.canvas.tool not in (POINTER, ERASER) and self._ink == TokenInk() and tokens:
            self._ink = TokenInk(tokens[0])
        self.refresh()
        self.hint.emit(say(self.canvas.tool.hint))

    def _paint_for(self, player: str) -> None:
        if isinstance(self._ink, ZoneInk):
            self._ink = ZoneInk(self._ink.index, player)
            self.refresh()

    def _open_token(self, name: str) -> None:
        names = [token.name for token in self.document.game.tokens]
        if name in names:
            self.go_to.emit(("tokens", names.index(name)))

    def _add_board(self) -> None:
        self.document.set(tr("Add a board"), ("board",), Board())
