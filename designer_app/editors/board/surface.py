"""The board being edited: what is shown, and the stroke and the selection on it."""

from collections.abc import Set

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent

from designer_app.editors.board.inks import LABELLING, NO_TOKEN, Ink, Subject
from designer_app.editors.board.label_field import LabelField
from designer_app.editors.board.painting import Painting, paint_selection
from designer_app.editors.board.scope import Scope
from designer_app.editors.board.selection import Paste, cleared, copied, lifted, pasted
from designer_app.editors.board.sheets import CUT, LABELS, SPACES, Changes, Sketch
from designer_app.editors.board.strokes import Press, Stroke
from designer_app.editors.board.tags import paint_tip
from designer_app.editors.board.tools import MODES, POINTER, Tool, begin, hint_for, placing
from designer_app.editors.board.zone_row import area_name
from designer_app.editors.board.zoom_view import ZoomView
from designer_app.pictures import paint_placed
from model.cells import Cell, cell_name
from model.edits import label
from model.game import Board
from model.setup import Placed, has_body
from runtime_player.console.scene import Mark
from runtime_player.hosts.qt.painting import BoardFrame, paint_mark
from runtime_player.hosts.qt.translation import say, tr


class Surface(ZoomView):
    hint = Signal(str)
    selected = Signal()

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self.scope = scope
        self.tool = POINTER
        self.alternates = False
        self.subject: Subject = NO_TOKEN
        self.sketch = Sketch(scope.game)
        self.selection: frozenset[Cell] = frozenset()
        self.stroke: Stroke | None = None
        self.cursor_cell: Cell = (0, 0)
        self.shows_cursor = False
        self.pointer: QPointF | None = None
        self.offered: Placed | None = None  # by a drag from the palette
        self._painting: Painting | None = None
        self._label = LabelField(self.viewport())
        self._label.written.connect(self._write)
        self._label.closed.connect(self.setFocus)
        scope.document.changed.connect(self._abandon)

    @property
    def board(self) -> Board:
        return self.sketch.board

    @property
    def is_busy(self) -> bool:
        return bool(self.stroke) or self._label.isVisible()

    def show_game(self, sketch: Sketch, subject: Subject, hidden_zones: Set[int]) -> None:
        self._abandon()
        self.sketch, self.subject = sketch, subject
        self._painting = Painting(sketch, subject, hidden_zones, self.scope.document.folder)
        self.set_lattice(self._painting.art.layout)
        self.move_cursor((0, 0))

    def move_cursor(self, by: Cell) -> None:
        column = min(max(self.cursor_cell[0] + by[0], 0), self.board.columns - 1)
        self.cursor_cell = column, min(max(self.cursor_cell[1] + by[1], 0), self.board.rows - 1)
        self.setAccessibleDescription(self._describe(self.cursor_cell))

    # Strokes.

    def begin(
        self, tool: Tool, cell: Cell, *, erasing: bool = False, subject: Subject | None = None
    ) -> None:
        self.cursor_cell, subject = cell, subject or self.subject
        if subject == LABELLING and tool is POINTER and not erasing:
            if cell in self.sketch.topology.cells:
                text = self.sketch[LABELS].get(cell, "")
                self._label.open_on(cell, self.frame().cell_rect(cell), text)
            return
        press = Press(self.sketch, cell, erasing, self.selection, self.alternates)
        self.stroke = begin(tool, subject, press)
        self.reach(cell, again=True)

    def reach(self, cell: Cell, *, again: bool = False) -> None:
        if self.stroke and self.pointer is not None:
            x, y = self.frame().position(self.pointer)
            self.stroke.touch(x - 0.5, y - 0.5)
        if self.stroke and (again or cell != self.stroke.end):
            self.stroke.reach(cell)

    def finish(self) -> None:
        stroke, self.stroke = self.stroke, None
        if stroke:
            holder = self.scope.document if stroke.is_shared else self.scope
            game = stroke.result(holder.game)
            self.select(frozenset(filter(self.sketch.topology.holds, stroke.selection)))
            holder.edit(stroke.deed(), game)
        self.show_progress()

    def _abandon(self) -> None:
        """What was under way began on something else."""
        self.stroke = None
        self._label.cancel()

    def _write(self, cell: Cell, text: str) -> None:
        deed = LABELLING.deed(self.sketch.game, erasing=not text)
        self.scope.edit(deed, self.sketch.changed({LABELS: {cell: text or None}}))

    # The selection.

    def select(self, cells: frozenset[Cell]) -> None:
        if cells != self.selection:
            self.selection = cells
            self.selected.emit()
            self.viewport().update()

    def copy(self) -> None:
        if mime := copied(self._contents()):
            QGuiApplication.clipboard().setMimeData(mime)
        self.hint.emit(tr("Copied") if mime else tr("There is nothing here to copy"))

    def cut(self) -> None:
        self.copy()
        self.clear_selected()

    def clear_selected(self) -> None:
        self.scope.edit(tr("Clear the selection"), self.sketch.changed(cleared(self._contents())))

    def paste(self) -> None:
        """What is pasted follows the pointer, or the arrow keys, until it is put down."""
        contents = pasted(QGuiApplication.clipboard().mimeData(), self.sketch, self._ink)
        if not contents:
            self.hint.emit(tr("There is nothing to paste: first select some cells and copy them"))
            return
        self.setFocus()
        self.stroke = Paste(self.sketch, contents)
        self.reach(self.target() or self.cursor_cell, again=True)
        self.show_progress()

    @property
    def _ink(self) -> Ink:
        subject = self.subject
        is_held = isinstance(subject, Ink) and subject.sheet not in (CUT, LABELS)
        return subject if isinstance(subject, Ink) and is_held else NO_TOKEN

    def _contents(self) -> Changes:
        """With no selection, the cell that is pointed at stands for one."""
        cells = self.selection or {self.target() or self.cursor_cell}
        return lifted(self.sketch, self._ink, cells)

    # Saying what is going on.

    def show_progress(self) -> None:
        cell = self.target()
        if tip := self._tip():
            self.hint.emit(tr("{action} · Esc cancels", action=tip))
        elif cell and self.shows_cursor:
            keys = tr("Enter is a click · Delete clears · Space starts and ends a drag")
            self.hint.emit(f"{self._describe(cell)} · {keys}")
        elif cell:
            self.hint.emit(f"{self._describe(cell)} · {say(hint_for(self.tool, self.subject))}")
        self.viewport().update()

    def target(self) -> Cell | None:
        if self.pointer is not None:
            return self.frame().cell_at(self.pointer)
        return self.cursor_cell if self.shows_cursor else None

    def _tip(self) -> str:
        if self.offered and (cell := self.target()) and cell in self.sketch.topology.cells:
            if (laying := self._laying()) and laying.tip():
                return laying.tip()
            name = label(self.offered.token)
            return tr("Place {name} on {cell}", name=name, cell=cell_name(cell))
        return self.stroke.tip() if self.stroke else ""

    def _laying(self) -> Stroke | None:
        """Where the shape would lie that is being dragged from the palette."""
        what, cell = self.offered, self.target()
        if not (what and cell and has_body(self.sketch.game, what.token)):
            return None
        stroke = placing(Press(self.sketch, cell), Ink(self.sketch.sheet_of(what), what))
        stroke.reach(cell)
        return stroke

    def _describe(self, cell: Cell) -> str:
        sketch = self.sketch
        tokens = filter(None, (sketch[layer].get(cell) for layer in reversed(sketch.layers)))
        things = [label(t.token) + (f" × {t.number}" if t.number > 1 else "") for t in tokens]
        for what in sketch.covered.get(cell, ()):
            things.append(tr("{name} under it on the same layer", name=label(what.token)))
        if row := sketch[SPACES].get(cell):
            things.append(label(row))
        if text := sketch[LABELS].get(cell):
            things.append(tr("“{label}”", label=text))
        for index, zone in enumerate(sketch.game.zones):
            areas = (sheet.player for sheet in sketch.zone_sheets(index) if cell in sketch[sheet])
            things += [tr("in {zone}", zone=area_name(zone, player)) for player in areas]
        if cell in sketch.topology.links:
            things.append(tr("linked to {cell}", cell=cell_name(sketch.topology.links[cell])))
        if cell not in sketch.topology.cells:
            things.append(tr("not a cell"))
        return ": ".join(filter(None, (cell_name(cell), ", ".join(things))))

    # Painting.

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._painting is None:
            return
        frame, stroke, target = self.frame(), self.stroke, self.target()
        is_carrying = bool(self.offered or (stroke and stroke.held))
        is_cell = target in self.sketch.topology.cells
        with QPainter(self.viewport()) as painter:
            self._painting.paint_ground(painter, frame, stroke)
            if target and is_cell and is_carrying:
                paint_mark(painter, Mark.SELECTED, frame, target)
            self._painting.paint_tokens(painter, frame, stroke or self._laying())
            paint_selection(painter, frame, stroke.selection if stroke else self.selection)
            if target and self.shows_cursor:
                paint_mark(painter, Mark.CURSOR, frame, target)
            elif target and not is_carrying and (is_cell or self.subject in MODES):
                paint_mark(painter, Mark.MOVABLE, frame, target)
            self._paint_hand(painter, frame)

    def _paint_hand(self, painter: QPainter, frame: BoardFrame) -> None:
        side = max(24.0, frame.side)
        at = frame.centre(self.cursor_cell) if self.pointer is None else self.pointer
        if held := self.stroke and self.stroke.held:
            rect = QRectF(at.x() - side / 2, at.y() - side / 2, side, side)
            paint_placed(painter, rect, self.sketch.game, held, self.scope.document.folder)
        if tip := self._tip():
            paint_tip(painter, tip, at + QPointF(0, side / 2 + 14))
