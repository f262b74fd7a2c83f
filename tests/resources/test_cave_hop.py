"""The example cave_hop: every cave can be cleared, and mishaps are fair."""

import re

import pytest

from runtime_player.kernel.rules import Result
from tests.resources.joystick import Joystick

KEYS = {"l": "left", "r": "right", "j": "Jump"}
# The keys that are held, and for how many sixths of a second: no quicker than a person is.
RUNS = (
    (
        "r3 5 r1 j1 r3 rj3 l1 6 rj3 r1 rj1 r3 2 r5 rj4 r1 l2 lj2 1 l1 1 rj7 r1 j1 rj2 1 rj1 j1 "
        "l2 rj3 r1 1 r3 rj2 1 r1 l1 rj1 j1 r3 lj1 j1 r4"
    ),
    ("rj3 r1 rj4 r1 lj3 r2 l5 1 rj8 r4 rj5 1 r10 rj4 r1 lj2 1 l1 r6 l1 r2 rj7 r1 l4 r3 rj3 r1"),
    (
        "rj3 1 r1 rj3 r1 rj1 lj1 r2 rj4 1 rj4 1 rj7 r1 rj1 lj1 l1 rj3 2 r2 1 l1 rj1 2 r1 1 l1 1 "
        "r1 rj3 l2 r1 rj4 r1 rj2 1 r1 rj1 r3 1 r2"
    ),
    (
        "lj3 6 l1 5 l3 lj3 r1 lj3 l1 lj1 l1 lj3 l1 lj1 l3 lj4 1 r1 1 r4 l1 r4 rj3 2 r4 rj1 l1 "
        "rj3 r1 rj2 r1 rj2 r1 j1 rj2 r1 rj3 r1 lj2 l1 lj1 l3 lj3 2 lj3 l1 j1 l3 j1 l3 r1 lj3 1 "
        "l1 r4 rj2 2 l2 lj2 1 l2 r4 rj5 r1 rj2 r3 rj4 r4"
    ),
    (
        "rj3 r2 rj4 l1 rj2 1 r2 l1 r5 l1 rj2 1 r1 rj4 r1 j2 r1 1 r2 l1 j2 l1 r6 l2 rj4 r2 l1 r4 "
        "1 j1 r4 rj2 2 r4 1 l4 1 l4 j1 l1 2 r1 rj3 r1 rj2 1 l1 r5"
    ),
)


def run(cave, script):
    for keys, sixths in re.findall(r"([lrj]*)(\d+)", script):
        cave.hold(map(KEYS.get, keys), 10 * int(sixths))
    return cave


@pytest.mark.parametrize("level", range(1, len(RUNS) + 1))
def test_a_cave_is_left_with_every_gem_and_every_life(level):
    cave = Joystick("cave_hop", level=level)
    gem, cells = cave.manifest.kinds.index("Gem"), cave.manifest.columns * cave.rules.height()
    gems = sum(cave.rules.kind_at(cell) == gem for cell in range(cells))
    run(cave, RUNS[level - 1])
    assert (cave.rules.result(0), cave.value("lives"), cave.value("gems")) == (Result.WON, 5, gems)


def test_lava_costs_one_life_at_a_time_until_the_cave_wins():
    cave = Joystick("cave_hop", level=5)
    start = cave.places("Miner")
    assert (run(cave, "r5 9").value("lives"), cave.places("Miner")) == (4, start)
    assert run(cave, "r5 9 " * 4).rules.result(0) == Result.LOST


def test_a_lamp_that_is_lit_is_where_the_miner_comes_back():
    cave = run(Joystick("cave_hop", level=1), RUNS[0].rsplit(" ", 14)[0])
    assert (cave.value("restart_x"), cave.value("restart_y")) == (32 * 16 + 8, 40)
    while cave.value("lives") == 5 and cave.rules.turn() < 2000:
        cave.hold(["left"], 1)
    assert [(x // 16, y) for x, y in cave.places("Miner")] == [(32, 40)]
