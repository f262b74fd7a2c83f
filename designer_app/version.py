"""One state of a document."""

import re
from dataclasses import dataclass
from functools import cached_property

from model.game import Game
from model.text import Mistake, Reading, Unreadable, read_game, write_game


@dataclass(frozen=True)
class Version:
    """A game, and the text as it was typed if it came from text.

    While the text has `mistakes` it is a draft, and the game is the last one that could be read.
    """

    game: Game
    typed: str | None = None
    mistakes: tuple[Mistake, ...] = ()

    @cached_property
    def text(self) -> str:
        return write_game(self.game) if self.typed is None else self.typed

    @cached_property
    def reading(self) -> Reading | None:
        """Where each part stands in the text."""
        try:
            return read_game(self.text)
        except Unreadable:
            return None

    def retyped(self, text: str) -> "Version":
        typed = re.sub(r"\r\n?", "\n", text)
        if typed == self.text:
            return self
        try:
            reading = read_game(typed)
        except Unreadable as error:
            return Version(self.game, typed, error.mistakes)
        version = Version(self.game if reading.game == self.game else reading.game, typed)
        vars(version)["reading"] = reading  # spares reading it again
        return version
