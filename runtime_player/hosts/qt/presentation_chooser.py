"""Opens the presentation menu beside a game, and shows whether a GIF is being recorded."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from runtime_player.hosts.qt.presenter import presentation_menu
from runtime_player.hosts.qt.recorder import Recorder
from runtime_player.hosts.qt.translation import tr
from runtime_player.presentation.wishes import PRESENTATION_KEY


class PresentationChooser(Recorder):
    """It records `widget`, whose window gets the menu's key."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        shortcut = QShortcut(QKeySequence(PRESENTATION_KEY), widget)
        shortcut.activated.connect(lambda: self.open_at(widget.mapToGlobal(QPoint(12, 12))))

    def look(self) -> tuple[str, str]:
        """The name and the icon of a button for it."""
        if self.is_recording:
            return tr("Recording. Stop it here"), "record-rec"
        return tr("Presentation ({key})", key=PRESENTATION_KEY), "human"

    def open_at(self, point: QPoint) -> None:
        menu = presentation_menu(self._widget.window())
        self.offer_in(menu)
        menu.popup(point)
        menu.setActiveAction(menu.actions()[0])
