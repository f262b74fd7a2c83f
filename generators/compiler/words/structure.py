"""Names, and the cards that hold other cards."""

from generators.compiler import code
from generators.compiler.frame import STEPS, VALUES, Frame, Span, lowers
from generators.compiler.loops import for_each, for_span
from generators.kernel.tree import INT, Block, Const, Expr, Return, While
from model.validation.plan import Step, Term
from runtime_player.kernel.journal import Happened


@lowers(VALUES, "local")
def _local(frame: Frame, term: Term) -> Expr:
    return frame.names[term.key]


@lowers(VALUES, "option")
def _option(frame: Frame, term: Term) -> Expr:
    name = frame.assembly.game.options[term.key].name
    return Const(int(frame.assembly.options[name]), code.type_of(term.sort))


@lowers(VALUES, "bind")
def _bind(frame: Frame, term: Term) -> Expr:
    name, value, body = term.args
    return frame.shared(
        "with value",
        frame.value(value),
        lambda inner, same: inner.naming(name.key, same).value(body),
    )


@lowers(STEPS, "require")
def _require(frame: Frame, step: Step) -> Block:
    return code.when(code.negation(*frame.values(step)), (Return(),))


@lowers(STEPS, "if")
def _if(frame: Frame, step: Step) -> Block:
    condition = frame.value(step.args[0])
    return code.when(condition, frame.block(step.steps), frame.block(step.otherwise))


@lowers(STEPS, "for_each")
def _for_each(frame: Frame, step: Step) -> Block:
    name = step.args[0].key
    return for_each(
        frame, name, step.args[1], lambda inner, one: inner.naming(name, one).block(step.steps)
    )


@lowers(STEPS, "repeat")
def _repeat(frame: Frame, step: Step) -> Block:
    times = Span(code.ONE, frame.value(step.args[0]))
    return for_span(frame, "time", times, lambda inner, _: inner.block(step.steps))


@lowers(STEPS, "while")
def _while(frame: Frame, step: Step) -> Block:
    goes_on = code.all_of((*frame.values(step), code.call("spend", code.ONE, frame.source)))
    return (While(goes_on, frame.looping().block(step.steps)),)


@lowers(STEPS, "pause")
def _pause(frame: Frame, step: Step) -> Block:
    paused = Const(Happened.PAUSED, INT, "Happened.PAUSED")
    return code.do("note", paused, *frame.values(step), code.ZERO, code.ZERO, code.ZERO)
