"""A figure in one of the console's guises."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from runtime_player.art import TRAIL_RADIUS, Art, Circle, Figure, FigureLayer, Image, Outline
from runtime_player.console.guises import facing_in
from runtime_player.console.scene import BEAD, FAINT_GUISE, FRAME_GUISE, JOINED, MIRRORED_GUISE
from runtime_player.kernel.rules import NOBODY
from runtime_player.layout import Layout, Point

FAINT_OPACITY = 0.5

# It points up, and reaches past its cell so that no seam shows.
_ARM = tuple((0.5 + x * TRAIL_RADIUS, y) for x, y in ((-1, -0.02), (1, -0.02), (1, 0.5), (-1, 0.5)))


def figure_in_guise(art: Art, kind: int, owner: int, guise: int) -> Figure:
    """Whatever is faint the host draws at FAINT_OPACITY, as one picture if it can."""
    figure = _posed(art, kind, art.figure(kind, owner), guise)
    guise %= FAINT_GUISE
    return _guised(figure, guise, angle_of(facing_in(guise), art.board.layout)) if guise else figure


def free_figure(art: Art, kind: int, owner: int, guise: int) -> Figure:
    return _posed(art, kind, art.free_look(kind).figures[owner], guise)


def usual_free_looks(art: Art) -> Iterator[tuple[int, int, int]]:
    """The kinds, owners and guises that a host does well to paint before play."""
    for kind, look in enumerate(art.free):
        sprite = art.sprites[kind] if art.sprites else None
        if look and sprite:
            for frame in range(1, len(sprite.frames) + 1):
                yield from (
                    (kind, NOBODY, frame * FRAME_GUISE + way) for way in (0, MIRRORED_GUISE)
                )
        elif look:
            yield from ((kind, owner, 0) for owner in range(NOBODY, len(look.figures) - 1))


def _posed(art: Art, kind: int, figure: Figure, guise: int) -> Figure:
    """With its sprite's frame, and mirrored. Letters stay the right way round."""
    inlay = figure.inlay
    if inlay and guise >= FRAME_GUISE and art.sprites and (sprite := art.sprites[kind % JOINED]):
        # A token that is becoming another may still be drawn as what it was.
        png = sprite.frames[min(guise // FRAME_GUISE, len(sprite.frames)) - 1]
        frame = Image(png, sprite.width, sprite.height)
        figure = replace(figure, inlay=replace(inlay, image=frame, is_crisp=True))
    return _mirrored(figure) if guise & MIRRORED_GUISE else figure


def _mirrored(figure: Figure) -> Figure:
    layers = tuple(
        layer
        if isinstance(layer.shape, Circle)
        else replace(
            layer,
            shape=Outline(tuple(tuple((1 - x, y) for x, y in one) for one in layer.shape.contours)),
        )
        for layer in figure.layers
    )
    return Figure(
        layers, figure.lettering, figure.inlay and replace(figure.inlay, is_mirrored=True)
    )


def angle_of(facing: int, layout: Layout) -> float:
    """In radians, clockwise from up."""
    right, up = facing % 3 - 1, facing // 3 - 1
    return math.atan2(right + up * layout.slant, up * layout.pitch)


@lru_cache(maxsize=1024)
def _guised(figure: Figure, guise: int, angle: float) -> Figure:
    if guise & BEAD:
        return Figure(figure.layers[:1])
    fill = figure.layers[0].fill if figure.layers else None
    sides = [side for side in range(4) if guise >> 2 * side & 1 and fill]
    arms = [FigureLayer(_turned_outline((_ARM,), (1 - side) * math.pi / 2), fill) for side in sides]
    layers = [
        layer
        if isinstance(layer.shape, Circle)
        else replace(layer, shape=_turned_outline(layer.shape.contours, angle))
        for layer in figure.layers
    ]
    inlay = figure.inlay and replace(figure.inlay, angle=angle)
    return Figure((*arms, *layers), figure.lettering, inlay)


def _turned_outline(contours: tuple[tuple[Point, ...], ...], angle: float) -> Outline:
    turn, middle = complex(math.cos(angle), math.sin(angle)), complex(0.5, 0.5)
    turned = (((complex(*point) - middle) * turn + middle for point in each) for each in contours)
    return Outline(tuple(tuple((point.real, point.imag) for point in each) for each in turned))
