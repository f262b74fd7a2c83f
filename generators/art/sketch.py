"""Gathers a board's drawings, in as few values as will say them."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from model.cells import Cell
from runtime_player.art import Captions, Drawing, Fill, Paths, Stamps, Strokes
from runtime_player.layout import Layout, Point

_DIGITS = 4


class Sketch:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.drawings: list[Drawing] = []

    def fill(self, colour: str, contours: Iterable[Iterable[Point]]) -> None:
        if paths := _paths(contours):
            self.drawings.append(Fill(colour, paths))

    def stroke(self, colour: str, width: float, lines: Iterable[Iterable[Point]]) -> None:
        if paths := _paths(lines):
            self.drawings.append(Strokes(colour, width, paths))

    def border(self, colour: str, width: float, contours: Iterable[Sequence[Point]]) -> None:
        self.stroke(colour, width, ([*contour, contour[0]] for contour in contours))

    def stamp(self, colour: str, polygon: Iterable[Point], cells: Collection[Cell]) -> None:
        runs = tuple(
            (*_short(self.layout.centre(first)), count, step) for first, count, step in _runs(cells)
        )
        if runs:
            self.drawings.append(Stamps(colour, tuple(map(_short, polygon)), runs))

    def write(self, captions: Iterable[tuple[str, float, Point, str]]) -> None:
        """Each is a colour, a size, a point and a text."""
        styles: dict[tuple[str, float], list[tuple[float, float, str]]] = {}
        for colour, size, point, text in captions:
            styles.setdefault((colour, size), []).append((*_short(point), text))
        self.drawings += [Captions(*style, tuple(texts)) for style, texts in styles.items()]


def _short(point: Point) -> Point:
    return round(float(point[0]), _DIGITS), round(float(point[1]), _DIGITS)


def _paths(lines: Iterable[Iterable[Point]]) -> Paths:
    return tuple(tuple(map(_short, line)) for line in lines)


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
