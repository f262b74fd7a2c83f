"""Plays a game that is steered by keys as they are pressed, where the terminal allows that."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from select import select
from shutil import get_terminal_size
from time import monotonic

from model.wording import phrase
from runtime_player.hosts.pads import PAUSE_KEY
from runtime_player.hosts.terminal.dialogue import Dialogue
from runtime_player.hosts.terminal.menus import shows_board
from runtime_player.hosts.terminal.printing import OTHER_PAGE, USUAL_PAGE, has_pages, printable
from runtime_player.kernel.rules import Key
from runtime_player.messages import with_values
from runtime_player.screens.screens import Screens
from runtime_player.session import Session

_KEYSTROKE = re.compile(r"\x1b(?:\[[0-9;]*|O)[@-~]|.", re.DOTALL)
_ARROW_LETTERS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_SIGN_NAMES = {"\x1b": "escape", " ": "space", "\n": "enter", "\r": "enter", "\x7f": "backspace"}
_SIGN_NAMES |= dict(
    zip(",./;-=", ["comma", "period", "slash", "semicolon", "minus", "equal"], strict=True)
)
# A terminal never says that a key is up, so one is held for as long as it keeps repeating.
_HOLDING = 0.12  # seconds
_TICKING_KEYS = phrase("{keys} and {action} · Esc pause · : type a command · Q quit")
_TURN_KEYS = phrase("{keys} · Z take back · R restart · Esc menu · : type a command · Q quit")


def can_play_by_keys(session: Session) -> bool:
    manifest, rules = session.manifest, session.match.rules
    keys = [rules.key_of(number) for number in range(1, len(manifest.moves))]
    is_steered = manifest.tick_rate > 0 or (bool(keys) and Key.NONE not in keys)
    return is_steered and has_pages() and sys.stdin.isatty()


def play_by_keys(screens: Screens, dialogue: Dialogue) -> bool:
    """Until the board is out of sight, or a line is typed. Says whether the player goes on."""
    with _keys_at_once():
        last = _steer_by_keys(screens, dialogue)
    screens.session.let_keys_go()
    return dialogue.run(once=True) if last == ":" else last != "q"


def _steer_by_keys(screens: Screens, dialogue: Dialogue) -> str:
    """Gives the key that ended it, if one did."""
    held: dict[tuple[Key, int], float] = {}  # and when each comes up
    drawn = ""
    while shows_board(screens):
        session = screens.session
        is_ticking = session.manifest.tick_rate > 0
        keys = screens.controls.steering.get(0, phrase("Arrows"))
        fire = screens.controls.first_key(Key.ACTION)
        footer = with_values(_TICKING_KEYS if is_ticking else _TURN_KEYS, keys=keys, action=fire)
        keys_line, dot, commands = str(footer).partition(" · ")
        is_long = len(keys_line + dot + commands) >= get_terminal_size().columns
        foot: list[object] = [keys_line, commands] if is_long else [footer]
        picture = _whole_page([*dialogue.lines(), "", *foot])
        if picture != drawn:
            print(drawn := picture, end="", flush=True)
        waits = [max(0, until - monotonic()) for until in held.values()]
        waits += [] if (due := screens.wake_after()) is None else [due / 1000]
        names = _keys_within(min(waits, default=None))
        screens.wake()
        for pad_key in [one for one, until in held.items() if until <= monotonic()]:
            session.key_up(*pad_key)
            del held[pad_key]
        for name in names:
            meant = screens.controls.meaning(name)
            if name in ("q", ":") and not meant:
                return name
            if not shows_board(screens):
                break
            if meant:
                if not (is_ticking and meant in held):
                    screens.session.key(*meant)
                held[meant] = monotonic() + _HOLDING
            elif name in ("escape", PAUSE_KEY):
                screens.back()
            elif shortcut := {"z": "take_back", "r": "play"}.get(name):
                dialogue.press_action(shortcut)
    return ""


def _keys_within(seconds: float | None) -> list[str]:
    if not select([sys.stdin], [], [], seconds)[0]:
        return []
    if not (typed := os.read(sys.stdin.fileno(), 1024)):
        raise EOFError
    return [
        _ARROW_LETTERS.get(key[-1], "") if len(key) > 1 else _SIGN_NAMES.get(key, key.lower())
        for key in _KEYSTROKE.findall(typed.decode(errors="ignore"))
    ]


def _whole_page(lines: list[object]) -> str:
    """It is written over the last, which does not flicker as clearing would."""
    columns, rows = get_terminal_size()
    kept = (printable(line)[: columns - 1] + "\x1b[K" for line in lines[:rows])
    return "\x1b[H" + "\n".join(kept) + "\x1b[J"


@contextmanager
def _keys_at_once() -> Iterator[None]:
    """On the terminal's other page, with no cursor."""
    import termios
    import tty

    usual = termios.tcgetattr(sys.stdin)
    try:
        tty.setcbreak(sys.stdin)
        print(OTHER_PAGE + "\x1b[?25l", end="")
        yield
    finally:
        print("\x1b[?25h" + USUAL_PAGE, end="", flush=True)
        termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, usual)
