"""A table and a few mechanics, each taken as it comes, make a card game."""

import pytest

from designer_app.document import Document
from designer_app.editors.trait.shelf import Shelf
from model.text import read_game, write_game
from model.validation import analyse
from runtime_player.playtest.kernel.surveyor import Fate
from tests.generators.compiler.table import Table
from tests.runtime_player.playtest.surveying import built, surveyed

TABLE = "format 1\npile Stock, seen_by nobody\ntable Cards, pile Stock:\n" + "".join(
    ["    column Suit, sort choice\n    column Rank\n"]
    + [f"    card {suit}{rank}({suit}, {rank}), copies 2\n" for suit in "XYZ" for rank in range(4)]
)


@pytest.mark.parametrize(
    ("taken", "piles", "endings"),
    [
        (
            "DealHands TurnUpFirst PlayMatching DrawCardWhenStuck Reshuffle SortHands "
            "WinByEmptyHand DrawWhenAllPass",
            "Stock Hand Discard",
            ["No card left"],
        ),
        ("DealHands TakeTricks", "Stock Hand Trick Won", ["Most tricks"]),
        ("FindPairs", "Stock Won", ["Most pairs"]),
        (
            "DealHands PlayCard DrawCard DrawEachTurn RefillHand HandLimit WinByEmptyHand",
            "Stock Hand Discard",
            ["No card left"],
        ),
    ],
)
def test_the_piles_and_columns_are_found_or_made_and_the_game_ends(qtbot, taken, piles, endings):
    document = Document(read_game(TABLE).game)
    shelf = Shelf(document, ())
    assert next(iter(shelf.offered())) == "DealHands"
    for name in taken.split():
        shelf.take(name)
    assert [pile.name for pile in document.game.piles] == piles.split()
    assert analyse(document.game).problems == ()
    sample = surveyed(built(write_game(document.game)), workers=1, games=30).main
    assert sample.statistics.unfinished == 0 and sample.statistics.fates[Fate.WON] > 10
    assert [sample.manifest.endings[at] for at, _ in sample.statistics.endings.filled()] == endings


def test_the_most_of_something_wins_once_every_hand_is_empty():
    game = Table(
        TABLE.removeprefix("format 1\n")
        + "use cards\npile Hand, each_player\npile Laid, each_player\n"
        + "is PlayCard(Hand, Laid)\nis MostWinsWhenPlayedOut(Hand, total(Laid, Rank))\n"
        + "rule Deal when game_starts:\n    deal(Stock, Hand of White, 2)\n"
        + "    deal(Stock, Hand of Black, 2)\n"
    )
    assert game.play("X0 X1 X0").results() == ["NONE", "NONE"]
    assert game.play("X1").results() == ["LOST", "WON"]
