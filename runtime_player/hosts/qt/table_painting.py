"""Paints the table round the board: its felt, and the rows that the console writes."""

from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPixmap, QRadialGradient

from runtime_player.art import Art
from runtime_player.console.fittings import Ink
from runtime_player.console.spreader import DEGREE
from runtime_player.console.table_rows import TablePart
from runtime_player.hosts.qt.card_painting import card_pixmap
from runtime_player.hosts.qt.painting import paint_figure
from runtime_player.hosts.qt.translation import say
from runtime_player.manifest import Manifest
from runtime_player.table_art import SHADOW_OPACITY, TableFrame, TableRow
from runtime_player.table_words import face_for, word_table_row

_FELT_CORNER = 12
_SHARPENING = 1.5  # a card's picture is larger than the card, or turning would blur it
_PIXEL_STEP = 24
CardPictures = dict[tuple[int, ...], QPixmap]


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
    painter: QPainter,
    frame: TableFrame,
    art: Art,
    manifest: Manifest,
    rows: Iterable[TableRow],
    pictures: CardPictures,
) -> None:
    assert art.table
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for row in rows:
        painter.save()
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
            tall = _PIXEL_STEP * ceil(_SHARPENING * height / _PIXEL_STEP)
            if (key := (*row[-3:], tall)) not in pictures:
                face, ratio = face_for(art, manifest, row), painter.device().devicePixelRatioF()
                pictures[key] = card_pixmap(face, round(tall / face.height), ratio)
            painter.drawPixmap(rect, pictures[key], QRectF(pictures[key].rect()))
        elif row.part == TablePart.BADGE:
            paint_figure(painter, art.badges[row.first], rect)
        elif row.part != TablePart.CURSOR:
            painter.setPen(QColor(art.table.inks[row.first]))
            _write(painter, say(word_table_row(manifest, row)), row.part, rect)
        painter.restore()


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
