"""A game with every name and word resolved. Validation makes it and the compiler reads it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from model import limits
from model.game import Ending, Law, Move, Rule, Variable
from model.motion import HullForm
from model.paths import Path
from model.vocabulary import WORDS
from model.vocabulary.word import SINGLE, Need, Role, Sort, Word

_Part = TypeVar("_Part", Move, Rule, Law, Ending)

_AT_CELL = {word.id: at for word in WORDS for at, slot in enumerate(word.slots) if slot.at_cell}
_AT_CARD = {word.id: at for word in WORDS for at, slot in enumerate(word.slots) if slot.at_card}
THIS_CARD = "\ncard"
"""The key by which the compiler names `this_card`."""
# These work out a value for another player, cell, layer or position.
OTHER_PLAYERS = ("of", "leader", "any_player", "every_player", "players_where", "players_total")
_ELSEWHERE = {*_AT_CELL, *_AT_CARD, *OTHER_PLAYERS, "on", "reaches", "afterwards"}


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a card or a part is written: in a library, or with None in the game itself."""

    library: str | None
    path: Path


@dataclass(frozen=True, slots=True)
class Defined:
    """The define that a term is written out from, so that it can be told in the same words."""

    word: Word
    parameters: tuple["Term", ...]
    value: "Term"


@dataclass(frozen=True, slots=True)
class Term:
    """`op` is a word's id, or says what `key` is.

    The key of a `number`, `cell` or `cells` is its value, as a bit set for cells. That of a
    `local`, `parameter`, `variable`, `choice`, `layer` or `move` is its name. That of an `option`,
    `zone`, `pile`, `kind` or `player` is its index in the game. A `bind` gives a local a value
    within a third term. That of a `text` is the words round its values. Needs, size and depth cover
    the whole term, with names written out.
    """

    op: str
    sort: Sort
    args: tuple["Term", ...] = ()
    key: Any = None
    needs: Need = field(default=Need.NOTHING, compare=False)
    size: int = field(default=1, compare=False)
    depth: int = field(default=0, compare=False)
    defined: Defined | None = field(default=None, compare=False, repr=False)

    @property
    def is_too_large(self) -> bool:
        return self.size > limits.VALUE_SIZE or self.depth > limits.VALUE_NESTING

    def walk(self) -> Iterator["Term"]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def filled(self, op: str, terms: Mapping[str, "Term"]) -> "Term":
        """The term with these replaced. A local keeps the value that it had where it was named."""
        if self.op == op:
            return terms.get(self.key, self)
        if not self.args or not terms:
            return self
        kept: dict[str, Term] = {}
        if op == "local" and self.op in _ELSEWHERE:
            named = (t for t in self.walk() if t.op == op and t.key in terms)
            kept = {t.key: replace(t, key=f"{t.key}\n{self.size}") for t in named}
        inner = {**terms, **kept} if kept else terms
        term = compound(
            self.op, self.sort, tuple(a.filled(op, inner) for a in self.args), self.needs
        )
        term = replace(term, key=self.key) if self.op == "text" else term
        for name, local in kept.items():
            term = bound(local, terms[name], term)
        return replace(term, defined=self.defined) if self.defined else term


def compound(op: str, sort: Sort, args: tuple[Term, ...], needs: Need = Need.NOTHING) -> Term:
    size, depth, at_cell = 1, 0, _AT_CELL.get(op)
    for index, arg in enumerate(args):
        if arg.needs and index == _AT_CARD.get(op):
            needs |= arg.needs & ~Need.CARD
        elif arg.needs:
            needs |= arg.needs & ~Need.HERE if index == at_cell else arg.needs
        size, depth = size + arg.size, max(depth, arg.depth + 1)
    return Term(op, sort, args, None, needs, size, depth)


def same_place_args(term: Term) -> tuple[Term, ...]:
    """Those of its values that are surely worked out where it is, and for the same player."""
    if term.op in _AT_CELL:
        return tuple(arg for at, arg in enumerate(term.args) if at != _AT_CELL[term.op])
    if term.op in _AT_CARD:
        return tuple(arg for at, arg in enumerate(term.args) if at != _AT_CARD[term.op])
    if term.op == "of":
        return term.args[1:]
    return () if term.op in (*_ELSEWHERE, "bind") else term.args


def bound(local: Term, value: Term, body: Term) -> Term:
    assert local.sort in (*SINGLE, Sort.CELLS)
    return compound("bind", body.sort, (local, value, body))


@dataclass(frozen=True)
class Step:
    """One card. An `if` holds the steps of its `else` too.

    The origin of a card that a picture stands for is that picture. `callers` are the cards that
    led to one which is written out from a define, outermost first.
    """

    op: str
    role: Role
    args: tuple[Term, ...]
    text: str
    steps: tuple["Step", ...] = ()
    otherwise: tuple["Step", ...] = ()
    own_needs: Need = Need.NOTHING
    origin: Origin | None = field(default=None, compare=False)
    callers: tuple[Origin, ...] = field(default=(), compare=False)

    @cached_property
    def needs(self) -> Need:
        needs = self.own_needs
        for inner in self._inside():
            needs |= inner.needs
        # These say which card is meant.
        return needs & ~Need.CARD if self.op in (*_AT_CARD, "do_effect") else needs

    @cached_property
    def size(self) -> int:
        return 1 + sum(inner.size for inner in self._inside())

    @cached_property
    def depth(self) -> int:
        return 1 + max((step.depth for step in (*self.steps, *self.otherwise)), default=0)

    def _inside(self) -> "list[Term | Step]":
        return [*self.args, *self.steps, *self.otherwise]

    def walk(self) -> Iterator["Step"]:
        yield self
        for step in (*self.steps, *self.otherwise):
            yield from step.walk()

    def filled(self, op: str, terms: Mapping[str, Term], *callers: Origin) -> "Step":
        return replace(
            self,
            args=tuple(arg.filled(op, terms) for arg in self.args),
            steps=tuple(step.filled(op, terms, *callers) for step in self.steps),
            otherwise=tuple(step.filled(op, terms, *callers) for step in self.otherwise),
            callers=(*callers, *self.callers),
        )


