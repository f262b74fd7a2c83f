"""A zone in the board's palette."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from designer_app.pictures import Patch, paint_picture
from designer_app.theme import colour, icon
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.layouts import STRETCH, row
from model.edits import label
from model.game import Zone
from runtime_player.hosts.qt.translation import tr


class ZoneRow(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.is_zone_hidden = False
        self.eye = icon_button(tr("Show or hide this zone"), "eye-outline", self._blink, 26)
        self._name, self._patch, self._is_chosen = "", Patch("#ffffff"), False
        self.setLayout(row(STRETCH, self.eye, margins=5))
        self.setFixedHeight(36)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_zone(self, zone: Zone, is_chosen: bool) -> None:
        self._name, self._patch, self._is_chosen = label(zone.name), Patch(zone.colour), is_chosen
        self.setAccessibleName(tr("Zone {name}", name=self._name))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        marked = self._is_chosen or self.hasFocus()
        inset = 1 if marked else 0.5
        words = QRectF(36, 0, self.width() - 68, self.height())
        name = self.fontMetrics().elidedText(
            self._name, Qt.TextElideMode.ElideRight, int(words.width())
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("accent" if marked else "line"), 2 * inset))
            painter.setBrush(colour("selected" if self._is_chosen else "raised"))
            ground = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(ground, 9, 9)
            paint_picture(painter, QRectF(8, 7, 22, 22), self._patch)
            painter.setPen(colour("text"))
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, name)

    def _blink(self) -> None:
        self.is_zone_hidden = not self.is_zone_hidden
        self.eye.setIcon(icon("eye-off-outline" if self.is_zone_hidden else "eye-outline", "muted"))
