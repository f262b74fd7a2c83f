"""What names mean. One name may mean several things, a player and a token say: the slot decides.

A designer's names come before built-in ones, so a new word never breaks an old game.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from model.cells import named_cell
from model.game import Board
from model.paths import Path
from model.validation.plan import Origin, Step, Term, bound, compound
from model.validation.scope import Meaning, Scope
from model.vocabulary import SPELLED, WORDS
from model.vocabulary.word import Need, Role, Sort, Word

_BUILT_IN = {
    word.spelling: Meaning(Term(word.id, word.result, needs=word.needs), word=word)
    for word in WORDS
    if word.role is Role.VALUE and word.result and not word.slots
}


@dataclass(frozen=True)
class Definition:
    """A designer's own word. Single things are passed to it as locals, and sets as parameters."""

    word: Word
    parameters: tuple[Term, ...]
    value: Term | None
    steps: tuple[Step, ...]
    heard: Word | None = None  # an event's, for a rule to wait for

    @property
    def words(self) -> tuple[Word, ...]:
        return (self.heard, self.word) if self.heard else (self.word,)

    @property
    def variables(self) -> set[str]:
        terms = [arg for step in self.steps for inner in step.walk() for arg in inner.args]
        terms += [self.value] if self.value else []
        return {one.key for term in terms for one in term.walk() if one.op == "variable"}

    @property
    def event(self) -> Term:
        return Term("event", Sort.EVENT, key=self.word.spelling)

    def value_for(self, args: tuple[Term, ...]) -> Term:
        assert self.value is not None
        given = dict(zip(self.parameters, args, strict=True))
        singles = {name: arg for name, arg in given.items() if name.op == "local"}
        # A random value is drawn once, however often it is used.
        drawn = {name: arg for name, arg in singles.items() if Need.CHANCE in arg.needs}
        term = self.value.filled("local", {n.key: a for n, a in singles.items() if n not in drawn})
        term = term.filled("parameter", {name.key: arg for name, arg in given.items()})
        for name, arg in reversed(drawn.items()):
            term = bound(name, arg, term)
        return term

    def steps_for(self, args: tuple[Term, ...], text: str, call: Origin) -> list[Step]:
        if self.heard:
            return [Step("announce", Role.ACTION, (self.event, *args), text, origin=call)]
        given = list(zip(self.parameters, args, strict=True))
        lets = [
            Step("let", Role.CONTROL, pair, text, origin=call, callers=(call,))
            for pair in given
            if pair[0].op == "local"
        ]
        sets = {name.key: arg for name, arg in given}
        return lets + [step.filled("parameter", sets, call) for step in self.steps]


def is_longer(built_in: Word, own: Word) -> bool:
    return built_in.role is own.role is Role.ACTION and len(built_in.slots) > len(own.slots)


class Names:
    def __init__(self, board: Board | None, *, has_cells: bool = True) -> None:
        self.has_cells = has_cells  # in a library, which is for every board, none has a name
        # Without a board cells are still names, or each would be one more problem.
        self.board = board or Board(columns=26, rows=26)
        self.definitions: dict[str, Definition] = {}
        self.circular: set[str] = set()  # definitions that have been reported as such
        self.promised: set[str] = set()  # of parts that may not have been declared yet
        self.definition_paths: dict[str, Path] = {}
        self.choices: dict[Term, tuple[str, list[str]]] = {}  # a variable's or an option's, named
        self._declared: defaultdict[str, list[Meaning]] = defaultdict(list)

    def declare(self, name: str, term: Term, path: Path | None) -> None:
        self._declared[name].append(Meaning(term, path))

    def words(self) -> tuple[Word, ...]:
        built_in = (word for word in WORDS if word in self.spelled(word.spelling))
        return (*built_in, *(word for one in self.definitions.values() for word in one.words))

    def spelled(self, spelling: str) -> tuple[Word, ...]:
        """A define hides the built-in words of its name, but for cards with more values."""
        definition, built_in = self.definitions.get(spelling), SPELLED.get(spelling, ())
        if definition is None:
            return built_in
        return definition.word, *(one for one in built_in if is_longer(one, definition.word))

    def meanings(self, name: str, scope: Scope) -> list[Meaning]:
        found = [scope.local_names.get(name), *self._declared.get(name, ())]
        definition = self.definitions.get(name)
        if definition and definition.value and not definition.parameters:
            found.append(
                Meaning(definition.value, self.definition_paths.get(name), definition.word)
            )
        if definition and definition.heard:
            trigger = compound("announced", Sort.EVENT, (definition.event, *definition.parameters))
            found.append(Meaning(trigger, self.definition_paths.get(name), definition.heard))
        found.append(_BUILT_IN.get(name))
        cell = named_cell(name) if self.has_cells else None
        if cell and cell[0] < self.board.columns and cell[1] < self.board.rows:
            index = cell[1] * self.board.columns + cell[0]
            found.append(Meaning(Term("cell", Sort.CELL, key=index)))
        return [meaning for meaning in found if meaning]

    def told_by(self, event: str, scope: Scope) -> Scope:
        """The scope of a rule that waits for an event, whose values go by their names."""
        path = self.definition_paths.get(event)
        for index, local in enumerate(self.definitions[event].parameters):
            meaning = Meaning(local, path and (*path, "parameters", index))
            scope = scope.naming(local.key.removeprefix(f"{event}\n"), meaning)
        return scope

    def own(self, scope: Scope) -> Iterator[tuple[str, Meaning]]:
        """The designer's names that the scope can see, nearest first."""
        yield from reversed(list(scope.local_names.items()))
        for name, meanings in self._declared.items():
            yield from ((name, meaning) for meaning in meanings)

    def fitting(self, wanted: Sort | None, scope: Scope) -> list[str]:
        known = (*self.own(scope), *_BUILT_IN.items())
        names = [name for name, one in known if wanted is None or one.term.sort.fits(wanted)]
        return [*names, *self.definitions]
