"""The picture on a step of a game that has no board: the playing card that it is about."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from designer_app.explaining.trace import Moment
from designer_app.theme import paint_icon
from model.vocabulary.word import Sort
from runtime_player.cartridge import Cartridge
from runtime_player.hosts.qt.card_painting import paint_card


def small_table(cartridge: Cartridge, moment: Moment, size: int, ratio: float) -> QPixmap:
    manifest, faces = cartridge.manifest, cartridge.art.cards
    kinds = (one.value for one in (*moment.seen, *moment.names) if one.term.sort is Sort.KIND)
    rows = (kind - manifest.token_count for kind in kinds if isinstance(kind, int))
    face = next((faces[row] for row in rows if 0 <= row < len(faces)), None)
    picture = QPixmap(round(size * ratio), round(size * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        if face:
            width = size / max(1, face.height)
            paint_card(painter, face, QRectF((size - width) / 2, 0, width, width * face.height))
        else:
            sign = "cards-outline" if manifest.piles else "dice-multiple-outline"
            paint_icon(painter, QRectF(size / 4, size / 4, size / 2, size / 2), sign, "faint")
    return picture
