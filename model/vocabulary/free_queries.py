"""What cards can ask about free tokens: contacts, crowds, distances and angles."""

from model.vocabulary.motion import A_HUNDRED, AN_ANGLE, IN_PLAY, OF_ITS_OWN, THIS_TOKEN, WHEN_FREE
from model.vocabulary.word import Role, Slot, Sort, preset, word
from model.wording import phrase

_TEST = Slot("", Sort.FLAG, at_cell=True, is_sure=True)

WORDS = (
    word(
        "touching",
        Sort.FLAG,
        phrase("it is touching {kinds}"),
        {"kinds": Sort.KINDS},
        "set-center",
        phrase("This token overlaps one of them now, or lies against a solid one."),
        needs=OF_ITS_OWN,
    ),
    word(
        "is_blocked",
        Sort.FLAG,
        phrase("it is blocked to the {way}"),
        {"way": preset(Sort.DIRECTION, "south")},
        "wall",
        phrase("Something solid stopped this free token on that side, in the last tick."),
        needs=OF_ITS_OWN,
    ),
    word(
        "free_tokens",
        Sort.CROWD,
        phrase("every free {kinds}"),
        {"kinds": Sort.KINDS},
        "dots-hexagon",
        phrase("The free tokens of these kinds, and of those that extend them."),
        needs=IN_PLAY,
    ),
    word(
        "crowd_where",
        Sort.CROWD,
        phrase("those of {tokens} for which {condition}"),
        {"tokens": Sort.CROWD, "condition": _TEST},
        "filter-outline",
        phrase("Tests each free token, as “this”."),
        spelled="where",
        needs=WHEN_FREE,
    ),
    word(
        "crowd_count",
        Sort.NUMBER,
        phrase("how many there are of {tokens}"),
        {"tokens": Sort.CROWD},
        "counter",
        phrase("How many free tokens these are."),
        spelled="count",
        needs=WHEN_FREE,
    ),
    word(
        "crowd_any",
        Sort.FLAG,
        phrase("there is one of {tokens}"),
        {"tokens": Sort.CROWD},
        "check-circle-outline",
        phrase("There is at least one such free token."),
        spelled="any",
        needs=WHEN_FREE,
    ),
    word(
        "for_each",
        Role.CONTROL,
        phrase("for each free token {name} in {items}"),
        {"name": preset(Sort.NAME, "item"), "items": Sort.CROWD},
        "format-list-bulleted",
        phrase("Does the cards inside once for each, but not for those that they spawn."),
        spelled="for each",
        needs=WHEN_FREE,
        holds_cards=True,
    ),
    word(
        "the",
        Sort.FREE,
        phrase("the {kinds}"),
        {"kinds": Sort.KINDS},
        "target-variant",
        phrase("The first free token of these kinds, or no token."),
        needs=IN_PLAY,
    ),
    word(
        "nearest_token",
        Sort.FREE,
        phrase("the nearest {kinds}"),
        {"kinds": Sort.KINDS},
        "radar",
        phrase("The free token of these kinds that is nearest to this one, or no token."),
        spelled="nearest",
        needs=OF_ITS_OWN,
    ),
    word(
        "distance_between",
        Sort.NUMBER,
        phrase("the pixels from {token} to {other}"),
        {"token": THIS_TOKEN, "other": Sort.FREE},
        "ruler",
        phrase("In a straight line between their middles. It is 0 if either is no token."),
        spelled="distance",
        needs=IN_PLAY,
    ),
    word(
        "angle_to",
        Sort.NUMBER,
        phrase("the angle toward {token}"),
        {"token": Sort.FREE},
        "angle-acute",
        phrase("From this token, in degrees from 0 to 359. 0 is to the right, and 90 is up."),
        needs=OF_ITS_OWN,
    ),
    *(
        word(name, sort, sentence, {"token": THIS_TOKEN}, icon, help, needs=IN_PLAY)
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
        needs=IN_PLAY,
    ),
    word(
        "cell_at_pixel",
        Sort.CELL,
        phrase("the cell at x {x}, y {y}"),
        {"x": Sort.NUMBER, "y": Sort.NUMBER},
        "crosshairs",
        phrase("The cell that holds this pixel, or nowhere."),
        needs=IN_PLAY,
    ),
    *(
        word(name, Sort.NUMBER, sentence, {}, icon, phrase("In pixels."), needs=WHEN_FREE)
        for name, sentence, icon in (
            ("board_width", phrase("the board’s width"), "arrow-expand-horizontal"),
            ("board_height", phrase("the board’s height"), "arrow-expand-vertical"),
        )
    ),
    *(
        word(name, Sort.NUMBER, sentence, {"angle": AN_ANGLE, "length": A_HUNDRED}, icon, help)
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
