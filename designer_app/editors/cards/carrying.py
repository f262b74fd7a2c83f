"""Dragging an offer."""

from PySide6.QtCore import QByteArray, QMimeData, QPoint, Qt
from PySide6.QtGui import QDrag, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from designer_app.editors.cards.offers import Offer

_FORMAT = "application/x-meeplesmith-card"


class Carried(QMimeData):
    """Only this program can read it: a card means nothing without its game."""

    def __init__(self, offer: Offer) -> None:
        super().__init__()
        self.offer = offer
        self.setData(_FORMAT, QByteArray(b"card"))


def carry(source: QWidget, offer: Offer, picture: QPixmap) -> None:
    """The picture hangs below the pointer, and so does not hide where it would land."""
    faded = QPixmap(picture.size())
    faded.setDevicePixelRatio(picture.devicePixelRatio())
    faded.fill(Qt.GlobalColor.transparent)
    with QPainter(faded) as painter:
        painter.setOpacity(0.88)
        painter.drawPixmap(0, 0, picture)
    drag, carried = QDrag(source), Carried(offer)
    drag.setMimeData(carried)
    drag.setPixmap(faded)
    drag.setHotSpot(QPoint(-6, -8))
    drag.exec(Qt.DropAction.CopyAction)
