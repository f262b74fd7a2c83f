"""Paints a figure with Pillow. Its edges are hard, so paint it large and scale it down."""

import math
from base64 import b64decode
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from runtime_player.art import Circle, Figure, FigureLayer, Inlay
from runtime_player.layout import Point

_CIRCLE_SIDES = 120


def painted(figure: Figure, side: int) -> Image.Image:
    picture = Image.new("RGBA", (side, side))
    for layer in figure.layers:
        _paint_layer(picture, layer)
    if figure.inlay:
        _paint_inlay(picture, figure.inlay)
    if (letters := figure.lettering) and letters.text.isascii():  # as Pillow's own font is
        size, place = letters.size * side, _pixel(picture, (0.5, letters.middle))
        ImageDraw.Draw(picture).text(
            place, letters.text, letters.colour, anchor="mm", font_size=size, stroke_width=size / 40
        )
    return picture


def _paint_layer(picture: Image.Image, layer: FigureLayer) -> None:
    shape = layer.shape
    contours = [_round(shape)] if isinstance(shape, Circle) else shape.contours
    polygons = [[_pixel(picture, at) for at in contour] for contour in contours if len(contour) > 2]
    if layer.fill:
        winding = np.zeros(picture.size, np.int8)
        for points in polygons:
            mask = Image.new("L", picture.size)
            ImageDraw.Draw(mask).polygon(points, fill=1)
            winding += np.asarray(mask, np.int8) * _way_round(points)
        picture.paste(layer.fill, mask=Image.fromarray(winding != 0))
    for points in polygons if layer.stroke else ():
        width = round(layer.width * picture.width)
        ImageDraw.Draw(picture).line([*points, *points[:2]], layer.stroke, width, joint="curve")


def _paint_inlay(picture: Image.Image, inlay: Inlay) -> None:
    size = max(1, round(inlay.width * picture.width)), max(1, round(inlay.height * picture.width))
    image = Image.open(BytesIO(b64decode(inlay.image.png))).convert("RGBA")
    image = image.resize(size, Image.Resampling.NEAREST if inlay.is_crisp else None)
    image = ImageOps.mirror(image) if inlay.is_mirrored else image
    left, top = _pixel(picture, (0.5 - inlay.width / 2, inlay.middle - inlay.height / 2))
    picture.alpha_composite(image, (round(left), round(top)))


def _round(circle: Circle) -> tuple[Point, ...]:
    angles = (math.tau * side / _CIRCLE_SIDES for side in range(_CIRCLE_SIDES))
    radius = circle.radius
    return tuple((0.5 + radius * math.cos(one), 0.5 + radius * math.sin(one)) for one in angles)


def _way_round(points: list[Point]) -> int:
    sides = zip(points, [*points[1:], points[0]], strict=True)
    return 1 if sum(x * next_y - y * next_x for (x, y), (next_x, next_y) in sides) > 0 else -1


def _pixel(picture: Image.Image, point: Point) -> Point:
    return point[0] * picture.width, point[1] * picture.height
