"""The shapes that a look may have."""

import math
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace

from model.game import Shape
from runtime_player.art import TRAIL_RADIUS, Circle, Figure, Inlay, Outline
from runtime_player.layout import Point

_DIGITS = 3
_CORNER_STEPS = 4


@dataclass(frozen=True)
class Body:
    """An icon or letter gets a square of side `room`, centred on (0.5, `middle`)."""

    shape: Circle | Outline
    room: float
    middle: float = 0.5


def outline(contours: Iterable[Iterable[Point]], scale: float = 1, middle: float = 0.5) -> Outline:
    """Puts contours that are drawn round the origin into the unit square."""
    return Outline(
        tuple(
            tuple(
                (round(0.5 + x * scale, _DIGITS), round(middle + y * scale, _DIGITS))
                for x, y in contour
            )
            for contour in contours
        )
    )


def scaled(figure: Figure, scale: float) -> Figure:
    """Round the middle of its cell."""

    def shape_of(shape: Circle | Outline) -> Circle | Outline:
        if isinstance(shape, Circle):
            return Circle(shape.radius * scale)
        return outline((((x - 0.5, y - 0.5) for x, y in each) for each in shape.contours), scale)

    def moved(middle: float) -> float:
        return 0.5 + (middle - 0.5) * scale

    text, inlay = figure.lettering, figure.inlay
    return Figure(
        tuple(
            replace(layer, shape=shape_of(layer.shape), width=layer.width * scale)
            for layer in figure.layers
        ),
        text and replace(text, size=text.size * scale, middle=moved(text.middle)),
        inlay
        and Inlay(inlay.image, inlay.width * scale, inlay.height * scale, moved(inlay.middle)),
    )


def curve(start: Point, control: Point, end: Point, steps: int) -> list[Point]:
    """Points along a quadratic Bézier curve, leaving out its start."""

    def along(axis: int, t: float) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t * t * end[axis]

    return [(along(0, step / steps), along(1, step / steps)) for step in range(1, steps + 1)]


def corners_round(count: int, *radii: float) -> list[Point]:
    """Clockwise from the top, taking the radii in turn."""
    return [
        (
            radii[index % len(radii)] * math.sin(math.tau * index / count),
            -radii[index % len(radii)] * math.cos(math.tau * index / count),
        )
        for index in range(count)
    ]


def toward(point: Point, other: Point, reach: float) -> Point:
    share = reach / math.dist(point, other)
    (x, y), (other_x, other_y) = point, other
    return x + (other_x - x) * share, y + (other_y - y) * share


def softened(
    corners: Sequence[Point], reach: float, only: Container[int] | None = None
) -> list[Point]:
    """A polygon with its corners rounded off: all of them, or those at some indices."""
    points: list[Point] = []
    for index, corner in enumerate(corners):
        start = toward(corner, corners[index - 1], reach)
        end = toward(corner, corners[(index + 1) % len(corners)], reach)
        is_soft = only is None or index in only
        points += [start, *curve(start, corner, end, _CORNER_STEPS)] if is_soft else [corner]
    return points


def _rounded(corners: Sequence[Point], reach: float, middle: float = 0.5) -> Outline:
    return outline([softened(corners, reach)], middle=middle)


def cross_corners(arm: float, length: float) -> list[Point]:
    """Four arms, turned to lie along the diagonals."""
    points: list[Point] = []
    for quarter in range(4):
        turn = complex(1, 1) / math.sqrt(2) * 1j**quarter
        for corner in (complex(length, -arm), complex(length, arm), complex(arm, arm)):
            points.append(((corner * turn).real, (corner * turn).imag))
    return points


_HEAD = [(-0.33, -0.48), (0.33, -0.48), (0.52, 0.08), (0.3, 0.45), (-0.3, 0.45), (-0.52, 0.08)]
_SQUARE = [(-0.37, -0.37), (0.37, -0.37), (0.37, 0.37), (-0.37, 0.37)]

BODIES: dict[Shape, Body] = {
    "disc": Body(Circle(0.39), 0.56),
    "square": Body(_rounded(_SQUARE, 0.13), 0.58),
    "diamond": Body(_rounded(corners_round(4, 0.47), 0.08), 0.44),
    "triangle": Body(_rounded(corners_round(3, 0.53), 0.09, 0.61), 0.36, 0.62),
    "hexagon": Body(_rounded(corners_round(6, 0.43), 0.06), 0.52),
    "star": Body(_rounded(corners_round(10, 0.48, 0.25), 0.04, 0.54), 0.34, 0.54),
    "ring": Body(Circle(0.31), 0.36),
    "cross": Body(_rounded(cross_corners(0.105, 0.43), 0.04), 0.24),
    "head": Body(_rounded(_HEAD, 0.21), 0.44),
    "trail": Body(Circle(TRAIL_RADIUS), 0.44),
    "block": Body(outline([[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]]), 0.9),
    "frame": Body(_rounded([(x * 1.2, y * 1.2) for x, y in _SQUARE], 0.04), 0.5),
}
