import pytest
from PySide6.QtCore import QMimeData, QPoint
from PySide6.QtTest import QTest

from designer_app.editors.cards import CardsEditor
from tests.designer_app.driver import find, find_all, show
from tests.designer_app.editors.cards.driving import (
    above,
    below,
    card,
    document_of,
    drop,
    from_palette,
    hover,
    lane,
    lifted,
    lines_of,
    sentences,
    slot_point,
)

GAME = """
token Pawn:
    move Step:
        pick way in diagonals
        # Look first.
        require empty(here + way)  # Or it would capture.
        go(here + way)
    move Blast:
        if empty(a1):
            remove(a2)
        else:
            remove(a3)
        remove(a4)
    rule Rest
ending Over
"""
MARKER = "Where the card will go"
LOOK = "nothing is at one step from here along way"
GO = "go to one step from here along way"


@pytest.fixture
def document():
    return document_of(GAME)


@pytest.fixture
def editor(qtbot, document):
    return show(qtbot, CardsEditor(document, ("tokens", 0, "moves")), 1000, 1100)


def test_a_card_lands_at_the_line_that_was_shown(editor, document):
    carried, target = from_palette(editor, "remove the token at cell"), card(editor, GO)
    assert hover(carried, target, above(target))
    line = find(editor, MARKER)
    assert (
        abs(line.mapTo(editor, line.rect().center()).y() - target.mapTo(editor, above(target)).y())
        < 6
    )
    assert drop(carried, target, above(target))
    assert lines_of(document, "move Step")[-2:] == ["remove(?cell)", "go(here + way)"]
    assert not find_all(editor, MARKER)
    assert document.history.count == 1


def test_a_condition_becomes_a_require_card_whichever_lane_it_is_dropped_on(editor):
    assert drop(from_palette(editor, "an enemy is at cell"), lane(editor, "Do of Step"))
    assert sentences(lane(editor, "Require of Step")) == [LOOK, "an enemy is at choose a cell"]


def test_a_condition_dropped_on_a_slot_fills_it(editor, document):
    drop(from_palette(editor, "while condition"), lane(editor, "Do of Rest"))
    loop = card(editor, "while choose a condition")
    drop(from_palette(editor, "an enemy is at cell"), loop, slot_point(loop, "choose a condition"))
    assert lines_of(document, "rule Rest") == ["while enemy(?cell):"]


def test_cards_nest_to_any_depth(editor, document):
    drop(from_palette(editor, "repeat number times"), lane(editor, "Do of Rest"))
    outer = card(editor, "repeat 2 times")
    drop(from_palette(editor, "for each name in zone"), outer, below(outer))
    inner = card(editor, "for each item in choose a zone")
    drop(from_palette(editor, "end the turn"), inner, below(inner))
    assert lines_of(document, "rule Rest") == [
        "repeat 2:",
        "    for each item in ?cells:",
        "        end_turn()",
    ]


def test_an_event_goes_to_a_rule_and_is_refused_by_a_move(editor, document):
    carried = from_palette(editor, "a turn starts")
    assert not hover(carried, lane(editor, "Do of Step"))
    assert find(editor, "Only a rule waits for an event.")
    assert drop(carried, lane(editor, "Do of Rest"))
    assert sentences(lane(editor, "When of Rest")) == ["a turn starts"]


@pytest.mark.parametrize(
    ("entry", "target", "why"),
    [
        ("player wins", "Do of Step", "Only an ending can say who wins or loses."),
        ("a cell from zone", "Do of Rest", "Only a move can let the player pick."),
        ("otherwise", "Do of Step", "An “otherwise” card must come right after an “if”."),
        (
            "player cannot move",
            "Require of Step",
            "A move cannot ask which moves are legal. A rule or an ending can.",
        ),
    ],
)
def test_a_card_that_does_not_fit_says_why_before_it_is_dropped(
    editor, document, entry, target, why
):
    hints = []
    editor.hint.connect(hints.append)
    assert not hover(from_palette(editor, entry), lane(editor, target))
    assert find(editor, why) and hints[-1] == why
    assert not drop(from_palette(editor, entry), lane(editor, target))
    assert not document.is_modified


def test_a_card_moves_to_another_sheet_with_its_comments(editor, document):
    assert drop(lifted(document, card(editor, LOOK)), lane(editor, "If of Rest"))
    assert lines_of(document, "move Step") == ["pick way in diagonals", "go(here + way)"]
    assert lines_of(document, "rule Rest") == [
        "# Look first.",
        "require empty(here + way)  # Or it would capture.",
    ]


def test_a_card_moves_into_one_that_stands_after_it(editor, document):
    drop(
        from_palette(editor, "end the turn"), top := card(editor, "if nothing is at a1"), above(top)
    )
    last = card(editor, "remove the token at a3")
    drop(lifted(document, card(editor, "end the turn")), last, below(last))
    assert lines_of(document, "move Blast")[2:5] == ["else:", "    remove(a3)", "    end_turn()"]


def test_an_if_takes_its_otherwise_along_and_cannot_go_inside_itself(editor, document):
    carried = lifted(document, card(editor, "if nothing is at a1"))
    drop(carried, card(editor, "remove the token at a3"))
    assert not document.is_modified
    drop(carried, last := card(editor, "remove the token at a4"), below(last))
    assert lines_of(document, "move Blast")[:4] == [
        "remove(a4)",
        "if empty(a1):",
        "    remove(a2)",
        "else:",
    ]


def test_a_second_pick_gets_a_name_of_its_own(editor, document):
    drop(from_palette(editor, "a direction from directions"), lane(editor, "Do of Step"))
    assert lines_of(document, "move Step")[1] == "pick `way 2` in all_directions"


def test_what_is_not_a_card_is_not_taken(editor):
    assert not drop(QMimeData(), lane(editor, "Do of Step"))


def test_holding_a_card_near_the_edge_scrolls(qtbot, editor):
    editor.resize(700, 300)
    QTest.qWait(1)
    sheets = find(editor, "Sheets")
    edge = sheets.visibleRegion().boundingRect().bottomRight() - QPoint(60, 2)
    hover(from_palette(editor, "end the turn"), sheets, edge)
    qtbot.waitUntil(lambda: sheets.y() < -40)
