"""Everything that validation knows about one game, for editors and for the compiler."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property

from model.cards import Blank, Name, Value
from model.game import Game, Trait
from model.paths import Path, get_at
from model.validation.checker import GameChecker
from model.validation.findings import Findings
from model.validation.levels import legend_uses
from model.validation.libraries import unused_words
from model.validation.motion import token_refusal
from model.validation.names import is_longer
from model.validation.plan import Term
from model.validation.problem import Problem, by_gravity
from model.validation.scope import Scope, clock_of
from model.validation.values import ELSEWHERE, ValueChecker
from model.vocabulary import SPELLED
from model.vocabulary.motion import MOTIONS
from model.vocabulary.word import Need, Role, Slot, Sort, Word
from model.wording import Phrase


@dataclass(frozen=True)
class Choice:
    """Something that may fill a slot. The designer's own names have no word."""

    value: Value
    sort: Sort
    word: Word | None = None


class Analysis:
    def __init__(self, game: Game) -> None:
        checker = GameChecker(game, clock_of(game))
        self.game = game
        self.plan = checker.plan()
        self._names = checker.names
        self._findings = checker.findings
        self.definitions = checker.names.definitions
        self.words = checker.names.words()
        self.problems = tuple(sorted(self._findings.problems, key=by_gravity))
        self.errors = tuple(problem for problem in self.problems if problem.stops_play)
        self.traits: dict[str, Trait] = {
            name: one.trait for name, one in checker.library.traits.items()
        }
        self.traits |= {trait.name: trait for trait in game.traits}

    @cached_property
    def offered_words(self) -> tuple[Word, ...]:
        """With the cards of other libraries, unless the game has a use for their names."""
        taken = {name for name, _ in self._names.own(Scope(Need.NOTHING))} | self.definitions.keys()
        unused = (one for one in unused_words(self.game) if one.spelling not in taken)
        return *self.words, *(
            one for one in unused if all(is_longer(w, one) for w in SPELLED.get(one.spelling, ()))
        )

    def word_at(self, path: Path) -> Word | None:
        return self._findings.words.get(path)

    def sort_at(self, path: Path) -> Sort | None:
        """The sort of the value there, or the one that an empty slot wants."""
        return self._findings.sorts.get(path)

    def slot_at(self, path: Path) -> Slot | None:
        opening = self._findings.openings.get(path)
        return opening.slot if opening else None

    def uses(self, path: Path) -> list[Path]:
        """Where the part or local name declared at the path is named."""
        return [*self._findings.uses.get(path, ()), *legend_uses(self.game, path)]

    def meanings(self) -> dict[Path, Path]:
        """For each use of one of the designer's names, where that name is declared.

        The legends of levels are left out: see `legend_meanings`.
        """
        return dict(self.every_use())

    def every_use(self) -> list[tuple[Path, Path]]:
        """The same as pairs, since one text may hold several names."""
        return [(use, path) for path, uses in self._findings.uses.items() for use in uses]

    def refusal(self, word: Word, path: Path) -> Phrase | None:
        """Why the word cannot be used in the move, rule or ending at the path."""
        while path not in self._findings.scopes:
            path = path[:-1]
        scope = self._findings.scopes[path]
        why = scope.refusal(word) if scope.roles else scope.unmet(word.needs)
        return why or self._token_refusal(word, path)

    def _token_refusal(self, word: Word, path: Path) -> Phrase | None:
        is_own = path[:1] == ("tokens",)
        return token_refusal(word, get_at(self.game, path[:2])) if is_own else None

    def names_at(self, path: Path) -> dict[str, Term]:
        """What the designer's names stand for in a slot. The nearest come first, and win."""
        opening, names = self._findings.openings.get(path), dict[str, Term]()
        for name, meaning in self._names.own(opening.scope) if opening else ():
            names.setdefault(name, meaning.term)
        return names

    def check(self, value: Value, scope: Scope) -> tuple[Term, list[Problem]]:
        """A value that is no part of the game, with the mistakes in it."""
        trial = Findings()
        return ValueChecker(self._names, trial).check(value, None, (), scope), trial.problems

    def admits(self, value: Value, path: Path) -> bool:
        """Whether the value would be sound in the slot, once its own empty slots are filled."""
        opening, trial = self._findings.openings.get(path), Findings()
        if opening is None:
            return False
        ValueChecker(self._names, trial).check(value, opening.slot, (), opening.scope)
        return all(isinstance(get_at(value, one.path), Blank) for one in trial.problems)

    def choices(self, path: Path) -> list[Choice]:
        opening = self._findings.openings.get(path)
        if opening is None:
            return []
        slot, scope = opening.slot, opening.scope
        only = self._findings.choices.get(path)
        own = {
            (name, meaning.term.sort): Choice(Name(name=name), meaning.term.sort)
            for name, meaning in self._names.own(scope)
            if _fits(meaning.term.sort, slot)
            and not scope.unmet(meaning.term.needs)
            and (meaning.term.op != "choice" or only is None or name in only)
            and (meaning.term.op == "variable" or not (slot and slot.variable))
        }
        built_in = (
            Choice(word.fresh_value(), word.result, word)
            for word in self.offered_words
            if word.result and _fits(word.result, slot) and _is_offered(word, slot, scope)
            if not self._token_refusal(word, path)
        )
        return [*own.values(), *built_in]


def _fits(sort: Sort, slot: Slot | None) -> bool:
    return sort.fits(slot.sort) if slot else sort not in (Sort.EVENT, Sort.MOVE)


def _is_offered(word: Word, slot: Slot | None, scope: Scope) -> bool:
    if slot and slot.variable:
        return word.id in (*ELSEWHERE, *MOTIONS) and not scope.unmet(word.needs)
    return word.role is Role.VALUE and not scope.unmet(word.needs)


# One edit is analysed for the window, the compiler and the editors. Games are large to hash.
_recent: deque[Analysis] = deque(maxlen=8)


def analyse(game: Game) -> Analysis:
    for analysis in tuple(_recent):
        if analysis.game is game:
            return analysis
    analysis = Analysis(game)
    _recent.append(analysis)
    return analysis


def forget_analyses() -> None:
    """They rest on the packages that were installed."""
    _recent.clear()
