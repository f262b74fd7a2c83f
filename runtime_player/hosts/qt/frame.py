"""Where a board lies in a widget."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from model.cells import Cell
from runtime_player.layout import Layout, Point

GUTTER = 20  # for coordinates


def polygons_path(contours: Iterable[Iterable[Point]]) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for contour in contours:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in contour]))
        path.closeSubpath()
    return path


@dataclass(frozen=True)
class BoardFrame:
    """`side` is a cell's width."""

    left: float
    top: float
    side: float
    layout: Layout

    @classmethod
    def fit(
        cls, area: QRectF, layout: Layout, *, coordinates: bool, ratio: float = 1.0
    ) -> "BoardFrame":
        """The largest centred board. Square cells are whole pixels at this device pixel ratio."""
        gutter = GUTTER if coordinates else 0
        area = area.adjusted(gutter, 0, 0, -gutter)
        side = max(0.1, min(area.width() / layout.width, area.height() / layout.height))
        if not layout.is_hex:
            side = floor(side * ratio) / ratio or side
        left = round((area.center().x() - side * layout.width / 2) * ratio) / ratio
        top = round((area.center().y() - side * layout.height / 2) * ratio) / ratio
        return cls(left, top, side, layout)

    @staticmethod
    def height_for(width: float, layout: Layout, *, coordinates: bool) -> int:
        gutter = GUTTER if coordinates else 0
        return ceil((width - gutter) / layout.width * layout.height) + gutter

    @property
    def columns(self) -> int:
        return self.layout.columns

    @property
    def rows(self) -> int:
        return self.layout.rows

    @property
    def rect(self) -> QRectF:
        side, layout = self.side, self.layout
        return QRectF(self.left, self.top, side * layout.width, side * layout.height)

    @property
    def transform(self) -> QTransform:
        """From the board's picture to the widget."""
        return QTransform(self.side, 0, 0, self.side, self.left, self.top)

    def point(self, x: float, y: float) -> QPointF:
        """Takes a lattice position, in which a1's centre is (0.5, 0.5)."""
        across, down = self.layout.point(x, y)
        return QPointF(self.left + across * self.side, self.top + down * self.side)

    def position(self, point: QPointF) -> tuple[float, float]:
        return self.layout.position(self._in_picture(point))

    def centre(self, cell: Cell) -> QPointF:
        return self.point(cell[0] + 0.5, cell[1] + 0.5)

    def cell_rect(self, cell: Cell) -> QRectF:
        """The square that a token is drawn in."""
        (x, y), side = self.layout.centre(cell), self.side
        return QRectF(self.left + (x - 0.5) * side, self.top + (y - 0.5) * side, side, side)

    def cell_at(self, point: QPointF) -> Cell | None:
        """Any place of the lattice, even one that is cut out."""
        return self.layout.cell_at(self._in_picture(point))

    def visible(self, rect: QRectF) -> tuple[range, range]:
        """The columns and rows of every place that may show in a part of the widget."""
        left, top = self.position(rect.topLeft())
        right, bottom = self.position(rect.bottomRight())
        return (
            range(max(0, floor(left) - 1), min(self.columns, ceil(right) + 1)),
            range(max(0, floor(bottom) - 1), min(self.rows, ceil(top) + 1)),
        )

    def outline(self) -> QPainterPath:
        radius = min(8.0, self.side / 6)
        path = QPainterPath()
        path.addRoundedRect(self.rect, radius, radius)
        return path

    def cell_outline(self, cell: Cell, inset: float = 0.0) -> QPainterPath:
        """A square, a hexagon or a circle, `inset` pixels inside the cell's edge."""
        rect, path = self.cell_rect(cell).adjusted(inset, inset, -inset, -inset), QPainterPath()
        if self.layout.is_hex:
            x, y, side = rect.center().x(), rect.center().y(), rect.width()
            return polygons_path([[(x + a * side, y + b * side) for a, b in self.layout.corners]])
        if self.layout.cell == "round":
            path.addEllipse(rect)
        else:
            path.addRoundedRect(rect, 2 * inset, 2 * inset)
        return path

    def region(self, cells: Collection[Cell]) -> QPainterPath:
        return self.transform.map(polygons_path(self.layout.contours(cells)))

    def _in_picture(self, point: QPointF) -> Point:
        return (point.x() - self.left) / self.side, (point.y() - self.top) / self.side
