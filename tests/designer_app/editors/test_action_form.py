from PySide6.QtCore import Qt

from designer_app.document import Document
from designer_app.editors.forms.action import ActionEditor
from model.text import read_game
from tests.designer_app.driver import click, find, key, show
from tests.jumping import JUMPING


def test_a_key_is_bound_by_pressing_it_and_escape_calls_that_off(qtbot):
    document = Document(read_game(JUMPING).game)
    editor = show(qtbot, ActionEditor(document, ("actions", 1)))
    second = editor.catchers[1]
    for pressed in (Qt.Key.Key_Escape, Qt.Key.Key_Shift, Qt.Key.Key_7):
        click(second)
        key(second, pressed)
    assert document.game.actions[1].keyboard == "; shift 7"
    click(find(editor, "Remove the keys of person 2"))
    assert document.game.actions[1].keyboard == ""
