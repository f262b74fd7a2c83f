"""Times games on the emulated Pico, by its clock: python -m tests.benchmarks.pico [GAME...]

With --tight a game has only the RAM that it is said to need. The rest is one block that the
board must keep stepping over, so those times are too long.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

from generators.exporters.micropython import board_files, heap_needed
from model.importers import read_import
from model.text import write_game
from runtime_player.devices.catalogue import stock_device
from tests.handhelds import build_of
from tests.pico import Pico
from tests.pico_games import CHECKERS_OPENING, PLAYING, Pair, hundred_levels

BOARD = stock_device("pico-lcd-0.96")
_BALLAST = """
import gc
gc.collect()
ballast = bytearray(gc.mem_free() - {heap})
"""


def started(name, game=None, options=()):
    build, _ = build_of(game or name, BOARD.glass(), options)
    files = board_files(build, BOARD)
    heap, pico = heap_needed(build, files), Pico()
    pico.put(files)
    if "--tight" in sys.argv:
        pico.put({"boot.py": _BALLAST.format(heap=heap).encode()})
    pico.reset()
    began = pico.now
    pico.hear(PLAYING)
    size = sum(map(len, files.values()))
    print(f"{name}: {size / 1000:.0f} kB, in {heap / 1000:.0f} kB of RAM")
    print(f"  first screen after {pico.now - began:.0f} ms", flush=True)
    return Pair(pico, BOARD, game or name, options=options)


def time_presses(pair, buttons):
    times = [pair.time_press(name) for name in buttons.split()]
    print(f"  a press shows in {np.median(times):.0f} ms, and at worst {max(times):.0f}")


def checkers():
    time_presses(started("checkers"), CHECKERS_OPENING)


def chess():
    time_presses(started("chess"), "right a a right a a")


def snake():
    for speed in (10,) if "--tight" in sys.argv else (10, 20):
        pair = started("snake", options=(("speed", speed),))
        pair.choose("Play")
        pair.click("right")
        times, busy = pair.time_ticks(21)
        rate, gap = 20_000 / (times[-1] - times[0]), np.diff(times).max()
        print(
            f"  {rate:.1f} of {speed} ticks a second, at most {gap:.0f} ms apart, {busy:.0%} busy"
        )


def paddles():
    """After the serve, while the ball flies."""
    pair = started("paddles")
    pair.choose("Play")
    pair.click("a")
    pair.run(900)
    times, busy = pair.time_ticks(16)
    rate, gap = 15_000 / (times[-1] - times[0]), np.diff(times).max()
    print(f"  {rate:.1f} of 30 ticks a second, at most {gap:.0f} ms apart, {busy:.0%} busy")


def gems():
    pair = started("gems")
    pair.choose("Start", "Play")
    time_presses(pair, "right left")
    pair.reach_a_swap()
    cycles = pair.pico.mcu.core.cycles
    pair.click("a")
    pair.wait()
    pair.agree()
    print(f"  a swap takes {(pair.pico.mcu.core.cycles - cycles) / 125_000:.0f} ms of work")


def crates():
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "levels.xsb")).write_text(hundred_levels())
        pair = started("crates of 100 levels", write_game(read_import(path).game))
    pair.choose("Play")
    time_presses(pair, "right left right")


if __name__ == "__main__":
    games = (checkers, snake, paddles, gems, crates, chess)
    for game in [one for one in games if one.__name__ in sys.argv] or games:
        game()
