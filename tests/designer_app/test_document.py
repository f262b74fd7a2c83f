import pytest

from designer_app.document import Document, difference
from model.edits import rename
from model.paths import remove_at
from tests.designer_app.driver import example

TITLE = ("cover", "title")


@pytest.fixture
def document(qtbot):
    return example("cat_and_mouse")


def test_edits_with_one_merge_key_are_one_step(document):
    for title in ("C", "Ca", "Cat"):
        document.set("Retitle", TITLE, title, merge="title")
    document.set("Resize", ("board", "rows"), 9, merge="size")
    assert document.history.count == 2
    document.undo()
    document.undo()
    assert document.game.cover.title == "Cat and Mouse"


def test_an_edit_that_ends_where_it_began_leaves_no_step(document):
    document.set("Retitle", TITLE, "Cat and Mouse")
    document.set("Retitle", TITLE, "Other", merge="title")
    document.set("Retitle", TITLE, "Cat and Mouse", merge="title")
    assert (document.history.count, document.is_modified) == (0, False)


def test_typing_on_after_a_save_is_unsaved_work(document, tmp_path):
    document.set("Retitle", TITLE, "A", merge="title")
    document.save(tmp_path / "a.game")
    document.set("Retitle", TITLE, "AB", merge="title")
    assert document.is_modified
    document.undo()
    assert (document.game.cover.title, document.is_modified) == ("A", False)


def test_listeners_see_the_new_game_and_the_new_state(document):
    seen = []
    document.changed.connect(lambda: seen.append((document.game.cover.title, document.is_modified)))
    document.set("Retitle", TITLE, "A")
    document.undo()
    document.undo()
    assert seen == [("A", True), ("Cat and Mouse", False)]


def test_a_difference_leads_to_the_part_and_not_to_its_uses(document):
    game = document.game
    assert difference(game, rename(game, ("zones", 0), "Goal")) == ("zones", 0, "name")
    assert difference(game, remove_at(game, ("endings", 0))) == ("endings", 0)
    assert difference(game, remove_at(game, ("endings", 1))) == ("endings", 1)


def test_only_another_programs_change_counts_as_changed_on_disk(document, tmp_path):
    path = tmp_path / "a.game"
    document.save(path)
    assert not Document(document.game, path).changed_on_disk()
    path.write_text(path.read_text() + "# a note\n")
    assert document.changed_on_disk()
    path.unlink()
    assert not document.changed_on_disk()
