"""A screen as lines of text, with its buttons and choosers numbered."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from model.wording import Phrase, phrase
from runtime_player.console.seats import Occupant
from runtime_player.hosts.terminal.diagram import picture_lines
from runtime_player.hosts.terminal.printing import print_line, wrapped_lines
from runtime_player.input_names import INPUTS
from runtime_player.occupants import BOTS, OCCUPANTS
from runtime_player.screens.sayings import word_level, word_option_value
from runtime_player.screens.screens import Screens
from runtime_player.screens.shown import (
    ShownBoard,
    ShownButton,
    ShownGroup,
    ShownItem,
    ShownLevels,
    ShownOption,
    ShownPages,
    ShownPicture,
    ShownPlayers,
    ShownReadout,
    ShownScores,
    ShownText,
)

LEAVING_WORDS = ("quit", "exit", "q")
_BAR_LENGTH = 10
_LEVELS_LISTED = 15
_Entry = tuple[object, Callable[[str], None]]  # its words, and what takes the rest of the line


def shows_board(screens: Screens) -> bool:
    return any(isinstance(item, ShownBoard) for item in screens.shown().seen())


def personal_words(item: ShownText | ShownReadout, players: Sequence[str]) -> str:
    """After the name of the player whose it is, if anyone's."""
    is_personal = item.seat is not None and item.seat < len(players) and len(players) > 1
    name = players[item.seat or 0] if is_personal else ""
    label = item.label if isinstance(item, ShownReadout) else None
    whose = f"({name})" if name and name != str(label) else ""
    if isinstance(item, ShownText):
        return f"{whose} {item.text}".strip()
    bar = f"[{'#' * round(item.fraction * _BAR_LENGTH):-<{_BAR_LENGTH}}]" * (item.style != "number")
    parts = whose, item.label and f"{item.label}:", item.style != "bar" and item.value, bar
    return " ".join(str(part) for part in parts if part)


def _on_every_page(items: Sequence[ShownItem]) -> Iterator[ShownItem]:
    for item in items:
        if item.is_shown:
            yield from _on_every_page(item.items) if isinstance(item, ShownGroup) else (item,)


