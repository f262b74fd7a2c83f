"""A sentence whose chips can be clicked, or reached with the arrow keys."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from designer_app import theme
from designer_app.editors.cards.flow import Box, chips_in, lay_out
from designer_app.editors.cards.painting import paint_sentence
from designer_app.editors.cards.sentence import Chip, Form, Sentence, chip_name
from designer_app.editors.cards.tints import ink
from designer_app.widgets.labels import plain_tip
from model.paths import Path, is_within
from runtime_player.hosts.qt.translation import say, tr

_OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class SentenceView(QWidget):
    """Chips are painted, not widgets, so that hundreds of cards stay quick."""

    chip_opened = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.path: Path = ()  # where the chips' paths start
        self.sentence: Sentence = ()
        self.current: Path | None = None
        self._hovered: Path | None = None
        self._pressed: Chip | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    def origin(self) -> QPointF:
        return QPointF()

    def room(self, width: int) -> int:
        """How much of the widget's width the sentence may take."""
        return width

    def box(self, width: int | None = None) -> Box:
        return lay_out(self.sentence, self.room(width or self.width()), self.font())

    def chips(self) -> list[tuple[Chip, QRect]]:
        return [(chip, rect.toRect()) for chip, rect in chips_in(self.box(), self.origin())]

    def chip_at(self, point: QPoint) -> Chip | None:
        return next((chip for chip, rect in reversed(self.chips()) if rect.contains(point)), None)

    def screen_rect(self, chip: Chip) -> QRect:
        rect = next((rect for other, rect in self.chips() if other == chip), self.rect())
        return QRect(self.mapToGlobal(rect.topLeft()), rect.size())

    def point_at(self, within: Path) -> None:
        """Makes current the innermost chip that holds what is at the path."""
        holding = [chip for chip, _ in self.chips() if is_within(within, chip.path)]
        self.make_current(holding[-1] if holding else None)

    def point_at_first_empty(self) -> None:
        self.make_current(next((c for c, _ in self.chips() if c.form is Form.EMPTY), None))

    def make_current(self, chip: Chip | None) -> None:
        self.current = chip.path if chip else None
        self.setAccessibleDescription(_described(chip) if chip else "")
        self.update()

    def paint_words(self, painter: QPainter) -> None:
        rings: dict[Path, QColor] = {}
        if self._hovered is not None:
            rings[self._hovered] = QColor(theme.colours().muted)
        if self.current is not None:
            rings[self.current] = ink("indigo")
        paint_sentence(painter, self.box(), self.origin(), self.font(), rings)

    def tip_at(self, point: QPoint) -> str:
        chip = self.chip_at(point)
        return _described(chip) if chip else ""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), plain_tip(self.tip_at(event.pos())), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = self.chip_at(event.position().toPoint()) if is_left else None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is not None and pressed == self.chip_at(event.position().toPoint()):
            self.make_current(pressed)
            self.chip_opened.emit(pressed)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.chip_at(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, chip: Chip | None) -> None:
        self._hovered = chip.path if chip else None
        self.setCursor(Qt.CursorShape.PointingHandCursor if chip else Qt.CursorShape.ArrowCursor)
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if QApplication.activePopupWidget() is None:
            self.make_current(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        chips = [chip for chip, _ in self.chips()]
        at = next((at for at, chip in enumerate(chips) if chip.path == self.current), None)
        if chips and event.key() == Qt.Key.Key_Right:
            self.make_current(chips[0 if at is None else (at + 1) % len(chips)])
        elif chips and event.key() == Qt.Key.Key_Left:
            self.make_current(chips[(at or 0) - 1])
        elif chips and event.key() in _OPENING_KEYS:
            self.chip_opened.emit(chips[at or 0])
        else:
            event.ignore()


def _described(chip: Chip) -> str:
    if chip.sort is None or chip.form in (Form.EMPTY, Form.MORE):
        return chip_name(chip)
    return tr("{sort}: {value}", sort=say(chip.sort.noun), value=chip_name(chip))
