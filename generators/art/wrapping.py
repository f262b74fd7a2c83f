"""Fits text to a box without a font, by how wide letters usually are in a sans-serif one."""

import re
import unicodedata
from functools import cache, lru_cache

LINE_STEP = 1.2  # ems

_WIDTHS = {0.29: " ijlI.,:;!'’|", 0.41: 'frt()[]-/"“”', 0.9: "mw%", 1.0: "MW@—…"}
_BOLDER = 1.07
_SHRINK = 0.94


@lru_cache(maxsize=8192)
def fitted(
    text: str, width: float, height: float, largest: float, smallest: float, *, is_bold: bool
) -> tuple[float, tuple[str, ...]]:
    """The largest size at which it fits, and its lines. What is too long even so ends in "…"."""
    size = min(largest, height / LINE_STEP)
    width /= _BOLDER if is_bold else 1
    paragraphs = [words for line in text.splitlines() if (words := _words(line))]
    if not paragraphs or size <= 0 or width <= 0:
        return 0.0, ()
    widest = max(_width(word.rstrip()) for words in paragraphs for word in words)
    smallest = min(smallest, size)
    size = max(smallest, min(size, width / max(widest, 0.01) * 0.999))
    while True:
        lines = [line for words in paragraphs for line in _wrapped(words, width / size)]
        room = max(1, int(height / (size * LINE_STEP) + 1e-6))
        if len(lines) <= room:
            return size, tuple(lines)
        if size <= smallest:
            return size, (*lines[: room - 1], lines[room - 1][:-1] + "…")
        size = max(smallest, size * _SHRINK)


def _words(line: str) -> list[str]:
    """Each with the space after it. Chinese and Japanese may be broken after any letter."""
    wide = "\u2e80-\u9fff\uff00-\uffef"
    return re.findall(
        rf"(?:[{wide}][、。」\uff0c\uff01\uff1f\uff09]*|[^\s{wide}]+) ?", " ".join(line.split())
    )


def _wrapped(words: list[str], room: float) -> list[str]:
    lines, used = [""], 0.0
    for word in words:
        for piece in [word] if _width(word.rstrip()) <= room else word:
            if lines[-1] and used + _width(piece.rstrip()) > room:
                lines.append("")
                used = 0.0
            lines[-1] += piece
            used += _width(piece)
    return [line.strip() for line in lines]


@lru_cache(maxsize=16384)
def _width(text: str) -> float:
    return sum(map(_letter_width, text))


@cache
def _letter_width(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0.0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.0
    usual = 0.71 if letter.isupper() else 0.63 if letter.isdigit() else 0.58
    return next((width for width, letters in _WIDTHS.items() if letter in letters), usual)
