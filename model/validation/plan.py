"""A game with every name and word resolved. Validation makes it and the compiler reads it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from model import limits
from model.game import Ending, Move, Rule
from model.vocabulary.word import Need, Role, Sort

_Part = TypeVar("_Part", Move, Rule, Ending)


@dataclass(frozen=True, slots=True)
class Term:
    """`op` is a word's id, or says what `key` is.

    The key of a `number`, `cell` or `cells` is its value, as a bit set for cells. That of a
    `local`, `parameter` or `move` is its name. That of a `variable`, `option`, `zone`, `pile`,
    `kind` or `player` is its index in the game. Needs, size and depth cover the whole term, with
    names for other terms written out.
    """

    op: str
    sort: Sort
    args: tuple["Term", ...] = ()
    key: Any = None
    needs: Need = field(default=Need.NOTHING, compare=False)
    size: int = field(default=1, compare=False)
    depth: int = field(default=0, compare=False)

    @property
    def is_too_large(self) -> bool:
        return self.size > limits.VALUE_SIZE or self.depth > limits.VALUE_NESTING

    def walk(self) -> Iterator["Term"]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def filled(self, op: str, terms: Mapping[str, "Term"]) -> "Term":
        """The term with these locals or parameters replaced."""
        if self.op == op:
            return terms.get(self.key, self)
        if not self.args:
            return self
        args = tuple(arg.filled(op, terms) for arg in self.args)
        return compound(self.op, self.sort, args, self.needs)


def compound(op: str, sort: Sort, args: tuple[Term, ...], needs: Need = Need.NOTHING) -> Term:
    for arg in args:
        needs |= arg.needs
    size = 1 + sum(arg.size for arg in args)
    return Term(op, sort, args, None, needs, size, 1 + max((a.depth for a in args), default=-1))


@dataclass(frozen=True, slots=True)
class Step:
    """One card. An `if` holds the steps of its `else` too."""

    op: str
    role: Role
    args: tuple[Term, ...]
    text: str
    steps: tuple["Step", ...] = ()
    otherwise: tuple["Step", ...] = ()

    def walk(self) -> Iterator["Step"]:
        yield self
        for step in (*self.steps, *self.otherwise):
            yield from step.walk()

    def filled(self, op: str, terms: Mapping[str, Term]) -> "Step":
        return replace(
            self,
            args=tuple(arg.filled(op, terms) for arg in self.args),
            steps=tuple(step.filled(op, terms) for step in self.steps),
            otherwise=tuple(step.filled(op, terms) for step in self.otherwise),
        )


@dataclass(frozen=True)
class Routine(Generic[_Part]):
    """`trigger` is a rule's event, or the condition on which a move is forced."""

    part: _Part
    steps: tuple[Step, ...]
    trigger: Term | None = None

    def walk(self) -> Iterator[Step]:
        for step in self.steps:
            yield from step.walk()

    def with_arguments(self, arguments: Mapping[str, Term]) -> "Routine[_Part]":
        steps = tuple(step.filled("parameter", arguments) for step in self.steps)
        trigger = self.trigger and self.trigger.filled("parameter", arguments)
        return Routine(self.part, steps, trigger)


@dataclass(frozen=True)
class Behaviour:
    """The moves and rules of the game, or of a trait or token with those of its traits."""

    moves: tuple[Routine[Move], ...] = ()
    rules: tuple[Routine[Rule], ...] = ()


@dataclass(frozen=True)
class ZonePlan:
    shared: Term
    by_seat: Mapping[int, Term]


@dataclass(frozen=True)
class Plan:
    zones: tuple[ZonePlan, ...]
    starts: tuple[Term, ...]  # of the variables
    tokens: tuple[Behaviour, ...]
    game: Behaviour
    endings: tuple[Routine[Ending], ...]
