"""The sorts of part that a game lists, as the window speaks of them."""

from dataclasses import dataclass

from model.wording import Phrase, phrase


@dataclass(frozen=True)
class Section:
    title: Phrase
    new: Phrase
    first_name: Phrase
    icon: str
    part_icon: str
    about: Phrase


SECTIONS = {
    "zones": Section(
        phrase("Zones"), phrase("New zone"), phrase("Zone"), "vector-square", "vector-square",
        phrase("A zone is a named set of cells, such as a goal or a home row."),
    ),
    "players": Section(
        phrase("Players"), phrase("New player"), phrase("Player"),
        "account-multiple-outline", "account-outline",
        phrase("Players take turns in this order. Each has a colour and a side of the board."),
    ),
    "tokens": Section(
        phrase("Tokens"), phrase("New token"), phrase("Token"), "shape-outline", "circle-outline",
        phrase("A token is a kind of piece. Give it a look and moves, then drag it to the board."),
    ),
    "traits": Section(
        phrase("Traits"), phrase("New trait"), phrase("Trait"), "puzzle-outline", "puzzle-outline",
        phrase("A trait holds moves and rules that several tokens share."),
    ),
    "moves": Section(
        phrase("Players’ moves"), phrase("New move"), phrase("Move"), "gesture-tap", "gesture-tap",
        phrase("A player’s move needs no token on the board: placing one, for example."),
    ),
    "rules": Section(
        phrase("Rules"), phrase("New rule"), phrase("Rule"),
        "cards-outline", "lightning-bolt-outline",
        phrase("A rule does something by itself when something happens."),
    ),
    "endings": Section(
        phrase("Endings"), phrase("New ending"), phrase("Ending"), "flag-checkered", "flag-outline",
        phrase("An ending says when the game is over, and who has won."),
    ),
    "variables": Section(
        phrase("Variables"), phrase("New variable"), phrase("Score"), "variable", "pound",
        phrase("A variable remembers something during play, such as a score."),
    ),
    "options": Section(
        phrase("Options"), phrase("New option"), phrase("Option"),
        "tune-variant", "toggle-switch-outline",
        phrase("An option is set before play, so that one game can have variants."),
    ),
    "piles": Section(
        phrase("Piles"), phrase("New pile"), phrase("Pile"), "layers-outline", "layers-outline",
        phrase("A pile holds tokens off the board: a deck, a hand or a bag."),
    ),
}  # fmt: skip
