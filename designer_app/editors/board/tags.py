"""Small labels that float over the board."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from designer_app.theme import colour, font

_TAG_HEIGHT = 22


def paint_zone_tag(painter: QPainter, text: str, on: QPointF, tint: QColor) -> None:
    ink = QColor("#1c2230" if tint.lightness() > 135 else "#ffffff")
    _paint_tag(painter, text, on - QPointF(0, _TAG_HEIGHT + 5), tint, ink, centred=False)


def paint_tip(painter: QPainter, text: str, under: QPointF) -> None:
    _paint_tag(painter, text, under, colour("text"), colour("panel"), centred=True)


def _paint_tag(
    painter: QPainter, text: str, at: QPointF, ground: QColor, ink: QColor, *, centred: bool
) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(font(12, QFont.Weight.Medium))
    width = painter.fontMetrics().horizontalAdvance(text) + 18
    room = painter.window()
    left = max(2, min(at.x() - width / 2 * centred, room.width() - width - 2))
    rect = QRectF(left, min(at.y(), room.height() - _TAG_HEIGHT - 2), width, _TAG_HEIGHT)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ground)
    painter.drawRoundedRect(rect, 6, 6)
    painter.setPen(ink)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
