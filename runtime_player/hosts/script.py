"""The command line of an exported script."""

import argparse
import sys
from pathlib import Path

from model.saving import write_atomically
from model.wording import phrase
from runtime_player.edition import Edition
from runtime_player.hosts.gamepads import PADS_FIRST_WAIT, Gamepads, has_gamepad_support
from runtime_player.hosts.seating import occupants_with_bots
from runtime_player.hosts.terminal import play_in_terminal, terminal_screens
from runtime_player.hosts.terminal.printing import print_line
from runtime_player.notation import PlayError
from runtime_player.occupants import BOTS
from runtime_player.packed import PackedEdition
from runtime_player.position import digest
from runtime_player.replay import load_replay, play_through, write_replay
from runtime_player.screens.design import ScreenSet
from runtime_player.screens.screens import Screens
from runtime_player.screens.store import store_for

_OR_TEXT = phrase("To play in this terminal instead, add --text.")


def run_script(edition: PackedEdition, designs: ScreenSet) -> int:
    """The exit status is 1 for a problem with a file or this computer, and 2 for wrong usage."""
    arguments = _argument_parser().parse_args()
    try:
        if arguments.replay:
            _print_replay_digest(edition, arguments.replay)
            return 0
        return _play(edition, designs, arguments)
    except PlayError as error:
        print_line(error.message, sys.stderr)
    except OSError as error:
        print_line(error, sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


def _argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="A game made with Meeplesmith.")
    add = parser.add_argument
    add("--text", action="store_true", help="play in the terminal, not in a window")
    add(
        "--bot",
        action="append",
        default=[],
        metavar="PLAYER[=BOT]",
        help=f"seat a bot ({', '.join(BOTS)}; random if left out) as this player, "
        "by name or by seat from 1; may be repeated",
    )
    add("--seed", type=int, help="fix all chance, so that a game can be repeated")
    add("--save-replay", type=Path, metavar="FILE", help="save the game when you stop playing")
    add("--replay", type=Path, metavar="FILE", help="play a replay through and print its digest")
    return parser


def _play(edition: Edition, designs: ScreenSet, arguments: argparse.Namespace) -> int:
    try:
        occupants = occupants_with_bots(edition.variety.players, arguments.bot)
    except PlayError as error:
        print_line(error.message, sys.stderr)
        return 2
    target: Path | None = arguments.save_replay
    if target and (target.is_dir() or not target.parent.is_dir()):
        raise PlayError(phrase("A replay cannot be saved as {file}.", file=target))
    if arguments.text:
        screens = terminal_screens(edition, designs, arguments.seed, occupants)
        play_in_terminal(screens)
    else:
        store, seed = store_for(edition.variety.saves_name), arguments.seed
        screens = Screens(edition, designs, store, seed=seed, occupants=occupants)
        _play_in_tk(screens, edition.variety.title)
    if target:
        write_atomically(target, write_replay(screens.session.replay()).encode())
    return 0


def _play_in_tk(screens: Screens, title: str) -> None:
    try:
        import tkinter

        from runtime_player.hosts.tk.window import GameWindow
    except ImportError as error:
        advice = phrase(
            "The window needs tkinter, which this Python lacks. Install python3-tk (Debian, "
            "Ubuntu), python3-tkinter (Fedora) or python-tk (Homebrew), or Python from python.org."
        )
        raise PlayError(advice.then(_OR_TEXT)) from error
    try:
        root = tkinter.Tk(className="Meeplesmith")
    except tkinter.TclError as error:
        advice = phrase("No window can be opened ({reason}). Run it on a desktop.", reason=error)
        raise PlayError(advice.then(_OR_TEXT)) from error
    window = GameWindow(root, screens, title)
    if has_gamepad_support():
        root.after(PADS_FIRST_WAIT, lambda: window.listen_to_pads(Gamepads()))
    try:
        root.mainloop()
    finally:
        screens.close()


def _print_replay_digest(edition: Edition, path: Path) -> None:
    replay = load_replay(path)
    if replay.game != edition.text:
        raise PlayError(
            phrase(
                "This replay is of another game, or another version of “{title}”. "
                "“meeplesmith replay” can play it.",
                title=edition.variety.title,
            )
        )
    match = edition.match(dict(replay.options))
    play_through(match, replay)
    print_line(digest(match.manifest, match.rules))
