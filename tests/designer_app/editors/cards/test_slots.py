import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLineEdit

from designer_app.document import Document
from designer_app.editors.cards import CardsEditor
from designer_app.editors.cards.slot import SlotEditor
from model.text import read_game, write_game, write_value
from tests.designer_app.driver import click, find, find_all, key, popup, show, stroke, type_into
from tests.designer_app.editors.cards.driving import (
    card,
    document_of,
    entries,
    fill,
    lines_of,
    open_slot,
    pick,
    sentences,
)


@pytest.fixture
def move(qtbot):
    """Opens a token's move that has these cards."""

    def opened(*cards, above=""):
        body = "".join(f"        {line}\n" for line in cards)
        document = document_of(f"{above}\ntoken Pawn:\n    move Step:\n{body}")
        return show(qtbot, CardsEditor(document, ("tokens", 0, "moves", 0)))

    return opened


def text_of(editor):
    return lines_of(editor.document, "move Step")


def test_a_slot_offers_only_its_sort_and_the_game_s_own_names_first(move):
    editor = move("pick spot in empty_cells", "go(?cell)", above="variable score = 0")
    offered = entries(
        find(open_slot(card(editor, "go to choose a cell"), "choose a cell"), "Choices")
    )
    assert offered[:4] == ["In this game", "spot", "Common", "here"]
    assert not {"score", "forward", "Pawn", "the empty cells"} & set(offered)


def test_a_leap_is_built_from_the_list_and_reads_as_steps(move):
    editor = move("pick way in diagonals", "go(?cell)")
    fill(
        card(editor, "go to choose a cell"),
        "choose a cell",
        "number steps from cell along direction",
    )
    fill(
        card(editor, "go to 2 steps from here along choose a direction"),
        "choose a direction",
        "way",
    )
    assert text_of(editor)[-1] == "go(here + 2 * way)"
    number = find(open_slot(card(editor, "go to 2 steps from here along way"), "2"), "Number")
    type_into(number, "3")
    assert text_of(editor)[-1] == "go(here + 3 * way)"
    assert editor.document.history.count == 3


def test_one_step_becomes_several_and_back_along_the_same_way(move):
    editor, one, two = (
        move("go(a1 + north)"),
        "one step from a1 along north",
        "2 steps from a1 along north",
    )
    fill(card(editor, f"go to {one}"), one, "number steps from a1 along north")
    assert text_of(editor) == ["go(a1 + 2 * north)"]
    fill(card(editor, f"go to {two}"), two, one)
    assert text_of(editor) == ["go(a1 + north)"]


def test_searching_and_enter_choose_the_best_match(move):
    editor = move("go(here + ?direction)")
    picker = open_slot(
        find(editor, "go to one step from here along choose a direction"), "choose a direction"
    )
    type_into(find(picker, "Search"), "left")
    assert text_of(editor) == ["go(here + left)"]


def test_another_condition_keeps_the_cell_and_a_larger_one_keeps_it_all(move):
    editor = move("require empty(a1)")
    fill(card(editor, "nothing is at a1"), "nothing is at a1", "an enemy is at a1")
    fill(card(editor, "an enemy is at a1"), "an enemy is at a1", "not an enemy is at a1")
    assert text_of(editor) == ["require not enemy(a1)"]
    open_slot(card(editor, "not an enemy is at a1"), "not an enemy is at a1")
    listing = find(popup(), "Choices")
    assert entries(listing)[-2:] == ["Keep only a part", "an enemy is at a1"]
    pick("an enemy is at a1")
    assert text_of(editor) == ["require enemy(a1)"]


def test_clearing_leaves_an_empty_slot_of_the_same_sort(move):
    editor = move("go(a1)")
    click(find(open_slot(card(editor, "go to a1"), "a1"), "Clear"))
    assert text_of(editor) == ["go(?cell)"]


def test_items_of_a_list_are_added_and_removed(move):
    editor = move("pick way in [left, right]", "go(here + way)")
    fill(card(editor, "a direction way from left right"), "add another", "forward")
    click(
        find(
            open_slot(card(editor, "a direction way from left right forward"), "left"),
            "Remove this item",
        )
    )
    assert text_of(editor)[0] == "pick way in [right, forward]"


