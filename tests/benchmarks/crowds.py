"""What a tick of many colliding free tokens costs: `python -m tests.benchmarks.crowds`.

The board grows with the crowd, so that each token has as many neighbours. Times are CPU time.
"""

from math import isqrt
from time import process_time

from generators.compiler import compile_game
from generators.targets.wasm import print_wasm
from model.text import read_game
from runtime_player.cartridge import load_match

SIZES = (500, 2_000, 5_000, 10_000, 20_000)
TICKS = 60
CROWD = """format 1
game "Crowd", ticks 60
player Ann
board square({side}, {side}), cell_size 32
variable meetings = 0
token Ball, neutral{solid}:
    free, width 8, height 8, room {count}, fenced
    hull circle
    rule Start when placed:
        bounciness = 100
        aim(this, random(0..359), random(40..{fastest}))
    rule Meet when touches(Ball):
        meetings += 1
rule Fill when game_starts:
    repeat {count}:
        spawn(Ball, random(4..{spread}), random(4..{spread}))
"""
KINDS = {
    "touching": {},
    "bouncing off each other": {"solid": ", solid"},
    "touching, up to 3,000 pixels a second": {"fastest": 3_000},
    "all in one place, touching": {"spread": 4, "fastest": 40},
    "all in one place, solid": {"spread": 4, "solid": ", solid"},
}


def crowd_text(count, **changes):
    """Each token has 24 × 24 pixels to itself."""
    side = isqrt(count * 24 * 24) // 32 + 1
    usual = {"solid": "", "fastest": 160, "spread": side * 32 - 4}
    return CROWD.format(count=count, side=side, **usual | changes)


def measure(count, **changes):
    compiled = compile_game(read_game(crowd_text(count, **changes)).game)
    match = load_match(compiled.manifest, print_wasm(compiled.program))
    match.start(0)
    times = []
    for _ in range(TICKS):
        began = process_time()
        match.tick()
        times.append(1000 * (process_time() - began))
    assert match.is_waiting()
    return sum(times) / TICKS, max(times), match.rules.value(0) // 2 // TICKS


if __name__ == "__main__":
    for title, changes in KINDS.items():
        print(title)
        for size in SIZES:
            mean, worst, touches = measure(size, **changes)
            print(f"{size:>8}: {mean:6.2f} ms a tick, at worst {worst:6.2f}, {touches} touches")
