"""Swept motion against exact geometry, for every pair of hulls, at any speed and angle."""

from fractions import Fraction
from itertools import product
from math import cos, sin, tau
from random import Random

import pytest

from model.text import read_game
from runtime_player.kernel.free_rows import FINE, Fact
from runtime_player.position import digest
from tests.generators.compiler.table import both_targets

RATE = 4
FASTEST = 20_000 * FINE
TOLERANCE = FINE // 8
# Half the width and the height of a hull's core, and the radius round that, in pixels.
HULLS = {
    "point": (0, 0, 0),
    "box, width 6, height 10": (3, 5, 0),
    "box, width 1, height 300": (Fraction(1, 2), 150, 0),
    "box, width 300, height 1": (150, Fraction(1, 2), 0),
    "circle, width 1": (0, 0, Fraction(1, 2)),
    "circle, width 14": (0, 0, 7),
    "circle, width 400": (0, 0, 200),
}


class Field:
    """Its free tokens are put in place by their facts, in finer steps than cards can."""

    def __init__(self, text):
        self.matches = both_targets(read_game(f"format 1\nplayer Ann\n{text}").game)
        self.size = Fact.VARIABLES + len(self.matches[0].manifest.free_marks)

    def put(self, match, slot, x, y, speed_x=0, speed_y=0):
        at = slot * self.size
        for fact, value in enumerate((x, y, speed_x, speed_y), Fact.X):
            match.rules.facts[at + fact] = value

    def place(self, match, slot):
        return tuple(match.rules.free_fact(slot, fact) for fact in (Fact.X, Fact.Y))


def gallery(solid):
    """A mover and a target of each hull, which wait far apart."""
    event = "hits_solid" if solid else "touches(Target)"
    lines = [f'game "Gallery", ticks {RATE}', "board square(1, 1)", "variable hits = 0"]
    lines += [f"token Mover:\n    free, room 1\n    rule Hit when {event}:\n        hits += 1"]
    lines += ["token Target:\n    free, room 1"]
    for side, family in enumerate(("Mover", "Target")):
        settings = ", solid" * (solid and side)
        for at, hull in enumerate(HULLS):
            lines += [f"token {family}{at}, extends {family}{settings}:\n    free, room 1"]
            lines += [
                f"    hull {hull}",
                f"put {family}{at}, x {at * 2000}, y {29000 - side * 900}",
            ]
    return Field("\n".join(lines))


def enters_box(start, step, wide, high):
    first, last = Fraction(0), Fraction(1)
    for at, by, half in zip(start, step, (wide, high), strict=True):
        if half <= 0 or (by == 0 and abs(at) >= half):
            return False
        if by:
            ends = sorted((Fraction(-half - at) / by, Fraction(half - at) / by))
            first, last = max(first, ends[0]), min(last, ends[1])
    return first < last


def enters_circle(start, step, radius):
    length = step[0] ** 2 + step[1] ** 2
    time = min(max(Fraction(-start[0] * step[0] - start[1] * step[1]) / (length or 1), 0), 1)
    return (
        radius > 0
        and sum((a + b * time) ** 2 for a, b in zip(start, step, strict=True)) < radius**2
    )


def enters(start, step, shape, grown):
    """Whether a straight path gets into a rounded box that is grown, or shrunk, by so much."""
    wide, high, radius = shape
    reach = radius + grown
    if reach <= 0:
        return enters_box(start, step, wide + reach, high + reach)
    corners = product((start[0] - wide, start[0] + wide), (start[1] - high, start[1] + high))
    return (
        enters_box(start, step, wide + reach, high)
        or enters_box(start, step, wide, high + reach)
        or any(enters_circle(corner, step, reach) for corner in corners)
    )


def shots(random, shape, count):
    """Each starts outside the shape, and passes through or close by it, or stops short."""
    wide, high, radius = shape
    while count:
        aim = [random.uniform(-1.2, 1.2) * float(half + radius) for half in (wide, high)]
        angle = random.choice([random.uniform(0, tau), random.randrange(8) * tau / 8])
        length = FASTEST / RATE * random.random() ** 4
        step = round(length * cos(angle)), round(length * sin(angle))
        before = random.uniform(0, 1.2)
        start = [round(at - by * before) for at, by in zip(aim, step, strict=True)]
        if not enters(start, (0, 0), shape, TOLERANCE):
            count -= 1
            yield start, step


