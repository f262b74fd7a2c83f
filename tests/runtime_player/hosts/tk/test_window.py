"""The window of an exported script, played with a real pointer and keyboard."""

import json
import subprocess
import sys
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

import pytest

from model.files import find_game
from runtime_player.position import digest
from runtime_player.replay import load_replay, play_through
from tests.generators.exporters.exporting import BARE_PYTHON, awkward_game, export
from tests.pngs import KING_COLOUR, PICTURED, TABLE_COLOUR, add_pictures
from tests.runtime_player.console.test_bot import HOARD
from tests.runtime_player.playing import (
    BOT,
    CAT_AND_MOUSE,
    CHECKERS,
    CHOICES,
    HANDS,
    TEST_GAMES,
    centre,
    layout_in,
    match_of,
    session_of,
    wait,
)
from tests.xvfb import PATIENCE, eventually, missing

ONLOOKER = Path(__file__).with_name("onlooker.py")


class Window:
    """With no window manager it lies at the screen's top left."""

    def __init__(self, screen, process, folder, layout):
        self.screen, self.process, self.folder, self.layout = screen, process, folder, layout
        self.id = screen.window(".")
        eventually(lambda: self.seen("texts"), "the first screen")
        screen.xdotool("mousemove", 2, 2)

    def seen(self, what):
        file = self.folder / "seen.json"
        return json.loads(file.read_text())[what] if file.exists() else []

    def point(self, cell):
        left, top, side = eventually(lambda: self.seen("board"), "the board")
        x, y = self.layout.point(*centre(cell))
        return left + x * side, top + y * side

    def click(self, *cells):
        for cell in cells:
            self.screen.click(*self.point(cell))

    def sees(self, wanted):
        """Where the window says this, once it does."""

        def places():
            return [(x, y) for text, x, y in self.seen("texts") if text == wanted]

        return eventually(places, wanted)

    def press(self, label, nth=0):
        self.screen.click(*self.sees(label)[nth])

    def close(self):
        """Gives the replay that the script then saves."""
        self.screen.press("ctrl+q")
        _, errors = self.process.communicate(timeout=PATIENCE)
        assert (self.process.returncode, errors) == (0, "")
        return load_replay(self.folder / "last.replay")


@pytest.fixture
def open_window(xvfb, tmp_path):
    if not find_spec("_tkinter"):
        missing("tkinter")
    with ExitStack() as stack:

        def opening(game, images=None, arguments=("--seed", 1)):
            (tmp_path / "seen.json").unlink(missing_ok=True)
            script = export(game, "script", tmp_path, images)
            command = (*BARE_PYTHON, ONLOOKER, script, *arguments, "--save-replay", "last.replay")
            running = xvfb.running(*command, cwd=tmp_path, stderr=subprocess.PIPE, text=True)
            return Window(xvfb, stack.enter_context(running), tmp_path, layout_in(game))

        yield opening


def test_a_whole_game_of_checkers_is_clicked_through_in_an_empty_folder(open_window):
    game = session_of(CHECKERS, BOT, BOT, seed=1)
    wait(game)
    window = open_window(CHECKERS)
    for move in game.history:
        window.click(*move.cells)
    match = match_of(CHECKERS)
    play_through(match, window.close())
    assert game.is_over()
    assert digest(match.manifest, match.rules) == game.digest()


def test_tokens_are_dragged_and_steered_by_keys_at_any_size(open_window):
    window = open_window(CAT_AND_MOUSE)
    window.screen.xdotool("windowsize", "--sync", window.id, 700, 420, "sleep", 0.5)
    window.screen.drag(window.point("e1"), window.point("d2"))
    window.sees("Cats to move")
    window.screen.press("Up", "space", "Down", "Left", "Return")
    window.sees("Your turn · move 3")
    assert [move.token for move in window.close().played] == ["e1", "b8"]


