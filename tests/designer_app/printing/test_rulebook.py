import pytest

import resources
from model.wording import label
from tests.designer_app.printing.reading import assert_prints, bundled, printed, written

pytestmark = pytest.mark.usefixtures("themed")

RACE = r"""game "Andrés \"v2\" </script> <b>{x}</b>":
    about "One\ntwo (\\) %s {0} Привет مرحبا office -> 2×3"
player `A{b}`
player `<i>B`, facing south
board track(5, 4)
pile Deck, seen_by nobody
variable gold = 3, each_player, shown
define Bell, event, sentence "the bell rings {n} times":
    parameter n = 1
token Card, neutral
token `P&awn`:
    move Win_over:
        picture:
            enemy -> friend
            this -> this
is RollAndMove(`P&awn`, 4, 2)
rule Fill when game_starts:
    repeat 5:
        stack(Card, Deck)
rule Ring when turn_ends:
    Bell(2)
rule Hear when Bell:
    gold += n
rule Noise when turn_starts:
    sound(Ding)
ending Rich:
    require gold > 40
    win(me)"""


@pytest.mark.parametrize("name", [*resources.examples(), *resources.templates()])
def test_every_bundled_game_is_printed_in_outlines_with_all_its_rules(name):
    game = bundled(name)
    moves = [move for token in game.tokens for move in token.moves]
    names = [label(part.name) for part in (*game.options, *game.endings, *game.laws, *moves)]
    pdf = assert_prints(game, *names, *(paragraph.text for paragraph in game.cover.about))
    assert (b"/Subtype /Image" in pdf.data) == bool(game.sprites)
    assert ("This is a real-time game" in pdf.text) == bool(game.cover.ticks)


def test_checkers_can_be_learnt():
    assert_prints(
        bundled("checkers"),
        "Forward is down for Black and up for White.",
        "Black goes first, then White.",
        "Steps to an empty cell: forward diagonals.",
        "Only if an enemy is on the cell one step along way, and the cell 2 steps along way is",
        "I must go on with “Jump”, if it is legal.",
        "If the option forced capture is on and I can make this move, I must.",
        "Crowning – when this token arrives in my far row",
        "If the player to move cannot move, the player to move loses.",
    )


def test_a_trait_is_summed_up_with_its_values_and_given_in_full_later():
    summary, fine_print = printed(bundled("four_in_a_row")).text.split("The fine print")
    assert "a column or a diagonal. Length: 4." in summary
    assert "If player has 4 in a row" in fine_print


def test_a_rule_that_many_tokens_share_is_told_once():
    text = printed(bundled("chess")).text
    assert text.count("Captured – when") == 1
    assert "Pawn, Knight, Bishop, Rook and Queen" in text


def test_the_options_chosen_are_those_printed():
    text = printed(bundled("hex"), size=5).text
    assert "size is 5" in text and "13 × Red Stone" in text


def test_the_levels_of_a_puzzle_are_all_shown_unless_one_is_chosen():
    game = bundled("crates")
    assert "12. Stocktaking" in printed(game).text
    one = printed(game, level=1).text
    assert "Stocktaking" not in one and "1 × Crate / Stored" in one


def test_texts_stay_text_and_what_is_only_for_show_is_left_out():
    pdf = assert_prints(
        written(RACE),
        r"One two (\) %s {0} Привет مرحبا office -> 2×3",
        "A{b} goes first, then <i>B.",
        "Carry out the rules for “the bell rings 2 times”.",
        "There is a pile, Deck, face down.",
        "Any token of another player",
        "If gold is more than 40, I win.",
        "5 × Card",
        "Numbers 1 to 4",
        "<i>B: gold",
    )
    assert "Noise" not in pdf.text


def test_brackets_show_how_zones_and_conditions_nest():
    rule = """board square(3, 3)
token Man
is Drop(Man)
ending Odd:
    require any(friends - (border & far_row)) or not (empty(a1) or empty(b1))
    draw()"""
    wanted = "my tokens except (the border within my far row) or (it is not so that (a1 is empty or"
    assert_prints(written(rule), wanted)
