"""Free tokens as designers meet them. test_sweeps.py has their geometry."""

from pathlib import Path
from textwrap import dedent

import pytest

from designer_app.explaining.scenarios.running import run_scenarios
from designer_app.explaining.tracer import Tracer
from designer_app.explaining.why_not.inquest import explain
from designer_app.explaining.why_not.reading import Position
from designer_app.explaining.why_rule import why_rule
from model import limits
from model.files import load_game
from model.packages.installing import add
from model.text import read_game
from model.validation import analyse
from model.validation.plan import Origin
from runtime_player.changes import apply_change, position_as_change
from runtime_player.kernel.free_rows import FINE, FREE_IDENTITY, FREE_KIND, FREE_ROW
from runtime_player.notation import NamedMove, Ticks
from runtime_player.position import digest
from tests.generators.compiler.arena import Arena
from tests.model.packages.making import packed


def test_touches_come_once_in_the_order_of_time_and_count_heirs_and_tiles():
    arena = Arena("""
        board square(5, 1)
        variable log = 0
        variable overlaps = 0
        token Bullet:
            free, width 2, height 2, room 1
            rule Go when placed:
                speed_x = 6000
            rule Hit when touches([Alien, Coin]):
                log = 10 * log + worth of other
                if worth of other == 3:
                    speed_x = 0
            rule Lie when tick:
                require touching(Alien)
                overlaps += 1
        token Alien:
            free, room 2
            variable worth = 3
        token Boss, extends Alien:
            free, room 1
            variable worth = 1
        token Coin, neutral:
            variable worth = 2
            rule Taken when touches(Bullet):
                remove(here)
        setup:
            . . . . c
            c = Coin
        put Bullet, x 0, y 8
        put Alien, x 120, y 8
        put Boss, x 30, y 8
    """).wait(10)
    assert (arena.value("log"), arena.at("e1"), arena.value("overlaps")) == (123, None, 9)


def test_spawning_stops_at_the_room_and_a_removed_token_is_no_token():
    arena = Arena("""
        variable last = no_token
        variable failed = 0
        variable fell_at = 0
        variable visits = 0
        token Dot:
            free, room 3
            variable life = 2, counts_down
            rule Fade when runs_out(life):
                remove(this)
            rule Gone when removed:
                fell_at += x
        move Fill, key up:
            repeat 5:
                spawn(Dot, 7, 9)
                if spawned == no_token:
                    failed += 1
                else:
                    last = spawned
        move Renew, key down:
            for each dot in free_tokens(Dot):
                visits += 1
                remove(dot)
                spawn(Dot, x of dot + 1, 0)
                life of spawned = 0
    """).make("Fill")
    assert (len(arena.slots("Dot")), arena.value("failed"), arena.value("last")) == (3, 2, 2)
    assert (arena.wait(2).slots("Dot"), arena.value("fell_at")) == ([], 21)
    assert arena.value("last") is None
    arena.make("Fill").wait(1).make("Renew").wait(5)
    assert (arena.places("Dot"), arena.value("visits")) == ([(8, 0)] * 3, 3)


@pytest.fixture(scope="module")
def lifts():
    return Arena("""
        player Ann
        player Bob, optional
        board square(2, 3)
        variable landings = 0, each_player
        token Ledge, neutral, solid:
            hull box, height 4, y 6, one_way
        token Lift, neutral, solid:
            free, width 30, height 4, order -1, room 1
            rule Go when placed:
                speed_x = 25
                speed_y = -25
        token Hero:
            free, width 8, height 8, room 3
            rule Fall when placed:
                gravity = 500
            rule Land when hits_solid:
                landings += 1
            move Jump, key up:
                let push = 200 + y / 1000
                require is_blocked(south)
                speed_y = push
        token Floor, neutral, solid
        setup:
            l .
            . .
            f f
            l = Ledge
            f = Floor
        put Hero, x 8, y 17, owner Ann
        put Hero, x 100, y 86, owner Bob
        put Lift, x 100, y 80
        camera, columns 4, rows 3, follows Hero
    """)


