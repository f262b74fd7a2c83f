"""Free tokens: where they are, how they move, and what they touch."""

from model.cards import Number
from model.vocabulary.word import SINGLE, Need, Role, Slot, Sort, at_cell, preset, word
from model.wording import phrase

MOTIONS = {
    "x": (phrase("x"), "axis-x-arrow", phrase("Pixels from the board’s left edge to its middle.")),
    "y": (phrase("y"), "axis-y-arrow", phrase("Pixels from the board’s bottom up to its middle.")),
    "speed_x": (phrase("speed to the right"), "arrow-right-thin", phrase("In pixels a second.")),
    "speed_y": (phrase("speed upward"), "arrow-up-thin", phrase("In pixels a second.")),
    "gravity": (
        phrase("gravity"),
        "arrow-down-thin",
        phrase("How much downward speed this free token gains in each second."),
    ),
    "bounciness": (
        phrase("bounciness"),
        "basketball",
        phrase("The per cent of its speed that it bounces off solids with. At 0 it slides."),
    ),
}
"""Every free token has these, and cards set them like variables."""

CONTACT_EVENTS = ("touches", "hits_solid")

_FREE = Need.FREE | Need.TICKS
_IN_PLAY = _FREE | Need.POSITION
_OWN = _IN_PLAY | Need.HERE
_THIS = preset(Sort.FREE, "this")
_ANGLE = preset(Sort.NUMBER, Number(value=90))
_HUNDRED = preset(Sort.NUMBER, Number(value=100))
_TEST = Slot("", Sort.FLAG, at_cell=True, is_sure=True)

