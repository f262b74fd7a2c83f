"""Text for people, kept apart from its values so that it can be translated."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Phrase:
    """English text with `{name}` gaps. A value may be a phrase itself."""

    text: str
    values: tuple[tuple[str, object], ...] = ()

    def worded(self, translate: Callable[[str], str]) -> str:
        filled = {
            name: value.worded(translate) if isinstance(value, Phrase) else value
            for name, value in self.values
        }
        return translate(self.text).format_map(filled)

    def then(self, more: "Phrase | None") -> "Phrase":
        """This sentence, followed by another if there is one."""
        return self if more is None else phrase("{first} {second}", first=self, second=more)

    def __str__(self) -> str:
        return self.worded(str)


class Explained(Exception):
    """Something that a user asked for and cannot have, with the reason."""

    def __init__(self, message: Phrase) -> None:
        super().__init__(message)
        self.message = message


def phrase(text: str, /, **values: object) -> Phrase:
    """Marks a literal text for translation."""
    return Phrase(text, tuple(values.items()))


def label(name: str) -> str:
    return name.replace("_", " ")


def nearest(name: str, known: Iterable[str]) -> str | None:
    folded = {other.casefold(): other for other in known}
    close = get_close_matches(name.casefold(), folded, n=1)
    return folded[close[0]] if close else None


def did_you_mean(name: str, known: Iterable[str]) -> Phrase | None:
    meant = nearest(name, known)
    return None if meant is None else phrase("Did you mean “{name}”?", name=meant)
