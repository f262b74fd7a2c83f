"""Why a text cannot be read as a game."""

from dataclasses import dataclass

from model.wording import Phrase


@dataclass(frozen=True)
class Mistake:
    """Lines and columns count from 1. Both are 0 for a mistake in the whole file."""

    line: int
    column: int
    message: Phrase


class Unreadable(Exception):
    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(*mistakes)
        self.mistakes = mistakes


class BadLine(Exception):
    """A mistake at an offset in the line being read."""

    def __init__(self, offset: int, message: Phrase) -> None:
        super().__init__(offset, message)
        self.offset = offset
        self.message = message
