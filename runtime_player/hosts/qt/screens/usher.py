"""Narrates the screens round a game: what they say, and which control has the keyboard."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from runtime_player.hosts.qt.board_view import BoardView
from runtime_player.hosts.qt.narration_log import NarrationLog
from runtime_player.narration import Utterance
from runtime_player.screens.reading import ScreenReading
from runtime_player.screens.sayings import own_words
from runtime_player.screens.shown import ShownScreen


class Usher(QObject):
    """A screen reader tells of the controls itself."""

    def __init__(self, theatre: QWidget, log: NarrationLog) -> None:
        super().__init__(theatre)
        self._theatre, self._log = theatre, log
        self._reading = ScreenReading()
        self._focused: tuple[int, str] | None = None
        self.soon = QTimer(self)
        self.soon.setSingleShot(True)
        self.soon.timeout.connect(self._tell_focus)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_changed)

    def follow(self, screen: ShownScreen) -> None:
        if not self._log.is_switched_on():
            self._reading, self._focused = ScreenReading(), None
        elif news := self._reading.news(screen):
            self._log.tell(Utterance(news, cuts_in=True), is_announced=False)
            self._tell_focus(cuts_in=False)
        else:
            self._tell_focus()

    def _focus_changed(self) -> None:
        if self._log.is_switched_on():
            self.soon.start()

    def _tell_focus(self, *, cuts_in: bool = True) -> None:
        widget = self._theatre.window().focusWidget()
        if not (self._log.is_switched_on() and widget and self._theatre.isAncestorOf(widget)):
            return
        said = ": ".join(filter(None, (widget.accessibleName(), widget.accessibleDescription())))
        before, self._focused = self._focused, (id(widget), said)
        if before != self._focused and not isinstance(widget, BoardView | NarrationLog):
            # A button under the board may name a card.
            told = Utterance(own_words(said), is_secret=True, cuts_in=cuts_in)
            self._log.tell(told, is_announced=False)
