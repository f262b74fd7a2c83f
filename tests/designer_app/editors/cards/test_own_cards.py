from PySide6.QtWidgets import QLineEdit

from designer_app.editors.cards import CardsEditor, DefineEditor
from model.text import write_game
from tests.designer_app.driver import (
    choose,
    click,
    find,
    find_all,
    popup,
    press_button,
    show,
    type_into,
)
from tests.designer_app.editors.cards.driving import (
    add,
    card,
    document_of,
    entries,
    fill,
    lines_of,
    open_menu,
    open_slot,
    sentences,
)

JUMP = """
token Man:
    move Jump:
        pick way in diagonals
        require enemy(here + way)
        if empty(here - way):
            remove(here + way)
        else:
            go(here + way)
"""


def call_it(name):
    type_into(find(popup(), None, QLineEdit), name)


def test_an_action_card_is_made_from_nothing_and_used(qtbot):
    document = document_of("define shoot\nrule Fire when settled")
    editor = show(qtbot, DefineEditor(document, ("defines", 0)))
    press_button(editor, "Add a parameter")
    choose("a cell")
    type_into(find(editor, "How the card reads", QLineEdit), "fire at")
    press_button(editor, "Put “cell” at the cursor")
    assert find(editor, "The card").accessibleDescription() == "fire at cell"
    add(editor, "remove the token at cell")
    fill(card(editor, "remove the token at choose a cell"), "choose a cell", "cell")
    assert lines_of(document, 'define shoot, sentence "fire at {cell}"') == [
        "parameter cell = ?cell",
        "remove(cell)",
    ]
    rules = show(qtbot, CardsEditor(document, ("rules",)))
    press_button(rules, "Mine")
    assert entries(find(rules, "Cards")) == ["My cards", "fire at cell"]
    add(rules, "fire at cell")
    assert lines_of(document, "rule Fire") == ["shoot(?cell)"]


def test_a_condition_put_among_a_card_s_actions_becomes_an_if(qtbot):
    editor = show(qtbot, DefineEditor(document := document_of("define shoot"), ("defines", 0)))
    add(editor, "nothing is at cell")
    assert lines_of(document, "define")[0].startswith("if empty(?cell)")


def test_a_value_card_is_offered_in_the_slots_that_it_fits(qtbot):
    document = document_of("define goal\nrule Tidy when settled:\n    clear(?cells)")
    editor = show(qtbot, DefineEditor(document, ("defines", 0)))
    press_button(editor, "Gives a value")
    assert not find_all(editor, "Cards")
    fill(find(editor, "Value"), "choose a value", "the border")
    rules = show(qtbot, CardsEditor(document, ("rules",)))
    fill(card(rules, "remove every token in choose a zone"), "choose a zone", "goal")
    assert "define goal = border" in write_game(document.game)
    assert not document.analysis.errors and editor.caption() == "Used once"


def test_a_sentence_with_stray_braces_is_only_text(qtbot):
    editor = show(qtbot, DefineEditor(document_of("define odd"), ("defines", 0)))
    type_into(find(editor, "How the card reads", QLineEdit), "a {b} {")
    assert find(editor, "The card").accessibleDescription().replace(" ", "") == "a{b}{"


def test_cards_become_a_card_whose_slots_are_the_names_that_they_took(qtbot):
    editor = show(qtbot, CardsEditor(document := document_of(JUMP), ("tokens", 0, "moves")))
    open_menu(card(editor, "if nothing is at one step from here against way"))
    choose("Make a card from this…")
    call_it("remove")
    assert not document.game.defines
    call_it("strike along")
    assert sentences(editor)[2:] == ["strike along way"]
    assert lines_of(document, "define")[:2] == [
        "parameter way = ?direction",
        "if empty(here - way):",
    ]
    assert len(document.game.defines[0].cards) == 2 and not document.analysis.errors


def test_a_value_becomes_a_card_from_its_slot(qtbot):
    editor = show(qtbot, CardsEditor(document := document_of(JUMP), ("tokens", 0, "moves")))
    enemy = card(editor, "an enemy is at one step from here along way")
    click(find(open_slot(enemy, "one step from here along way"), "Make a card from this"))
    call_it("next")
    assert lines_of(document, "move Jump")[1] == "require enemy(next(way))"
    assert not document.analysis.errors
