"""Lets a host ask what any card of a move sees, for any token and picks, legal or not.

A gauge is one value. All are read through one function, whose arguments are the gauge's number, a
move, and an array for the members of a set.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from generators.compiler import code
from generators.compiler.assembly import Assembly, parameters_of
from generators.compiler.frame import VALUES, Frame, lowers
from generators.compiler.loops import for_each
from generators.compiler.move_shape import preferences_of
from generators.compiler.moves import read_move
from generators.compiler.planned_move import PlannedMove
from generators.compiler.unfolding import membership, unfolded
from generators.kernel.fold import NO_CELLS, apply, choose
from generators.kernel.tree import (
    CELLS,
    INT,
    Block,
    Const,
    Expr,
    ForCells,
    Function,
    Local,
    Op,
    Return,
)
from model.game import Law, Move
from model.validation.plan import OTHER_PLAYERS, Routine, Step, Term, compound
from model.validation.secrecy import Secrecy
from model.vocabulary.word import ONE_OF, SINGLE, Need, Sort
from runtime_player.kernel.rules import MOVE_SEAT

READ_GAUGE = "read_gauge"
MOST_MEMBERS = 1 << 14

_MOST_IN_A_CARD = 80
_WHICH = Local("which", INT)
_MOVES, _AT, _OUT = parameters_of("write_clicks")
# Each works out one of its values somewhere else. This says which.
_AROUND = {"afterwards": 0, "at": 0, "of": 0, "of_token": 0, "of_card": 0, "on": 0, "bind": 2}
_OPAQUE = (
    *OTHER_PLAYERS,
    "where",
    "total",
    "reach_at_cost",
    "crowd_where",
    "reaches",
    *("cards_where", "count_cards", "cards_total", "best_card"),
)

_Context = Callable[[Term], Term]


@dataclass(frozen=True)
class Gauge:
    """With no number it cannot be read. `args` go with the term's, or are missing altogether.

    A cell has the gauges of its `token`: kind, owner and height. The `detail` of an `in` is its
    unfolding, and that of `attacked` the attackers.
    """

    term: Term
    number: int | None = None
    args: tuple["Gauge", ...] = ()
    token: tuple[int, ...] = ()
    detail: "Gauge | None" = None
    is_secret: bool = False


@dataclass(frozen=True)
class Guard:
    """What a move must pass. A pick has its `choices`, and what no card states has no step."""

    step: Step | None
    test: Gauge
    choices: int | None = None


@dataclass(frozen=True)
class GaugedMove:
    number: int
    kind: int | None
    routine: Routine[Move]
    picks: tuple[Guard, ...]
    conditions: tuple[Guard, ...]
    destination: Gauge | None
    forced: Gauge | None
    laws: tuple[Routine[Law], ...]


@dataclass(frozen=True)
class Gauges:
    """Each `prefer_most` card comes with the gauge of a move's best run."""

    moves: tuple[GaugedMove, ...] = ()
    preferences: tuple[tuple[Step, int], ...] = ()


NO_GAUGES = Gauges()


def compile_gauges(assembly: Assembly, moves: list[PlannedMove]) -> Gauges:
    readings: dict[Expr, int] = {}
    gauged = tuple(_Gauger(move, readings).gauged() for move in moves)
    seat, preferences = code.item(_MOVES, Const(MOVE_SEAT)), []
    for which, one in enumerate(preferences_of(assembly.plan.game.laws)):
        best = code.call("best_run", _MOVES, seat, Const(which))
        preferences.append((one.step, readings.setdefault(best, len(readings))))
    body = (
        *code.assign(_AT, code.ZERO),
        *code.assign(code.own("steps"), code.ZERO),
        *code.assign(code.own("trouble"), code.ZERO),
        Return(code.select(_WHICH, [*readings] or [code.ZERO])),
    )
    parameters = (code.SELF, _WHICH, _MOVES, _OUT)
    assembly.functions[READ_GAUGE] = Function(READ_GAUGE, parameters, INT, body)
    return Gauges(gauged, tuple(preferences))


