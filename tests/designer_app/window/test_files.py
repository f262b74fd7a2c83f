import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

import resources
from designer_app.widgets.message import Message
from designer_app.window.gallery import GameTile
from model.cards import Blank
from model.files import load_game
from tests.designer_app.driver import CTRL, choose, find, find_all, key, press_button, type_into
from tests.designer_app.editors.board.driving import on_board, stroke
from tests.designer_app.window.driving import (
    answer,
    choose_file,
    command,
    message,
    open_example,
    until,
    visit,
)

EXAMPLE = resources.examples()["cat_and_mouse"]


@pytest.fixture
def path(window, tmp_path):
    """Cat and mouse, open from a file of the user's own, with the mouse just moved to c3."""
    path = tmp_path / "Zoë [draft 2] 鼠" / "mine.game"
    path.parent.mkdir()
    path.write_bytes(EXAMPLE.read_bytes())
    command(window, "Open…")
    choose_file(window, path)
    stroke(window, "e1", "c3")
    return path


def saved(path):
    return on_board(load_game(path).game)


def test_an_example_opens_as_a_copy_and_cannot_be_saved_over(window):
    before = sorted(EXAMPLE.parent.iterdir())
    until(lambda: find_all(window, "Cat and Mouse", GameTile), "the example's title")
    press_button(window, "Cat and Mouse")
    assert (window.document.path, window.bar.state.text()) == (None, "Not saved yet")
    command(window, "Save")
    choose_file(window, EXAMPLE.with_name("mine.game"))
    assert "belongs to Meeplesmith" in message(window).detail
    assert sorted(EXAMPLE.parent.iterdir()) == before


def test_the_shortcut_saves_a_name_that_is_still_being_typed(window, path):
    assert window.bar.state.text() == "Edited"
    visit(window, "Players", "Cats")
    type_into(find(window, "Name"), "Lions", enter=False)
    key(find(window, "Name"), Qt.Key.Key_S, CTRL)
    assert (load_game(path).game.players[1].name, window.bar.state.text()) == ("Lions", "Saved")


def test_save_as_adds_the_suffix_and_the_file_shows_among_the_recent(window, path):
    command(window, "Save as…")
    choose_file(window, path.with_name("second"))
    assert "c3" in saved(path.with_name("second.game"))
    assert "e1" in saved(path)
    command(window, "Examples and recent games")
    notes = [tile.note for tile in find_all(window, None, GameTile)]
    assert notes[-2:] == ["second.game", "mine.game"]
    press_button(window, "Back to my game")
    assert window.workspace.isVisible()


@pytest.mark.parametrize("leaving", ["New game", "Quit"])
@pytest.mark.parametrize(
    ("reply", "leaves", "cell"),
    [("Cancel", False, "e1"), ("Don’t save", True, "e1"), ("Save", True, "c3")],
)
def test_unsaved_work_is_never_dropped_unasked(window, path, leaving, reply, leaves, cell):
    command(window, leaving)
    answer(window, reply)
    assert (window.isVisible() and window.document.path == path) != leaves
    assert cell in saved(path)


def test_cancelling_the_first_save_cancels_the_closing(window):
    open_example(window, "cat_and_mouse")
    stroke(window, "e1", "c3")
    window.close()
    answer(window, "Save")
    find(window, None, QFileDialog).reject()
    assert window.isVisible() and window.document.is_modified


def test_a_save_that_fails_says_why_and_keeps_the_window_open(window, path):
    path.unlink()
    path.parent.rmdir()
    window.close()
    answer(window, "Save")
    assert message(window).headline == "“mine.game” was not saved"
    assert window.isVisible() and window.document.is_modified


def test_a_file_changed_by_another_program_is_overwritten_only_on_request(window, path):
    theirs = path.read_text().replace("Cat and Mouse", "Theirs")
    path.write_text(theirs)
    command(window, "Save")
    answer(window, "Cancel")
    assert path.read_text() == theirs
    command(window, "Save")
    answer(window, "Overwrite it")
    assert "c3" in saved(path)


def test_loading_the_other_version_can_be_undone(window, path):
    path.write_text(path.read_text().replace("Cat and Mouse", "Theirs"))
    command(window, "Save")
    answer(window, "Load it")
    assert (window.bar.title.text(), window.bar.state.text()) == ("Theirs", "Saved")
    press_button(window, "Undo")
    assert ("c3" in on_board(window.document.game), window.bar.state.text()) == (True, "Edited")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"format 1\nbord square(8, 8)\n", "Line 2, column 1: "),
        (b"\x89PNG\r\n\x1a\n\0\0", "Line 1, column 1: This is not a game"),
        (b"", "There is no game in this file"),
    ],
)
def test_a_file_that_cannot_be_opened_is_explained_and_left_alone(window, path, data, said):
    broken = path.with_name("broken.game")
    broken.write_bytes(data)
    command(window, "Open…")
    choose_file(window, broken)
    assert said in message(window).lines[0]
    assert (broken.read_bytes(), window.document.path) == (data, path)


def test_a_game_with_errors_is_saved_but_not_exported_or_played(window, path):
    window.document.set("Empty a slot", ("endings", 0, "cards", 1, "args", 0), Blank())
    for name in ("Export", "Play"):
        press_button(window, name)
        assert message(window).lines == [str(window.document.analysis.errors[0].message)]
        answer(window, "Go to the first")
    assert window.workspace.place == ("endings", 0)
    command(window, "Save")
    assert (load_game(path).game, find_all(window, None, Message)) == (window.document.game, [])


def test_a_web_page_is_exported_but_never_as_a_game_file(window, path):
    for name in ("other.game", "page"):
        press_button(window, "Export")
        choose("Web page…")
        choose_file(window, path.with_name(name))
        if name == "other.game":
            answer(window, "Close")
    until(lambda: window.hint.text().startswith("Exported to"), "the export")
    assert sorted(one.name for one in path.parent.iterdir()) == ["mine.game", "page.html"]
    assert "<title>Cat and Mouse" in path.with_name("page.html").read_text(encoding="utf-8")
