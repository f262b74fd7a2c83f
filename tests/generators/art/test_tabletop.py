"""The usual table, and one that a designer has stated."""

from itertools import combinations, product

import pytest

from generators.art.tabletop.boxes import Rect, rect_of
from generators.art.tabletop.furnishing import Furnishing
from generators.art.tabletop.usual import berths_for
from generators.art.tabletop.wares import Wares, wares_of
from model.edits import remove_part, rename
from model.game import Pile
from model.text import read_game, write_game
from model.validation import analyse
from runtime_player.console.fittings import Fit
from tests.runtime_player.tabling import RING, SHEDDING

TABLETOP = """tabletop, felt "#552233":
    pile Deck, x -200, y 20
    pile Discard, hidden

"""
STATED = SHEDDING.replace("move Lay", TABLETOP + "move Lay")
BOARDS = {
    "none": (None, None),
    "tiny": (Rect(0, 0, 100, 100), None),
    "tall": (Rect(0, 0, 300, 1200), None),
    "square": (Rect(0, 0, 800, 800), None),
    "ring": (Rect(0, 0, 1000, 1000), Rect(125, 125, 750, 750)),
}


@pytest.mark.parametrize("board", BOARDS)
def test_on_the_usual_table_everything_has_a_place_of_its_own(board):
    box, hollow = BOARDS[board]
    for seats, decks, hands, is_wide in product((1, 2, 5, 8), (0, 2, 9), (0, 1, 3), (False, True)):
        piles = [(Pile(name=f"Deck {n}"), "row" if n == 5 else "stack") for n in range(decks)]
        piles += [
            (Pile(name=f"{n}", each_player=True, seen_by="owner"), "fan") for n in range(hands)
        ]
        wares = Wares(box, hollow, seats, tuple(piles), True, ("money",), ("pot",))
        berths = berths_for(wares, (), is_wide=is_wide)
        boxes = [rect_of(berth).inset(1) for berth in berths]
        assert not any(one.meets(other) for one, other in combinations(boxes, 2))
        for one in (one for one in boxes if box and one.meets(box)):
            assert hollow.x <= one.x < one.right <= hollow.right
            assert hollow.y <= one.y < one.bottom <= hollow.bottom
        fits = [one.fit for one in Furnishing(wares, berths).fittings]
        assert sum(fit <= Fit.GRID for fit in fits) == decks + hands * seats
        assert (fits.count(Fit.NAME), fits.count(Fit.VALUE), fits.count(Fit.DICE)) == (
            seats,
            seats,
            1,
        )


def test_a_ring_has_its_deck_dice_and_panels_in_the_middle():
    wares = wares_of(read_game(RING).game)
    berths = berths_for(wares, (), is_wide=False)
    assert [wares.hollow.meets(rect_of(one)) for one in berths] == [True] * 3


def test_stated_berths_are_kept_and_the_rest_go_round_them():
    game = read_game(STATED).game
    assert TABLETOP in write_game(game)
    wares = wares_of(game)
    fittings = Furnishing(wares, berths_for(wares, game.tabletop.berths, is_wide=False)).fittings
    homes = [one for one in fittings if one.fit <= Fit.GRID]
    assert sorted(one.which for one in homes) == [0, 2, 2]
    assert next(one.box[:3] for one in homes if one.which == 0) == (-200, 20, 100)


def test_a_berth_follows_its_pile():
    game = read_game(STATED).game
    assert rename(game, ("piles", 0), "Stock").tabletop.berths[0].name == "Stock"
    assert [one.name for one in remove_part(game, ("piles", 0)).tabletop.berths] == ["Discard"]
    [error] = analyse(read_game(STATED.replace("pile Deck, x", "pile Dek, x")).game).errors
    assert str(error.message) == "There is no pile called “Dek”."
