"""Dice, and walking along a track."""

from collections import defaultdict
from dataclasses import replace

from generators.compiler import code
from generators.compiler.assembly import Assembly
from generators.compiler.cell_sets import provided
from generators.compiler.frame import MEMBERS, STEPS, VALUES, Frame, Members, Span, lowers
from generators.compiler.loops import held
from generators.kernel.fold import FALSE, TRUE, apply
from generators.kernel.tree import Block, Const, Expr, Op
from model.limits import MOST_DICE
from model.spaces import rows_by_cell
from model.validation.plan import Step, Term, compound
from model.vocabulary.word import Sort
from runtime_player.kernel.rules import NOTHING, NOWHERE


def _onward(frame: Frame) -> Expr:
    """All walk a track the same way, whichever way they face."""
    is_track = frame.assembly.grid.board.shape == "track"
    return frame.value(Term("north" if is_track else "forward", Sort.DIRECTION))


@lowers(STEPS, "roll")
def _roll(frame: Frame, step: Step) -> Block:
    count, sides = frame.values(step)
    most = min(count.value, MOST_DICE) if isinstance(count, Const) else MOST_DICE
    frame.assembly.talk.dice = max(frame.assembly.talk.dice, most, 1)
    return code.do("roll", count, sides)


@lowers(STEPS, "roll_again", "roll_rest", "keep_die", "release_die")
def _change_dice(frame: Frame, step: Step) -> Block:
    return code.do(step.op, *frame.values(step)) if "roll" in frame.assembly.ops else ()


@lowers(VALUES, "rolled", "is_double", "dice_showing", "rest_showing", "is_kept", "dice_kept")
def _read(frame: Frame, term: Term) -> Expr:
    return code.call(term.op, *frame.values(term))


@lowers(VALUES, "die")
def _die(frame: Frame, term: Term) -> Expr:
    return code.call("face_of_die", apply(Op.SUBTRACT, *frame.values(term), code.ONE))


@lowers(MEMBERS, "all_dice")
def _all_dice(frame: Frame, term: Term) -> Members:
    return Span(code.ONE, code.call("dice_count"))


@lowers(STEPS, "walk", "walk_and_bounce")
def _walk(frame: Frame, step: Step) -> Block:
    cell, steps = frame.values(step)
    bounces = TRUE if step.op == "walk_and_bounce" else FALSE
    return code.do("walk", frame.spot(cell), steps, _onward(frame), bounces, frame.source)


@lowers(VALUES, "steps_between")
def _steps_between(frame: Frame, term: Term) -> Expr:
    return code.call("steps_to", *frame.values(term), _onward(frame))


def _kinds_by_cell(assembly: Assembly) -> dict[int, int]:
    rows = rows_by_cell(assembly.grid.board, assembly.game.tables)
    return {assembly.grid.index(cell): len(assembly.game.tokens) + at for cell, at in rows.items()}


@lowers(VALUES, "space_at")
def _space_at(frame: Frame, term: Term) -> Expr:
    assembly, kinds = frame.assembly, _kinds_by_cell(frame.assembly)
    every = [kinds.get(cell, NOTHING) for cell in range(NOWHERE, assembly.grid.cell_count)]
    index = apply(Op.SUBTRACT, *frame.values(term), code.NOWHERE)
    return code.item(assembly.table("spaces", every), index)


@lowers(VALUES, "spaces")
def _spaces(frame: Frame, term: Term) -> Expr:
    """Each row that is on the board is tested, since the set may be a whole table or a pile."""
    bits: defaultdict[int, int] = defaultdict(int)
    for cell, kind in _kinds_by_cell(frame.assembly).items():
        bits[kind] |= 1 << cell
    tests = {
        kind: compound("in", Sort.FLAG, (Term("kind", Sort.KIND, key=kind), term.args[0]))
        for kind in bits
    }
    among = frame.assembly.outline.among
    return code.union(provided(frame.value(tests[kind]), among(bits[kind])) for kind in bits)


@lowers(STEPS, "as_player")
def _as_player(frame: Frame, step: Step) -> Block:
    saved, seat = held(frame, "actor", frame.value(step.args[0]))
    if isinstance(seat, Const):
        return frame.as_seat(seat.value).block(step.steps) if seat.value >= 0 else ()
    inside = replace(frame, me=seat, seats=frame.assembly.seats).block(step.steps)
    return saved + code.when(code.unequal(seat, code.NOBODY), inside)
