"""Compiles the rules, the endings and what bots value."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import chain, takewhile
from typing import Any

from generators.compiler import code
from generators.compiler.assembly import Assembly, parameters_of
from generators.compiler.cell_sets import within
from generators.compiler.engine.events import Event
from generators.compiler.frame import Frame
from generators.compiler.free_events import (
    answer_freely,
    compile_free_hooks,
    free_event_of,
    run_for_free,
)
from generators.compiler.words.bodies import without_limbs
from generators.compiler.words.sprites import has_just_ended
from generators.compiler.words.tokens import of_kind, owned_by
from generators.compiler.words.variables import left_behind
from generators.kernel.fold import FALSE, TRUE, apply, choose
from generators.kernel.tree import (
    INT,
    Assign,
    Block,
    Const,
    Do,
    Expr,
    Local,
    Op,
    Return,
    Sourced,
    While,
)
from model.game import Rule
from model.validation.clock import WHOSE, end_of
from model.validation.plan import Routine, Term
from model.vocabulary.word import Need

TOKEN_EVENTS = {event.name.lower(): event for event in Event}
GAME_EVENTS = ("game_starts", "turn_starts", "turn_ends", "tick", "settled")

_ME, _WHERE = Local("me", INT), Local("where", INT)


def event_of(rule: Routine[Rule]) -> Term:
    assert rule.trigger is not None
    return rule.trigger


def compile_rules(assembly: Assembly) -> None:
    answers: defaultdict[str, Block] = defaultdict(tuple)
    listening = []
    hearers: defaultdict[str, Block] = defaultdict(tuple)
    for kind, rule in assembly.rules:
        event = event_of(rule)
        if kind is not None and free_event_of(assembly, kind, event) is not None:
            answers["free"] += answer_freely(
                assembly, kind, rule, partial(_run, assembly, kind, rule)
            )
        elif event.op == "announced":
            hearers[event.args[0].key] += _run_for_all(assembly, kind, rule)
        elif event.op == "runs_out":
            hearers[end_of(event.args[0].key)] += _run_for_timer(assembly, kind, rule)
        elif kind is not None and event.op in TOKEN_EVENTS:
            answers["token"] += _answer(assembly, kind, rule)
            listening.append(_listens(assembly, kind, rule))
        else:
            answers[_occasion(assembly, event)] += _run_for_all(assembly, kind, rule)
    hearing = (_hear(assembly, name, rules) for name, rules in hearers.items())
    assembly.supply("hear", tuple(chain.from_iterable(hearing)))
    for name in GAME_EVENTS:
        assembly.supply(f"on_{name}", answers[name])
    assembly.supply("answer", answers["token"] and _take_left_behind(assembly) + answers["token"])
    assembly.supply("answer_free", answers["free"])
    compile_free_hooks(assembly)
    assembly.supply("listens", (Return(code.any_of(listening)),))


def _occasion(assembly: Assembly, event: Term) -> str:
    """`every`, like the end of an animation, is some of the ticks, or some of the ends of turns."""
    if event.op not in ("every", "animation_ends"):
        return event.op
    return "tick" if assembly.game.cover.ticks else "turn_ends"


def _carried(event: Term) -> dict[str, Local]:
    """The values of one of the game's own events. No designer's name has a line break."""
    values = event.args[1:] if event.op == "announced" else ()
    return {value.key: Local(value.key, code.type_of(value.sort)) for value in values}


def _left_behind(assembly: Assembly) -> dict[str, Local]:
    """The variables of a token that has been removed."""
    keys = (left_behind(mark.part.name) for mark in assembly.storage.token_marks)
    return {key: Local(key, INT) for key in keys}


def _take_left_behind(assembly: Assembly) -> Block:
    is_removal = code.equal(parameters_of("answer")[0], Const(Event.REMOVED, INT, "Event.REMOVED"))
    taken = choose(is_removal, code.call("pop", on=code.own("events")), code.ZERO)
    return tuple(Assign(local, taken) for local in _left_behind(assembly).values())


def _hear(assembly: Assembly, name: str, rules: Block) -> Block:
    (which,), event = parameters_of("hear"), assembly.own_events[name]
    carried, body = _carried(event), Block()
    for value in event.args[1:]:
        taken = code.call("pop", on=code.own("events"))
        body += code.assign(carried[value.key], code.loaded(taken, value.sort))
    return code.when(code.equal(which, assembly.own_event(name)), body + rules)


def _run(
    assembly: Assembly, kind: int | None, rule: Routine[Rule], me: Expr, where: Expr = code.NOWHERE
) -> Block:
    event = event_of(rule)
    has_token = kind is not None and event.op != "removed"
    frame = Frame.of(assembly, kind, rule.part.name, _ME)
    frame = frame.with_token() if has_token else replace(frame, here=_WHERE)
    frame = replace(frame, names=_carried(event))
    if assembly.is_free(kind):
        frame = frame.bearing(code.own("this"))
    elif event.op == "removed":
        frame = replace(frame, names=_left_behind(assembly), own_cell=_WHERE)
    watched = event.args if event.op in TOKEN_EVENTS else ()
    zones = [within(frame, "is in zone", _WHERE, frame.value(zone)) for zone in watched]
    requires = tuple(takewhile(lambda step: step.op == "require", rule.steps))
    is_due: Expr = code.call("is_every", *frame.values(event)) if event.op == "every" else TRUE
    is_due = has_just_ended(frame, event) if event.op == "animation_ends" else is_due
    body = (
        code.when(code.negation(is_due), (Return(),))
        + _noted(frame, kind, rule, _WHERE if watched else code.NOWHERE)
        + code.when(code.negation(code.all_of(zones)), (Return(),))
        + frame.block(requires)
        + code.assign(code.own("source"), frame.source)
        + frame.block(rule.steps[len(requires) :])
    )
    title = f"rule {assembly.title(kind, rule.part.name)}"
    call = assembly.function(title, (Sourced(title, body),))
    given: dict[Expr, Expr] = {_ME: me, _WHERE: where}
    return (Do(code.given(call, given)),)


def _noted(frame: Frame, kind: int | None, part: Routine[Any], where: Expr = code.NOWHERE) -> Block:
    tracing = frame.assembly.tracing
    return tracing.part(frame, kind, part, where) if tracing else ()


def _is_about(assembly: Assembly, kind: int, rule: Routine[Rule]) -> Expr:
    event, its_kind, _, _ = parameters_of("answer")
    wanted = TOKEN_EVENTS[event_of(rule).op]
    is_event = code.equal(event, Const(wanted, INT, f"Event.{wanted.name}"))
    return code.all_of((is_event, code.equal(its_kind, assembly.kind(kind))))


def _answer(assembly: Assembly, kind: int, rule: Routine[Rule]) -> Block:
    _, _, owner, cell = parameters_of("answer")
    is_removal = event_of(rule).op == "removed"
    is_there = TRUE if is_removal else code.unequal(code.own("here"), code.NOWHERE)
    run = _run(assembly, kind, rule, code.call("seat_for", owner), cell)
    return code.when(code.all_of((_is_about(assembly, kind, rule), is_there)), run)


def _listens(assembly: Assembly, kind: int, rule: Routine[Rule]) -> Expr:
    """Arrivals outside a zone that never changes are not even queued."""
    _, _, owner, cell = parameters_of("listens")
    frame = Frame.of(assembly, kind, rule.part.name, owner)
    zones = () if assembly.game.tokens[kind].neutral else event_of(rule).args
    fixed = (zone for zone in zones if not any(Need.POSITION in t.needs for t in zone.walk()))
    inside = (within(frame, "is in zone", cell, frame.value(zone)) for zone in fixed)
    return code.all_of((_is_about(assembly, kind, rule), *inside))


def _run_for_timer(assembly: Assembly, kind: int | None, rule: Routine[Rule]) -> Block:
    home = assembly.plan.variables[event_of(rule).args[0].key].home
    if home != "token":
        whose = Local(WHOSE.key, INT) if home == "player" else None
        return _run_for_all(assembly, kind, rule, whose)
    assert kind is not None
    if assembly.is_free(kind):  # it has no such timer
        return ()
    here = code.own("here")
    run = _run(assembly, kind, rule, code.call("seat_for", code.call("owner_at", here)))
    return code.when(code.equal(code.call("kind_at", here), assembly.kind(kind)), run)


def _run_for_all(
    assembly: Assembly, kind: int | None, rule: Routine[Rule], whose: Expr | None = None
) -> Block:
    """A rule of the game runs once, and a token's for each token of its kind.

    An event may be about one player, and then only about that player's tokens and neutral ones.
    """
    if _occasion(assembly, event_of(rule)) in ("turn_starts", "turn_ends"):
        whose = code.own("seat")
    if kind is None:
        return _run(assembly, None, rule, whose or code.own("seat"))
    frame = Frame.of(assembly, kind, rule.part.name, code.own("seat"))
    if assembly.is_free(kind):
        return run_for_free(frame, kind, whose, partial(_run, assembly, kind, rule))
    tokens = without_limbs(frame, kind, of_kind(assembly.kind(kind)))
    me: Expr = code.call("seat_for", code.call("owner_at", code.own("here")))
    if whose is not None and assembly.game.tokens[kind].neutral:
        me = whose
    elif whose is not None:
        tokens = code.overlap(tokens, owned_by(frame, whose))
    goes_on = code.call("visit_next", frame.source)
    visits = While(goes_on, _run(assembly, kind, rule, me))
    if frame.is_shared:
        return _visit_planes(frame, whose, visits)
    return (*code.do("visit", tokens, Const(frame.layer)), visits)


def _visit_planes(frame: Frame, whose: Expr | None, visits: While) -> Block:
    body: Block = ()
    for seat in map(Const, frame.seats):
        plane = Const(frame.assembly.sharing.first_plane + seat.value)
        theirs = (*code.do("visit", owned_by(frame, seat), plane), visits)
        body += code.when(TRUE if whose is None else code.equal(whose, seat), theirs)
    return body


def compile_endings(assembly: Assembly) -> None:
    (at_once,) = parameters_of("test_endings")
    tests: Block = ()
    for index, ending in enumerate(assembly.plan.game.endings):
        title = f"ending {ending.part.name}"
        frame = replace(
            Frame.of(assembly, None, ending.part.name, code.own("seat")), in_ending=True
        )
        body = _noted(frame, None, ending) + frame.block(ending.steps)
        judge = assembly.function(title, (Sourced(title, body),))
        test = (Do(judge), *code.when(code.call("concludes", Const(index)), (Return(TRUE),)))
        tests += test if ending.part.at_once else code.when(code.negation(at_once), test)
    assembly.supply("test_endings", (*tests, Return(FALSE)))
    _compile_worth(assembly)


def _compile_worth(assembly: Assembly) -> None:
    (seat,), terms = parameters_of("wanted_by"), assembly.plan.worth
    frame = Frame(assembly, code.NOTHING, seat, assembly.seats)
    total = frame.local("total")
    body = code.assign(total, code.ZERO)
    for term in terms:
        more = apply(Op.ADD, total, frame.value(term))
        body += code.assign(total, code.call("checked", more, frame.source))
    assembly.supply("wanted_by", (*body, Return(total)))
    assembly.supply("has_worth", (Return(TRUE if terms else FALSE),))
    assembly.supply("is_worth_stated", (Return(TRUE if assembly.plan.states_worth else FALSE),))
