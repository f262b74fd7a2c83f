"""Moves and resizes a print, so that it lines up with the card and with the other prints."""

from collections.abc import Sequence
from typing import NamedTuple

from model.tables import Print

Grip = tuple[int, int]
"""Across and down: -1 holds the first edge, 1 the last and 0 neither. (0, 0) holds it all."""

SMALLEST = 2
_PULL = 1.5  # hundredths of the card
_CARD_LINES = (50, 0, 100, 4, 96)


class Span(NamedTuple):
    """Along one side of the card. `guide` is the line that it has snapped to."""

    start: int
    length: int
    guide: float | None = None


def dragged(
    one: Print, grip: Grip, by: tuple[float, float], others: Sequence[Print] | None
) -> tuple[Span, Span]:
    """With None for the `others`, nothing snaps."""
    is_whole = grip == (0, 0)
    spans = []
    for axis, (start, length) in enumerate(((one.x, one.width), (one.y, one.height))):
        near = [((o.x, o.width), (o.y, o.height))[axis] for o in others or ()]
        lines = [at + share * size for at, size in near for share in (0, 0.5, 1)]
        lines = [] if others is None else [*_CARD_LINES, *lines]
        if is_whole:
            spans.append(_moved(start + by[axis], length, lines))
        elif grip[axis]:
            spans.append(_resized(start, start + length, grip[axis], by[axis], lines))
        else:
            spans.append(Span(start, length))
    return spans[0], spans[1]


def _moved(start: float, length: int, lines: Sequence[float]) -> Span:
    pulls = [(line - start - share * length, line) for line in lines for share in (0.5, 0, 1)]
    pull, guide = min(pulls, key=lambda one: abs(one[0]), default=(_PULL, 0))
    is_near = abs(pull) < _PULL
    start = round(start + pull * is_near)
    kept = max(0, min(start, 100 - length))
    return Span(kept, length, guide if is_near and kept == start else None)


def _resized(start: int, end: int, edge: int, by: float, lines: Sequence[float]) -> Span:
    at, _, guide = _moved((start if edge < 0 else end) + by, 0, lines)
    if edge < 0:
        start = max(0, min(at, end - SMALLEST))
        return Span(start, min(100, end - start), guide)
    return Span(start, max(SMALLEST, at - start), guide)
