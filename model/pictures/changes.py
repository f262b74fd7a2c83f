"""Works out what must be done to turn a picture's before into its after."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from model.pictures.pattern import (
    ANY,
    EMPTY,
    FRIEND,
    THIS,
    TOKEN,
    WILDCARDS,
    Pattern,
    is_token,
    squared_distance,
)
from model.vocabulary.directions import Offset
from model.wording import Explained, phrase

LayerOf = Callable[[str], str | None]
"""The layer of what an entry shows, or None for the one that the picture's cards look at."""


@dataclass(frozen=True)
class Change:
    """An action word, with the places and the kind that fill its slots."""

    word: str
    places: tuple[Offset, ...]
    kind: str | None = None
    layer: str | None = None


def changes_of(pattern: Pattern, layer_of: LayerOf) -> list[Change]:
    """In an order in which no token lands on one that has yet to leave."""
    journeys = _journeys(pattern)
    changes: list[Change] = []
    for layer in dict.fromkeys(layer_of(pattern.before[start]) for start in journeys):
        on_layer = {
            start: end
            for start, end in journeys.items()
            if start != end and layer_of(pattern.before[start]) == layer
        }
        changes += _travels(on_layer, pattern.this, layer)
    rest = [
        change
        for place in pattern.after
        for change in _in_place(pattern, place, journeys, layer_of)
    ]
    # A player clicks the cell of the first of these, and would rather click what appears.
    return changes + sorted(rest, key=lambda change: change.word == "remove")


def _journeys(pattern: Pattern) -> dict[Offset, Offset]:
    """Where each token that is on both sides starts and ends. Mine come first."""
    before, after = pattern.before, pattern.after
    journeys: dict[Offset, Offset] = {}
    for entry in dict.fromkeys((THIS, FRIEND, *filter(is_token, after.values()))):
        starts = [
            place
            for place in after
            if before[place] == entry and (entry == THIS or after[place] != ANY)
        ]
        ends = [place for place in after if after[place] == entry]
        journeys |= _as_one_body(starts, ends) or _by_nearness(starts, ends, pattern)
    return journeys


def _as_one_body(starts: list[Offset], ends: list[Offset]) -> dict[Offset, Offset]:
    """A row that is pushed moves as a whole, rather than its first token leaping the others."""
    if len(starts) != len(ends):
        return {}
    pairs = dict(zip(starts, ends, strict=True))
    shifts = {(end[0] - start[0], end[1] - start[1]) for start, end in pairs.items()}
    return pairs if len(shifts) == 1 else {}


def _by_nearness(
    starts: list[Offset], ends: list[Offset], pattern: Pattern
) -> dict[Offset, Offset]:
    def cost(pair: tuple[Offset, Offset]) -> tuple[bool, bool, int]:
        # A token that is there already can be changed into what is wanted, so it can wait.
        return pair[0] != pair[1], is_token(pattern.before[pair[1]]), squared_distance(*pair)

    found: dict[Offset, Offset] = {}
    for start, end in sorted(((start, end) for start in starts for end in ends), key=cost):
        if start not in found and end not in found.values():
            found[start] = end
    return found


def _travels(
    journeys: dict[Offset, Offset], this: Offset | None, layer: str | None
) -> Iterator[Change]:
    while journeys:
        chain = [next(iter(journeys))]
        while chain[-1] in journeys:
            chain.append(journeys.pop(chain[-1]))
        if chain[-1] == chain[0]:
            yield from (Change("swap", (chain[0], end), layer=layer) for end in chain[1:-1])
            continue
        for at in reversed(range(len(chain) - 1)):
            word = "go" if chain[at] == this else "carry"
            yield Change(word, (chain[at], chain[at + 1]), layer=layer)


def _in_place(
    pattern: Pattern, place: Offset, journeys: dict[Offset, Offset], layer_of: LayerOf
) -> Iterator[Change]:
    was, will = pattern.before[place], pattern.after[place]
    is_left = is_token(was) and place not in journeys
    layer = layer_of(was)
    if will == EMPTY and (is_left or was == ANY):
        yield Change("remove", (place,), layer=layer)
    if not is_token(will):
        return
    # What lies on another layer, such as a floor, stays under whatever comes.
    if is_left and layer is None and layer_of(will) is not None:
        yield Change("remove", (place,))
    if place in journeys.values() or (is_left and will == TOKEN):
        return
    if is_left and will == FRIEND:
        yield Change("convert", (place,), layer=layer)
    elif will in WILDCARDS:
        message = phrase(
            "The picture does not say what kind of token the new “{name}” is.", name=will
        )
        raise Explained(message.then(phrase("Paint one of the game’s tokens there.")))
    elif is_left and layer == layer_of(will):
        yield Change("transform", (place,), will, layer)
    else:
        yield Change("place", (place,), will)
