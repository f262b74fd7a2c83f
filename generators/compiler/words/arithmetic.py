"""Numbers, comparisons, logic, lists and chance."""

from generators.compiler import code
from generators.compiler.cell_sets import only, within
from generators.compiler.frame import MEMBERS, VALUES, Frame, Listed, Members, Piled, Span, lowers
from generators.compiler.loops import for_each
from generators.kernel.fold import TRUE, apply
from generators.kernel.tree import Block, Const, Expr, Op, Return
from model import limits
from model.validation.plan import Term
from model.vocabulary.word import Sort

_PLAIN = {
    "equal": Op.EQUAL,
    "unequal": Op.UNEQUAL,
    "less": Op.LESS,
    "at_most": Op.AT_MOST,
    "greater": Op.GREATER,
    "at_least": Op.AT_LEAST,
    "least": Op.MIN,
    "most": Op.MAX,
    "not": Op.NOT,
    "and": Op.AND,
    "or": Op.OR,
    "union": Op.BIT_OR,
    "overlap": Op.BIT_AND,
    "without": Op.WITHOUT,
    "count": Op.COUNT,
    "any": Op.ANY,
}
_SINGLE_ITEMS = (Sort.NUMBER, Sort.DIRECTION, Sort.PLAYER, Sort.KIND, Sort.CHOICE, Sort.TEXT)


@lowers(VALUES, *_PLAIN)
def _plain(frame: Frame, term: Term) -> Expr:
    if term.args[0].sort is Sort.FREE:  # one that is removed is no token
        return apply(_PLAIN[term.op], *(code.call("living", one) for one in frame.values(term)))
    return apply(_PLAIN[term.op], *frame.values(term))


@lowers(VALUES, "number")
def _number(_: Frame, term: Term) -> Expr:
    return Const(term.key)


@lowers(VALUES, "nowhere", "nothing", "nobody", "no")
def _absent(_: Frame, term: Term) -> Expr:
    return code.absent(term.sort)


@lowers(VALUES, "yes")
def _yes(_: Frame, _term: Term) -> Expr:
    return TRUE


@lowers(VALUES, "add", "subtract")
def _sum(frame: Frame, term: Term) -> Expr:
    total = apply(Op.ADD if term.op == "add" else Op.SUBTRACT, *frame.values(term))
    return total if _is_in_range(total) else code.call("checked", total, frame.source)


@lowers(VALUES, "multiply")
def _product(frame: Frame, term: Term) -> Expr:
    factors = frame.values(term)
    product = apply(Op.MULTIPLY, *factors)
    return product if _is_in_range(product) else code.call("product", *factors, frame.source)


@lowers(VALUES, "divide", "remainder")
def _division(frame: Frame, term: Term) -> Expr:
    method = "quotient" if term.op == "divide" else "remainder"
    top, bottom = frame.values(term)
    if isinstance(top, Const) and isinstance(bottom, Const) and top.value >= 0 < bottom.value:
        return apply(Op.DIVIDE if term.op == "divide" else Op.REMAINDER, top, bottom)
    return code.call(method, top, bottom, frame.source)


def _is_in_range(number: Expr) -> bool:
    return isinstance(number, Const) and abs(number.value) <= limits.NUMBER


@lowers(MEMBERS, "range")
def _range(frame: Frame, term: Term) -> Members:
    return Span(*frame.values(term))


@lowers(VALUES, "list")
def _cell_list(frame: Frame, term: Term) -> Expr:
    return code.union(
        only(frame.value(arg)) if arg.sort is Sort.CELL else frame.value(arg) for arg in term.args
    )


@lowers(MEMBERS, "list")
def _list(frame: Frame, term: Term) -> Members:
    parts = [
        Listed(((frame.value(arg), TRUE),)) if arg.sort in _SINGLE_ITEMS else frame.listed(arg)
        for arg in term.args
    ]
    items = tuple(item for part in parts for item in part.items)
    return Listed(items, may_repeat=len(parts) > 1 or any(part.may_repeat for part in parts))


@lowers(VALUES, "in")
def _membership(frame: Frame, term: Term) -> Expr:
    thing, things = frame.value(term.args[0]), term.args[1]
    if things.sort is Sort.CELLS:
        return within(frame, "is in zone", thing, frame.value(things))

    def test(inner: Frame, same: Expr) -> Expr:
        members = inner.members(things)
        if isinstance(members, Span):
            is_high = apply(Op.AT_LEAST, same, members.lowest)
            return code.all_of((is_high, apply(Op.AT_MOST, same, members.highest)))
        if isinstance(members, Piled):
            return members.holds(same)
        found = (code.all_of((there, code.equal(same, one))) for one, there in members.items)
        return code.any_of(found)

    return frame.shared("is among", thing, test)


@lowers(VALUES, "random")
def _random(frame: Frame, term: Term) -> Expr:
    if term.sort is Sort.CELL:
        return code.call("random_cell", *frame.values(term))
    members = frame.members(term.args[0])
    if isinstance(members, Span):
        return code.call("random_between", members.lowest, members.highest)
    chosen, seen = frame.local("chosen"), frame.local("seen")

    def consider(_: Frame, thing: Expr) -> Block:
        # The nth replaces the choice so far one time in n, so all are equally likely.
        replaces = code.equal(code.call("random_below", seen), code.ZERO)
        counted = code.assign(seen, apply(Op.ADD, seen, code.ONE))
        return counted + code.when(replaces, code.assign(chosen, thing))

    start = code.assign(chosen, code.absent(term.sort)) + code.assign(seen, code.ZERO)
    body = (*start, *for_each(frame, "thing", term.args[0], consider), Return(chosen))
    return frame.bound("random one", body, {})
