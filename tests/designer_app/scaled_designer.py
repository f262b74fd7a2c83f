"""Shows the designer at 1280 × 720, and saves a screenshot of each screen in a folder."""

import sys
from pathlib import Path

from PySide6.QtCore import QSettings

from designer_app.application import start_application
from designer_app.window.main_window import DesignerWindow
from tests.designer_app.driver import settle
from tests.designer_app.window.driving import open_example, player

folder = Path(sys.argv[1])
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
application = start_application()
window = DesignerWindow()
window.resize(1280, 720)
window.show()


def shoot(name):
    settle()
    window.grab().save(str(folder / f"{name}.png"))


shoot("gallery")
open_example(window, "checkers")
player(window)
for place in (("setup",), ("tokens", 0), ("endings", 0)):
    window.workspace.go_to(place)
    shoot(place[0])
window.switch_view()
shoot("text")
