"""Checks what is said and asked, and adds to a plan the move that answers."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from model.game import Move
from model.limits import MOST_ANSWERS, MOST_GAPS
from model.paths import Path
from model.validation.findings import Findings
from model.validation.plan import Origin, Plan, Routine, Step, Term
from model.vocabulary.talk import SPOKEN_SLOTS
from model.vocabulary.word import Need, Role, Sort
from model.wording import phrase

_QUESTIONS = ("ask", "quiz")
_UNSAID = phrase("Values in braces are filled in only where a text is said or asked.")
_TWICE = phrase("To show a brace, write it twice.")


class Answering(Move):
    """The one follow-up that answers every question. No law applies to it."""


def check_talk(plan: Plan, findings: Findings) -> None:
    for path, step in _steps(plan):
        spoken = step.args[SPOKEN_SLOTS[step.op]] if step.op in SPOKEN_SLOTS else None
        if any(_has_gaps(term) and term is not spoken for arg in step.args for term in arg.walk()):
            findings.error(path, _UNSAID, _TWICE)
        if spoken and _has_gaps(spoken) and len(spoken.args) > MOST_GAPS:
            said = phrase("A text can show at most {most} values.", most=MOST_GAPS)
            findings.error(path, said, phrase("Say it in two parts."))
        answers = step.args[2:4] if step.op in _QUESTIONS else ()
        if sum(len(one.args) if one.op == "list" else 1 for one in answers) > MOST_ANSWERS:
            said = phrase("A question can have at most {most} answers.", most=MOST_ANSWERS)
            findings.error(path, said)
    starts = (start for one in (plan.game, *plan.tokens) for start in one.starts.values())
    if any(map(_has_gaps, (*starts, *plan.readouts.values()))):
        findings.error(("cover",), _UNSAID, _TWICE)


def with_answering(plan: Plan) -> Plan:
    if not any(step.op in _QUESTIONS for _, step in _steps(plan)):
        return plan
    taken = {move.part.name for one in (plan.game, *plan.tokens) for move in one.moves}
    names = ("Answer" if number == 1 else f"Answer {number}" for number in count(1))
    name = next(name for name in names if name not in taken)
    answer = Term("local", Sort.TEXT, key="answer")
    offered = Term("offered_answers", Sort.TEXTS, needs=Need.POSITION)
    steps = (
        Step("pick", Role.PICK, (answer, offered), "pick an answer"),
        Step("take_answer", Role.ACTION, (answer, Term("move", Sort.MOVE, key=name)), name),
    )
    move = Routine[Move](Answering(name=name, follow_up=True), Origin(None, ("cover",)), steps)
    return replace(plan, game=replace(plan.game, moves=(*plan.game.moves, move)))


def _has_gaps(term: Term) -> bool:
    return term.op == "text" and bool(term.args)


def _steps(plan: Plan) -> Iterator[tuple[Path, Step]]:
    """Each with the nearest place in the game's own text."""
    for behaviour in (plan.game, *plan.tokens):
        for routine in behaviour.routines():
            for step in routine.walk():
                places = (step.origin, *reversed(step.callers), routine.origin, *routine.uses)
                yield next(one.path for one in places if one and one.library is None), step
