"""Compiles the rules that wait for what happens to free tokens, and a game's own tests of hulls."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import get_args

from generators.compiler import code
from generators.compiler.assembly import Assembly, parameters_of
from generators.compiler.engine.free.crowd import FreeEvent
from generators.compiler.frame import Frame
from generators.compiler.free_tokens import owner_of, walk_kind
from generators.kernel.fold import FALSE, TRUE
from generators.kernel.tree import INT, Block, Const, Expr, Return
from model.game import Rule
from model.heritage import ancestors
from model.motion import HullForm
from model.validation.plan import Routine, Term
from model.vocabulary.word import Sort

FORMS: tuple[HullForm, ...] = get_args(HullForm)

Runner = Callable[[Expr], Block]
"""Given `me`, the code that runs one rule for the token in hand."""


def free_event_of(assembly: Assembly, kind: int | None, event: Term) -> int | None:
    """The FreeEvent that a rule of this kind waits for, if it is one."""
    if event.op == "touches":
        return FreeEvent.TOUCHES
    if not assembly.is_free(kind):
        return None
    if event.op != "runs_out":
        return FreeEvent.__members__.get(event.op.upper())
    mark = assembly.storage.free_mark_number(event.args[0].key)
    return FreeEvent.RUNS_OUT + mark if mark >= 0 else None


def answer_freely(assembly: Assembly, kind: int, rule: Routine[Rule], run: Runner) -> Block:
    assert rule.trigger is not None
    event, its_kind = parameters_of("answer_free")
    wanted = free_event_of(assembly, kind, rule.trigger)
    assert wanted is not None
    tests = [code.equal(event, Const(wanted)), code.equal(its_kind, assembly.kind(kind))]
    if rule.trigger.op == "touches":
        frame = Frame.of(assembly, kind, rule.part.name, code.ZERO)
        kinds = frame.listed(rule.trigger.args[0]).items
        tests.append(code.any_of(code.all_of((on, code.call("has_met", one))) for one, on in kinds))
    owner = owner_of(code.own("this"))
    if not assembly.is_free(kind):
        owner = code.call("owner_at", code.own("here"))
        tests.append(code.unequal(code.own("here"), code.NOWHERE))
    return code.when(code.all_of(tests), run(code.call("seat_for", owner)))


def run_for_free(frame: Frame, kind: int, whose: Expr | None, run: Runner) -> Block:
    """For each token of a free kind or, if the event is one player's, for theirs."""

    def visit(slot: Expr) -> Block:
        if whose is None:
            return run(code.call("seat_for", owner_of(slot)))
        is_neutral = frame.assembly.game.tokens[kind].neutral
        return code.when(TRUE if is_neutral else code.equal(owner_of(slot), whose), run(whose))

    return walk_kind(frame, kind, visit)


def touching_pairs(assembly: Assembly) -> list[tuple[int, int]]:
    """The kinds whose touches some rule waits for. The first of each pair is free."""
    pairs = set()
    for kind, rule in assembly.rules:
        if kind is not None and rule.trigger and rule.trigger.op == "touches":
            for other in _touched_kinds(assembly, kind, rule.trigger.args[0]):
                first, second = sorted((kind, other), key=lambda at: (not assembly.is_free(at), at))
                pairs |= {(first, second)} if assembly.is_free(first) else set()
    return sorted(pairs)


def _touched_kinds(assembly: Assembly, kind: int, kinds: Term) -> Iterator[int]:
    game = assembly.game
    frame = Frame(assembly, code.NOTHING, code.ZERO, assembly.seats_of(kind))
    wanted = [one for one, _ in frame.listed(kinds).items]
    numbers = {one.value for one in wanted if isinstance(one, Const)}
    names = {token.name for at, token in enumerate(game.tokens) if at in numbers}
    is_unknown = not all(isinstance(one, Const) for one in wanted)
    for other, token in enumerate(game.tokens):
        if is_unknown or any(one.name in names for one in (token, *ancestors(game, token))):
            yield other


def own_tests(assembly: Assembly) -> dict[int, tuple[tuple[HullForm, HullForm], bool]]:
    """By the engine's number for two forms: the test's, and whether it has them the other way."""
    tests = assembly.plan.hull_tests
    return {
        FORMS.index(first) * len(FORMS) + FORMS.index(second): (named, named != (first, second))
        for named in tests
        for first, second in (named, named[::-1])
        if named == (first, second) or (first, second) not in tests
    }


def compile_free_hooks(assembly: Assembly) -> None:
    forms, token, other = parameters_of("passes_own_test")
    tests: Block = ()
    for number, (named, is_swapped) in own_tests(assembly).items():
        test = assembly.plan.hull_tests[named]
        first, second = (other, token) if is_swapped else (token, other)
        frame = Frame.of(assembly, None, "_meets_".join(named), code.ZERO)
        frame = replace(frame, names={test.first: first, test.second: second})
        tests += code.when(code.equal(forms, Const(number)), (Return(frame.value(test.value)),))
    assembly.supply("passes_own_test", (*tests, Return(FALSE)))
    assembly.supply("forget_removed", _forgetting(assembly))


def _forgetting(assembly: Assembly) -> Block:
    storage, body = assembly.storage, Block()
    for index, slot in enumerate(storage.slots):
        if slot.variable and slot.variable.sort is Sort.FREE:
            value = code.item(code.own("values"), Const(index, INT))
            body += code.do("set_value", Const(index), code.call("living", value))
    for index, mark in enumerate(storage.free_marks):
        if mark.sort is Sort.FREE:
            body += code.do("forget_removed_in", Const(index))
    return body
