"""The squares round a token, with its marks. Forward is up."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen

from designer_app import theme
from designer_app.editors.cards.grid import Grid
from designer_app.editors.cards.painting import paint_frame, paint_icon
from designer_app.editors.cards.tints import wash
from designer_app.editors.token.marks import describe, paint_aim, paint_arc, paint_arrow
from model.cells import Cell
from model.diagram import Diagram, Marks, Symmetry, images, way_to
from model.gaits import Aim, Gait
from model.vocabulary.directions import Offset
from runtime_player.art import Figure
from runtime_player.hosts.qt.painting import BoardFrame, paint_figure
from runtime_player.hosts.qt.translation import tr

_NEAREST, _FARTHEST = 3, 8  # how many squares it shows on each side
_GUTTER = 20


class DiagramView(Grid):
    """`gait`, `aim` and `symmetry` are what a click would draw."""

    def __init__(self) -> None:
        super().__init__(tr("Move diagram"))
        self.gait, self.aim, self.symmetry = Gait.STEP, Aim.MOVE, Symmetry.LEFT_RIGHT
        self.diagram = Diagram({}, (), {})
        self._figure = Figure(())
        self._radius = _NEAREST
        self.setMinimumSize(200, 184)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_diagram(self, diagram: Diagram, figure: Figure) -> None:
        self.diagram, self._figure = diagram, figure
        marks = (*diagram.marks, *(mark for other in diagram.others for mark in other.marks))
        reach = (abs(part) * (1 + (gait is Gait.JUMP)) for gait, way in marks for part in way)
        # It never shrinks, or squares would shift under the pointer.
        self._radius = min(_FARTHEST, max((self._radius, *reach)))
        self.columns = self.rows = 2 * self._radius + 1
        self.update()

    def offset_of(self, square: Cell) -> Offset:
        return square[0] - self._radius, square[1] - self._radius

    def rect_of(self, offset: Offset) -> QRectF:
        return self.frame().cell_rect((offset[0] + self._radius, offset[1] + self._radius))

    def frame(self) -> BoardFrame:
        area = QRectF(self.rect()).adjusted(_GUTTER, 1, -_GUTTER, -1)
        return BoardFrame.fit(area, self.columns, self.rows, coordinates=False)

    def describe(self, square: Cell) -> str:
        if not any(offset := self.offset_of(square)):
            return tr("The token stands here")
        either_side = Symmetry.LEFT_RIGHT in self.symmetry
        return describe(self.gait, way_to(self.gait, offset), either_side=either_side)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self.frame()
        with QPainter(self) as painter:
            self._paint_squares(painter, frame)
            self._paint_forward(painter, frame)
            painter.save()
            painter.setClipPath(frame.outline())
            painter.setOpacity(0.6 if theme.colours().is_dark else 0.45)
            for other in self.diagram.others:
                self._paint_marks(painter, other.marks)
            painter.setOpacity(1)
            self._paint_marks(painter, self.diagram.marks)
            if self.pointed and any(offset := self.offset_of(self.pointed)):
                ways = images(way_to(self.gait, offset), self.symmetry)
                if self.gait is Gait.STEP and max(map(abs, offset)) > 1:
                    self._paint_leap(painter, offset)
                painter.setOpacity(0.22)
                self._paint_marks(painter, {(self.gait, way): self.aim for way in ways})
            painter.restore()
            painter.fillRect(self.rect_of((0, 0)), wash("slate", 2.4))
            paint_figure(painter, self._figure, self.rect_of((0, 0)))
            self.paint_pointer(painter)
            if self.pointed:
                self._paint_tip(painter, self.describe(self.pointed), frame.cell_rect(self.pointed))

    def _paint_squares(self, painter: QPainter, frame: BoardFrame) -> None:
        colours = theme.colours()
        paint_frame(painter, frame.rect, colours.panel, None, radius=8)
        for gait, way in self.diagram.marks:
            square = self.rect_of(_landing(gait, way))
            if frame.rect.contains(square):
                painter.fillRect(square, colours.selected)
        painter.setPen(QPen(theme.colour("line"), 1))
        for at in range(1, self.columns):
            for line in (
                QLineF(frame.point(at, 0), frame.point(at, self.rows)),
                QLineF(frame.point(0, at), frame.point(self.columns, at)),
            ):
                painter.drawLine(line.translated(0.5, 0.5))
        paint_frame(painter, frame.rect, None, colours.border, radius=8)

    def _paint_forward(self, painter: QPainter, frame: BoardFrame) -> None:
        text, muted = tr("Forward"), theme.colours().muted
        painter.save()
        painter.setFont(theme.font(12))
        painter.setPen(muted)
        width = painter.fontMetrics().horizontalAdvance(text)
        is_level = frame.left > width + 10
        painter.translate(frame.left - (width / 2 + 9 if is_level else 11), frame.rect.center().y())
        paint_icon(painter, "arrow-up", muted, QPointF(0, -18 if is_level else -width / 2 - 11), 16)
        painter.rotate(0 if is_level else -90)
        painter.drawText(QRectF(-width, -10, 2 * width, 20), Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()

    def _paint_marks(self, painter: QPainter, marks: Marks) -> None:
        home, side = self.rect_of((0, 0)).center(), self.frame().side
        for gait, way in marks:
            if gait is Gait.SLIDE:
                far = (self._radius + 0.38) / max(map(abs, way))
                paint_arrow(painter, home, home + (self.rect_of(way).center() - home) * far)
            elif gait is Gait.JUMP:
                paint_arc(painter, home, self.rect_of(_landing(gait, way)).center(), side)
        # Rings are filled, so they go under the dots.
        for part in (Aim.CAPTURE, Aim.MOVE):
            for (gait, way), aim in marks.items():
                paint_aim(painter, aim & part, self.rect_of(_landing(gait, way)).center(), side)

    def _paint_leap(self, painter: QPainter, offset: Offset) -> None:
        """Forward and then aside, as the tip tells it."""
        home, corner, end = (self.rect_of(at).center() for at in ((0, 0), (0, offset[1]), offset))
        painter.setPen(QPen(theme.colour("link"), 1.5, Qt.PenStyle.DotLine))
        painter.drawLines([QLineF(home, corner), QLineF(corner, end)])

    def _paint_tip(self, painter: QPainter, text: str, square: QRectF) -> None:
        painter.setFont(theme.font(12, QFont.Weight.Medium))
        tip = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 20, 25)
        tip.moveCenter(square.center())
        tip.moveTop(square.top() - 30 if square.top() >= 30 else square.bottom() + 5)
        tip.moveLeft(max(0, min(tip.left(), self.width() - tip.width())))
        paint_frame(painter, tip, theme.colours().text, None, radius=6)
        painter.setPen(theme.colours().panel)
        painter.drawText(tip, Qt.AlignmentFlag.AlignCenter, text)


def _landing(gait: Gait, way: Offset) -> Offset:
    return (2 * way[0], 2 * way[1]) if gait is Gait.JUMP else way
