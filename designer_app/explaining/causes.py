"""The chain of causes that leads from a player's move to a moment."""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import cached_property, reduce
from typing import Any

from designer_app.explaining.chronicle import say_step
from designer_app.explaining.saying import Token, say_spot, say_token, some_of
from designer_app.explaining.trace import Did, Kind, Moment, TokenChange, Trace
from designer_app.explaining.tracer import Tracer
from model.validation import analyse
from model.validation.plan import Origin, Routine, Step, Term
from model.vocabulary.word import Role
from model.wording import Phrase, label, phrase
from runtime_player.manifest import Manifest

TOKEN_EVENTS = {
    "arrives": (Did.MOVED, phrase("{token} arrived on {cell}")),
    "leaves": (Did.MOVED, phrase("{token} left {cell}")),
    "placed": (Did.PLACED, phrase("{token} was placed on {cell}")),
    "removed": (Did.REMOVED, phrase("{token} was removed from {cell}")),
}
_OTHER_EVENTS = {
    "game_starts": phrase("the game started"),
    "turn_starts": phrase("a turn started"),
    "turn_ends": phrase("a turn ended"),
    "tick": phrase("the clock ticked"),
    "settled": phrase("the board had settled"),
}
_FREE_EVENTS = {
    "touches": phrase("its token touched another"),
    "hits_solid": phrase("its token hit something solid"),
    "leaves_board": phrase("its token left the board"),
    "placed": phrase("its token was spawned"),
    "removed": phrase("its token was removed"),
}
_MOST_LINKS = 3
_FOLLOW_UPS_BACK = 8


def event_spot(event: str, change: TokenChange) -> int | None:
    """Where the change raises a token's event, if it does."""
    if change.did is not TOKEN_EVENTS[event][0]:
        return None
    return change.start if event in ("leaves", "removed") else change.end


def say_token_event(manifest: Manifest, event: str, token: Token, spot: int) -> Phrase:
    values = (
        ("token", say_token(manifest, token._replace(height=1))),
        ("cell", say_spot(manifest, spot)),
    )
    return Phrase(TOKEN_EVENTS[event][1].text, values)


def token_changes(trace: Trace) -> Iterator[tuple[Moment, TokenChange]]:
    for moment in trace.moments:
        yield from ((moment, one) for one in moment.changes if isinstance(one, TokenChange))


def part_of(trace: Trace, moment: Moment) -> Moment:
    """The move or the rule that it ran in, or else itself."""
    around = (one for one in (moment, *trace.around(moment)) if one.kind in (Kind.MOVE, Kind.RULE))
    return next(around, moment)


def via_of(trace: Trace, moment: Moment) -> Origin | None:
    """The game's own calling card or `is Trait` line that is nearest to a library's card."""
    nearest = (
        *(one.origin for one in trace.around(moment) if one.kind is Kind.CONTROL),
        *moment.uses[::-1],
    )
    return next((one for one in nearest if one and not one.library), None)


