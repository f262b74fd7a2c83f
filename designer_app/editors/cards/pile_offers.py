"""Offers made of the game's own piles, dice and columns."""

from collections.abc import Iterator

from designer_app.editors.cards.offers import BY_ID, Offer
from designer_app.editors.cards.sentence import SORT_ICONS, Chip, preview, worded
from generators.art.tabletop.wares import rolls_dice
from model.cards import Blank, Call, Card, Name, Number
from model.edits import label
from model.game import Game
from model.paths import set_at
from model.validation.tables import READ_BY_RULES
from model.vocabulary import WORDS
from model.vocabulary.word import Sort
from model.wording import phrase
from runtime_player.hosts.qt.translation import tr

_PICKS = {word.slots[1].sort: word for word in WORDS if word.id == "pick"}
_COLUMN_OF = {word.result: word for word in WORDS if word.id == "of_card"}


def pile_picks(game: Game) -> Iterator[Offer]:
    """A card that nobody sees is picked by its place. Hands come first."""
    for pile in sorted(game.piles, key=lambda one: one.seen_by != "owner"):
        is_unseen = pile.seen_by == "nobody"
        among, name = ("places_in", tr("place")) if is_unseen else ("kinds_in", tr("card"))
        text = phrase("an unseen card from {pile}") if is_unseen else phrase("a card from {pile}")
        chip = _pile_chip(pile.name)
        args = Name(name=name), Call(word=among, args=(Name(name=pile.name),))
        sentence, word = worded(text, {"pile": chip}), _PICKS[BY_ID[among].result or Sort.KINDS]
        yield Offer(sentence, "cards-playing-outline", "teal", Card(word="pick", args=args), word)


def empty_piles(game: Game) -> Iterator[Offer]:
    for pile in game.piles:
        size = Call(word="size", args=(Name(name=pile.name),))
        test = Call(word=BY_ID["equal"].spelling, args=(size, Number(value=0)))
        sentence = worded(phrase("{pile} is empty"), {"pile": _pile_chip(pile.name)})
        yield Offer(sentence, "tray", Sort.FLAG, test, BY_ID["size"])


def _pile_chip(name: str) -> Chip:
    return Chip((), Sort.PILE, (label(name),), SORT_ICONS[Sort.PILE])


def dice_picks(game: Game) -> Iterator[Offer]:
    if rolls_dice(game):
        card = Card(word="pick", args=(Name(name=tr("chosen")), Name(name="all_dice")))
        yield Offer((tr("one of the dice"),), "dice-5", "teal", card, _PICKS[Sort.NUMBERS])


def die_values(number: str) -> Iterator[Offer]:
    """What is asked of the die that a name stands for."""
    for word in (BY_ID["die"], BY_ID["is_kept"]):
        sentence = preview(word, {0: Chip((), Sort.NUMBER, (label(number),))})
        value = Call(word=word.spelling, args=(Name(name=number),))
        yield Offer(sentence, word.icon, word.result, value, word)


def _columns(game: Game) -> dict[str, Sort]:
    columns = (one for table in game.tables for one in table.columns if one.sort in READ_BY_RULES)
    return {one.name: Sort(one.sort) for one in columns}


def column_totals(game: Game) -> Iterator[Offer]:
    word = BY_ID["cards_total"]
    for name in (name for name, sort in _columns(game).items() if sort is Sort.NUMBER):
        sentence = preview(word, {1: Chip((), Sort.NUMBER, (label(name),))})
        total = set_at(word.fresh_value(), ("args", 1), Name(name=name))
        yield Offer(sentence, word.icon, Sort.NUMBER, total, word)


def column_values(game: Game, card: str = "") -> Iterator[Offer]:
    """Each column of the card with this name, or of one that is yet to be chosen."""
    for name, sort in _columns(game).items():
        word, chips = _COLUMN_OF[sort], {0: Chip((), sort, (label(name),))}
        chips |= {1: Chip((), Sort.KIND, (label(card),))} if card else {}
        args = Name(name=name), Name(name=card) if card else Blank(sort=Sort.KIND.value)
        yield Offer(preview(word, chips), word.icon, sort, Call(word="of", args=args), word)
