"""Piles."""

from generators.compiler import code
from generators.compiler.frame import MEMBERS, STEPS, VALUES, Frame, Listed, Members, Piled, lowers
from generators.kernel.fold import TRUE, apply
from generators.kernel.tree import INT, Block, Const, Expr, Op
from model.validation.plan import Step, Term


@lowers(VALUES, "pile")
def _pile(frame: Frame, term: Term) -> Expr:
    pile = frame.assembly.game.piles[term.key]
    first = Const(frame.assembly.storage.first_pile(pile), INT, f"PILE_{pile.name.upper()}")
    return apply(Op.ADD, first, frame.me) if pile.each_player else first


@lowers(VALUES, "size", "top")
def _look(frame: Frame, term: Term) -> Expr:
    return code.call("pile_size" if term.op == "size" else "top", *frame.values(term))


@lowers(MEMBERS, "kinds_in")
def _kinds_in(frame: Frame, term: Term) -> Members:
    pile = frame.value(term.args[0])
    if frame.assembly.game.tables:
        return Piled(pile, lambda _: TRUE, repeats=False)
    kinds = map(frame.assembly.kind, range(len(frame.assembly.game.tokens)))
    return Listed(
        tuple((kind, code.unequal(code.call("find", kind, pile), code.NOTHING)) for kind in kinds)
    )


@lowers(STEPS, "stack", "take", "deal", "shuffle")
def _act(frame: Frame, step: Step) -> Block:
    return code.do(step.op, *frame.values(step))
