"""Frames of a game with thousands of colliding tokens, in the designer's player and in Chromium.

python -m tests.benchmarks.frames [COUNT] [designer] [page]
"""

import shutil
import sys
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from playwright.sync_api import sync_playwright
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest

from generators.exporters.web.page import export_page
from model.text import read_game
from tests.benchmarks.crowds import KINDS, crowd_text
from tests.benchmarks.designer_timing import opened, run_parts

SECONDS = 5
# A key to start the clock with, and a number on the screen that changes in every frame.
PLAYED = "move Clear, key action:\n    meetings = 0\n"
# The times of all paintings, the balls in the last, and the ticks meanwhile.
WATCH = """async (seconds) => {
  const times = [], paint = BoardView.prototype.paint, wake = Session.prototype.wake;
  let session, first, balls;
  Session.prototype.wake = function () { wake.call(session = this); first ??= this.rules.turn(); };
  BoardView.prototype.paint = function () {
    paint.call(this);
    times.push(performance.now() / 1000);
    balls = this.scene.free.length / 5;
  };
  await new Promise((on) => setTimeout(on, 1000 * seconds));
  return [times, balls, session.rules.turn() - first];
}"""


def tell(where, times, balls, ticks, spent):
    gaps = sorted(1000 * (later - earlier) for earlier, later in pairwise(times))
    print(
        f"{where:9}{balls} tokens: {len(gaps) / (times[-1] - times[0]):.1f} frames and "
        f"{ticks / SECONDS:.1f} ticks a second. Between frames {median(gaps):.1f} ms, "
        f"99% {gaps[len(gaps) * 99 // 100]:.1f}, longest {gaps[-1]:.1f}. "
        f"Processor {1000 * spent / len(times):.1f} ms a frame"
    )


class Paintings(QObject):
    def __init__(self, board):
        super().__init__(board)
        self.times = []
        board.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.times.append(perf_counter())
        return False


def idle(seconds):
    loop = QEventLoop()
    QTimer.singleShot(1000 * seconds, loop.quit)
    loop.exec()


def in_designer(text):
    """The processor time is the window's thread's: the tick, the timeline and all painting."""

    def play(window, folder):
        (folder / "crowd.game").write_text(text, "utf-8")
        opened(window, folder / "crowd.game")
        view = window.workspace.player.view
        QTest.keyClick(view.board, Qt.Key.Key_Space)
        idle(1)
        paintings, rules = Paintings(view.board), view.session.match.rules
        first, began = rules.turn(), thread_time()
        idle(SECONDS)
        spent, balls = thread_time() - began, len(view.session.display.free) // 5
        tell("Designer", paintings.times, balls, rules.turn() - first, spent)

    run_parts([play], ())


def in_page(text):
    """The processor time is that of the page's process. Headless, it paints with no GPU."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder) / "crowd.html"
        path.write_bytes(export_page(read_game(text).game, {}))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.goto(path.as_uri())
        page.locator("button.main").click()
        page.keyboard.press("Space")
        page.wait_for_timeout(1000)
        wire = page.context.new_cdp_session(page)
        wire.send("Performance.enable")

        def spent():
            metrics = wire.send("Performance.getMetrics")["metrics"]
            return next(one["value"] for one in metrics if one["name"] == "ProcessTime")

        began = spent()
        tell("Page", *page.evaluate(WATCH, SECONDS), spent() - began)


if __name__ == "__main__":
    count = int(next(filter(str.isdecimal, sys.argv), 2000))
    crowd = crowd_text(count, **KINDS["bouncing off each other"]) + PLAYED
    crowd = crowd.replace("variable meetings = 0", "variable meetings = 0, shown")
    hosts = {"designer": in_designer, "page": in_page}
    for name in [name for name in hosts if name in sys.argv] or hosts:
        hosts[name](crowd)
