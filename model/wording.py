"""Text for people, kept apart from its values so that it can be translated."""

from collections.abc import Callable
from dataclasses import dataclass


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

    def __str__(self) -> str:
        return self.worded(str)


def phrase(text: str, /, **values: object) -> Phrase:
    """Marks a literal text for translation."""
    return Phrase(text, tuple(values.items()))
