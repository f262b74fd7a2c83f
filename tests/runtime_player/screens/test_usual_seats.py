from runtime_player.console.seats import Occupant
from tests.runtime_player.screens.visiting import Visit

RACE = """format 1
use board_games
player Ann
player Bo, bot greedy
player Cy, optional, bot random
player Di, optional
board square(3, 3)
token Mark
is Drop(Mark)
is DrawWhenFull
"""


def test_a_game_starts_with_its_bots_and_with_no_seat_beyond_them():
    visit = Visit(RACE).press("Play")
    assert visit.session.occupants == [Occupant.PERSON, Occupant.GREEDY_BOT, Occupant.RANDOM_BOT]
    visit.play("a1").wait()
    assert len(visit.session.history) == 3
