"""The small picture of a game that has no board: a fan of its cards, or dice."""

import pathlib

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from designer_app.theme import paint_icon
from generators.art.cards import card_press
from model.game import Game
from model.topology import NO_BOARD
from runtime_player.hosts.qt.card_painting import paint_card

_FANNED, _DEGREES_APART = 3, 20


def paint_tabletop(
    painter: QPainter, rect: QRectF, game: Game, folder: pathlib.Path | None
) -> None:
    side = min(rect.width(), rect.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.center())
    painter.setPen(QColor(NO_BOARD.light))
    painter.setBrush(QColor(NO_BOARD.light))
    painter.drawRoundedRect(QRectF(-side / 2, -side / 2, side, side), side / 24, side / 24)
    if table := next((one for one in game.tables if one.entries), None):
        press, entries = card_press(game, table, folder), table.entries
        shown = entries[:: -(-len(entries) // _FANNED)]
        painter.translate(0, side * 0.5)
        painter.rotate(-_DEGREES_APART * (len(shown) - 1) / 2)
        for face in map(press, shown):
            width = side * min(0.4, 0.56 / face.height)
            paint_card(painter, face, QRectF(-width / 2, -side * 0.8, width, width * face.height))
            painter.rotate(_DEGREES_APART)
    else:
        sign = "cards-playing" if game.piles else "dice-multiple"
        paint_icon(painter, QRectF(-side / 3, -side / 3, side / 1.5, side / 1.5), sign, "on_accent")
    painter.restore()
