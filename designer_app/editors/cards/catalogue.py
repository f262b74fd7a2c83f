"""Every card that the vocabulary and the game offer, in groups."""

from designer_app.editors.cards.lanes import WHEN, Lane, Sheet, lanes_for
from designer_app.editors.cards.offers import BY_ID, Groups, Offer
from designer_app.editors.cards.placing import sheet_refusal
from designer_app.editors.cards.sentence import preview
from model.cards import Card, Name
from model.edits import label
from model.game import Game, Move, Option, Variable
from model.paths import Path, get_at
from model.validation import Analysis
from model.vocabulary import WORDS
from model.vocabulary.word import Role, Sort, Word
from runtime_player.hosts.qt.translation import tr


def card_offers(game: Game, sheet: Sheet) -> Groups:
    """A condition comes as the card that requires it."""
    testing = tr("Require") if isinstance(sheet, Move) else tr("If")
    titles = {
        "event": (tr("When"), "green"),
        "pick": (tr("Pick"), "teal"),
        "test": (testing, "amber"),
        "result": (tr("Result"), "indigo"),
        "action": (tr("Do"), "indigo"),
        "then": (tr("Then"), "pink"),
        "nest": (tr("Choose and repeat"), "purple"),
        "logic": (tr("Compare and combine"), "amber"),
        "name": (tr("Variables and names"), "indigo"),
    }
    groups: Groups = {title: [] for title, _ in titles.values()}
    for word in WORDS:
        if group := _group_of(word):
            title, tint = titles[group]
            content = word.fresh_value() if word.result is Sort.EVENT else word.fresh_card()
            groups[title].append(Offer(preview(word), word.icon, tint, content, word))
    settings: list[Option | Variable] = [*game.options, *game.variables]
    for part in settings:
        if part.value in (Name(name="yes"), Name(name="no")):
            card = Card(word="require", args=(Name(name=part.name),))
            sentence, icon = (label(part.name),), "toggle-switch-outline"
            groups[testing].append(Offer(sentence, icon, "amber", card, BY_ID["require"]))
    return groups


def lane_offers(analysis: Analysis, path: Path, lane: Lane) -> Groups:
    """Those that can go in one lane of the sheet at the path."""
    sheet: Sheet = get_at(analysis.game, path)

    def fits(offer: Offer) -> bool:
        lanes = lanes_for(offer.content, sheet) if isinstance(offer.content, Card) else (WHEN,)
        return lane in lanes and not sheet_refusal(analysis, offer, path)

    groups = card_offers(analysis.game, sheet)
    return {title: list(filter(fits, offers)) for title, offers in groups.items()}


def _group_of(word: Word) -> str | None:
    """Other values are found in the slots that they fit."""
    if word.result is Sort.EVENT:
        return "event"
    if word.result is Sort.FLAG:
        return "test" if word.needs else "logic" if word.slots else None
    if word.role is Role.CONTROL:
        return "nest" if word.holds_cards else "name"
    if word.role is Role.ACTION:
        return "name" if any(slot.variable for slot in word.slots) else "action"
    by_role = {Role.PICK: "pick", Role.REQUIRE: "test", Role.THEN: "then", Role.RESULT: "result"}
    return by_role.get(word.role)