def test_thinking_better_of_another_item_changes_nothing(move):
    editor = move("pick way in [left, right]")
    key(
        open_slot(card(editor, "a direction way from left right"), "add another"), Qt.Key.Key_Escape
    )
    assert not editor.document.is_modified


def test_a_cell_and_a_zone_are_picked_on_a_small_board(move):
    editor = move("require reaches(Pawn, ?cells)", "go(?cell)")
    board = find(open_slot(card(editor, "go to choose a cell"), "choose a cell"), "Small board")
    click(board, board.frame().cell_rect((4, 3)).center())
    picker = open_slot(card(editor, "a Pawn is in choose a zone"), "choose a zone")
    board = find(picker, "Small board")
    stroke(board, *(board.frame().cell_rect((column, 7)).center() for column in range(3)))
    click(find(picker, "Use these cells"))
    assert text_of(editor) == ["require reaches(Pawn, a8..c8)", "go(e4)"]


@pytest.mark.parametrize(
    "board",
    [
        "hex(5, 5), outline hexagon",
        "track(5, 5), layout spiral:\n    cut a1",
        "graph(5, 5):\n    line [c1, c3, e3]",
    ],
)
def test_the_small_board_has_any_shape_and_only_its_cells_can_be_picked(qtbot, board):
    text = f"format 1\nboard {board}\nrule Tidy when settled:\n    remove(?cell)"
    editor = show(qtbot, CardsEditor(Document(read_game(text).game), ("rules",)))
    picker = open_slot(card(editor, "remove the token at choose a cell"), "choose a cell")
    small = find(picker, "Small board")
    for cell in ((0, 0), (2, 2)):
        click(small, small.frame().centre(cell))
    assert lines_of(editor.document, "rule") == ["remove(c3)"]


def test_a_cell_can_be_typed(move):
    editor = move("go(?cell)")
    type_into(find(open_slot(card(editor, "go to choose a cell"), "choose a cell"), "Search"), "h8")
    assert text_of(editor) == ["go(h8)"]


def test_renaming_a_pick_renames_its_uses_and_a_clash_is_explained(move):
    editor = move("pick way in diagonals", "go(here + way + forward)")
    box = open_slot(card(editor, "a direction way from diagonals"), "way")
    type_into(find(box, "Name", QLineEdit), "forward")
    assert any("already means" in label.text() for label in find_all(box, None, QLabel))
    type_into(find(box, "Name", QLineEdit), "heading")
    assert text_of(editor) == ["pick heading in diagonals", "go(here + heading + forward)"]


def test_a_variable_can_be_made_where_it_is_needed(move):
    editor = move("?number += 1")
    picker = open_slot(card(editor, "increase choose a variable by 1"), "choose a variable")
    click(find(picker, "New variable"))
    assert text_of(editor) == ["score += 1"]
    assert "variable score = 0" in write_game(editor.document.game)
    assert editor.document.history.count == 1


def test_what_a_hand_written_file_got_wrong_is_shown_and_can_be_mended(move):
    editor = move("require emty(a1)", "go(a1, a2)", "remove()", "fly(1 + yes, [], ?)")
    assert sentences(editor)[:3] == ["emty a1", "go a1 a2", "remove"]
    assert "Did you mean “empty”?" in card(editor, "emty a1").face.problem
    fill(card(editor, "emty a1"), "emty a1", "nothing is at a1")
    click(find(open_slot(card(editor, "go a1 a2"), "a2"), "Remove this item"))
    type_into(find(open_slot(card(editor, "remove"), "add another"), "Search"), "b2")
    assert text_of(editor)[:3] == ["require empty(a1)", "go(a1)", "remove(b2)"]


def test_a_slot_editor_edits_one_value_and_follows_undo(qtbot):
    document = document_of("variable lives = 3")
    slot = show(qtbot, SlotEditor(document, ("variables", 0, "value")), 200, 40)
    fill(slot, "3", "yes")
    assert write_value(document.game.variables[0].value) == slot.accessibleDescription() == "yes"
    document.undo()
    assert slot.accessibleDescription() == "3"
