"""Every card that the vocabulary and the game offer, in groups."""

from collections.abc import Iterable
from functools import cache

from designer_app.editors.cards.lanes import WHEN, Lane, Sheet, lanes_for
from designer_app.editors.cards.leanings import common_words
from designer_app.editors.cards.offers import BY_ID, Groups, Offer, board_words_last
from designer_app.editors.cards.pile_offers import dice_picks, pile_picks
from designer_app.editors.cards.placing import sheet_refusal
from designer_app.editors.cards.sentence import preview
from designer_app.editors.cards.shortcuts import card_finds, pile_conditions
from designer_app.editors.cards.thesaurus import DEFINE
from designer_app.editors.trait.links import about_of, giver_title, icon_of
from designer_app.packages.labels import package_titles
from model.cards import Card, Name
from model.edits import label
from model.game import Define, Ending, Game, Move, Option, Rule, Trait, TraitUse, Variable
from model.paths import Path, get_at
from model.tables import Entry
from model.validation import Analysis
from model.validation.structure import behaving_parts
from model.vocabulary.word import Role, Sort, Word
from model.wording import phrase
from runtime_player.hosts.qt.translation import say, tr

_TITLES = {
    "event": (phrase("When"), phrase("More events"), "green"),
    "pick": (phrase("Pick"), phrase("More picks"), "teal"),
    "test": (phrase("Require"), phrase("More conditions"), "amber"),
    "result": (phrase("Result"), phrase("Result"), "indigo"),
    "action": (phrase("Do"), phrase("More actions"), "indigo"),
    "then": (phrase("Then"), phrase("More actions"), "pink"),
    "nest": (phrase("Do"), phrase("Choose and repeat"), "purple"),
    "logic": (phrase("Require"), phrase("Compare and combine"), "amber"),
    "name": (phrase("Do"), phrase("Variables and names"), "indigo"),
}
_BY_ROLE = {Role.PICK: "pick", Role.REQUIRE: "test", Role.THEN: "then", Role.RESULT: "result"}


def card_offers(analysis: Analysis, sheet: Sheet) -> Groups:
    """The common cards lane by lane, the designer's own, and then the rest by what they do."""
    titles = {group: (say(first), say(later)) for group, (first, later, _) in _TITLES.items()}
    common: Groups = {title: [] for title, _ in titles.values()}
    rest: Groups = {title: [] for _, title in titles.values() if title not in common}
    usual = common_words(analysis.game)
    common[titles["pick"][0]] += (*pile_picks(analysis.game), *dice_picks(analysis.game))
    common[titles["test"][0]] += pile_conditions(analysis.game, picks_cards=isinstance(sheet, Move))
    for word in analysis.words:
        if word.id != DEFINE and (group := _group_of(word)):
            title = titles[group][word not in usual]
            (common if title in common else rest)[title].append(_lasting(word, group, title))
    if isinstance(sheet, Ending):
        common[tr("Result")] += common.pop(tr("Do"))
    if isinstance(sheet, Define | Entry):
        common = {tr("Do"): common[tr("Do")]} | common
    if isinstance(sheet, Rule | Ending | Define | Entry):
        common = {tr("If") if key == tr("Require") else key: one for key, one in common.items()}
    mine, library = (defined_offers(analysis, own=own) for own in (True, False))
    libraries = by_package(analysis.game, tr("Library cards"), library)
    return {**common, tr("My cards"): mine, **rest, **libraries}


def by_package(game: Game, title: str, offers: Iterable[Offer]) -> Groups:
    """Each installed library has a group, before that of the bundled ones, which has the title."""
    packages = package_titles(game)
    groups: Groups = {}
    bundled = []
    for offer in offers:
        name = offer.word.spelling if offer.word else get_at(offer.content, ("name",))
        if name in packages:
            groups.setdefault(tr("From “{package}”", package=packages[name]), []).append(offer)
        else:
            bundled.append(offer)
    return groups | {title: bundled}


def defined_offers(analysis: Analysis, *, own: bool) -> list[Offer]:
    """The game's own cards, with its yes-or-no settings; or those of its libraries."""
    names = {define.name for define in analysis.game.defines}
    title = tr("Library cards")
    offers = [
        _word_offer(word, group) if own else _lasting(word, group, title)
        for word in analysis.offered_words
        if word.id == DEFINE and (word.spelling in names) == own and (group := _group_of(word))
    ]
    return offers + _switches(analysis) if own else offers


def trait_offers(game: Game, traits: Iterable[Trait]) -> list[Offer]:
    return [
        Offer(
            (giver_title(game, trait.name),),
            icon_of(trait),
            "indigo",
            TraitUse(name=trait.name),
            about=about_of(trait),
        )
        for trait in traits
    ]


def lane_offers(analysis: Analysis, path: Path, lane: Lane, *, searching: bool = False) -> Groups:
    """Those that can go in one lane of the sheet at the path."""
    sheet: Sheet = get_at(analysis.game, path)

    def fits(offer: Offer) -> bool:
        lanes = lanes_for(offer.content, sheet) if isinstance(offer.content, Card) else (WHEN,)
        return lane in lanes and not sheet_refusal(analysis, offer, path)

    groups = card_offers(analysis, sheet)
    groups |= card_finds(analysis, path) if searching else {}
    fitting = {title: list(filter(fits, offers)) for title, offers in groups.items()}
    return board_words_last(analysis.game, fitting)


@cache
def _lasting(word: Word, group: str, _title: str) -> Offer:
    """For a word that no edit changes. The title keeps languages apart."""
    return _word_offer(word, group)


def _word_offer(word: Word, group: str) -> Offer:
    """A condition comes as the card that requires it."""
    content = word.fresh_value() if word.result is Sort.EVENT else word.fresh_card()
    return Offer(preview(word), word.icon, _TITLES[group][2], content, word)


def _switches(analysis: Analysis) -> list[Offer]:
    game = analysis.game
    settings: list[Option | Variable] = [*game.options, *game.variables]
    settings += [one for path, holder in behaving_parts(game) if path for one in holder.variables]
    flags = (part.name for part in settings if part.value in (Name(name="yes"), Name(name="no")))
    return [
        Offer(
            (label(name),),
            "toggle-switch-outline",
            "amber",
            Card(word="require", args=(Name(name=name),)),
            BY_ID["require"],
        )
        for name in dict.fromkeys(flags)
    ]


def _group_of(word: Word) -> str | None:
    """Other values are found in the slots that they fit."""
    if word.result is Sort.EVENT:
        return "event"
    if word.result is Sort.FLAG:
        return "test" if word.needs or word.id == DEFINE else "logic" if word.slots else None
    if word.role is Role.CONTROL:
        return "nest" if word.holds_cards else "name"
    if word.role is Role.ACTION:
        return "name" if any(slot.variable for slot in word.slots) else "action"
    return _BY_ROLE.get(word.role)
