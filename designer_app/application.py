"""Starts the designer, or the games menu. Neither loads the other."""

import gc
import sys
import traceback
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLocale, QMetaObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from designer_app import settings
from designer_app.garbage import collect_between_events
from designer_app.theme import apply_theme
from designer_app.translations import install_translations
from designer_app.widgets.message import Answer, Message
from runtime_player.hosts.qt.translation import tr

# Each call from Qt into Python waits this long for the compiler's thread to give way.
_SWITCH_SECONDS = 0.0002


def start_application() -> QApplication:
    application = QApplication.instance() or QApplication(["meeplesmith"])
    assert isinstance(application, QApplication)
    application.setApplicationName("Meeplesmith")
    sys.setswitchinterval(_SWITCH_SECONDS)
    collect_between_events(application)
    gc.freeze()  # what has been imported stays, so no collection need walk through it
    install_translations(application, QLocale())
    apply_theme(application, settings.theme_mode())
    follow_system_theme(application)
    return application


def follow_system_theme(application: QApplication) -> QMetaObject.Connection:
    def follow(scheme: Qt.ColorScheme) -> None:
        if settings.theme_mode() == "system":
            apply_theme(application, "dark" if scheme == Qt.ColorScheme.Dark else "light")

    return application.styleHints().colorSchemeChanged.connect(follow)


def run_designer(path: Path | None = None) -> int:
    """Runs until the window is closed, and gives the exit status."""
    from designer_app.window.main_window import DesignerWindow
    from runtime_player.hosts.qt.pad_listener import PadListener

    application = start_application()
    window = DesignerWindow()
    PadListener(application)
    sys.excepthook = partial(report_error, window)
    if path is not None:
        window.files.open(path)
    window.show()
    window.offer_recovery()
    return application.exec()


def run_games_menu() -> int:
    from designer_app.games_menu.window import GamesMenu
    from runtime_player.hosts.qt.pad_listener import PadListener

    application = start_application()
    window = GamesMenu()
    PadListener(application, works_anywhere=True)
    sys.excepthook = partial(report_error, window)
    window.show()
    return application.exec()


def report_error(
    window: QWidget,
    kind: type[BaseException],
    error: BaseException,
    trace: TracebackType | None,
) -> None:
    """Qt carries on after an exception in a slot, and a game is a value that it cannot damage."""
    from designer_app.window.main_window import DesignerWindow

    if issubclass(kind, KeyboardInterrupt):
        window.close()
        return
    active = QApplication.activeWindow()
    window = active if isinstance(active, DesignerWindow) else window
    headline = tr("Something went wrong in Meeplesmith")
    shown: Iterable[Message] = window.findChildren(Message)
    if any(one.isVisible() and one.headline == headline for one in shown):
        return
    frames = traceback.extract_tb(trace)[-3:]
    places = [f"{Path(one.filename).name}:{one.lineno} {one.name}" for one in reversed(frames)]
    detail = tr("Your game is unharmed. These details help to report the fault.")
    # If the fault recurs at every repaint, this is the one button that can be reached.
    saving = []
    if isinstance(window, DesignerWindow) and window.workspace:
        saving.append(Answer(tr("Save the game"), window.files.save))
    lines = [f"{kind.__name__}: {error}", *places]
    Message(window, headline, detail, [*saving, Answer(tr("Close"))], lines).open()
