import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from designer_app.deleting import delete_part
from designer_app.editors.table import TableEditor
from designer_app.new_parts import duplicate_part
from model.text import write_game
from tests.card_tables import MONSTERS
from tests.designer_app.driver import (
    CTRL,
    choose,
    find,
    find_all,
    key,
    press_button,
    settle,
    type_into,
)
from tests.designer_app.editors.cards.driving import add
from tests.designer_app.editors.table.driving import dialog, opened, paste, rows, type_cell

EMPTY = "format 1\npile Deck\ntable Cards, pile Deck\n"


def said(editor):
    return " ".join(label.text() for label in find_all(editor, kind=QLabel))


def command(editor, text):
    press_button(editor, "More for this table")
    choose(text)


def test_cells_are_typed_by_their_sort_and_a_renamed_card_keeps_its_uses(qtbot):
    editor = opened(qtbot)
    grid = editor.rows.grid
    grid.go(0, 3)
    type_cell(grid, "12")
    type_cell(grid, "lots")  # Enter has gone down a row
    assert "“lots” is not a whole number." in said(editor)
    grid.go(1, 2)
    type_cell(grid, "red")
    grid.go(2, 0)
    type_cell(grid, "Imp")
    assert [row[:4] for row in rows(editor)] == [
        ["Imp", 3, "Red", 12],
        ["Troll", 1, "Red", 4],
        ["Wisp", 1, "Blue", 2],
    ]
    type_cell(grid, "Ghost")
    assert "top(Discard) == Ghost" in write_game(editor.document.game)
    assert editor.document.history.count == 3 and not editor.document.errors


def test_a_block_is_copied_and_pasted_and_makes_the_rows_that_it_needs(qtbot):
    editor = opened(qtbot)
    grid, before = editor.rows.grid, editor.document.game
    grid.go(2, 3)
    paste(grid, '5\t"Two\nlines"\r\n6\t\'=Six\r\n')
    assert rows(editor)[2:] == [["Wisp", 1, "Blue", 5, "Two\nlines"], ["Card", 1, "", 6, "=Six"]]
    grid.go(3, 0)
    key(grid, Qt.Key.Key_End, Qt.KeyboardModifier.ShiftModifier)
    key(grid, Qt.Key.Key_C, CTRL)
    assert QApplication.clipboard().text() == "Card\t1\t\t6\t'=Six"
    grid.go(0, 4)
    paste(grid, "a\tb")
    assert "wider than the table" in said(editor)
    editor.document.undo()
    assert editor.document.game == before and grid.model().rowCount() == 3


def test_rows_are_filled_down_reordered_and_deleted(qtbot):
    editor = opened(qtbot)
    grid = editor.rows.grid
    grid.selectAll()
    key(grid, Qt.Key.Key_D, CTRL)
    assert {tuple(row[1:]) for row in rows(editor)} == {(3, "Red", 1, "Small.")}
    assert all(entry.cards for entry in editor.scope.table.entries)
    grid.go(0, 0)
    for text in ("Move down", "Duplicate the cards"):
        command(editor, text)
    assert [row[0] for row in rows(editor)] == ["Troll", "Imp", "Imp (2)", "Wisp"]
    grid.choose_rows([0, 3])
    command(editor, "Delete the cards")
    assert dialog(qtbot).lines == ["Endings › Done"]
    press_button(dialog(qtbot), "Delete")
    assert [row[0] for row in rows(editor)] == ["Imp", "Imp (2)"]


def test_a_column_takes_its_cells_its_rules_and_its_prints_with_it(qtbot):
    editor = opened(qtbot)
    editor.rows.grid.go(0, 3)
    type_into(find(editor, "Name of the column"), "price")
    text = write_game(editor.document.game)
    assert '"Costs {price}"' in text and "score += price" in text
    press_button(editor, "Move the column left")
    assert rows(editor)[0] == ["Imp", 3, 1, "Red", "Small."]
    choose("Yes or no", find(editor, "Sort of the column"))
    assert "Troll: “4” is neither yes nor no." in said(editor)
    editor.rows.grid.go(0, 4)
    press_button(editor, "Delete the column")
    assert rows(editor)[0] == ["Imp", 3, 1, "Red"] and not editor.document.problems


def test_an_effect_is_made_of_sentence_cards_and_shared(qtbot):
    editor = opened(qtbot)
    grid = editor.rows.grid
    grid.go(1, 5)
    grid.choose_rows([1, 2])
    key(grid, Qt.Key.Key_Return)
    add(editor, "end the turn")
    press_button(editor, "Give it to the other selected cards")
    effects = [[card.word for card in one.cards] for one in editor.scope.table.entries]
    assert effects == [["+="], ["end_turn"], ["end_turn"]]
    assert grid.model().index(2, 5).data() == "end the turn"


@pytest.mark.parametrize(
    ("start", "count", "last"),
    [
        ("Standard deck of 52", 52, ["King of Spades", 1, "Spades", 13, "K"]),
        ("Every combination…", 36, ["Yellow 9", 1, "Yellow", 9]),
    ],
)
def test_one_command_gives_a_deck(qtbot, start, count, last):
    editor = opened(qtbot, EMPTY)
    press_button(editor, start)
    if start.endswith("…"):
        press_button(dialog(qtbot), "Add")
    assert (len(rows(editor)), rows(editor)[-1]) == (count, last)
    assert not [one for one in editor.document.problems if one.path[0] == "tables"]


def test_pasted_headings_bring_a_preview_and_nothing_goes_unasked(qtbot):
    editor = opened(qtbot)
    paste(editor.rows.grid, "Name\tCost\tlevel\nimp\t9\t1\nOgre\t5\t2\n")
    preview = dialog(qtbot)
    lines = [preview.changes.item(at).text() for at in range(preview.changes.count())]
    assert {"Imp: cost “1” → “9”", "Not in the spreadsheet (2)", "Troll", "Ogre"} <= set(lines)
    choose("Text", find(preview, "Sort of “level”"))
    press_button(preview, "Import")
    assert rows(editor)[0] == ["Imp", 3, "Red", 9, "Small.", "1"] and len(rows(editor)) == 4
    assert editor.scope.table.entries[0].cards


def test_an_exported_file_is_dropped_on_the_window_as_a_new_game(qtbot, window, tmp_path):
    editor = opened(qtbot, MONSTERS.replace("Large.", "=1+1"))
    command(editor, "Export as CSV…")
    chooser = editor.findChild(QFileDialog)
    chooser.fileSelected.emit(str(tmp_path / "cards.csv"))
    chooser.close()
    assert "Troll,1,Blue,4,'=1+1" in (tmp_path / "cards.csv").read_text("utf-8-sig")
    window.importing.read(tmp_path / "cards.csv")
    press_button(dialog(qtbot), "Import")
    settle()
    assert rows(find(window, kind=TableEditor)) == rows(editor)


def test_a_table_is_duplicated_soundly_and_its_uses_are_shown_before_it_goes(qtbot):
    editor = opened(qtbot)
    duplicate_part(editor.document, editor.path)
    assert len(editor.document.game.tables) == 2 and not editor.document.errors
    delete_part(editor, editor.document, editor.path)
    assert "Endings › Done" in dialog(qtbot).lines
    press_button(dialog(qtbot), "Delete")
    assert editor.document.game.tables[0].entries[0].name == "Imp (2)"
