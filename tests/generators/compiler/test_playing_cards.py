"""The words of playing cards, on both targets."""

import pytest

from generators.handheld.levels import Stock
from model.text import read_game
from model.wording import Explained
from runtime_player.by_hand import Changed, PutToken
from runtime_player.changes import apply_change, position_as_change
from runtime_player.kernel.rules import NOBODY, UNSEEN
from runtime_player.position import digest
from tests.card_games import PAIRS, TRICKS
from tests.generators.compiler.table import Table

CARDS = """
player Ann
player Ben
player Cy
pile Deck, seen_by nobody
pile Discard
pile Hand, each_player, seen_by owner
variable answer = 0
variable said = ""
token Pawn
table Cards, pile Deck:
    column suit, sort choice
    column rank
    column is_lucky, sort flag
    column motto, sort text
    card A(Red, 3, yes, "Ha"), copies 2:
        answer += rank
    card B(Blue, 9):
        answer += rank
    card C(Red, 1):
        then Bonus by next_player
    card D(?, 5)
move Bonus, follow_up:
    answer += 100
"""


def cards(**moves):
    """Each move is its cards, between semicolons."""
    lines = (
        f"move {name}:\n    {body.replace('; ', chr(10) + '    ')}\n"
        for name, body in moves.items()
    )
    return Table(CARDS + "".join(lines))


def piles(game, seat=None):
    """The deck, the discard and each hand, from the top."""
    rules = game.match.trial().rules
    if seat is not None:
        rules.hide_from(seat)
    names = dict(enumerate(game.manifest.kinds)) | {UNSEEN: "?"}
    return "/".join(
        "".join(names[rules.pile_kind(pile, at)] for at in reversed(range(rules.pile_size(pile))))
        for pile in range(rules.pile_count())
    )


def test_rows_are_kinds_after_the_tokens_and_start_in_their_pile():
    game = cards(Go="answer = 1")
    assert game.manifest.kinds == ("Pawn", "A", "B", "C", "D")
    assert (game.manifest.token_count, game.manifest.has_board) == (1, False)
    assert piles(game) == "AABCD////"


def test_a_playing_card_cannot_be_put_on_the_board_by_hand():
    with pytest.raises(Explained, match="lies in piles"):
        apply_change(cards(Go="answer = 1").match, Changed((PutToken("a1", "B", None),)))


def test_values():
    expected = {
        "rank of top(Deck) + rank of B": 12,
        "rank of top(Discard) + rank of Pawn": 0,
        "total(Deck, rank * 2)": 42,
        "count(Deck, suit == Red) * 10 + count(Deck, is_lucky)": 32,
        "count(Deck, suit == suit of D) + count(Deck, this_card in [B, C])": 3,
        "count(Deck, count(Deck, rank > 3) > rank)": 1,
        "rank of best_card(Deck, rank) * 10 + rank of best_card(Deck, 0 - rank)": 91,
        "rank of card_at(Deck, 3) + rank of card_at(Deck, 6) + rank of card_at(Deck, 0)": 9,
        "count(Deck, this_card in where(Deck, rank < 4) and this_card in Cards)": 3,
        "rank of random(where(Deck, rank > 5))": 9,
        'count(Deck, motto == "Ha")': 2,
    }
    game = cards(**{f"M{at}": f"answer = {value}" for at, value in enumerate(expected)})
    found = {value: game.play(f"M{at}").value("answer") for at, value in enumerate(expected)}
    assert found == expected


def test_dealing():
    expected = {
        "deal(Deck, Hand, 3)": "CD//BAA//",
        "deal(Deck, Hand, 99); sort_by(Hand, rank)": "//BDAAC//",
        "deal_all(Deck, Hand, 2)": "//CA/DA/B",
        "transfer(C, Deck, Discard); transfer(C, Deck, Discard)": "AABD/C///",
        "deal(Deck, Discard); transfer_all(Deck, Discard)": "/ABCDA///",
        "deal_from(Deck, 3, Hand of Cy); deal_from(Deck, 9, Hand)": "AACD////B",
        "put_under(Deck, Deck); put_under(Deck, Discard)": "BCDA/A///",
        "for each card in cards_in(Deck):;     transfer(card, Deck, Hand)": "//DCBAA//",
        "for each card in kinds_in(Deck):;     take(card, Deck)": "A////",
        "deal(Deck, Discard, 3); draw_cards(Deck, Hand, 9, Discard)": "/B/AADC//",
        "place(top(Deck), a1); deal(Deck, Hand of nobody, 2)": "AABCD////",
    }
    game = cards(**{f"M{at}": body for at, body in enumerate(expected)})
    for at, (body, after) in enumerate(expected.items()):
        for match in game.matches:
            match.start(0)
        assert piles(game.play(f"M{at}")) == after, body
        assert game.at("a1") is None


