"""The .game file's text."""

from model.text.mistake import Mistake, Unreadable
from model.text.reader import Reading, read_game
from model.text.writer import write_card, write_game, write_value

__all__ = [
    "Mistake",
    "Reading",
    "Unreadable",
    "read_game",
    "write_card",
    "write_game",
    "write_value",
]
