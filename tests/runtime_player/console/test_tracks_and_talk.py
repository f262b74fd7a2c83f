"""Walks, tokens side by side, and what is said, as a host sees them."""

from itertools import combinations
from math import dist

import pytest

from runtime_player.console.seats import Occupant
from tests.runtime_player.playing import buttons, choose, python_session_of, session_of, wait

SEATS = "".join(f"player P{number}\n" for number in range(6))
RACE = f"""format 1
use dice_games
{SEATS}
board track(3, 2), layout winding
variable points = 0
token Pawn, shares_cells
is StartTogether(Pawn)
move Walk:
    advance(4)
move Chat:
    for each number in 1..4:
        say("<b>{{number}}</b> & 100%")
move Quiz:
    pick skill in [0, 100]
    quiz(opponent, "Which_one, {{me}}?", "a_b", ["c", "d"], skill):
        if is_right:
            points += 1
"""


def sayings(session):
    return list(map(str, session.display.sayings))


@pytest.mark.parametrize("start", [session_of, python_session_of])
def test_six_pawns_stand_apart_on_one_cell_and_one_walks_round_the_corner(start):
    game = start(RACE)
    wait(game)
    pawns = game.display.sprites
    assert sorted(one.owner for one in pawns) == list(range(6))
    assert all(0 < one.x < 1 and 0 < one.y < 1 for one in pawns)
    assert min(dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(pawns, 2)) > 0.28
    choose(game, "Walk")
    cells = []
    while not game.console.is_still():
        (walker,) = (one for one in game.display.sprites if one.owner == 0)
        cells.append((int(walker.x), int(walker.y)))
        game.advance(20)
    assert list(dict.fromkeys(cells)) == [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1)]
    assert len(game.display.sprites) == 6


def test_sayings_come_one_by_one_stay_in_view_and_are_taken_back():
    game = session_of(RACE)
    wait(game)
    choose(game, "Chat")
    game.advance(400)
    assert sayings(game) == ["<b>1</b> & 100%"]
    wait(game)
    assert sayings(game) == [f"<b>{number}</b> & 100%" for number in (2, 3, 4)]
    game.take_back()
    assert sayings(game) == []


def test_a_question_is_answered_by_its_labels():
    game = session_of(RACE)
    wait(game)
    choose(game, "Quiz: 0")
    wait(game)
    assert (sayings(game), game.display.is_asking) == (["Which_one, P0?"], True)
    assert sorted(buttons(game)) == ["a_b", "c", "d"]
    choose(game, "a_b")
    assert (game.match.rules.value(0), game.display.is_asking) == (1, False)


@pytest.mark.parametrize(("skill", "points"), [(0, 0), (100, 1)])
def test_a_strong_bot_knows_only_what_the_designer_says(skill, points):
    game = session_of(RACE, Occupant.PERSON, Occupant.STRONG_BOT)
    wait(game)
    choose(game, f"Quiz: {skill}")
    while len(game.history) < 2:
        game.advance(100)
        game.think()
    assert game.match.rules.value(0) == points
