"""Offers, and those that may be put in a slot."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from designer_app.editors.cards.leanings import common_words, has_no_board, is_for_a_board
from designer_app.editors.cards.sentence import (
    SORT_ICONS,
    STEPS,
    Chip,
    Sentence,
    Teller,
    preview,
    said,
    slot_chip,
    spoken,
    worded,
)
from designer_app.editors.cards.thesaurus import COMMON, DEFINE, SUBJECTS, other_names
from model.cards import Call, Card, Name, Number, Quote, Value
from model.edits import label
from model.game import Game, TraitUse
from model.paths import Path, get_at, set_at
from model.validation import Analysis, Choice
from model.vocabulary import WORDS
from model.vocabulary.word import Slot, Sort, Word
from runtime_player.hosts.qt.translation import say, tr

BY_ID = {word.id: word for word in WORDS}
_SUBJECT_OF = {word: subject for subject, words in SUBJECTS.items() for word in words}
_SORTS_SERVED = Counter(word.id for word in WORDS)


@dataclass(frozen=True)
class Offer:
    """A card, a trait, or a value for a slot. `tint` names the colour of its icon."""

    sentence: Sentence
    icon: str
    tint: str | Sort | None
    content: Card | Value | TraitUse
    word: Word | None = field(default=None, compare=False)  # each edit remakes a defined one
    origin: Path | None = None  # of a card that is in the game already
    about: str = ""

    @property
    def name(self) -> str:
        return spoken(self.sentence)

    @property
    def help(self) -> str:
        return said(self.word, self.word.help) if self.word else self.about

    @property
    def is_authored(self) -> bool:
        """Whether its words come from a game or a library, and so are not translated."""
        is_defined = self.word is not None and self.word.id == DEFINE
        return is_defined or isinstance(self.content, TraitUse)

    @property
    def condition(self) -> Value | None:
        """What it would put in a slot that wants a condition."""
        match self.content:
            case Card(word="require", args=(condition,)) if self.origin is None:
                return condition
        return None

    @property
    def _others(self) -> str:
        if self.word:
            return other_names(self.word.spelling if self.word.id == DEFINE else self.word.id)
        return other_names(self.content.name) if isinstance(self.content, TraitUse) else ""

    def relevance(self, search: str) -> int:
        """0 if it does not match. Its own words count most, then other names, then its help."""
        terms, name = search.casefold().split(), self.name.casefold()
        typed, spelling = " ".join(terms), label(self.word.spelling) if self.word else ""
        if not terms or name == typed:
            return 6
        called = " ".join((name, spelling, self._others))
        if _has(called if self.word in COMMON else name, typed):
            # A rare word whose sentence only happens to say it comes after the word of that name.
            is_chance = self.word and self.word not in COMMON and not _has(spelling, typed)
            return 4 if is_chance else 5
        texts = (f"{called} {self.help}", called, name)
        return sum(all(_has(text, term) for term in terms) for text in texts)


def _has(text: str, start: str) -> bool:
    """At the start of a word: “add” is not in “ladder”."""
    return re.search(f"(?<![a-z]){re.escape(start)}", text.casefold()) is not None


Groups = dict[str, list[Offer]]


def board_words_last(game: Game, groups: Groups) -> Groups:
    """In a game that has no board."""
    if not has_no_board(game):
        return groups
    sorted_out: Groups = {title: [] for title in groups}
    last = sorted_out[tr("For a game with a board")] = []
    for title, offers in groups.items():
        for offer in offers:
            (last if offer.word and is_for_a_board(offer.word) else sorted_out[title]).append(offer)
    return sorted_out


def value_offers(analysis: Analysis, path: Path) -> Groups:
    choices = analysis.choices(path) or _plain_choices(analysis, path)
    slot = analysis.slot_at(path)
    words = sorted(
        (choice.word for choice in choices if choice.word),
        key=lambda word: _rank(word, slot),
    )
    present = _Present(analysis, path)
    own = {define.name for define in analysis.game.defines}
    titled: dict[str, list[Word]] = {tr("My cards"): [], tr("Common"): []}
    titled |= {say(subject): [] for subject in SUBJECTS} | {tr("Library"): []}
    for word in words:
        titled[_title_of(word, own, common_words(analysis.game))].append(word)
    named = [_named(choice) for choice in choices if choice.word is None]
    return {
        tr("In this game"): [*named, *_opponents_zones(analysis, named)],
        **{
            title: [offer for word in group for offer in present.replaced_by(word)]
            for title, group in titled.items()
        },
        tr("Build on it"): [offer for word in words for offer in present.wrapped_in(word)],
        tr("Keep only a part"): list(present.parts()),
    }


def _title_of(word: Word, own: set[str], common: frozenset[Word]) -> str:
    if word.id == DEFINE:
        return tr("My cards") if word.spelling in own else tr("Library")
    return tr("Common") if word in common else say(_SUBJECT_OF[word])


def _rank(word: Word, slot: Slot | None) -> tuple[bool, ...]:
    """The very sort comes before what merely fits, simple before compound, particular first."""
    fits_loosely = slot is not None and word.result is not slot.sort
    return fits_loosely, bool(word.slots), _SORTS_SERVED[word.id] > 1


def _plain_choices(analysis: Analysis, path: Path) -> list[Choice]:
    """An option is a number or yes or no, and so has no slot with a sort."""
    words = (BY_ID["yes"], BY_ID["no"]) if analysis.sort_at(path) is None else ()
    return [Choice(word.fresh_value(), Sort.FLAG, word) for word in words]


def _named(choice: Choice) -> Offer:
    assert isinstance(choice.value, Name)
    return Offer((label(choice.value.name),), SORT_ICONS[choice.sort], choice.sort, choice.value)


def _opponents_zones(analysis: Analysis, named: list[Offer]) -> Iterator[Offer]:
    """A zone that differs by player is mine by its name alone, so the other is offered too."""
    differing = {zone.name for zone in analysis.game.zones if zone.areas}
    for offer in named:
        if isinstance(zone := offer.content, Name) and zone.name in differing:
            sentence = (tr("{zone} of my opponent", zone=label(zone.name)),)
            theirs = Call(word="of", args=(zone, Name(name="opponent")))
            yield replace(offer, sentence=sentence, content=theirs)


class _Present:
    """The value that is in the slot now, and what can be made of it."""

    def __init__(self, analysis: Analysis, path: Path) -> None:
        self._analysis, self._path = analysis, path
        self._value: Value = get_at(analysis.game, path)
        self._teller = Teller(analysis)

    def replaced_by(self, word: Word) -> Iterator[Offer]:
        """Changing “nothing is at X” to “an enemy is at X” keeps X."""
        args = self._value.args if isinstance(self._value, Call) else ()
        kept: dict[int, Path] = {
            at: ("args", at)
            for at, slot in enumerate(word.slots)
            if len(args) == len(word.slots) and self._sort(("args", at)) is slot.sort
        }
        kept = kept if len(kept) == len(args) else {}
        if word.id != "step":
            yield self._offer(word, kept)
            return
        if kept and self._analysis.word_at((*self._path, *kept[1])) is BY_ID["scale"]:
            kept[1] = (*kept[1], "args", 1)
        one = self._offer(word, kept)
        yield from (one, self._several_steps(one, kept))

    def _several_steps(self, one: Offer, kept: Mapping[int, Path]) -> Offer:
        step, scale = BY_ID["step"], BY_ID["scale"]
        chips = {slot.name: slot_chip(slot) for slot in (*step.slots, *scale.slots)}
        chips |= {step.slots[at].name: self._chip(within) for at, within in kept.items()}
        leap = set_at(scale.fresh_value(), ("args", 1), get_at(one.content, ("args", 1)))
        value = set_at(one.content, ("args", 1), leap)
        return replace(one, sentence=worded(STEPS, chips), content=value)

    def wrapped_in(self, word: Word) -> Iterator[Offer]:
        sort = self._sort(())
        fitting = [at for at, slot in enumerate(word.slots) if sort and sort.fits(slot.sort)]
        if fitting and isinstance(self._value, Name | Number | Quote | Call):
            yield self._offer(word, {fitting[0]: ()})

    def parts(self) -> Iterator[Offer]:
        slot = self._analysis.slot_at(self._path)
        for at, arg in enumerate(self._value.args if isinstance(self._value, Call) else ()):
            sort = self._sort(("args", at))
            if sort and (slot is None or sort.fits(slot.sort)):
                yield Offer((self._chip(("args", at)),), "content-cut", sort, arg)

    def _offer(self, word: Word, kept: Mapping[int, Path]) -> Offer:
        value = word.fresh_value()
        for at, within in kept.items():
            value = set_at(value, ("args", at), get_at(self._value, within))
        if word.is_list and kept:
            value = set_at(value, ("args",), (*get_at(value, ("args",)), *_fresh_args(word)))
        sentence = preview(word, {at: self._chip(within) for at, within in kept.items()})
        return Offer(sentence, word.icon, word.result, value, word)

    def _sort(self, within: Path) -> Sort | None:
        return self._analysis.sort_at((*self._path, *within))

    def _chip(self, within: Path) -> Chip:
        return self._teller.chip(get_at(self._value, within), self._path, within)


def _fresh_args(word: Word) -> tuple[Value, ...]:
    return tuple(get_at(word.fresh_value(), ("args",)))
