"""The sentences of words, and of their opposites."""

from collections.abc import Callable, Iterator

from model.validation.plan import Step, Term
from model.vocabulary import WORDS
from model.vocabulary.word import Sort, Word
from model.wording import Phrase, phrase

Route = tuple[int, ...]
"""The indices that lead from a term to a part of it."""

_BY_ID = {word.id: [other for other in WORDS if other.id == word.id] for word in WORDS}
_PLAINER = {"remove": phrase("remove from {cell}"), "any": phrase("there is a cell in {cells}")}
_FOR_PLAYER = phrase("for {player}, {value}")
_OPPOSITES = {
    "empty": "occupied",
    "occupied": "empty",
    "equal": "unequal",
    "unequal": "equal",
    "can_move": "cannot_move",
    "cannot_move": "can_move",
}
_DENIED = {
    "is_blocked": phrase("it is not blocked to the {way}"),
    "touching": phrase("it is not touching {kinds}"),
    "crowd_any": phrase("there is none of {tokens}"),
    "enemy": phrase("no enemy is at {cell}"),
    "friend": phrase("no token of mine is at {cell}"),
    "holds": phrase("{cell} holds no {kind}"),
    "reaches": phrase("no {kind} is in {zone}"),
    "has_line": phrase("{player} does not have {length} in a row"),
    "attacked": phrase("{cell} is not under attack"),
    "can_play": phrase("I could not make the move {move}"),
    "any_player": phrase("for none of {players}, {condition}"),
    "every_player": phrase("not for all of {players}, {condition}"),
    "in_play": phrase("{player} is out of the game"),
    "in": phrase("{item} is not in {items}"),
    "any": phrase("there is no cell in {cells}"),
    "less": phrase("{left} is not less than {right}"),
    "at_most": phrase("{left} is more than {right}"),
    "greater": phrase("{left} is not more than {right}"),
    "at_least": phrase("{left} is less than {right}"),
}


def word_of(holder: Term | Step) -> Word | None:
    def fits(word: Word) -> bool:
        slots = zip(word.slots, holder.args, strict=False)
        return all(slot.sort in (arg.sort, Sort.NAME) for slot, arg in slots)

    words = _BY_ID.get(holder.op, [])
    return next(filter(fits, words), words[0]) if words else None


def sentence_with(word: Word, values: list[Phrase]) -> Phrase:
    sentence = _PLAINER.get(word.id, word.sentence)
    if word.id == "of" and word.result is Sort.FLAG:
        sentence = _FOR_PLAYER
    return Phrase(
        sentence.text, tuple(zip((slot.name for slot in word.slots), values, strict=True))
    )


def as_defined(term: Term, say: Callable[[Route], Phrase]) -> Phrase | None:
    """The sentence of the define that it comes from. `say` words the part that fills a slot."""
    if (defined := term.defined) is None:
        return None
    routes = dict(_parameters_in(defined.value, term, defined.parameters, ()))
    if len(routes) < len(defined.parameters):
        return None
    slots = zip(defined.word.slots, defined.parameters, strict=True)
    said = tuple((slot.name, say(routes[parameter])) for slot, parameter in slots)
    return Phrase(defined.word.sentence.text, said)


def _parameters_in(
    pattern: Term, term: Term, parameters: tuple[Term, ...], route: Route
) -> Iterator[tuple[Term, Route]]:
    """The best place for a parameter comes last."""
    if pattern in parameters:
        yield pattern, route
    elif term.op == "bind" and pattern.op != "bind":
        yield from _parameters_in(pattern, term.args[2], parameters, (*route, 2))
        named = (one for one in parameters if term.args[0].key.startswith(f"{one.key}\n"))
        yield from ((one, (*route, 1)) for one in named)
    elif pattern.op == term.op:
        for at, pair in reversed(list(enumerate(zip(pattern.args, term.args, strict=True)))):
            yield from _parameters_in(*pair, parameters, (*route, at))


def denied(op: str, said: Phrase) -> Phrase:
    """The opposite of a condition. A word that has none of its own is denied in general terms."""
    if op in _OPPOSITES:
        return Phrase(_BY_ID[_OPPOSITES[op]][0].sentence.text, said.values)
    if op in _DENIED:
        return Phrase(_DENIED[op].text, said.values)
    return phrase("it is not so that {condition}", condition=said)
