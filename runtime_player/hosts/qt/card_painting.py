"""Paints playing cards, for the player, the editors and the printed page alike."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from runtime_player.card_art import (
    CARD_CORNER,
    CARD_EDGE,
    CardFace,
    CardFigure,
    CardShape,
    CardText,
)
from runtime_player.hosts.qt.painting import paint_figure

_EM = 100
_ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}


def paint_card(painter: QPainter, face: CardFace, rect: QRectF, *, is_cut: bool = True) -> None:
    """The card fills the rectangle. Uncut, as on paper, it has square corners and no edge."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width(), rect.height() / face.height)
    edge, corner = QPainterPath(), CARD_CORNER if is_cut else 0
    edge.addRoundedRect(QRectF(0, 0, 1, face.height), corner, corner)
    painter.fillPath(edge, QColor(face.colour))
    painter.save()
    painter.setClipPath(edge, Qt.ClipOperation.IntersectClip)
    for mark in face.marks:
        if isinstance(mark, CardShape):
            painter.fillPath(_shape_path(mark), QColor(mark.colour))
        elif isinstance(mark, CardFigure):
            paint_figure(painter, mark.figure, QRectF(mark.x, mark.y, mark.side, mark.side))
        else:
            _write(painter, mark)
    painter.restore()
    if is_cut:
        pen = QPen(QColor(CARD_EDGE), 1)
        pen.setCosmetic(True)
        painter.strokePath(edge, pen)
    painter.restore()


@lru_cache(maxsize=512)
def card_pixmap(face: CardFace, width: int, ratio: float = 1.0) -> QPixmap:
    """A picture `width` wide on a screen of this device pixel ratio. Quicker for many cards."""
    across = max(2, round(width * ratio))
    pixmap = QPixmap(across, max(2, round(across * face.height)))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_card(painter, face, QRectF(pixmap.rect()).adjusted(0.5, 0.5, -0.5, -0.5))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def _shape_path(shape: CardShape) -> QPainterPath:
    path, box = QPainterPath(), QRectF(shape.x, shape.y, shape.width, shape.height)
    if shape.is_oval:
        path.addEllipse(box)
    else:
        path.addRoundedRect(box, shape.radius, shape.radius)
    return path


def _write(painter: QPainter, text: CardText) -> None:
    font = QFont()
    font.setBold(text.is_bold)
    font.setPixelSize(_EM)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    metrics, scale = QFontMetricsF(font), text.size / _EM * (-1 if text.is_upside_down else 1)
    for number, line in enumerate(text.lines):
        width = metrics.horizontalAdvance(line)
        painter.save()
        painter.translate(text.x, text.y + number * text.step)
        painter.scale(scale * min(1, text.room / max(width * abs(scale), 1e-9)), scale)
        painter.setFont(font)
        painter.setPen(QColor(text.colour))
        painter.drawText(round(-width * _ANCHORS[text.align]), round(metrics.capHeight() / 2), line)
        painter.restore()