class _Gauger:
    def __init__(self, move: PlannedMove, readings: dict[Expr, int]) -> None:
        self._move, self._readings = move, readings
        self._secrecy = Secrecy(move.assembly.game, move.assembly.plan, move.routine.walk())
        self._frame, self._prelude = read_move(move)
        self._numbers: dict[Term, int] = {}
        self._left = 0

    def gauged(self) -> GaugedMove:
        move = self._move
        shape, forced = move.shape, move.routine.trigger
        picks = tuple(
            Guard(one.step, self._card(membership(one.name, one.source)), self._number(one.source))
            for one in shape.picks
        )
        return GaugedMove(
            move.number.value,
            move.kind,
            move.routine,
            picks,
            tuple(Guard(one.step, self._card(one.term)) for one in shape.conditions),
            self._card(shape.destination) if shape.destination else None,
            Gauge(forced, self._number(forced)) if forced else None,
            move.laws,
        )

    def _card(self, term: Term) -> Gauge:
        self._left = _MOST_IN_A_CARD
        return self._gauge(term, lambda same: same)

    def _gauge(self, term: Term, within: _Context, *, is_listed: bool = False) -> Gauge:
        whole = within(term)
        gauge = Gauge(term, is_secret=self._secrecy.hides(whole))
        if self._left <= 0:
            return gauge
        if term.sort in SINGLE or (is_listed and term.sort is Sort.CELLS):
            self._left -= 1
            gauge = replace(gauge, number=self._number(whole))
        if term.sort is Sort.CELL:
            looks = ("kind_at", Sort.KIND), ("owner_at", Sort.PLAYER), ("how_many", Sort.NUMBER)
            token = (self._number(within(compound(*look, (term,)))) for look in looks)
            return replace(gauge, token=tuple(token))
        if term.sort is Sort.DIRECTION:
            return gauge
        return replace(gauge, args=self._args(term, within), detail=self._detail(term, within))

    def _args(self, term: Term, within: _Context) -> tuple[Gauge, ...]:
        if term.op in _AROUND and term.sort not in (*SINGLE, Sort.CELLS):
            return ()
        if term.op not in _AROUND:
            is_listed = term.op == "any"
            args = () if term.op in _OPAQUE else term.args
            return tuple(self._gauge(arg, within, is_listed=is_listed) for arg in args)
        place = _AROUND[term.op]

        def inside(inner: Term) -> Term:
            args = (*term.args[:place], inner, *term.args[place + 1 :])
            return within(compound(term.op, inner.sort, args, term.needs))

        return tuple(
            Gauge(arg) if at < place else self._gauge(arg, inside if at == place else within)
            for at, arg in enumerate(term.args)
        )

    def _detail(self, term: Term, within: _Context) -> Gauge | None:
        if term.op == "attacked":
            attackers = compound("attackers", Sort.CELLS, term.args, term.needs)
            return Gauge(attackers, self._number(within(attackers)))
        if term.op == "in" and term.args[1].sort is Sort.CELLS and term.key is None:
            smaller = unfolded(*term.args)
            return self._gauge(smaller, within) if smaller else None
        return None

    def _number(self, term: Term) -> int:
        if term not in self._numbers:
            frame = replace(self._frame, taken=set(self._frame.taken))
            frame = self._move.trying(frame) if Need.TRIAL in term.needs else frame
            is_set = term.sort in ONE_OF
            body = _members(frame, term) if is_set else (Return(code.stored(frame.value(term))),)
            call = frame.assembly.function("gauge", self._prelude + body, INT)
            self._numbers[term] = self._readings.setdefault(call, len(self._readings))
        return self._numbers[term]


def _members(frame: Frame, things: Term) -> Block:
    count = frame.local("count")

    def note(_: Frame, thing: Expr) -> Block:
        noted = code.assign(code.item(_OUT, count), thing)
        counted = code.assign(count, apply(Op.ADD, count, code.ONE))
        return code.when(apply(Op.LESS, count, Const(MOST_MEMBERS)), noted + counted)

    return (*code.assign(count, code.ZERO), *for_each(frame, "thing", things, note), Return(count))


@lowers(VALUES, "attackers")
def _attackers(frame: Frame, term: Term) -> Expr:
    """No word says this. If a player's own move attacks, it is no token's doing."""
    inner, target = frame.stand_in("it", frame.value(term.args[0]))
    cell, found = inner.local("attacker"), inner.local("attackers", CELLS)

    def attacks(attacker: Expr) -> Expr:
        return code.call("attacked", target, Const(frame.layer), frame.me, attacker)

    added = code.when(attacks(cell), code.assign(found, apply(Op.WITH_CELL, found, cell)))
    body = (
        *code.assign(found, NO_CELLS),
        ForCells(cell, frame.assembly.everywhere, added),
        Return(choose(attacks(code.NOWHERE), NO_CELLS, found)),
    )
    return frame.bound("attackers", body, {target: frame.value(term.args[0])})
