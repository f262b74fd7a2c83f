"""Signs for those who cannot tell colours apart. A colour has one sign, wherever it is.

Only things that differ in nothing but colour get one, and not if light and dark tell them apart.
"""

import colorsys
import math
from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import combinations

from runtime_player.art import Art, BoardArt, Circle, Figure, FigureLayer, Outline, Stamps
from runtime_player.card_art import CardFace, CardFigure, CardShape
from runtime_player.colours import BLACK, WHITE, contrast
from runtime_player.layout import Point

_TOLD_BY_LIGHTNESS = 4.5
_VIVID, _PASTEL = 0.3, 0.12
_IN_CORNER, _IN_MIDDLE, _ON_CELL = (0.22, 0.22, 0.17), (0.5, 0.5, 0.22), (0.32, -0.32, 0.13)
_ON_CARD = 0.04, 0.3, 0.2  # under the corner that a fan leaves in sight


def _round_points(count: int, turn: float = 0, radii: tuple[float, ...] = (1,)) -> list[Point]:
    angles = ((at / count + turn) * math.tau for at in range(count))
    return [
        (radii[at % len(radii)] * math.sin(angle), -radii[at % len(radii)] * math.cos(angle))
        for at, angle in enumerate(angles)
    ]


def _turned_points(points: list[Point], turn: float) -> list[Point]:
    turned = (complex(*point) * complex(math.cos(turn), math.sin(turn)) for point in points)
    return [(point.real, point.imag) for point in turned]


_BAR = [(-1.0, -0.3), (1.0, -0.3), (1.0, 0.3), (-1.0, 0.3)]
_PLUS = [
    point
    for quarter in range(4)
    for point in _turned_points([(-0.28, -1), (0.28, -1), (0.28, -0.28)], quarter * math.pi / 2)
]
_CHEVRON = [(-0.9, -0.7), (0.0, 0.1), (0.9, -0.7), (0.9, 0.1), (0.0, 0.9), (-0.9, 0.1)]
SIGN_SHAPES = (
    _round_points(3, radii=(1.1,)),
    _round_points(16, radii=(0.7,)),
    _PLUS,
    _BAR,
    _round_points(10, radii=(1.1, 0.45)),
    _round_points(4, 1 / 8),
    _turned_points(_PLUS, math.pi / 4),
    _turned_points(_BAR, math.pi / 2),
    _round_points(3, 1 / 2, (1.1,)),
    _round_points(4),
    _CHEVRON,
    _turned_points(_BAR, -math.pi / 4),
    [(-0.7, -0.8), (0.7, -0.8), (-0.7, 0.8), (0.7, 0.8)],
    _turned_points(_BAR, math.pi / 4),
    _turned_points(_CHEVRON, math.pi),
    _turned_points(_CHEVRON, math.pi / 2),
)


def figure_rows(art: Art) -> list[tuple[Figure, ...]]:
    """For each kind on a cell, and then for each as a free token."""
    return [*art.figures, *(look.figures if look else () for look in art.free)]


class Signs:
    def __init__(self, art: Art) -> None:
        alike: defaultdict[Hashable, list[str]] = defaultdict(list)
        # A token in nobody's colour is seldom in play, unless it has a colour of its own.
        for figure in (*art.badges, *(one for row in figure_rows(art) for one in row[:-1])):
            alike[_drawing_of(figure)].append(_figure_colour(figure))
        for face in art.cards:
            alike[face.table].append(card_colour(face))
        alike["cells"] = [colour for colour, _ in art.board.paints]
        self._needed = {key: _confusable(colours) for key, colours in alike.items()}
        colours = dict.fromkeys(one for group in self._needed.values() for one in group)
        self._shapes = {one: SIGN_SHAPES[at % len(SIGN_SHAPES)] for at, one in enumerate(colours)}

    def for_figure(self, figure: Figure) -> tuple[FigureLayer, ...]:
        """To go over its layers."""
        colour = _figure_colour(figure)
        if colour not in self._needed.get(_drawing_of(figure), ()):
            return ()
        is_plain = len(figure.layers) == 1 or isinstance(figure.layers[-1].shape, Circle)
        has_room = is_plain and not (figure.lettering or figure.inlay)
        return self._roundel(colour, *(_IN_MIDDLE if has_room else _IN_CORNER))

    def for_card(self, face: CardFace) -> tuple[CardFigure, ...]:
        colour = card_colour(face)
        if colour not in self._needed[face.table]:
            return ()
        return (CardFigure(*_ON_CARD, Figure(self._roundel(colour, 0.5, 0.5, 0.45))),)

    def for_board(self, board: BoardArt) -> list[Stamps]:
        """To go over its drawings."""
        return [
            Stamps(ink, points, tuple((x, y, 1, 1) for x, y in centres))
            for colour, centres in board.paints
            if colour in self._needed["cells"]
            for ink, points in zip((WHITE, BLACK), self._polygons(colour, *_ON_CELL), strict=True)
        ]

    def _polygons(self, colour: str, x: float, y: float, size: float) -> list[tuple[Point, ...]]:
        return [
            tuple((round(x + a * scale, 3), round(y + b * scale, 3)) for a, b in points)
            for points, scale in ((_round_points(24), size), (self._shapes[colour], 0.7 * size))
        ]

    def _roundel(self, colour: str, x: float, y: float, size: float) -> tuple[FigureLayer, ...]:
        disc, sign = (Outline((points,)) for points in self._polygons(colour, x, y, size))
        return FigureLayer(disc, WHITE, BLACK, size / 8), FigureLayer(sign, BLACK)


def _drawing_of(figure: Figure) -> Hashable:
    letters = figure.lettering and figure.lettering.text
    return tuple(layer.shape for layer in figure.layers), letters, figure.inlay


def _figure_colour(figure: Figure) -> str:
    inks = [layer.fill or layer.stroke for layer in figure.layers]
    inks.append(figure.lettering.colour if figure.lettering else None)
    return _most_vivid(filter(None, inks))


def card_colour(face: CardFace) -> str:
    shapes = (mark.colour for mark in face.marks if isinstance(mark, CardShape))
    return _most_vivid([face.colour, *shapes])


def _most_vivid(colours: Iterable[str]) -> str:
    """The first that is vivid, or else pastel, or else the first of all."""
    every = [*colours] or [WHITE]
    found = (one for least in (_VIVID, _PASTEL) for one in every if _chroma(one) >= least)
    return next(found, every[0])


def _chroma(colour: str) -> float:
    _, saturation, value = colorsys.rgb_to_hsv(*bytes.fromhex(colour[1:]))
    return saturation * value / 255


def _confusable(colours: list[str]) -> dict[str, None]:
    distinct = list(dict.fromkeys(colours))
    close = {one for pair in combinations(distinct, 2) for one in pair if _is_close(*pair)}
    return dict.fromkeys(one for one in distinct if one in close)


def _is_close(colour: str, other: str) -> bool:
    return contrast(colour, other) < _TOLD_BY_LIGHTNESS
