"""Paints the zones, the tokens and the marks of the board being edited."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainter, QPainterPath, QPen, QPixmap

from designer_app.theme import colour, font
from model.cells import Cell
from model.setup import Placed
from runtime_player.art import Figure
from runtime_player.hosts.qt.painting import BoardFrame, figure_pixmap

_TAG_HEIGHT = 22


class TokenLayer:
    """The visible tokens in one picture. A stroke repaints only the cells that it changes."""

    def __init__(self) -> None:
        self._view: object = None
        self._picture = QPixmap()
        self._painted: Mapping[Cell, Placed] = {}
        self._stamps: dict[Placed, QPixmap] = {}

    def picture(
        self,
        frame: BoardFrame,
        size: QSize,
        ratio: float,
        placed: Mapping[Cell, Placed],
        figures: Mapping[Placed, Figure],
    ) -> QPixmap:
        columns, rows = visible_cells(frame, size)
        if (view := (frame, size, ratio, figures)) != self._view:
            self._view, self._stamps = view, {}
            self._picture = QPixmap(size * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            stale: Iterable[Cell] = filter(placed.__contains__, product(columns, rows))
        elif placed is not self._painted:
            changed = {cell for cell, _ in placed.items() ^ self._painted.items()}
            stale = (cell for cell in changed if cell[0] in columns and cell[1] in rows)
        else:
            return self._picture
        self._painted = placed
        with QPainter(self._picture) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            for cell in stale:
                if (what := placed.get(cell)) is None:
                    painter.fillRect(frame.cell_rect(cell), Qt.GlobalColor.transparent)
                    continue
                if what not in self._stamps:
                    self._stamps[what] = figure_pixmap(figures[what], frame.side, ratio)
                painter.drawPixmap(frame.point(cell[0], cell[1] + 1), self._stamps[what])
        return self._picture


def visible_cells(frame: BoardFrame, size: QSize) -> tuple[range, range]:
    left, top = frame.position(QPointF(0, 0))
    right, bottom = frame.position(QPointF(size.width(), size.height()))
    return (
        range(max(0, floor(left)), min(frame.columns, ceil(right))),
        range(max(0, floor(bottom)), min(frame.rows, ceil(top))),
    )


def paint_zone(
    painter: QPainter, frame: BoardFrame, cells: frozenset[Cell], tint: QColor, chosen: bool
) -> None:
    area, edges = _zone_shape(cells, frame.columns, frame.rows)
    wash, hatch = QColor(tint), tint.darker(140)
    wash.setAlphaF(0.55 if chosen else 0.35)
    hatch.setAlphaF(0.45)
    pen = QPen(tint.darker(135), 2.5 if chosen else 1.5)
    pen.setCosmetic(True)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.save()
    painter.translate(frame.point(0, 0))
    painter.scale(frame.side, -frame.side)
    painter.fillPath(area, wash)
    if chosen:
        painter.fillPath(area, QBrush(hatch, Qt.BrushStyle.BDiagPattern))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.drawLines(edges)
    painter.restore()


def paint_zone_tag(
    painter: QPainter, frame: BoardFrame, cells: frozenset[Cell], tint: QColor, text: str
) -> None:
    """Stands on the zone's top left cell."""
    inside = (cell for cell in cells if cell[0] < frame.columns and cell[1] < frame.rows)
    if corner := max(inside, key=lambda cell: (cell[1], -cell[0]), default=None):
        above = frame.cell_rect(corner).topLeft() - QPointF(0, _TAG_HEIGHT + 5)
        ink = QColor("#1c2230" if tint.lightness() > 135 else "#ffffff")
        _paint_tag(painter, text, above, tint, ink, centred=False)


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


@lru_cache(maxsize=32)
def _zone_shape(
    cells: frozenset[Cell], columns: int, rows: int
) -> tuple[QPainterPath, list[QLineF]]:
    """In cells, with y up: the area as runs along rows, and its edges."""
    inside = {cell for cell in cells if cell[0] < columns and cell[1] < rows}
    area, edges = QPainterPath(), []
    for x, y in inside:
        if (x - 1, y) not in inside:
            end = next(end for end in range(x + 1, columns + 1) if (end, y) not in inside)
            area.addRect(x, y, end - x, 1)
            edges += [QLineF(x, y, x, y + 1), QLineF(end, y, end, y + 1)]
        if (x, y - 1) not in inside:
            edges.append(QLineF(x, y, x + 1, y))
        if (x, y + 1) not in inside:
            edges.append(QLineF(x, y + 1, x + 1, y + 1))
    return area, edges
