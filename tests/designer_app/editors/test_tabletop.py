import pytest
from PySide6.QtCore import QPointF, Qt

from designer_app.document import Document
from designer_app.editors.tabletop import TabletopEditor
from model.text import read_game
from tests.designer_app.driver import choose, find, key, press_button, show, stroke
from tests.runtime_player.tabling import SHEDDING


@pytest.fixture
def editor(qtbot):
    return show(qtbot, TabletopEditor(Document(read_game(SHEDDING).game), ("tabletop",)))


def pile(editor, name, whose="everyone"):
    berths = editor.document.game.tabletop.berths
    return next(one for one in berths if getattr(one, "name", "") == name and one.whose == whose)


def test_a_drag_moves_one_berth_in_one_step_and_its_corner_resizes_it(editor):
    canvas, document = editor.canvas, editor.document
    middle = canvas.box(0).center()
    stroke(canvas, middle, middle - QPointF(20, 0), middle - QPointF(60, 0))
    deck, discard = pile(editor, "Deck"), pile(editor, "Discard")
    assert (deck.x + 1.4 * deck.width < discard.x, deck.y) == (True, discard.y)
    corner = canvas.box(0).topLeft()
    stroke(canvas, corner, corner - QPointF(30, 0))
    wider = pile(editor, "Deck")
    assert (wider.x < deck.x, wider.x + wider.width) == (True, deck.x + deck.width)
    document.undo()
    document.undo()
    assert document.game.tabletop is None


def test_keys_choose_move_and_resize(editor):
    key(editor.canvas, Qt.Key.Key_Space)
    key(editor.canvas, Qt.Key.Key_Down)
    key(editor.canvas, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    deck, discard = pile(editor, "Deck"), pile(editor, "Discard")
    assert (discard.y - deck.y, discard.width - deck.width) == (5, 5)
    editor.document.undo()
    assert editor.document.game.tabletop is None


def test_the_rivals_hands_are_taken_out_of_their_panels_and_put_back(editor):
    choose("Hand of each rival", find(editor, "Chosen"))
    choose("A stack", find(editor, "Laid as"))
    assert pile(editor, "Hand", "rivals").spread == "stack"
    count = len(editor.document.game.tabletop.berths)
    key(editor.canvas, Qt.Key.Key_Delete)
    assert len(editor.document.game.tabletop.berths) == count - 1
    press_button(editor, "Back to the usual table")
    assert editor.document.game.tabletop is None
