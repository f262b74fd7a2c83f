"""Puts a card into words, with the values that it saw in its slots."""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import NamedTuple

from designer_app.explaining.cell_bits import CellBits
from designer_app.explaining.free_tokens import say_free
from designer_app.explaining.saying import Raw, Token, listed, say_token_on, say_value, verbatim
from designer_app.explaining.sentences import Route, as_defined, denied, sentence_with, word_of
from designer_app.explaining.trace import Seen
from generators.compiler.probes import LITERALS, Probed
from model.game import Game
from model.validation.plan import Step, Term
from model.vocabulary.word import ONE_OF, Need, Sort
from model.wording import Phrase, label, phrase
from runtime_player.kernel.rules import NOBODY, NOWHERE, Fault
from runtime_player.manifest import Manifest
from runtime_player.messages import word_fault

_SUMS = ("add", "subtract", "multiply", "divide", "remainder")
_JOINS = ("and", "or")
_FROM_PARTS = (*_JOINS, "not", "afterwards", "bind", "on")
_LISTED_IN = {
    "own_key": "actions",
    "option": "options",
    "zone": "zones",
    "pile": "piles",
    "table": "tables",
    "own_sound": "sounds",
}
_MOST_FACTS = 3


class Reading(NamedTuple):
    """A value as the journal gives it."""

    value: Raw
    fault: int = Fault.NONE
    token: Token | None = None
    spot: int = NOWHERE


def local_name(key: str) -> str:
    """As the designer writes it. The compiler's own names, which start a line, give nothing."""
    first, *rest = key.split("\n")
    return first and next((part for part in rest if not part.isdigit()), first)


def say_named(seen: Seen) -> Phrase:
    if seen.term.sort in ONE_OF:
        return phrase("{name}: {value}", name=seen.name, value=seen.said)
    return phrase("{name} is {value}", name=seen.name, value=seen.said)


