"""Shapes that are cut like jewels, and lit from the top left."""

import math
from collections.abc import Sequence

from generators.art.shapes import corners_round, cross_corners, outline
from model.game import Shape
from runtime_player.art import Circle, FigureLayer, Outline
from runtime_player.colours import LIGHT_INK, blend
from runtime_player.layout import Point

_SHADOW = "#14102b"
_GLEAM = "#fff3b8"
_LIGHT = (-0.55, -0.835)
_RIM = 0.045

_OCTAGON = [(-0.22, -0.37), (0.22, -0.37), (0.37, -0.22), (0.37, 0.22)]

# The corners clockwise, the height of their middle, and the share that the flat top takes.
_CUTS: dict[Shape, tuple[Sequence[Point], float, float]] = {
    "square": (_OCTAGON + [(-x, -y) for x, y in _OCTAGON], 0.5, 0.6),
    "diamond": (corners_round(4, 0.45, 0.38), 0.5, 0.52),
    "triangle": (corners_round(3, 0.48), 0.61, 0.48),
    "hexagon": (corners_round(6, 0.42), 0.5, 0.58),
    "star": (corners_round(10, 0.45, 0.24), 0.535, 0),
    "cross": (cross_corners(0.135, 0.4), 0.5, 0.5),
    "ring": (corners_round(12, 0.43), 0.5, 0.68),
    "block": ([(-0.47, -0.47), (0.47, -0.47), (0.47, 0.47), (-0.47, 0.47)], 0.5, 0.66),
}
_CUTS["frame"] = _CUTS["block"]


def jewel(shape: Shape, colour: str) -> tuple[FigureLayer, ...]:
    """A disc is polished round, and has no facets."""
    rim = blend(colour, _SHADOW, 0.72)
    if shape == "disc":
        return _polished(colour, rim)
    corners, middle, top = _CUTS[shape]
    layers = [FigureLayer(outline([corners], middle=middle), colour, rim, _RIM)]
    for start, end in zip(corners, (*corners[1:], corners[0]), strict=True):
        facet = [start, end, *((x * top, y * top) for x, y in (end, start))]
        layers.append(FigureLayer(outline([facet], middle=middle), _lit(colour, start, end)))
    if top:
        face = _SHADOW if shape == "ring" else blend(colour, LIGHT_INK, 0.1)
        edge = blend(colour, LIGHT_INK, 0.45)
        layers.append(FigureLayer(outline([corners], top, middle), face, edge, 0.014))
    x, y = max(corners, key=lambda corner: corner[0] * _LIGHT[0] + corner[1] * _LIGHT[1])
    reach = max(top, 0.45)
    return (*layers, _glint(x * reach, y * reach + middle - 0.5))


def emblem(shape: Shape, icon: Outline) -> tuple[FigureLayer, ...]:
    """Dark with a white edge, so that it shows on every facet. A ring's middle is dark itself."""
    if shape == "ring":
        return (FigureLayer(icon, _GLEAM),)
    return FigureLayer(icon, None, LIGHT_INK, 0.05), FigureLayer(icon, _SHADOW)


def _lit(colour: str, start: Point, end: Point) -> str:
    """The colour of the facet that slopes down to this edge."""
    outward = end[1] - start[1], start[0] - end[0]
    light = (outward[0] * _LIGHT[0] + outward[1] * _LIGHT[1]) / math.hypot(*outward)
    if light > 0:
        return blend(colour, LIGHT_INK, 0.55 * light * light)
    return blend(colour, _SHADOW, -0.42 * light)


def _polished(colour: str, rim: str) -> tuple[FigureLayer, ...]:
    layers = [FigureLayer(Circle(0.385), blend(colour, _SHADOW, 0.3), rim, _RIM / 2)]
    shades = [blend(colour, _SHADOW, share) for share in (0.18, 0.08, 0)]
    for step, shade in enumerate((*shades, blend(colour, LIGHT_INK, 0.6)), 1):
        radius, shift = 0.375 - 0.011 * step * (step + 2), 0.011 * step * (step + 2) * 0.85
        ball = [
            (x + _LIGHT[0] * shift, y + _LIGHT[1] * shift) for x, y in corners_round(28, radius)
        ]
        layers.append(FigureLayer(outline([ball]), shade))
    return (*layers, _glint(_LIGHT[0] * 0.23, _LIGHT[1] * 0.23))


def _glint(across: float, down: float) -> FigureLayer:
    star = [(x + across, y + down) for x, y in corners_round(8, 0.1, 0.024)]
    return FigureLayer(outline([star]), LIGHT_INK)
