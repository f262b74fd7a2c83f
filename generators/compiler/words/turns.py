"""Players, turns and results."""

from collections.abc import Callable
from dataclasses import replace

from generators.compiler import code
from generators.compiler.frame import MEMBERS, STEPS, VALUES, Frame, Listed, Members, lowers
from generators.kernel.fold import FALSE, TRUE, choose
from generators.kernel.tree import INT, Block, Const, Expr
from model.validation.plan import Step, Term
from model.vocabulary.word import Sort
from runtime_player.kernel.rules import Result

_ALWAYS_SOMEBODY = ("me", "current", "opponent", "player")
_RESULTS = {"win": Result.WON, "lose": Result.LOST, "draw": Result.DREW}


def for_player(frame: Frame, player: Term, sort: Sort, value: Callable[[Frame], Expr]) -> Expr:
    """A value as it is for another player. For nobody there is none."""

    def seen_by(inner: Frame, seat: Expr) -> Expr:
        if isinstance(seat, Const):
            return value(inner.as_seat(seat.value)) if seat.value >= 0 else code.absent(sort)
        theirs = value(replace(inner, me=seat, seats=inner.assembly.seats))
        if player.op in _ALWAYS_SOMEBODY:
            return theirs
        return choose(code.equal(seat, code.NOBODY), code.absent(sort), theirs)

    return frame.shared("of player", frame.value(player), seen_by)


@lowers(VALUES, "of")
def _of(frame: Frame, term: Term) -> Expr:
    return for_player(frame, term.args[1], term.sort, lambda inner: inner.value(term.args[0]))


@lowers(MEMBERS, "of")
def _directions_of(frame: Frame, term: Term) -> Members:
    ways, player = term.args
    mine = frame.listed(ways)

    def part(index: int, side: int, sort: Sort) -> Expr:
        return for_player(frame, player, sort, lambda inner: inner.listed(ways).items[index][side])

    indices = range(len(mine.items))
    items = tuple((part(at, 0, Sort.DIRECTION), part(at, 1, Sort.FLAG)) for at in indices)
    return Listed(items, mine.may_repeat)


@lowers(VALUES, "me")
def _me(frame: Frame, _: Term) -> Expr:
    return frame.me


@lowers(VALUES, "player")
def _player(frame: Frame, term: Term) -> Expr:
    return frame.assembly.seat(term.key)


@lowers(VALUES, "current")
def _current(_: Frame, _term: Term) -> Expr:
    return code.own("seat")


@lowers(VALUES, "previous")
def _previous(_: Frame, _term: Term) -> Expr:
    return code.call("previous_seat")


@lowers(VALUES, "opponent")
def _opponent(frame: Frame, _: Term) -> Expr:
    assembly = frame.assembly
    return frame.per_seat("opponent", lambda seat: assembly.seat((seat + 1) % len(assembly.seats)))


@lowers(MEMBERS, "everyone", "opponents")
def _players(frame: Frame, term: Term) -> Members:
    seats = map(frame.assembly.seat, frame.assembly.seats)
    everyone = term.op == "everyone"
    return Listed(tuple((s, TRUE if everyone else code.unequal(s, frame.me)) for s in seats))


@lowers(VALUES, "turn")
def _turn(_: Frame, _term: Term) -> Expr:
    return code.call("turn")


@lowers(VALUES, "can_move", "cannot_move")
def _mobility(frame: Frame, term: Term) -> Expr:
    can = code.call("can_still_move" if frame.in_ending else "can_move", *frame.values(term))
    return can if term.op == "can_move" else code.negation(can)


@lowers(STEPS, "end_turn")
def _end_turn(_: Frame, _step: Step) -> Block:
    return code.do("clear", on=code.own("follow_ups"))


@lowers(STEPS, "then", "then_optional")
def _then(frame: Frame, step: Step) -> Block:
    assembly, name = frame.assembly, step.args[0].key
    of_tokens = any(kind is not None and move.part.name == name for kind, move in assembly.moves)
    is_tied = TRUE if frame.has_token and of_tokens else FALSE
    is_optional = TRUE if step.op == "then_optional" else FALSE
    return code.do("follow_with", assembly.follow_up(name), frame.me, is_tied, is_optional)


@lowers(STEPS, *_RESULTS)
def _result(frame: Frame, step: Step) -> Block:
    result = Const(_RESULTS[step.op], INT, f"Result.{_RESULTS[step.op].name}")
    return code.do("give" if step.args else "give_rest", *frame.values(step), result)
