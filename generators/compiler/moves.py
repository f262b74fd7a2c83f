"""Compiles the moves: finding the legal ones, making one, and its gesture."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from generators.compiler import code
from generators.compiler.assembly import Assembly, parameters_of
from generators.compiler.frame import Frame
from generators.compiler.move_shape import MoveShape, shape_of
from generators.compiler.offers import Branches, Offer
from generators.compiler.words.tokens import of_kind, owned_by
from generators.kernel.fold import FALSE, NO_CELLS, apply
from generators.kernel.tree import (
    CELLS,
    INT,
    Block,
    Call,
    Const,
    Do,
    Expr,
    Local,
    Op,
    Return,
    Sourced,
)
from model.game import Move
from model.validation.plan import Routine
from model.vocabulary.word import Role, Sort
from runtime_player.kernel import rules

_SEAT, _MOVERS = Local("seat", INT), Local("movers", CELLS)


@dataclass
class MoveBounds:
    """How much room the legal moves can need."""

    branches: Branches = field(default_factory=dict)
    grouped: int = 0
    single: int = 1  # declining a follow-up


@dataclass(frozen=True)
class _Move:
    kind: int | None
    routine: Routine[Move]
    shape: MoveShape
    number: Const
    title: str

    def frame(self, assembly: Assembly, me: Expr, seats: tuple[int, ...] = ()) -> Frame:
        source = assembly.source(self.routine.part.name)
        seats = seats or assembly.seats_of(self.kind)
        return Frame(assembly, source, me, seats, has_token=self.kind is not None)


def compile_moves(assembly: Assembly) -> MoveBounds:
    bounds = MoveBounds()
    first: Block = ()
    otherwise: Block = ()
    possible = []
    for number, (kind, routine) in enumerate(assembly.moves, start=rules.DECLINE + 1):
        title = assembly.title(kind, routine.part.name)
        named = Const(number, INT, f"MOVE_{title.upper()}")
        move = _Move(kind, routine, shape_of(routine), named, title)
        if offer := _offered(assembly, move, bounds):
            possible.append(move)
            frame = move.frame(assembly, _SEAT)
            forced = FALSE if routine.trigger is None else frame.value(routine.trigger)
            first += code.when(forced, offer)
            otherwise += code.when(code.negation(forced), offer)
    is_free = code.equal(code.own("total", code.own("choices")), code.ZERO)
    assembly.supply("offer_moves", first + code.when(is_free, otherwise) if first else otherwise)
    assembly.supply("perform", _dispatch([(m, _performed(assembly, m)) for m in possible]))
    clicks = _dispatch([(move, _clicks(assembly, move)) for move in possible])
    assembly.supply("write_clicks", (*clicks, Return(code.ZERO)))
    return bounds


def _offered(assembly: Assembly, move: _Move, bounds: MoveBounds) -> Block:
    """Directions are constants within one facing, so each facing gets code of its own."""
    by_facing = defaultdict(list)
    for seat in assembly.seats_of(move.kind):
        by_facing[assembly.game.players[seat].facing].append(seat)
    calls: defaultdict[Call, list[int]] = defaultdict(list)
    grouped = single = 0
    for seats in by_facing.values():
        frame = move.frame(assembly, _SEAT, tuple(seats))
        tokens = None if move.kind is None else frame.local("tokens", CELLS)
        offer = Offer(frame, move.number, move.shape, tokens, bounds.branches)
        body = offer.block()
        if not body:
            continue
        if tokens is not None and move.kind is not None:
            found = code.assign(tokens, _movers(assembly, move.kind))
            body = found + code.when(code.unequal(tokens, NO_CELLS), body)
        calls[assembly.function(f"offer {move.title}", body)] += seats
        grouped = max(grouped, offer.most_moves() * offer.is_grouped)
        single = max(single, offer.most_moves() * (not offer.is_grouped))
    bounds.grouped += grouped
    bounds.single += single
    offers: Block = ()
    for call, seats in calls.items():
        tests = [code.equal(_SEAT, assembly.seat(seat)) for seat in seats]
        is_everyone = len(seats) == len(assembly.seats)
        offers += (Do(call),) if is_everyone else code.when(code.any_of(tests), (Do(call),))
    return code.when(_is_due(assembly, move.routine.part), offers)


def _movers(assembly: Assembly, kind: int) -> Expr:
    """Anyone may move a neutral token."""
    mine = () if assembly.game.tokens[kind].neutral else (owned_by(_SEAT),)
    due = (_MOVERS,) if assembly.follow_ups else ()
    return code.overlap(of_kind(assembly.kind(kind)), *mine, *due)


def _is_due(assembly: Assembly, move: Move) -> Expr:
    due = code.own("due_move") if assembly.follow_ups else code.NOTHING
    names = [] if move.follow_up else [code.NOTHING]
    names += [assembly.follow_up(move.name)] if move.name in assembly.follow_ups else []
    return code.any_of(code.equal(due, name) for name in names)


def _field(offset: int) -> Expr:
    moves, at = parameters_of("perform")
    return code.item(moves, apply(Op.ADD, at, Const(offset)))


def _dispatch(cases: list[tuple[_Move, Block]]) -> Block:
    number = _field(rules.MOVE_NUMBER)
    return tuple(
        statement
        for move, block in cases
        for statement in code.when(code.equal(number, move.number), block)
    )


def _unpacked(assembly: Assembly, move: _Move, here: Expr) -> tuple[Frame, Block]:
    """A frame in which the picks have the values that a listed move holds."""
    me = Local("me", INT)
    frame = replace(move.frame(assembly, me), here=here)
    unpacking = code.assign(me, _field(rules.MOVE_SEAT))
    for index, pick in enumerate(move.shape.picks):
        local = frame.local(pick.name.key)
        frame = frame.naming(pick.name.key, local)
        unpacking += code.assign(local, _field(rules.MOVE_PICKS + index))
    return frame, unpacking


def _performed(assembly: Assembly, move: _Move) -> Block:
    frame, unpacking = _unpacked(assembly, move, code.own("here"))
    steps = move.routine.steps
    actions = tuple(step for step in steps if step.role not in (Role.PICK, Role.REQUIRE))
    body = unpacking + code.assign(code.own("source"), frame.source) + frame.block(actions)
    return (Do(assembly.function(f"do {move.title}", (Sourced(f"move {move.title}", body),))),)


def _clicks(assembly: Assembly, move: _Move) -> Block:
    token = Local("where", INT)
    frame, unpacking = _unpacked(assembly, move, token)
    shape, cells = move.shape, parameters_of("write_clicks")[2]
    clicked = [pick.name for pick in shape.picks if pick.name.sort is Sort.CELL]
    clicked += [shape.destination] if shape.destination else []
    count: Expr = code.ZERO
    for cell in (token, *map(frame.value, clicked)):
        count = code.call("add_click", cells, count, cell)
    body = (*code.assign(token, _field(rules.MOVE_TOKEN)), *unpacking, Return(count))
    return (Return(assembly.function(f"clicks of {move.title}", body, INT)),)
