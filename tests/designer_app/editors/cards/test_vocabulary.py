"""Whatever the text can say in cards, the editor can offer, show and change."""

from string import Formatter

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont

from designer_app.editors.cards.catalogue import card_offers
from designer_app.editors.cards.faces import rows_of
from designer_app.editors.cards.flow import chips_in, lay_out
from designer_app.editors.cards.offers import value_offers
from designer_app.editors.cards.placing import placed, refusal, usual_place
from designer_app.editors.cards.sentence import SORT_ICONS, Teller, spoken
from model.cards import Call, Card
from model.icons import icon_codes
from model.motion import Freedom
from model.paths import get_at, set_at
from model.validation import analyse
from model.vocabulary import WORDS
from model.vocabulary.word import Sort
from tests.designer_app.editors.cards.driving import document_of

SHEETS = (
    ("defines", 0),
    ("tokens", 0, "moves", 0),
    ("tokens", 0, "rules", 0),
    ("laws", 0),
    ("endings", 0),
)
GAME = """
define rest
define calm = yes
define bang, event
define twice = 2 * amount:
    parameter amount = ?number
token Pawn:
    move Step
    rule Rest:
        if yes:
law Fair
ending Over
"""


def shown_words(game, sheet):
    """The words on a sheet, each checked to be in its sentence with a chip for every slot."""
    analysis = analyse(game)
    for rows in rows_of(get_at(game, sheet), sheet, Teller(analysis)).values():
        for row in (row for row in rows if row.face):
            box = lay_out(row.face.sentence, 300, QFont())
            chips = [(*row.path, *chip.path) for chip, _ in chips_in(box, QPointF())]
            for path in (row.path, *chips):
                word = analysis.word_at(path)
                is_leap = "steps from" in spoken(row.face.sentence)  # two words, said as one
                if word is not None and not (is_leap and word.id == "step"):
                    literals = (text.strip() for text, *_ in Formatter().parse(word.sentence.text))
                    assert all(text in spoken(row.face.sentence) for text in literals)
                    assert all((*path, "args", at) in chips for at in range(len(word.slots)))
                    yield word


def known(word):
    """Each analysis makes its own words for definitions."""
    return word if word in WORDS else word.spelling


def slots_in(part, path):
    for at, arg in enumerate(part.args if isinstance(part, Card | Call) else ()):
        yield (*path, "args", at)
        yield from slots_in(arg, (*path, "args", at))


def test_every_word_can_be_reached_from_the_palette_and_its_slots(qtbot):
    reached, kinds_of_slot = set(), set()

    def explore(game, sheet, path):
        reached.update(map(known, shown_words(game, sheet)))
        for slot in slots_in(get_at(game, path), path):
            kind = frozenset(known(one.word) for one in analyse(game).choices(slot) if one.word)
            if analyse(game).sort_at(slot) is not Sort.NAME and kind not in kinds_of_slot:
                kinds_of_slot.add(kind)
                groups = value_offers(analyse(game), slot)
                del groups["Build on it"]
                for offer in (one for group in groups.values() for one in group if one.word):
                    if known(offer.word) not in reached and "number steps" not in offer.name:
                        explore(set_at(game, slot, offer.content), sheet, slot)

    turns = document_of(GAME).game
    ticking = set_at(turns, ("cover", "ticks"), 10)
    for game in (turns, ticking, set_at(ticking, ("tokens", 0, "free"), Freedom())):
        for sheet in SHEETS:
            for offers in card_offers(analyse(game), get_at(game, sheet)).values():
                for offer in (offer for offer in offers if known(offer.word) not in reached):
                    path = usual_place(game, offer, sheet)
                    if not refusal(analyse(game), offer, sheet, path):
                        explore(placed(game, offer, path)[0], sheet, path)
    assert [
        (word.spelling, word.result) for word in analyse(turns).words if known(word) not in reached
    ] == []


def test_no_two_cards_in_the_palette_read_alike(qtbot):
    offers = card_offers(analyse(game := document_of(GAME).game), game.endings[0])
    names = [offer.name for group in offers.values() for offer in group]
    assert sorted(names) == sorted(set(names))


@pytest.mark.parametrize("sort", Sort)
def test_every_sort_has_an_icon(sort):
    assert SORT_ICONS[sort] in icon_codes()
