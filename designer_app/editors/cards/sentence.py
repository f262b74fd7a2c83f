"""Cards and values as sentences: words, with a chip for each slot."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from functools import cache
from string import Formatter
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from designer_app.editors.cards.leanings import has_only_cards
from designer_app.editors.cards.thesaurus import DEFINE
from model.cards import Blank, Call, Card, Number, Quote, Value
from model.edits import label
from model.paths import Path, is_within
from model.validation import Analysis, Problem
from model.vocabulary.piles import FOR_CARDS
from model.vocabulary.word import ONE_OF, Role, Slot, Sort, Word
from model.wording import Phrase, phrase
from model.zones import literal_cells
from runtime_player.hosts.qt.translation import CONTEXT, say, tr

SORT_ICONS = {
    Sort.NUMBER: "pound",
    Sort.FLAG: "check-circle-outline",
    Sort.CELL: "square-rounded-outline",
    Sort.DIRECTION: "arrow-top-right",
    Sort.PLAYER: "account-outline",
    Sort.KIND: "circle-double",
    Sort.CHOICE: "format-list-checks",
    Sort.LAYER: "layers-outline",
    Sort.NUMBERS: "numeric",
    Sort.CELLS: "vector-square",
    Sort.DIRECTIONS: "arrow-expand-all",
    Sort.PLAYERS: "account-multiple-outline",
    Sort.KINDS: "circle-multiple-outline",
    Sort.CHOICES: "format-list-checks",
    Sort.FREE: "target-variant",
    Sort.CROWD: "dots-hexagon",
    Sort.TEXT: "format-quote-close",
    Sort.TEXTS: "format-list-text",
    Sort.PILE: "cards-outline",
    Sort.SOUND: "volume-high",
    Sort.KEY: "keyboard-outline",
    Sort.STATE: "animation-play-outline",
    Sort.TUNE: "music",
    Sort.MOVE: "gesture-tap",
    Sort.EVENT: "lightning-bolt-outline",
    Sort.NAME: "tag-outline",
}
STEPS = phrase("{times} steps from {cell} along {way}")
_ONE_STEP = phrase("{times} step from {cell} along {way}")
_MOST_LISTED_CELLS = 6


class Form(Enum):
    FILLED = auto()
    EMPTY = auto()
    BARE = auto()  # it is the whole card, so it needs no outline
    SAMPLE = auto()  # says what an offer's slot wants
    MORE = auto()  # the place for another item


class Chip(NamedTuple):
    """`path` starts at the card, so that equal cards have equal sentences."""

    path: Path
    sort: Sort | None
    pieces: "Sentence"
    icon: str = ""
    form: Form = Form.FILLED
    faulty: bool = False


Sentence = tuple[str | Chip, ...]


def spoken(sentence: Sentence) -> str:
    """The sentence as plain text."""
    texts = (piece if isinstance(piece, str) else spoken(piece.pieces) for piece in sentence)
    return " ".join(filter(None, texts))


def chip_name(chip: Chip) -> str:
    return tr("add another") if chip.form is Form.MORE else spoken(chip.pieces)


def bare(chip: Chip) -> Chip:
    return chip._replace(form=Form.BARE, icon="") if chip.form is Form.FILLED else chip


def said(word: Word, text: Phrase) -> str:
    """A defined word is in its author's language."""
    return str(text) if word.id == DEFINE else say(text)


def worded(template: Phrase | Word, chips: Mapping[str, Chip]) -> Sentence:
    text = template.text if isinstance(template, Phrase) else template.sentence.text
    if isinstance(template, Phrase) or template.id != DEFINE:
        text = QCoreApplication.translate(CONTEXT, text)
    preface = (say(template.preface),) if isinstance(template, Word) and template.preface else ()
    return (*preface, *(chips[piece] if is_gap else piece for piece, is_gap in _pieces(text)))


@cache
def _pieces(text: str) -> tuple[tuple[str, bool], ...]:
    parts = Formatter().parse(text)
    both = (piece for words, gap, _, _ in parts for piece in ((words.strip(), False), (gap, True)))
    return tuple((piece, is_gap) for piece, is_gap in both if piece)


def slot_chip(slot: Slot) -> Chip:
    noun = tr("variable") if slot.variable else say(slot.sort.noun)
    if slot.sort is Sort.KIND and slot.name == "card":
        noun = tr("card")
    return Chip((), slot.sort, (noun,), form=Form.SAMPLE)


def preview(word: Word, filled: Mapping[int, Chip] | None = None) -> Sentence:
    """The word as it is offered, with what each slot wants."""
    chips = {
        slot.name: (filled or {}).get(at) or slot_chip(slot) for at, slot in enumerate(word.slots)
    }
    if word.is_list:
        return worded(phrase("a list of {items}"), {"items": chips[word.slots[0].name]})
    sentence = worded(word, chips)
    # A pick comes with a name, which says nothing about what is picked.
    named = [chips[slot.name] for slot in word.slots if slot.sort is Sort.NAME]
    return tuple(piece for piece in sentence if word.role is not Role.PICK or piece not in named)


