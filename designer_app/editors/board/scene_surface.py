"""The board with free tokens over it: those that are chosen, and what is done to them."""

from collections.abc import Hashable, Iterable, Set

from pydantic import TypeAdapter, ValidationError
from PySide6.QtCore import QMimeData, QPointF, Signal
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent

from designer_app.editors.board.canvas import BoardCanvas
from designer_app.editors.board.inks import Ink, Subject
from designer_app.editors.board.scene import Placings, Scene, Snap, shifted, without
from designer_app.editors.board.scene_gestures import Gesture, Lay
from designer_app.editors.board.scene_painting import ScenePainting
from designer_app.editors.board.scope import Scope
from designer_app.editors.board.sheets import Sketch
from designer_app.editors.board.tags import paint_tip
from designer_app.editors.board.tools import POINTER
from model.cells import Cell
from model.scene_edits import with_placings
from model.setup import Placed
from model.wording import label
from runtime_player.hosts.qt.translation import tr

_MIME = "application/x-meeplesmith-placings"
_CLIPBOARD = TypeAdapter(Placings)


class SceneSurface(BoardCanvas):
    choice_changed = Signal()

    def __init__(self, scope: Scope) -> None:
        super().__init__(scope)
        self.scene = Scene(scope.game)
        self.chosen: frozenset[int] = frozenset()
        self.gesture: Gesture | None = None
        self._scenery: ScenePainting | None = None

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self.gesture is not None

    @property
    def in_hand(self) -> Placed | None:
        """The free token that is chosen in the palette."""
        ink = self.subject
        what: Placed | None = ink.value if isinstance(ink, Ink) and ink.is_token else None
        return what if what and what.token in self.scene.freedoms else None

    def show_game(self, sketch: Sketch, subject: Subject, hidden_zones: Set[int]) -> None:
        super().show_game(sketch, subject, hidden_zones)
        was, game = self.scene.game, sketch.game
        self.scene, self.gesture = Scene(game, self.scene.snap), None
        is_used = self.scene.freedoms or game.placings or game.camera
        self._scenery = ScenePainting(self.scene, self.scope.document.folder) if is_used else None
        if len(was.placings) != len(game.placings):  # the numbers now mean others
            self.chosen = frozenset()

    def choose(self, indexes: Iterable[int]) -> None:
        self.chosen = frozenset(indexes)
        if self.chosen:
            self.select(frozenset())
            self.setAccessibleDescription(self.told())
        self.choice_changed.emit()
        self.viewport().update()

    def snap_to(self, snap: Snap) -> None:
        self.scene.snap = snap

    def told(self) -> str:
        if len(self.chosen) > 1:
            return tr("{count} tokens", count=len(self.chosen))
        one = self.scene.game.placings[min(self.chosen)]
        return tr("{name} at x {x}, y {y}", name=label(one.token), x=one.x, y=one.y)

    def pixel_at(self, point: QPointF) -> QPointF:
        return QPointF(*self.frame().position(point)) * self.scene.cell

    def middle_of(self, cell: Cell) -> QPointF:
        return QPointF(cell[0] + 0.5, cell[1] + 0.5) * self.scene.cell

    def put(
        self, deed: str, placings: Placings, chosen: Iterable[int], merge: Hashable | None = None
    ) -> None:
        self.scope.edit(deed, with_placings(self.scope.game, placings), merge)
        self.choose(chosen)

    def finish_gesture(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            self.put(gesture.deed, gesture.placings, gesture.chosen)
        self.show_progress()

    def nudge(self, x: int, y: int) -> None:
        placings = enumerate(self.scene.game.placings)
        moved = tuple(shifted(one, x, y) if at in self.chosen else one for at, one in placings)
        self.put(tr("Move tokens"), moved, self.chosen, merge=("nudge", self.chosen))

    def remove_chosen(self) -> None:
        self.put(tr("Remove tokens"), without(self.scene.game.placings, self.chosen), ())

    def duplicate(self) -> None:
        """The copies stand beside them, on a side that has room."""
        taken = self.taken()
        boxes = [self.scene.box(one) for one in taken]
        width = max(box.right() for box in boxes) - min(box.left() for box in boxes)
        height = max(box.bottom() for box in boxes) - min(box.top() for box in boxes)
        gesture = self.gesture = Lay(Scene(self.scene.game), QPointF(), taken)
        for way in ((width, 0), (-width, 0), (0, -height), (0, height), (1, 1)):
            if len(gesture.placings) < len(self.scene.game.placings) + len(taken):
                gesture.reach(QPointF(*way))
        self.finish_gesture()

    def taken(self) -> Placings:
        return tuple(self.scene.game.placings[at] for at in sorted(self.chosen))

    def copy(self) -> None:
        if not self.chosen:
            super().copy()
            return
        mime = QMimeData()
        mime.setData(_MIME, _CLIPBOARD.dump_json(self.taken()))
        QGuiApplication.clipboard().setMimeData(mime)
        self.hint.emit(tr("Copied"))

    def clear_selected(self) -> None:
        if self.chosen:
            self.remove_chosen()
        else:
            super().clear_selected()

    def paste(self) -> None:
        """They may come from another game, with tokens that this one lacks."""
        try:
            mime = QGuiApplication.clipboard().mimeData()
            found = _CLIPBOARD.validate_json(bytes(mime.data(_MIME).data()) if mime else b"")
        except ValidationError:
            found = ()
        if not (known := tuple(one for one in found if one.token in self.scene.freedoms)):
            super().paste()
            return
        self.setFocus()
        start = QPointF(known[0].x, known[0].y)
        self.gesture = Lay(self.scene, start, known, floats=True)
        self.gesture.reach(start if self.pointer is None else self.pixel_at(self.pointer))
        self.show_progress()

    def target(self) -> Cell | None:
        """While free tokens are handled, no cell is marked."""
        is_free = bool(self.gesture or (self.chosen if self.pointer is None else self.in_hand))
        if self.pointer is not None and self.tool is POINTER and not (is_free or self.stroke):
            is_free = not self.offered and self.scene.at(self.pixel_at(self.pointer)) is not None
        return None if is_free else super().target()

    def show_progress(self) -> None:
        super().show_progress()
        if self.gesture and self.gesture.tip:
            self.hint.emit(tr("{action} · Esc cancels", action=self.gesture.tip))
        elif self.chosen and not self.stroke:
            keys = tr("Arrows move, with Shift by a cell · Ctrl+drag copies · Page Down: the next")
            self.hint.emit(f"{self.told()} · {keys}")
        elif self.in_hand and self.pointer is not None:
            self.hint.emit(tr("Click anywhere to place it · The brush and the rectangle lay many"))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        scenery, gesture, frame = self._scenery, self.gesture, self.frame()
        if scenery is None:
            return
        placings = gesture.placings if gesture else self.scene.game.placings
        with QPainter(self.viewport()) as painter:
            scenery.paint_tokens(painter, frame, placings)
            scenery.paint_camera(painter, frame, placings)
            scenery.paint_chosen(painter, frame, placings, (gesture or self).chosen)
            if gesture and gesture.band:
                scenery.paint_band(painter, frame, gesture.band)
            if gesture and gesture.tip:
                at = gesture.end * (1 / self.scene.cell)
                paint_tip(painter, gesture.tip, frame.point(at.x(), at.y()) + QPointF(0, 30))
