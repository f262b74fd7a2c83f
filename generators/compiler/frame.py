"""The place that is being compiled, and the tables that say how each word is lowered there."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from generators.compiler import code
from generators.compiler.assembly import Assembly, free_locals, fresh
from generators.compiler.free_moves import THIS
from generators.kernel.fold import TRUE
from generators.kernel.tree import (
    INT,
    Block,
    Call,
    Const,
    Expr,
    Local,
    Return,
    Scalar,
    Sourced,
)
from model.validation.plan import Step, Term
from model.vocabulary.word import Sort


@dataclass(frozen=True)
class Listed:
    """Things, each with the condition on which it is there. The same thing may come twice."""

    items: tuple[tuple[Expr, Expr], ...]
    may_repeat: bool = False


@dataclass(frozen=True)
class Span:
    lowest: Expr
    highest: Expr


@dataclass(frozen=True)
class Piled:
    """The kinds in a pile that pass a test. One that `repeats` counts once for each card."""

    pile: Expr
    passes: Callable[[Expr], Expr]
    repeats: bool

    def holds(self, kind: Expr) -> Expr:
        is_there = code.unequal(code.call("find", kind, self.pile), code.NOTHING)
        return code.all_of((is_there, self.passes(kind)))


Members = Listed | Span | Piled

# A playing card cannot stand on the board, so to these it is nothing.
_FOR_TOKENS = frozenset(
    {"room_for", "cells_with", "place", "drop_in", "become", "in_reserve", "transform"}
    | {"add_to_reserve", "footprint", "has_room", "place_turned", "spawn"}
)

VALUES: dict[str, Callable[["Frame", Term], Expr]] = {}
MEMBERS: dict[str, Callable[["Frame", Term], Members]] = {}  # of any set but one of cells
STEPS: dict[str, Callable[["Frame", Step], Block]] = {}

# The engine's own parameters, which generated code may read too.
_PARAMETERS = (
    *("self", "me", "seat", "movers", "moves", "at", "cells", "where", "cell", "which"),
    *("event", "kind", "owner", "mark", "target", "at_once"),
)

_Lowering = TypeVar("_Lowering")


def lowers(table: dict[str, _Lowering], *ops: str) -> Callable[[_Lowering], _Lowering]:
    def register(lowering: _Lowering) -> _Lowering:
        table.update(dict.fromkeys(ops, lowering))
        return lowering

    return register


@dataclass(frozen=True)
class Frame:
    """`me` is one of `seats`. It, `here` and each name's value are cheap to read again.

    Where a move can be tried out, `attempt` is its token's spot and the call that makes it. There,
    and in a rule for a token that is gone, `own_cell` is what `here` is until a value moves it.
    """

    assembly: Assembly
    source: Const
    me: Expr
    seats: tuple[int, ...]
    here: Expr = code.NOWHERE
    has_token: bool = False
    this: Expr | None = None  # the token, where it may be a free one
    layer: int = 0
    attempt: tuple[Expr, Call] | None = None
    own_cell: Expr | None = None
    in_threat: bool = False
    in_ending: bool = False
    in_loop: bool = False
    redos: int = 0  # how many cards round these may do them again with fresh chance
    holder: Step | None = None  # the card that these lie within
    names: Mapping[str, Expr] = field(default_factory=dict)
    depth: int = 0
    taken: set[str] = field(default_factory=lambda: set(_PARAMETERS))

    @staticmethod
    def of(assembly: Assembly, kind: int | None, name: str, me: Expr) -> "Frame":
        """For the cards of a part of this name, which belongs to a kind or to the game."""
        seats, layer = assembly.seats_of(kind), assembly.layer_of(kind)
        return Frame(assembly, assembly.source(name), me, seats, layer=layer)

    def with_token(self) -> "Frame":
        """With `here` following the token that the engine has in hand."""
        spot = code.own("here")
        here = code.call("cell", spot) if self.assembly.sharing.layer_count > 1 else spot
        return replace(self, here=here, has_token=True)

    @property
    def is_shared(self) -> bool:
        return self.layer == self.assembly.sharing.layer

    def spot(self, cell: Expr) -> Expr:
        if self.is_shared:
            return code.call("shared_spot", cell, self.me)
        return code.call("spot", cell, Const(self.layer)) if self.layer else cell

    def at(self, cell: Expr, value: Callable[["Frame"], Expr]) -> Expr:
        away = replace(self, own_cell=None, this=None)
        return away.shared("at cell", cell, lambda inner, same: value(replace(inner, here=same)))

    def value(self, term: Term) -> Expr:
        return VALUES[term.op](self, term)

    def values(self, holder: Term | Step) -> list[Expr]:
        read = self.token if holder.op in _FOR_TOKENS else self.value
        return [read(arg) for arg in holder.args]

    def token(self, term: Term) -> Expr:
        value, game = self.value(term), self.assembly.game
        is_token = isinstance(value, Const) and value.value < len(game.tokens)
        is_safe = is_token or term.sort is not Sort.KIND or not game.tables
        return value if is_safe else code.call("as_token", value)

    def members(self, term: Term) -> Members:
        return MEMBERS[term.op](self, term)

    def listed(self, term: Term) -> Listed:
        members = self.members(term)
        if isinstance(members, Listed):
            return members
        kinds = list(map(self.assembly.kind, range(len(self.assembly.kind_names))))
        if isinstance(members, Piled):
            return Listed(tuple((kind, members.holds(kind)) for kind in kinds))
        first, last = members.lowest, members.highest
        assert term.sort is Sort.KINDS and isinstance(first, Const) and isinstance(last, Const)
        return Listed(tuple((kind, TRUE) for kind in kinds[first.value : last.value + 1]))

    def block(self, steps: tuple[Step, ...]) -> Block:
        frame, cards = self, []
        for step in steps:
            before = frame
            if step.op == "let":
                frame, lowered = frame.let(step)
            else:
                lowered = STEPS[step.op](replace(frame, holder=step), step)
            cards.append((before, step, lowered))
        if self.assembly.tracing:
            return self.assembly.tracing.block(self, cards)
        return tuple(Sourced(step.text, lowered) for _, step, lowered in cards if lowered)

    def let(self, step: Step) -> tuple["Frame", Block]:
        """The frame of the cards after it, and its code."""
        value, name = self.value(step.args[1]), step.args[0]
        local = self.local(name.key, code.type_of(name.sort))
        return self.naming(name.key, local), code.assign(local, value)

    def local(self, hint: str, kind: Scalar = INT) -> Local:
        return Local(fresh(hint, self.taken), kind)

    def naming(self, name: str, value: Expr) -> "Frame":
        named = replace(self, names={**self.names, name: value})
        return named.bearing(value) if name == THIS.key else named

    def bearing(self, token: Expr) -> "Frame":
        """With that token as `this`. It must be cheap to read again."""
        here = code.call("cell_under", token)
        return replace(self, this=token, here=here, own_cell=None, has_token=False)

    def looping(self) -> "Frame":
        return replace(self, in_loop=True)

    def as_seat(self, seat: int) -> "Frame":
        return replace(self, me=self.assembly.seat(seat), seats=(seat,))

    def per_seat(self, hint: str, value_for: Callable[[int], Expr]) -> Expr:
        """A value that is known for each seat, as it is for me."""
        values = {seat: value_for(seat) for seat in self.seats}
        first = values[self.seats[0]]
        options = [values.get(seat, first) for seat in self.assembly.seats]
        numbers = [one.value for one in options if isinstance(one, Const) and one.type is INT]
        if len(numbers) == len(options) and len(set(numbers)) > 1:
            return code.item(self.assembly.table(hint, numbers), self.me)
        return code.select(self.me, options)

    def stand_in(self, hint: str, value: Expr) -> tuple["Frame", Expr]:
        """Something to read many times in place of a value. `bound` then gives it that value."""
        if isinstance(value, Const | Local):
            return self, value
        assert value.type is not None
        local = Local(f"{hint}'{self.depth or ''}", value.type)
        return replace(self, depth=self.depth + 1), local

    def bound(self, hint: str, body: Expr | Block, values: Mapping[Expr, Expr]) -> Expr:
        """Works out an expression, or a block that ends in a return, with its stand-ins given."""
        block = body if isinstance(body, tuple) else (Return(body),)
        given = {local: value for local, value in values.items() if local != value}
        if not isinstance(body, tuple) and given.keys().isdisjoint(free_locals(block)):
            return body
        result = block[-1].value if isinstance(block[-1], Return) else None
        assert result is not None
        call = self.assembly.function(hint, block, result.type)
        return code.given(call, given)

    def shared(self, hint: str, value: Expr, use: Callable[["Frame", Expr], Expr]) -> Expr:
        """An expression that reads a value many times, and works it out once."""
        inner, stand_in = self.stand_in("it", value)
        return self.bound(hint, use(inner, stand_in), {stand_in: value})
