"""An on-off switch."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from designer_app.theme import colour

_TRACK = QSize(30, 17)
_GAP = 8


class Switch(QAbstractButton):
    """Its text follows it, or with `text_first` stands at the far left."""

    edited = Signal(bool)

    def __init__(self, text: str, *, text_first: bool = False) -> None:
        super().__init__()
        self._text_first = text_first
        self.setText(text)
        self.setAccessibleName(text)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        across = QSizePolicy.Policy.Preferred if text_first else QSizePolicy.Policy.Fixed
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: self.edited.emit(self.isChecked()))

    def set_value(self, on: bool) -> None:
        self.setChecked(on)

    def sizeHint(self) -> QSize:
        text = self.fontMetrics().horizontalAdvance(self.text())
        return QSize(_TRACK.width() + _GAP + text + 6, 26)

    def minimumSizeHint(self) -> QSize:
        return QSize(2 * _TRACK.width(), 26)

    def paintEvent(self, event: QPaintEvent) -> None:
        track = QRectF(0, (self.height() - _TRACK.height()) // 2, _TRACK.width(), _TRACK.height())
        track.moveLeft(self.width() - _TRACK.width() - 2 if self._text_first else 2)
        taken = _TRACK.width() + _GAP + 2
        words = self.rect().adjusted(*((0, 0, -taken, 0) if self._text_first else (taken, 0, 0, 0)))
        radius = track.height() / 2
        on = self.isChecked()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            metrics = self.fontMetrics()
            text = metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, words.width())
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, text)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.setPen(QPen(colour("text"), 1.5) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(colour("accent" if on else "border"))
            painter.drawRoundedRect(track, radius, radius)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("on_accent"))
            knob = track.right() - radius if on else track.left() + radius
            painter.drawEllipse(QPointF(knob, track.center().y()), radius - 2, radius - 2)
