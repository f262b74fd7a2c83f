"""The sorts of part that a game lists, as the window speaks of them."""

from dataclasses import dataclass

from model.wording import Phrase, phrase


@dataclass(frozen=True)
class Section:
    """One that `is_rare` stays out of the outline while it is empty."""

    title: Phrase
    new: Phrase
    first_name: Phrase
    icon: str
    part_icon: str
    about: Phrase
    is_rare: bool = False


SECTIONS = {
    "zones": Section(
        phrase("Zones"), phrase("New zone"), phrase("Zone"), "vector-square", "vector-square",
        phrase("A zone is a named set of cells, such as a goal or a home row."),
    ),
    "layers": Section(
        phrase("Layers"), phrase("New layer"), phrase("Floor"),
        "layers-triple-outline", "layers-triple-outline",
        phrase("Tokens on different layers can share a cell, like a tile and a piece on it."),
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
        phrase("A trait holds moves and rules that several tokens share."), is_rare=True,
    ),
    "mechanics": Section(
        phrase("Mechanics"), phrase("Add a mechanic"), phrase("Mechanic"),
        "cog-outline", "cog-outline",
        phrase("A mechanic is a ready-made part of a game, such as a way to win or to place."),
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
    "laws": Section(
        phrase("Laws"), phrase("New law"), phrase("Law"), "scale-balance", "scale-balance",
        phrase("A law holds for every move, such as “never leave your king attacked”."),
        is_rare=True,
    ),
    "endings": Section(
        phrase("Endings"), phrase("New ending"), phrase("Ending"), "flag-checkered", "flag-outline",
        phrase("An ending says when the game is over, and who has won."),
    ),
    "variables": Section(
        phrase("Variables"), phrase("New variable"), phrase("Score"), "variable", "pound",
        phrase("A variable remembers something during play, such as a score."),
    ),
    "levels": Section(
        phrase("Levels"), phrase("New level"), phrase("Level"), "stairs", "map-outline",
        phrase("A level is another way to start, with its own set-up, size and values."),
        is_rare=True,
    ),
    "options": Section(
        phrase("Options"), phrase("New option"), phrase("Option"),
        "tune-variant", "toggle-switch-outline",
        phrase("An option is set before play, so that one game can have variants."), is_rare=True,
    ),
    "tables": Section(
        phrase("Playing cards"), phrase("New table of playing cards"), phrase("Cards"),
        "cards-playing-outline", "table",
        phrase("A table is a deck of cards, or a list of questions. It can be pasted in."),
        is_rare=True,
    ),
    "piles": Section(
        phrase("Piles"), phrase("New pile"), phrase("Pile"), "layers-outline", "layers-outline",
        phrase("A pile holds tokens off the board: a deck, a hand or a bag."), is_rare=True,
    ),
    "actions": Section(
        phrase("Actions"), phrase("New action"), phrase("Jump"),
        "gamepad-variant-outline", "gesture-tap-button",
        phrase("An action is something to press, such as Jump or Fire. Players can rebind it."),
        is_rare=True,
    ),
    "sprites": Section(
        phrase("Sprites"), phrase("New sprite"), phrase("Sprite"),
        "animation-play-outline", "image-multiple-outline",
        phrase("A sprite is an animated look. Drop a sheet on the window, or paint one."),
        is_rare=True,
    ),
    "sounds": Section(
        phrase("Sounds"), phrase("New sound"), phrase("Sound"), "volume-high", "waveform",
        phrase("A sound file of your own. The cards that play a sound or a tune offer it."),
        is_rare=True,
    ),
    "defines": Section(
        phrase("Your cards"), phrase("New card of your own"), phrase("my card"),
        "card-text-outline", "card-text-outline",
        phrase("A card of your own names a value or some actions. It joins the palette."),
        is_rare=True,
    ),
    "screens": Section(
        phrase("Screens"), phrase("New screen"), phrase("Screen"), "monitor-multiple", "monitor",
        phrase("A screen is what players see: a menu, instructions, or the board and its score."),
    ),
    "scenarios": Section(
        phrase("Scenarios"), phrase("New scenario"), phrase("Scenario"),
        "clipboard-check-outline", "clipboard-outline",
        phrase("A scenario is a position, with what should hold there. Every edit tests it."),
    ),
}  # fmt: skip

OF_THE_BOARD = ("zones", "layers")
HELD = {
    "tokens": ("variables", "moves", "rules", "laws"),
    "traits": ("variables", "moves", "rules", "laws", "endings"),
}
"""The sorts of part that a token or a trait has of its own."""
