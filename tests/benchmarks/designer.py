"""Times the designer as its user feels it: python -m tests.benchmarks.designer [PART...]

The parts are start, edit, freeze and frame. Windows open off screen unless QT_QPA_PLATFORM is set.
"""

import os
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
from itertools import pairwise, product
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QEventLoop, QPoint, QSettings, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

import resources
from designer_app.application import start_application
from designer_app.window.main_window import DesignerWindow
from generators.exporters import EXPORTERS
from model.cards import Card
from model.paths import get_at
from model.text.parsing import parse_line
from runtime_player.console.seats import Occupant
from tests.designer_app import driver
from tests.designer_app.editors.board.driving import canvas

GAME = "chess"
SAMPLES = 15
PLAYED = 100  # moves before the edit


def report(what, seconds, target, pick=statistics.median):
    figure, worst = 1000 * pick(seconds), 1000 * max(seconds)
    verdict = "" if target is None else f"{target:5} ms  {'met' if figure <= target else 'MISSED'}"
    print(f"{what:60} {figure:7.1f} ms  (worst {worst:7.1f})  {verdict}", flush=True)


def run_until(is_done, patience=120):
    """In a real event loop, so that the window and its workers share the processor as they do."""
    loop, deadline = QEventLoop(), perf_counter() + patience
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: (is_done() or perf_counter() > deadline) and loop.quit())
    timer.start()
    loop.exec()
    timer.stop()
    assert perf_counter() <= deadline, "it never finished"


def timed(action):
    """Until what the action changed has been laid out and painted."""
    start = perf_counter()
    action()
    for _ in range(2):
        QApplication.processEvents()
    return perf_counter() - start


def caught_up(window):
    run_until(lambda: window.workspace.player.build.is_current)
    driver.settle()


def opened(window, path):
    window.files.let_go()
    window.files.document = None
    window.files.open(path)
    caught_up(window)
    return window.document


def start(_window, folder):
    command = shutil.which("meeplesmith", path=sysconfig.get_path("scripts"))
    probe = str(Path(__file__).parent / "probe")
    env = {**os.environ, "PYTHONPATH": probe, "XDG_CONFIG_HOME": str(folder / "start")}
    playing = []
    for name in resources.examples():
        usable = []
        for _ in range(3):
            began = perf_counter()
            with subprocess.Popen([command, name], env=env, stdout=subprocess.PIPE) as process:
                times = [perf_counter() - began for _line in process.stdout]
            assert len(times) == 2, f"{name} did not open and start to play"
            usable.append(times[0])
            playing.append(times[1])
        report(f"Command to usable window: {name}", usable, 1500)
    report("Command to a game in play, over all examples", playing, None)


def change_rules(document, number, name="yes"):
    """Each number gives rules that have not been compiled before, and that play as before."""
    cards = ("endings", 0, "cards")
    own = tuple(card for card in get_at(document.game, cards) if card.remark != "# timed")
    check = parse_line(f"require turn != {100_000 + number} and {name}", "card").card.args[0].value
    document.set("Edit", cards, (Card(word="require", args=(check,), remark="# timed"), *own))


def play_some(view, count):
    """The first seed on which two bots play so many moves."""
    for seed in range(50):
        view.restart(seed)
        for seat in range(len(view.session.occupants)):
            view.seat(seat, Occupant.RANDOM_BOT)
        while len(view.session.history) < count and not view.session.is_over():
            view.session.advance(200)
        if not view.session.is_over():
            break
    for seat in range(len(view.session.occupants)):
        view.seat(seat, Occupant.PERSON)
    return len(view.session.history)


def edit(window, _folder):
    document = opened(window, resources.examples()[GAME])
    window.workspace.go_to(("endings", 0))
    shown = []
    for number in range(SAMPLES):
        name = ("nonsense", "yes")[number % 2]
        shown.append(timed(lambda n=number, name=name: change_rules(document, n, name)))
        assert bool(document.errors) == (name == "nonsense")
        run_until(lambda: not window.workspace.player.build.is_running)
    report(f"Edit to updated problems: {GAME}, cards", shown, 50)
    for moves in (0, PLAYED):
        played = play_some(window.workspace.player.view, moves) if moves else 0
        waits = []
        for number in range(SAMPLES):
            began = perf_counter()
            change_rules(document, 100 + moves + number)
            run_until(lambda: window.workspace.player.build.is_current)
            waits.append(perf_counter() - began)
        report(f"Edit to playing the new rules: {GAME}, after {played} moves", waits, 150)
    window.switch_view()
    text, typed = window.workspace.views.text, []
    text.reveal(("endings", 0, "cards", 0, "args", 0, "args", 0, "args", 1))
    for number in range(SAMPLES):
        QTest.keyClick(text, Qt.Key.Key_Backspace if number % 2 else "1")
        typed.append(timed(text.hand_in))
        caught_up(window)
    report(f"Edit to updated problems: {GAME}, text, from the pause", typed, 50)


