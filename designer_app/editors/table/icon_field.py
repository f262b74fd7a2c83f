"""A button that shows an icon, and opens a search for another."""

from PySide6.QtCore import QPoint, QRect, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from designer_app.editors.cards.popups import Popup, SearchField
from designer_app.theme import icon
from designer_app.widgets.buttons import button
from designer_app.widgets.icon_grid import IconGrid
from designer_app.widgets.layouts import column, row
from model.faces import icon_named
from runtime_player.hosts.qt.translation import tr


class IconField(QWidget):
    edited = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._button = button(tr("Choose…"), self._offer)
        self._button.setAccessibleName(tr("Choose an icon"))
        self.setLayout(row(self._button))

    def set_value(self, name: str | None) -> None:
        known = icon_named(name or "")
        self._button.setIcon(icon(known) if known else QIcon())

    def _offer(self) -> None:
        popup, icons = Popup(self, tr("Icons")), IconGrid()
        icons.setFixedSize(260, 236)
        search = SearchField(tr("Search for an icon"), icons)
        search.textChanged.connect(icons.search)
        icons.edited.connect(self.edited)
        icons.edited.connect(popup.close)
        anchor = QRect(self.mapToGlobal(QPoint()), self.size())
        popup.open_at(anchor, column(search, icons, margins=8), search)
