"""Putting cards in, moving them and copying them. A gap is the path that a card would have."""

from collections.abc import Iterator

from designer_app.editors.cards.lanes import Lane, Sheet, home_lane, lanes_for, spans
from model.cards import Card, Name, Value
from model.edits import fresh_name
from model.game import Game, Named
from model.paths import Path, get_at, is_within, set_at
from model.vocabulary import SPELLED, holds_cards
from model.vocabulary.word import Sort


def sheet_of(path: Path) -> Path:
    """The sheet that holds whatever is at the path."""
    return path[:4] if path[0] in ("tokens", "traits", "tables") else path[:2]


def is_in_token(game: Game, path: Path) -> bool:
    return path[0] == "tokens" or (path[0] == "traits" and not get_at(game, path[:2]).for_game)


def walk_cards(cards: tuple[Card, ...], holder: Path) -> Iterator[tuple[Path, Card]]:
    for index, card in enumerate(cards):
        path = (*holder, "cards", index)
        yield path, card
        yield from walk_cards(card.cards, path)


def has_body(card: Card) -> bool:
    return holds_cards(card.word) or bool(card.cards)


def gaps_in(game: Game, sheet: Path, lane: Lane, card: Card) -> list[Path]:
    """Where in the lane the card may go, from the top."""
    held: Sheet = get_at(game, sheet)
    return list(_gaps(held.cards, sheet, spans(held)[lane], card))


def _gaps(cards: tuple[Card, ...], holder: Path, span: range, placed: Card) -> Iterator[Path]:
    for index in (*span, span.stop):
        path = (*holder, "cards", index)
        after_if = index > 0 and cards[index - 1].word == "if"
        if not _continues(cards, index) and (after_if or placed.word != "else"):
            yield path
        if index in span and has_body(cards[index]):
            inside = cards[index].cards
            yield from _gaps(inside, path, range(len(inside)), placed)


def _continues(cards: tuple[Card, ...], index: int) -> bool:
    """An “otherwise” stays with its “if”."""
    return index > 0 and [card.word for card in cards[index - 1 : index + 1]] == ["if", "else"]


def last_gap(game: Game, sheet: Path, card: Card) -> Path | None:
    """In the card's own lane. Only an “otherwise” can have no place."""
    return max(gaps_in(game, sheet, home_lane(card, get_at(game, sheet)), card), default=None)


def gap_beside(game: Game, chosen: Path, card: Card) -> Path | None:
    """Inside the chosen card if that holds cards, else after it, else at the end of a lane."""
    sheet, inside = sheet_of(chosen), (*chosen, "cards", len(get_at(game, chosen).cards))
    gaps = _all_gaps(game, sheet, card)
    near = (gap for gap in (inside, _after(game, chosen)) if gap in gaps)
    return next(near, last_gap(game, sheet, card))


def _all_gaps(game: Game, sheet: Path, card: Card) -> list[Path]:
    lanes = lanes_for(card, get_at(game, sheet))
    return list(dict.fromkeys(gap for lane in lanes for gap in gaps_in(game, sheet, lane, card)))


def next_gap(game: Game, path: Path, step: int) -> Path | None:
    """One place up (-1) or down (1), which may be into or out of another card."""
    gaps = _all_gaps(game, sheet_of(path), get_at(game, path))
    # Paths sort as they stand on the sheet.
    if step < 0:
        return max((gap for gap in gaps if gap < path), default=None)
    return min((gap for gap in gaps if gap > _after(game, path)), default=None)


def bundle(game: Game, path: Path) -> tuple[Card, ...]:
    """The card, with any that must travel with it."""
    cards: tuple[Card, ...] = get_at(game, path[:-1])
    index = int(path[-1])
    return cards[index : index + 1 + _continues(cards, index + 1)]


def _after(game: Game, path: Path) -> Path:
    return (*path[:-1], int(path[-1]) + len(bundle(game, path)))


def is_inside_bundle(game: Game, path: Path, gap: Path) -> bool:
    carried = range(int(path[-1]), int(_after(game, path)[-1]))
    return len(gap) > len(path) and any(is_within(gap, (*path[:-1], at)) for at in carried)


def added(game: Game, gap: Path, card: Card) -> Game:
    """A new name that the sheet already gives to something else is numbered."""
    sheet = sheet_of(gap)
    taken = [
        other.args[index]
        for _, other in walk_cards(get_at(game, sheet).cards, sheet)
        for index in _naming_slots(other)
    ]
    names = [Named(name=name.name) for name in taken if isinstance(name, Name)]
    for index in _naming_slots(card):
        if isinstance(wanted := card.args[index], Name):
            card = set_at(card, ("args", index, "name"), fresh_name(names, wanted.name))
    return spliced(game, gap, 0, (card,))


def _naming_slots(card: Card) -> list[int]:
    slots = SPELLED[card.word][0].slots[: len(card.args)] if card.word in SPELLED else ()
    return [index for index, slot in enumerate(slots) if slot.sort is Sort.NAME]


def moved(game: Game, path: Path, gap: Path) -> tuple[Game, Path]:
    """Also gives the card's new path."""
    cards, depth = bundle(game, path), len(path) - 1
    if is_within(gap, path[:-1]) and int(gap[depth]) > int(path[-1]):
        index = max(int(gap[depth]) - len(cards), int(path[-1]))
        gap = (*gap[:depth], index, *gap[depth + 1 :])
    return spliced(spliced(game, path, len(cards), ()), gap, 0, cards), gap


def duplicated(game: Game, path: Path) -> tuple[Game, Path]:
    cards, gap = bundle(game, path), _after(game, path)
    return added(spliced(game, gap, 0, cards[1:]), gap, cards[0]), gap


def spliced(game: Game, path: Path, dropped: int, cards: tuple[Card, ...]) -> Game:
    old, index = get_at(game, path[:-1]), int(path[-1])
    return set_at(game, path[:-1], (*old[:index], *cards, *old[index + dropped :]))


def values_in(part: object, path: Path) -> Iterator[tuple[Path, Value]]:
    for field in ("args", "cards"):
        for at, inner in enumerate(getattr(part, field, ())):
            if field == "args":
                yield (*path, field, at), inner
            yield from values_in(inner, (*path, field, at))
