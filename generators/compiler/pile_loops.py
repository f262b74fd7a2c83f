"""Walking the cards of a pile, which may be of thousands of kinds."""

from collections.abc import Callable

from generators.compiler import code
from generators.compiler.card_facts import pile_rooms
from generators.compiler.frame import Frame, Piled
from generators.kernel.fold import apply
from generators.kernel.tree import Block, Const, Expr, ForRange, Op


def scan(frame: Frame, pile: Expr, visit: Callable[[Expr, Expr], Block]) -> Block:
    """Visits each kind, with its index, from the top. The pile must not change meanwhile."""
    same, size, place, index, card = map(frame.local, ("pile", "size", "place", "index", "card"))
    inside = code.assign(index, apply(Op.SUBTRACT, apply(Op.SUBTRACT, size, code.ONE), place))
    inside += code.assign(card, code.call("pile_kind", same, index)) + visit(card, index)
    return (
        *code.assign(same, pile),
        *code.assign(size, code.call("pile_size", same)),
        ForRange(place, code.ZERO, size, inside),
    )


def reserve_walk(frame: Frame) -> tuple[Expr, Const]:
    """An array, and where in it there is room for a pile. No loop runs within itself."""
    assembly = frame.assembly
    assembly.pile_walks += 1
    first = (assembly.pile_walks - 1) * max(pile_rooms(assembly), default=0)
    return code.own("walked", code.own("choices")), Const(first)


def for_piled(frame: Frame, hint: str, piled: Piled, body: Callable[[Frame, Expr], Block]) -> Block:
    """Walks a snapshot: every card from the top, or else each kind once and in order."""
    walked, first = reserve_walk(frame)
    count, index, thing = map(frame.local, ("count", "index", hint))

    def keep(card: Expr, _: Expr) -> Block:
        kept = code.assign(count, code.call("keep_once", walked, first, count, card))
        if piled.repeats:
            kept = code.assign(code.item(walked, apply(Op.ADD, first, count)), card)
            kept += code.assign(count, apply(Op.ADD, count, code.ONE))
        return code.when(piled.passes(card), kept)

    snapshot = code.assign(count, code.ZERO) + scan(frame, piled.pile, keep)
    inside = code.assign(thing, code.item(walked, apply(Op.ADD, first, index)))
    loop: Block = (ForRange(index, code.ZERO, count, inside + body(frame.looping(), thing)),)
    if frame.in_loop:
        loop = code.when(code.call("spend", count, frame.source), loop)
    return snapshot + loop