def gaps_until(is_done):
    ticks = [perf_counter()]
    run_until(lambda: ticks.append(perf_counter()) or is_done())
    return [later - earlier for earlier, later in pairwise(ticks)]


def freeze(window, folder):
    document = opened(window, resources.examples()[GAME])
    pane = window.workspace.player
    for seat in range(len(pane.view.session.occupants)):
        pane.view.seat(seat, Occupant.RANDOM_BOT)
    end = perf_counter() + 5
    report("Longest freeze: bots play", gaps_until(lambda: perf_counter() > end), 50, max)
    played, gaps = play_some(pane.view, PLAYED), []
    for number in range(5):
        timed(lambda number=number: change_rules(document, 1000 + number))
        gaps += gaps_until(lambda: pane.build.is_current)
    report(f"Longest freeze: builds run, after {played} moves", gaps, 50, max)
    gaps = []
    for exporter in EXPORTERS.values():
        target = folder / f"export{exporter.suffix}"
        window.sharing.export(document, exporter, target)
        gaps += gaps_until(target.exists)
    report("Longest freeze: exports run", gaps, 50, max)


def large_game(folder):
    """100 × 100, with a token on every third cell, and a rule of 300 cards."""
    symbols = ("wb.."[(x + 2 * y) % 6 % 4] if (x + y) % 3 == 0 else "." for y, x in _CELLS)
    rows = [" ".join(row) for row in zip(*[symbols] * 100, strict=True)]
    lines = [
        "format 1", "use board_games", "board square(100, 100)", "variable score = 0",
        "token Man:", "    is Stepper(all_directions)", "setup:", *(f"    {row}" for row in rows),
        "    w = Man of White", "    b = Man of Black", "rule Long when turn_ends:",
        *(f"    score += count(friends & far_row) + {number}" for number in range(300)),
    ]  # fmt: skip
    (folder / "large.game").write_text("\n".join(lines))
    return folder / "large.game"


_CELLS = list(product(range(100), repeat=2))


def frames(what, step):
    report(f"Frame: {what}", [timed(lambda n=n: step(n)) for n in range(40)], 16)


def scroller(editor):
    areas = [editor, *editor.findChildren(QAbstractScrollArea)]
    bars = (area.verticalScrollBar() for area in areas if isinstance(area, QAbstractScrollArea))
    bar = max(bars, key=lambda bar: bar.maximum())
    return lambda step: bar.setValue(bar.maximum() * step // 100)


def frame(window, folder):
    opened(window, large_game(folder))
    space, nothing = window.workspace, Qt.MouseButton.NoButton
    surface, board = canvas(window).viewport(), space.player.view.board

    def along(widget, step):
        return widget.rect().center() + QPoint(3 * step - 60, 2 * step - 40)

    frames("board editor, painted whole", lambda _: surface.update())
    frames(
        "board editor, pointing", lambda step: driver.move(surface, along(surface, step), nothing)
    )
    driver.press_button(window, "Brush")
    driver.press(surface, along(surface, 0))
    frames("board editor, brushing", lambda step: driver.move(surface, along(surface, step)))
    driver.release(surface, along(surface, 40))
    caught_up(window)
    frames("player, painted whole", lambda _: board.update())
    frames("player, pointing", lambda step: driver.move(board, along(board, step), nothing))
    view = space.player.view
    for seat in range(2):
        view.seat(seat, Occupant.RANDOM_BOT)
    frames("player, bots moving", lambda _: view.session.advance(50) or view.refresh())
    assert view.session.history
    for seat in range(2):
        view.seat(seat, Occupant.PERSON)
    report("Opening 300 cards", [timed(lambda: space.go_to(("rules", 0)))], None)
    frames("300 cards, scrolling", scroller(space.area.editor))
    report("Opening the text", [timed(window.switch_view)], None)
    frames("text, scrolling", scroller(space.views.text))
    space.views.text.reveal(("rules", 0, "cards", 150, "args", 1))
    frames("text, typing", lambda step: QTest.keyClick(space.views.text, "count "[step % 6]))


def main(names):
    parts = {part.__name__: part for part in (start, edit, freeze, frame)}
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        start_application()
        window = DesignerWindow()
        window.resize(1600, 1000)
        window.show()
        for name in names or parts:
            parts[name](window, Path(folder))
        window.files.let_go()


if __name__ == "__main__":
    main(sys.argv[1:])
