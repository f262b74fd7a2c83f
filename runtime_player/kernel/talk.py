"""The sizes of what a game rolls, says and asks."""

from typing import Final

MOST_DICE: Final = 8
MOST_SIDES: Final = 1000

MOST_GAPS: Final = 5
SAYING_SIZE: Final = 1 + MOST_GAPS
"""A saying is its number in the manifest, and then the values in its braces."""

KEPT_SAYINGS: Final = 16
MOST_ANSWERS: Final = 6

ANSWER_PICK: Final = "answer"
"""A move that picks only a text of this name is offered by that text alone."""