class Telling:
    """For one card as it ran once."""

    def __init__(self, game: Game, manifest: Manifest, readings: Mapping[Probed, Reading]) -> None:
        self._game = game
        self._manifest = manifest
        self._readings = readings
        self._words: dict[tuple[int, bool], Phrase] = {}
        self.seen = {probed: self._seen(probed, reading) for probed, reading in readings.items()}

    def holds(self, test: Term | None) -> bool | None:
        reading = self._readings.get(Probed(test)) if test else None
        return None if reading is None else bool(reading.value)

    def value(self, term: Term) -> Phrase:
        seen = self.seen.get(Probed(term))
        return seen.said if seen else self.words(term)

    def card(self, step: Step) -> Phrase:
        """An action shows the values that it acts with. A condition shows what it asks."""
        word = word_of(step)
        if word is None:
            return phrase("announce “{event}”", event=label(step.args[0].key))
        values = []
        for slot, arg in zip(word.slots, step.args, strict=True):
            is_named = slot.variable or slot.sort is Sort.NAME or step.op == "most_wins"
            values.append(
                self.words(arg) if is_named or slot.name == "condition" else self.value(arg)
            )
        return sentence_with(word, values)

    def words(self, term: Term, afterwards: bool = False) -> Phrase:
        key = id(term), afterwards
        if key not in self._words:
            self._words[key] = self._worded(term, afterwards)
        return self._words[key]

    def facts(self, test: Term) -> Phrase | None:
        """What it saw that decided a condition."""
        facts = list(dict.fromkeys(self._deciding(test, False)))
        return listed(facts[:_MOST_FACTS]) if facts else None

    def failure(self, test: Term) -> Phrase:
        """Why a condition does not hold: apples (0) is not 3."""
        failed = [part for part in test.args if self.holds(part) is False]
        if test.op == "and" and failed:
            return self.failure(failed[0])
        if test.op == "or" and len(failed) == len(test.args):
            return listed(map(self.failure, failed))
        if test.defined:
            return self._denial(test, False)
        is_negative = test.op == "not"
        plain = test.args[0] if is_negative else test
        word = word_of(plain)
        if _is_a_fact(plain) and (seen := self.seen.get(Probed(plain))):
            return say_named(seen)
        if word is None or plain.defined or plain.op in _FROM_PARTS:
            return self.words(plain) if is_negative else self._denial(plain, False)
        said = sentence_with(word, [self._with_value(arg, plain) for arg in plain.args])
        return said if is_negative else denied(plain.op, said)

    def _with_value(self, term: Term, within: Term) -> Phrase:
        seen, said = self.seen.get(Probed(term)), self._shown(term, within, False)
        is_told = seen is not None and _is_a_fact(term) and term.sort not in ONE_OF
        return phrase("{name} ({value})", name=said, value=seen.said) if seen and is_told else said

    def _denial(self, test: Term, afterwards: bool) -> Phrase:
        if said := self._as_defined(test, afterwards):
            return denied("define", said)
        if test.op == "not":
            return self.words(test.args[0], afterwards)
        if test.op == "bind":
            return self._denial(test.args[2], afterwards)
        said = self.words(test, afterwards)
        return (
            phrase("not {condition}", condition=said) if _is_a_fact(test) else denied(test.op, said)
        )

    def _seen(self, probed: Probed, reading: Reading) -> Seen:
        term, afterwards = probed
        if reading.fault:
            said = word_fault(self._manifest, Fault(reading.fault), NOBODY)
        elif term.sort is Sort.FREE and reading.token and isinstance(reading.value, int):
            said = say_free(self._manifest, reading.value, reading.token, reading.spot)
            reading = Reading(reading.value)
        else:
            said = say_value(self._manifest, term.sort, reading.value)
        name = self.words(term, afterwards)
        return Seen(term, name, reading.value, said, reading.token, reading.spot, afterwards)

    def _as_defined(self, term: Term, afterwards: bool) -> Phrase | None:
        def say(route: Route) -> Phrase:
            return self._shown(reduce(lambda one, at: one.args[at], route, term), term, afterwards)

        return as_defined(term, say)

    def _worded(self, term: Term, afterwards: bool) -> Phrase:
        if said := self._as_defined(term, afterwards):
            return said
        if term.op == "bind":
            return self.words(term.args[2], afterwards)
        if term.op == "not":
            return self._denial(term.args[0], afterwards)
        if term.op == "list":
            return listed(self._shown(arg, term, afterwards) for arg in term.args)
        if term.op == "text":
            return self._quoted(term)
        word = None if term.key is not None else word_of(term)
        if word is None:
            return self._named(term)
        later = afterwards or term.op == "afterwards"
        return sentence_with(word, [self._shown(arg, term, later) for arg in term.args])

    def _quoted(self, text: Term) -> Phrase:
        said = verbatim(text.key[0])
        for gap, words in zip(text.args, text.key[1:], strict=True):
            is_seen = Probed(gap) in self._readings or not (gap.args or gap.needs)
            value = self._filling(gap) if is_seen else phrase("[{value}]", value=self.words(gap))
            said = phrase("{first}{value}{words}", first=said, value=value, words=words)
        return phrase("“{name}”", name=said)

    def _filling(self, gap: Term) -> Phrase:
        reading = self._readings.get(Probed(gap))
        is_sound = reading is not None and not reading.fault
        return (
            say_value(self._manifest, gap.sort, reading.value)
            if reading and is_sound
            else self.words(gap)
        )

    def _named(self, term: Term) -> Phrase:
        if term.key is None:
            return self._worded(Term("main_layer", Sort.LAYER), False)
        if term.op in _LISTED_IN:
            return verbatim(label(getattr(self._game, _LISTED_IN[term.op])[term.key].name))
        if term.op == "cells":
            return say_value(self._manifest, Sort.CELLS, CellBits(term.key))
        if isinstance(term.key, int):
            return say_value(self._manifest, term.sort, term.key)
        return verbatim(label(local_name(term.key)))

    def _shown(self, term: Term, within: Term, afterwards: bool) -> Phrase:
        """A cell or a direction says more than how it was worked out. A number says less."""
        reading = self._readings.get(Probed(term, afterwards))
        if reading and not reading.fault and _stands_as_value(term):
            return say_value(self._manifest, term.sort, reading.value)
        said = self.words(term, afterwards)
        is_sum = term.op in _SUMS and within.op in _SUMS
        is_mixed = term.op in _JOINS and within.op in _JOINS and term.op != within.op
        return phrase("({value})", value=said) if is_sum or is_mixed else said

    def _deciding(self, test: Term, afterwards: bool) -> Iterator[Phrase]:
        if test.op not in _FROM_PARTS:
            yield from self._facts_in(test, None, afterwards)
            return
        whole = self._readings.get(Probed(test, afterwards))
        later = afterwards or test.op == "afterwards"
        for part in test.args[2:] if test.op == "bind" else test.args:
            own = self._readings.get(Probed(part, later))
            if test.op not in _JOINS or (whole and own and whole.value == own.value):
                yield from self._deciding(part, later)
                if whole and bool(whole.value) == (test.op == "or"):
                    return  # this part alone decided

    def _facts_in(self, term: Term, within: Term | None, afterwards: bool) -> Iterator[Phrase]:
        seen = self.seen.get(Probed(term, afterwards))
        if seen is None:
            return
        word = word_of(within) if within else None
        if seen.token is not None and word and Need.POSITION in word.needs:
            yield say_token_on(self._manifest, seen.token, seen.spot)
        elif _is_a_fact(term):
            yield say_named(seen)
        for arg in term.args if term.sort is Sort.FLAG else ():
            yield from self._facts_in(arg, term, afterwards)


def _is_variable(term: Term) -> bool:
    return term.op == "variable" or (
        term.op in ("of", "at", "on", "of_token") and _is_variable(term.args[0])
    )


def _stands_as_value(term: Term) -> bool:
    if term.sort in (Sort.CELL, Sort.DIRECTION):
        return not _is_variable(term)
    return term.sort in (Sort.PLAYER, Sort.KIND) and not term.args and not _is_variable(term)


def _is_a_fact(term: Term) -> bool:
    if term.op in (*LITERALS, "list", "cells", "range", "all_cells") or _stands_as_value(term):
        return False
    return term.sort is not Sort.FLAG or term.op in ("option", "local") or _is_variable(term)
