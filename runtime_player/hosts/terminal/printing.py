"""Prints any text safely, whatever the terminal's encoding."""

import sys
from typing import TextIO

_PLAIN_SIGNS = str.maketrans({"“": '"', "”": '"', "’": "'", "·": "-", "…": "...", "×": "x"})


def print_line(said: object = "", stream: TextIO | None = None) -> None:
    """Control characters become spaces, so a game's text cannot steer the terminal."""
    stream = stream or sys.stdout
    text = "".join(sign if sign.isprintable() else " " for sign in str(said))
    encoding = stream.encoding or "utf-8"
    encoded = text.translate(_PLAIN_SIGNS).encode(encoding, "backslashreplace")
    print(encoded.decode(encoding), file=stream)
