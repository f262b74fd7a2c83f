"""The player's wishes for all the windows of the application, and the menu that changes them."""

from functools import cache, partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from runtime_player.hosts.qt.translation import say, tr
from runtime_player.presentation.wishes import SWITCHES, Presentation, users_wishes


class Presenter(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._wishes = users_wishes()
        self._was_away = False
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._come_back)

    @property
    def presentation(self) -> Presentation:
        return self._wishes.presentation

    def switch(self, name: str, is_on: bool) -> None:
        self._wishes.switch(name, is_on)
        self.changed.emit()

    def _come_back(self, state: Qt.ApplicationState) -> None:
        """The system's settings are changed in another program."""
        was_away, self._was_away = self._was_away, state != Qt.ApplicationState.ApplicationActive
        if was_away and not self._was_away:
            before = self.presentation
            self._wishes.ask_system()
            if self.presentation != before:
                self.changed.emit()


@cache
def presenter() -> Presenter:
    return Presenter()


def presentation_menu(parent: QWidget) -> QMenu:
    """It deletes itself when it closes."""
    menu = QMenu(tr("Presentation"), parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for name, title in SWITCHES.items():
        action = menu.addAction(say(title))
        action.setCheckable(True)
        action.setChecked(getattr(presenter().presentation, name))
        action.toggled.connect(partial(presenter().switch, name))
    return menu
