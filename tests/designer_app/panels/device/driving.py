"""Works the device dialog."""

import os
from functools import partial
from time import monotonic, sleep

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

from designer_app import settings
from designer_app.errands import Errand
from designer_app.panels.device import tasks
from designer_app.panels.device.dialog import DeviceDialog
from tests.designer_app.driver import find_all, press_button, settle
from tests.designer_app.panels.device.runner_setup import isolate


def wait(look, what, seconds=90):
    end = monotonic() + seconds
    while not (found := settle() or look()):
        assert monotonic() < end, f"there never was {what}"
        sleep(0.02)
    return found


def isolate_runner(patience):
    holder = QObject()
    errand = Errand(holder, tasks.PARCELS)
    errand.start(partial(isolate, os.environ["XDG_DATA_HOME"], patience))
    wait(lambda: not errand.is_running, "a runner")


def open_dialog(window, board=None):
    if board:
        settings.remember("device/board", board)
    press_button(window.bar, "Send to device")
    [dialog] = wait(lambda: find_all(window, None, DeviceDialog), "a dialog")
    wait(lambda: dialog.choices.board, "a board")
    dialog.activateWindow()
    return dialog


def pixels(dialog):
    image = dialog.stage.preview.screen_view.image.convertToFormat(QImage.Format.Format_RGBX8888)
    if image.isNull():
        return np.zeros((0, 0, 3), np.uint8)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]


def shows(dialog, expected):
    wait(lambda: np.array_equal(pixels(dialog), expected), "that picture", 60)


def playing(dialog):
    wait(lambda: pixels(dialog).size, "a picture")


def measured(dialog):
    wait(lambda: dialog.maker.measured and not dialog.maker.is_measuring, "a size")
    return dialog.maker.measured


def ended(dialog):
    wait(lambda: dialog.courier.mission is None, "an end to the job", 400)
    settle()  # its card is shown one event later
    return dialog.stage.card.notice


def words(widget):
    return "\n".join(label.text() for label in find_all(widget, None, QLabel))
