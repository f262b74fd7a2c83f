"""Puts the palette, the canvas and the properties together, round one chosen ink."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedLayout

from designer_app.document import Document
from designer_app.editors.board.first_board import FirstBoard
from designer_app.editors.board.inks import (
    CUTTING,
    LABELLING,
    NO_TOKEN,
    Drawing,
    Ink,
    Subject,
    still_there,
    zone_of,
)
from designer_app.editors.board.palette import Palette
from designer_app.editors.board.scene_canvas import SceneCanvas
from designer_app.editors.board.scope import Scope
from designer_app.editors.board.shape_chooser import SHAPES, ShapeChooser
from designer_app.editors.board.shapes import with_shape
from designer_app.editors.board.sheets import Sketch, TokenSheet, ZoneSheet
from designer_app.editors.board.side_panel import SidePanel
from designer_app.editors.board.tool_bar import ToolBar, is_offered
from designer_app.editors.board.tools import (
    BRUSH,
    ERASER,
    FILL,
    MODES,
    POINTER,
    RECTANGLE,
    SELECT,
    Tool,
    hint_for,
    suits,
)
from designer_app.editors.board.worked_out import WorkedOut
from designer_app.editors.editor import Editor
from designer_app.places import SETUP
from designer_app.widgets.layouts import column, panel, row
from model.game import Board, BoardShape
from model.paths import Path, exists_at, get_at
from model.seating import LEVEL
from model.setup import placeable
from model.topology import topology_of
from runtime_player.hosts.qt.translation import say, tr

_RETRY_MS = 100
_SUBJECTS: dict[str | int, Subject] = {
    "cut": CUTTING,
    "labels": LABELLING,
    "links": Drawing.LINKS,
    "lines": Drawing.POINTS,
    "route": Drawing.ROUTE,
}


class BoardEditor(Editor):
    """Its path is a level's, or the set-up's, which a game has even without a board."""

    def __init__(self, document: Document, path: Path = SETUP) -> None:
        super().__init__(document, path)
        self._scope = Scope(document, int(path[1]) if path[0] == "levels" else None)
        self._subject: Subject = NO_TOKEN
        self._worked_out = WorkedOut(self)
        self._worked_out.arrived.connect(self._show_worked_out)
        self.canvas = SceneCanvas(self._scope)
        self.canvas.hint.connect(self.hint)
        self.canvas.opened.connect(self._open_token)
        self._tools = ToolBar(self.canvas)
        self._tools.tool_chosen.connect(self._arm)
        self._tools.subject_chosen.connect(self._choose)
        self._palette = Palette(document)
        self._palette.chosen.connect(self._choose)
        self._palette.opened.connect(self._open_token)
        self._palette.added.connect(self._show_new)
        self._palette.visibility_changed.connect(self.refresh)
        self._side = SidePanel(self.canvas)
        self._side.chosen.connect(self._choose)
        self._side.go_to.connect(self.go_to)
        self._side.play_wanted.connect(self._play_this_level)
        self._side.play_wanted.connect(lambda: self.play_wanted.emit(self.path))
        self._side.layers.visibility_changed.connect(self.refresh)
        self._side.board.shapes.chosen.connect(self._reshape)
        self._tools.panel_toggled.connect(self._side.setVisible)
        self.canvas.picture_dropped.connect(self._side.board.background.adopt)

        middle = row(self._palette, self.canvas, gap=0, grow=self.canvas)
        work = column(self._tools, middle, gap=0, grow=middle)
        shapes = ShapeChooser(is_large=True)
        shapes.chosen.connect(self._reshape)
        empty = FirstBoard(document, shapes)
        empty.go_to.connect(self.go_to)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(panel(column(empty), "canvas"))
        self._pages.addWidget(panel(row(work, self._side, gap=0, grow=work)))
        self.refresh()
        self._play_this_level()

    def refresh(self) -> None:
        game = self._scope.game
        self._pages.setCurrentIndex(int(game.board is not None))
        self._side.layers.refresh()
        self._worked_out.ask(game)
        sketch = Sketch(game, self._side.layers.hidden_layers(), self._worked_out.answers)
        subject = self._subject = _valid(self._subject, sketch)
        self.canvas.show_game(sketch, subject, self._palette.hidden_zones())
        self._palette.refresh(subject, sketch)
        self._tools.refresh()
        if game.board:
            self._side.refresh()

    def turn_to(self, path: Path) -> bool:
        """From level to level, the tool and what it paints stay in hand."""
        if self._scope.level is None or path[0] != "levels":
            return False
        self.path, self._scope.level = path, int(path[1])
        self.canvas.select(frozenset())
        self.canvas.choose(())
        self.refresh()
        self.canvas.fit()
        self._play_this_level()
        return True

    def reveal(self, path: Path) -> None:
        game = self.document.game
        if path[:1] == ("zones",) and len(path) > 1 and exists_at(game, path[:2]):
            has_area = path[2:3] == ("areas",) and len(path) > 3 and exists_at(game, path[:4])
            player = get_at(game, path[:4]).name if has_area else None
            self._take(Ink(ZoneSheet(int(path[1]), player), True))
        elif path[:1] == ("board",) and len(path) > 1 and path[1] in _SUBJECTS:
            self._take(_SUBJECTS[path[1]])
        elif zone_of(self._subject) and self._scope.level is None:
            self._take(NO_TOKEN)
        self.refresh()
        if path[:1] == ("layers",) and len(path) > 1 and exists_at(game, path[:2]):
            self._side.show_layer(int(path[1]))
        if path[-2:-1] == ("placings",) or path[-3:-2] == ("placings",):
            index = int(path[path.index("placings") + 1])
            self.canvas.choose({index} if index < len(self._scope.game.placings) else ())
        self._advise()

    def caption(self) -> str:
        if self.document.game.board is None:
            return ""
        board = self._scope.board
        shape = say(SHAPES[board.shape][0])
        if (topology := topology_of(board)).is_linked:
            return tr("{shape}, {count} cells", shape=shape, count=len(topology.cells))
        return tr(
            "{shape}, {columns} × {rows}", shape=shape, columns=board.columns, rows=board.rows
        )

    def _show_worked_out(self) -> None:
        """A refresh would end a stroke or a label that is under way."""
        if self.canvas.is_busy:
            QTimer.singleShot(_RETRY_MS, self, self._show_worked_out)
        else:
            self._follow()

    def _play_this_level(self) -> None:
        options = {**self.document.play_options}
        options.pop(LEVEL, None)
        if self._scope.level is not None:
            options[LEVEL] = self._scope.level + 1
        self.document.play_options = options

    def _take(self, subject: Subject) -> None:
        """Takes up the tool that suits a new sort of thing."""
        was, tool = self._subject, self.canvas.tool
        self._subject = subject
        if isinstance(subject, Ink) and subject.value and isinstance(subject.sheet, TokenSheet):
            self._side.layers.unhide(subject.sheet.layer)
        is_token = isinstance(subject, Ink) and subject.is_token
        is_painted = not is_token and suits(BRUSH, subject)
        if _sort(subject) != _sort(was) or (tool is ERASER and subject != was):
            keeps = tool in (RECTANGLE, FILL, SELECT) and is_painted and suits(tool, subject)
            self.canvas.tool = tool if keeps else BRUSH if is_painted else POINTER

    def _choose(self, subject: Subject) -> None:
        was = zone_of(self._subject)
        self._take(subject)
        self.canvas.choose(())
        self.refresh()
        self._advise()
        now = zone_of(subject)
        if self._scope.level is None and (now and now.index) != (was and was.index):
            self.go_to.emit(("zones", now.index) if now else SETUP)

    def _arm(self, tool: Tool) -> None:
        """A tool that paints needs something to paint with."""
        self.canvas.tool = tool
        if not suits(tool, self._subject):
            self._subject = NO_TOKEN
        tokens = placeable(self.document.game)
        if tool in (BRUSH, RECTANGLE, FILL) and self._subject == NO_TOKEN and tokens:
            self._subject = Ink(value=tokens[0])
        if tool is not SELECT:
            self.canvas.select(frozenset())
        self.refresh()
        self._advise()

    def _advise(self) -> None:
        hint = say(hint_for(self.canvas.tool, self._subject))
        self.hint.emit(hint if self.document.game.board else "")

    def _show_new(self, path: Path) -> None:
        if path[0] == "zones" and self._scope.level is not None:
            self.reveal(path)
        else:
            self.start_part(path)

    def _open_token(self, name: str) -> None:
        names = [token.name for token in self.document.game.tokens]
        if name in names:
            self.go_to.emit(("tokens", names.index(name)))

    def _reshape(self, shape: BoardShape) -> None:
        game = self.document.game
        text = tr("Change the board’s shape") if game.board else tr("Add a board")
        self.document.edit(text, with_shape(game, shape))
        if shape == "graph":
            self._choose(Drawing.POINTS)


def _sort(subject: Subject) -> object:
    return subject if isinstance(subject, Drawing) or subject in MODES else type(subject.sheet)


def _valid(subject: Subject, sketch: Sketch) -> Subject:
    """An edit may have taken away what was chosen."""
    game = sketch.game
    if isinstance(subject, Drawing):
        return subject if is_offered(subject, game.board or Board()) else NO_TOKEN
    if zone := zone_of(subject):
        if zone.index >= len(game.zones):
            return NO_TOKEN
        sheets = sketch.zone_sheets(zone.index)
        return Ink(zone if zone in sheets else sheets[0], True)
    return still_there(subject, game)
