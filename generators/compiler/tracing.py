"""Makes each card of the trace build note that it runs. A note names one of the sites."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from generators.compiler import code
from generators.compiler.assembly import Assembly
from generators.compiler.frame import Frame
from generators.compiler.free_moves import THIS
from generators.compiler.free_tokens import asked_about
from generators.compiler.moves import dispatch, read_move
from generators.compiler.planned_move import PlannedMove
from generators.compiler.probes import Probe, Probed, recording, recording_functions
from generators.compiler.vectors import HERE
from generators.compiler.words.variables import left_behind
from generators.kernel.tree import Block, Const, Do, Expr, Sourced
from model.validation.plan import Routine, Step, Term, compound
from model.vocabulary import WORDS
from model.vocabulary.motion import CONTACT_EVENTS
from model.vocabulary.word import Role, Sort

EVENT_CELL = Term("local", Sort.CELL, key="\nevent")
THIS_TOKEN, OTHER_TOKEN = Term("this", Sort.FREE), Term("other", Sort.FREE)

_NAMING = {word.id for word in WORDS if word.slots and word.slots[0].sort is Sort.NAME}
_TESTS = ("pick", "require")
_RUN_ONCE = ("if", "on_layer", "redo_until", "do_effect")


class At(Enum):
    PART = auto()  # the start of a move, rule, law or ending
    CARD = auto()
    ROUND = auto()  # of the loop that is its step
    QUESTION = auto()


@dataclass(frozen=True, eq=False)
class Site:
    """`test` says whether its card passes, or its rule's event is in the zone."""

    at: At
    layer: int
    probed: tuple[Probed, ...]
    step: Step | None = None
    routine: Routine[Any] | None = None
    kind: int | None = None
    test: Term | None = None


@dataclass(frozen=True)
class Question:
    """A value to work out. It is given `me`, `here` and then these locals, which are single."""

    term: Term
    names: tuple[Term, ...] = ()
    layer: int = 0