def test_an_effect_knows_its_card_and_may_ask_another_player():
    game = cards(Play="pick card in cards_in(Deck); do_effect(card)")
    assert game.moves() == {"Play=A", "Play=B", "Play=C", "Play=D"}
    assert game.play("A B D").value("answer") == 12
    assert game.play("C").player() == "Ben" and game.moves() == {"Bonus"}


def test_an_effect_still_knows_its_card_once_its_question_is_answered():
    asking = """(?, 5):
        ask(next_player, "Take {rank}?", ["Yes", "No"]):
            answer += rank"""
    game = Table(CARDS.replace("(?, 5)", asking) + "move Go:\n    do_effect(card_at(Deck, 5))")
    assert game.play("Go").player() == "Ben"
    assert game.play("Yes").value("answer") == 5


def test_who_sees_a_card_goes_with_it_until_it_is_moved_or_shuffled():
    game = cards(
        Peek="peek(Deck, 2)",
        Turn="turn_up(Deck, 3)",
        Take="deal(Deck, Hand); show(Hand, Ann)",
        Bury="deal_from(Deck, 2, Discard); turn_down(Discard, 1)",
        Mix="shuffle(Deck); conceal(Discard)",
    )
    before = digest(game.manifest, game.rules)
    game.play("Peek Turn")
    assert [piles(game, seat) for seat in (0, 1, NOBODY)] == ["AAB??////", *["??B??////"] * 2]
    game.play("Take")
    assert [piles(game, seat) for seat in range(3)] == ["AB??////A", "?B??////?", "?B??////A"]
    assert piles(game.play("Bury"), 0) == "A??/?///A"
    seen, kept = digest(game.manifest, game.rules), position_as_change(game.match)
    assert piles(game.play("Mix"), 0) == "???/B///A"
    apply_change(game.match, kept)
    assert digest(game.manifest, game.rules) == seen != before


def test_the_order_of_play_can_be_reversed():
    game = cards(Go="answer = 1", Back="reverse_order()", Skip="skip_turn(next_player)")
    order = [game.play(move).player() for move in ("Go", "Back", "Go", "Skip", "Back")]
    assert order == ["Ben", "Ann", "Cy", "Ann", "Ben"]


def played(text, seed):
    return Table(text.removeprefix("format 1\n"), seed)


@pytest.mark.parametrize("seed", range(2))
def test_a_trick_follows_suit_and_goes_to_the_highest_trump_or_else_of_the_suit_led(seed):
    game, taken = played(TRICKS, seed), [0, 0, 0]
    for _ in range(5):
        trick = {}
        for _ in range(3):
            seat, hand = game.rules.current(), piles(game).split("/")[2 + game.rules.current()]
            held = {hand[at : at + 2] for at in range(0, len(hand), 2)}
            led = next(iter(trick), "?")[0]
            offered = {move.removeprefix("Play=") for move in game.moves()}
            assert offered == ({card for card in held if card[0] == led} or held)
            trick[card := min(offered)] = seat
            game.play(card)
        taken[trick[max(trick, key=lambda one: (one[0] == "S", one[0] == led, one[1]))]] += 1
        assert [game.value("tricks", seat) for seat in range(3)] == taken
    assert game.results()[taken.index(max(taken))] != "LOST"


def test_a_pair_is_kept_and_any_other_two_are_turned_down_again():
    game = played(PAIRS, 0)
    spread = [game.rules.pile_kind(0, 7 - at) for at in range(8)]
    twin = spread.index(spread[0], 1) + 1
    other = next(at for at, kind in enumerate(spread, 1) if kind != spread[0])
    assert piles(game.play("1"), 2).startswith(f"{game.manifest.kinds[spread[0]]}???????/")
    assert piles(game.play(str(other)), 0) == "????????///" and game.player() == "Ben"
    assert game.play(f"1 {twin}").player() == "Ben" and game.rules.pile_size(2) == 2


def test_a_hand_limit_is_met_by_discarding_before_the_next_turn():
    game = Table(
        f"use cards\n{CARDS}move Go:\n    deal(Deck, Hand, 4)\nis HandLimit(Hand, Discard, 2)"
    )
    assert game.play("Go A").player() == "Ann"
    assert piles(game.play("C")) == "D/CA/BA//" and game.player() == "Ben"


def test_a_device_says_that_it_cannot_show_them():
    with pytest.raises(Explained, match="playing cards"):
        Stock(read_game(TRICKS).game, {})
