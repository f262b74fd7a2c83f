"""Plays a game as lines of text."""

import sys
from io import TextIOWrapper

from runtime_player.art import Art
from runtime_player.hosts.terminal.dialogue import Dialogue
from runtime_player.session import Session


def play_in_terminal(session: Session, art: Art, *, keep_seed: bool = False) -> None:
    """Returns when the player quits or input ends. Restarting draws a new seed unless kept."""
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        Dialogue(session, art, keep_seed).run()
    except (EOFError, KeyboardInterrupt):
        print()
