"""The words on screens."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from model.wording import Phrase, phrase
from runtime_player.edition import LevelInfo, OptionInfo
from runtime_player.messages import TERMS, word_name
from runtime_player.screens.design import Saying, Source

BUTTON_TEXTS = {
    "go_to": phrase("Go"),
    "back": phrase("Back"),
    "play": phrase("Play"),
    "resume": phrase("Continue"),
    "play_again": phrase("Play again"),
    "next_level": phrase("Next level"),
    "take_back": phrase("Take back"),
    "hint": phrase("Hint"),
    "pause": phrase("Pause"),
    "share": phrase("Share"),
    "quit": phrase("Quit"),
    "make": phrase("Move"),
    "confirm": phrase("Yes"),
    "reset_controls": phrase("Use the usual controls"),
}


@dataclass(frozen=True)
class OwnWords(Phrase):
    """A designer's or a player's, which are not translated. Its values stand in a row."""

    def worded(self, translate: Callable[[str], str]) -> str:
        parts = (part for _, part in self.values)
        return "".join(p.worded(translate) if isinstance(p, Phrase) else str(p) for p in parts)


def own_words(*parts: object) -> Phrase:
    return OwnWords("", tuple(("", part) for part in parts))


def filled_saying(saying: Saying, gaps: Sequence[object] = ()) -> Phrase:
    parts: list[object] = list(saying.parts)
    if saying.is_stock:
        names = saying.parts[1::2]
        parts[1::2] = [f"{{{name}}}" for name in names]
        return Phrase("".join(map(str, parts)), tuple(zip(names, gaps, strict=True)))
    parts[1::2] = gaps
    return own_words(*parts)


def word_option_name(option: OptionInfo) -> Phrase:
    name = word_name(option.name)
    return own_words(name[:1].upper() + name[1:])


def word_option_value(option: OptionInfo, value: int) -> Phrase:
    if option.sort == "flag":
        return TERMS["yes" if value else "no"]
    return own_words(word_name(option.choices[value - 1]) if option.choices else value)


def word_level(level: LevelInfo, number: int) -> Phrase:
    title = word_name(level.title)
    if title.removeprefix("Level ").isdigit():
        return phrase("Level {number}", number=title.removeprefix("Level "))
    if re.match(r"Level \d+\b", title):
        return own_words(title)
    return phrase("Level {number}: {title}", number=number, title=title)


def word_score(source: Source | None) -> Phrase | str:
    if source == "moves made":
        return phrase("Moves")
    is_named = isinstance(source, str) and not source.startswith("=")
    return word_name(str(source)).capitalize() if is_named else phrase("Score")


def word_duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def dotted(parts: Sequence[object]) -> Phrase:
    return own_words(*[each for part in parts for each in (" · ", part)][1:])
