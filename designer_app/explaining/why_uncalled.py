"""Why nothing in a step called on a rule or an ending."""

from collections.abc import Mapping
from typing import Any

from designer_app.explaining.causes import TOKEN_EVENTS, event_spot, say_token_event, token_changes
from designer_app.explaining.chronicle import say_step
from designer_app.explaining.saying import listed, some_of, verbatim
from designer_app.explaining.trace import FreeChange, Kind, Moment, Trace
from designer_app.explaining.tracer import Tracer
from designer_app.explaining.why_token import say_change
from model.validation.plan import Routine
from model.wording import Phrase, label, phrase
from runtime_player.kernel.rules import NOBODY

_MOST_TOLD = 3
_OF_TURNS = ("turn_starts", "turn_ends")
_OF_MOTION = {
    "touches": phrase("It happens only in the tick in which the two hulls first meet."),
    "hits_solid": phrase("It happens when a solid first stops the token, and at each bounce."),
    "animation_ends": phrase("It happens only in the first tick after the state’s last frame."),
    "leaves_board": phrase("It happens only in the tick in which the last of the token leaves."),
}

_Why = tuple[Phrase, Phrase | None]
"""The reason, and what happened instead."""


def why_uncalled(tracer: Tracer, trace: Trace, having: Mapping[int | None, Routine[Any]]) -> _Why:
    routine, step = next(iter(having.values())), say_step(tracer, trace.place)
    if fault := _first(trace, Kind.FAULT):
        return phrase("A fault stopped the game first, in {step}.", step=step), fault.title
    if routine.trigger is None:
        return _untested(trace, step)
    event = routine.trigger.op
    if _first(trace, Kind.BY_HAND):
        return phrase(
            "In {step} the position was changed by hand, which raises no event.", step=step
        ), None
    kinds = [kind for kind in having if kind is not None]
    if kinds and (why := _for_no_token(tracer, trace, event, kinds)):
        return why
    reason = phrase("Its event did not happen in {step}:", step=step)
    if event in _OF_TURNS and (stopper := _held_up(trace)):
        return reason, stopper
    if event in _OF_MOTION:
        return reason, _OF_MOTION[event]
    if event == "placed" and not trace.place:
        return reason, phrase("Tokens of the set-up do not count as placed.")
    return reason, _instead(tracer, trace)


def _first(trace: Trace, kind: Kind, *, passed: bool | None = None) -> Moment | None:
    moments = (one for one in trace.moments if one.kind is kind)
    return next((one for one in moments if passed is None or one.passed == passed), None)


def _untested(trace: Trace, step: Phrase) -> _Why:
    if ending := _first(trace, Kind.ENDING, passed=True):
        said = phrase(
            "“{ending}” came first, and ended the game in {step}.", ending=ending.title, step=step
        )
        return said, phrase("Endings are tested in order, until one gives a result.")
    return phrase("It was not tested in {step}.", step=step), _held_up(trace) or phrase(
        "It is tested once the clock has ticked."
    )


def _held_up(trace: Trace) -> Phrase | None:
    if ending := _first(trace, Kind.ENDING, passed=True):
        return phrase("“{ending}” ended the game first.", ending=ending.title)
    if follow_up := _first(trace, Kind.FOLLOW_UP, passed=True):
        return phrase("The turn is not over: {follow_up}.", follow_up=follow_up.title)
    return None


def _for_no_token(tracer: Tracer, trace: Trace, event: str, kinds: list[int]) -> _Why | None:
    manifest, step = tracer.manifest, say_step(tracer, trace.place)
    names = listed(verbatim(label(manifest.kinds[kind])) for kind in kinds)
    changes = [change for _, change in token_changes(trace)]
    look = tracer.look(trace.place)
    present = (*look.tokens.values(), *(one.token for one in look.free_tokens))
    standing = [token for token in present if token.kind in kinds]
    gone = any(token.kind in kinds for one in changes for token in (one.token, one.was) if token)
    freed = (one for m in trace.moments for one in m.changes if isinstance(one, FreeChange))
    is_absent = not standing and not gone and not any(one.kind in kinds for one in freed)
    absent = phrase("No {kinds} is on the board.", kinds=names) if is_absent else None
    for change in reversed(changes) if event in TOKEN_EVENTS else ():
        if (spot := event_spot(event, change)) is not None and change.token.kind not in kinds:
            other = say_token_event(manifest, event, change.token, spot)
            reason = phrase(
                "In {step} {event}, but this rule is only for {kinds}.",
                step=step,
                event=other,
                kinds=names,
            )
            return reason, absent
    if absent:
        return absent, phrase("A token’s rule runs only for such a token.")
    mover = _first(trace, Kind.TURN if event == "turn_starts" else Kind.MOVE)
    if (
        event in _OF_TURNS
        and mover
        and all(one.owner not in (mover.me, NOBODY) for one in standing)
    ):
        player = label(manifest.players[mover.me])
        reason = phrase(
            "In {step} the turn was {player}’s, who has no {kinds} on the board.",
            step=step,
            player=player,
            kinds=names,
        )
        return reason, None
    return None


def _instead(tracer: Tracer, trace: Trace) -> Phrase:
    changes = [change for _, change in token_changes(trace)]
    if not changes:
        return phrase("No token moved, came or went.")
    told = [say_change(tracer.manifest, one) for one in changes[:_MOST_TOLD]]
    return phrase("Instead, {changes}.", changes=some_of(told, len(changes)))
