"""The diagram's marks, painted and in words. A dot is a move and a ring a capture."""

from math import hypot

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from designer_app import theme
from model.gaits import Aim, Gait
from model.game import BoardShape
from model.vocabulary import SPELLED
from model.vocabulary.directions import RELATIVE, Offset, offsets_on
from model.wording import phrase
from runtime_player.hosts.qt.painting import CAPTURE_COLOUR, MOVE_COLOUR
from runtime_player.hosts.qt.translation import say, tr

GAITS = {
    Gait.STEP: (phrase("Step or leap"), phrase("Lands right there")),
    Gait.SLIDE: (phrase("Slide"), phrase("Goes on until blocked")),
    Gait.JUMP: (phrase("Jump over"), phrase("Needs a token between")),
}
AIMS = {
    Aim.MOVE: phrase("Move only"),
    Aim.CAPTURE: phrase("Capture only"),
    Aim.BOTH: phrase("Both"),
}


def describe(gait: Gait, way: Offset, shape: BoardShape, *, either_side: bool) -> str:
    names = {offsets_on(shape)[name][0]: name for name in RELATIVE}
    if way in names:
        where = say(SPELLED[names[way]][0].sentence)
    elif shape == "hex":
        where = tr("{count} cells", count=span(way, shape))
    else:
        where = _distance(way, either_side)
    is_near = span(way, shape) == 1
    if gait is Gait.STEP:
        return tr("Step {way}", way=where) if is_near else tr("Leap {way}", way=where)
    if gait is Gait.SLIDE:
        return tr("Slide {way}", way=where) if is_near else tr("Slide by leaps of {way}", way=where)
    return tr("Jump over a token {way}", way=where)


def span(way: Offset, shape: BoardShape) -> int:
    """How many cells away it leads."""
    return max(*map(abs, way), abs(sum(way)) if shape == "hex" else 0)


def landing(gait: Gait, way: Offset) -> Offset:
    return (2 * way[0], 2 * way[1]) if gait is Gait.JUMP else way


def _distance(way: Offset, either_side: bool) -> str:
    right, forward = way
    along = (
        tr("{count} forward", count=forward) if forward > 0 else tr("{count} back", count=-forward)
    )
    if either_side:
        across = tr("{count} to the side", count=abs(right))
    else:
        across = tr("{count} right", count=right) if right > 0 else tr("{count} left", count=-right)
    return (
        tr("{along}, {across}", along=along, across=across)
        if all(way)
        else across
        if right
        else along
    )


def paint_aim(painter: QPainter, aim: Aim, middle: QPointF, side: float) -> None:
    is_dark = theme.colours().is_dark
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if Aim.CAPTURE in aim:
        painter.setPen(QPen(CAPTURE_COLOUR.lighter(125 if is_dark else 100), max(1.8, side / 17)))
        painter.setBrush(theme.colour("panel"))
        painter.drawEllipse(middle, side * 0.3, side * 0.3)
    if Aim.MOVE in aim:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(MOVE_COLOUR.lighter(135 if is_dark else 100))
        painter.drawEllipse(middle, side * 0.16, side * 0.16)


def paint_arrow(painter: QPainter, start: QPointF, end: QPointF) -> None:
    along = _scaled(end - start, 5)
    aside = QPointF(along.y(), -along.x())
    painter.setPen(_trail())
    painter.drawLine(start, end)
    painter.drawLines([QLineF(end, end - along + aside), QLineF(end, end - along - aside)])


def paint_arc(painter: QPainter, start: QPointF, end: QPointF, side: float) -> None:
    """Over a small block, which stands for the token that is jumped."""
    middle = QLineF(start, end).center()
    along = _scaled(end - start, side * (0.8 if end.x() >= start.x() else -0.8))
    arc = QPainterPath(start)
    top = middle + QPointF(along.y(), -along.x())
    arc.quadTo(top, end - _scaled(end - top, side * 0.3))
    painter.strokePath(arc, _trail())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("muted"))
    block = max(3.0, side * 0.11)
    painter.drawRoundedRect(
        QRectF(middle.x() - block, middle.y() - block, 2 * block, 2 * block), 2, 2
    )


def paint_sample(gait: Gait, aim: Aim, painter: QPainter, rect: QRectF) -> None:
    middle, reach = rect.center(), QPointF(min(24, rect.width() / 2 - 5), 0)
    if gait is Gait.SLIDE:
        paint_arrow(painter, middle - reach, middle + reach)
    elif gait is Gait.JUMP:
        middle += QPointF(0, 3)
        paint_arc(painter, middle - reach, middle + reach - QPointF(8, 0), 26)
        middle += reach - QPointF(8, 0)
    paint_aim(painter, aim, middle, 29)


def _scaled(line: QPointF, length: float) -> QPointF:
    scale = length / hypot(line.x(), line.y())
    return QPointF(line.x() * scale, line.y() * scale)


def _trail() -> QPen:
    return QPen(QColor(theme.colours().muted), 1.5, c=Qt.PenCapStyle.RoundCap)
