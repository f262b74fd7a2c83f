"""Paints a table with stand-ins for its cards and dice, in hundredths of a cell."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from designer_app.editors.tabletop.draft import Draft
from generators.art.cards import card_back
from generators.art.tabletop import face_in, inks_on
from generators.art.tabletop.furnishing import Fitting, Furnishing
from model.edits import label
from runtime_player.console.fittings import Fit, Fittings, Ink, Seating
from runtime_player.console.scene import UNIT
from runtime_player.console.spreader import DEGREE, Spreader
from runtime_player.hosts.qt.card_painting import paint_card
from runtime_player.hosts.qt.translation import tr

_FINE = 16  # the spreader works in whole numbers, and so in smaller units
_STAND_INS = {Fit.STACK: 1, Fit.ROW: 5, Fit.FAN: 5, Fit.GRID: 12, Fit.DICE: 2}
_TEXT_EM = 40


def paint_sketch(painter: QPainter, draft: Draft, furnishing: Furnishing) -> None:
    inks = [QColor(ink) for ink in inks_on(draft.tabletop.felt)]
    em = furnishing.em
    for one in furnishing.fittings:
        rect = QRectF(*one.box)
        painter.setPen(Qt.PenStyle.NoPen)
        if one.fit in (Fit.PANEL, Fit.NOTE):
            painter.setBrush(inks[Ink.PANEL])
            painter.drawRoundedRect(rect, em / 2, em / 2)
        if one.fit in _STAND_INS:
            _paint_stand_ins(painter, draft, one, em)
        elif text := _text_of(draft, one):
            painter.setPen(inks[Ink.TEXT])
            _write(painter, text, rect, min(em, rect.height() * 5 / 6), one.fit)


def _text_of(draft: Draft, fitting: Fitting) -> str:
    wares, (seating, chair) = draft.wares, fitting.chair
    if fitting.fit == Fit.NAME and seating == Seating.FIXED:
        return label(draft.game.players[chair].name)
    if fitting.fit == Fit.NAME:
        return tr("Rival {number}", number=chair) if chair else tr("Viewer")
    names = {
        Fit.CAPTION: [pile.name for pile, _ in wares.piles],
        Fit.VALUE: list(wares.values),
        Fit.NOTE: list(wares.notes),
    }
    return label(names[fitting.fit][fitting.which]) if fitting.fit in names else ""


def _write(painter: QPainter, text: str, rect: QRectF, em: float, fit: Fit) -> None:
    font, scale = QFont(painter.font()), max(em, 1e-3) / _TEXT_EM
    font.setPixelSize(_TEXT_EM)
    font.setBold(fit == Fit.NAME)
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    painter.setFont(font)
    is_left = fit in (Fit.NAME, Fit.VALUE)
    side = Qt.AlignmentFlag.AlignLeft if is_left else Qt.AlignmentFlag.AlignHCenter
    box = QRectF(0, 0, rect.width() / scale, rect.height() / scale)
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)
    painter.restore()


def _paint_stand_ins(painter: QPainter, draft: Draft, fitting: Fitting, em: float) -> None:
    is_dice, count = fitting.fit == Fit.DICE, _STAND_INS[fitting.fit]
    face = face_in(draft.game, None if is_dice else fitting.which)
    fittings = Fittings(1, 1)
    fittings.clear(0, 0, round(em * _FINE), True)
    fittings.add(fitting.fit, 0, 0, 0, UNIT if is_dice else UNIT * face.width // face.height)
    fittings.place_last(*(round(length * _FINE) for length in fitting.box))
    spreader = Spreader(fittings)
    for index in range(count):
        spreader.place(0, index, count)
        width, height = spreader.width / _FINE, spreader.height / _FINE
        rect = QRectF(-width / 2, -height / 2, width, height)
        painter.save()
        painter.translate(spreader.x / _FINE, spreader.y / _FINE)
        painter.rotate(spreader.angle / DEGREE)
        if is_dice:
            painter.setBrush(QColor("#ffffff"))
            painter.drawRoundedRect(rect, width / 6, width / 6)
            painter.setBrush(QColor("#1c2230"))
            painter.drawEllipse(rect.center(), width / 10, width / 10)
        else:
            paint_card(painter, card_back(face), rect)
        painter.restore()
