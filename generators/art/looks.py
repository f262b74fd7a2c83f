"""Draws one look in one colour."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from generators.art.facets import emblem, jewel
from generators.art.glyphs import icon_contours
from generators.art.images import image_art
from generators.art.plates import plates
from generators.art.shapes import BODIES, Body, corners_round, outline
from generators.art.sprites import portrait
from model.assets import locked_look
from model.bodies import is_hex
from model.game import Game, Look, Shape
from runtime_player.art import Circle, Figure, FigureLayer, Image, Inlay, Lettering, Outline
from runtime_player.colours import DARK_INK, LIGHT_INK, blend, contrast, ink_on
from runtime_player.layout import Point

NEUTRAL_COLOUR = "#e0b13e"
JOINING_SHAPES = ("head", "trail")
UNSEEN_LOOK = Look(shape="square", letter="?", colour="#5d6678")
COVER_LOOK = Look(shape="block", colour="#8793ad")

_RIM = 0.036
_FRAME = 0.085
_RING = 0.11
_BEVEL = 0.06
_BARE_ROOM = 0.88
_IMAGE_ROOM = 0.96
_EMBLEM_ROOM = 0.52
_LETTER_SIZES = (0.8, 0.6, 0.44)  # of the room, for one, two and three characters


def draw_look(look: Look, owner_colour: str | None, folder: Path | None = None) -> Figure:
    """With no owner's colour, the token is neutral. An unknown icon or image is drawn as "?"."""
    colour = look.colour or owner_colour or NEUTRAL_COLOUR
    if look.image is None:
        return _figure(look.shape, look.icon, look.letter or "", colour, look.jewel)
    image = image_art(folder, look.image)
    return _pictured(look.shape, image, colour) if image else _figure(look.shape, None, "?", colour)


def draw_in_game(game: Game, look: Look, owner_colour: str | None, folder: Path | None) -> Figure:
    """With the game's own sprites and packages. A sprite stands bare, and fills its cell."""
    if look.sprite is None:
        return draw_look(locked_look(game, look), owner_colour, folder)
    colour, image = look.colour or owner_colour or NEUTRAL_COLOUR, portrait(game, look, folder)
    return _pictured("block", image, colour) if image else _figure("square", None, "?", colour)


def draw_plated(
    game: Game, look: Look, owner_colour: str | None, folder: Path | None = None
) -> Figure:
    """One cell of a token that may cover several. Its own outline stands for the look's shape."""
    colour, alone = look.colour or owner_colour or NEUTRAL_COLOUR, plates(on_hex=is_hex(game))[0]
    figure = draw_in_game(game, look.model_copy(update={"shape": "square"}), owner_colour, folder)
    is_black = contrast(colour, DARK_INK) < 1.5
    rim = blend(colour, LIGHT_INK, 0.6) if is_black else blend(colour, DARK_INK, 0.5)
    plate = FigureLayer(alone.rim, rim), FigureLayer(alone.face, colour)
    return replace(figure, layers=(*plate, *figure.layers[1:]))


def _pictured(shape: Shape, image: Image, colour: str) -> Figure:
    """The shape stays round the image, and shows whose the token is. A block is a bare tile."""
    if shape == "block":
        side = max(image.width, image.height)
        return Figure((), None, Inlay(image, image.width / side, image.height / side))
    body = BODIES.get(shape)
    scale = (body.room if body else _IMAGE_ROOM) / max(image.width, image.height)
    width, height = (round(pixels * scale, 3) for pixels in (image.width, image.height))
    layers = _figure(shape, None, "?", colour).layers
    return Figure(layers, None, Inlay(image, width, height, body.middle if body else 0.5))