class Tracing:
    """Without `sees`, cards note only that they run, which is quicker to compile."""

    def __init__(self, assembly: Assembly, sees: bool) -> None:
        self.sites: list[Site] = []
        self._assembly = assembly
        self._sees = sees
        # A move names these again when it is made, which is not worth showing twice.
        self._guards = {id(step) for _, move in assembly.moves for step in _guards_of(move)}

    def block(self, frame: Frame, cards: Sequence[tuple[Frame, Step, Block]]) -> Block:
        """Cards that come to nothing still do, or their loop would run and spend steps."""
        holder, body = frame.holder, Block()
        if holder and not any(lowered for _, _, lowered in cards):
            return ()
        for before, step, lowered in cards:
            is_shown = step.origin is not None and id(step) not in self._guards
            body += (
                (Sourced(step.text, self._card(before, step, lowered)),) if is_shown else lowered
            )
        if holder is None or holder.op in _RUN_ONCE or holder.args[:1] == (THIS,):
            return body
        site = Site(At.ROUND, frame.layer, (), holder)
        return self._around(frame, site, holder.args[:1] if holder.op in _NAMING else (), body)

    def part(
        self, frame: Frame, kind: int | None, routine: Routine[Any], where: Expr = code.NOWHERE
    ) -> Block:
        """A rule or an ending is over when the next begins. `where` is its event's cell."""
        event, test = routine.trigger, None
        terms = [] if kind is None else [THIS_TOKEN if frame.this else HERE]
        if event and event.op in CONTACT_EVENTS:
            terms += [one for one in (THIS_TOKEN, OTHER_TOKEN) if one not in terms]
        if event and event.op == "announced":
            terms += event.args[1:]
        elif event and event.args and event.op in ("arrives", "leaves"):
            test = compound("in", Sort.FLAG, (EVENT_CELL, event.args[0]))
            terms.append(test)
        keys = (left_behind(mark.part.name) for mark in self._assembly.storage.token_marks)
        terms += [Term("local", Sort.NUMBER, key=key) for key in keys if key in frame.names]
        site = Site(At.PART, frame.layer, (), None, routine, kind, test)
        return self._opening(frame.naming(EVENT_CELL.key, where), site, terms)

    def compile_guards(self, moves: list[PlannedMove]) -> None:
        self._supply("run_guards", dispatch([(move, self._guarding(move)) for move in moves]))

    def compile_questions(self, questions: Sequence[Question]) -> None:
        assembly, body = self._assembly, Block()
        which, given = recording_functions()["Rules.run_question"].parameters[1:]
        for number, question in enumerate(questions):
            me, here, *values = (
                code.item(given, Const(index)) for index in range(2 + len(question.names))
            )
            named = zip(question.names, values, strict=True)
            names = {name.key: code.loaded(value, name.sort) for name, value in named}
            frame = Frame(assembly, code.NOTHING, me, assembly.seats, here, own_cell=here)
            frame = replace(frame, layer=question.layer, names=names)
            frame = asked_about(frame)
            site = Site(At.QUESTION, question.layer, (), test=question.term)
            asked = self._opening(frame, site, [question.term])
            body += code.when(code.equal(which, Const(number)), asked)
        self._supply("run_question", body)

    def _guarding(self, move: PlannedMove) -> Block:
        """Every guard is run, whether or not those above it pass."""
        frame, body = read_move(move)
        picks = frame.names
        tried = move.act(frame.me, [picks[pick.name.key] for pick in move.shape.picks])
        frame = replace(frame, attempt=(frame.spot(frame.here), tried), own_cell=frame.here)
        routines: list[Routine[Any]] = [move.routine, *move.laws]
        for routine in routines:
            inner, part = frame, Const(len(self.sites))
            body += self.part(frame, move.kind, routine)
            for step in _guards_of(routine):
                before, lowered = inner, Block()
                if step.op == "pick":
                    before = inner = inner.naming(step.args[0].key, picks[step.args[0].key])
                elif step.op == "let":
                    inner, lowered = inner.let(step)
                # Holding a key is a move whose cards nobody wrote.
                body += self._card(before, step, lowered) if step.origin else lowered
            if routine is not move.routine:
                body += (Do(recording("closes", part, frame.me, frame.here)),)
        return (Do(self._assembly.function(f"guards of {move.title}", body)),)

    def _card(self, frame: Frame, step: Step, lowered: Block) -> Block:
        terms = list(step.args[1:] if step.op in _NAMING else step.args)
        if step.op == "redo_until":
            terms = []  # its condition is about what the cards inside have yet to do
        test = terms[0] if terms and step.role is not Role.ACTION else None
        if step.op == "pick":
            test = compound("in", Sort.FLAG, step.args)
            terms = [*step.args, test]
        elif step.op == "let" or (test and test.sort is not Sort.FLAG):
            test = None
        return self._around(frame, Site(At.CARD, frame.layer, (), step, test=test), terms, lowered)

    def _around(self, frame: Frame, site: Site, terms: Sequence[Term], inside: Block) -> Block:
        closes = recording("closes", Const(len(self.sites)), frame.me, frame.here)
        return (*self._opening(frame, site, terms), *inside, Do(closes))

    def _opening(self, frame: Frame, site: Site, terms: Sequence[Term]) -> Block:
        opens = recording("opens", Const(len(self.sites)), frame.me, frame.here)
        probe = Probe(frame, terms if self._sees or site.at is At.QUESTION else ())
        self.sites.append(replace(site, probed=tuple(probe.probed)))
        seeing = probe.block()
        return code.when(opens, seeing) if seeing else (Do(opens),)

    def _supply(self, method: str, body: Block) -> None:
        abstract = recording_functions()[f"Rules.{method}"]
        self._assembly.functions[abstract.name] = replace(abstract, body=body)


def _guards_of(routine: Routine[Any]) -> list[Step]:
    """Its picks and requires, and the names that they may use."""
    last = max((at for at, step in enumerate(routine.steps) if step.op in _TESTS), default=-1)
    return [step for step in routine.steps[: last + 1] if step.op in (*_TESTS, "let")]
