"""Lanes: a sheet's one list of cards, cut into runs. Reading down a sheet keeps their order."""

from dataclasses import dataclass
from itertools import takewhile

from model.cards import Card
from model.game import Define, Ending, Law, Move, Rule
from model.tables import Entry
from model.vocabulary import SPELLED, holds_cards
from model.vocabulary.word import Role
from model.wording import Phrase, phrase
from runtime_player.hosts.qt.translation import say

Sheet = Move | Rule | Law | Ending | Define | Entry


@dataclass(frozen=True, eq=False)
class Lane:
    title: Phrase
    icon: str
    tint: str
    invitation: Phrase


PICK = Lane(
    phrase("Pick"), "cursor-default-click-outline", "teal", phrase("Drop a choice for the player")
)
REQUIRE = Lane(
    phrase("Require"), "filter-outline", "amber", phrase("Drop a condition that must hold")
)
DO = Lane(phrase("Do"), "play-outline", "indigo", phrase("Drop what happens"))
THEN = Lane(
    phrase("Then"), "subdirectory-arrow-right", "pink", phrase("Drop a follow-up move, if any")
)
WHEN = Lane(phrase("When"), "lightning-bolt-outline", "green", phrase("Drop an event"))
IF = Lane(phrase("If"), "filter-outline", "amber", phrase("Drop a condition that must hold"))
RESULT = Lane(phrase("Result"), "trophy-outline", "indigo", phrase("Drop who wins or loses"))

LANES: dict[type[Sheet], tuple[Lane, ...]] = {
    Move: (PICK, REQUIRE, DO, THEN),
    Rule: (WHEN, IF, DO),
    Law: (REQUIRE,),
    Ending: (IF, RESULT),
    Define: (DO,),
    Entry: (DO,),
}
_COUNTS = {
    "moves": (phrase("1 move"), phrase("{count} moves")),
    "rules": (phrase("1 rule"), phrase("{count} rules")),
    "laws": (phrase("1 law"), phrase("{count} laws")),
    "endings": (phrase("1 ending"), phrase("{count} endings")),
}


def sheet_counts(holder: object, fields: tuple[str, ...] = ("moves", "rules", "laws")) -> str:
    counts = {field: len(getattr(holder, field)) for field in fields}
    return ", ".join(
        say(Phrase(_COUNTS[field][count > 1].text, (("count", count),)))
        for field, count in counts.items()
        if count
    )


def role_of(card: Card) -> Role:
    """A word that is not known counts as an action."""
    roles = (word.role for word in SPELLED.get(card.word, ()) if word.role is not Role.VALUE)
    return next(roles, Role.ACTION)


def spans(sheet: Sheet) -> dict[Lane, range]:
    """The indices of each lane's cards. When holds the rule's event, and no card."""
    if isinstance(sheet, Law | Define | Entry):
        return {LANES[type(sheet)][0]: range(len(sheet.cards))}
    head = [role_of(card) for card in takewhile(_can_lead, sheet.cards)]
    picked = _after_last(head, Role.PICK)
    required = max(picked, _after_last(head, Role.REQUIRE))
    end = len(sheet.cards)
    if isinstance(sheet, Rule):
        return {WHEN: range(0), IF: range(required), DO: range(required, end)}
    if isinstance(sheet, Ending):
        return {IF: range(required), RESULT: range(required, end)}
    done = end - sum(1 for _ in takewhile(_follows_up, reversed(sheet.cards)))
    return {
        PICK: range(picked),
        REQUIRE: range(picked, required),
        DO: range(required, done),
        THEN: range(done, end),
    }


def home_lane(card: Card, sheet: Sheet) -> Lane:
    """Where the card goes unless it is put somewhere else."""
    role = role_of(card)
    if isinstance(sheet, Law | Define | Entry):
        return LANES[type(sheet)][0]
    if isinstance(sheet, Move):
        return {Role.PICK: PICK, Role.REQUIRE: REQUIRE, Role.THEN: THEN}.get(role, DO)
    if role is Role.REQUIRE:
        return IF
    return DO if isinstance(sheet, Rule) else RESULT


def lanes_for(card: Card, sheet: Sheet) -> tuple[Lane, ...]:
    home = home_lane(card, sheet)
    if _names_a_value(card):
        return tuple(lane for lane in LANES[type(sheet)] if lane not in (WHEN, THEN))
    return (home, DO) if home is THEN else (home,)


def _names_a_value(card: Card) -> bool:
    return role_of(card) is Role.CONTROL and not holds_cards(card.word)


def _can_lead(card: Card) -> bool:
    return role_of(card) in (Role.PICK, Role.REQUIRE) or _names_a_value(card)


def _follows_up(card: Card) -> bool:
    return role_of(card) is Role.THEN


def _after_last(roles: list[Role], wanted: Role) -> int:
    return max((index + 1 for index, role in enumerate(roles) if role is wanted), default=0)
