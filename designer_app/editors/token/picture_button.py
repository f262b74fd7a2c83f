"""A button that is a picture."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from designer_app import theme
from designer_app.editors.cards.painting import paint_frame
from designer_app.widgets.labels import plain_tip


class PictureButton(QAbstractButton):
    """Of those in one widget, one is chosen."""

    def __init__(
        self, name: str, size: QSize, paint: Callable[[QPainter, QRectF], None], *, framed: bool
    ) -> None:
        super().__init__()
        self._size, self._paint, self._framed = size, paint, framed
        self.setAccessibleName(name)
        self.setToolTip(plain_tip(name))
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._size

    def minimumSizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours(), QRectF(self.rect())
        with QPainter(self) as painter:
            if self.isChecked():
                edge = colours.text if self.hasFocus() else colours.link
                paint_frame(painter, rect, colours.selected, edge, width=1.8)
            else:
                fill = (
                    colours.hover if self.underMouse() else colours.raised if self._framed else None
                )
                paint_frame(
                    painter,
                    rect,
                    fill,
                    colours.link if self.hasFocus() else colours.line if self._framed else None,
                )
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            self._paint(painter, rect)


def middle_square(rect: QRectF, side: float) -> QRectF:
    square = QRectF(0, 0, side, side)
    square.moveCenter(rect.center())
    return square
