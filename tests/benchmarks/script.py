"""Times the exported script. It needs a display: xvfb-run -a python -m tests.benchmarks.script"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

GAMES = ("cat_and_mouse", "checkers", "chess", "gems", "snake", "crates")
BARE_PYTHON = (sys.executable, "-I", "-S")
RUNS = 3

# Each runs a script with its own main loop in place of Tk's.
FIRST_FRAME = """
def loop(root):
    while not root.children["!canvas"].find_withtag("screen"):
        root.tk.dooneevent()
    root.update_idletasks()
    os._exit(0)
"""
SNAKE = """
def loop(root):
    window = next(one for one in gc.get_objects() if type(one).__name__ == "GameWindow")
    canvas, update, ticks = window.view.canvas, window.view.update, {}
    pressed, waits = [], []

    def turns():
        return sum(hasattr(one, "name") for one in window.screens.session.history)

    def timed_update():
        update()
        root.update_idletasks()
        ticks.setdefault(window.screens.session.match.rules.turn(), time.perf_counter())
        if pressed and turns() > pressed[1]:
            waits.append(time.perf_counter() - pressed[0])
            pressed.clear()

    def press(key):
        pressed[:] = time.perf_counter(), turns()
        canvas.focus_force()
        for event in ("KeyPress", "KeyRelease"):
            canvas.event_generate(f"<{event}-{key}>")

    window.view.update = timed_update
    root.after(1000, press, "Return")
    for lap, key in enumerate(["Up", "Right", "Down", "Left"] * 8):
        root.after(2000 + 600 * lap, press, key)
    root.after(2000 + 600 * 32, root.quit)
    run_loop(root)
    rate = window.screens.session.manifest.tick_rate
    print(json.dumps([rate, sorted(ticks.items())[1:], waits]))
"""


def watched(loop, script, *arguments):
    program = (
        f"import gc, json, os, sys, time, tkinter\nrun_loop = tkinter.Tk.mainloop\n{loop}"
        "tkinter.Tk.mainloop = loop\ndel sys.argv[0]\n"
        "exec(open(sys.argv[0], 'rb').read())"
    )
    return *BARE_PYTHON, "-c", program, script, *arguments


def seconds(*command, runs=RUNS):
    """The least of a few runs, by the clock and of the processor."""
    times = []
    for _ in range(runs):
        began, used = perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
        spent = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used
        times.append((perf_counter() - began, spent))
    return "{:.2f} ({:.2f})".format(*map(min, zip(*times, strict=True)))


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        print("Seconds by the clock (of the processor): export, first frame, --text")
        for game in sys.argv[1:] or GAMES:
            script = Path(folder, f"{game}.py")
            export = sys.executable, "-m", "designer_app", "export", game, "--to", "script"
            figures = (
                seconds(*export, "-o", script),
                seconds(*watched(FIRST_FRAME, script)),
                seconds(*BARE_PYTHON, script, "--text"),
            )
            print(f"{game:14} {script.stat().st_size // 1000:4} kB ", *figures, flush=True)
            if game == "snake":
                report_ticks(script)


def report_ticks(script):
    rate, ticks, waits = json.loads(subprocess.check_output(watched(SNAKE, script, "--seed", "1")))
    late = [1000 * (when - tick / rate) for tick, when in ticks]
    drift, spread = min(late[-10:]) - min(late[:10]), max(late) - min(late)
    print(f"  {len(ticks)} ticks: drift {drift:.1f} ms, the latest drawn {spread:.1f} ms late")
    print(f"  {len(waits)} keys: the slowest showed after {max(waits) * rate:.2f} ticks")


if __name__ == "__main__":
    main()
