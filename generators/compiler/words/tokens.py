"""Asking about tokens, and moving them."""

from dataclasses import replace

from generators.compiler import code
from generators.compiler.cell_sets import provided, within, without
from generators.compiler.frame import STEPS, VALUES, Frame, lowers
from generators.compiler.loops import for_cells
from generators.compiler.words.geometry import runs
from generators.compiler.words.turns import for_player
from generators.kernel.fold import NO_CELLS, apply
from generators.kernel.tree import Block, Const, Expr, Op
from model.heritage import ancestors
from model.validation.plan import Step, Term, compound
from model.vocabulary.word import Sort

# A test on one cell asks whether it is in a set. That lets a move test every cell at once.
_TESTED = {
    "empty": "empty_cells",
    "enemy": "enemies",
    "friend": "friends",
    "occupied": "occupied_cells",
    "holds": "cells_with",
}


def tested_cells(test: Term) -> Term | None:
    """The set in which a test looks for its first value, if it is that sort of test."""
    if test.op == "in" and test.args[0].sort is Sort.CELL:
        return test.args[1]
    return compound(_TESTED[test.op], Sort.CELLS, test.args[1:]) if test.op in _TESTED else None


def owned_by(frame: Frame, seat: Expr) -> Expr:
    if frame.is_shared:
        plane = apply(Op.ADD, Const(frame.assembly.sharing.first_plane), seat)
        return code.item(code.own("occupied"), plane)
    first = Const(frame.layer * len(frame.assembly.seats))
    return code.item(code.own("owners"), apply(Op.ADD, first, seat))


def occupied(frame: Frame) -> Expr:
    if frame.is_shared:
        return _of_seats(frame, frame.assembly.seats)
    return code.item(code.own("occupied"), Const(frame.layer))


def of_kind(kind: Expr) -> Expr:
    if isinstance(kind, Const) and kind.value >= 0:
        return code.item(code.own("kinds"), kind)
    return code.call("cells_with", kind)


@lowers(VALUES, *_TESTED)
def _test(frame: Frame, term: Term) -> Expr:
    cells = tested_cells(term)
    assert cells is not None
    return within(frame, f"test {term.op}", frame.value(term.args[0]), frame.value(cells))


@lowers(VALUES, "here")
def _here(frame: Frame, _: Term) -> Expr:
    return frame.here


@lowers(VALUES, "kind")
def _kind(frame: Frame, term: Term) -> Expr:
    return frame.assembly.kind(term.key)


@lowers(VALUES, "kind_at", "owner_at", "how_many")
def _lookup(frame: Frame, term: Term) -> Expr:
    return code.call(term.op, *map(frame.spot, frame.values(term)))


@lowers(VALUES, "in_reserve")
def _in_reserve(frame: Frame, term: Term) -> Expr:
    return code.call("in_reserve", *frame.values(term), frame.me)


@lowers(VALUES, "occupied_cells")
def _occupied_cells(frame: Frame, _: Term) -> Expr:
    return occupied(frame)


@lowers(VALUES, "empty_cells")
def _empty_cells(frame: Frame, _: Term) -> Expr:
    return without(frame.assembly.everywhere, occupied(frame))


@lowers(VALUES, "room_for")
def _room_for(frame: Frame, term: Term) -> Expr:
    assembly = frame.assembly
    if any(token.body for token in assembly.game.tokens):
        return code.call("room_for", *frame.values(term))
    layers = [assembly.layer_of(kind) for kind in range(len(assembly.game.tokens))]

    def room(inner: Frame, kind: Expr) -> Expr:
        empty = [_empty_cells(replace(inner, layer=layer), term) for layer in layers]
        return code.select(kind, [NO_CELLS, *empty], first=-1)

    return frame.shared("room for", frame.value(term.args[0]), room)


@lowers(VALUES, "friends")
def _friends(frame: Frame, _: Term) -> Expr:
    return owned_by(frame, frame.me)


@lowers(VALUES, "allies")
def _allies(frame: Frame, _: Term) -> Expr:
    assembly = frame.assembly
    if all(len(assembly.team_of(seat)) == 1 for seat in frame.seats):
        return owned_by(frame, frame.me)
    return frame.per_seat("allies", lambda seat: _of_seats(frame, assembly.team_of(seat)))


def _of_seats(frame: Frame, seats: tuple[int, ...]) -> Expr:
    return code.union(owned_by(frame, frame.assembly.seat(seat)) for seat in seats)


