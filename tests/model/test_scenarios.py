"""Scenarios in the text, in validation, and under edits that reach across a game."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.cards import Name
from model.edits import remove_part, rename
from model.game import (
    ExpectCondition,
    ExpectLegal,
    ExpectResult,
    ExpectTurn,
    Game,
    Given,
    Play,
    Reserve,
    Scenario,
)
from model.paths import get_at
from model.setup import resize_board
from model.text import Unreadable, read_game, write_game
from model.validation import analyse
from tests.model.text.test_round_trip import texts, values

RULES = """format 1

option fast = no

board square(3, 2)

pile Hand, each_player

variable score = 0, highest 9, each_player

token Man, reserve 2:
    variable moved = no

token Queen

level Easy

move Put:
    pick cell in empty_cells
    pick kind in [Man, Queen]
    place(kind, cell)

ending Full:
    require not any(empty_cells)
    win(previous)

"""
SCENARIO = """scenario `All of it`, level Easy, to_move Black, turn 3, seed "12345678901234":
    setup:
        m . q
        . m .
        m = Man of White
        q = Queen of Black
    set fast = yes
    set score of White = 2
    set moved of Man at a1..b2 = yes
    set Hand = [Man, Queen]
    reserve Man of Black = 1
    play a1=Put,Queen c1=Man by Black  # a remark
    press up action by White
    expect illegal a1
    expect 2 moves
    expect White wins by Full
    expect a draw
    expect play goes on
    expect Black to move
    expect score of White == 2
    expect board:
        m ? q
        ? m .
        m = Man of White
        q = Queen of Black
"""
GAME = read_game(RULES + SCENARIO).game


def written(game):
    text = write_game(game)
    return text[text.index("scenario ") :]


def test_a_scenario_is_written_as_it_was_read():
    assert write_game(GAME) == RULES + SCENARIO and analyse(GAME).problems == ()


def test_other_ways_to_say_a_line_are_tidied():
    typed = "scenario A:\n  Expect not legal  a1\n  wait 2\n  expect draw\n  expect 1 moves\n"
    assert written(read_game(RULES + typed).game) == (
        "scenario A:\n    expect illegal a1\n    wait 2 ticks\n"
        "    expect a draw\n    expect 1 move\n"
    )


awkward = texts | st.sampled_from(["by", "legal", "draw", "board", "wins", "a", "not", "3", "a=b"])


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(awkward, awkward, values)
def test_any_names_read_back(one, other, value):
    moves = ((one,), (other, one, other))
    scenario = Scenario(
        name=one,
        values=(Given(name=one, of=other, at=value, value=value), Given(name=one, at=value)),
        reserves=(Reserve(token=one, owner=other),),
        lines=(
            Play(moves=moves, player=other),
            ExpectLegal(moves=moves),
            ExpectResult(player=one, ending=other),
            ExpectTurn(player=one),
            ExpectCondition(value=value),
            ExpectCondition(value=Name(name=one)),
        ),
    )
    game = Game(scenarios=(scenario,))
    assert read_game(write_game(game)).game == game


@pytest.mark.parametrize(
    ("lines", "column", "message"),
    [
        ("play a1\n    set fast = yes", 5, "position comes before what it plays"),
        ("plya a1", 5, "Did you mean “play”?"),
        ("press up a=b", 14, "Write the keys with spaces between them"),
        ("wait a while", 5, "Write it like this: wait 3 ticks"),
        ("wait 20000 ticks", 10, "can be at most 10000"),
        ("play a1 b1=", 13, "Write a move as the cells to click"),
        ("expect White won", 18, "“won” was not expected here."),
    ],
)
def test_a_mistake_in_a_line_is_pointed_out(lines, column, message):
    with pytest.raises(Unreadable) as raised:
        read_game(f"{RULES}scenario A:\n    {lines}\n")
    [mistake] = raised.value.mistakes
    assert mistake.column == column and message in str(mistake.message)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("level Easy", "level Hard", "There is no level called “Hard”."),
        ("turn 3", "players 1", "The game is not for 1 players."),
        ("set fast = yes", "set fist = yes", "There is no option, variable or pile “fist”."),
        ("set fast = yes", "set fast = 3", "“3” is a number, but a condition is needed here."),
        ("set fast =", "set fast of White =", "“fast” is not kept for each player."),
        ("White = 2", "White at a1 = 2", "“score” is not kept for each cell or token."),
        ("White = 2", "White = 1 + 1", "Give the value itself here, such as 3, yes, north or e4."),
        ("White = 2", "White = 10", "“score” is set outside its own range."),
        ("reserve Man", "reserve Queen", "“Queen” has no reserve: it never runs out."),
        ("press up action", "press", "This line names no key."),
        (
            "press up action by White",
            "wait 1 tick",
            "This works only in a game with a ticking clock.",
        ),
        ("by Full", "by Fool", "There is no ending called “Fool”."),
        ("expect illegal a1", "expect illegal", "This line names no move."),
        ("White == 2", "White == random(1..2)", "Picks, conditions and endings cannot use chance."),
        (". m .", "? m .", "The set-up does not say what “?” stands for."),
        ("? m .", "? m", "This row has 2 cells, not 3."),
    ],
)
def test_a_wrong_scenario_is_an_error_that_leaves_the_game_playable(old, new, message):
    analysis = analyse(read_game(RULES + SCENARIO.replace(old, new)).game)
    assert [(str(one.message), one.is_error) for one in analysis.problems] == [(message, True)]
    assert analysis.errors == ()


@pytest.mark.parametrize(
    "path",
    [
        *((field, 0) for field in ("options", "piles", "variables", "levels", "moves", "endings")),
        *((field, at) for field in ("tokens", "players") for at in (0, 1)),
        ("tokens", 0, "variables", 0),
    ],
    ids=str,
)
def test_a_new_name_reaches_every_use(path):
    old, renamed = get_at(GAME, path).name, rename(GAME, path, "new name")
    assert written(renamed) == re.sub(rf"\b{old}\b", "`new name`", SCENARIO)
    assert analyse(renamed).problems == ()


def test_a_deleted_token_leaves_the_boards_and_takes_its_values_with_it():
    text = written(remove_part(GAME, ("tokens", 0)))
    assert "        . . q\n        . . .\n" in text and "        . ? q\n        ? . .\n" in text
    assert "reserve" not in text and "moved" not in text and "set score of White" in text


def test_the_boards_grow_with_the_game_s():
    grown = resize_board(GAME, 4, 3)
    assert "        . . . .\n        m ? q .\n        ? m . .\n" in written(grown)
    assert analyse(grown).problems == ()
    assert resize_board(grown, 3, 2).scenarios == GAME.scenarios