def test_a_hero_gets_out_of_the_floor_jumps_up_through_a_ledge_and_rides_a_lift(lifts):
    assert "Jump" not in lifts.legal()
    assert lifts.wait(10).places("Hero")[0] == (8, 20)
    lifts.make("Jump").wait(40)
    assert lifts.places("Hero")[0] == (8, 52)
    (lift,), rider = lifts.places("Lift"), lifts.places("Hero")[1]
    assert (lift, rider[1]) == ((125, 55), 61)
    assert 120 <= rider[0] <= 125
    assert [lifts.value("landings", seat) for seat in (0, 1)] == [2, 1]


def test_hosts_are_told_what_is_in_sight_lowest_first(lifts):
    rules, rows, place = lifts.rules, [0] * FREE_ROW * lifts.rules.free_room(), [0, 0]
    assert rules.list_free(rows, 50 * FINE, 0, 160 * FINE, 96 * FINE) == 2
    assert [lifts.manifest.kinds[kind] for kind in rows[FREE_KIND::FREE_ROW][:2]] == [
        "Lift",
        "Hero",
    ]
    assert [one % rules.free_room() for one in rows[FREE_IDENTITY::FREE_ROW][:2]] == [2, 1]
    assert rules.find_followed(1, place)
    assert round(place[0] / FINE) == lifts.places("Hero")[1][0]


def test_a_position_with_free_tokens_can_be_set_by_hand(lifts):
    for match in lifts.matches:
        change, before = position_as_change(match), digest(match.manifest, match.rules)
        match.start(7)
        apply_change(match, change)
        assert digest(match.manifest, match.rules) == before


def test_two_balls_exchange_their_speeds_and_values_are_asked_of_them():
    arena = Arena("""
        variable angle = 0
        variable gap = 0
        variable moving = 0
        variable left_the_board = 0
        token Ball, solid:
            free, room 3
            hull circle
            rule Roll when placed:
                bounciness = 100
                if x == 10:
                    aim(this, 0, 100)
            rule Out when leaves_board:
                left_the_board += 1
                angle = angle_to(nearest(Ball))
                gap = distance(this, the(Ball)) - x + x of the(Ball)
                moving = count(where(free_tokens(Ball), speed_of(this) > 0))
        put Ball, x 10, y 40
        put Ball, x 60, y 40
    """).wait(100)
    assert arena.speeds("Ball") == [(0, 0), (100, 0)]
    values = [arena.value(name) for name in ("left_the_board", "angle", "gap", "moving")]
    assert values == [1, 180, 0, 1]


def test_a_crowd_finds_each_touch_that_testing_all_pairs_would():
    arena = Arena("""
        board square(40, 40)
        variable meetings = 0
        token Dot:
            free, width 8, height 8, room 300
            rule Meet when touches([Dot, Giant]):
                meetings += 1
        token Giant:
            free, width 200, height 30, room 12
        rule Fill when game_starts:
            repeat 300:
                spawn(Dot, random(-100..300), random(-100..300))
            repeat 12:
                spawn(Giant, random(-100..300), random(-100..300))
    """).wait(3)
    dots = arena.places("Dot")
    pairs = sum(abs(x - a) < 8 and abs(y - b) < 8 for x, y in dots for a, b in dots) - len(dots)
    big = sum(
        abs(x - a) < 104 and abs(y - b) < 19 for x, y in dots for a, b in arena.places("Giant")
    )
    assert min(pairs, big) > 50
    assert arena.value("meetings") == pairs + big


def test_a_pile_up_has_a_bounded_number_of_touches():
    arena = Arena("""
        variable meetings = 0
        token Dot:
            free, room 100
            rule Meet when touches(Dot):
                meetings += 1
        rule Fill when game_starts:
            repeat 100:
                spawn(Dot, 5, 5)
    """).wait(3)
    assert 100 < arena.value("meetings") <= 2 * limits.PILE_UP * 100


