from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from designer_app.widgets.message import Message
from model.files import load_game
from tests.designer_app.driver import LEFT, PLAIN, find_all
from tests.designer_app.window.driving import (
    answer,
    choose_file,
    command,
    message,
    open_example,
    player,
    until,
)
from tests.model.importers.tiled_maps import write_map

LEVELS = "One\n#####\n#@$.#\n#####\n\nTwo\n#####\n# $.#\n#####\n\nThree\n6#|#@$-.#|6#\n"


def asked(window):
    until(lambda: find_all(window, None, Message), "the question")
    return message(window)


def offer(window, path):
    command(window, "Import cards, levels or a map…")
    choose_file(window, path)
    return asked(window)


def levels_file(folder):
    (folder / "yard.txt").write_text(LEVELS)
    return folder / "yard.txt"


def test_levels_join_the_open_game_in_one_step_and_a_malformed_one_is_named(window, tmp_path):
    document = open_example(window, "crates")
    before = document.game
    question = offer(window, levels_file(tmp_path))
    assert question.lines == ["Line 7: Level 2 (“Two”): It has no worker, which is written @."]
    assert question.detail.startswith("2 of 3 levels.")
    answer(window, "Add to the open game")
    assert [level.name for level in document.game.levels[12:]] == ["One", "Three"]
    assert window.workspace.place == ("levels",) and not document.errors
    assert document.play_options == {"level": 13}
    window.undo()
    assert document.game is before and not document.history.can_undo


def test_a_dropped_collection_starts_an_unsaved_game(window, tmp_path):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(levels_file(tmp_path))])
    how = Qt.DropAction.CopyAction, dragged, LEFT, PLAIN
    QApplication.sendEvent(window, QDragEnterEvent(QPoint(), *how))
    QApplication.sendEvent(window, QDropEvent(QPointF(), *how))
    asked(window)
    answer(window, "Start a new game")
    assert (window.document.game.cover.title, window.document.path) == ("yard", None)
    assert window.document.is_modified and player(window).view.session


def test_unsaved_work_is_asked_about_and_other_tokens_get_no_levels(window, tmp_path):
    document = open_example(window, "checkers")
    document.set("Rename", ("cover", "title"), "Mine")
    assert "lacks these tokens: Worker, Crate" in offer(window, levels_file(tmp_path)).detail
    answer(window, "Start a new game")
    assert message(window).headline == "Save “Mine” first?"
    answer(window, "Cancel")
    assert window.document is document


def test_a_map_is_saved_with_its_pictures(window, tmp_path):
    offer(window, write_map(tmp_path))
    answer(window, "Start a new game")
    (tmp_path / "out").mkdir()
    window.document.save(tmp_path / "out/map.game")
    tokens = load_game(tmp_path / "out/map.game").game.tokens
    assert [(tmp_path / "out" / token.look.image).exists() for token in tokens] == [True] * 3


def test_a_map_joins_a_game_of_its_shape_as_a_level(window, tmp_path):
    document = open_example(window, "crates")
    offer(window, write_map(tmp_path))
    answer(window, "Add to the open game")
    assert (document.game.levels[-1].name, document.game.tokens[-1].name) == ("map", "land 2")
    assert not document.errors and document.history.count == 1


def test_a_file_that_cannot_be_imported_changes_nothing(window, tmp_path):
    (tmp_path / "sprite.json").write_text('{"frames": []}')
    assert offer(window, tmp_path / "sprite.json").lines == ["It has no frames."]
    assert window.workspace is None
