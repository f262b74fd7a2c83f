"""A game in a window of its own."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCloseEvent, QIcon, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication

from runtime_player.hosts.qt.keeping_files import offer_file
from runtime_player.hosts.qt.pad_listener import PadListener
from runtime_player.hosts.qt.painting import figure_pixmap
from runtime_player.hosts.qt.presentation_chooser import PresentationChooser
from runtime_player.hosts.qt.presenter import presenter
from runtime_player.hosts.qt.screens.controls import Pill
from runtime_player.hosts.qt.screens.theatre import Theatre
from runtime_player.hosts.qt.sounding import mute_title
from runtime_player.hosts.qt.speaker import speaker
from runtime_player.hosts.qt.translation import tr
from runtime_player.narration import SWITCHING_KEYS
from runtime_player.replay import REPLAY_SUFFIX, write_replay
from runtime_player.screens.screens import Screens

_Keys = QKeySequence.StandardKey
_CORNER = 36


class GameWindow(Theatre):
    """Buttons in its corner change the presentation, save the game as a replay, and mute it."""

    def __init__(self, screens: Screens) -> None:
        super().__init__()
        self._corner: tuple[Pill, ...] = ()
        self.presentations = PresentationChooser(self.stage)
        self.presentations.switched.connect(self._show_corner)
        self.stage.foot = _CORNER + 4
        shortcuts = {
            QKeySequence(_Keys.Undo): lambda: self.press_action("take_back"),
            QKeySequence(_Keys.Save): self._ask_where_to_save,
            QKeySequence("F11"): self._switch_full_screen,
            **{QKeySequence(key): partial(_flip, name) for key, name in SWITCHING_KEYS.items()},
        }
        for keys, run in shortcuts.items():
            QShortcut(keys, self).activated.connect(run)
        self.closed.connect(self.close)
        self.turned.connect(self._make_corner)
        speaker().switched.connect(self._show_corner)
        self.setWindowTitle(screens.session.manifest.title)
        self.setWindowIcon(QIcon(figure_pixmap(screens.art.badges[0], 128)))
        self.resize(self.sizeHint().boundedTo(self.screen().availableSize() * 0.92))
        self.run(screens)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_corner()

    def _switch_full_screen(self) -> None:
        window = self.window()  # the games menu shows it inside its own
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _make_corner(self) -> None:
        """Its buttons wear each screen's colours."""
        assert self.stage.root
        for old in self._corner:
            old.hide()
            old.deleteLater()
        surround = replace(self.stage.root.surround, is_play=True)
        surround.dress = replace(surround.dress, unit=_CORNER / 2.8)
        shows, save, mute = self._corner = tuple(Pill(surround, self) for _ in range(3))
        shows.clicked.connect(lambda: self.presentations.open_at(shows.mapToGlobal(QPoint())))
        save.clicked.connect(self._ask_where_to_save)
        mute.clicked.connect(lambda: speaker().set_muted(not speaker().is_muted))
        self._show_corner()

    def _show_corner(self) -> None:
        if not (self._corner and self.view.session):
            return
        looks = (
            self.presentations.look(),
            (tr("Save replay…"), "content-save-outline"),
            (mute_title(), "volume-off" if speaker().is_muted else "volume-high"),
        )
        for place, (button, (name, glyph)) in enumerate(zip(self._corner, looks, strict=True)):
            button.present(name, glyph, is_enabled=True, has_text=False)
            button.setToolTip(name)
            left = self.stage.width() - (len(looks) - place) * _CORNER - 6
            button.setGeometry(left, self.stage.height() - _CORNER - 4, _CORNER, _CORNER)
            button.show()

    def _ask_where_to_save(self) -> None:
        assert self.view.session
        replay = write_replay(self.view.session.replay())
        name = Path(tr("game")).with_suffix(REPLAY_SUFFIX)
        offer_file(self, tr("Save replay"), tr("Replays"), name, replay.encode())


def _flip(name: str) -> None:
    presenter().switch(name, not getattr(presenter().presentation, name))


def play_in_window(screens: Screens) -> int:
    """Runs until the window is closed, and gives the exit status."""
    application = QApplication.instance() or QApplication([])
    window = GameWindow(screens)
    PadListener(window)
    window.show()
    return application.exec()
