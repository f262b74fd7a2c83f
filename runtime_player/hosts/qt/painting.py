"""Paints boards, figures and marks, for the player, the editors and thumbnails alike."""

from functools import lru_cache
from math import degrees

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap, QTransform

from model.cells import Cell
from runtime_player.art import BADGE_SIZE, Circle, Figure, Lettering, Outline, number_badge
from runtime_player.console.scene import Mark
from runtime_player.hosts.qt.frame import BoardFrame, polygons_path
from runtime_player.hosts.qt.scenery import paint_board, paint_image
from runtime_player.hosts.theme import HINT_COLOUR

__all__ = [
    "CAPTURE_COLOUR",
    "MOVE_COLOUR",
    "BoardFrame",
    "figure_pixmap",
    "paint_board",
    "paint_figure",
    "paint_mark",
    "paint_number",
]

# A board keeps its own colours in every theme, so its marks do too.
MOVE_COLOUR = QColor("#4a55d6")
CAPTURE_COLOUR = QColor("#d9480f")
_LAST_MOVE = QColor(255, 214, 74, 125)
_SELECTED = QColor(120, 130, 255, 130)
_HALO = QColor(255, 255, 255, 235)

_EM = 100


def paint_figure(painter: QPainter, figure: Figure, rect: QRectF) -> None:
    """Paints outlines, which are sharp under any transform. For many copies, use a pixmap."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width(), rect.height())
    for layer in figure.layers:
        path = _path_of(layer.shape)
        if layer.fill:
            painter.fillPath(path, QColor(layer.fill))
        if layer.stroke:
            painter.strokePath(path, _round_pen(QColor(layer.stroke), layer.width))
    if inlay := figure.inlay:
        place = QRectF(0, 0, inlay.width, inlay.height)
        place.moveCenter(QPointF(0, inlay.middle - 0.5))
        painter.save()
        painter.translate(0.5, 0.5)
        painter.rotate(degrees(inlay.angle))
        painter.scale(-1 if inlay.is_mirrored else 1, 1)
        paint_image(painter, inlay.image, place, is_crisp=inlay.is_crisp)
        painter.restore()
    if lettering := figure.lettering:
        path = _lettering_path(lettering)
        if lettering.halo:
            painter.strokePath(path, _round_pen(QColor(lettering.halo), lettering.size / 8))
        painter.fillPath(path, QColor(lettering.colour))
    painter.restore()


def paint_number(painter: QPainter, number: int, rect: QRectF) -> None:
    """The badge of a stack or a shown variable, over the token in this square."""
    paint_figure(painter, number_badge(number), badge_rect(rect))


def badge_rect(rect: QRectF) -> QRectF:
    side = rect.width() * BADGE_SIZE
    return QRectF(rect.right() - side, rect.bottom() - side, side, side)


def figure_pixmap(figure: Figure, side: float, ratio: float = 1.0) -> QPixmap:
    """A picture `side` wide on a screen of this device pixel ratio."""
    pixels = max(1, round(side * ratio))
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_figure(painter, figure, QRectF(0, 0, pixels, pixels))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


@lru_cache(maxsize=512)
def _path_of(shape: Circle | Outline) -> QPainterPath:
    if isinstance(shape, Outline):
        return polygons_path(shape.contours)
    path = QPainterPath()
    path.addEllipse(QPointF(0.5, 0.5), shape.radius, shape.radius)
    return path


@lru_cache(maxsize=512)
def _lettering_path(lettering: Lettering) -> QPainterPath:
    font = QFont()
    font.setBold(True)
    font.setPixelSize(_EM)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font, lettering.text)
    path.translate(-path.boundingRect().center())
    scale = lettering.size / _EM
    return QTransform(scale, 0, 0, scale, 0.5, lettering.middle).map(path)


def _round_pen(colour: QColor, width: float) -> QPen:
    pen = QPen(colour, width)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def paint_mark(painter: QPainter, mark: Mark, frame: BoardFrame, cell: Cell) -> None:
    """Marks before DOT belong under the tokens, and the others over them."""
    rect, side = frame.cell_rect(cell), frame.side
    line = max(1.5, min(side / 16, 5.0))
    inner = frame.cell_outline(cell, line / 2)
    circle = QPainterPath()
    radius = side * (0.13 if mark == Mark.DOT else 0.44)
    circle.addEllipse(rect.center(), radius, radius)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if mark == Mark.LAST_MOVE:
        painter.fillPath(frame.cell_outline(cell), _LAST_MOVE)
    elif mark == Mark.SELECTED:
        painter.fillPath(inner, _SELECTED)
        painter.strokePath(inner, QPen(MOVE_COLOUR, line))
    elif mark == Mark.DOT:
        painter.strokePath(circle, QPen(_HALO, side / 14))
        painter.fillPath(circle, MOVE_COLOUR)
    elif mark == Mark.RING:
        painter.strokePath(circle, QPen(_HALO, line * 1.9))
        painter.strokePath(circle, QPen(CAPTURE_COLOUR, line * 1.1))
    elif mark == Mark.MOVABLE:
        painter.strokePath(inner, QPen(_HALO, line * 1.6))
        painter.strokePath(inner, QPen(MOVE_COLOUR, line * 0.8))
    elif mark == Mark.HINT:
        within = frame.cell_outline(cell, line)
        painter.strokePath(within, QPen(_HALO, line * 2))
        painter.strokePath(within, QPen(QColor(HINT_COLOUR), line * 1.2))
    else:
        dashes = QPen(QColor("#1c2230"), line, Qt.PenStyle.DotLine)
        painter.strokePath(inner, QPen(_HALO, line))
        painter.strokePath(inner, dashes)
    painter.restore()
