"""The token that a card is about, where that may be a free one, and walking a set of them."""

from collections.abc import Callable
from dataclasses import replace

from generators.compiler import code
from generators.compiler.frame import Frame
from generators.compiler.free_moves import THIS
from generators.compiler.loops import WALKS, Body, held
from generators.kernel.fold import TRUE, apply, choose
from generators.kernel.tree import INT, Block, Const, Expr, ForRange, Op
from model.validation.plan import Term
from model.vocabulary.motion import MOTIONS
from model.vocabulary.word import Sort
from runtime_player.kernel.free_rows import Fact

_Test = Callable[[Frame, Expr], Expr]


def fact(name: str) -> Const:
    return Const(Fact[name.upper()], INT, f"Fact.{name.upper()}")


def token_of(frame: Frame) -> Expr:
    """`this`, as the engine's `Crowd` knows a token, free or on a cell."""
    return frame.this or code.call("token_on", frame.spot(frame.here))


def asked_about(frame: Frame) -> Frame:
    """A debugger's question is about the free token in hand, or else the token on `here`."""
    if not frame.assembly.has_free:
        return frame
    this = code.own("this")
    return replace(frame, this=choose(code.equal(this, code.NOTHING), token_of(frame), this))


def owner_of(token: Expr) -> Expr:
    return code.call("fact_of", token, fact("owner"))


def for_token(frame: Frame, token: Term, value: Callable[[Frame], Expr]) -> Expr:
    def seen_by(inner: Frame, same: Expr) -> Expr:
        me = code.call("seat_for", owner_of(same))
        return value(replace(inner.bearing(same), me=me, seats=frame.assembly.seats))

    return frame.shared("of token", frame.value(token), seen_by)


def is_tokens_own(frame: Frame, term: Term) -> bool:
    if term.op == "variable":
        return frame.assembly.plan.variables[term.key].home == "token"
    return term.op in MOTIONS


def marks_of(frame: Frame, name: str) -> tuple[Expr, Expr]:
    """A variable's numbers among those of free tokens and of tokens on cells."""
    storage = frame.assembly.storage
    return Const(storage.free_mark_number(name)), Const(storage.mark_number(name))


def free_variable(frame: Frame, token: Expr, term: Term) -> Expr:
    absent = code.stored(code.absent(term.sort))
    return code.call("variable_of", token, *marks_of(frame, term.key), absent)


def free_target(frame: Frame, term: Term) -> tuple[Expr, Term] | None:
    """The token and its variable or motion, if what a card changes may be a free token's."""
    if is_tokens_own(frame, term) and (frame.this or term.op in MOTIONS):
        return token_of(frame), term
    inner = term
    while inner.op in ("of_token", "of", "at"):
        inner = inner.args[0]
    if inner is term or not is_tokens_own(frame, inner):
        return None
    ops = {one.op for one in term.walk()}
    if inner.op not in MOTIONS and "of_token" not in ops and (term.op == "at" or not frame.this):
        return None
    return frame.value(_whose(term)), inner


def _whose(term: Term) -> Term:
    if not term.args:
        return Term("this", Sort.FREE)
    if term.op == "of_token" and not term.args[0].args:
        return term.args[1]
    return replace(term, sort=Sort.FREE, args=(_whose(term.args[0]), term.args[1]))


def walk(frame: Frame, hint: str, kinds: list[tuple[Expr, Expr]], test: _Test, body: Body) -> Block:
    """Over the slots of these kinds, leaving out the tokens that come meanwhile."""
    if not (kinds and frame.assembly.has_free):
        return ()
    slot, births = frame.local(hint.strip()), frame.local("births")
    first, end = code.call("first_of", kinds[0][0]), code.call("end_of", kinds[0][0])
    lowest: Expr = first
    stop: Expr = end
    for kind, _ in kinds[1:]:
        lowest = apply(Op.MIN, lowest, code.call("first_of", kind))
        stop = apply(Op.MAX, stop, code.call("end_of", kind))
    inner = frame.looping()
    is_old = apply(Op.LESS, code.call("fact_of", slot, fact("born")), births)
    is_wanted = code.all_of((is_old, test(inner, slot), code.call("spend", code.ONE, frame.source)))
    inside = code.when(is_wanted, body(inner, slot))
    if not inside:
        return ()
    return (*code.assign(births, code.own("births")), ForRange(slot, lowest, stop, inside))


def walk_crowd(frame: Frame, hint: str, crowd: Term, body: Body) -> Block:
    saved: Block = ()
    conditions: list[tuple[Frame, Term]] = []
    outer = frame
    while crowd.op != "free_tokens":
        if crowd.op == "bind":
            saving, same = held(frame, "it", frame.value(crowd.args[1]))
            saved, frame = saved + saving, frame.naming(crowd.args[0].key, same)
            crowd = crowd.args[2]
        else:
            conditions.insert(0, (frame, crowd.args[1]))
            crowd = crowd.args[0]
    kinds = []
    for kind, there in frame.listed(crowd.args[0]).items:
        saving, kind = held(frame, "a kind", kind)
        noting, there = held(frame, "is there", there)
        saved += saving + noting
        kinds.append((kind, there))

    def test(_: Frame, slot: Expr) -> Expr:
        among = (code.all_of((there, code.call("is_living", slot, one))) for one, there in kinds)
        passes = (inner.bearing(slot).value(condition) for inner, condition in conditions)
        return code.all_of((code.any_of(among), *passes))

    def visit(inner: Frame, slot: Expr) -> Block:
        return in_hand(slot, body(inner, slot)) if hint == THIS.key else body(inner, slot)

    return saved + walk(outer, hint, kinds, test, visit)


def walk_kind(frame: Frame, kind: int, run: Callable[[Expr], Block]) -> Block:
    """Each token of just this kind is `this` in turn."""
    number = frame.assembly.kind(kind)

    def is_of_kind(_: Frame, slot: Expr) -> Expr:
        return code.equal(code.call("fact_of", slot, fact("living")), number)

    return walk(frame, "slot", [(number, TRUE)], is_of_kind, lambda _, at: in_hand(at, run(at)))


def in_hand(slot: Expr, block: Block) -> Block:
    """The engine knows `this` too, so that a debugger can ask about it."""
    this = code.own("this")
    return block and code.assign(this, slot) + block + code.assign(this, code.NOTHING)


WALKS[Sort.CROWD] = walk_crowd
