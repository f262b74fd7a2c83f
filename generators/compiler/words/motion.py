"""Free tokens: where they are, how they move, and what they touch."""

from generators.compiler import code
from generators.compiler.frame import STEPS, VALUES, Frame, lowers
from generators.compiler.free_tokens import fact, for_token, owner_of, token_of, walk_crowd
from generators.compiler.words.tokens import of_kind
from generators.kernel.fold import FALSE, TRUE, apply, choose
from generators.kernel.tree import Block, Const, Expr, Op, Return
from model.validation.plan import Step, Term, compound
from model.vocabulary.motion import MOTIONS
from model.vocabulary.word import Sort


@lowers(VALUES, "this")
def _this(frame: Frame, _: Term) -> Expr:
    return token_of(frame)


@lowers(VALUES, "other", "spawned")
def _remembered(frame: Frame, term: Term) -> Expr:
    return code.own(term.op) if frame.assembly.has_free else code.NOTHING


@lowers(VALUES, "no_token")
def _no_token(_: Frame, _term: Term) -> Expr:
    return code.NOTHING


@lowers(VALUES, *MOTIONS)
def _motion(frame: Frame, term: Term) -> Expr:
    return code.call("motion", token_of(frame), fact(term.op))


@lowers(VALUES, "of_token")
def _of_token(frame: Frame, term: Term) -> Expr:
    return for_token(frame, term.args[1], lambda inner: inner.value(term.args[0]))


@lowers(
    VALUES, "kind_of", "cell_under", "cell_at_pixel", "distance_between", "angle_of", "speed_of"
)
def _asked(frame: Frame, term: Term) -> Expr:
    return code.call(term.op, *frame.values(term))


@lowers(VALUES, "angle_to", "is_blocked")
def _asked_of_this(frame: Frame, term: Term) -> Expr:
    return code.call(term.op, token_of(frame), *frame.values(term))


@lowers(VALUES, "owner_of")
def _owner(frame: Frame, term: Term) -> Expr:
    return owner_of(*frame.values(term))


@lowers(VALUES, "hull_width", "hull_height", "board_width", "board_height")
def _size(frame: Frame, term: Term) -> Expr:
    whose, side = term.op.split("_")
    return code.call(f"{whose}_size", *frame.values(term), TRUE if side == "height" else FALSE)


@lowers(VALUES, "solid_cells")
def _solid_cells(frame: Frame, _: Term) -> Expr:
    solids = (kind for kind, token in enumerate(frame.assembly.game.tokens) if token.solid)
    return code.union(of_kind(frame.assembly.kind(kind)) for kind in solids)


@lowers(VALUES, "sine", "cosine")
def _sine(frame: Frame, term: Term) -> Expr:
    angle, length = frame.values(term)
    return code.call("sine_of", apply(Op.ADD, angle, Const(90 * (term.op == "cosine"))), length)


def _kinds(frame: Frame, kinds: Term) -> list[Expr]:
    return [choose(there, kind, code.NOTHING) for kind, there in frame.listed(kinds).items]


@lowers(VALUES, "touching")
def _touching(frame: Frame, term: Term) -> Expr:
    kinds = _kinds(frame, term.args[0])
    return code.any_of(code.call("is_touching", token_of(frame), kind) for kind in kinds)


@lowers(VALUES, "nearest_token")
def _nearest(frame: Frame, term: Term) -> Expr:
    best: Expr = code.NOTHING
    for kind in _kinds(frame, term.args[0]):
        best = code.call("nearer", token_of(frame), kind, best)
    return best


def _first(frame: Frame, crowd: Term) -> Expr:
    search = walk_crowd(frame, "slot", crowd, lambda _, slot: (Return(slot),))
    return frame.bound("first token", (*search, Return(code.NOTHING)), {})


@lowers(VALUES, "likeliest")
def _likeliest(frame: Frame, term: Term) -> Expr:
    """No word says this: the first of the second set, or else of the first."""
    among, wanted = term.args

    def either(inner: Frame, found: Expr) -> Expr:
        return choose(code.equal(found, code.NOTHING), _first(inner, among), found)

    return frame.shared("likeliest", _first(frame, wanted), either)


@lowers(VALUES, "the")
def _the(frame: Frame, term: Term) -> Expr:
    return _first(frame, compound("free_tokens", Sort.CROWD, term.args))


@lowers(VALUES, "crowd_any")
def _any(frame: Frame, term: Term) -> Expr:
    return code.unequal(_first(frame, term.args[0]), code.NOTHING)


@lowers(VALUES, "crowd_count")
def _count(frame: Frame, term: Term) -> Expr:
    (crowd,) = term.args
    if crowd.op == "free_tokens" and len(kinds := _kinds(frame, crowd.args[0])) == 1:
        return code.call("count_of", *kinds)
    count = frame.local("count")
    counted = code.assign(count, apply(Op.ADD, count, code.ONE))
    body = code.assign(count, code.ZERO) + walk_crowd(frame, "slot", crowd, lambda *_: counted)
    return frame.bound("count tokens", (*body, Return(count)), {})


@lowers(STEPS, "spawn")
def _spawn(frame: Frame, step: Step) -> Block:
    return code.do("spawn", *frame.values(step), frame.me)


@lowers(STEPS, "remove_token", "aim")
def _act(frame: Frame, step: Step) -> Block:
    return code.do(step.op, *frame.values(step))
