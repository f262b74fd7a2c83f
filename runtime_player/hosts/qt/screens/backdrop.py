"""What lies behind a screen's items."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient

from runtime_player.art import Figure, Image
from runtime_player.colours import BLACK
from runtime_player.hosts.qt.painting import figure_pixmap
from runtime_player.hosts.qt.scenery import paint_image
from runtime_player.hosts.qt.screens.dress import faded, mixed

_MOST_FIGURES = 12


def backdrop(
    size: QSize, ratio: float, ground: str, image: Image | None, strewn: tuple[Figure, ...]
) -> QPixmap:
    """An image covers it. Otherwise it glows in the middle, with figures faint round the edge."""
    picture, colour = QPixmap(size * ratio), QColor(ground)
    picture.setDevicePixelRatio(ratio)
    picture.fill(colour)
    whole = QRectF(QPointF(), QSizeF(size))
    with QPainter(picture) as painter:
        if image:
            covering = Qt.AspectRatioMode.KeepAspectRatioByExpanding
            place = QRectF(QPointF(), QSizeF(image.width, image.height).scaled(size, covering))
            place.moveCenter(whole.center())
            paint_image(painter, image, place)
            return picture
        if ground == BLACK:  # as for high contrast
            return picture
        glow = QRadialGradient(whole.center(), max(size.width(), size.height()) * 0.7)
        glow.setColorAt(0, mixed(colour, colour.lighter(150), 0.45))
        glow.setColorAt(1, faded(colour, 0))
        painter.fillRect(whole, glow)
        _strew(painter, whole, ratio, strewn[:_MOST_FIGURES])
    return picture


def _strew(painter: QPainter, whole: QRectF, ratio: float, figures: tuple[Figure, ...]) -> None:
    pitch = max(1.0, min(whole.width(), whole.height()) / 5)
    stamps = [figure_pixmap(figure, pitch * 0.6, ratio) for figure in figures]
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    places = product(range(int(whole.width() / pitch) + 2), range(int(whole.height() / pitch) + 2))
    for column, row in places if stamps else ():
        x, y = (column + row % 2 / 2) * pitch, row * pitch
        outward = abs(x / max(1, whole.width()) - 0.5) * 2
        painter.resetTransform()
        painter.translate(x, y)
        painter.rotate((column * 37 + row * 53) % 50 - 25)
        painter.setOpacity(max(0, outward - 0.4) * 0.2)
        painter.drawPixmap(QPointF(-0.3, -0.3) * pitch, stamps[(column + 3 * row) % len(stamps)])
