from designer_app.editors.cards import CardsEditor
from designer_app.editors.cards.defining import defined
from model.edits import rename
from model.text import write_game
from model.validation import analyse
from tests.designer_app.driver import choose, find, press_button, show, type_into
from tests.designer_app.editors.board.driving import colours_on, editor_of, stroke
from tests.designer_app.editors.cards.driving import card, document_of, lines_of, open_slot

TOWN = """board track(4, 4)
table Places:
    column band, sort colour
    face, colour_from band
    card Mill("#ff0000")
    card Shop("#0000ff")
"""


def test_a_text_is_typed_with_a_value_in_it(qtbot):
    document = document_of("variable gold = 0\nmove Brag:\n    say(?text)\n")
    editor = show(qtbot, CardsEditor(document, ("moves", 0)))
    picker = open_slot(card(editor, "say choose a text"), "choose a text")
    field = find(picker, "Text")
    type_into(field, "I have ", enter=False)
    press_button(picker, "Insert a value")
    choose("gold")
    press_button(picker, "Use this text")
    assert lines_of(document, "move Brag") == ['say("I have {gold}")']
    assert card(editor, "say “I have {gold}”")


def test_a_card_made_from_a_saying_takes_the_names_in_its_braces():
    game = document_of('move Go:\n    let a = 1\n    let b = me\n    say("{a} {b}")\n').game
    made = defined(game, ("moves", 0, "cards", 2), "tell")
    assert [(one.name, one.value.sort) for one in made.defines[0].parameters] == [
        ("a", "number"),
        ("b", "player"),
    ]
    assert analyse(made).errors == ()


def test_a_row_is_painted_on_cells_and_follows_its_name(qtbot):
    editor = editor_of(qtbot, TOWN)
    choose("Shop", find(editor, "Space to paint"))
    stroke(editor, "b1", "c1")
    assert "#0000ff" in colours_on(editor, "c1")
    renamed = rename(editor.document.game, ("tables", 0, "entries", 1), "Store")
    assert "space b1..c1, row Store" in write_game(renamed).replace('"', "")
