import pytest

from designer_app.editors.trait import TraitEditor
from designer_app.editors.trait.gallery import TraitTile
from tests.designer_app.driver import choose, click, example, find, find_all, popup, show, type_into
from tests.designer_app.editors.cards.driving import document_of, fill, lines_of
from tests.designer_app.editors.token.driving import add_trait, choose_icon


@pytest.fixture
def checker(qtbot):
    return show(qtbot, TraitEditor(example("checkers"), ("traits", 0)))


def test_a_trait_is_described_and_given_a_parameter_that_it_passes_on(qtbot):
    document = document_of("trait Runner")
    editor = show(qtbot, TraitEditor(document, ("traits", 0)))
    type_into(find(editor, "Description"), "Runs.", enter=False)
    click(find(editor, "Add a parameter"))
    choose("a set of directions")
    type_into(find(editor, "Name of parameter 1"), "paths")
    fill(find(editor, "Usual value of parameter 1"), "all directions", "sideways")
    add_trait(editor, "Slider")
    fill(find(editor, "moves of Slider"), "no direction", "paths")
    assert lines_of(document, "trait Runner") == [
        'about "Runs."',
        "parameter paths = sideways",
        "is Slider(paths)",
    ]


def test_renaming_reaches_every_use(checker):
    type_into(find(checker, "Name"), "Draught")
    type_into(find(checker, "Name of parameter 1"), "paths")
    assert lines_of(checker.document, "token King")[-1] == "is Draught(diagonals)"
    assert "is Stepper(paths)" in lines_of(checker.document, "trait Draught")
    assert not checker.document.analysis.problems


def test_removing_a_parameter_leaves_the_others_their_values(qtbot):
    text = "trait T:\n    parameter one = 1\n    parameter two = 2\ntoken Piece:\n    is T(10, 20)"
    editor = show(qtbot, TraitEditor(document_of(text), ("traits", 0)))
    click(find(editor, "Remove parameter 1"))
    assert lines_of(editor.document, "token Piece") == ["is T(20)"]
    assert find(editor, "Name of parameter 1").text() == "two"


def test_a_trait_is_not_offered_to_itself(checker):
    click(find(checker, "Add a trait"))
    offered = [tile.accessibleName() for tile in find_all(checker, None, TraitTile)]
    assert "Slider" in offered and "Checker" not in offered


def test_a_trait_for_the_game_gets_an_icon_a_needed_parameter_and_an_ending(qtbot):
    editor = show(qtbot, TraitEditor(document_of("trait Race"), ("traits", 0)))
    assert not find_all(editor, "New ending")
    click(find(editor, "The game"))
    click(find(editor, "Icon"))
    choose_icon(popup(), "flag", "flag")
    click(find(editor, "Add a parameter"))
    choose("a zone")
    click(find(editor, "Parameter 1 must be filled"))
    click(find(editor, "New ending"))
    assert lines_of(editor.document, 'trait Race, for_game, icon "flag"') == [
        "parameter zone = ?cells",
        "ending Ending",
    ]


def test_it_links_to_its_moves_and_to_the_tokens_that_use_it(checker):
    went = []
    checker.go_to.connect(went.append)
    for name in ("Jump", "King"):
        click(find(checker, name))
    assert went == [("traits", 0, "moves", 0), ("tokens", 1)]