class Teller:
    """Puts the cards and values of one game into words."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._problems: dict[Path, list[Problem]] = {}
        for problem in analysis.problems:
            path = problem.path
            self._problems.setdefault(path[:-1] if path[-1:] == ("word",) else path, []).append(
                problem
            )

    def problems_at(self, path: Path) -> list[Problem]:
        return self._problems.get(path, [])

    def problems_in(self, root: Path, sentence: Sentence) -> list[Problem]:
        """Those of the sentence's chips."""
        return [
            problem
            for chip in sentence
            if isinstance(chip, Chip)
            for problem in (
                *(self.problems_at((*root, *chip.path)) if chip.faulty else ()),
                *self.problems_in(root, chip.pieces),
            )
        ]

    def card(self, card: Card, path: Path) -> Sentence:
        word = self._analysis.word_at(path)
        if word is None:
            return self._unknown(card, path, ())
        return self._filled(word, card.args, path, ())

    def chip(self, value: Value, root: Path, within: Path = ()) -> Chip:
        path = (*root, *within)
        word, sort = self._analysis.word_at(path), self._analysis.sort_at(path)
        faulty = path in self._problems
        if isinstance(value, Blank):
            sort = sort if value.sort or self._analysis.slot_at(path) else None
            return Chip(within, sort, (self._invitation(path, sort),), "", Form.EMPTY, faulty)
        if isinstance(value, Call):
            return Chip(within, sort, self._call(value, word, root, within), faulty=faulty)
        if isinstance(value, Number):
            sort, text = Sort.NUMBER, str(value.value)
        elif isinstance(value, Quote):
            sort, text = Sort.TEXT, f"“{value.text}”"
        else:
            text = said(word, word.sentence) if word else label(value.name)
        if sort is Sort.NAME:
            sort = self._named_sort(path)
        icon = word.icon if word else SORT_ICONS[sort] if sort else ""
        return Chip(within, sort, (text,), icon, faulty=faulty)

    def _invitation(self, path: Path, sort: Sort | None) -> str:
        slot = self._analysis.slot_at(path)
        if slot and slot.variable:
            return tr("choose a variable")
        if sort is Sort.KIND and has_only_cards(self._analysis.game):
            return tr("choose a card")
        return tr("choose {sort}", sort=sort.described) if sort else tr("choose a value")

    def _named_sort(self, path: Path) -> Sort:
        """A new name looks like what it stands for."""
        word = self._analysis.word_at(path[:-2])
        source = word.slots[1].sort if word else Sort.NAME
        return source if word and word.id == "let" else ONE_OF.get(source, source)

    def _call(self, call: Call, word: Word | None, root: Path, within: Path) -> Sentence:
        if word is None:
            return self._unknown(call, root, within)
        if not word.is_list:
            steps = self._steps(call, word, root, within)
            return steps or self._filled(word, call.args, root, within)
        cells = literal_cells(call) if len(call.args) > _MOST_LISTED_CELLS else None
        if cells and not any(is_within(path, (*root, *within)) for path in self._problems):
            return (tr("{count} cells", count=len(cells)),)
        return self._listed(call.args, word.result, root, within)

    def _steps(self, call: Call, word: Word, root: Path, within: Path) -> Sentence:
        """“One step along 2 × way” is two steps."""
        leap_at = (*within, "args", 1)
        inner = self._analysis.word_at((*root, *leap_at))
        if word.id != "step" or inner is None or inner.id != "scale":
            return ()
        leap = call.args[1]
        assert isinstance(leap, Call)
        times, way = self._chips(leap.args, root, leap_at)
        cell = self.chip(call.args[0], root, (*within, "args", 0))
        template = _ONE_STEP if leap.args[0] == Number(value=1) else STEPS
        return worded(template, {"times": times, "cell": cell, "way": way})

    def _filled(self, word: Word, args: Iterable[Value], root: Path, within: Path) -> Sentence:
        names = (slot.name for slot in word.slots)
        chips = dict(zip(names, self._chips(args, root, within), strict=True))
        is_of_cards = has_only_cards(self._analysis.game)
        return worded(FOR_CARDS.get(word.sentence.text, word) if is_of_cards else word, chips)

    def _unknown(self, call: Call | Card, root: Path, within: Path) -> Sentence:
        """A word that is misspelt, or that has too few or too many values."""
        return (label(call.word), *self._listed(call.args, None, root, within))

    def _listed(
        self, items: tuple[Value, ...], sort: Sort | None, root: Path, within: Path
    ) -> Sentence:
        more = Chip((*within, "args", len(items)), sort, (), "plus", Form.MORE)
        return (*self._chips(items, root, within), more)

    def _chips(self, args: Iterable[Value], root: Path, within: Path) -> list[Chip]:
        return [self.chip(arg, root, (*within, "args", at)) for at, arg in enumerate(args)]
