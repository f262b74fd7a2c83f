"""What validation says of tables, effects and moves that look at hidden cards."""

import pytest

from model.cards import Name, Number
from model.edits import rename
from model.paths import set_at
from model.tables import Entry
from model.text import read_game, write_game
from model.validation import analyse

GAME = """format 1
pile Deck, seen_by nobody
pile Hand, each_player, seen_by owner
variable wanted = Red:
    choice Red
    choice Blue
table Cards, pile Deck:
    column suit, sort choice
    column rank
    card Ace(Red, 1), copies 3:
        deal(Deck, Hand, rank)
    card King(Blue, 13)
move Play:
    pick card in kinds_in(Hand)
    require suit of card == wanted
    do_effect(card)
ending Out:
    require Ace in kinds_in(Deck)
    draw()
"""


def problems(text):
    return [(str(one.message), one.is_error) for one in analyse(read_game(text).game).problems]


def test_a_game_of_cards_needs_no_board():
    assert problems(GAME) == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Blue, 13", "Blue, high", "The “rank” of “King” must be a whole number."),
        ("Blue, 13", "Blue, 13, 2", "“King” has 3 values, but its table has 2 column(s)."),
        ("card King", "card Ace", "The name “Ace” is used twice."),
        ("pile Deck:", "pile Dek:", "There is no pile called “Dek”."),
        ("seen_by nobody", "capacity 2", "“Deck” has room for 2 cards, but starts with 4."),
        ("suit of card", "suit", "“suit” cannot be used here."),
        ("deal(Deck, Hand, rank)", "do_effect(King)", "One effect cannot do another."),
        ("move Play", "variable rank = 1\nmove Play", "The name “rank” is used twice."),
        ("copies 3", "copies 10000", "A game can have at most 10000 playing cards."),
        (
            "move Play",
            "table More:\n    column rank, sort flag\nmove Play",
            "Two columns called “rank” are of different sorts.",
        ),
    ],
)
def test_a_mistake_is_one_error(old, new, said):
    assert problems(GAME.replace(old, new)) == [(said, True)]


@pytest.mark.parametrize(
    ("condition", "pile"),
    [
        ("suit of top(Deck) == Red", "Deck"),
        ("count(Hand of opponent, suit == Red) > 0", "Hand"),
        ("any_player(opponents, total(Hand, rank) > 3)", "Hand"),
        ("total(Hand, rank) > size(Deck) + size(Hand of opponent)", None),
    ],
)
def test_a_move_whose_legality_gives_a_hidden_card_away_is_warned_of(condition, pile):
    said = f"Whether “Play” is legal depends on hidden cards in “{pile}”."
    assert problems(GAME.replace("suit of card == wanted", condition)) == [(said, False)] * bool(
        pile
    )


@pytest.mark.parametrize(
    ("path", "old"),
    [
        (("piles", 0), "Deck"),
        (("tables", 0, "columns", 1), "rank"),
        (("tables", 0, "entries", 0), "Ace"),
        (("variables", 0, "choices", 0), "Red"),
    ],
)
def test_a_new_name_is_followed_everywhere(path, old):
    renamed = rename(read_game(GAME).game, path, "Other")
    assert write_game(renamed) == write_game(read_game(GAME.replace(old, "Other")).game)


@pytest.mark.parametrize(("count", "is_too_many"), [(1998, False), (1999, True)])
def test_a_game_may_have_two_thousand_rows(count, is_too_many):
    game = read_game(GAME).game
    rows = (Entry(name=f"C{at}", args=(Name(name="Red"), Number(value=at))) for at in range(count))
    game = set_at(game, ("tables", 0, "entries"), (*game.tables[0].entries, *rows))
    assert bool(analyse(game).errors) == is_too_many
