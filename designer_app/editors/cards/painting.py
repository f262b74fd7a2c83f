"""Paints sentences and the outlines that cards share."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from designer_app import theme
from designer_app.editors.cards.flow import ICON, Box, Words, chip_font
from designer_app.editors.cards.sentence import Chip, Form
from designer_app.editors.cards.tints import ink, wash
from model.paths import Path

_TEXT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


def paint_frame(
    painter: QPainter,
    rect: QRectF,
    fill: QColor | str | None,
    edge: QColor | str | None,
    *,
    radius: float = 7,
    dashed: bool = False,
    width: float = 1,
) -> None:
    pen = QPen(Qt.PenStyle.NoPen) if edge is None else QPen(QColor(edge), width)
    if dashed:
        pen.setDashPattern([3, 2.5])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    inset = width / 2
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def paint_icon(
    painter: QPainter, name: str, colour: QColor | str, middle: QPointF, size: int = ICON
) -> None:
    rect = QRectF(0, 0, size, size)
    rect.moveCenter(middle)
    theme.paint_icon(painter, rect, name, colour)


def paint_sentence(
    painter: QPainter,
    box: Box,
    origin: QPointF,
    font: QFont,
    rings: Mapping[Path, QColor] | None = None,
    colour: QColor | None = None,
) -> None:
    """`rings` go round the chips with those paths."""
    rect, chip, rings = box.rect.translated(origin), box.chip, rings or {}
    colour = colour or QColor(theme.colours().text)
    if chip is not None and chip.form is not Form.BARE:
        colour, font = _paint_chip(painter, chip, rect), chip_font(font, chip.form)
    if chip is not None and chip.path in rings:
        around = rect.adjusted(-5, -2, 5, 2) if chip.form is Form.BARE else rect
        paint_frame(painter, around, None, rings[chip.path], radius=_radius(around), width=1.6)
    for item in box.inside:
        if isinstance(item, Words):
            painter.setFont(font)
            painter.setPen(colour)
            painter.drawText(item.rect.translated(rect.topLeft()), _TEXT, item.text)
        else:
            paint_sentence(painter, item, rect.topLeft(), font, rings, colour)


def _paint_chip(painter: QPainter, chip: Chip, rect: QRectF) -> QColor:
    """Gives the colour of its words."""
    colour, radius, error = ink(chip.sort), _radius(rect), QColor(theme.colours().error)
    if chip.form in (Form.EMPTY, Form.MORE):
        edge = error if chip.faulty else colour
        paint_frame(painter, rect, None, edge, radius=radius, dashed=True)
    elif chip.faulty:
        paint_frame(painter, rect, theme.colours().panel, error, radius=radius, width=1.4)
        colour = error
    elif any(isinstance(piece, Chip) for piece in chip.pieces):
        paint_frame(painter, rect, wash(chip.sort, 0.6), wash(chip.sort, 2), radius=radius)
    else:
        paint_frame(painter, rect, wash(chip.sort), None, radius=radius)
    if chip.icon:
        paint_icon(painter, chip.icon, colour, QPointF(rect.left() + 14, rect.center().y()))
    return colour


def _radius(rect: QRectF) -> float:
    return min(rect.height() / 2, 14)
