"""Paints the table round the board: its felt, and the rows that the console writes."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QRadialGradient

from runtime_player.art import Art
from runtime_player.console.fittings import Ink
from runtime_player.console.spreader import DEGREE
from runtime_player.console.table_rows import TablePart
from runtime_player.hosts.qt.card_painting import card_pixmap, paint_card
from runtime_player.hosts.qt.painting import paint_figure
from runtime_player.hosts.qt.translation import say
from runtime_player.manifest import Manifest
from runtime_player.table_art import SHADOW_OPACITY, TableFrame, TableRow
from runtime_player.table_words import face_for, word_table_row

_FELT_CORNER = 12


def paint_felt(painter: QPainter, inks: tuple[str, ...], rect: QRectF) -> None:
    light = QRadialGradient(rect.center(), 0.75 * max(rect.width(), rect.height()))
    light.setColorAt(0.3, QColor(inks[Ink.FELT]))
    light.setColorAt(1, QColor(inks[Ink.WELL]))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawRoundedRect(rect, _FELT_CORNER, _FELT_CORNER)
    painter.restore()


def paint_table(
    painter: QPainter, frame: TableFrame, art: Art, manifest: Manifest, rows: Iterable[TableRow]
) -> None:
    assert art.table
    for row in rows:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(*frame.pixels(row.x, row.y))
        painter.rotate(row.angle / DEGREE)
        width, height = row.width * frame.scale, row.height * frame.scale
        rect = QRectF(-width / 2, -height / 2, width, height)
        if row.part == TablePart.PLATE:
            painter.setOpacity(SHADOW_OPACITY if row.first >= Ink.SHADOW else 1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(art.table.inks[row.first]))
            painter.drawRoundedRect(rect, row.second * frame.scale, row.second * frame.scale)
        elif row.part == TablePart.CARD:
            _paint_face(painter, art, manifest, row, rect)
        elif row.part == TablePart.BADGE:
            paint_figure(painter, art.badges[row.first], rect)
        elif row.part != TablePart.CURSOR:
            painter.setPen(QColor(art.table.inks[row.first]))
            _write(painter, say(word_table_row(manifest, row)), row.part, rect)
        painter.restore()


def _paint_face(
    painter: QPainter, art: Art, manifest: Manifest, row: TableRow, rect: QRectF
) -> None:
    """A back is one picture for many cards. A face is painted afresh, so that it is sharp."""
    face = face_for(art, manifest, row)
    if row.first >= 0:
        paint_card(painter, face, rect)
    else:
        width = 8 * (int(rect.height() / face.height) // 8 + 1)
        picture = card_pixmap(face, width, painter.device().devicePixelRatioF())
        painter.drawPixmap(rect, picture, QRectF(picture.rect()))


def _write(painter: QPainter, text: str, part: int, rect: QRectF) -> None:
    font = QFont(painter.font())
    font.setPixelSize(max(1, round(rect.height())))
    font.setBold(part not in (TablePart.CAPTION, TablePart.VALUE))
    wide = QFontMetricsF(font).horizontalAdvance(text)
    if wide > rect.width():
        font.setPixelSize(max(1, int(rect.height() * max(0.7, rect.width() / wide))))
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideMiddle, rect.width() + 2)
    painter.setFont(font)
    side = Qt.AlignmentFlag.AlignLeft if part >= TablePart.NAME else Qt.AlignmentFlag.AlignHCenter
    flags = Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine
    painter.drawText(rect, side | Qt.AlignmentFlag.AlignVCenter | flags, text)
