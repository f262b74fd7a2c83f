"""Why is this free token here? The card that spawned it, and what led to that."""

from bisect import bisect_left

from designer_app.explaining.causes import Causes, part_of, via_of
from designer_app.explaining.chronicle import say_step
from designer_app.explaining.explanation import Explanation
from designer_app.explaining.free_tokens import say_free
from designer_app.explaining.saying import Token
from designer_app.explaining.trace import FreeChange
from designer_app.explaining.tracer import Tracer
from model.wording import phrase
from runtime_player.annotation import Annotation
from runtime_player.kernel.free_rows import FINE, FREE_IDENTITY, FREE_ROW, Fact
from runtime_player.kernel.rules import NOTHING, Rules


def why_free(tracer: Tracer, place: int, cell: int) -> Explanation | None:
    """Of the uppermost that lies over the cell, if any does."""
    slot = _slot_over(tracer, place, cell)
    if slot is None:
        return None
    rules = tracer.match_at(place).rules
    token = Token(rules.free_fact(slot, Fact.LIVING), rules.free_fact(slot, Fact.OWNER), 1)
    name, marks = say_free(tracer.manifest, slot, token), Annotation(cells=(cell,))
    headline, born = phrase("Where did {token} come from?", token=name), _birth(rules, slot)
    since = bisect_left(
        range(place), True, key=lambda at: _birth(tracer.match_at(at).rules, slot) == born
    )
    trace, step = tracer.trace(since), say_step(tracer, since)
    makers = [
        moment
        for moment in trace.moments
        if any(isinstance(one, FreeChange) and one.slot == slot for one in moment.changes)
    ]
    if not makers or makers[-1].origin is None:
        reason = phrase("It has been in play since {step}.", step=step)
        return Explanation(headline, reason, marks=marks)
    moment, causes = makers[-1], Causes(tracer)
    part = causes.name(part_of(trace, moment))
    return Explanation(
        headline,
        phrase("In {step}, this card of {part} made it:", step=step, part=part),
        moment.origin,
        causes.chain(trace, moment),
        marks=marks,
        place=since,
        moment=moment.index,
        via=via_of(trace, moment),
    )


def _slot_over(tracer: Tracer, place: int, cell: int) -> int | None:
    match = tracer.match_at(place)
    room, side = match.rules.free_room(), match.rules.cell_size() * FINE
    if not room:
        return None
    row, column = divmod(cell, tracer.manifest.columns)
    left, bottom = column * side, row * side
    rows = match.free_rows(left + FINE, bottom + FINE, left + side - FINE, bottom + side - FINE)
    return rows[FREE_IDENTITY - FREE_ROW] % room if rows else None


def _birth(rules: Rules, slot: int) -> int | None:
    """It tells a token from the others that have had its slot."""
    is_living = rules.free_fact(slot, Fact.LIVING) != NOTHING
    return rules.free_fact(slot, Fact.BORN) if is_living else None