def test_a_bot_is_seated_and_play_is_taken_back_restarted_and_saved(open_window, tmp_path):
    window = open_window(CAT_AND_MOUSE)
    window.sees("A side that cannot move loses.")
    window.press("Person ▾", nth=1)
    window.screen.press("Down", "Down", "Return")
    window.sees("Random bot ▾")
    window.click("e1", "d2")
    window.sees("Your turn · move 3")
    window.click("d2", "c3")
    window.sees("Your turn · move 5")
    window.press("Take back")
    window.sees("Your turn · move 3")
    window.screen.press("ctrl+s")
    window.press("Save")
    eventually((tmp_path / "game.replay").exists, "the saved replay")
    window.press("New game")
    window.press("Yes")
    window.sees("Your turn · move 1")
    assert window.close().played == ()
    assert len(load_replay(tmp_path / "game.replay").played) == 2


def test_a_chooser_opens_and_variables_are_shown(open_window):
    window = open_window(CHOICES)
    window.sees("stake: 0")
    window.click("a1", "a2")
    window.press("Promote: Dark Knight")
    window.sees("Black to move")
    assert [dict(move.picks) for move in window.close().played] == [{"rank": "Dark Knight"}]


def test_piles_are_shown_once_the_screen_is_handed_over(open_window):
    window = open_window(HANDS)
    window.press("Show what White may see")
    x, y = window.sees("hand · 2")[0]
    window.screen.click(x, y - 60)
    window.sees("Pass the screen to Black")
    assert len(window.close().played) == 1


def test_a_ticking_game_starts_with_a_key_and_pauses(open_window):
    window = open_window(TEST_GAMES["ticking"])
    window.press("Play")
    window.sees("Press an arrow key to play")
    window.screen.press("Right")
    eventually(lambda: window.seen("ticks") > 1, "some ticks")
    window.screen.press("p")
    window.sees("Paused")
    window.press("Continue")
    window.sees("Press an arrow key to play")
    assert window.close().played[0].name == "Right"


def test_awkward_texts_stay_text(open_window):
    game = awkward_game()
    window = open_window(game)
    window.sees(game.cover.title)
    assert window.close().played == ()


def test_a_hex_board_is_clicked_and_dragged_on(open_window):
    window = open_window(TEST_GAMES["honeycomb"])
    window.click("d1", "d2")
    window.sees("Black to move")
    window.screen.drag(window.point("b5"), window.point("c4"))
    window.sees("Your turn · move 3")


def test_a_promotion_on_a_graph_is_chosen(open_window):
    window = open_window(TEST_GAMES["crossroads"])
    window.click("a1", "a5")
    window.press("Promote: Rider")
    window.sees("Your turn · move 2")


def test_the_script_carries_its_images(open_window, tmp_path):
    window = open_window(PICTURED, images=add_pictures(tmp_path / "design"))
    window.sees(f"image {KING_COLOUR}")
    window.sees(f"image {TABLE_COLOUR}")


def test_a_hint_is_thought_of_while_the_window_runs(open_window):
    window = open_window(HOARD + "screen Game:\n    board\n    button hint\n")
    window.press("Hint")
    window.sees("Hint: Grab: 5")


def example(name):
    return find_game(name).read_text(encoding="utf-8")


def test_a_level_is_solved_and_the_next_is_continued_another_day(open_window):
    window = open_window(example("crates"), arguments=())
    window.sees("Levels")
    window.screen.press("Return", "Right", "Right", "Right")
    window.sees("Number 1 among the best scores")
    window.press("Next level")
    window.sees("Level 2: Round the back")
    window.screen.press("Up", "Right", "Down", "Left", "ctrl+z")
    window.screen.press("Escape")
    window.sees("Paused")
    left = window.close()
    window = open_window(example("crates"), arguments=())
    window.press("Levels")
    window.sees("1 of 12 solved")
    window.screen.press("Escape")
    window.press("Continue")
    window.sees("Take back")
    assert window.close() == left and left.played


