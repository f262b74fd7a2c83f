"""The examples, played in an exported script at a real terminal."""

import os
import re
import select
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from model.files import find_game
from runtime_player.replay import load_replay
from tests.generators.exporters.exporting import BARE_PYTHON, export, run
from tests.xvfb import PATIENCE

UP, DOWN, RIGHT, ESCAPE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b"


def script_of(name, folder):
    return export(find_game(name).read_text(encoding="utf-8"), "script", folder)


class Terminal:
    def __init__(self, line, process):
        self.line, self.process, self.unread = line, process, ""

    def after(self, words, typed=""):
        """Waits for the words, and types. Gives what came before them."""
        while words not in self.unread:
            assert select.select([self.line], [], [], PATIENCE)[0], self.unread
            self.unread += os.read(self.line, 65536).decode(errors="replace")
        before, _, self.unread = self.unread.partition(words)
        os.write(self.line, typed.encode())
        return before

    def choose(self, entry, rest=""):
        number = re.search(r"(\d+)\. $", self.after(entry))[1]
        self.after("> ", f"{number} {rest}\n")


@pytest.fixture
def open_terminal(tmp_path):
    if sys.platform == "win32":
        pytest.skip("Windows has no pseudo-terminals")
    with ExitStack() as stack:

        def opening(name):
            line, far_end = os.openpty()
            command = [*BARE_PYTHON, script_of(name, tmp_path), "--text", "--save-replay", "r"]
            env = {**os.environ, "TERM": "xterm", "COLUMNS": "100", "LINES": "30"}
            streams = dict.fromkeys(("stdin", "stdout", "stderr"), far_end)
            process = subprocess.Popen(command, cwd=tmp_path, env=env, **streams)
            for tidy in (process.wait, process.kill, lambda: (os.close(line), os.close(far_end))):
                stack.callback(tidy)
            return Terminal(line, process)

        yield opening


def test_crates_is_steered_by_arrows_and_remembers_what_was_solved(open_terminal):
    terminal = open_terminal("crates")
    terminal.after("> ", "\n")
    terminal.after("Moves: 0", RIGHT * 2)
    terminal.after("Moves: 2", "z")
    terminal.after("Moves: 1", RIGHT * 2)
    terminal.after("Number 1 among the best scores")
    terminal.after("> ", "quit\n")
    assert terminal.process.wait(PATIENCE) == 0
    terminal = open_terminal("crates")
    terminal.choose("Levels")
    terminal.after("[x] Level 1")
    terminal.choose("Choose a level", "99")
    terminal.after("not one of the choices")
    terminal.choose("Choose a level", "3")
    terminal.after("Level 3: ")
    terminal.after("Moves: 0")


def test_snake_runs_by_the_clock_and_leaves_the_terminal_as_it_was(open_terminal, tmp_path):
    import termios

    terminal = open_terminal("snake")
    terminal.choose("Options")
    terminal.choose("Speed", "20")
    terminal.choose("Maze", "box")
    terminal.after("> ", "play\n")
    terminal.after("H = Head")
    page = terminal.after("Q quit", UP)
    assert page.count("Press an arrow key") == page.count("Green: 0") == 1 and "*" not in page
    terminal.after("Play again")
    terminal.after("> ", "\n")
    terminal.after("Q quit", DOWN + ESCAPE)
    terminal.after("Paused")
    terminal.choose("Continue")
    terminal.after("Q quit", "q")
    terminal.after("\x1b[?25h")
    assert terminal.process.wait(PATIENCE) == 0
    assert termios.tcgetattr(terminal.line)[3] & termios.ECHO
    assert dict(load_replay(tmp_path / "r").options)["speed"] == 20


def test_gems_has_its_title_its_pages_and_a_question_before_quitting(open_terminal):
    terminal = open_terminal("gems")
    terminal.choose("Start")
    terminal.choose("How to play")
    terminal.after("wildcard")
    terminal.choose("Back")
    terminal.choose("Play")
    terminal.after("> ", "moves\n")
    swap = re.findall(r"[a-h]\d-[a-h]\d", terminal.after("> "))[0]
    os.write(terminal.line, f"{swap}\n".encode())
    assert re.search(r"Score: [1-9]", terminal.after("> ", "back\n"))
    terminal.after("does not let you")
    terminal.after("> ", "quit\n")
    terminal.choose("Yes")
    terminal.after("among the best scores")


def test_piped_input_starts_at_the_board_and_keeps_nothing(tmp_path):
    script = script_of("crates", tmp_path)
    for _ in range(2):
        shown = run(script, "--text", typed="right right right\nnext level\n").stdout
        assert shown.index("Level 1") < shown.index("Solved") < shown.index("Level 2")
    assert not Path(os.environ["XDG_DATA_HOME"]).exists()


def test_a_hint_that_only_blinks_names_a_cell_that_can_be_swapped(tmp_path):
    shown = run(script_of("gems", tmp_path), "--text", typed="hint\nmoves\n").stdout
    cell, moves = re.search(r"Look at (\w+)\.(.*)", shown, re.DOTALL).groups()
    assert cell in moves


def test_a_key_is_rebound_by_its_name(open_terminal):
    terminal = open_terminal("crates")
    terminal.choose("Controls")
    terminal.choose("Right: Right arrow", "x")
    terminal.after("Right: X")
    terminal.after("> ", "back\n")
    terminal.choose("Play")
    terminal.after("Q quit", "x")
    terminal.after("Moves: 1")
