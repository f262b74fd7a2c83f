"""What must be kept of each token's look, however small it is drawn."""

from dataclasses import dataclass, field
from enum import IntEnum

from generators.art import NEUTRAL_COLOUR, scale_on_board
from generators.art.looks import COVER_LOOK, UNSEEN_LOOK
from model.game import Game, Look
from model.pixels import CLEAR, Drawing, drawing_of
from runtime_player.art import Art, Figure
from runtime_player.colours import contrast
from runtime_player.kernel.rules import COVERING, NOBODY, UNSEEN

Who = tuple[int, int]
"""A kind and an owner."""

_NO_PART_OF_IT = {"faces": None, "faint_for_rivals": False, "notes": (), "remark": None}


class Tone(IntEnum):
    """What stands for a colour in black and white. Higher numbers are further shadings."""

    SOLID = 0
    HOLLOW = 1
    SHADED = 2


@dataclass(frozen=True)
class Gist:
    """Tokens that look the same on the desktop have the same gist."""

    look: Look
    colour: str
    figure: Figure
    tone: int = Tone.SOLID
    scale: float = 1
    is_plated: bool = False
    is_floor: bool = False  # other tokens stand on it
    shows_owner: bool = False
    needs_icon: bool = False  # nothing else tells it from another kind
    drawing: Drawing = ()
    may_occur: bool = field(default=False, compare=False)


def gists_of(game: Game, art: Art, paper: str) -> dict[Who, Gist]:
    """Those that are most likely to be seen come first."""
    seats = range(len(art.colours))
    seat_tones = _tones(art.colours, paper)
    gists: dict[Who, Gist] = {}
    unlikely: dict[Who, Gist] = {}
    for kind, token in enumerate(game.tokens):
        look = token.look.model_copy(update=_NO_PART_OF_IT)
        if look.sprite:  # which stands bare, as an image on a block does
            look = Look(shape="block", image=look.sprite, colour=look.colour)
        shows_owner = not (token.neutral or look.colour)
        drawing, own_tone = drawing_of(token.pixels), _own_tone(game, look, paper)
        alike = (one.look for one in game.tokens if one.owner == token.owner)
        icons = {one.icon for one in alike if (one.shape, one.colour) == (look.shape, look.colour)}
        for owner in (*seats, NOBODY):
            is_owned = shows_owner and owner != NOBODY
            colour = art.colours[owner] if is_owned else look.colour or NEUTRAL_COLOUR
            tone = own_tone
            if shows_owner:
                tone = seat_tones[owner] if is_owned else max(len(seats), Tone.SHADED)
            if token.owner and look.shape in ("cross", "ring"):
                tone = Tone.SOLID  # too thin to be hollow
            may_own = owner != NOBODY and token.owner in (None, game.players[owner].name)
            gist = Gist(
                look,
                colour,
                art.figure(kind, owner),
                tone,
                scale_on_board(game, kind),
                is_plated=token.body is not None,
                is_floor=art.depths[kind] < max(art.depths),
                shows_owner=shows_owner,
                may_occur=may_own or not shows_owner,
                needs_icon=len(icons - {None}) > 1,
                drawing=drawing if set("".join(drawing)) - {CLEAR} else (),
            )
            (gists if gist.may_occur else unlikely)[kind, owner] = gist
    for owner, look in ((NOBODY, UNSEEN_LOOK), (COVERING, COVER_LOOK)):
        figure = art.figure(UNSEEN, owner)
        tone = Tone.SHADED if owner == COVERING else Tone.SOLID
        gists[UNSEEN, owner] = Gist(look, look.colour or NEUTRAL_COLOUR, figure, tone)
    return gists | unlikely


def _tones(colours: tuple[str, ...], paper: str) -> list[int]:
    """Of the first two, the one that is more like the paper is hollow."""
    is_swapped = len(colours) > 1 and contrast(colours[0], paper) < contrast(colours[1], paper)
    return [seat ^ is_swapped if seat < 2 else seat for seat in range(len(colours))]


def _own_tone(game: Game, look: Look, paper: str) -> int:
    """Tokens that differ mostly in colour are toned as players are."""
    alike = (one.look.colour for one in game.tokens if one.look.shape == look.shape)
    colours = tuple(dict.fromkeys(colour for colour in alike if colour))
    if look.colour is None or look.shape in ("none", "block"):
        return Tone.SOLID
    if len(colours) == 1 and look.shape == "disc" and look.jewel:
        return Tone.HOLLOW  # or it would pass for a hexagon
    return _tones(colours, paper)[colours.index(look.colour)]