def test_each_level_has_its_own_placings_without_those_of_empty_seats():
    text = """
        player Ann
        player Bob, optional
        token Hero:
            free
        put Hero, x 1
        level Second:
            put Hero, x 2
            put Hero, x 3, owner Bob
    """
    assert Arena(text, level=1, players=1).places("Hero") == [(2, 0)]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("put Wall", "stands on cells"),
        ("put Dot\nput Dot", "room for only 1"),
        ("put Dot, x 30001", "30000 pixels"),
        ("put Dott", "Dott"),
        ("rule R when tick:\n    spawn(Wall, 1, 1)", "Only a free token"),
        ("rule R when tick:\n    remove(other)", "other"),
        ("token T:\n    rule R when tick:\n        speed_x = 1", "for a free token"),
        ("token T:\n    free\n    rule R when arrives(a1):\n        x = 1", "tokens on cells"),
        ("token T:\n    free, room 50000", "in all"),
        ("token T:\n    variable prey = no_token", "cannot remember"),
        ("define box_meets_box = 3", "two free tokens"),
    ],
)
def test_a_mistake_is_named(lines, said):
    opening = """\
        format 1
        game "G", ticks 50
        board square(4, 4)
        token Wall
        token Dot:
            free, room 1
    """
    (error,) = analyse(read_game(dedent(opening) + lines).game).errors
    assert said in str(error.message).replace(",", "")


def test_kinds_that_share_a_move_make_it_together():
    arena = Arena("""
        token Hero:
            free, room 2
            move Dash, key right:
                require x < 50
                speed_x = 50
        token Twin, extends Hero:
            free, room 1
        token Snail, extends Hero:
            free, room 1
            move Dash, key right:
                speed_x = 1
        put Hero, x 10
        put Hero, x 60
        put Twin, x 20
        put Snail, x 30
    """)
    assert set(arena.legal()) == {"Dash", "Snail Dash"}
    speeds = [
        arena.make(*moves).speeds(kind)
        for kind, *moves in (("Hero", "Dash"), ("Twin",), ("Snail",))
    ]
    assert speeds == [[(50, 0), (0, 0)], [(50, 0)], [(0, 0)]]


DIAMONDS = """format 1
package diamonds, version "1.0.0", library
game "Diamonds", ticks 60
define size_of = most(number, 0 - number):
    parameter number = ?number
define box_meets_point = size_of(x of a - x of b) + size_of(y of a - y of b) < hull_width(a) / 2:
    parameter a = ?free
    parameter b = ?free
"""


@pytest.mark.parametrize(("uses", "hit"), [("", [1, 1]), ("use diamonds", [1, 0])])
def test_a_package_replaces_the_test_of_two_hulls(tmp_path, uses, hit):
    """Two fast points cut across a box: through its middle, and over a corner."""
    add([packed(tmp_path, DIAMONDS)])
    arena = Arena(f"""
        {uses}
        token Dot:
            free, room 2
            hull point
            variable hits = 0
            rule Go when placed:
                aim(this, 45, 10000)
            rule Hit when touches(Gem):
                hits += 1
        token Gem:
            free, width 20, height 20, room 1
        put Dot, x -50, y -50
        put Dot, x -50, y -35
        put Gem
    """)
    assert arena.wait(2).held("Dot", "hits") == hit


def test_the_debugger_tells_of_free_tokens():
    game = load_game(Path(__file__).parents[2] / "games" / "yard.game").game
    tracer, throw = Tracer(game), NamedMove("Ann", "Throw", None, frozenset())
    tracer.follow(0, [throw, Ticks(1)])
    told = [str(change.said) for one in tracer.trace(1).moments for change in one.changes]
    assert told[:3] == ["Ball 3 is spawned", "speed x of Ball 3: 0 → 100", "life of Ball 3: 0 → 30"]
    assert [str(one.name) for one in tracer.look(2).free_tokens][1:3] == [
        "Ann Hero 1",
        "Bob Hero 2",
    ]
    collect = Origin(None, ("tokens", 3, "rules", 2))
    assert "two hulls first meet" in str(why_rule(tracer, 2, collect).saw)
    position = Position(game)
    position.go_to(0, [], 0)
    refused = explain(position, NamedMove("Ann", "Jump", None, frozenset()))
    assert refused.origin == Origin(None, ("tokens", 3, "moves", 0, "cards", 0))
    assert "is not blocked to the south" in str(refused.told)


def test_the_manuals_game_passes_its_scenario():
    page = (Path(__file__).parents[3] / "docs" / "arcade.md").read_text("utf-8")
    game = read_game(page.split("```\n")[1]).game
    assert [failure for _, failure in run_scenarios(game, game.scenarios)] == [None]
