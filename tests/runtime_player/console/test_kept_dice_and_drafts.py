"""Dice that are kept one by one, and hands that are passed round."""

from runtime_player.attempt import take_refused
from runtime_player.console.fittings import Ink
from runtime_player.console.table_rows import TablePart
from tests.generators.compiler.table import Table
from tests.runtime_player.playing import PERSON, buttons, choose, wait
from tests.runtime_player.tabling import laid, rows, tap

KEEPING = """format 1
player Ann
variable seen = 0, shown
move Roll:
    roll(4, 6)
move Keep:
    pick chosen in all_dice
    require not is_kept(chosen)
    keep_die(chosen)
    seen = 100 * dice_kept + 10 * die(chosen)
    seen += dice_showing(die(chosen)) - rest_showing(die(chosen))
move Again:
    roll_rest()
"""
DRAFT = """
player Ann
player Bo
player Cy
pile Hand, each_player, seen_by owner
table Cards:
    card One
    card Two
rule Deal when game_starts:
    stack(One, Hand of Ann)
    stack(Two, Hand of Ann)
    stack(Two, Hand of Cy)
move Pass:
    pass_round(Hand)
"""


def test_a_clicked_die_is_kept_through_the_next_roll_and_not_twice():
    session = laid(KEEPING, PERSON)
    rules = session.match.rules

    def dice(ink):
        plates = rows(session, TablePart.PLATE)
        return [one for one in plates if one.first == ink and one.width == one.height > 100]

    choose(session, "Roll")
    wait(session)
    face = rules.die(2)
    tap(session, dice(Ink.PAPER)[2])
    wait(session)
    assert rules.value(0) == 101 + 10 * face and "Again" in buttons(session)
    others = set()
    for _ in range(4):
        choose(session, "Again")
        wait(session)
        others.add((rules.die(0), rules.die(1), rules.die(3)))
    assert rules.die(2) == -face and len(others) > 1
    tap(session, *dice(Ink.DARK))
    refused = take_refused(session).move
    assert (refused.name, dict(refused.picks)) == ("Keep", {"chosen": 3})


def test_each_hand_goes_one_seat_on_in_its_order():
    rules = Table(DRAFT).play("Pass").rules
    hands = [[rules.pile_kind(at, n) for n in range(rules.pile_size(at))] for at in range(3)]
    assert hands == [[1], [0, 1], []]
