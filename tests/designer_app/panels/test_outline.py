import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from designer_app.deleting import delete_part
from designer_app.panels.outline_entries import problem_counts
from designer_app.panels.outline_rows import button_rect
from designer_app.places import trail
from designer_app.sections import SECTIONS
from model import limits
from model.cards import Blank
from model.text import read_game, write_game
from tests.designer_app.driver import choose, click, find, key, popup, press_button, type_into
from tests.designer_app.editors.board.driving import on_board
from tests.designer_app.editors.cards.driving import document_of, lines_of
from tests.designer_app.window import driving
from tests.designer_app.window.driving import add, answer, message, open_example, visit


@pytest.fixture
def document(window):
    return open_example(window, "cat_and_mouse")


def row_button(window, *titles):
    """The plus of a heading, or the dots of a part."""
    at = button_rect(driving.outline_row(window, *titles)).center()
    click(window.workspace.outline.tree.viewport(), at)


def from_menu(window, titles, text):
    row_button(window, *titles)
    choose(text)
    driving.refocus(window)


def test_every_sort_of_part_can_be_added_twice_and_saved(window, document):
    for field, section in SECTIONS.items():
        before = document.game  # a new table brings a pile
        for count in (1, 2) if field != "mechanics" else ():
            add(window, str(section.new))
            assert window.workspace.place == (field, len(getattr(before, field)) + count - 1)
    assert not [error for error in document.analysis.errors if error.path[-1] == "name"]
    assert read_game(write_game(document.game)).game == document.game


def test_rare_sections_stay_out_of_sight_until_they_are_used(window, document):
    def levels():
        return driving.outline_item(window, "Levels")

    assert levels().isHidden()
    add(window, "New level")
    assert not levels().isHidden() and document.game.levels[0].setup == document.game.setup
    press_button(window, "Undo")
    visit(window, "Game")
    assert levels().isHidden()


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (("layers", 0, "name"), "Board › Floor"),
        (("mechanics", 0, "args", 0), "Mechanics"),
        (("dropped", 0), "Mechanics"),
        (("levels", 0, "setup", "rows", 1), "Levels › Second"),
        (("traits", 0, "endings", 0, "cards", 0), "Traits › Race › Home"),
        (("tokens", 0, "laws", 0), "Tokens › Man › Careful"),
        (("tokens", 0, "variables", 0, "value"), "Tokens › Man › moved"),
        (("tokens", 0, "laws", 1), "Tokens › Man"),
    ],
)
def test_a_problem_is_placed_at_the_part_that_holds_it(path, expected):
    text = "layer Floor\ntrait Race, for_game:\n    ending Home\nlevel Second\nis Race\n"
    token = "token Man:\n    variable moved = no\n    law Careful"
    assert trail(document_of(text + token).game, path) == expected


def test_a_deleted_parameter_takes_its_values_out_of_the_cards_that_give_them(window):
    card = "define more = one + two:\n    parameter one = ?number\n    parameter two = ?number\n"
    document = document_of(card + "ending End:\n    require more(more(1, 2), more(3, 4)) > 0")
    delete_part(window, document, ("defines", 0, "parameters", 0))
    answer(window, "Delete")
    assert lines_of(document, "ending End") == ["require more(more(4)) > 0"]


def test_a_new_part_is_ready_to_be_named(window, document):
    row_button(window, "Variables")
    type_into(QApplication.focusWidget(), "Cheese eaten")
    assert driving.outline_item(window, "Variables", "Cheese eaten").isSelected()


def test_a_token_gets_a_rule_of_its_own(window, document):
    from_menu(window, ("Tokens", "Cat"), "New rule")
    assert window.workspace.place == ("tokens", 1, "rules", 0)
    assert driving.outline_item(window, "Tokens", "Cat", "Rule")


def test_renaming_in_the_outline_and_in_the_breadcrumb_agree(window, document):
    from_menu(window, ("Board", "Far row"), "Rename")
    type_into(find(window, "New name"), "Goal")
    renamed = document.game
    press_button(window, "Undo")
    type_into(find(window, "Rename"), "Goal")
    assert (document.game, renamed.zones[0].name) == (renamed, "Goal")
    assert document.analysis.problems == ()


def test_deleting_a_part_in_use_first_shows_where(window, document):
    from_menu(window, ("Tokens", "Mouse"), "Delete")
    assert sorted(message(window).lines) == ["Board › Set-up", "Endings › Mouse escapes"]
    answer(window, "Cancel")
    assert not document.is_modified
    from_menu(window, ("Tokens", "Mouse"), "Delete")
    answer(window, "Delete")
    assert set(on_board(document.game).values()) == {"Cat"}


def test_an_unused_part_is_deleted_with_the_key_and_undo_shows_it_again(window, document):
    visit(window, "Endings", "No move left")
    key(window.workspace.outline.tree, Qt.Key.Key_Delete)
    assert (len(document.game.endings), window.workspace.place) == (1, ("endings",))
    visit(window, "Game")
    press_button(window, "Undo")
    assert window.workspace.place == ("endings", 1)


def test_endings_are_reordered_and_duplicated(window, document):
    from_menu(window, ("Endings", "No move left"), "Move up")
    from_menu(window, ("Endings", "No move left"), "Duplicate")
    names = [ending.name for ending in document.game.endings]
    assert names == ["No move left", "No move left 2", "Mouse escapes"]


def test_the_last_player_stays_and_a_full_table_takes_no_more(window, document):
    def offered(text):
        [action] = [action for action in popup().actions() if action.text() == text]
        is_enabled = action.isEnabled()
        popup().close()
        return is_enabled

    from_menu(window, ("Players", "Cats"), "Delete")
    answer(window, "Delete")
    row_button(window, "Players", "Mouse")
    assert not offered("Delete")
    for _ in range(limits.MOST_PLAYERS):
        row_button(window, "Players")
    press_button(window, "Add a part")
    assert not offered("New player")
    assert len({player.colour for player in document.game.players}) == limits.MOST_PLAYERS


def test_a_problem_counts_on_its_part_and_on_the_headings_above(document):
    document.set("Empty", ("tokens", 0, "moves", 0, "cards", 1, "args", 0), Blank())
    own, below = problem_counts(document)
    assert own == {(("tokens", 0, "moves", 0), True): 1}
    assert below[("tokens", 0), True] == below[("tokens",), True] == 1
