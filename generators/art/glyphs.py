"""Icons as polygons, read from the font one glyph at a time."""

import logging
import math
from functools import cache
from io import BytesIO
from threading import Lock
from typing import Any

from generators.art.shapes import curve
from model.icons import icon_codes, icon_font
from runtime_player.layout import Point

_TOLERANCE = 0.002  # of the em: how far a polygon may stray from its curve
_reading = Lock()  # fontTools unpacks tables in place, on first use


@cache
def icon_contours(name: str) -> tuple[tuple[Point, ...], ...]:
    """In a square of side 1 round the origin, y down. An unknown icon has none."""
    code = icon_codes().get(name)
    if code is None:
        return ()
    with _reading:
        font = _font()
        glyphs = font["glyf"]
        points, ends, flags = glyphs[font.getBestCmap()[code]].getCoordinates(glyphs)
        em = font["head"].unitsPerEm
        middle = (font["hhea"].ascent + font["hhea"].descent) / 2
    nodes = [
        ((x / em - 0.5, (middle - y) / em), bool(flag & 1))
        for (x, y), flag in zip(points, flags, strict=True)
    ]
    starts = [0, *(end + 1 for end in ends)]
    contours = (
        _flattened(nodes[start : end + 1]) for start, end in zip(starts, ends, strict=False)
    )
    return tuple(contour for contour in contours if len(contour) > 2)


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    # It would print remarks on this font's timestamps and padding.
    logging.getLogger("fontTools.ttLib").setLevel(logging.ERROR)
    return TTFont(BytesIO(icon_font().read_bytes()), lazy=True)


def _flattened(nodes: list[tuple[Point, bool]]) -> tuple[Point, ...]:
    """TrueType implies a point on the curve halfway between two that are off it."""
    points: list[Point] = []
    for index, (point, on_curve) in enumerate(nodes):
        if on_curve:
            points.append(point)
            continue
        start, end = (
            other if is_on else _halfway(point, other)
            for other, is_on in (nodes[index - 1], nodes[(index + 1) % len(nodes)])
        )
        bulge = math.dist(point, _halfway(start, end)) / 2
        points += curve(start, point, end, max(1, math.ceil(math.sqrt(bulge / _TOLERANCE))))
    return tuple(
        point for index, point in enumerate(points) if math.dist(point, points[index - 1]) > 1e-6
    )


def _halfway(point: Point, other: Point) -> Point:
    return (point[0] + other[0]) / 2, (point[1] + other[1]) / 2
