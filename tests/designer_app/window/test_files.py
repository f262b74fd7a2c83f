import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

import resources
from designer_app.widgets.message import Message
from designer_app.window.gallery import GameTile
from model.cards import Blank
from model.files import load_game
from model.saving import write_atomically
from runtime_player.console.seats import Occupant
from runtime_player.kernel.rules import Status
from tests.designer_app.driver import CTRL, find, find_all, key, press_button, type_into
from tests.designer_app.editors.board.driving import on_board, stroke
from tests.designer_app.test_images import picture
from tests.designer_app.window.driving import (
    answer,
    choose_file,
    command,
    message,
    open_example,
    player,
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
    assert [note for note in notes if note.endswith(".game")] == ["second.game", "mine.game"]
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


def change_elsewhere(window, path):
    """As an editor saves: a new file takes the place of the old one."""
    theirs = path.read_text().replace("Cat and Mouse", "Theirs")
    write_atomically(path, theirs.encode())
    until(lambda: find_all(window, None, Message), "the question")
    return theirs


def test_a_file_changed_by_another_program_is_overwritten_only_on_request(window, path):
    theirs = change_elsewhere(window, path)
    answer(window, "Cancel")
    command(window, "Save")
    assert path.read_text() == theirs
    answer(window, "Overwrite it")
    assert "c3" in saved(path)


def test_loading_the_other_version_can_be_undone(window, path):
    change_elsewhere(window, path)
    answer(window, "Load it")
    assert (window.bar.title.text(), window.bar.state.text()) == ("Theirs", "Saved")
    press_button(window, "Undo")
    assert ("c3" in on_board(window.document.game), window.bar.state.text()) == (True, "Edited")


def test_both_versions_can_be_kept(window, path):
    theirs = change_elsewhere(window, path)
    answer(window, "Keep both: save mine as…")
    choose_file(window, path.with_name("copy.game"))
    assert path.read_text() == theirs and "c3" in saved(path.with_name("copy.game"))


def test_without_unsaved_edits_each_change_on_disk_is_loaded_as_a_step(window, path):
    command(window, "Save")
    text = path.read_text()
    for title in ("One", "Two"):
        write_atomically(path, text.replace("Cat and Mouse", title).encode())
        until(lambda title=title: window.bar.title.text() == title, "the new title")
    path.write_text(text + "token (")
    until(lambda: window.workspace.views.is_text, "the mistake")
    assert (window.bar.state.text(), find_all(window, None, Message)) == ("Saved", [])
    press_button(window, "Undo")
    assert (window.bar.title.text(), window.document.has_draft) == ("Two", False)


def test_a_file_deleted_by_another_program_counts_as_unsaved_work(window, path):
    command(window, "Save")
    path.unlink()
    until(lambda: window.bar.state.text() == "Edited", "the loss")
    command(window, "Save")
    assert "c3" in saved(path)


def test_a_missing_image_is_a_problem_until_it_is_put_beside_the_game(window, path):
    window.document.set("Look", ("board", "background"), "table.png")
    assert "table.png" in window.document.errors[0].message.worded(str)
    picture(path.with_name("table.png"))
    until(lambda: not window.document.problems, "the image")


@pytest.mark.parametrize("data", [b"format 1\nbord square(8, 8)\n", b""])
def test_a_file_with_mistakes_opens_as_text(window, tmp_path, data):
    (tmp_path / "broken.game").write_bytes(data)
    window.files.open(tmp_path / "broken.game")
    assert find(window, "The game as text").text() == data.decode()
    assert window.document.has_draft and not window.document.is_modified


@pytest.mark.parametrize("name", resources.templates())
def test_a_template_opens_as_a_copy_that_plays_to_its_end(window, name):
    press_button(window, load_game(resources.templates()[name]).game.cover.title)
    assert (window.document.path, window.document.problems) == (None, ())
    view = player(window).view
    for seat in range(len(view.session.occupants)):
        view.seat(seat, Occupant.RANDOM_BOT)
    view.restart(3)
    for _ in range(3000):
        view.session.advance(1000)
    assert view.session.match.rules.status() == Status.OVER


def test_a_file_that_is_not_text_is_explained_and_left_alone(window, path):
    data, said = b"\x89PNG\r\n\x1a\n\0\0", "Line 1, column 1: This is not a game"
    broken = path.with_name("broken.game")
    broken.write_bytes(data)
    command(window, "Open…")
    choose_file(window, broken)
    assert said in message(window).lines[0]
    assert (broken.read_bytes(), window.document.path) == (data, path)


def test_a_game_with_errors_is_saved_but_not_played(window, path):
    window.document.set("Empty a slot", ("endings", 0, "cards", 1, "args", 0), Blank())
    press_button(window, "Play")
    assert message(window).lines == [str(window.document.analysis.errors[0].message)]
    answer(window, "Go to the first")
    assert window.workspace.place == ("endings", 0)
    command(window, "Save")
    assert (load_game(path).game, find_all(window, None, Message)) == (window.document.game, [])
