"""Runs the designer with unsaved work in three windows, for a test to kill."""

import sys
from pathlib import Path

from PySide6.QtCore import QSettings, QTimer

import resources
from designer_app.application import start_application
from designer_app.window.main_window import DesignerWindow

settings, game, picture = map(Path, sys.argv[1:])
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(settings))
application = start_application()
first = DesignerWindow()
second, third = first.another(), first.another()

first.files.open(game)
first.document.set("Retitle", ("cover", "title"), "Edited")

second.files.open(resources.examples()["cat_and_mouse"])
second.document.set("Retitle", ("cover", "title"), "Pictured")
second.document.set("Look", ("tokens", 0, "look", "image"), second.document.adopt_image(picture))

third.files.open(None)
third.document.set("Retitle", ("cover", "title"), "Half typed")
third.switch_view()
third.workspace.views.text.appendPlainText("token Half(")

QTimer.singleShot(60_000, application.quit)
application.exec()
