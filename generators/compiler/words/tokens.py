"""Asking about tokens, and moving them."""

from generators.compiler import code
from generators.compiler.cell_sets import provided, within, without
from generators.compiler.frame import STEPS, VALUES, Frame, lowers
from generators.compiler.words.geometry import runs
from generators.compiler.words.turns import for_player
from generators.kernel.fold import apply
from generators.kernel.tree import Block, Const, Expr, Op
from model.validation.plan import Step, Term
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
    return Term(_TESTED[test.op], Sort.CELLS, test.args[1:]) if test.op in _TESTED else None


def owned_by(seat: Expr) -> Expr:
    return code.item(code.own("owners"), seat)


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


@lowers(VALUES, "kind_at", "owner_at")
def _lookup(frame: Frame, term: Term) -> Expr:
    return code.call(term.op, *frame.values(term))


@lowers(VALUES, "occupied_cells")
def _occupied_cells(_: Frame, _term: Term) -> Expr:
    return code.own("occupied")


@lowers(VALUES, "empty_cells")
def _empty_cells(frame: Frame, _: Term) -> Expr:
    return without(frame.assembly.everywhere, code.own("occupied"))


@lowers(VALUES, "friends")
def _friends(frame: Frame, _: Term) -> Expr:
    return owned_by(frame.me)


@lowers(VALUES, "enemies")
def _enemies(frame: Frame, _: Term) -> Expr:
    assembly = frame.assembly
    owned: Expr = code.own("occupied")
    if any(token.neutral for token in assembly.game.tokens):
        owned = code.union(owned_by(assembly.seat(seat)) for seat in assembly.seats)
    return without(owned, owned_by(frame.me))


@lowers(VALUES, "cells_with")
def _cells_with(frame: Frame, term: Term) -> Expr:
    return of_kind(*frame.values(term))


@lowers(VALUES, "reaches")
def _reaches(frame: Frame, term: Term) -> Expr:
    def test(inner: Frame, tokens: Expr) -> Expr:
        seats = inner.assembly.seats
        zones = [inner.as_seat(seat).value(term.args[1]) for seat in seats]
        if all(zone == zones[0] for zone in zones):
            return apply(Op.ANY, code.overlap(tokens, zones[0]))
        owned = [owned_by(inner.assembly.seat(seat)) for seat in seats]
        # A neutral token sees the zone as I do.
        unowned = without(inner.value(term.args[1]), code.union(owned))
        arrived = code.union((*map(code.overlap, owned, zones), unowned))
        return apply(Op.ANY, code.overlap(tokens, arrived))

    return frame.shared("reaches", of_kind(frame.value(term.args[0])), test)


@lowers(VALUES, "has_line")
def _has_line(frame: Frame, term: Term) -> Expr:
    tokens = for_player(frame, term.args[0], Sort.CELLS, lambda inner: owned_by(inner.me))
    ways = frame.listed(Term("all_directions", Sort.DIRECTIONS))
    return apply(Op.ANY, runs(frame, tokens, term.args[1], ways))


@lowers(VALUES, "open_cells", "first_tokens")
def _lines(frame: Frame, term: Term) -> Expr:
    def lines(inner: Frame, start: Expr) -> Expr:
        ways = inner.listed(term.args[1]).items
        return code.union(provided(on, code.call("line_from", start, way)) for way, on in ways)

    seen = frame.shared("lines", frame.value(term.args[0]), lines)
    return (without if term.op == "open_cells" else code.overlap)(seen, code.own("occupied"))


@lowers(STEPS, "remove", "carry", "swap")
def _act(frame: Frame, step: Step) -> Block:
    return code.do(step.op, *frame.values(step))


@lowers(STEPS, "go")
def _go(frame: Frame, step: Step) -> Block:
    return code.do("carry", frame.here, *frame.values(step))


@lowers(STEPS, "place")
def _place(frame: Frame, step: Step) -> Block:
    return code.do("place", *frame.values(step), frame.me)


@lowers(STEPS, "become")
def _become(frame: Frame, step: Step) -> Block:
    return code.do("become", frame.here, *frame.values(step), frame.me)