@lowers(VALUES, "enemies")
def _enemies(frame: Frame, term: Term) -> Expr:
    has_neutrals = any(token.neutral for token in frame.assembly.game.tokens)
    owned = _of_seats(frame, frame.assembly.seats) if has_neutrals else occupied(frame)
    return without(owned, _allies(frame, term))


@lowers(VALUES, "cells_with")
def _cells_with(frame: Frame, term: Term) -> Expr:
    return of_kind(*frame.values(term))


@lowers(VALUES, "family")
def _family(frame: Frame, term: Term) -> Expr:
    assembly = frame.assembly
    tokens = assembly.game.tokens
    lines = [{one.name for one in (token, *ancestors(assembly.game, token))} for token in tokens]
    families = [
        code.union(
            of_kind(assembly.kind(kind))
            for kind, other in enumerate(tokens)
            if other.name in line or token.name in lines[kind]
        )
        for token, line in zip(tokens, lines, strict=True)
    ]

    def family(_: Frame, kind: Expr) -> Expr:
        beyond = [NO_CELLS] if assembly.game.tables else []
        return code.select(kind, [NO_CELLS, *families, *beyond], first=-1)

    members = frame.listed(term.args[0]).items
    return code.union(
        provided(there, frame.shared("family", one, family)) for one, there in members
    )


@lowers(VALUES, "reaches")
def _reaches(frame: Frame, term: Term) -> Expr:
    kind = term.args[0]

    def test(inner: Frame, tokens: Expr) -> Expr:
        seats = inner.assembly.seats
        zones = [inner.as_seat(seat).value(term.args[1]) for seat in seats]
        if all(zone == zones[0] for zone in zones):
            return apply(Op.ANY, code.overlap(tokens, zones[0]))
        layer = inner.assembly.layer_of(kind.key) if kind.op == "kind" else inner.layer
        owned = [_of_seats(replace(inner, layer=layer), (seat,)) for seat in seats]
        # A neutral token sees the zone as I do.
        unowned = without(inner.value(term.args[1]), code.union(owned))
        arrived = code.union((*map(code.overlap, owned, zones), unowned))
        return apply(Op.ANY, code.overlap(tokens, arrived))

    return frame.shared("reaches", of_kind(frame.token(kind)), test)


@lowers(VALUES, "has_line")
def _has_line(frame: Frame, term: Term) -> Expr:
    tokens = for_player(frame, term.args[0], Sort.CELLS, lambda inner: owned_by(inner, inner.me))
    ways = frame.listed(Term("all_directions", Sort.DIRECTIONS))
    return apply(Op.ANY, runs(frame, tokens, term.args[1], ways, whole=False))


@lowers(STEPS, "remove", "swap")
def _act(frame: Frame, step: Step) -> Block:
    return code.do(step.op, *map(frame.spot, frame.values(step)))


@lowers(STEPS, "carry")
def _carry(frame: Frame, step: Step) -> Block:
    start, end = frame.values(step)
    return code.do("carry", frame.spot(start), end)


@lowers(STEPS, "go")
def _go(frame: Frame, step: Step) -> Block:
    if frame.this:
        return code.do("go_freely", frame.this, *frame.values(step))
    return code.do("carry", code.own("here"), *frame.values(step))


@lowers(STEPS, "place", "drop_in", "add_to_reserve")
def _place(frame: Frame, step: Step) -> Block:
    return code.do(step.op, *frame.values(step), frame.me)


@lowers(STEPS, "become")
def _become(frame: Frame, step: Step) -> Block:
    if frame.this:
        return code.do("become_free", frame.this, *frame.values(step), frame.me)
    return code.do("transform", code.own("here"), *frame.values(step), frame.me)


@lowers(STEPS, "transform")
def _transform(frame: Frame, step: Step) -> Block:
    cell, kind = frame.values(step)
    return code.do("transform", frame.spot(cell), kind, frame.me)


@lowers(STEPS, "clear", "convert")
def _act_on_each(frame: Frame, step: Step) -> Block:
    tokens = code.overlap(*frame.values(step), occupied(frame))
    more = (frame.me,) if step.op == "convert" else ()
    times = len(frame.assembly.seats) if frame.is_shared and step.op == "clear" else 1
    return for_cells(
        frame, "cell", tokens, lambda _, cell: code.do(step.op, frame.spot(cell), *more) * times
    )
