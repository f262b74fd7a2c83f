"""The four shapes of board, side by side."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QWidget

from designer_app.editors.board.shapes import with_shape
from designer_app.pictures import paint_thumbnail
from designer_app.theme import colour, font, paint_icon
from designer_app.widgets.layouts import row
from model.game import BoardShape, Game
from model.wording import Phrase, phrase
from runtime_player.hosts.qt.translation import say, tr

SHAPES: dict[BoardShape, tuple[Phrase, Phrase, str]] = {
    "square": (phrase("Square"), phrase("Add a square board"), "grid"),
    "hex": (phrase("Hex"), phrase("Add a hex board"), "hexagon-multiple-outline"),
    "track": (phrase("Track"), phrase("Add a track"), "dots-circle"),
    "graph": (phrase("Graph"), phrase("Add a graph of points and lines"), "vector-polyline"),
}


class _ShapeButton(QAbstractButton):
    """A large one shows the board that it would make."""

    def __init__(self, shape: BoardShape, is_large: bool) -> None:
        super().__init__()
        title, offer, self._icon = SHAPES[shape]
        self._sample = with_shape(Game(), shape) if is_large else None
        self.setText(say(title))
        self.setAccessibleName(say(offer if is_large else title))
        self.setCheckable(not is_large)
        self.setFixedSize(*((124, 144) if is_large else (46, 52)))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        is_on, rect = self.isChecked(), QRectF(self.rect())
        inset = 1 if is_on or self.hasFocus() else 0.5
        rim = "accent" if is_on else "faint" if self.underMouse() else "line"
        ink = "link" if is_on else "text" if self._sample else "muted"
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("text" if self.hasFocus() else rim), 2 * inset))
            painter.setBrush(colour("selected" if is_on else "raised"))
            painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), 9, 9)
            if self._sample:
                place = QRectF(12, 12, 100, 100)
                paint_thumbnail(painter, place, self._sample, self.devicePixelRatioF())
            else:
                paint_icon(painter, QRectF(13, 8, 20, 20), self._icon, ink)
            painter.setFont(font(13, QFont.Weight.Medium) if self._sample else font(11))
            painter.setPen(colour(ink))
            words = rect.adjusted(0, rect.height() - (32 if self._sample else 24), 0, -4)
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, self.text())


class ShapeChooser(QWidget):
    chosen = Signal(str)

    def __init__(self, *, is_large: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(tr("Shape of the board"))
        self._buttons = {shape: _ShapeButton(shape, is_large) for shape in SHAPES}
        group = QButtonGroup(self)
        for shape, each in self._buttons.items():
            each.clicked.connect(partial(self._choose, shape))
            group.addButton(each)
        self.setLayout(row(*self._buttons.values(), gap=12 if is_large else 2))

    def set_value(self, shape: BoardShape) -> None:
        self._buttons[shape].setChecked(True)

    def _choose(self, shape: BoardShape, _checked: bool = False) -> None:
        self.chosen.emit(shape)
