"""How what a game says is laid out."""

from typing import Final

SAYING_SIZE: Final = 6
"""A saying is its number in the manifest, and then the values in its braces."""

KEPT_SAYINGS: Final = 16
