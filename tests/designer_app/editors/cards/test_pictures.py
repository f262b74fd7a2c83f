import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from designer_app.editors.cards import CardsEditor
from designer_app.editors.cards.picture.side import SideGrid
from model.paths import set_at
from tests.designer_app.driver import choose, click, find, find_all, key, press_button, show, stroke
from tests.designer_app.editors.cards.driving import document_of

MOVES = ("tokens", 1, "moves")


def at(grid, column, row):
    return grid.frame().centre((column, row))


def paint(editor, brush, side, *squares):
    press_button(editor, brush)
    grid = find(editor, side, SideGrid)
    stroke(grid, *(at(grid, *square) for square in squares))


def drawn(sheet):
    return [" ".join((*row.before, "->", *row.after)).strip(" ->") for row in sheet.picture.rows]


@pytest.fixture
def editor(qtbot):
    editor = show(qtbot, CardsEditor(document_of("token Crate, neutral\ntoken Man"), MOVES))
    press_button(editor, "New picture")
    choose("A move that the player chooses")
    return editor


def move_of(editor):
    return editor.document.game.tokens[1].moves[0]


def test_a_new_picture_is_a_step_forward_and_one_edit(editor):
    assert drawn(move_of(editor))[:2] == [
        "any empty any -> any this any",
        "any this any -> any empty any",
    ]
    assert not editor.document.analysis.errors
    editor.document.undo()
    assert not editor.document.game.tokens[1].moves


def test_pushing_a_crate_is_painted_and_trimmed(editor):
    for sizer in ("Add a row above", "Remove the bottom row", "Remove the left column"):
        press_button(editor, sizer)
    press_button(editor, "Remove the right column")
    paint(editor, "Crate", "Before", (0, 1))
    paint(editor, "Empty", "Before", (0, 2))
    paint(editor, "Crate", "After", (0, 2))
    press_button(editor, "Turn")
    assert drawn(move_of(editor)) == ["empty -> Crate", "Crate -> this", "this -> empty"]
    assert len(editor.document.analysis.plan.tokens[1].moves) == 4
    assert not find(editor, "Remove the left column", QAbstractButton).isEnabled()


def test_a_drag_paints_every_cell_passed_as_one_edit_and_the_right_button_erases(editor):
    edits = editor.document.history.count
    paint(editor, "Enemy", "Before", (0, 0), (1, 0), (2, 0))
    assert drawn(move_of(editor))[2].startswith("enemy enemy enemy")
    assert editor.document.history.count == edits + 1
    grid = find(editor, "Before", SideGrid)
    click(grid, at(grid, 1, 0), Qt.MouseButton.RightButton)
    assert drawn(move_of(editor))[2].startswith("enemy any enemy")
    assert editor.document.history.count == edits + 2


def test_painting_this_token_moves_it_and_the_keyboard_will_do(editor):
    grid = find(editor, "After", SideGrid)
    grid.setFocus(Qt.FocusReason.TabFocusReason)
    for pressed in (Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Space):
        key(grid, pressed)
    assert drawn(move_of(editor))[0].endswith("-> any any this")
    assert grid.accessibleDescription() == "Row 1, column 3: This token"


def test_a_picture_that_makes_no_sense_says_why_under_itself(editor):
    paint(editor, "Eraser", "Before", (1, 1))
    texts = [label.text() for label in find_all(find(editor, "Picture"), None, QLabel)]
    assert "The picture must show where this token stands before." in texts


def test_without_its_after_it_is_a_condition_and_the_menu_removes_it(editor):
    press_button(editor, "Changes the board")
    assert drawn(move_of(editor))[1] == "any this any"
    assert not find_all(editor, "After", SideGrid)
    click(find(editor, "More"))
    choose("Remove the picture")
    assert move_of(editor).picture is None and not find_all(editor, "Picture")


def test_the_cells_have_the_board_s_shape(editor):
    editor.document.edit("Reshape", set_at(editor.document.game, ("board", "shape"), "hex"))
    assert find(editor, "Before", SideGrid).frame().layout.is_hex
    paint(editor, "Friend", "Before", (0, 2))
    assert drawn(move_of(editor))[0].startswith("friend empty")


def test_an_ending_s_picture_has_no_after_and_no_this(qtbot):
    editor = show(qtbot, CardsEditor(document_of("ending Over:\n    draw()"), ("endings",)))
    click(find(editor, "More"))
    choose("Add a picture")
    assert not find_all(editor, "Changes the board") and not find_all(editor, "This token")
    paint(editor, "Enemy", "Before", (0, 1), (1, 1), (2, 1))
    assert drawn(editor.document.game.endings[0])[1] == "enemy enemy enemy"
    assert not editor.document.analysis.errors


def test_a_ragged_picture_is_shown_and_mended_by_the_first_stroke(qtbot):
    document = document_of("move Lay:\n    picture:\n        empty Gone\n        empty")
    editor = show(qtbot, CardsEditor(document, ("moves",)))
    paint(editor, "Empty", "Before", (1, 1))
    assert drawn(document.game.moves[0]) == ["empty empty", "empty any"]
