"""The chosen card as it looks, and the buttons that turn to another."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer_app.editors.table.scope import TableScope
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.labels import ElidedLabel
from designer_app.widgets.layouts import STRETCH, row
from runtime_player.card_art import CARD_CORNER, CardFace
from runtime_player.hosts.qt.card_painting import paint_card
from runtime_player.hosts.qt.translation import tr


class CardPicture(QWidget):
    """A card, as large as fits."""

    def __init__(self, name: str, margin: int = 3) -> None:
        super().__init__()
        self.face, self._margin = CardFace(1.4, "#ffffff"), margin
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(130, 182)

    def show_face(self, face: CardFace) -> None:
        self.face = face
        self.update()

    def card_rect(self) -> QRectF:
        across, down = (side - 2 * self._margin for side in (self.width(), self.height()))
        width = max(1, min(across, down / self.face.height))
        rect = QRectF(0, 0, width, width * self.face.height)
        rect.moveCenter(QRectF(self.rect()).center())
        return rect

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, shadow = self.card_rect(), QPainterPath()
        corner = CARD_CORNER * rect.width()
        shadow.addRoundedRect(rect.adjusted(-1, 1, 1, 2.5), corner, corner)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shadow, QColor(20, 26, 40, 26))
            paint_card(painter, self.face, rect)


class Pager(QWidget):
    def __init__(self, scope: TableScope) -> None:
        super().__init__()
        self._scope, self._place = scope, ElidedLabel(role="muted")
        back = icon_button(tr("Previous card"), "chevron-left", lambda: self.turn(-1), 26)
        on = icon_button(tr("Next card"), "chevron-right", lambda: self.turn(1), 26)
        self.setLayout(row(STRETCH, back, self._place, on, STRETCH, gap=4))

    def refresh(self) -> None:
        count = len(self._scope.table.entries)
        self._place.setText(tr("{number} of {count}", number=self._scope.row + 1, count=count))
        self.setVisible(count > 1)

    def turn(self, by: int) -> None:
        self._scope.turn_to((self._scope.row + by) % max(1, len(self._scope.table.entries)))
