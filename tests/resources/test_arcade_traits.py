"""Each trait of the arcade library, and the example paddles."""

import resources
from model.files import load_game
from runtime_player.kernel.rules import Result
from tests.generators.compiler.arena import Arena
from tests.generators.compiler.table import both_targets

LEDGE = """
token Wall, neutral, solid
setup:
    . . . . . . . . . w
    . . . . . . . . . w
    . . . w w w w . . w
    . . . . . . . . . w
    . . . . . . . . . w
    w w w w w w w w w w
    w = Wall
"""


def test_tokens_bounce_wrap_patrol_and_chase():
    arena = Arena(f"""{LEDGE}
token Ball:
    free, width 8, height 8, room 1
    is Bounces(100, 0)
token Cloud:
    free, room 1, ghost
    is Bounces(100, 0)
    is WrapsRound
token Guard:
    free, width 8, height 8, room 2
    is Patrols(50)
token Bee:
    free, room 1, ghost
    is Chases(Ball, 50)
put Ball, x 90, y 80
put Cloud, x 90, y 80
put Guard, x 80, y 68
put Guard, x 100, y 20
put Bee, x 90, y 0
""")
    assert arena.wait(1).speeds("Bee") == [(0, 50)]
    arena.wait(49)
    assert (arena.places("Ball"), arena.speeds("Ball")) == ([(90, 80)], [(-100, 0)])
    assert arena.places("Cloud") == [(190 - 160 - 16, 80)]
    assert arena.speeds("Guard") == [(-50, 0), (-50, 0)]
    assert [y for _, y in arena.wait(100).places("Guard")] == [68, 20]


def test_a_walker_slides_along_walls_and_is_no_faster_on_a_slant():
    arena = Arena(f"{LEDGE}token Hero:\n    free\n    is WalksTopDown(100)\nput Hero, x 120, y 24")
    assert arena.make("Hold right", "Hold down").wait(5).places("Hero") == [(127, 24)]
    assert arena.wait(50).places("Hero") == [(136, 24)]


def test_a_jump_is_higher_while_its_key_is_held_and_needs_ground():
    arena = Arena(f"{LEDGE}token Hero:\n    free\n    is WalksAndJumps\nput Hero, x 16, y 24")
    tops = []
    for held in (1, 30):
        arena.wait(5).make("Hold up", "Jump")
        heights = [arena.wait(1).places("Hero")[0][1] for _ in range(held)]
        arena.make("Release up", "Jump")
        heights += [arena.wait(1).places("Hero")[0][1] for _ in range(60)]
        tops.append(max(heights))
        assert heights[-1] == 24
    assert 35 < tops[0] < 45
    assert 68 < tops[1] < 75


def test_bullets_take_health_and_a_hurt_token_is_safe_for_a_while():
    arena = Arena("""
        token Ship:
            free, room 1
            is Shoots(Bullet, 0, 500, 10)
        token Bullet:
            free, width 2, height 2, room 8
            is Strikes(Alien)
        token Alien:
            free, room 1
            is HasHealth(3, 8)
        token Mine, neutral:
            is Harms(Ship)
        put Ship, x 10, y 40
        put Alien, x 60, y 40
    """)
    assert arena.make("Hold action").wait(10).held("Alien", "health") == [2]
    assert arena.wait(5).held("Alien", "health") == [1]
    assert arena.wait(10).slots("Alien") == []
    assert arena.make("Release action").wait(30).slots("Bullet") == []


def test_what_has_no_health_is_gone_at_the_first_hurt():
    arena = Arena("""
        board square(1, 1)
        token Ship:
            free, room 1
        token Mine, neutral:
            is Harms(Ship)
        setup:
            m
            m = Mine
        put Ship, x 10, y 10
    """)
    assert arena.wait(1).slots("Ship") == []


def test_the_machine_beats_a_player_of_paddles_who_does_nothing():
    _, match = both_targets(load_game(resources.examples()["paddles"]).game, {"players": 1})
    match.start(0)
    while match.is_waiting() and match.rules.turn() < 20_000:
        match.tick()
    assert match.rules.result(0) == Result.LOST