@pytest.mark.parametrize("solid", [True, False], ids=["walls", "targets"])
def test_what_is_hit_is_what_exact_geometry_says(solid):
    field, random, outcomes = gallery(solid), Random(1), []
    python, wasm = field.matches
    for (mover, one), (target, other) in product(enumerate(HULLS.values()), repeat=2):
        shape = [(a + b) * FINE for a, b in zip(one, other, strict=True)]
        for nth, (start, step) in enumerate(shots(random, shape, 20)):
            # The target moves too, which leaves the path as seen from it the same.
            drift = [
                random.randint(-1, 1) * random.randrange(FASTEST // RATE - abs(by)) for by in step
            ]
            speeds = [(by + more) * RATE for by, more in zip(step, drift, strict=True)]
            for match in (wasm, python)[: 2 if nth < 2 else 1]:
                match.start(0)
                field.put(match, mover, *start, *speeds)
                field.put(match, len(HULLS) + target, 0, 0, drift[0] * RATE, drift[1] * RATE)
                match.tick()
            assert nth >= 2 or digest(wasm.manifest, wasm.rules) == digest(
                wasm.manifest, python.rules
            )
            hit, case = wasm.rules.value(0), (one, other, start, step, drift)
            assert hit or not enters(start, step, shape, -TOLERANCE), case
            assert not hit or enters(start, step, shape, TOLERANCE), case
            ends = field.place(wasm, mover), field.place(wasm, len(HULLS) + target)
            end = [a - b for a, b in zip(*ends, strict=True)]
            assert not (solid and enters(end, (0, 0), shape, -TOLERANCE)), case
            outcomes.append(hit)
    assert 250 < sum(outcomes) < len(outcomes) - 150


PEN = """
game "Pen", ticks 30
board square(7, 7)
token Upright, neutral, solid:
    hull box, width 1
token Level, neutral, solid:
    hull box, height 1
token Corner, neutral, solid
token Peg, neutral, solid:
    hull circle, width 9
token Ram, neutral, solid:
    free, width 20, height 3, room 1
    rule Start when placed:
        bounciness = 100
token Dot, neutral:
    free, room 2
    hull point
token Crate, neutral:
    free, width 5, height 7, room 2
token Ball, neutral:
    free, width 7, height 7, room 2
    hull circle
setup:
    c l l l l l c
    u . . . . . u
    u . p . p . u
    u . . . . . u
    u . . p . . u
    u . . . . . u
    c l l l l l c
    c = Corner
    l = Level
    u = Upright
    p = Peg
put Ram
put Dot
put Dot
put Crate
put Crate
put Ball
put Ball
"""
SIDE = 7 * 16 * FINE


@pytest.fixture(scope="module")
def pen():
    return Field(PEN)


def courses(field, seed, is_mirrored):
    random = Random(seed)
    match, way = field.matches[1], -1 if is_mirrored else 1
    match.start(0)
    for tick in range(120):
        for slot in range(7 if tick % 20 == 0 else 0):
            x, y = field.place(match, slot)
            if tick == 0:
                x, y = SIDE // 2 + way * random.randint(-20, 20) * 251, (56 if slot else 26) * FINE
            speeds = [round(random.choice((-1, 1)) * FASTEST * random.random() ** 5) for _ in "xy"]
            field.put(match, slot, x, y, way * speeds[0], speeds[1])
            at = slot * field.size
            match.rules.facts[at + Fact.BOUNCINESS] = random.choice((0, 60, 100, 200))
            match.rules.facts[at + Fact.GRAVITY] = random.choice((0, 900 * FINE))
        match.tick()
        yield [field.place(match, slot) for slot in range(7)]


def test_nothing_gets_out_of_a_pen_with_walls_one_pixel_thick(pen):
    """A ram knocks the others about, and crushes them against the walls."""
    for seed in range(15):
        for places in courses(pen, seed, is_mirrored=False):
            assert all(8 * FINE < at < SIDE - 8 * FINE for place in places for at in place), seed


def test_mirrored_motion_is_symmetric(pen):
    for seed in range(8):
        plain = list(courses(pen, seed, is_mirrored=False))
        mirrored = [[(SIDE - x, y) for x, y in one] for one in courses(pen, seed, is_mirrored=True)]
        assert plain == mirrored, seed


def test_no_seam_between_tiles_catches_or_deflects_a_token():
    hulls = ("point", "box, width 7", "circle, width 7")
    tokens = (
        f"token T{at}:\n    free, room 1\n    hull {one}\nput T{at}" for at, one in enumerate(hulls)
    )
    floor = f"token Floor, solid\nsetup:\n    {'f ' * 100}\n    f = Floor"
    field = Field("\n".join(('game "Floor", ticks 30', "board square(100, 1)", floor, *tokens)))
    match, random = field.matches[1], Random(2)
    for bounciness in (0, 100) * 10:
        speed = random.randrange(20 * FINE, 400 * FINE)
        match.start(0)
        for slot in range(3):
            field.put(match, slot, 20 * FINE, 30 * FINE, speed)
            match.rules.facts[slot * field.size + Fact.GRAVITY] = 2000 * FINE
            match.rules.facts[slot * field.size + Fact.BOUNCINESS] = bounciness
        for _ in range(90):
            match.tick()
        for slot in range(3):
            assert match.rules.free_fact(slot, Fact.SPEED_X) == speed
            assert field.place(match, slot)[0] == 20 * FINE + speed // 30 * 90
