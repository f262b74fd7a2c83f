"""Something wrong with a game, in a designer's words."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from model.paths import Path
from model.wording import Phrase, phrase


@dataclass(frozen=True)
class Fix:
    """Setting the value at the path mends the problem."""

    label: Phrase
    path: Path
    value: object


@dataclass(frozen=True)
class Problem:
    """A game with an error cannot be played. One with only warnings can."""

    path: Path
    message: Phrase
    hint: Phrase | None = None
    fix: Fix | None = None
    is_error: bool = True


def nearest(name: str, known: Iterable[str]) -> str | None:
    folded = {other.casefold(): other for other in known}
    close = get_close_matches(name.casefold(), folded, n=1)
    return folded[close[0]] if close else None


def suggestion(name: str | None) -> Phrase | None:
    return None if name is None else phrase("Did you mean “{name}”?", name=name)


def use_fix(name: str, path: Path, value: object) -> Fix:
    return Fix(phrase("Use “{name}”", name=name), path, value)
