import subprocess
import sys

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

import resources
from designer_app import settings
from designer_app.recovery import left_behind
from designer_app.widgets.message import Message
from designer_app.window.main_window import DesignerWindow
from model.files import load_game
from tests.designer_app.driver import find_all, settle
from tests.designer_app.window.driving import answer, command, message, open_example, until

EXAMPLE = resources.examples()["cat_and_mouse"]


def kept(pattern="*/unsaved.json"):
    return list(settings.recovery_folder().glob(pattern))


def retitle(window, title):
    window.document.set("Retitle", ("cover", "title"), title)


@pytest.fixture
def killed(window, tmp_path):
    """The file of one of three windows whose process has been killed outright."""
    game, picture = tmp_path / "mine.game", tmp_path / "red.png"
    game.write_bytes(EXAMPLE.read_bytes())
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    image.save(str(picture))
    home = settings.recovery_folder().parent.parent
    script = [sys.executable, "-m", "tests.designer_app.doomed_designer", home, game, picture]
    with subprocess.Popen(script, cwd=resources.FOLDER.parent) as process:
        try:
            until(lambda: len(kept()) == 3 and kept("*/*.png"), "three copies and a picture")
            until(lambda: any("Half(" in one.read_text() for one in kept()), "the draft")
            assert not window.offer_recovery(), "work is still in its own window"
        finally:
            process.kill()
    picture.unlink()
    yield game
    for other in windows():
        other.files.let_go()
        if other is not window:
            other.deleteLater()


def windows():
    everything = QApplication.topLevelWidgets()
    return [one for one in everything if isinstance(one, DesignerWindow) and one.isVisible()]


def test_the_work_of_every_window_is_recovered_after_a_kill(window, killed):
    for reply in ("Later", "Recover all 3"):
        assert window.offer_recovery()
        answer(window, reply)
    found = {one.document.game.cover.title: one for one in windows() if one.workspace}
    assert found.keys() == {"Edited", "Pictured", "Half typed"}
    assert all(one.document.is_modified for one in found.values())
    pictured = found["Pictured"].document
    image = QImage(str(pictured.folder / pictured.game.tokens[0].look.image))
    assert (image.pixelColor(4, 4), pictured.problems) == (QColor("red"), ())
    assert found["Half typed"].workspace.views.text.text().endswith("token Half(")
    assert (killed.read_bytes(), left_behind()) == (EXAMPLE.read_bytes(), [])
    found["Edited"].files.save()
    assert (load_game(killed).game.cover.title, len(kept())) == ("Edited", 2)


def test_recovered_work_never_overwrites_a_file_that_has_changed_since(window, killed):
    killed.write_text(killed.read_text().replace("Cat and Mouse", "Newer"))
    window.offer_recovery()
    while "Edited" not in message(window).headline:
        answer(window, "Discard it")
    answer(window, "Recover it")
    if any("Recover" in one.headline for one in find_all(window, None, Message)):
        answer(window, "Later")
    until(lambda: find_all(window, None, Message), "the question")
    assert "changed by another program" in message(window).headline


def test_no_copy_is_left_once_work_is_undone_or_given_up(window):
    open_example(window, "cat_and_mouse")
    retitle(window, "One")
    until(kept, "the copy")
    window.undo()
    assert kept("*") == []
    retitle(window, "Two")
    until(kept, "the copy")
    window.close()
    answer(window, "Don’t save")
    settle()
    assert kept("*") == []


def test_a_copy_that_cannot_be_kept_is_reported(window):
    open_example(window, "cat_and_mouse")
    settings.recovery_folder().parent.mkdir(exist_ok=True)
    settings.recovery_folder().write_text("A file is in the way.")
    retitle(window, "One")
    until(lambda: window.hint.text().startswith("Save soon"), "the warning")


def test_the_menu_says_when_there_is_nothing_to_recover(window):
    command(window, "Recover unsaved work")
    assert window.hint.text() == "There is no unsaved work to recover"
