"""Recognises steps, slides and jumps in a move's cards, wherever those were written."""

from collections.abc import Mapping
from enum import Enum, Flag, auto
from typing import NamedTuple

from model.game import Move
from model.validation.plan import Routine, Step, Term
from model.vocabulary.directions import Offset

Ways = Mapping[str, tuple[Offset, ...]]
"""What the names of directions, as an owner sees them, stand for on one board."""


class Gait(Enum):
    """Each has a trait in the library."""

    STEP = "Stepper"
    SLIDE = "Slider"
    JUMP = "Jumper"


class Aim(Flag):
    NONE = 0
    MOVE = auto()
    CAPTURE = auto()
    BOTH = MOVE | CAPTURE


class Reach(NamedTuple):
    gait: Gait
    aim: Aim
    ways: frozenset[Offset]


_SLIDES = {"open_cells": Aim.MOVE, "first_tokens": Aim.CAPTURE}


def reach_of(move: Routine[Move], named: Ways) -> Reach | None:
    """Where the move can take its token. Further requires may rule some of that out."""
    picks = {step.args[0].key: step.args[1] for step in move.steps if step.op == "pick"}
    targets = [step.args[0] for step in move.steps if step.op == "go"]
    if len(targets) != 1:
        return None
    target = targets[0]
    source = picks.get(target.key, target) if target.op == "local" else target
    if not source.args or source.args[0].op != "here":
        return None
    if source.op in _SLIDES:
        gait, aim, way = Gait.SLIDE, _SLIDES[source.op], source.args[1]
    elif source.op == "step":
        gait, aim, way = _step_or_jump(source, move.steps)
    else:
        return None
    ways = _offsets(way, picks, named)
    return None if ways is None else Reach(gait, aim, ways)


def _step_or_jump(target: Term, steps: tuple[Step, ...]) -> tuple[Gait, Aim, Term]:
    tests = {(step.args[0].op, step.args[0].args) for step in steps if step.op == "require"}
    here, way = target.args
    if way.op == "scale" and (way.args[0].op, way.args[0].key) == ("number", 2):
        between = (Term("step", target.sort, (here, way.args[1])),)
        if any((test, between) in tests for test in ("enemy", "friend", "occupied")):
            takes = any(step.op == "remove" and step.args == between for step in steps)
            return Gait.JUMP, Aim.CAPTURE if takes else Aim.MOVE, way.args[1]
    if ("empty", (target,)) in tests:
        return Gait.STEP, Aim.MOVE, way
    return Gait.STEP, Aim.CAPTURE if ("enemy", (target,)) in tests else Aim.BOTH, way


def _offsets(term: Term, picks: Mapping[str, Term], named: Ways) -> frozenset[Offset] | None:
    """Directions as the owner sees them, if they are always the same."""
    if term.op in named:
        return frozenset(named[term.op])
    if term.op == "local" and term.key in picks:
        return _offsets(picks[term.key], {}, named)
    if term.op == "list":
        items = [ways for arg in term.args if (ways := _offsets(arg, picks, named)) is not None]
        return frozenset().union(*items) if len(items) == len(term.args) else None
    numbers = [arg.key for arg in term.args if arg.op == "number"]
    if term.op == "offset" and len(numbers) == 2 and any(numbers):
        return frozenset({(numbers[0], numbers[1])})
    if term.op == "opposite" or (term.op == "scale" and any(numbers)):
        times, ways = numbers[0] if numbers else -1, _offsets(term.args[-1], picks, named)
        return None if ways is None else frozenset((times * x, times * y) for x, y in ways)
    return None
