"""Walking a set of any sort. Loops that a designer could make endless pay for their length."""

from collections.abc import Callable
from dataclasses import replace

from generators.compiler import code
from generators.compiler.frame import Frame, Listed, Piled, Span
from generators.compiler.pile_loops import for_piled
from generators.kernel.fold import NO_CELLS, TRUE, apply
from generators.kernel.tree import Block, Const, Expr, ForCells, ForRange, Local, Op, Scalar
from model.validation.plan import Term
from model.vocabulary.word import Sort

Body = Callable[[Frame, Expr], Block]

WALKS: dict[Sort, Callable[[Frame, str, Term, Body], Block]] = {}
"""For the sorts of set that have no members to list."""

_FREE_LENGTH = 256


def for_each(frame: Frame, hint: str, source: Term, body: Body, *, once: bool = False) -> Block:
    """With `once`, cards that are alike count as one."""
    if source.sort in WALKS:
        return WALKS[source.sort](frame, hint, source, body)
    if source.sort is Sort.CELLS:
        return for_cells(frame, hint, frame.value(source), body)
    members = frame.members(source)
    if isinstance(members, Span):
        return for_span(frame, hint, members, body)
    if isinstance(members, Piled):
        return for_piled(frame, hint, replace(members, repeats=False) if once else members, body)
    return for_listed(frame, hint, members, body)


def for_cells(frame: Frame, hint: str, cells: Expr, body: Body) -> Block:
    if cells == NO_CELLS:
        return ()
    cell = frame.local(hint)
    inside = body(frame.looping(), cell)
    if not inside:
        return ()
    saved, cells = held(frame, f"{hint} set", cells)
    return saved + _paid(frame, apply(Op.COUNT, cells), (ForCells(cell, cells, inside),))


def for_span(frame: Frame, hint: str, span: Span, body: Body) -> Block:
    low_saved, lowest = held(frame, "lowest", span.lowest)
    high_saved, stop = held(frame, "stop", apply(Op.ADD, span.highest, code.ONE))
    number = frame.local(hint)
    loop = ForRange(number, lowest, stop, body(frame.looping(), number))
    return low_saved + high_saved + _paid(frame, apply(Op.SUBTRACT, stop, lowest), (loop,))


def for_listed(frame: Frame, hint: str, listed: Listed, body: Body) -> Block:
    saved, items = _snapshot(frame, hint, listed)
    if len(items) <= 1:
        return saved + (code.when(items[0][1], body(frame, items[0][0])) if items else ())
    index, thing = frame.local("index"), frame.local(hint)
    things = [one for one, _ in items]
    numbers = [one.value for one in things if isinstance(one, Const)]
    if len(numbers) == len(things):
        chosen: Expr = code.item(frame.assembly.table(f"each {hint}", numbers), index)
    else:
        chosen = code.select(index, things)
    inside = code.assign(thing, chosen) + body(frame.looping(), thing)
    guarded = code.when(code.select(index, [there for _, there in items]), inside)
    length = Const(len(items))
    return saved + _paid(frame, length, (ForRange(index, code.ZERO, length, guarded),))


def held(frame: Frame, hint: str, value: Expr) -> tuple[Block, Expr]:
    """The value as it is now, whatever happens later."""
    if isinstance(value, Const | Local):
        return (), value
    assert isinstance(value.type, Scalar)
    local = frame.local(hint, value.type)
    return code.assign(local, value), local


def _snapshot(frame: Frame, hint: str, listed: Listed) -> tuple[Block, list[tuple[Expr, Expr]]]:
    saved: Block = ()
    items: list[tuple[Expr, Expr]] = []
    for thing, there in listed.items:
        saving, thing = held(frame, f"a {hint}", thing)
        if listed.may_repeat:
            repeats = (code.all_of((was, code.equal(other, thing))) for other, was in items)
            there = code.all_of((there, code.negation(code.any_of(repeats))))
        noting, there = held(frame, "is there", there)
        saved += saving + noting
        if there == TRUE or not isinstance(there, Const):
            items.append((thing, there))
    return saved, items


def _paid(frame: Frame, length: Expr, loop: Block) -> Block:
    if isinstance(length, Const) and length.value <= _FREE_LENGTH and not frame.in_loop:
        return loop
    return code.when(code.call("spend", length, frame.source), loop)
