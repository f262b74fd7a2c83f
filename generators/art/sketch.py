"""Gathers a board's drawings, in as few values as will say them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from model.cells import Cell
from runtime_player.art import Captions, Drawing, Fill, Paths, Stamps, Strokes
from runtime_player.layout import Layout, Point

_DIGITS = 4

Text = tuple[float, float, str]


class Sketch:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.drawings: list[Drawing] = []

    def fill(
        self, colour: str, contours: Iterable[Iterable[Point]], *, is_icon: bool = False
    ) -> None:
        if paths := paths_of(contours):
            self.drawings.append(Fill(colour, paths, is_icon))

    def stroke(self, colour: str, width: float, paths: Paths) -> None:
        if paths:
            self.drawings.append(Strokes(colour, width, paths))

    def border(self, colour: str, width: float, contours: Iterable[Sequence[Point]]) -> None:
        self.stroke(colour, width, paths_of([*contour, contour[0]] for contour in contours))

    def stamp(self, colour: str, polygon: Iterable[Point], cells: Iterable[Cell]) -> None:
        if runs := _placed_runs(frozenset(cells), self.layout):
            self.drawings.append(Stamps(colour, tuple(map(_short, polygon)), runs))

    def write(self, captions: Iterable[tuple[str, float, Text]]) -> None:
        """Each has a colour and a size."""
        styles: dict[tuple[str, float], list[Text]] = {}
        for colour, size, text in captions:
            styles.setdefault((colour, size), []).append(text)
        self.drawings += [Captions(*style, tuple(texts)) for style, texts in styles.items()]


def _short(point: Point) -> Point:
    return _rounded(point[0]), _rounded(point[1])


@lru_cache(maxsize=4096)
def _rounded(number: float) -> float:
    """Rounding is slow, and a lattice has few numbers. Adding zero drops the sign of -0.0."""
    return round(number, _DIGITS) + 0.0


def text_at(point: Point, text: str) -> Text:
    return *_short(point), text


def paths_of(lines: Iterable[Iterable[Point]]) -> Paths:
    return tuple(tuple(map(_short, line)) for line in lines)


@lru_cache(maxsize=32)
def _placed_runs(
    cells: frozenset[Cell], layout: Layout
) -> tuple[tuple[float, float, int, int], ...]:
    return tuple((*_short(layout.centre(at)), count, step) for at, count, step in _runs(cells))


def _runs(cells: Iterable[Cell]) -> Iterator[tuple[Cell, int, int]]:
    """Evenly spaced cells of one row: the first, how many, and how far apart."""
    rows: dict[int, list[int]] = {}
    for column, row in cells:
        rows.setdefault(row, []).append(column)
    for row, columns in sorted(rows.items()):
        columns.sort()
        first, count, step = columns[0], 1, 1
        for column in columns[1:]:
            if count == 1 or column == first + count * step:
                count, step = count + 1, (column - first) // count
            else:
                yield (first, row), count, step
                first, count, step = column, 1, 1
        yield (first, row), count, step