@lru_cache(maxsize=2048)
def _figure(
    shape: Shape, icon: str | None, letter: str, colour: str, is_jewel: bool = False
) -> Figure:
    contours = icon_contours(icon) if icon else ()
    if icon and not contours:
        letter = "?"
    if shape == "none":
        return _bare(contours, letter, colour)
    body = BODIES[shape]
    if is_jewel:
        room, cut = max(body.room, _EMBLEM_ROOM), jewel(shape, colour)
        if contours:
            return Figure((*cut, *emblem(shape, outline(contours, _EMBLEM_ROOM, body.middle))))
        return Figure(
            cut, _lettering(letter, DARK_INK, room, body.middle, LIGHT_INK) if letter else None
        )
    if shape == "ring":
        return _ring(body, contours, letter, colour)
    if shape == "frame":
        emblem_layers = (FigureLayer(outline(contours, body.room), colour),) if contours else ()
        text = _lettering(letter, colour, body.room) if letter and not contours else None
        return Figure((FigureLayer(body.shape, None, colour, _FRAME), *emblem_layers), text)
    if shape == "block":
        return _block(body, contours, letter, colour)
    ink = ink_on(colour)
    # A rim would cut across the joints of a trail.
    rim = None if shape in JOINING_SHAPES else _rim(colour)
    base = FigureLayer(body.shape, colour, rim, _RIM)
    if contours:
        return Figure((base, FigureLayer(outline(contours, body.room, body.middle), ink)))
    if letter:
        return Figure((base,), _lettering(letter, ink, body.room, body.middle))
    if shape == "disc":
        return Figure((base, FigureLayer(Circle(0.265), None, blend(colour, ink, 0.24), 0.024)))
    return Figure((base, *_face(colour)) if shape == "head" else (base,))


def _face(colour: str) -> tuple[FigureLayer, ...]:
    def pair(apart: float, down: float, radius: float) -> Outline:
        ring = corners_round(16, radius)
        return outline([(x + side * apart, y + down) for x, y in ring] for side in (-1, 1))

    shade = blend(colour, DARK_INK, 0.45)
    return (
        FigureLayer(pair(0.22, 0.0, 0.165), "#ffffff", shade, 0.025),
        FigureLayer(pair(0.21, -0.05, 0.088), DARK_INK),
        FigureLayer(pair(0.1, -0.36, 0.032), shade),
    )


def _bare(contours: tuple[tuple[Point, ...], ...], letter: str, colour: str) -> Figure:
    if contours:
        icon = outline(contours, _BARE_ROOM)
        # Stroking under the fill keeps thin parts of the icon whole.
        return Figure(
            (FigureLayer(icon, None, _rim(colour), 1.7 * _RIM), FigureLayer(icon, colour))
        )
    if letter:
        return Figure((), _lettering(letter, colour, _BARE_ROOM, halo=_rim(colour)))
    # A token with nothing to show must still be seen.
    return Figure((FigureLayer(Circle(0.14), colour, _rim(colour), _RIM),))


def _ring(body: Body, contours: tuple[tuple[Point, ...], ...], letter: str, colour: str) -> Figure:
    rim = _rim(colour)
    marked = bool(contours or letter)
    layers = (
        FigureLayer(body.shape, ink_on(colour) if marked else None, rim, _RING + 2 * _RIM),
        FigureLayer(body.shape, None, colour, _RING),
    )
    if contours:
        return Figure((*layers, FigureLayer(outline(contours, body.room), colour)))
    return Figure(layers, _lettering(letter, colour, body.room) if letter else None)


def _block(body: Body, contours: tuple[tuple[Point, ...], ...], letter: str, colour: str) -> Figure:
    """It fills its cell, so that blocks side by side make a wall. An icon is its texture."""
    light, shade = blend(colour, LIGHT_INK, 0.2), blend(colour, DARK_INK, 0.35)
    outer, inner = 0.5, 0.5 - _BEVEL
    lit = [(-outer, outer), (-outer, -outer), (outer, -outer)]
    lit += [(inner, -inner), (-inner, -inner), (-inner, inner)]
    layers = [
        FigureLayer(body.shape, colour),
        FigureLayer(outline([lit]), light),
        FigureLayer(outline([lit], -1), shade),
    ]
    if contours:
        layers.append(FigureLayer(outline(contours, body.room), blend(colour, ink_on(colour), 0.3)))
    text = _lettering(letter, ink_on(colour), body.room) if letter and not contours else None
    return Figure(tuple(layers), text)


def _rim(colour: str) -> str:
    """Either the rim or the body stands out, on a light cell and on a dark one."""
    if ink_on(colour) == DARK_INK:
        return blend(DARK_INK, colour, 0.12)
    nearly_black = contrast(colour, DARK_INK) < 1.5
    return blend(colour, LIGHT_INK, 0.86) if nearly_black else LIGHT_INK


def _lettering(
    text: str, colour: str, room: float, middle: float = 0.5, halo: str | None = None
) -> Lettering:
    return Lettering(text, colour, round(room * _LETTER_SIZES[len(text) - 1], 3), middle, halo)