class TextMenu:
    def __init__(self, screens: Screens) -> None:
        self._screens = screens
        self._notice: Phrase | None = None

    def run(self) -> bool:
        """Shows the screen and obeys one line. Says whether the player goes on."""
        shown, entries = self._screens.shown(), list[_Entry]()
        print_line()
        for item in _on_every_page(shown.items):
            for line in self._lines(item):
                print_line(line)
            for entry in self._entries(item):
                entries.append(entry)
                print_line(f"  {len(entries)}. {entry[0]}")
        self.tell_news()
        if self._screens.is_loading():
            self._screens.finish_loading()
            return True
        line = " ".join(input("> ").split())
        word, _, rest = line.partition(" ")
        takers = {str(number): take for number, (_, take) in enumerate(entries, 1)}
        if word in takers:
            takers[word](rest)
        elif self.press(line.casefold()):
            pass
        elif line.casefold() in LEAVING_WORDS:
            return False
        elif line.casefold() == "back":
            self._screens.back()
        else:
            print_line(phrase("Type a number from the list, “back” or “quit”."))
        return True

    def buttons(self) -> list[ShownButton]:
        return [one for one in self._screens.shown().seen() if isinstance(one, ShownButton)]

    def press(self, words: str) -> bool:
        """The button that says this or, for no words, the main one. Says whether there is one."""
        for button in self.buttons():
            if str(button.text).casefold() == words or (button.is_main and not words):
                self._screens.press(button.key)
                return True
        return False

    def tell_news(self) -> None:
        notice = self._screens.shown().notice
        for news in (self._screens.take_shared(), None if notice == self._notice else notice):
            if news:
                print_line(news)
        self._notice = notice

    def _lines(self, item: ShownItem) -> list[str]:
        manifest = self._screens.session.manifest
        match item:
            case ShownText():
                lines = wrapped_lines(personal_words(item, manifest.players))
                return [*lines, "=" * max(map(len, lines), default=0)] if item.is_heading else lines
            case ShownReadout():
                return [personal_words(item, manifest.players)]
            case ShownPicture() if len(item.rows) > 1:
                return picture_lines(item, manifest)
            case ShownScores():
                rows = [
                    f"{'*' * row.is_new:1}{row.rank:>3}  {row.name:<20}{row.score:>10}  {row.date}"
                    for row in item.rows
                ]
                return [str(item.caption), *rows] if item.caption else rows
            case ShownLevels():
                first = max(1, min(item.chosen - 3, len(item.levels) - _LEVELS_LISTED + 1))
                listed = enumerate(item.levels[first - 1 :][:_LEVELS_LISTED], first)
                return [
                    f"  [{'x' if n in item.solved else ' '}] {word_level(one, n)}"
                    for n, one in listed
                ]
        return []

    def _entries(self, item: ShownItem) -> Iterator[_Entry]:
        screens = self._screens
        match item:
            case ShownButton(action="bind"):
                yield item.text, partial(self._bind, item.key)
            case ShownButton() if item.is_enabled:
                yield item.text, lambda _: screens.press(item.key)
            case ShownOption():
                values = range(item.option.lowest, item.option.highest + 1)
                said = partial(word_option_value, item.option)
                named = {str(said(n)): n for n in values} if item.option.sort != "number" else {}
                yield (
                    f"{item.label}: {said(item.value)}",
                    partial(self._set, item.key, values, named),
                )
            case ShownLevels():
                values = range(0 if item.has_own_setup else 1, len(item.levels) + 1)
                yield phrase("Choose a level"), partial(self._set, item.key, values, {})
            case ShownPlayers():
                if item.fewest < len(item.seats):
                    values = range(item.fewest, len(item.seats) + 1)
                    words = phrase("Players: {count}", count=item.count)
                    yield words, partial(self._set, item.key, values, {})
                for number, seat in enumerate(item.seats[: item.count]):
                    yield (
                        f"{seat.name or seat.player}: {OCCUPANTS[seat.occupant]}",
                        partial(self._seat, number),
                    )

    def _set(self, key: int, values: range, named: dict[str, int], typed: str) -> None:
        span = phrase("From {first} to {last}", first=values.start, last=values.stop - 1)
        typed = typed or _answer_to(", ".join(named) or span)
        value = {name.casefold(): n for name, n in named.items()}.get(typed.casefold())
        if value is None and typed.removeprefix("-").isdecimal() and len(typed) < 12:
            value = int(typed)
        if value is not None and value in values:
            self._screens.set(key, value)
        elif typed:
            print_line(phrase("“{typed}” is not one of the choices.", typed=typed))

    def _bind(self, key: int, typed: str) -> None:
        screens = self._screens
        pages = (one for one in screens.shown().walk() if isinstance(one, ShownPages))
        for book in pages:  # all pages are listed, but only a button in sight can be pressed
            screens.set(book.key, sum(page.key < key for page in book.items) - 1)
        screens.press(key)
        typed = (
            typed or _answer_to(phrase("A letter, a digit, space, or a way such as up"))
        ).lower()
        if typed and typed not in INPUTS:
            print_line(phrase("“{typed}” is not one of the choices.", typed=typed))
        screens.catch(typed)

    def _seat(self, seat: int, typed: str) -> None:
        occupants = {"person": Occupant.PERSON, **BOTS}
        typed = typed or _answer_to(phrase("A name, or {who}", who=", ".join(occupants)))
        if (occupant := occupants.get(typed.casefold().removesuffix(" bot"))) is not None:
            self._screens.set_occupant(seat, occupant)
        elif typed:
            self._screens.set_name(seat, typed)


def _answer_to(question: object) -> str:
    print_line(question)
    return input("? ").strip()