class Causes:
    def __init__(self, tracer: Tracer) -> None:
        self._tracer, self._manifest = tracer, tracer.manifest
        plan = analyse(tracer.game).plan
        self._routines: dict[Origin | None, Routine[Any]] = {
            one.origin: one for holder in (*plan.tokens, plan.game) for one in holder.routines()
        }
        self._found: dict[int, dict[int, Moment | None]] = {}

    @cached_property
    def _steps(self) -> dict[Origin | None, Step]:
        return {step.origin: step for one in self._routines.values() for step in one.walk()}

    def name(self, part: Moment) -> Phrase:
        """Black’s Jump, or the rule Crowning."""
        routine = self._routines.get(part.origin)
        if routine is None:
            return say_step(self._tracer, 0) if part.kind is Kind.START else part.title
        name = label(routine.part.name)
        if part.kind is Kind.RULE:
            return phrase("the rule {name}", name=name)
        return phrase("{player}’s {move}", player=label(self._manifest.players[part.me]), move=name)

    def chain(self, trace: Trace, moment: Moment) -> Phrase | None:
        """Why this moment's move or rule ran, and so on back. A long chain is summed up."""
        parts, links = [part_of(trace, moment)], list[Phrase]()
        earliest = trace.place - _FOLLOW_UPS_BACK
        while trace.place >= earliest and (link := self._link(trace, parts[-1])):
            said, trace, cause = link
            links.append(said)
            if cause is None:
                break
            parts.append(cause)
        origins = [one.origin for one in parts]
        repeats = (at for at, origin in enumerate(origins[:_MOST_LINKS]) if origin in origins[:at])
        count = next(repeats, _MOST_LINKS)
        told, rest = links[:count], parts[count + 1 :]
        root = rest.pop() if rest and rest[-1].kind is Kind.MOVE else None
        if others := {one.origin: one for one in rest if one.origin not in origins[: count + 1]}:
            names = [self.name(one) for one in list(others.values())[:_MOST_LINKS]]
            told.append(phrase("Before that came {parts}.", parts=some_of(names, len(others))))
        if root:
            told.append(phrase("It all began with {move}.", move=self.name(root)))
        return reduce(Phrase.then, told) if told else None

    def _link(self, trace: Trace, part: Moment) -> tuple[Phrase, Trace, Moment | None] | None:
        routine = self._routines.get(part.origin)
        if routine is None:
            return None
        if part.kind is Kind.MOVE:
            return self._follow_up(trace, routine)
        assert routine.trigger is not None
        op, cause = routine.trigger.op, self._raisers(trace).get(part.index)
        values = {
            "rule": label(routine.part.name),
            "event": self._say_event(trace, part, routine.trigger),
        }
        if cause is None:
            return phrase("{rule} ran because {event}.", **values), trace, None
        if op in _OTHER_EVENTS:
            said = phrase(
                "{rule} ran because {event}, after {cause}.", **values, cause=self.name(cause)
            )
        else:
            said = phrase(
                "{rule} ran because {event}, by {cause}.", **values, cause=self.name(cause)
            )
        return said, trace, cause

    def _say_event(self, trace: Trace, rule: Moment, trigger: Term) -> Phrase:
        event = next(trace.around(rule))
        if trigger.op == "announced":
            return phrase("“{event}” was announced", event=label(trigger.args[0].key))
        if trigger.op in TOKEN_EVENTS and event.token:
            return say_token_event(self._manifest, trigger.op, event.token, event.here)
        return (_OTHER_EVENTS | _FREE_EVENTS).get(trigger.op, event.title)

    def _raisers(self, trace: Trace) -> dict[int, Moment | None]:
        if trace.place not in self._found:
            self._found[trace.place] = self._find_raisers(trace)
        return self._found[trace.place]

    def _find_raisers(self, trace: Trace) -> dict[int, Moment | None]:
        """For each run of a rule, the move or rule behind its event. Events keep their order."""
        waiting: defaultdict[object, deque[Moment]] = defaultdict(deque)
        changers: dict[Origin | None, Moment] = {}  # each part's last run that did, in order
        found: dict[int, Moment | None] = {}
        move = raiser = None
        before: list[Moment] = []
        for moment in trace.moments:
            move = moment if moment.kind is Kind.MOVE else move
            if moment.kind is Kind.EVENT:
                before = list(changers.values())[-2:]
            elif moment.kind is Kind.RULE and (trigger := self._routines[moment.origin].trigger):
                if moment.parent == moment.index - 1:
                    queue = waiting[_key_of(trigger, trace.moments[moment.index - 1])]
                    raiser = queue.popleft() if queue else None if trigger.op == "tick" else move
                others = [one for one in before if one.origin != moment.origin]
                found[moment.index] = others[-1] if others and trigger.op == "settled" else raiser
            for key in self._raised_by(moment):
                waiting[key].append(part_of(trace, moment))
            if moment.changes and moment.part:
                changers.pop(moment.part, None)
                changers[moment.part] = part_of(trace, moment)
        return found

    def _raised_by(self, moment: Moment) -> Iterator[object]:
        cells = self._manifest.columns * self._manifest.rows
        if (step := self._step_of(moment)) and step.op == "announce":
            yield step.args[0].key
        for change in (one for one in moment.changes if isinstance(one, TokenChange)):
            for op in TOKEN_EVENTS:
                if (spot := event_spot(op, change)) is not None:
                    yield op, change.token.kind, spot % cells

    def _follow_up(self, trace: Trace, move: Routine[Any]) -> tuple[Phrase, Trace, Moment] | None:
        places = range(trace.place - 1, max(-1, trace.place - 1 - _FOLLOW_UPS_BACK), -1)
        for before in map(self._tracer.trace, places):
            if not any(one.kind is Kind.FOLLOW_UP and one.passed for one in before.moments):
                break
            for card in reversed(before.moments):
                step = self._step_of(card)
                if step and step.role is Role.THEN and step.args[0].key == move.part.name:
                    cause = part_of(before, card)
                    said = phrase(
                        "{move} was a follow-up, asked for by {cause} in {step}.",
                        move=label(move.part.name),
                        cause=self.name(cause),
                        step=say_step(self._tracer, before.place),
                    )
                    return said, before, cause
        return None

    def _step_of(self, moment: Moment) -> Step | None:
        return self._steps.get(moment.origin) if moment.kind is Kind.ACTION else None


def _key_of(trigger: Term, event: Moment) -> object:
    if trigger.op == "announced":
        return trigger.args[0].key
    return trigger.op, event.token and event.token.kind, event.here
