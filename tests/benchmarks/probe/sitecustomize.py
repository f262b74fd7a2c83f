"""On the path of a real `meeplesmith` command, it says when the window can be used, then quits."""

import os

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

run = QApplication.exec


def look():
    [window] = (one for one in QApplication.topLevelWidgets() if hasattr(one, "workspace"))
    if window.windowHandle().isExposed() and not said:
        window.repaint()
        said.append(print("usable", flush=True))
    if said and window.workspace.player.view.session:
        print("playing", flush=True)
        os._exit(0)


def run_and_look(*_application):
    timer = QTimer(interval=5, timeout=look)
    timer.start()
    QTimer.singleShot(60_000, lambda: os._exit(1))
    return run()


said = []
QApplication.exec = run_and_look
