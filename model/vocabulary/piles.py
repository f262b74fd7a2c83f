"""Piles: ordered places off the board, such as a deck or a hand."""

from model.vocabulary.word import Need, Role, Sort, word
from model.wording import phrase

WORDS = (
    word(
        "size",
        Sort.NUMBER,
        phrase("the size of {pile}"),
        {"pile": Sort.PILE},
        "cards-outline",
        phrase("How many tokens the pile holds."),
        needs=Need.POSITION,
    ),
    word(
        "top",
        Sort.KIND,
        phrase("the top of {pile}"),
        {"pile": Sort.PILE},
        "cards-playing-outline",
        phrase("The token on top of the pile, or nothing."),
        needs=Need.POSITION,
    ),
    word(
        "kinds_in",
        Sort.KINDS,
        phrase("the tokens in {pile}"),
        {"pile": Sort.PILE},
        "cards-variant",
        phrase("Each kind of token that the pile holds."),
        needs=Need.POSITION,
    ),
    word(
        "stack",
        Role.ACTION,
        phrase("put a new {kind} on {pile}"),
        {"kind": Sort.KIND, "pile": Sort.PILE},
        "tray-plus",
        phrase("Adds a token to the top of the pile."),
    ),
    word(
        "take",
        Role.ACTION,
        phrase("take a {kind} out of {pile}"),
        {"kind": Sort.KIND, "pile": Sort.PILE},
        "tray-minus",
        phrase("Removes the uppermost token of this kind, if there is one."),
    ),
    word(
        "deal",
        Role.ACTION,
        phrase("deal one from {pile} to {target}"),
        {"pile": Sort.PILE, "target": Sort.PILE},
        "hand-extended-outline",
        phrase("Moves the top token of one pile, if there is one, to the top of another."),
    ),
    word(
        "shuffle",
        Role.ACTION,
        phrase("shuffle {pile}"),
        {"pile": Sort.PILE},
        "shuffle-variant",
        phrase("Puts the pile in a random order."),
        needs=Need.CHANCE,
    ),
)

FOR_CARDS = {
    "a token {name} from {choices}": phrase("a {name} from {choices}"),
    "the tokens in {pile}": phrase("the cards in {pile}"),
}
"""How these sentences read in a game whose only kinds are playing cards."""
