"""Free tokens: where they are, what cards do to them, and what happens to them."""

from model.cards import Number
from model.vocabulary.word import SINGLE, Need, Role, Sort, at_cell, preset, word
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

WHEN_FREE = Need.FREE | Need.TICKS
IN_PLAY = WHEN_FREE | Need.POSITION
OF_ITS_OWN = IN_PLAY | Need.HERE
THIS_TOKEN = preset(Sort.FREE, "this")
AN_ANGLE = preset(Sort.NUMBER, Number(value=90))
A_HUNDRED = preset(Sort.NUMBER, Number(value=100))

WORDS = (
    word(
        "this",
        Sort.FREE,
        phrase("this token"),
        {},
        "target-variant",
        phrase("The token whose move or rule this is."),
        needs=OF_ITS_OWN,
    ),
    word(
        "other",
        Sort.FREE,
        phrase("the other token"),
        {},
        "set-center",
        phrase("The token that this one has just touched or hit, free or on a cell."),
        needs=IN_PLAY | Need.OTHER,
    ),
    word(
        "spawned",
        Sort.FREE,
        phrase("the token just spawned"),
        {},
        "creation",
        phrase("The last token that was spawned, or no token if there was no room for it."),
        needs=IN_PLAY,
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
        word(name, Sort.NUMBER, sentence, {}, icon, help, needs=OF_ITS_OWN)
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
            needs=IN_PLAY,
        )
        for sort in SINGLE
    ),
    word(
        "spawn",
        Role.ACTION,
        phrase("spawn a {kind} at x {x}, y {y}"),
        {"kind": Sort.KIND, "x": A_HUNDRED, "y": A_HUNDRED},
        "creation",
        phrase("Makes a free token, unless there are as many as its kind has room for."),
        needs=WHEN_FREE,
    ),
    word(
        "remove_token",
        Role.ACTION,
        phrase("remove {token}"),
        {"token": THIS_TOKEN},
        "close-circle-outline",
        phrase("Takes it out of play. The cards below can still read its place and variables."),
        spelled="remove",
        needs=WHEN_FREE,
    ),
    word(
        "aim",
        Role.ACTION,
        phrase("send {token} at {angle} degrees with speed {speed}"),
        {"token": THIS_TOKEN, "angle": AN_ANGLE, "speed": A_HUNDRED},
        "arrow-projectile",
        phrase("Sets both its speeds. 0 degrees is to the right, and 90 is up."),
        needs=WHEN_FREE,
    ),
    word(
        "touches",
        Sort.EVENT,
        phrase("it touches {kinds}"),
        {"kinds": Sort.KINDS},
        "set-center",
        phrase("Happens once, as the two meet. Tokens that extend these kinds count too."),
        needs=Need.TOKEN | WHEN_FREE,
    ),
    word(
        "hits_solid",
        Sort.EVENT,
        phrase("it hits something solid"),
        {},
        "wall",
        phrase("This free token bounces, or is stopped on a side that was open before."),
        needs=Need.TOKEN | WHEN_FREE,
    ),
    word(
        "leaves_board",
        Sort.EVENT,
        phrase("it leaves the board"),
        {},
        "exit-run",
        phrase("The last of this free token has gone over an edge. It stays in play."),
        needs=Need.TOKEN | WHEN_FREE,
    ),
)
