"""Tests a condition at every cell at once, with shifts and masks."""

from generators.compiler import code
from generators.compiler.cell_sets import provided, shift, without
from generators.compiler.frame import Frame
from generators.compiler.words.geometry import way_of
from generators.compiler.words.tokens import tested_cells
from generators.kernel.tree import Const, Expr
from model.validation.plan import Term
from model.vocabulary.word import Need


def mentions(term: Term, variable: Term) -> bool:
    """Trying a move out takes all of its picks."""
    return Need.TRIAL in term.needs or variable in term.walk()


def must_wait(term: Term) -> bool:
    """Whether earlier requires must pass first, because it is slow or may fault."""
    is_slow = term.needs & (Need.TRIAL | Need.THREATS)
    return bool(is_slow) or any(inner.op in ("divide", "remainder") for inner in term.walk())


def passing_cells(frame: Frame, condition: Term, variable: Term) -> Expr | None:
    """The values of a cell variable for which the condition holds, or None to test each."""
    everywhere = frame.assembly.everywhere
    if not mentions(condition, variable):
        return provided(frame.value(condition), everywhere)
    if condition.op in ("and", "or", "not"):
        tried = (passing_cells(frame, arg, variable) for arg in condition.args)
        parts = [part for part in tried if part is not None]
        if len(parts) < len(condition.args):
            return None
        if condition.op == "not":
            return without(everywhere, *parts)
        return code.overlap(*parts) if condition.op == "and" else code.union(parts)
    cells = tested_cells(condition)
    if cells is None or mentions(cells, variable):
        return None
    return _leading_to(frame, frame.value(cells), condition.args[0], variable)


def _leading_to(frame: Frame, cells: Expr, cell: Term, variable: Term) -> Expr | None:
    """The values of the variable that put a cell, which is steps away from it, in a set."""
    if cell == variable:
        return cells
    if cell.op not in ("step", "step_back") or mentions(cell.args[1], variable):
        return None
    way = way_of(frame, cell)
    if not isinstance(way, Const):
        return None
    return _leading_to(frame, shift(frame, cells, Const(-way.value)), cell.args[0], variable)
