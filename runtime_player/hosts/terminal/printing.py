"""Prints any text safely, whatever the terminal's encoding."""

import os
import sys
import textwrap
from typing import TextIO

OTHER_PAGE, USUAL_PAGE = "\x1b[?1049h", "\x1b[?1049l"

_TEXT_WIDTH = 78
_PLAIN_SIGNS = str.maketrans({"“": '"', "”": '"', "’": "'", "·": "-", "…": "...", "×": "x"})


def has_pages() -> bool:
    """Whether the output is a terminal that can be steered."""
    is_able = sys.platform != "win32" and os.environ.get("TERM", "dumb") != "dumb"
    return is_able and sys.stdout.isatty()


def print_line(said: object = "", stream: TextIO | None = None) -> None:
    print(printable(said, stream), file=stream)


def printable(said: object, stream: TextIO | None = None) -> str:
    """Control characters become spaces, so a game's text cannot steer the terminal."""
    text = "".join(sign if sign.isprintable() else " " for sign in str(said))
    encoding = (stream or sys.stdout).encoding or "utf-8"
    return text.translate(_PLAIN_SIGNS).encode(encoding, "backslashreplace").decode(encoding)


def wrapped_lines(text: str) -> list[str]:
    return textwrap.wrap(text, _TEXT_WIDTH, break_on_hyphens=False)
