"""Writes a screen's `controls` out as plain buttons, which every host can show."""

from collections.abc import Iterator
from dataclasses import replace

from model import paths
from model.game import Game
from model.keys import MOST_PEOPLE
from model.validation import analyse
from model.validation.actions import key_names, keys_used
from model.wording import Phrase, label, phrase
from runtime_player.actions import BUILT_IN_TITLES
from runtime_player.kernel.rules import HOLDS, Key
from runtime_player.screens.design import Fixture, Saying

_PEOPLE = (phrase("Person 1"), phrase("Person 2"), phrase("Person 3"), phrase("Person 4"))


def controls_fixture(game: Game, made: Fixture, numbers: Iterator[int]) -> Fixture:
    """In a game of turns people share one set of keys, which also steer the cursor."""
    keys = keys_used(game, analyse(game).plan)
    people = min(len(game.players), MOST_PEOPLE) if game.cover.ticks else 1
    if not game.cover.ticks or not keys:
        keys |= set(range(Key.UP, Key.OWN_1))
    maker = _Rows(game, made.path, numbers, sorted(keys))
    rows = (maker.pages(people),) if people > 1 else maker.rows(0)
    return replace(
        made, sort="column", style="controls", items=(*rows, maker.item("button", "reset_controls"))
    )


def _stock(said: Phrase) -> Saying:
    return Saying((said.text,), is_stock=True)


class _Rows:
    def __init__(
        self, game: Game, path: paths.Path, numbers: Iterator[int], keys: list[int]
    ) -> None:
        self._path, self._numbers, self._keys = path, numbers, keys
        own = (Saying((label(name),)) for name in key_names(game)[Key.ACTION :])
        self._titles = (*map(_stock, BUILT_IN_TITLES), *own)

    def item(self, sort: str, style: str = "", text: Saying | None = None) -> Fixture:
        return Fixture(next(self._numbers), sort, self._path, style=style, text=text)

    def pages(self, people: int) -> Fixture:
        return replace(self.item("pages"), items=tuple(map(self._page, range(people))))

    def rows(self, person: int) -> tuple[Fixture, ...]:
        return tuple(self._row(person, key) for key in self._keys)

    def _page(self, person: int) -> Fixture:
        page, title = self.item("column"), self.item("text", text=_stock(_PEOPLE[person]))
        return replace(page, items=(title, *self.rows(person)))

    def _row(self, person: int, key: int) -> Fixture:
        row, slot = self.item("row"), 2 * (person * HOLDS + key)
        titles = self._titles[key - Key.UP], _stock(phrase("Gamepad"))
        buttons = (
            replace(self.item("button", "bind", title), value=slot + is_pad)
            for is_pad, title in enumerate(titles)
        )
        return replace(row, items=tuple(buttons))
