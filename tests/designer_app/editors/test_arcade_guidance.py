"""What the designer offers, and warns of, in a game with free tokens."""

import pytest

import resources
from designer_app.document import Document
from designer_app.editors.cards.catalogue import card_offers
from designer_app.editors.trait.shelf import Shelf
from designer_app.explaining.why_token import why_token
from designer_app.origins import shown_in
from model.files import load_game
from model.importers import read_import
from model.text import read_game
from model.text.mistake import Unreadable
from model.validation import analyse
from model.validation.plan import Origin
from runtime_player.notation import Ticks
from tests.designer_app.explaining.tracing import built

GAME = """format 1
use arcade
use real_time
game "Maze", ticks 30
player Me
board square(4, 4)
token Hero:
    free
    is WalksTopDown
    rule Stop when hits_solid:
        speed_x = 0
"""


def warnings(text):
    return [str(one.message) for one in analyse(read_game(text).game).problems]


def test_an_empty_scene_and_a_search_for_a_free_token_on_cells_are_warned_of():
    assert warnings(GAME) == ["No token is on the board, so nobody can move."]
    assert warnings(f"{GAME}put Hero, x 8, y 8\nis LoseWhenHit(Hero)\n") == [
        "“Hit” looks for “Hero” on cells, but that token moves freely."
    ]


def test_a_free_token_is_offered_the_traits_and_cards_that_suit_it(qapp):
    document = Document(read_game(GAME).game)
    offered = Shelf(document, ("tokens", 0)).offered()
    assert {"Bounces", "Respawns"} <= offered.keys()
    assert not {"Expires", "Edible", "Stepper"} & offered.keys()
    offers = card_offers(document.analysis, document.game.tokens[0].rules[0])
    first = {offer.word.id for offer in offers["Do"]}
    assert {"spawn", "remove_token"} <= first and not {"go", "remove"} & first


def test_the_arcade_library_is_shown_with_no_card_in_error():
    library = load_game(resources.libraries()["arcade"]).game
    for index in range(len(library.traits)):
        game, path = shown_in(library, Origin("arcade", ("traits", index)))
        assert [one for one in analyse(game).errors if one.path[:2] == path] == []


@pytest.mark.parametrize(("name", "advice"), [("a.JPG", "PNG"), ("a.aseprite", "Export Sprite")])
def test_a_drawing_that_is_no_sheet_gets_advice(tmp_path, name, advice):
    with pytest.raises(Unreadable, match=advice):
        read_import(tmp_path / name)


def test_why_tells_where_a_free_token_came_from():
    _, tracer = built("""
        game "Rain", ticks 10
        player Me
        board square(3, 1)
        token Drop:
            free, width 4, height 4, room 2
        put Drop, x 8, y 8
        rule Drip when every(7):
            remove(the(Drop))
            spawn(Drop, 40, 8)
    """)
    tracer.follow(0, [Ticks(30)])
    assert str(why_token(tracer, 3, 0).reason) == "It has been in play since the set-up."
    assert str(why_token(tracer, 30, 2).reason) == "In step 28, this card of the rule Drip made it:"
