"""The states of sprites."""

from generators.compiler import code
from generators.compiler.frame import STEPS, VALUES, Frame, lowers
from generators.compiler.free_tokens import token_of
from generators.kernel.fold import FALSE, TRUE
from generators.kernel.tree import INT, Block, Const, Expr
from model.reels import state_names
from model.validation.plan import Step, Term


@lowers(VALUES, "sprite_state")
def _state(frame: Frame, term: Term) -> Expr:
    return Const(state_names(frame.assembly.game).index(term.key), INT, f"STATE_{term.key.upper()}")


@lowers(VALUES, "is_playing")
def _is_playing(frame: Frame, term: Term) -> Expr:
    return code.call("is_playing", token_of(frame), *frame.values(term))


def has_just_ended(frame: Frame, event: Term) -> Expr:
    return code.call("has_just_ended", token_of(frame), *frame.values(event))


@lowers(STEPS, "animate", "animate_again")
def _animate(frame: Frame, step: Step) -> Block:
    is_afresh = TRUE if step.op == "animate_again" else FALSE
    return code.do("animate", token_of(frame), *frame.values(step), is_afresh)


@lowers(STEPS, "mirror")
def _mirror(frame: Frame, step: Step) -> Block:
    return code.do("mirror", token_of(frame), *frame.values(step))


@lowers(STEPS, "age_poses")
def _age(_: Frame, _step: Step) -> Block:
    return code.do("age_poses")
