"""The cells of each shape and pattern of board."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from generators.art.shapes import corners_round, softened
from generators.art.sketch import Sketch
from generators.art.tracery import (
    chevron,
    contours_of,
    crossing_lines,
    inner_sides,
    join_lines,
    joins_by_way,
)
from model.cells import Cell
from model.game import Board
from model.topology import topology_of
from runtime_player.colours import DARK_INK, blend, ink_on
from runtime_player.layout import Point

START_COLOUR = "#14805c"

_HAIRLINE = 0.02
_SOFT = 0.12
_TILE = 0.42  # half the side of a track's cell


class Ground:
    """Over a background image only lines and paints are drawn."""

    def __init__(self, sketch: Sketch, board: Board, *, is_clear: bool) -> None:
        self.sketch = sketch
        self.layout = sketch.layout
        self.topology = topology_of(board)
        self.board = board
        self.is_clear = is_clear
        self.colours: dict[Cell, str] = {}
        """Of the cells that are not light."""

    def draw(self, paints: Mapping[Cell, str]) -> None:
        if self.board.shape == "track":
            self._track(paints)
        elif self.board.shape == "graph":
            self._graph(paints)
        elif self.board.pattern == "lines":
            self._crossings(paints)
        elif self.board.pattern == "edges" and not self.layout.is_hex:
            self._edges(paints)
        else:
            self._tiles(paints)

    def _tiles(self, paints: Mapping[Cell, str]) -> None:
        board, layout, cells = self.board, self.layout, self.topology.cells
        is_checkered = board.pattern == "checkered" and not self.is_clear
        is_whole = not layout.is_hex and len(cells) == layout.columns * layout.rows
        contours = self._panel(cells, soft=is_whole)
        if is_checkered and layout.is_hex:
            shades = board.dark, blend(board.dark, board.light, 0.5)
            for turn, shade in enumerate(shades):
                self.colours |= dict.fromkeys(_slanting(cells, 3, turn), shade)
        elif is_checkered:
            self.colours = dict.fromkeys(_slanting(cells, 2, 0), board.dark)
        # A painted cell that was dark stays a little darker, so that it can be told from the next.
        darker = {paint: blend(paint, DARK_INK, 0.14) for paint in set(paints.values())}
        for cell, paint in paints.items():
            self.colours[cell] = darker[paint] if self.colours.get(cell) == board.dark else paint
        colours = dict(self.colours)
        right, top = layout.columns - 1, layout.rows - 1
        ends = ((0, top), (right, top), (right, 0), (0, 0)) if is_whole else ()
        for end in sorted(colours.keys() & ends):
            soft = [index for index, other in enumerate(ends) if other == end]
            self.sketch.stamp(colours.pop(end), softened(layout.corners, _SOFT, soft), [end])
        self._stamp_colours(layout.corners, colours)
        if board.pattern != "plain" and (not is_checkered or (layout.is_hex and paints)):
            self.sketch.stroke(board.dark, _HAIRLINE, inner_sides(self.topology, layout))
        if not (is_checkered and is_whole):
            self.sketch.border(board.dark, _HAIRLINE, contours)

    def _crossings(self, paints: Mapping[Cell, str]) -> None:
        layout, cells = self.layout, self.topology.cells
        self._panel(cells, soft=not layout.is_hex)
        self.colours.update(paints)
        self._stamp_colours(corners_round(24, 0.46), paints)
        self.sketch.stroke(self.board.dark, 0.04, crossing_lines(self.topology, layout))

    def _edges(self, paints: Mapping[Cell, str]) -> None:
        board, cells = self.board, self.topology.cells
        self._panel(cells, soft=True)
        face, edge = (blend(board.light, board.dark, share) for share in (0.16, 0.5))
        parts = {
            (1, 1): (face, _box(0.8, 0.8, _SOFT)),
            (1, 0): (edge, _box(0.72, 0.08, 0.07)),
            (0, 1): (edge, _box(0.08, 0.72, 0.07)),
            (0, 0): (board.dark, corners_round(16, 0.17)),
        }
        for parity, (colour, polygon) in parts.items():
            alike = [cell for cell in cells if (cell[0] % 2, cell[1] % 2) == parity]
            if parity == (1, 1) and self.is_clear:
                alike = [cell for cell in alike if cell in paints]
            colours = {cell: paints.get(cell, colour) for cell in alike}
            self.colours.update(colours)
            self._stamp_colours(polygon, colours)

    def _track(self, paints: Mapping[Cell, str]) -> None:
        board, route, sketch = self.board, self.topology.route, self.sketch
        if not self.is_clear:
            sketch.stroke(board.dark, 0.44, join_lines(self.topology, self.layout))
            sketch.stamp(board.dark, _box(_TILE + 0.03, _TILE + 0.03, 0.19), self.topology.cells)
            self.colours = dict.fromkeys(route, board.light)
            if board.pattern == "checkered":
                self.colours.update(dict.fromkeys(route[1::2], blend(board.light, board.dark, 0.3)))
        self.colours.update(paints)
        self._stamp_colours(_box(_TILE, _TILE, 0.16), self.colours)
        starts = map(self.layout.centre, () if board.spaces else route[:1])
        rim = _box(_TILE, _TILE, 0.16)
        sketch.border(START_COLOUR, 0.09, ([(x + a, y + b) for a, b in rim] for x, y in starts))
        joins = {} if board.spaces else joins_by_way(self.topology)  # faces would cut them up
        for colour, width in ((board.dark, 0.12), (ink_on(board.dark), 0.05)):
            for way, cells in joins.items():
                sketch.stamp(colour, chevron(way, width), cells)

    def _graph(self, paints: Mapping[Cell, str]) -> None:
        board, layout = self.board, self.layout
        if not self.is_clear:
            corners = [(0, 0), (layout.width, 0), (layout.width, layout.height), (0, layout.height)]
            self.sketch.fill(board.light, [softened(corners, _SOFT)])
        self.sketch.stroke(board.dark, 0.06, join_lines(self.topology, layout))
        self.sketch.stamp(board.dark, corners_round(24, 0.15), self.topology.cells)
        self.colours.update(paints)
        self._stamp_colours(corners_round(24, 0.3), paints)

    def _panel(self, cells: frozenset[Cell], *, soft: bool) -> Sequence[Sequence[Point]]:
        sharp = contours_of(cells, self.layout)
        contours = [softened(each, _SOFT) if soft else each for each in sharp]
        if not self.is_clear:
            # Left open, a hole would pass for a light cell.
            holes = [contour for contour in contours if _runs_anticlockwise(contour)]
            self.sketch.fill(blend(self.board.dark, DARK_INK, 0.75), holes)
            self.sketch.fill(self.board.light, contours)
        return contours

    def _stamp_colours(self, polygon: Sequence[Point], colours: Mapping[Cell, str]) -> None:
        for colour in sorted(set(colours.values())):
            self.sketch.stamp(colour, polygon, [c for c, its in colours.items() if its == colour])


@lru_cache(maxsize=8)
def _slanting(cells: frozenset[Cell], period: int, turn: int) -> list[Cell]:
    """Every second or third diagonal."""
    return [cell for cell in cells if (cell[0] - cell[1]) % period == turn]


def _runs_anticlockwise(contour: Sequence[Point]) -> bool:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*contour, contour[0]])) < 0


def _box(across: float, down: float, soft: float) -> list[Point]:
    return softened([(-across, -down), (across, -down), (across, down), (-across, down)], soft)
