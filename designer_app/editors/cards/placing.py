"""Whether an offer can go on a sheet or in a slot, and the game once it has."""

from collections.abc import Iterator

from designer_app.editors.cards.arranging import (
    added,
    last_gap,
    moved,
    sheet_of,
    values_in,
    walk_cards,
)
from designer_app.editors.cards.lanes import role_of
from designer_app.editors.cards.offers import Offer
from designer_app.editors.cards.thesaurus import DEFINE
from designer_app.new_parts import with_only_token
from model.cards import Blank, Call, Card, Name, Value
from model.game import Game, Rule, TraitUse
from model.paths import Path, get_at, is_within, set_at
from model.validation import Analysis, analyse
from model.validation.libraries import with_library_of
from model.vocabulary.word import ONE_OF, Role, Sort, Word
from model.wording import Phrase, phrase


def placed(game: Game, offer: Offer, path: Path) -> tuple[Game, Path]:
    """`path` is a gap between cards, or a slot. Also gives where the offer is now."""
    if offer.origin is not None:
        return moved(game, offer.origin, path)
    game = able_to_say(game, offer)
    if isinstance(offer.content, Card) and path[-2] == "cards":
        # A designer's own action cannot require anything, so it tests a condition with an “if”.
        is_test = path[0] in ("defines", "tables") and offer.condition is not None
        card = set_at(offer.content, ("word",), "if") if is_test else offer.content
        card = _with_token(game, _with_picks(game, sheet_of(path), card))
        return added(game, path, card), path
    return set_at(game, path, offer.condition or offer.content), path


def able_to_say(game: Game, offer: Offer) -> Game:
    """A library's card brings its library in."""
    word = offer.word
    if word is None or word.id != DEFINE:
        return game
    is_known = any(one.spelling == word.spelling for one in analyse(game).words)
    return game if is_known else with_library_of(game, word.spelling)


def _with_token(game: Game, card: Card) -> Card:
    """Nothing turns into the kind that it is already, so those cards wait for a new token."""
    if card.word in ("become", "transform"):
        return card
    match card.args:
        case (Call(args=args),):
            return set_at(card, ("args", 0, "args"), with_only_token(game, args))
    return set_at(card, ("args",), with_only_token(game, card.args))


def _with_picked_card(game: Game, sheet: Path, card: Card) -> Card:
    """One playing card is often tested, moved and then done, and it leaves the pile it is in."""
    picks = [one.args for one in get_at(game, sheet).cards if one.word == "pick"]
    match picks:
        case [(Name() as name, Call(word="kinds_in", args=(pile,)))] if game.tables:
            for within, value in values_in(card, ()):
                if value == Blank(sort=Sort.KIND.value):
                    card = set_at(card, within, name)
                    return set_at(card, ("args", 1), pile) if card.word == "transfer" else card
    return card


def _with_picks(game: Game, sheet: Path, card: Card) -> Card:
    """An action is given what the player picks, if there is no doubt and no action has it yet."""
    card = _with_picked_card(game, sheet, card)
    if role_of(card) is not Role.ACTION:
        return card
    analysis, cards = analyse(game), dict(walk_cards(get_at(game, sheet).cards, sheet))
    picks = [
        (Blank(sort=ONE_OF[word.slots[1].sort].value), path)
        for path in cards
        if (word := analysis.word_at(path)) and word.role is Role.PICK
    ]
    actions = [path for path, other in cards.items() if role_of(other) is Role.ACTION]
    for blank, path in picks:
        uses = analysis.uses((*path, "args", 0))
        is_used = any(is_within(use, action) for use in uses for action in actions)
        is_alone = sum(other == blank for other, _ in picks) == 1
        empty = [within for within, value in values_in(card, ()) if value == blank]
        if is_alone and not is_used and len(empty) == 1:
            card = set_at(card, empty[0], cards[path].args[0])
    return card


def pasted(analysis: Analysis, card: Card) -> Offer:
    words = (one for one in analysis.offered_words if one.spelling == card.word and not one.result)
    return Offer((), "", None, card, next(words, None))


def usual_place(game: Game, offer: Offer, sheet: Path) -> Path | None:
    if isinstance(offer.content, Card):
        return last_gap(game, sheet, offer.content)
    return (*sheet, "when") if isinstance(get_at(game, sheet), Rule) else None


def sheet_refusal(analysis: Analysis, offer: Offer, sheet: Path) -> Phrase | None:
    """Why the offer's words do not belong on the sheet."""
    if isinstance(offer.content, TraitUse):
        return None
    if not isinstance(offer.content, Card) and usual_place(analysis.game, offer, sheet) is None:
        return phrase("Only a rule waits for an event.")
    if offer.origin is None:
        return analysis.refusal(offer.word, sheet) if offer.word else None
    if is_within(offer.origin, sheet):
        return None
    words = _words_in(analysis, offer.content, offer.origin)
    return next(filter(None, (analysis.refusal(word, sheet) for word in words)), None)


def refusal(analysis: Analysis, offer: Offer, sheet: Path, path: Path | None) -> Phrase | None:
    """Why the offer cannot go at the path, which is None if the sheet has no place for it."""
    if why := sheet_refusal(analysis, offer, sheet):
        return why
    if path is None:
        return phrase("An “otherwise” card must come right after an “if”.")
    if offer.word is None or not offer.word.needs or not isinstance(offer.condition, Call):
        return None
    # What a condition may ask depends on where in the sheet it stands, so it is tried there.
    slot = (*path, "args", 0) if path[-2] == "cards" else path
    errors = Analysis(placed(analysis.game, offer, path)[0]).errors
    return next((error.message for error in errors if error.path == slot), None)


def _words_in(analysis: Analysis, part: Card | Value, path: Path) -> Iterator[Word]:
    if word := analysis.word_at(path):
        yield word
    for field in ("args", "cards"):
        for index, inner in enumerate(getattr(part, field, ())):
            yield from _words_in(analysis, inner, (*path, field, index))
