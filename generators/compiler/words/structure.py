"""Names, variables and the cards that hold other cards."""

from generators.compiler import code
from generators.compiler.frame import STEPS, VALUES, Frame, Span, lowers
from generators.compiler.loops import for_each, for_span
from generators.compiler.words.turns import for_player
from generators.kernel.fold import apply
from generators.kernel.tree import INT, Block, Const, Expr, Op, Return, While
from model.game import Pile, Variable
from model.validation.plan import Step, Term
from model.vocabulary.word import Sort
from runtime_player.kernel.journal import Happened


def slot_of(frame: Frame, part: Variable | Pile, first: int) -> Expr:
    """Where a variable or a pile is kept: mine, if each player has one."""
    prefix = "PILE" if isinstance(part, Pile) else "VALUE"
    slot = Const(first, INT, f"{prefix}_{part.name.upper()}")
    return apply(Op.ADD, slot, frame.me) if part.each_player else slot


def _variable_slot(frame: Frame, term: Term) -> Expr:
    if term.op == "of":
        # Like a pile, a slot is NOTHING when it is nobody's.
        return for_player(frame, term.args[1], Sort.PILE, lambda f: _variable_slot(f, term.args[0]))
    assembly = frame.assembly
    return slot_of(frame, assembly.game.variables[term.key], assembly.value_slots[term.key])


@lowers(VALUES, "local")
def _local(frame: Frame, term: Term) -> Expr:
    return frame.names[term.key]


@lowers(VALUES, "option")
def _option(frame: Frame, term: Term) -> Expr:
    name = frame.assembly.game.options[term.key].name
    return Const(int(frame.assembly.options[name]), code.type_of(term.sort))


@lowers(VALUES, "variable")
def _variable(frame: Frame, term: Term) -> Expr:
    return code.loaded(code.item(code.own("values"), _variable_slot(frame, term)), term.sort)


@lowers(STEPS, "set")
def _set(frame: Frame, step: Step) -> Block:
    slot = _variable_slot(frame, step.args[0])
    return code.do("set_value", slot, code.stored(frame.value(step.args[1])))


@lowers(STEPS, "increase", "decrease")
def _change(frame: Frame, step: Step) -> Block:
    slot, amount = _variable_slot(frame, step.args[0]), frame.value(step.args[1])
    signed = amount if step.op == "increase" else apply(Op.NEGATE, amount)
    return code.do("add_value", slot, signed, frame.source)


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
