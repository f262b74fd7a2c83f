import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QScrollArea

from designer_app.document import Document
from designer_app.editors.token import TokenEditor
from designer_app.editors.token.diagram_view import DiagramView
from designer_app.editors.token.try_board import blocker_data
from model.cells import named_cell
from model.game import Look
from model.setup import placements
from model.text import read_game
from tests.designer_app.driver import (
    choose,
    click,
    drop,
    example,
    find,
    find_all,
    key,
    show,
    stroke,
    type_into,
)
from tests.designer_app.editors.cards.driving import document_of, fill, lines_of
from tests.designer_app.editors.token.driving import choose_icon, mark


@pytest.fixture
def token(qtbot):
    """Opens a token that has these lines."""

    def opened(*lines, above=""):
        body = "".join(f"    {line}\n" for line in lines)
        document = document_of(f"{above}\ntoken Piece{':' * bool(lines)}\n{body}")
        return show(qtbot, TokenEditor(document, ("tokens", len(document.game.tokens) - 1)))

    return opened


def text_of(editor):
    return lines_of(editor.document, "token Piece")


def labels(editor):
    return " | ".join(label.text() for label in find_all(editor, None, QLabel))


def destinations(editor):
    went = []
    editor.go_to.connect(went.append)
    return went


def trial_point(editor, name):
    board = find(editor, "Trial board")
    return board.frame().cell_rect(named_cell(name)).center()


def test_one_click_makes_a_knight_and_another_unmakes_it(token):
    editor = token()
    for name in ("Front–back", "Quarter turns", "Step or leap: Both"):
        click(find(editor, name))
    mark(editor, 1, 2)
    assert text_of(editor) == ["is Stepper(knight_leaps, knight_leaps)"]
    assert find(editor, "Move diagram").accessibleDescription() == "Leap 2 forward, 1 to the side"
    assert editor.document.undo_stack.count() == 1
    mark(editor, -2, -1)
    assert text_of(editor) == []


def test_slides_and_jumps_are_marked_and_a_right_click_erases(token):
    editor = token()
    click(find(editor, "Slide: Move only"))
    mark(editor, 3, 0)
    click(find(editor, "Jump over: Capture only"))
    mark(editor, 2, 2)
    assert text_of(editor) == ["is Slider(sideways)", "is Jumper(no_directions, forward_diagonals)"]
    mark(editor, -1, 0, Qt.MouseButton.RightButton)
    assert text_of(editor) == ["is Jumper(no_directions, forward_diagonals)"]


def test_the_diagram_works_from_the_keyboard(token):
    editor = token()
    diagram = find(editor, "Move diagram")
    key(diagram, Qt.Key.Key_Up)
    assert diagram.accessibleDescription() == "Step forward"
    key(diagram, Qt.Key.Key_Space)
    assert text_of(editor) == ["is Stepper(forward)"]
    key(diagram, Qt.Key.Key_Delete)
    assert text_of(editor) == []


def test_directions_that_cannot_be_drawn_are_explained_and_kept(token):
    editor = token("is Stepper(north)")
    mark(editor, 1, 1)
    assert "leaves them as they are" in labels(editor)
    assert not editor.document.is_modified


def test_a_checkers_man_shows_and_links_to_the_moves_of_its_trait(qtbot):
    editor = show(qtbot, TokenEditor(example("checkers"), ("tokens", 0)))
    went = destinations(editor)
    assert [len(other.marks) for other in find(editor, None, DiagramView).diagram.others] == [2, 2]
    for name in ("Open Jump of Checker", "Open Checker", "Crowning"):
        click(find(editor, name))
    assert went == [("traits", 0, "moves", 0), ("traits", 0), ("tokens", 0, "rules", 0)]


def test_a_move_that_gives_way_to_a_mark_s_name_is_kept_and_its_new_name_told(token):
    editor = token("move Step:", "    go(here + backward)")
    mark(editor, 0, 1)
    assert text_of(editor)[:2] == ["is Stepper(forward)", "move `Step 2`:"]
    assert "“Step” is now “Step 2”" in labels(editor)


def test_open_as_cards_leads_to_the_token_s_new_moves(token):
    editor = token("is Slider(diagonals)")
    went = destinations(editor)
    click(find(editor, "Open as cards"))
    assert text_of(editor)[:2] == ["move Slide:", "    pick target in open_cells(here, diagonals)"]
    assert went == [("tokens", 0, "moves", 0)]
    assert not find(editor, "Open as cards").isEnabled()


