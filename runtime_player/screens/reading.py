"""What a screen says, for narration."""

from collections.abc import Iterator

from model.wording import Phrase, phrase
from runtime_player.screens.sayings import own_words
from runtime_player.screens.shown import (
    ShownBoard,
    ShownItem,
    ShownReadout,
    ShownScores,
    ShownScreen,
    ShownText,
)


class ScreenReading:
    def __init__(self) -> None:
        self._name = ""
        self._said: list[Phrase] = []

    def news(self, screen: ShownScreen) -> Phrase | None:
        """All of a new screen, and then what changes. Beside the board, the narrator tells that."""
        items = list(screen.seen())
        is_new, self._name = screen.name != self._name, screen.name
        if not is_new and any(isinstance(item, ShownBoard) for item in items):
            return None
        before, self._said = self._said, [said for item in items for said in _read_out(item)]
        news = [said for said in self._said if str(said) and (is_new or said not in before)]
        parts = [part for said in news for part in (said, " " if str(said)[-1] in ".!?" else ". ")]
        return own_words(*parts) if parts else None


def _read_out(item: ShownItem) -> Iterator[Phrase]:
    match item:
        case ShownText():
            yield item.text
        case ShownReadout(label=Phrase() as label):
            yield phrase("{name}: {value}", name=label, value=item.value)
        case ShownScores():
            yield from [item.caption] if item.caption else []
            yield from (own_words(f"{row.rank}. {row.name}: {row.score}") for row in item.rows)
