"""Moves that all choose at the same time, and moves out of turn."""

import pytest

from model.text import read_game
from model.validation import analyse
from runtime_player.console.scene import SceneLayer
from runtime_player.console.seats import Occupant
from tests.generators.compiler.table import Table
from tests.runtime_player.playing import banner, click, session_of, wait

THREE = "player Ann\nplayer Bo\nplayer Cy\nboard square(3, 1)\ntoken Mark\n"
CLAIMS = f"""{THREE}
variable arrivals = 0
move Claim, timing together:
    pick cell in empty_cells
    place(Mark, cell)
ending Full:
    require not any(empty_cells)
    most_wins(count(friends))
"""
SNAP = f"""{THREE}
variable bell = no
variable score = 0, each_player
move Ring:
    bell = yes
move Rest:
    score += 0
move Snap, timing out_of_turn, follow_up:
    require bell
    bell = no
    score += 1
"""


def test_nothing_happens_until_all_have_chosen():
    table = Table(CLAIMS).play("a1 c1")
    assert (table.player(), table.at("a1"), table.moves()) == ("Cy", None, {"a1", "b1", "c1"})
    table.play("b1")
    assert [table.at(cell) for cell in ("a1", "b1", "c1")] == ["Ann Mark", "Cy Mark", "Bo Mark"]


def test_a_choice_that_an_earlier_seat_has_made_illegal_is_dropped():
    table = Table(CLAIMS).play("a1 a1 b1")
    assert [table.at(cell) for cell in ("a1", "b1", "c1")] == ["Ann Mark", "Cy Mark", None]
    # Bo opens the next round, but Ann's choice is still carried out first.
    assert (table.player(), table.rules.turn()) == ("Bo", 2)
    assert table.play("c1 c1 c1").at("c1") == "Ann Mark"


def test_a_change_by_hand_keeps_the_choices_made_so_far():
    table = Table(CLAIMS).play("a1")
    table.rules.reopen()
    table.rules.settle()
    assert table.player() == "Bo"
    assert table.play("b1 c1").at("a1") == "Ann Mark"


def test_the_others_are_offered_a_move_out_of_turn_in_their_order():
    table = Table(SNAP).play("Rest Ring")
    assert (table.player(), table.rules.turn_holder()) == ("Cy", 1)
    table.play("done Snap")
    assert [table.value("score", seat) for seat in range(3)] == [1, 0, 0]
    assert (table.player(), table.moves()) == ("Cy", {"Ring", "Rest"})
    assert table.play("Ring Snap").player() == "Ann"  # nothing was left for Bo to snap


def test_with_a_clock_they_are_refused():
    game = read_game(f'format 1\ngame "T", ticks 5\n{CLAIMS}').game
    assert "needs turns" in str(analyse(game).errors[0].message)


def scene_of(session):
    layers = (layer for layer in SceneLayer if layer.name != "PLAYED")
    return [session.console.numbers(one)[: session.console.length(one)] for one in layers]


def claim(session, cell):
    session.choose(0)  # takes the screen
    click(session, cell)


def test_the_next_person_sees_nothing_of_a_choice_even_after_a_take_back():
    def scenes(cell):
        session = session_of(f"format 1\n{CLAIMS}")
        claim(session, cell)
        assert banner(session)[1] == "Pass the screen to Bo"
        before = scene_of(session)
        claim(session, "b1")
        session.take_back()
        return before, scene_of(session)

    assert scenes("a1") == scenes("c1")


@pytest.mark.parametrize("bot", [Occupant.GREEDY_BOT, Occupant.EASY_BOT])
def test_a_bot_chooses_alike_whatever_was_chosen_before_it(bot):
    def answers(cell):
        for seed in range(6):
            session = session_of(f"format 1\n{CLAIMS}", Occupant.PERSON, bot, bot, seed=seed)
            click(session, cell)
            wait(session)
            yield [played.cells for played in session.history[1:3]]

    assert list(answers("a1")) == list(answers("c1"))
    assert len({str(one) for one in answers("a1")}) > 1


def test_each_may_choose_any_of_the_moves_that_are_made_together():
    table = Table(CLAIMS + "move Wait, timing together:\n    arrivals += 1\n").play("Wait")
    assert (table.player(), table.moves()) == ("Bo", {"a1", "b1", "c1", "Wait"})
    table.play("b1 Wait")
    assert (table.at("b1"), table.value("arrivals"), table.rules.turn()) == ("Bo Mark", 2, 2)