def test_try_it_shows_the_real_moves_among_blockers(qtbot, token):
    editor = token("is Slider(orthogonals, orthogonals)", above="ending Unfinished")
    summary, board = find(editor, "Legal moves"), find(editor, "Trial board")
    qtbot.waitUntil(lambda: summary.text() == "14 legal moves from d4")
    click(board, trial_point(editor, "d6"))
    drop(board, blocker_data(is_enemy=False), trial_point(editor, "e4"))
    assert summary.text() == "8 legal moves from d4"
    assert "Takes d6" in labels(editor)
    assert "Not d7, d8, e4, f4, g4, h4" in labels(editor)
    stroke(board, trial_point(editor, "d4"), trial_point(editor, "a1"))
    assert summary.text() == "14 legal moves from a1"
    assert not editor.document.is_modified


def test_try_it_knows_that_a_capture_is_forced(qtbot):
    editor = show(qtbot, TokenEditor(example("checkers"), ("tokens", 0)))
    click(find(editor, "Trial board"), trial_point(editor, "e5"))
    assert find(editor, "Legal moves").text() == "1 legal move from d4"
    assert "Takes e5" in labels(editor)
    click(find(editor, "Clear blockers"))
    assert find(editor, "Legal moves").text() == "2 legal moves from d4"


def test_try_it_names_the_token_s_own_problem(qtbot, token):
    editor = token("move Leap:", "    go(?cell)")
    qtbot.waitUntil(lambda: "has an empty slot" in labels(editor))


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("player Solo\ntoken Piece:\n    is Stepper(diagonals)", "4 legal moves from d4"),
        ("board square(40, 3)\ntoken Piece:\n    is Stepper(sideways)", "2 legal moves from t2"),
        ("board square(1, 1)\ntoken Piece, neutral", "No legal move from a1"),
    ],
)
def test_try_it_copes_with_no_board_one_player_and_odd_sizes(qtbot, text, summary):
    document = Document(read_game(f"format 1\nuse board_games\n{text}\n").game)
    editor = show(qtbot, TokenEditor(document, ("tokens", 0)))
    qtbot.waitUntil(lambda: find(editor, "Legal moves").text() == summary)


def test_a_look_is_chosen(token):
    editor = token()
    choose_icon(editor, "mouse", "rodent")
    click(find(editor, "Shape"))
    click(find(editor, "Star"))
    choose("Its own", find(editor, "Colour"))
    assert editor.document.game.tokens[0].look == Look(
        shape="star", icon="rodent", colour="#f4f1e8"
    )
    click(find(editor, "Letter"))
    type_into(find(editor, "Letters"), "Kn")
    assert text_of(editor) == ['look star, letter "Kn", colour "#f4f1e8"']
    assert editor.document.undo_stack.count() == 4


@pytest.mark.parametrize(
    ("choice", "owner", "previews"),
    [
        ("For any player", "Mouse", "Mouse, Cats"),
        ("Only for Cats", "Cats", "Cats"),
        ("Neutral", None, "Neutral"),
    ],
)
def test_changing_who_may_have_it_keeps_the_set_up_sound(qtbot, choice, owner, previews):
    editor = show(qtbot, TokenEditor(example("cat_and_mouse"), ("tokens", 0)))
    choose(choice, find(editor, "Who may have it"))
    assert placements(editor.document.game)[named_cell("e1")] == ("Mouse", owner)
    assert not editor.document.analysis.errors
    assert find(editor, "Previews").accessibleDescription() == previews


def test_traits_are_added_given_values_and_removed(token):
    editor = token()
    click(find(editor, "Add a trait"))
    choose("Slider")
    fill(find(editor, "captures of Slider"), "no direction", "diagonals")
    assert text_of(editor) == ["is Slider(no_directions, diagonals)"]
    assert len(find(editor, None, DiagramView).diagram.marks) == 4
    click(find(editor, "Remove Slider"))
    assert text_of(editor) == []


def test_a_new_move_is_opened(token):
    editor = token()
    went = destinations(editor)
    click(find(editor, "New move"))
    assert (text_of(editor), went) == (["move Move"], [("tokens", 0, "moves", 0)])


def test_nothing_is_cut_off_at_the_side_of_a_small_window(qtbot):
    editor = show(qtbot, TokenEditor(example("checkers"), ("tokens", 0)), 680, 430)
    assert (editor.width(), editor.height()) == (680, 430)
    for area in find_all(editor, None, QScrollArea):
        assert area.widget().width() <= area.viewport().width()
