"""Names, and the cards that hold other cards."""

from dataclasses import replace

from generators.compiler import code
from generators.compiler.cell_sets import within
from generators.compiler.frame import MEMBERS, STEPS, VALUES, Frame, Members, Piled, Span, lowers
from generators.compiler.loops import for_each, for_span, held
from generators.compiler.supplied import supplied_option
from generators.kernel.fold import apply, choose
from generators.kernel.tree import INT, Block, Const, Expr, Op, Return, While
from model.validation.plan import Step, Term
from runtime_player.kernel.journal import Happened


@lowers(VALUES, "local")
def _local(frame: Frame, term: Term) -> Expr:
    return frame.names[term.key]


@lowers(VALUES, "option")
def _option(frame: Frame, term: Term) -> Expr:
    option = frame.assembly.game.options[term.key]
    choices = [frame.value(Term("choice", term.sort, key=one.name)) for one in option.choices]
    if option.name in (frame.assembly.left_open or ()):
        number = supplied_option(frame.assembly, term.key)
        return code.select(number, choices, first=1) if choices else code.loaded(number, term.sort)
    value = frame.assembly.options[option.name]
    return choices[value - 1] if choices else Const(int(value), code.type_of(term.sort))


@lowers(VALUES, "bind")
def _bind(frame: Frame, term: Term) -> Expr:
    name, value, body = term.args
    return frame.shared(
        "with value",
        frame.value(value),
        lambda inner, same: inner.naming(name.key, same).value(body),
    )


@lowers(MEMBERS, "bind")
def _bind_members(frame: Frame, term: Term) -> Members:
    name, value, body = term.args
    given = frame.value(value)
    inner, same = frame.stand_in("it", given)
    members = inner.naming(name.key, same).members(body)

    def bound(part: Expr) -> Expr:
        return frame.bound("with value", part, {same: given})

    if isinstance(members, Span):
        return Span(bound(members.lowest), bound(members.highest))
    if isinstance(members, Piled):
        return Piled(bound(members.pile), lambda kind: bound(members.passes(kind)), members.repeats)
    return replace(members, items=tuple((bound(one), bound(there)) for one, there in members.items))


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


@lowers(STEPS, "for_each_toward")
def _for_each_toward(frame: Frame, step: Step) -> Block:
    name, grid = step.args[0].key, frame.assembly.grid
    cells_saved, cells = held(frame, f"{name} set", frame.value(step.args[1]))
    way_saved, way = held(frame, "way", frame.value(step.args[2]))
    route = [grid.index(cell) for cell in grid.topology.route]
    is_track = grid.board.shape == "track"
    places = Const(len(route)) if is_track else frame.assembly.outline.places
    last = apply(Op.SUBTRACT, places, code.ONE)

    def visit(inner: Frame, index: Expr) -> Block:
        nth: Expr = code.call("nth_toward", index, way)
        if is_track:
            along = choose(apply(Op.LESS, way, code.ZERO), apply(Op.SUBTRACT, last, index), index)
            nth = code.item(frame.assembly.table("route", route), along)
        cell = inner.local(name)
        inside = inner.naming(name, cell).block(step.steps)
        return code.assign(cell, nth) + code.when(within(inner, "is in zone", cell, cells), inside)

    return cells_saved + way_saved + for_span(frame, "index", Span(code.ZERO, last), visit)


@lowers(STEPS, "repeat")
def _repeat(frame: Frame, step: Step) -> Block:
    times = Span(code.ONE, frame.value(step.args[0]))
    return for_span(frame, "time", times, lambda inner, _: inner.block(step.steps))


@lowers(STEPS, "while")
def _while(frame: Frame, step: Step) -> Block:
    goes_on = code.all_of((*frame.values(step), code.call("spend", code.ONE, frame.source)))
    return (While(goes_on, frame.looping().block(step.steps)),)


@lowers(STEPS, "announce")
def _announce(frame: Frame, step: Step) -> Block:
    event, *values = step.args
    if event.key not in frame.assembly.own_events:
        return ()
    numbers = (frame.assembly.own_event(event.key), *map(code.stored, map(frame.value, values)))
    return tuple(told for number in numbers for told in code.do("tell", number))


@lowers(STEPS, "pause")
def _pause(frame: Frame, step: Step) -> Block:
    paused = Const(Happened.PAUSED, INT, "Happened.PAUSED")
    return code.do("note", paused, *frame.values(step), code.ZERO, code.ZERO, code.ZERO)
