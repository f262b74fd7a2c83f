"""What names mean. One name may mean several things, a player and a token say: the slot decides.

A designer's names come before built-in ones, so a new word never breaks an old game.
"""

from collections import defaultdict
from collections.abc import Iterator

from model.cells import named_cell
from model.game import Board
from model.paths import Path
from model.validation.plan import Term
from model.validation.scope import Meaning, Scope
from model.vocabulary import WORDS
from model.vocabulary.word import Role, Sort

_BUILT_IN = {
    word.spelling: Meaning(Term(word.id, word.result, needs=word.needs), word=word)
    for word in WORDS
    if word.role is Role.VALUE and word.result and not word.slots
}


class Names:
    def __init__(self, board: Board | None) -> None:
        # Without a board cells are still names, or each would be one more problem.
        self.board = board or Board(columns=26, rows=26)
        self._declared: defaultdict[str, list[Meaning]] = defaultdict(list)

    def declare(self, name: str, term: Term, path: Path | None) -> None:
        self._declared[name].append(Meaning(term, path))

    def meanings(self, name: str, scope: Scope) -> list[Meaning]:
        found = [scope.local_names.get(name), *self._declared.get(name, ()), _BUILT_IN.get(name)]
        cell = named_cell(name)
        if cell and cell[0] < self.board.columns and cell[1] < self.board.rows:
            index = cell[1] * self.board.columns + cell[0]
            found.append(Meaning(Term("cell", Sort.CELL, key=index)))
        return [meaning for meaning in found if meaning]

    def own(self, scope: Scope) -> Iterator[tuple[str, Meaning]]:
        """The designer's names that the scope can see, nearest first."""
        yield from reversed(list(scope.local_names.items()))
        for name, meanings in self._declared.items():
            yield from ((name, meaning) for meaning in meanings)

    def fitting(self, wanted: Sort | None, scope: Scope) -> list[str]:
        known = (*self.own(scope), *_BUILT_IN.items())
        return [name for name, one in known if wanted is None or one.term.sort.fits(wanted)]
