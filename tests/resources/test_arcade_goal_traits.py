"""The arcade library's bats, balls, bricks, pick-ups and lives."""

import pytest

from runtime_player.kernel.rules import Result
from tests.generators.compiler.arena import Arena


def shown(arena, name, seat=0):
    values = arena.manifest.values
    return arena.rules.value([one.name for one in values].index(name) + seat)


@pytest.mark.parametrize(("nature", "fence"), [(", neutral", ""), ("", ", fenced")])
def test_a_ball_is_served_from_the_bat_and_each_miss_costs_a_life(nature, fence):
    arena = Arena(f"""
token Bat, solid:
    free, width 20, height 8, room 1
    is SteersSideways(500)
token Ball{nature}:
    free, width 6, height 6, room 1{fence}
    is BouncesOffBat(Bat, 200)
put Bat, x 130, y 8
put Ball, x 80, y 50
is Lives(Ball, 2)
""")
    arena.make("Hold right").wait(10).make("Release right")
    assert (arena.places("Bat"), arena.places("Ball")) == ([(150, 8)], [(150, 17)])
    arena.make("Hold action").wait(1).make("Release action", "Hold left").wait(15)
    assert arena.speeds("Ball")[0][0] < 0 < arena.speeds("Ball")[0][1]
    assert (shown(arena.wait(50), "lives"), arena.places("Ball")) == (1, [(10, 17)])
    arena.make("Release left", "Hold action").wait(1).make("Hold right").wait(60)
    assert arena.rules.result(0) == Result.LOST


def test_bricks_break_and_leave_gifts_that_fall_or_fade():
    arena = Arena("""
token Ball, neutral:
    free, width 6, height 6, room 1, fenced
    is Bounces(200, 0)
token Bat:
    free, room 1
token Brick, neutral, solid:
    is Breaks(Ball, 10, 2)
    is LeavesBehind(Gift, 100)
token Gift, neutral:
    free, room 2, ghost
    is FliesStraight
    is Collectable(Bat, 5)
token Spark, neutral:
    free, room 1
    is Fades(1)
setup:
    . . . . . . . . . .
    . . b . . b . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    b = Brick
put Ball, x 60, y 72
put Bat, x 88, y 8
put Spark, x 8, y 8
is WinByClearing([Brick, Gift])
""")
    assert shown(arena.wait(12), "score") == 0
    assert shown(arena.wait(12), "score") == 20
    assert sorted(x for x, _ in arena.places("Gift")) == [40, 88] and arena.places("Spark")
    assert not arena.wait(30).places("Spark") and arena.match.is_waiting()
    assert shown(arena.wait(60), "score") == 25
    assert arena.rules.result(0) == Result.WON


def test_a_hero_fires_the_way_it_went_and_loses_a_life_by_falling():
    arena = Arena("""
token Hero:
    free, room 1
    is WalksAndJumps
    is ShootsAhead(Shot, 100)
token Shot:
    free, room 4
token Rock, neutral:
    free, room 8
put Hero, x 80, y 90
is Lives(Hero)
is SendsIn(Rock, 600)
""")
    arena.make("Hold left").wait(2).make("Release left", "Hold action").wait(1)
    assert arena.speeds("Shot") == [(-100, 0)]
    assert shown(arena.wait(37), "lives") == 2 and arena.places("Hero")[0][0] == 80
    rocks = arena.places("Rock")
    assert len(rocks) == 8 and all(x in (0, 160) or y in (0, 96) for x, y in rocks)