def changed_by(step: Step) -> Term:
    """The variable that a card sets, or the motion of a free token, whosever it is."""
    term = step.args[0]
    while term.args:
        term = term.args[-1 if term.op == "bind" else 0]
    return term


@dataclass(frozen=True)
class Routine(Generic[_Part]):
    """`trigger` is a rule's event, or the condition on which a move is forced.

    A part with a picture gives one routine for each way that the picture can lie. `uses` are
    the `is Trait` lines that brought it, outermost first, so the first is in the game itself.
    """

    part: _Part
    origin: Origin = field(compare=False)
    steps: tuple[Step, ...]
    trigger: Term | None = None
    uses: tuple[Origin, ...] = field(default=(), compare=False)
    arguments: Mapping[str, Term] = field(default_factory=dict, compare=False)  # of its own trait
    key: Term | None = None  # that makes a move

    def walk(self) -> Iterator[Step]:
        for step in self.steps:
            yield from step.walk()

    def terms(self) -> Iterator[Term]:
        yield from (self.trigger,) if self.trigger else ()
        yield from (arg for step in self.walk() for arg in step.args)

    def used(self, use: Origin, arguments: Mapping[str, Term]) -> "Routine[_Part]":
        if not arguments:
            return replace(self, uses=(use, *self.uses))
        steps = tuple(step.filled("parameter", arguments) for step in self.steps)
        trigger = self.trigger and self.trigger.filled("parameter", arguments)
        own = {name: term.filled("parameter", arguments) for name, term in self.arguments.items()}
        given = own if self.uses else arguments
        key = self.key and self.key.filled("parameter", arguments)
        return Routine(self.part, self.origin, steps, trigger, (use, *self.uses), given, key)


@dataclass(frozen=True)
class Behaviour:
    """What the game, a trait or a token does, with all that it has from its traits and parent."""

    moves: tuple[Routine[Move], ...] = ()
    rules: tuple[Routine[Rule], ...] = ()
    laws: tuple[Routine[Law], ...] = ()
    endings: tuple[Routine[Ending], ...] = ()
    starts: Mapping[str, Term] = field(default_factory=dict)  # of its variables

    def routines(self) -> list[Routine[Any]]:
        return [*self.moves, *self.rules, *self.laws, *self.endings]

    def variables(self) -> list[str]:
        """Its own, and then those of other traits' tokens that it reads or changes."""
        terms = (term for one in self.routines() for outer in one.terms() for term in outer.walk())
        used = (term.key for term in terms if term.op == "variable" and Need.HERE in term.needs)
        return list(dict.fromkeys((*self.starts, *used)))

    def used(self, use: Origin, arguments: Mapping[str, Term]) -> "Behaviour":
        return Behaviour(
            tuple(move.used(use, arguments) for move in self.moves),
            tuple(rule.used(use, arguments) for rule in self.rules),
            tuple(law.used(use, arguments) for law in self.laws),
            tuple(ending.used(use, arguments) for ending in self.endings),
            {name: start.filled("parameter", arguments) for name, start in self.starts.items()},
        )

    def without(self, names: set[str]) -> "Behaviour":
        return replace(self, **{f: _unless(getattr(self, f), names) for f in _ROUTINES})

    def then(self, later: "Behaviour") -> "Behaviour":
        """A later routine takes the place of those of its name."""
        mixed = {f: _overridden(getattr(self, f), getattr(later, f)) for f in _ROUTINES}
        return Behaviour(**mixed, starts={**self.starts, **later.starts})


_ROUTINES = ("moves", "rules", "laws", "endings")
_Routines = tuple[Routine[Any], ...]


def _unless(routines: _Routines, names: set[str]) -> Any:
    return tuple(routine for routine in routines if routine.part.name not in names)


def _overridden(earlier: _Routines, later: _Routines) -> _Routines:
    places: dict[str, int] = {}
    for routine in (*earlier, *later):
        places.setdefault(routine.part.name, len(places))
    kept = _unless(earlier, {routine.part.name for routine in later})
    return tuple(sorted((*kept, *later), key=lambda routine: places[routine.part.name]))


@dataclass(frozen=True)
class ZonePlan:
    shared: Term
    by_seat: Mapping[int, Term]


Home = Literal["game", "player", "cell", "token"]


@dataclass(frozen=True)
class VariablePlan:
    """All variables of one name are one. `part` is the first that declares it."""

    part: Variable
    home: Home
    sort: Sort


@dataclass(frozen=True)
class HullTest:
    """A game's own test of whether two tokens touch, with the keys of the locals that they are."""

    first: str
    second: str
    value: Term


@dataclass(frozen=True)
class Plan:
    zones: tuple[ZonePlan, ...]
    variables: Mapping[str, VariablePlan]
    choices: tuple[str, ...]
    tokens: tuple[Behaviour, ...]
    game: Behaviour
    worth: tuple[Term, ...]  # to bots, when added up
    states_worth: bool  # the designer did, so it is no guess
    readouts: Mapping[str, Term] = field(default_factory=dict)  # for screens, by their keys
    hull_tests: Mapping[tuple[HullForm, HullForm], HullTest] = field(default_factory=dict)
