"""Gives free tokens the pointer, the drops and the keys that are meant for them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)
from PySide6.QtWidgets import QApplication

from designer_app.editors.board.canvas import ARROWS
from designer_app.editors.board.inks import NO_TOKEN, Ink, Subject
from designer_app.editors.board.scene_gestures import (
    Carry,
    Gather,
    Gesture,
    Lay,
    Rub,
    Tile,
    lay_one,
)
from designer_app.editors.board.scene_surface import SceneSurface
from designer_app.editors.board.tools import BRUSH, ERASER, POINTER, SELECT, Tool
from model.cells import Cell

_SLACK = 7  # pixels of the screen
_SHIFT, _COPYING = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_CLICKS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_TURNS: dict[int, int] = {Qt.Key.Key_PageDown: 1, Qt.Key.Key_PageUp: -1}


class SceneCanvas(SceneSurface):
    _pressed_at: QPointF | None = None  # until the pointer has gone far enough for a drag

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pointer, self.shows_cursor = event.position(), False
        is_left = event.button() == Qt.MouseButton.LeftButton
        if self.gesture and self.gesture.floats and is_left:
            self.finish_gesture()
        elif self.gesture:
            self.gesture = None
        elif event.button() == Qt.MouseButton.MiddleButton or self.stroke:
            super().mousePressEvent(event)
        elif gesture := self._begin(self.pixel_at(event.position()), event, erases=not is_left):
            self.gesture = gesture
        else:
            self.choose(())
            super().mousePressEvent(event)
        self.show_progress()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            way = event.position() - self._pressed_at
            if way.manhattanLength() >= QApplication.startDragDistance() / 2:
                self._pressed_at = None
        if self.gesture and self._pressed_at is None:
            self.gesture.reach(self.pixel_at(event.position()))
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = None
        if self.gesture and not self.gesture.floats:
            self.finish_gesture()
        else:
            super().mouseReleaseEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        hit = self._hit(self.pixel_at(event.position())) if self.tool is POINTER else None
        if hit is not None and self.in_hand is None:
            self.opened.emit(self.scene.game.placings[hit].token)
        elif self.in_hand:
            self.mousePressEvent(event)
        else:
            super().mouseDoubleClickEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        if self._offer(event):
            event.setAccepted(bool(self.gesture and self.gesture.chosen))
            self.show_progress()
        else:
            super().dragMoveEvent(event)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.gesture = None
        super().dragLeaveEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if self._offer(event):
            event.acceptProposedAction()
            self.offered = None
            self.setFocus()
            self.finish_gesture()
        else:
            super().dropEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.gesture = None
        super().focusOutEvent(event)

    def begin(
        self, tool: Tool, cell: Cell, *, erasing: bool = False, subject: Subject | None = None
    ) -> None:
        """No tool may set a free token on a cell."""
        subject = subject or (NO_TOKEN if self.in_hand else None)
        super().begin(tool, cell, erasing=erasing, subject=subject)

    def _offer(self, event: QDropEvent) -> bool:
        what, point = self.offered, self.pixel_at(event.position())
        if what is None or what.token not in self.scene.freedoms:
            return False
        self.gesture = lay_one(self.scene, what, point)
        self.gesture.reach(point)
        return True

    def _slack(self) -> float:
        return _SLACK * self.scene.cell / self.frame().side

    def _hit(self, point: QPointF) -> int | None:
        is_token = isinstance(self.subject, Ink) and self.subject.is_token
        return self.scene.at(point, self._slack()) if is_token else None

    def _begin(self, point: QPointF, event: QMouseEvent, *, erases: bool) -> Gesture | None:
        """None if the press is for the cells."""
        scene, what, hit, tool = self.scene, self.in_hand, self._hit(point), self.tool
        adds = _SHIFT in event.modifiers()
        gesture: Gesture
        if erases or tool is ERASER:
            if not what and (hit is None or tool not in (POINTER, ERASER)):
                return None
            gesture = Rub(scene, point, self._slack())
        elif hit is not None and (tool is POINTER or (what and tool is SELECT)):
            return self._grab(point, hit, event)
        elif (what and tool is SELECT) or (tool is POINTER and self._is_bare(event, adds=adds)):
            gesture = Gather(scene, point, self.chosen if adds else ())
        elif what is None:
            return None
        elif tool is POINTER:
            gesture = lay_one(scene, what, point)
        else:
            gesture = Tile(scene, point, what, fills=tool is not BRUSH)
        gesture.reach(point)
        return gesture

    def _is_bare(self, event: QMouseEvent, *, adds: bool) -> bool:
        """Whether the pointer has nothing else to do there."""
        is_idle = self.subject == NO_TOKEN and not self.sketch.top(
            self.cell_under(event.position())
        )
        return bool(self.scene.game.placings) and (adds or is_idle)

    def _grab(self, point: QPointF, hit: int, event: QMouseEvent) -> Gesture:
        """A click alone must not move it, as snapping would."""
        if _SHIFT in event.modifiers():
            return Gesture(self.scene, point, self.chosen ^ {hit})
        self.choose(self.chosen if hit in self.chosen else {hit})
        self._pressed_at = event.position()
        if _COPYING not in event.modifiers():
            return Carry(self.scene, point, self.chosen, hit)
        return Lay(self.scene, point, (self.scene.game.placings[hit], *self.taken()))

    def _command(self, event: QKeyEvent) -> Callable[[], None] | None:
        run = self._scene_command(event)
        return partial(self._by_key, run) if run else super()._command(event)

    def _by_key(self, run: Callable[[], None]) -> None:
        self.pointer, self.shows_cursor = None, True
        run()
        self.show_progress()

    def _scene_command(self, event: QKeyEvent) -> Callable[[], None] | None:
        key, placings = event.key(), self.scene.game.placings
        if self.stroke or event.modifiers() & Qt.KeyboardModifier.AltModifier:
            return None
        if key in ARROWS and (self.gesture or self.chosen):
            is_far = _SHIFT in event.modifiers() or self.scene.snap in ("centres", "floors")
            near = self.scene.cell // 2 if self.scene.snap == "halves" else 1
            return partial(self._step, ARROWS[key], self.scene.cell if is_far else max(1, near))
        if key == Qt.Key.Key_Escape and (self.gesture or self.chosen):
            return self._let_go
        if key in _CLICKS and (self.gesture or self.chosen or self.in_hand):
            return self._click_by_key
        if key in _TURNS and placings:
            return partial(self._turn, _TURNS[key])
        if key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.chosen:
            return self.remove_chosen
        if key == Qt.Key.Key_D and event.modifiers() == _COPYING and self.chosen:
            return self.duplicate
        if event.matches(QKeySequence.StandardKey.SelectAll) and (self.chosen or self.in_hand):
            return partial(self.choose, range(len(placings)))
        return None

    def _step(self, way: Cell, length: int) -> None:
        if self.gesture:
            self.gesture.reach(self.gesture.end + QPointF(*way) * length)
        else:
            self.nudge(way[0] * length, way[1] * length)
            self._follow_chosen()

    def _let_go(self) -> None:
        self.choose(self.chosen if self.gesture else ())
        self.gesture = None

    def _click_by_key(self) -> None:
        if self.gesture is None and self.chosen:
            self.choose(())
        elif self.gesture is None and self.in_hand:
            point = self.middle_of(self.cursor_cell)
            self.gesture = lay_one(self.scene, self.in_hand, point)
            self.gesture.reach(point)
        self.finish_gesture()

    def _turn(self, by: int) -> None:
        now = min(self.chosen, default=-1 if by > 0 else 0)
        self.choose({(now + by) % len(self.scene.game.placings)})
        self._follow_chosen()

    def _follow_chosen(self) -> None:
        one, cell = self.taken()[0], self.scene.cell
        self.cursor_cell = one.x // cell, one.y // cell
        self.move_cursor((0, 0))
        self.scroll_to(self.cursor_cell)
        self.setAccessibleDescription(self.told())
