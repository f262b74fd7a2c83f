"""The script's window, with SDL's virtual pads and with narration."""

import subprocess
import sys
from importlib.util import find_spec

from resources import FOLDER
from runtime_player.hosts.gamepads import Gamepads
from tests.jumping import JUMPING
from tests.runtime_player.hosts.qt.staging import screens_for
from tests.runtime_player.screens.visiting import example
from tests.virtual_pads import DOWN, SOUTH, VirtualPad
from tests.xvfb import eventually, missing


def test_in_a_window_of_tk(xvfb):
    """In a process of its own, since Xlib ends one whose display goes away."""
    if not find_spec("_tkinter"):
        missing("tkinter")
    command = [sys.executable, "-m", "tests.runtime_player.hosts.tk.test_input"]
    done = subprocess.run(command, cwd=FOLDER.parent, env=xvfb.env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def open_window(text):
    import tkinter

    from runtime_player.hosts.tk.window import GameWindow

    window = GameWindow(tkinter.Tk(), screens_for(text), "Game")
    window.root.update()
    window.view.canvas.focus_force()
    until(window, lambda: window.easel.controls and window.root.focus_get(), "the first screen")
    return window


def until(window, holds, what):
    eventually(lambda: (window.root.update(), holds())[1], what)


def type_keys(window, *names):
    for name in names:
        window.view.canvas.event_generate(f"<KeyPress-{name}>", time=1)
        window.view.canvas.event_generate(f"<KeyRelease-{name}>", time=2)
        window.root.update()


def a_pad_finds_the_controls_where_a_key_is_rebound():
    window, pads, pad = open_window(JUMPING), Gamepads(), VirtualPad()
    for button in (DOWN, DOWN, SOUTH):
        for is_down in (True, False):
            window.listen_to_pads(pads)
            pad.set_button(button, is_down)
    window.listen_to_pads(pads)
    pad.unplug()
    screens = window.screens
    button = next(one for one in screens.shown().seen() if "Jump" in str(getattr(one, "text", "")))
    screens.press(button.key)
    type_keys(window, "Shift_L")
    assert screens.controls.meaning("shift") and not screens.controls.meaning("space")
    window.root.destroy()


def narration_is_a_log_beside_the_board_and_its_keys_make_a_move():
    window = open_window(example("tic_tac_toe"))
    type_keys(window, "F2", "m", "Return")
    assert "Cross is now on a1." in window.log.text.get("1.0", "end")
    assert window.log.text.winfo_ismapped()


if __name__ == "__main__":
    a_pad_finds_the_controls_where_a_key_is_rebound()
    narration_is_a_log_beside_the_board_and_its_keys_make_a_move()
