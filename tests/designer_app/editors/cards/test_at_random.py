from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from designer_app.editors.cards import CardsEditor
from designer_app.editors.cards.card_view import CardView
from designer_app.editors.cards.carrying import Carried
from designer_app.editors.cards.offer_list import OfferList
from model.text import read_game, write_game
from tests.designer_app.driver import CTRL, PLAIN, click, find, find_all, key, show
from tests.designer_app.editors.cards.driving import document_of, drop, entries, lifted, pick

GAME = """
variable score = 0
pile deck
layer Floor
define shoot:
    parameter target = ?cell
    remove(target)
token Pawn:
    move Step:
        # Kept 1.
        pick way in [left, right]
        if empty(here + 2 * way):  # Kept 2.
            go(here + way)
        else:
            fly(1, ?)
    rule Rest when arrives(far_row):
        score += 1  # Kept 3.
        shoot(here)
    law Calm:
        require afterwards(empty(a1))
"""
KEYS = (
    (Qt.Key.Key_Up, Qt.KeyboardModifier.AltModifier),
    (Qt.Key.Key_Down, Qt.KeyboardModifier.AltModifier),
    (Qt.Key.Key_D, CTRL),
    (Qt.Key.Key_Slash, CTRL),
    (Qt.Key.Key_C, CTRL),
    (Qt.Key.Key_V, CTRL),
    (Qt.Key.Key_Down, PLAIN),
)


def any_row(chance, listing):
    return chance.choice([row for row in range(listing.count()) if listing.offer_at(row)] or [None])


def act(chance, editor):
    sheets, one = find(editor, "Sheets"), chance.choice(find_all(editor, None, CardView))
    anywhere = QPoint(chance.randrange(sheets.width()), chance.randrange(sheets.height()))
    match chance.randrange(5):
        case 0:
            palette = find(editor, "Cards")
            drop(Carried(palette.offer_at(any_row(chance, palette))), sheets, anywhere)
        case 1 if one.face.movable:
            drop(lifted(editor.document, one), sheets, anywhere)
        case 2:
            key(one, *chance.choice(KEYS))
        case _ if one.chips():
            click(one, chance.choice(one.chips())[1].center())
            for listing in find_all(QApplication.activePopupWidget(), None, OfferList):
                if (row := any_row(chance, listing)) is not None:
                    pick(entries(listing)[row])
    while opened := QApplication.activePopupWidget():
        opened.close()


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_done_is_one_edit_that_saves_and_keeps_the_comments(qtbot, seed):
    document, chance = document_of(GAME), Random(seed)
    first, editor = document.game, show(qtbot, CardsEditor(document, ("tokens", 0, "moves")))
    for _ in range(60):
        edits = document.history.count
        act(chance, editor)
        text = write_game(document.game)
        assert read_game(text).game == document.game
        assert all(f"# Kept {number}." in text for number in (1, 2, 3))
        assert document.history.count <= edits + 1
    assert document.history.count > 20
    document.revisit(0)
    assert document.game == first
    assert len(find_all(editor, None, CardView)) == 9
