"""Timers, the speed of the clock, and keys that are held."""

from dataclasses import replace

from generators.compiler import code
from generators.compiler.frame import STEPS, VALUES, Frame, lowers
from generators.compiler.words.tokens import of_kind
from generators.kernel.fold import FALSE, apply
from generators.kernel.tree import Block, Const, Expr, Op
from model.keys import BUILT_IN_KEYS
from model.validation.actions import key_number
from model.validation.clock import end_of, held_variable, key_asked
from model.validation.plan import Step, Term, VariablePlan
from model.vocabulary.clock import HELD_KEYS
from model.vocabulary.word import Sort


@lowers(STEPS, "start_timer", "stop_timer")
def _set_timer(frame: Frame, step: Step) -> Block:
    args = (*step.args, Term("number", Sort.NUMBER, key=0))[:2]
    return STEPS["set"](frame, replace(step, args=args))


@lowers(VALUES, "is_running")
def _is_running(frame: Frame, term: Term) -> Expr:
    return apply(Op.GREATER, frame.value(term.args[0]), code.ZERO)


@lowers(VALUES, "seconds")
def _seconds(frame: Frame, term: Term) -> Expr:
    return code.call("product", *frame.values(term), code.call("tick_rate"), frame.source)


@lowers(VALUES, "held", *HELD_KEYS)
def _is_held(frame: Frame, term: Term) -> Expr:
    """A key that no rule asks about is not recorded."""
    name = held_variable(key_asked(frame.assembly.game, term) or "")
    is_recorded = name in frame.assembly.plan.variables
    return frame.value(Term("variable", Sort.FLAG, key=name)) if is_recorded else FALSE


@lowers(VALUES, "own_key", *(f"{name}_key" for name in BUILT_IN_KEYS))
def _key(frame: Frame, term: Term) -> Expr:
    return Const(key_number(frame.assembly.game, term))


@lowers(STEPS, "count_down")
def _count_down(frame: Frame, _: Step) -> Block:
    timers = (one for one in frame.assembly.plan.variables.values() if one.part.counts_down)
    return tuple(statement for timer in timers for statement in _counted(frame, timer))


def _counted(frame: Frame, timer: VariablePlan) -> Block:
    assembly, name = frame.assembly, timer.part.name
    storage, ending = assembly.storage, end_of(name)
    event = assembly.own_event(ending) if ending in assembly.own_events else code.ZERO
    slot, mark = Const(storage.first_slot(name)), Const(storage.mark_number(name))
    match timer.home:
        case "game":
            calls = [code.do("count_down", slot, event, code.NOWHERE)]
        case "player":
            seats = map(assembly.seat, assembly.seats)
            calls = [code.do("count_players_down", slot, event, seat) for seat in seats]
        case "cell":
            calls = [code.do("count_cells_down", mark, assembly.everywhere)]
        case "token":
            kinds = storage.kinds_with(name)
            places = ((of_kind(assembly.kind(one)), Const(assembly.layer_of(one))) for one in kinds)
            calls = [code.do("count_tokens_down", mark, event, *place) for place in places]
            if (free_mark := storage.free_mark_number(name)) >= 0:
                calls.append(code.do("count_free_down", Const(free_mark)))
    return tuple(statement for call in calls for statement in call)