def test_two_people_choose_options_and_share_the_keyboard(open_window):
    window = open_window(example("snake"))
    window.press("Options")
    window.sees("Maze")
    window.screen.press("Up", "Right", "Right", "Up", *["Left"] * 4, "Escape")
    window.press("Who is playing")
    window.press("Players")
    window.press("Blue")
    window.screen.press("ctrl+slash", "A", "d", "a", "Return")
    window.sees("Ada")
    window.press("Play")
    window.sees("Ada")
    window.sees("Press a key to play: arrows for Green, W\xa0A\xa0S\xa0D for Blue")
    window.screen.press("Up", "s")
    eventually(lambda: window.seen("ticks") > 2, "some ticks")
    replay = window.close()
    assert dict(replay.options) == {"speed": 3, "maze": 3}
    assert {move.player for move in replay.played if hasattr(move, "player")} == {"Green", "Blue"}


def test_a_cascade_is_drawn_frame_by_frame_and_scores(open_window):
    game = session_of(example("gems"), seed=1)
    wait(game)
    swap = next(move for move in game.typed_moves() if "-" in move)
    game.play_typed(swap)
    wait(game)
    window = open_window(example("gems"))
    window.press("Start")
    window.press("Play")
    eventually(lambda: window.seen("sprites") and window.seen("is_still"), "the gems land")
    window.screen.drag(*map(window.point, swap.split("-")))
    score = next(str(one) for one in game.display.values if str(one).startswith("score"))
    window.sees(score.split()[-1])
    assert window.close().played == game.replay().played


def test_digging_takes_covers_off_and_shows_numbers(open_window):
    window = open_window(
        'format 1\nuse puzzles\ngame "Mines"\nplayer Solo\nboard square(3, 2)\n'
        "layer Top, above\ntoken Mine, neutral\n"
        "token Flag, neutral, layer Top\nsetup:\n    . . m\n    . . m\n    m = Mine\n"
        "rule Hide when game_starts:\n    cover(all_cells)\nis DigAroundMines(Mine, Flag)\n"
    )

    def twos():
        return sum(text == "2" for text, _, _ in window.seen("texts"))

    coordinates = twos()
    window.click("b1")
    eventually(lambda: twos() > coordinates, "the number of mines")


def test_a_held_key_keeps_moving_a_body_and_p_pauses_and_goes_on(open_window):
    window = open_window(
        'format 1\ngame "Bat", ticks 20\nplayer Solo\nboard square(12, 1)\ntoken Bat:\n'
        "    body a1..b1\n    rule Run when tick:\n"
        "        require right_held and fits(here, east)\n"
        f"        go(here + east)\nsetup:\n    B B{' .' * 10}\n    B = Bat\n"
    )
    window.press("Play")
    window.sees("Press an arrow key to play")
    window.screen.xdotool("keydown", "Right")
    eventually(lambda: window.seen("cells") == [10, 11], "the bat at the far end")
    window.screen.xdotool("keyup", "Right", "key", "p")
    window.sees("Paused")
    window.screen.press("p")
    eventually(lambda: window.seen("board"), "the board again")


def test_in_a_tall_window_the_board_takes_the_width(open_window):
    window = open_window(CHECKERS)
    window.screen.xdotool("windowsize", "--sync", window.id, 400, 800)
    eventually(lambda: 300 < window.seen("board")[2] * 8 < 400, "a board that fits")


def test_a_key_that_repeats_is_held_and_comes_up_once(xvfb, tmp_path):
    program = """
import tkinter as tk
from runtime_player.hosts.tk.keyboard import Keyboard
root = tk.Tk()
Keyboard(root, lambda *down: print(*down, flush=True), lambda name: print("up", flush=True))
root.mainloop()
"""
    with xvfb.running(sys.executable, "-c", program, stdout=subprocess.PIPE, text=True) as process:
        xvfb.window("tk")
        xvfb.xdotool("mousemove", 20, 20, "sleep", 0.2, "keydown", "a")
        heard = [process.stdout.readline().strip() for _ in range(5)]
        xvfb.xdotool("keyup", "a", "key", "a")
        while heard.count("up") < 2:
            heard.append(process.stdout.readline().strip())
    assert heard == ["a False", *["a True"] * (len(heard) - 4), "up", "a False", "up"]
