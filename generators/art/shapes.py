"""The shapes that a look may have."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from model.game import Shape
from runtime_player.art import Circle, Outline, Point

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


def curve(start: Point, control: Point, end: Point, steps: int) -> list[Point]:
    """Points along a quadratic Bézier curve, leaving out its start."""

    def along(axis: int, t: float) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t * t * end[axis]

    return [(along(0, step / steps), along(1, step / steps)) for step in range(1, steps + 1)]


def _corners(count: int, *radii: float) -> list[Point]:
    """Clockwise from the top, taking the radii in turn."""
    return [
        (
            radii[index % len(radii)] * math.sin(math.tau * index / count),
            -radii[index % len(radii)] * math.cos(math.tau * index / count),
        )
        for index in range(count)
    ]


def _rounded(corners: Sequence[Point], reach: float, middle: float = 0.5) -> Outline:
    def toward(corner: Point, other: Point) -> Point:
        share = reach / math.dist(corner, other)
        (x, y), (other_x, other_y) = corner, other
        return x + (other_x - x) * share, y + (other_y - y) * share

    points: list[Point] = []
    for index, corner in enumerate(corners):
        start = toward(corner, corners[index - 1])
        end = toward(corner, corners[(index + 1) % len(corners)])
        points += [start, *curve(start, corner, end, _CORNER_STEPS)]
    return outline([points], middle=middle)


def _cross(arm: float, length: float) -> list[Point]:
    """Four arms, turned to lie along the diagonals."""
    points: list[Point] = []
    for quarter in range(4):
        turn = complex(1, 1) / math.sqrt(2) * 1j**quarter
        for corner in (complex(length, -arm), complex(length, arm), complex(arm, arm)):
            points.append(((corner * turn).real, (corner * turn).imag))
    return points


_SQUARE = [(-0.37, -0.37), (0.37, -0.37), (0.37, 0.37), (-0.37, 0.37)]

BODIES: dict[Shape, Body] = {
    "disc": Body(Circle(0.39), 0.56),
    "square": Body(_rounded(_SQUARE, 0.13), 0.58),
    "diamond": Body(_rounded(_corners(4, 0.47), 0.08), 0.44),
    "triangle": Body(_rounded(_corners(3, 0.53), 0.09, 0.61), 0.36, 0.62),
    "hexagon": Body(_rounded(_corners(6, 0.43), 0.06), 0.52),
    "star": Body(_rounded(_corners(10, 0.48, 0.25), 0.04, 0.54), 0.34, 0.54),
    "ring": Body(Circle(0.31), 0.36),
    "cross": Body(_rounded(_cross(0.105, 0.43), 0.04), 0.24),
}
