"""Dice, and walking along a track."""

from model.cards import Number
from model.vocabulary.word import Need, Role, Sort, preset, word
from model.wording import phrase

_ONE, _SIX = (preset(Sort.NUMBER, Number(value=number)) for number in (1, 6))
_WALK = {"cell": preset(Sort.CELL, "here"), "steps": preset(Sort.NUMBER, "rolled")}

WORDS = (
    word(
        "roll",
        Role.ACTION,
        phrase("roll {count} dice with {sides} sides"),
        {"count": _ONE, "sides": _SIX},
        "dice-multiple",
        phrase("Rolls up to 8 dice for all to see. They lie there until the next roll."),
        needs=Need.CHANCE,
    ),
    word(
        "roll_again",
        Role.ACTION,
        phrase("roll die {number} again"),
        {"number": _ONE},
        "dice-3",
        phrase("The other dice stay as they are."),
        needs=Need.CHANCE,
    ),
    word(
        "rolled",
        Sort.NUMBER,
        phrase("the roll"),
        {},
        "dice-5",
        phrase("The sum of the dice, or 0 before the first roll."),
        needs=Need.POSITION,
    ),
    word(
        "die",
        Sort.NUMBER,
        phrase("die {number}"),
        {"number": _ONE},
        "dice-1",
        phrase("What one of the dice shows. The first is die 1."),
        needs=Need.POSITION,
    ),
    word(
        "dice_showing",
        Sort.NUMBER,
        phrase("how many dice show {face}"),
        {"face": _SIX},
        "dice-6",
        phrase("Counts the dice that show this number."),
        needs=Need.POSITION,
    ),
    word(
        "is_double",
        Sort.FLAG,
        phrase("the roll is a double"),
        {},
        "dice-multiple",
        phrase("Two or more dice were rolled, and all show the same."),
        needs=Need.POSITION,
    ),
    word(
        "walk",
        Role.ACTION,
        phrase("walk the token at {cell} on by {steps} steps"),
        _WALK,
        "walk",
        phrase(
            "It goes forward cell by cell, over other tokens, and stops at the end of the track. "
            "Steps below 0 go backward."
        ),
    ),
    word(
        "walk_and_bounce",
        Role.ACTION,
        phrase("walk the token at {cell} on by {steps} steps, turning back at the end"),
        _WALK,
        "arrow-u-left-top",
        phrase("The steps that are left at the end of the track are walked backward."),
    ),
    word(
        "steps_between",
        Sort.NUMBER,
        phrase("the steps forward from {start} to {goal}"),
        {"start": preset(Sort.CELL, "here"), "goal": Sort.CELL},
        "map-marker-distance",
        phrase("How far a token must walk to get there, or 0 if it never would."),
        needs=Need.POSITION,
    ),
    word(
        "walks_over",
        Sort.EVENT,
        phrase("this token walks over {zone}"),
        {"zone": Sort.CELLS},
        "shoe-print",
        phrase("The token has walked forward through a cell of the zone, or on to it."),
        needs=Need.HERE,
    ),
    word(
        "space_at",
        Sort.KIND,
        phrase("the space at {cell}"),
        {"cell": preset(Sort.CELL, "here")},
        "map-marker-outline",
        phrase("The row of a table that is painted on the cell, or nothing."),
        needs=Need.POSITION,
    ),
    word(
        "spaces",
        Sort.CELLS,
        phrase("the cells of the spaces {rows}"),
        {"rows": Sort.KINDS},
        "map-marker-multiple-outline",
        phrase("The cells on which one of these rows of a table is painted."),
        needs=Need.POSITION,
    ),
    word(
        "as_player",
        Role.CONTROL,
        phrase("acting as {player}"),
        {"player": Sort.PLAYER},
        "account-switch-outline",
        phrase("In the cards inside, that player is “me”. For nobody they do nothing."),
        holds_cards=True,
    ),
)