WORDS = (
    word(
        "this",
        Sort.FREE,
        phrase("this token"),
        {},
        "target-variant",
        phrase("The token whose move or rule this is."),
        needs=_OWN,
    ),
    word(
        "other",
        Sort.FREE,
        phrase("the other token"),
        {},
        "set-center",
        phrase("The token that this one has just touched or hit, free or on a cell."),
        needs=_IN_PLAY | Need.OTHER,
    ),
    word(
        "spawned",
        Sort.FREE,
        phrase("the token just spawned"),
        {},
        "creation",
        phrase("The last token that was spawned, or no token if there was no room for it."),
        needs=_IN_PLAY,
    ),
    word(
        "no_token",
        Sort.FREE,
        phrase("no token"),
        {},
        "circle-off-outline",
        phrase("What a free token is once it is removed."),
    ),
    *(
        word(name, Sort.NUMBER, sentence, {}, icon, help, needs=_OWN)
        for name, (sentence, icon, help) in MOTIONS.items()
    ),
    *(
        word(
            "of_token",
            sort,
            phrase("{value} of {token}"),
            {"value": at_cell(sort), "token": Sort.FREE},
            "target-account",
            phrase("A variable or any value, with that token as “this” and its owner as “me”."),
            spelled="of",
            needs=_IN_PLAY,
        )
        for sort in SINGLE
    ),
    word(
        "spawn",
        Role.ACTION,
        phrase("spawn a {kind} at x {x}, y {y}"),
        {"kind": Sort.KIND, "x": _HUNDRED, "y": _HUNDRED},
        "creation",
        phrase("Makes a free token, unless there are as many as its kind has room for."),
        needs=_FREE,
    ),
    word(
        "remove_token",
        Role.ACTION,
        phrase("remove {token}"),
        {"token": _THIS},
        "close-circle-outline",
        phrase("Takes it out of play. The cards below can still read its place and variables."),
        spelled="remove",
        needs=_FREE,
    ),
    word(
        "aim",
        Role.ACTION,
        phrase("send {token} at {angle} degrees with speed {speed}"),
        {"token": _THIS, "angle": _ANGLE, "speed": _HUNDRED},
        "arrow-projectile",
        phrase("Sets both its speeds. 0 degrees is to the right, and 90 is up."),
        needs=_FREE,
    ),
    word(
        "touches",
        Sort.EVENT,
        phrase("it touches {kinds}"),
        {"kinds": Sort.KINDS},
        "set-center",
        phrase("Happens once, as the two meet. Tokens that extend these kinds count too."),
        needs=Need.TOKEN | _FREE,
    ),
    word(
        "hits_solid",
        Sort.EVENT,
        phrase("it hits something solid"),
        {},
        "wall",
        phrase("This free token bounces, or is stopped on a side that was open before."),
        needs=Need.TOKEN | _FREE,
    ),
    word(
        "leaves_board",
        Sort.EVENT,
        phrase("it leaves the board"),
        {},
        "exit-run",
        phrase("The last of this free token has gone over an edge. It stays in play."),
        needs=Need.TOKEN | _FREE,
    ),
    word(
        "touching",
        Sort.FLAG,
        phrase("it is touching {kinds}"),
        {"kinds": Sort.KINDS},
        "set-center",
        phrase("This token overlaps one of them now, or lies against a solid one."),
        needs=_OWN,
    ),
    word(
        "is_blocked",
        Sort.FLAG,
        phrase("it is blocked to the {way}"),
        {"way": preset(Sort.DIRECTION, "south")},
        "wall",
        phrase("Something solid stopped this free token on that side, in the last tick."),
        needs=_OWN,
    ),
    word(
        "free_tokens",
        Sort.CROWD,
        phrase("every free {kinds}"),
        {"kinds": Sort.KINDS},
        "dots-hexagon",
        phrase("The free tokens of these kinds, and of those that extend them."),
        needs=_IN_PLAY,
    ),
    word(
        "crowd_where",
        Sort.CROWD,
        phrase("those of {tokens} for which {condition}"),
        {"tokens": Sort.CROWD, "condition": _TEST},
        "filter-outline",
        phrase("Tests each free token, as “this”."),
        spelled="where",
        needs=_FREE,
    ),
    word(
        "crowd_count",
        Sort.NUMBER,
        phrase("how many there are of {tokens}"),
        {"tokens": Sort.CROWD},
        "counter",
        phrase("How many free tokens these are."),
        spelled="count",
        needs=_FREE,
    ),
    word(
        "crowd_any",
        Sort.FLAG,
        phrase("there is one of {tokens}"),
        {"tokens": Sort.CROWD},
        "check-circle-outline",
        phrase("There is at least one such free token."),
        spelled="any",
        needs=_FREE,
    ),
    word(
        "for_each",
        Role.CONTROL,
        phrase("for each free token {name} in {items}"),
        {"name": preset(Sort.NAME, "item"), "items": Sort.CROWD},
        "format-list-bulleted",
        phrase("Does the cards inside once for each, but not for those that they spawn."),
        spelled="for each",
        needs=_FREE,
        holds_cards=True,
    ),
    word(
        "the",
        Sort.FREE,
        phrase("the {kinds}"),
        {"kinds": Sort.KINDS},
        "target-variant",
        phrase("The first free token of these kinds, or no token."),
        needs=_IN_PLAY,
    ),
    word(
        "nearest_token",
        Sort.FREE,
        phrase("the nearest {kinds}"),
        {"kinds": Sort.KINDS},
        "radar",
        phrase("The free token of these kinds that is nearest to this one, or no token."),
        spelled="nearest",
        needs=_OWN,
    ),
    word(
        "distance_between",
        Sort.NUMBER,
        phrase("the pixels from {token} to {other}"),
        {"token": _THIS, "other": Sort.FREE},
        "ruler",
        phrase("In a straight line between their middles. It is 0 if either is no token."),
        spelled="distance",
        needs=_IN_PLAY,
    ),
    word(
        "angle_to",
        Sort.NUMBER,
        phrase("the angle toward {token}"),
        {"token": Sort.FREE},
        "angle-acute",
        phrase("From this token, in degrees from 0 to 359. 0 is to the right, and 90 is up."),
        needs=_OWN,
    ),
    *(
        word(name, sort, sentence, {"token": _THIS}, icon, help, needs=_IN_PLAY)
        for name, sort, sentence, icon, help in (
            (
                "angle_of",
                Sort.NUMBER,
                phrase("the angle at which {token} moves"),
                "angle-acute",
                phrase("In degrees from 0 to 359. 0 is to the right, and 90 is up."),
            ),
            (
                "speed_of",
                Sort.NUMBER,
                phrase("the speed of {token}"),
                "speedometer",
                phrase("In pixels a second, whichever way it moves."),
            ),
            (
                "kind_of",
                Sort.KIND,
                phrase("the kind of {token}"),
                "circle-double",
                phrase("What kind of token it is."),
            ),
            (
                "owner_of",
                Sort.PLAYER,
                phrase("the owner of {token}"),
                "account-question-outline",
                phrase("Who owns it, or nobody."),
            ),
            (
                "cell_under",
                Sort.CELL,
                phrase("the cell under {token}"),
                "map-marker-down",
                phrase("The cell that its middle is over. For this token, that is “here”."),
            ),
            (
                "hull_width",
                Sort.NUMBER,
                phrase("the width of the hull of {token}"),
                "arrow-expand-horizontal",
                phrase("How many pixels wide the part is that it touches with."),
            ),
            (
                "hull_height",
                Sort.NUMBER,
                phrase("the height of the hull of {token}"),
                "arrow-expand-vertical",
                phrase("How many pixels high the part is that it touches with."),
            ),
        )
    ),
    word(
        "solid_cells",
        Sort.CELLS,
        phrase("the solid cells"),
        {},
        "wall",
        phrase("The cells that hold a solid token, on any layer."),
        needs=_IN_PLAY,
    ),
    word(
        "cell_at_pixel",
        Sort.CELL,
        phrase("the cell at x {x}, y {y}"),
        {"x": Sort.NUMBER, "y": Sort.NUMBER},
        "crosshairs",
        phrase("The cell that holds this pixel, or nowhere."),
        needs=_IN_PLAY,
    ),
    *(
        word(name, Sort.NUMBER, sentence, {}, icon, phrase("In pixels."), needs=_FREE)
        for name, sentence, icon in (
            ("board_width", phrase("the board’s width"), "arrow-expand-horizontal"),
            ("board_height", phrase("the board’s height"), "arrow-expand-vertical"),
        )
    ),
    *(
        word(name, Sort.NUMBER, sentence, {"angle": _ANGLE, "length": _HUNDRED}, icon, help)
        for name, sentence, icon, help in (
            (
                "sine",
                phrase("the sine of {angle} degrees, times {length}"),
                "sine-wave",
                phrase("How far up a line of this length goes at this angle."),
            ),
            (
                "cosine",
                phrase("the cosine of {angle} degrees, times {length}"),
                "cosine-wave",
                phrase("How far to the right a line of this length goes at this angle."),
            ),
        )
    ),
)
