"""The states of sprites."""

from model.vocabulary.word import Need, Role, Sort, preset, word
from model.wording import phrase

_OWN = Need.POSITION | Need.HERE

WORDS = (
    word(
        "animate",
        Role.ACTION,
        phrase("animate as {state}"),
        {"state": Sort.STATE},
        "animation-play-outline",
        phrase("This token’s sprite plays that state, unless it is in it already."),
        needs=_OWN | Need.TOKEN,
    ),
    word(
        "animate_again",
        Role.ACTION,
        phrase("animate as {state} from its start"),
        {"state": Sort.STATE},
        "replay",
        phrase("This token’s sprite plays that state from its first frame, whatever it showed."),
        needs=_OWN | Need.TOKEN,
    ),
    word(
        "is_playing",
        Sort.FLAG,
        phrase("{state} is playing"),
        {"state": Sort.STATE},
        "play-box-outline",
        phrase("This token’s sprite is in that state, and the state has not ended."),
        needs=_OWN,
    ),
    word(
        "mirror",
        Role.ACTION,
        phrase("look mirrored if {flag}"),
        {"flag": preset(Sort.FLAG, "yes")},
        "flip-horizontal",
        phrase("Draws this token with left and right swapped, or as usual. Its shape stays."),
        needs=_OWN | Need.TOKEN,
    ),
    word(
        "animation_ends",
        Sort.EVENT,
        phrase("the animation {state} ends"),
        {"state": Sort.STATE},
        "animation-outline",
        phrase("This token has shown that state’s last frame. One that loops ends every round."),
        needs=_OWN | Need.TICKS,
    ),
)
SPRITE_WORDS = frozenset(one.id for one in WORDS)
