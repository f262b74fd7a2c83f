"""The numbers that stand for a game's texts."""

from collections.abc import Iterable

from generators.kernel.tree import Const
from model.cards import Quote
from model.game import Game
from model.validation.plan import Term


class Texts:
    """Those that the game itself holds come first, so that all its builds number them alike."""

    def __init__(self, game: Game, terms: Iterable[Term]) -> None:
        plain = {term.key[0] for term in terms if term.op == "text" and not term.args}
        entries = (entry for table in game.tables for entry in table.entries)
        plain |= {one.text for entry in entries for one in entry.args if isinstance(one, Quote)}
        self._numbers = {text: number for number, text in enumerate(sorted({"", *plain}))}

    def number(self, text: str) -> int:
        return self._numbers.setdefault(text, len(self._numbers))

    def const(self, text: str) -> Const:
        return Const(self.number(text))

    def in_order(self) -> tuple[str, ...]:
        return tuple(self._numbers)
