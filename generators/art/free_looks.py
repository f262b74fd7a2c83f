"""Stretches the look of a free token over its width and height."""

from dataclasses import replace
from functools import lru_cache
from math import copysign

from generators.art.shapes import corners_round, outline
from model.game import Look
from runtime_player.art import Circle, Figure, FigureLayer, Inlay, Outline
from runtime_player.layout import Point

_ELLIPSE_SIDES = 48
_BOXY_LAYERS = {"square": 1, "block": 3}  # their corners and bevels keep their shape


@lru_cache(maxsize=512)
def stretched(figure: Figure, look: Look, width: int, height: int) -> Figure:
    """It lies in the middle of a square of its longer side. An emblem on a shape is not warped."""
    box = width / max(width, height), height / max(width, height)
    if not figure.layers:
        text = figure.lettering and replace(
            figure.lettering, size=figure.lettering.size * min(box) * 1.25
        )
        return Figure((), text, figure.inlay and Inlay(figure.inlay.image, *box))
    (x, y), (across, down) = _extent(figure.layers[0])
    small = min(box[0] / across, box[1] / down)
    has_emblem = look.icon is not None and look.shape != "none" and not look.jewel
    body = len(figure.layers) - (has_emblem and not figure.lettering and not figure.inlay)
    boxy = 0 if look.jewel else _BOXY_LAYERS.get(look.shape, 0)

    def placed(point: Point, layer: int) -> Point:
        right, below = point[0] - x, point[1] - y
        if layer < boxy:
            spare = (box[0] - across * small) / 2, (box[1] - down * small) / 2
            return (
                right * small + copysign(spare[0], right),
                below * small + copysign(spare[1], below),
            )
        if layer < body:
            return right * box[0] / across, below * box[1] / down
        return right * small, below * small

    layers = tuple(
        replace(
            layer,
            shape=outline([placed(point, at) for point in one] for one in _contours(layer.shape)),
            width=layer.width * small,
        )
        for at, layer in enumerate(figure.layers)
    )
    text, inlay = figure.lettering, figure.inlay
    if text:
        text = replace(text, size=text.size * small, middle=0.5 + (text.middle - y) * small)
    if inlay:
        middle = 0.5 + (inlay.middle - y) * small
        inlay = Inlay(inlay.image, inlay.width * small, inlay.height * small, middle)
    return Figure(layers, text, inlay)


def _contours(shape: Circle | Outline) -> tuple[tuple[Point, ...], ...]:
    if isinstance(shape, Outline):
        return shape.contours
    return outline([corners_round(_ELLIPSE_SIDES, shape.radius)]).contours


def _extent(layer: FigureLayer) -> tuple[Point, Point]:
    """Its middle and its size, with its stroke."""
    xs, ys = zip(*(point for one in _contours(layer.shape) for point in one), strict=True)
    rim = layer.width if layer.stroke else 0
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return middle, (max(xs) - min(xs) + rim, max(ys) - min(ys) + rim)
