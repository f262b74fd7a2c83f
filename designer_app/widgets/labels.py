"""Labels. All show their text as it is, never as markup."""

from html import escape
from typing import Literal

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from designer_app.theme import colour, font, paint_icon

Role = Literal[
    "plain", "muted", "small", "medium", "strong", "title", "display", "heading", "error",
    "warning", "key",
]  # fmt: skip
Tone = Literal["error", "warning", "good"]

TONE_ICONS = {"error": "close-circle", "warning": "alert", "good": "check-circle"}
BADGE_HEIGHT = 18


def plain_tip(text: str) -> str:
    """Qt guesses whether a tool tip is markup, so one that might be is escaped."""
    return f"<qt>{escape(text)}</qt>" if "<" in text else text


def text_label(text: str = "", role: Role = "plain", *, wrap: bool = False) -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


def heading(text: str) -> QLabel:
    """The small capitals above a section."""
    made = text_label(text, "heading")
    capitals = made.font()
    capitals.setCapitalization(QFont.Capitalization.AllUppercase)
    capitals.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.6)
    made.setFont(capitals)
    return made


class ElidedLabel(QLabel):
    """One line, cut short rather than widening its window."""

    def __init__(self, text: str = "", role: Role = "plain") -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(2, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            painter.drawText(room, self.alignment(), text)


class IconLabel(QWidget):
    def __init__(self, name: str, ink: str = "muted", size: int = 18) -> None:
        super().__init__()
        self._name, self._ink = name, ink
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_icon(painter, self.rect(), self._name, self._ink)


class Badge(QLabel):
    """A small pill with an icon. With no text it is hidden."""

    def __init__(self, tone: Tone) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._tone = tone
        self.hide()

    def show_text(self, text: str, tone: Tone | None = None) -> None:
        self._tone = tone or self._tone
        self.setText(text)
        self.setFixedSize(badge_width(text), BADGE_HEIGHT)
        self.setVisible(bool(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_badge(painter, QRectF(self.rect()), self.text(), self._tone)


def badge_width(text: str) -> int:
    return QFontMetrics(_badge_font()).horizontalAdvance(text) + 28


def paint_badge(painter: QPainter, rect: QRectF, text: str, tone: Tone) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(f"{tone}_ground"))
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
    paint_icon(
        painter, QRectF(rect.left() + 5, rect.top(), 13, rect.height()), TONE_ICONS[tone], tone
    )
    painter.setPen(colour(tone))
    painter.setFont(_badge_font())
    painter.drawText(rect.adjusted(21, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
    painter.restore()


def _badge_font() -> QFont:
    return font(11, QFont.Weight.DemiBold)
