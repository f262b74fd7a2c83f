"""Paints boards, figures and marks, for the player, the editors and thumbnails alike."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)

from model.cells import Cell, column_name
from runtime_player.art import BoardArt, Circle, Figure, Lettering, Outline
from runtime_player.console.scene import Mark

# A board keeps its own colours in every theme, so its marks do too.
MOVE_COLOUR = QColor("#4a55d6")
CAPTURE_COLOUR = QColor("#d9480f")
_LAST_MOVE = QColor(255, 214, 74, 125)
_SELECTED = QColor(120, 130, 255, 130)
_HALO = QColor(255, 255, 255, 235)

_GUTTER = 20  # for coordinates
_LABEL_PIXELS = 11
_EM = 100


@dataclass(frozen=True)
class BoardFrame:
    """Where a board lies in a widget. `side` is a cell's."""

    left: float
    top: float
    side: float
    columns: int
    rows: int

    @classmethod
    def fit(
        cls, area: QRectF, columns: int, rows: int, *, coordinates: bool, ratio: float = 1.0
    ) -> "BoardFrame":
        """The largest centred board whose cells are whole pixels at this device pixel ratio."""
        gutter = _GUTTER if coordinates else 0
        area = area.adjusted(gutter, 0, 0, -gutter)
        side = max(0.1, min(area.width() / columns, area.height() / rows))
        side = floor(side * ratio) / ratio or side
        left = round((area.center().x() - side * columns / 2) * ratio) / ratio
        top = round((area.center().y() - side * rows / 2) * ratio) / ratio
        return cls(left, top, side, columns, rows)

    @staticmethod
    def height_for(width: float, columns: int, rows: int, *, coordinates: bool) -> int:
        gutter = _GUTTER if coordinates else 0
        return ceil((width - gutter) / columns * rows) + gutter

    @property
    def rect(self) -> QRectF:
        return QRectF(self.left, self.top, self.side * self.columns, self.side * self.rows)

    def cell_rect(self, cell: Cell) -> QRectF:
        top = self.top + (self.rows - 1 - cell[1]) * self.side
        return QRectF(self.left + cell[0] * self.side, top, self.side, self.side)

    def position(self, point: QPointF) -> tuple[float, float]:
        """In cells from the bottom left corner."""
        return (point.x() - self.left) / self.side, self.rows - (point.y() - self.top) / self.side

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(self.left + x * self.side, self.top + (self.rows - y) * self.side)

    def cell_at(self, point: QPointF) -> Cell | None:
        x, y = self.position(point)
        return (floor(x), floor(y)) if 0 <= x < self.columns and 0 <= y < self.rows else None

    def outline(self) -> QPainterPath:
        radius = min(8.0, self.side / 6)
        path = QPainterPath()
        path.addRoundedRect(self.rect, radius, radius)
        return path

    def cell_outline(self, cell: Cell) -> QPainterPath:
        """A square, but for the board's rounded corners."""
        path = QPainterPath()
        path.addRect(self.cell_rect(cell))
        is_corner = cell[0] in (0, self.columns - 1) and cell[1] in (0, self.rows - 1)
        return path.intersected(self.outline()) if is_corner else path


def paint_board(
    painter: QPainter, frame: BoardFrame, board: BoardArt, ink: QColor | None = None
) -> None:
    """Coordinates are written outside the frame in `ink`, if it is given and the board has them."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    for x, y in ((0, 0), (0, 1), (1, 0), (1, 1)):
        tile.setPixelColor(x, y, QColor(board.cell_colour(x, frame.rows - 1 - y)))
    cells = QBrush(tile)
    cells.setTransform(QTransform(frame.side, 0, 0, frame.side, frame.left, frame.top))
    painter.fillPath(frame.outline(), cells)
    if board.pattern == "grid":
        _paint_grid(painter, frame, QColor(board.dark))
    if board.pattern != "checkered":
        painter.strokePath(frame.outline(), QPen(QColor(board.dark), 1))
    if ink is not None and board.coordinates:
        _paint_coordinates(painter, frame, ink)
    painter.restore()


def _paint_grid(painter: QPainter, frame: BoardFrame, colour: QColor) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    colour.setAlphaF(min(1.0, frame.side / 12))  # or small cells would be all line
    painter.setPen(QPen(colour, 1))
    up = [QLineF(frame.point(x, 0), frame.point(x, frame.rows)) for x in range(1, frame.columns)]
    across = [
        QLineF(frame.point(0, y), frame.point(frame.columns, y)) for y in range(1, frame.rows)
    ]
    painter.drawLines(up + across)
    painter.restore()


def _paint_coordinates(painter: QPainter, frame: BoardFrame, ink: QColor) -> None:
    font = QFont(painter.font())
    font.setPixelSize(_LABEL_PIXELS)
    painter.setFont(font)
    painter.setPen(ink)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    # Where cells are small, only every few have a label.
    stride = ceil((22 if frame.columns > 26 else 13) / frame.side)
    for column in range(0, frame.columns, stride):
        place = QRectF(frame.point(column, 0), frame.point(column + 1, 0) + QPointF(0, _GUTTER))
        painter.drawText(place, flags, column_name(column))
    for row in range(0, frame.rows, stride):
        place = QRectF(frame.point(0, row + 1) - QPointF(_GUTTER, 0), frame.point(0, row))
        painter.drawText(place, flags, str(row + 1))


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
    if lettering := figure.lettering:
        path = _lettering_path(lettering)
        if lettering.halo:
            painter.strokePath(path, _round_pen(QColor(lettering.halo), lettering.size / 8))
        painter.fillPath(path, QColor(lettering.colour))
    painter.restore()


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
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if isinstance(shape, Circle):
        path.addEllipse(QPointF(0.5, 0.5), shape.radius, shape.radius)
        return path
    for contour in shape.contours:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in contour]))
        path.closeSubpath()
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
    inner = QPainterPath()
    inner.addRoundedRect(rect.adjusted(line / 2, line / 2, -line / 2, -line / 2), line, line)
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
    else:
        dashes = QPen(QColor("#1c2230"), line, Qt.PenStyle.DotLine)
        painter.strokePath(inner, QPen(_HALO, line))
        painter.strokePath(inner, dashes)
    painter.restore()
