"""Paints small pictures large, with sharp pixels, on a ground that shows what is clear."""

from functools import lru_cache
from math import floor

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from designer_app.theme import colours

_CHEQUER = 8
_GROUNDS = {False: ("#ffffff", "#e9ebf0"), True: ("#4a5060", "#3f4453")}


def fitted(room: QRectF, width: int, height: int) -> QRectF:
    """In the middle of the room, and enlarged only by a whole number."""
    zoom = max(0.01, min(room.width() / width, room.height() / height))
    zoom = floor(zoom) or zoom
    left, top = room.center().x() - width * zoom / 2, room.center().y() - height * zoom / 2
    return QRectF(round(left), round(top), width * zoom, height * zoom)


def paint_chequers(painter: QPainter, rect: QRectF) -> None:
    painter.save()
    painter.setBrushOrigin(rect.topLeft())
    painter.fillRect(rect, QBrush(_tile(colours().is_dark)))
    painter.restore()


def paint_pixels(painter: QPainter, image: QImage, rect: QRectF) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, rect.width() < image.width())
    painter.drawImage(rect, image)


@lru_cache(maxsize=2)
def _tile(is_dark: bool) -> QImage:
    plain, other = map(QColor, _GROUNDS[is_dark])
    tile = QImage(2 * _CHEQUER, 2 * _CHEQUER, QImage.Format.Format_RGB32)
    tile.fill(plain)
    with QPainter(tile) as painter:
        for at in (0, _CHEQUER):
            painter.fillRect(at, at, _CHEQUER, _CHEQUER, other)
    return tile
