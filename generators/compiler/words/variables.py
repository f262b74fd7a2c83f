"""Variables of the game, of players, of cells and of tokens."""

from dataclasses import replace

from generators.compiler import code
from generators.compiler.frame import STEPS, VALUES, Frame, lowers
from generators.compiler.free_tokens import fact, for_token, free_target, free_variable, marks_of
from generators.compiler.loops import held
from generators.compiler.words.turns import for_player
from generators.kernel.fold import FALSE, TRUE, apply
from generators.kernel.tree import INT, Block, Const, Expr, Op
from model.game import Variable
from model.validation.plan import Step, Term
from model.vocabulary.word import Sort


def left_behind(name: str) -> str:
    """The key by which a rule finds this variable of its removed token."""
    return f"\nits {name}"


def _is_left_behind(frame: Frame, name: str) -> bool:
    return left_behind(name) in frame.names and frame.here == frame.own_cell


def slot_of(frame: Frame, name: str) -> Expr:
    """Where a variable is kept, for me and for here. It may be NOTHING for a cell or a token."""
    assembly = frame.assembly
    storage, home = assembly.storage, assembly.plan.variables[name].home
    if home in ("game", "player"):
        slot = Const(storage.first_slot(name), INT, f"VALUE_{name.upper()}")
        return apply(Op.ADD, slot, frame.me) if home == "player" else slot
    if _is_left_behind(frame, name) or storage.mark_number(name) < 0:
        return code.NOTHING
    layers = [assembly.layer_of(kind) for kind in storage.kinds_with(name) if home == "token"]
    layer = frame.layer if frame.layer in layers else next(iter(layers), 0)
    mark = Const(storage.mark_number(name), INT, f"MARK_{name.upper()}")
    spot = frame.here if home == "cell" else replace(frame, layer=layer).spot(frame.here)
    return code.call("mark_slot", mark, spot)


def _slot(frame: Frame, term: Term) -> Expr:
    match term.op, term.args:
        case "of", (variable, player):
            # Like a pile, a slot is NOTHING when it is nobody's.
            return for_player(frame, player, Sort.PILE, lambda inner: _slot(inner, variable))
        case "of_token", (variable, token):
            return for_token(frame, token, lambda inner: _slot(inner, variable))
        case "at", (variable, cell):
            return frame.at(frame.value(cell), lambda inner: _slot(inner, variable))
    return slot_of(frame, term.key)


@lowers(VALUES, "variable")
def _variable(frame: Frame, term: Term) -> Expr:
    if _is_left_behind(frame, term.key):
        return code.loaded(frame.names[left_behind(term.key)], term.sort)
    if frame.this and frame.assembly.plan.variables[term.key].home == "token":
        return code.loaded(free_variable(frame, frame.this, term), term.sort)
    slot = slot_of(frame, term.key)
    if frame.assembly.plan.variables[term.key].home in ("game", "player"):
        return code.loaded(code.item(code.own("values"), slot), term.sort)
    return code.loaded(code.call("value_or", slot, code.stored(code.absent(term.sort))), term.sort)


@lowers(VALUES, "choice")
def _choice(frame: Frame, term: Term) -> Expr:
    return Const(frame.assembly.plan.choices.index(term.key), INT, f"CHOICE_{term.key.upper()}")


def in_range(variable: Variable, number: Expr) -> Expr:
    if not variable.has_range:
        return number
    lowest, highest = variable.bounds
    return apply(Op.MIN, apply(Op.MAX, number, Const(lowest)), Const(highest))


def _changed(frame: Frame, step: Step) -> Variable:
    name = next(term.key for term in step.args[0].walk() if term.op == "variable")
    return frame.assembly.plan.variables[name].part


def _change_freely(frame: Frame, step: Step, token: Expr, target: Term) -> Block:
    value = code.stored(frame.value(step.args[1]))
    value = apply(Op.NEGATE, value) if step.op == "decrease" else value
    is_added = step.op in ("increase", "decrease")
    if target.op != "variable":
        return code.do("set_motion", token, fact(target.op), value, TRUE if is_added else FALSE)
    saved, token = held(frame, "token", token)
    variable = frame.assembly.plan.variables[target.key].part
    if is_added:
        value = apply(Op.ADD, free_variable(frame, token, target), value)
        value = value if variable.has_range else code.call("checked", value, frame.source)
    marks = marks_of(frame, target.key)
    return saved + code.do("set_variable_of", token, *marks, in_range(variable, value))


@lowers(STEPS, "set")
def _set(frame: Frame, step: Step) -> Block:
    if free := free_target(frame, step.args[0]):
        return _change_freely(frame, step, *free)
    slot, value = _slot(frame, step.args[0]), code.stored(frame.value(step.args[1]))
    return code.do("set_value", slot, in_range(_changed(frame, step), value))


@lowers(STEPS, "increase", "decrease")
def _change(frame: Frame, step: Step) -> Block:
    if free := free_target(frame, step.args[0]):
        return _change_freely(frame, step, *free)
    slot, amount = _slot(frame, step.args[0]), frame.value(step.args[1])
    signed = amount if step.op == "increase" else apply(Op.NEGATE, amount)
    if (variable := _changed(frame, step)).has_range:
        saved, slot = held(frame, "slot", slot)
        changed = apply(Op.ADD, code.call("value_or", slot, code.ZERO), signed)
        return saved + code.do("set_value", slot, in_range(variable, changed))
    return code.do("add_value", slot, signed, frame.source)
