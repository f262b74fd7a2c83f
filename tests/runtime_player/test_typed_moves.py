import pytest

from runtime_player.notation import AmbiguousMove, IllegalMove, MalformedMove, Ticks
from runtime_player.position import digest
from runtime_player.typed_moves import play_typed, read_typed, typed_moves
from tests.runtime_player.playing import (
    CAT_AND_MOUSE,
    CHECKERS,
    CHOICES,
    DOUBLE_JUMP,
    HANDS,
    NOUGHTS,
    RUNNER,
    match_of,
)


def after(text, moves):
    match = match_of(text)
    play_typed(match, moves)
    return digest(match.manifest, match.rules)


def test_a_double_jump_is_one_word_or_two():
    assert after(DOUBLE_JUMP, "C7-E5-G3") == after(DOUBLE_JUMP, "c7-e5  e5-g3")
    assert after(DOUBLE_JUMP, "c7-e5-g3") != after(DOUBLE_JUMP, "c7-e5-c3")


def test_choices_follow_the_cells_or_stand_alone():
    played = play_typed(match_of(CHOICES), "a1-a2=queen done Bet=3 pass 12")
    assert [(move.name, dict(move.picks)) for move in played] == [
        ("Promote", {"rank": "Queen"}),
        (None, {}),
        ("Bet", {"amount": 3}),
        ("Pass", {}),
        ("Bet", {"amount": 12}),
    ]


def test_a_ticking_game_takes_one_move_for_each_tick():
    assert play_typed(match_of(RUNNER), "Up tick a2-b2 tick")[1::2] == [Ticks(1), Ticks(1)]
    with pytest.raises(IllegalMove):
        play_typed(match_of(RUNNER), "Up Up")


@pytest.mark.parametrize("text", [CHECKERS, CHOICES, NOUGHTS, RUNNER, HANDS], ids=range(5))
def test_every_legal_move_has_a_spelling_that_reads_back(text):
    match = match_of(text)
    spellings = typed_moves(match, 0)
    assert set(spellings) == set(match.legal_moves(0)) != set()
    for move, word in spellings.items():
        assert read_typed(match, 0, word) == [move]


@pytest.mark.parametrize(
    ("text", "word", "error", "message"),
    [
        (CAT_AND_MOUSE, "e1f2", MalformedMove, "“e1f2” is not a move"),
        (CAT_AND_MOUSE, "e1-", MalformedMove, "Type the cells to click"),
        (CAT_AND_MOUSE, "e1-k9", MalformedMove, "This board has no cell k9."),
        (CHOICES, "a1-a2=Quen", MalformedMove, "Did you mean “queen”?"),
        (CAT_AND_MOUSE, "e1-e2", IllegalMove, "not a legal move for Mouse. Try: e1-d2 e1-f2."),
        (CAT_AND_MOUSE, "e1-f2-g3", IllegalMove, "the turn ends at f2."),
        (DOUBLE_JUMP, "c7-e5-e3", IllegalMove, "Try: e5-c3 e5-g3."),
        (CHOICES, "a1-a2", AmbiguousMove, "a1-a2=Promote,Queen a1-a2=Promote,Dark_Knight"),
    ],
    ids=range(8),
)
def test_a_refused_move_says_why_and_plays_nothing(text, word, error, message):
    match = match_of(text)
    with pytest.raises(error) as refusal:
        play_typed(match, word)
    assert message in str(refusal.value)
    assert digest(match.manifest, match.rules) == after(text, "")


def test_no_move_follows_the_end():
    with pytest.raises(IllegalMove, match="the game is over"):
        after(NOUGHTS, "a1 a2 a3 b1 b2 b3 c1 c2 c3 a1")
