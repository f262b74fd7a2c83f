import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QFileDialog

from runtime_player.hosts.qt.presenter import presenter
from runtime_player.hosts.qt.window import GameWindow
from tests.designer_app.driver import choose, press_button
from tests.runtime_player.hosts.qt.staging import screens_for
from tests.runtime_player.playing import CAT_AND_MOUSE, click


@pytest.fixture
def window(qtbot):
    presenter.cache_clear()
    window = GameWindow(screens_for(CAT_AND_MOUSE))
    qtbot.addWidget(window)
    window.show()
    qtbot.waitActive(window)
    yield window
    presenter.cache_clear()


def test_high_contrast_is_switched_by_keyboard_in_the_middle_of_a_game(qtbot, window):
    click(window.screens.session, "e1 f2")
    usual = window.view.board.grab().toImage()
    qtbot.keyClick(window.view.board, Qt.Key.Key_F12)
    qtbot.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Return)
    assert window.grab().toImage().pixelColor(2, 2) == QColor("black")
    assert window.view.board.grab().toImage() != usual
    assert len(window.screens.session.history) == 1


def test_a_move_is_recorded_as_a_gif(qtbot, window, tmp_path):
    press_button(window, "Presentation (F12)")
    choose("Record a GIF")
    click(window.screens.session, "e1 f2")
    window.view.refresh()
    qtbot.waitUntil(lambda: window.presentations._gif.frames > 0)
    press_button(window, "Recording. Stop it here")
    choose("Stop recording, and save…")
    window.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "move.gif"))
    with Image.open(tmp_path / "move.gif") as gif:
        assert gif.n_frames > 1 and max(gif.size) == 640
