"""Which values can change the course of a game, and so tell a solver's positions apart."""

from collections.abc import Iterator
from random import Random

from generators.compiler.assembly import Assembly
from generators.compiler.engine.solver import SCATTER_SIZE
from generators.kernel.specialise import Givens
from model.validation.bodies import KEPT_VARIABLES
from model.validation.plan import Step, Term, changed_by
from model.vocabulary.word import Need
from runtime_player.kernel.chance import CHANCE_SIZE

_WRITES = ("set", "increase", "decrease")


def solver_givens(assembly: Assembly) -> Givens:
    storage, plan = assembly.storage, assembly.plan
    routines = [routine for one in (plan.game, *plan.tokens) for routine in one.routines()]
    steps = [step for routine in routines for step in routine.walk()]
    writes = [(step.op, changed_by(step).key) for step in steps if step.op in _WRITES]
    assigned = {name for op, name in writes if op == "set"}
    others = [routine.trigger for routine in routines if routine.trigger]
    others += [term for one in (plan.game, *plan.tokens) for term in one.starts.values()]
    others += [term for zone in plan.zones for term in (zone.shared, *zone.by_seat.values())]
    read = {term.key for outer in others for term in _variables(outer)}
    read |= {name for step in steps for name in _read_by(step)}
    if assembly.uses_chance and "settled" in {term.op for term in others}:
        # A write that changes nothing runs no rule again, and so draws nothing more.
        read |= assigned | {name for name, one in plan.variables.items() if one.part.has_range}
    unread = {name for _, name in writes} - read - KEPT_VARIABLES.keys()
    counters, slots = list[int](), list[int]()
    for index, slot in enumerate(storage.slots):
        name = slot.variable and slot.variable.part.name
        if name not in unread:
            is_counter = name not in assigned and any(name == one for _, one in writes)
            (counters if is_counter else slots).append(index)
    spots = assembly.spot_count
    for index, mark in enumerate(storage.marks):
        if mark.part.name not in unread:
            slots += range(first := len(storage.slots) + index * spots, first + spots)
    reads_turn = not assembly.ops.isdisjoint(("turn", "every"))
    draws = Random(0)
    return {
        "COUNTERS": len(counters),
        "COUNTER_SLOTS": counters,
        "READ_VALUES": len(slots),
        "READ_SLOTS": slots,
        "STACKED_SPOTS": spots * any(token.stacks for token in assembly.game.tokens),
        "DRIFTING": len(counters) + CHANCE_SIZE * assembly.uses_chance + reads_turn,
        "READS_TURN": reads_turn,
        "READS_PASSES": "passes" in assembly.ops,
        "SCATTER": [draws.getrandbits(30) for _ in range(SCATTER_SIZE)],
    }


def _variables(term: Term) -> Iterator[Term]:
    return (inner for inner in term.walk() if inner.op == "variable")


def _read_by(step: Step) -> list[str]:
    """A counter that only feeds itself is not read, unless that bears on what is drawn."""
    names = [term.key for arg in step.args for term in _variables(arg)]
    if step.op not in _WRITES or any(Need.CHANCE in arg.needs for arg in step.args):
        return names
    return [name for name in names if name != changed_by(step).key]
