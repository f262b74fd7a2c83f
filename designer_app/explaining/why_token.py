"""Why did this happen? The last thing that was done on a cell, and what led to it."""

from itertools import chain

from designer_app.explaining.causes import Causes, part_of, say_token_event, token_changes, via_of
from designer_app.explaining.chronicle import places_touching, say_step, say_too_long
from designer_app.explaining.explanation import Explanation
from designer_app.explaining.saying import capitalised, listed, say_spot, say_token
from designer_app.explaining.trace import Did, Kind, Moment, TokenChange, Trace
from designer_app.explaining.tracer import Tracer
from designer_app.explaining.why_free import why_free
from model.wording import Phrase, phrase
from runtime_player.annotation import Annotation
from runtime_player.manifest import Manifest

MOST_SEARCHED = 100_000


def why_token(tracer: Tracer, place: int, cell: int) -> Explanation:
    if free := why_free(tracer, place, cell):
        return free
    manifest = tracer.manifest
    cells = manifest.columns * manifest.rows
    spots = {cell + layer * cells for layer in range(len(manifest.layers))}
    headline = phrase("What happened on {cell}?", cell=say_spot(manifest, cell))
    earliest, marks = max(0, place - MOST_SEARCHED), Annotation(cells=(cell,))
    for at in chain(places_touching(tracer, spots, earliest, place), [0] * (not earliest)):
        trace = tracer.trace(at)
        found = [
            (moment, one) for moment, one in token_changes(trace) if {one.start, one.end} & spots
        ]
        if found:
            moment = found[-1][0]
            changes = [one for other, one in found if other is moment]
            return _done(tracer, trace, moment, changes, headline, cell)
        if trace.is_cut:
            reason = phrase("It changed in {step}.", step=say_step(tracer, at))
            return Explanation(headline, reason, also=say_too_long(), marks=marks, place=at)
    return Explanation(headline, _untouched(tracer, place, spots), marks=marks)


def _done(
    tracer: Tracer,
    trace: Trace,
    moment: Moment,
    changes: list[TokenChange],
    headline: Phrase,
    cell: int,
) -> Explanation:
    manifest, causes = tracer.manifest, Causes(tracer)
    step, part = say_step(tracer, trace.place), part_of(trace, moment)
    what = _both([say_change(manifest, one) for one in changes[-2:]])
    if moment.kind is Kind.BY_HAND:
        reason = phrase("In {step}, {change} by hand.", step=step, change=what)
    elif moment.origin is None:
        reason = phrase("In {step}, {change}.", step=step, change=what)
    else:
        reason = phrase(
            "In {step}, {change}. This card of {part} did it:",
            step=step,
            change=what,
            part=causes.name(part),
        )
    cells = manifest.columns * manifest.rows
    moves = [(one.start % cells, one.end % cells) for one in changes if one.did is Did.MOVED]
    return Explanation(
        headline,
        reason,
        moment.origin,
        causes.chain(trace, moment),
        say_too_long() if trace.is_cut else None,
        {moment.origin: (None, capitalised(what))} if moment.origin else {},
        Annotation(arrow=moves[-1] if moves else None, cells=(cell,)),
        trace.place,
        moment.index,
        via_of(trace, moment),
    )


def say_change(manifest: Manifest, change: TokenChange) -> Phrase:
    if change.did is Did.PLACED:
        return say_token_event(manifest, "placed", change.token, change.end)
    if change.did is Did.REMOVED:
        return say_token_event(manifest, "removed", change.token, change.start)
    token, start = say_token(manifest, change.token), say_spot(manifest, change.start)
    if change.did is Did.MOVED:
        end = say_spot(manifest, change.end)
        return phrase("{token} moved from {start} to {end}", token=token, start=start, end=end)
    assert change.was is not None
    old = say_token(manifest, change.was)
    return phrase("{old} on {cell} became {token}", old=old, cell=start, token=token)


def _both(said: list[Phrase]) -> Phrase:
    return phrase("{first} and {second}", first=said[0], second=said[1]) if said[1:] else said[0]


def _untouched(tracer: Tracer, place: int, spots: set[int]) -> Phrase:
    if place > MOST_SEARCHED:
        return phrase(
            "Nothing has changed there in the last {count} steps.", count=f"{MOST_SEARCHED:,}"
        )
    tokens = [token for spot, token in tracer.look(place).tokens.items() if spot in spots]
    if not tokens:
        return phrase("Nothing. It has been empty since the set-up.")
    said = capitalised(listed(say_token(tracer.manifest, token) for token in tokens))
    if len(tokens) > 1 or tokens[0].height > 1:
        return phrase("{tokens} have stood there since the set-up.", tokens=said)
    return phrase("{token} has stood there since the set-up.", token=said)
