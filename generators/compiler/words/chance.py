"""Chance that is weighted, or drawn again."""

from collections.abc import Callable
from dataclasses import replace

from generators.compiler import code
from generators.compiler.frame import STEPS, VALUES, Frame, Listed, Span, lowers
from generators.compiler.loops import for_each, for_listed
from generators.kernel.fold import apply, choose
from generators.kernel.tree import BOOL, Block, Break, Do, Expr, Op, Return, While
from model.validation.plan import Step, Term
from model.vocabulary.word import Sort


def _drawn(frame: Frame, term: Term, weight_of: Callable[[Frame, Expr, Expr], Expr]) -> Block:
    """Each replaces the choice so far as often as its share of the weight so far."""
    chosen, total, weight, index = map(frame.local, ("chosen", "total", "weight", "nth"))

    def consider(inner: Frame, thing: Expr) -> Block:
        more = code.call("checked", apply(Op.ADD, total, weight), frame.source)
        replaces = apply(Op.LESS, code.call("random_below", total), weight)
        draw = code.assign(total, more) + code.when(replaces, code.assign(chosen, thing))
        return (
            code.assign(weight, weight_of(inner, thing, index))
            + code.when(apply(Op.GREATER, weight, code.ZERO), draw)
            + code.assign(index, apply(Op.ADD, index, code.ONE))
        )

    choices = term.args[0]
    members = None if choices.sort is Sort.CELLS else frame.members(choices)
    if not isinstance(members, Listed):
        loop = for_each(frame, "thing", choices, consider)
    else:  # A choice that is listed twice has both its weights.
        loop = for_listed(frame, "thing", replace(members, may_repeat=False), consider)
    return (
        *code.assign(chosen, code.absent(term.sort)),
        *code.assign(total, code.ZERO),
        *code.assign(index, code.ZERO),
        *loop,
        Return(chosen),
    )


@lowers(VALUES, "weighted")
def _weighted(frame: Frame, term: Term) -> Expr:
    weights = frame.members(term.args[1])

    def weight_of(_: Frame, _thing: Expr, index: Expr) -> Expr:
        """A choice beyond the last weight has 1."""
        if isinstance(weights, Span):
            weight = apply(Op.ADD, weights.lowest, index)
            return choose(apply(Op.AT_MOST, weight, weights.highest), weight, code.ONE)
        assert isinstance(weights, Listed)
        return code.select(index, [*(weight for weight, _ in weights.items), code.ONE])

    return frame.bound("weighted one", _drawn(frame, term, weight_of), {})


@lowers(VALUES, "weighted_cell")
def _weighted_cell(frame: Frame, term: Term) -> Expr:
    def weight_of(inner: Frame, cell: Expr, _: Expr) -> Expr:
        return inner.at(cell, lambda there: there.value(term.args[1]))

    return frame.bound("weighted cell", _drawn(frame, term, weight_of), {})


@lowers(STEPS, "redo_until")
def _redo_until(frame: Frame, step: Step) -> Block:
    """Tries are made on a copy. The game itself then makes the one that held, with its luck."""
    assembly, inner = frame.assembly, replace(frame.looping(), redos=frame.redos + 1)
    assembly.redo_depth = max(assembly.redo_depth, inner.redos)
    act = assembly.function("one try", inner.block(step.steps))
    test = assembly.function("try holds", (Return(frame.value(step.args[0])),), BOOL)
    copy = code.own("rehearsal")
    tried, holds = (replace(call, arguments=(copy, *call.arguments[1:])) for call in (act, test))
    tries, is_good = frame.local("tries"), frame.local("holds", BOOL)
    one_try = (
        Do(tried),
        *code.assign(is_good, holds),
        *code.assign(tries, apply(Op.ADD, tries, code.ONE)),
        *code.when(code.call("ends_try", is_good, tries, frame.source), (Do(act), Break())),
    )
    return (*code.assign(tries, code.ZERO), While(code.call("begins_try", frame.source), one_try))
