"""A value's own sentence, with the cells and picks that it had filled in."""

from functools import reduce

from designer_app.explaining.saying import listed, say_value, verbatim
from designer_app.explaining.sentences import Route, as_defined
from designer_app.explaining.why_not.reading import Position
from generators.compiler.gauges import Gauge
from generators.kernel.fold import cells_in
from model.validation.plan import Term
from model.vocabulary import WORDS
from model.vocabulary.word import SINGLE, Sort
from model.wording import Phrase, label, phrase
from runtime_player.match import RawMove

_WORDS = {word.id: word for word in WORDS}
_BY_VALUE = (Sort.CELL, Sort.DIRECTION, Sort.PLAYER)
_DEEPEST = 5


def spell(position: Position, move: RawMove, gauge: Gauge, depth: int = 0) -> Phrase:
    term = gauge.term
    is_plain = term.op == "local" or (term.sort in _BY_VALUE and depth > 0)
    if is_plain and term.sort in SINGLE and not gauge.is_secret and gauge.number is not None:
        return say_value(position.manifest, term.sort, position.read(gauge.number, move))
    if depth > _DEEPEST:
        return verbatim("…")

    def spell_part(route: Route) -> Phrase:
        part = reduce(lambda one, at: _args(one)[at], route, gauge)
        return spell(position, move, part, depth + 1)

    if defined := as_defined(term, spell_part):
        return defined
    args = _args(gauge)
    if term.op == "bind":
        return spell(position, move, args[-1], depth)
    if term.op not in _WORDS:
        return _name(position, term)
    said = [spell(position, move, arg, depth + 1) for arg in args]
    word = _WORDS[term.op]
    if word.is_list:
        return listed(said)
    gaps = (slot.name for slot in word.slots)
    return Phrase(word.sentence.text, tuple(zip(gaps, said, strict=True)))


def _args(gauge: Gauge) -> tuple[Gauge, ...]:
    return gauge.args or tuple(map(Gauge, gauge.term.args))


def _name(position: Position, term: Term) -> Phrase:
    game, manifest = position.game, position.manifest
    if term.op in ("number", "cell", "kind", "player"):
        return say_value(manifest, term.sort, term.key)
    if term.op == "cells":
        return say_value(manifest, term.sort, list(cells_in(term.key)))
    parts = {
        "own_key": game.actions,
        "zone": game.zones,
        "option": game.options,
        "pile": game.piles,
        "table": game.tables,
    }
    name = parts[term.op][term.key].name if term.op in parts else str(term.key)
    name = label(name.strip().partition("\n")[0])
    return verbatim(name) if term.op == "choice" else phrase("“{name}”", name=name)
