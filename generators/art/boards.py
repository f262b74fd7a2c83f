"""Works out a board's whole picture."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache

from generators.art.grounds import Ground
from generators.art.ladders import draw_ladders
from generators.art.shapes import toward
from generators.art.sketch import Sketch, Text, paths_of, text_at
from generators.art.spaces import Printed, draw_spaces
from model.cells import Cell, cell_name, column_name
from model.game import Board, Marking
from model.topology import Topology, topology_of
from model.zones import literal_cells
from runtime_player.art import BoardArt, Coordinate, Image, LegendTopic
from runtime_player.card_art import CardFigure
from runtime_player.colours import DARK_INK, LIGHT_INK, blend, ink_on
from runtime_player.layout import Layout, Point
from runtime_player.presentation.signs import card_colour

LINK_COLOUR = "#b4532a"

_NUMBER_SIZE = 0.22
_LABEL_SIZE = 0.32


@lru_cache(maxsize=16)
def draw_board(
    board: Board, background: Image | None, spaces: tuple[Printed, ...] = ()
) -> BoardArt:
    topology, layout = topology_of(board), layout_of(board)
    sketch = Sketch(layout)
    ground = Ground(sketch, board, is_clear=background is not None)
    paints = {c: each.colour for each in board.paints for c in _cells(each, topology)}
    ground.draw(paints)
    draw_spaces(sketch, spaces)
    if board.shape == "track" and board.numbered:
        draw_ladders(sketch, topology)
    else:
        _draw_links(sketch, topology.links)
    sketch.write(_captions(ground))
    coordinates = () if board.hide_coordinates else tuple(_coordinates(board, layout))
    # Spaces with an icon are told apart by that.
    plain = (one for one in spaces if not any(isinstance(m, CardFigure) for m in one.face.marks))
    paints |= {one.cell: card_colour(one.face) for one in plain}
    painted = tuple(
        (colour, tuple(layout.centre(cell) for cell, its in paints.items() if its == colour))
        for colour in dict.fromkeys(paints.values())
    )
    drawings = tuple(sketch.drawings)
    return BoardArt(layout, drawings, coordinates, background, _legend(board, spaces), painted)


def layout_of(board: Board) -> Layout:
    """Cutting cells out never moves the others."""
    if board.shape != "hex":
        is_points = board.shape == "graph" or (board.shape, board.pattern) == ("square", "lines")
        return Layout(board.columns, board.rows, "round" if is_points else "square")
    whole = Layout(board.columns, board.rows, "hex")
    if board.outline == "rhombus":
        return whole
    lefts = [column + row / 2 for column, row in _uncut(board)]
    right = whole.width - max(lefts) - 1
    if board.outline == "hexagon" and not board.hide_coordinates:
        right -= max(1.0, board.columns / 12)  # its rows are named on the right
    return Layout(board.columns, board.rows, "hex", (min(lefts), right))


def _uncut(board: Board) -> tuple[Cell, ...]:
    size = {"columns": board.columns, "rows": board.rows, "outline": board.outline}
    return topology_of(Board.model_validate({"shape": "hex", **size})).route


def _cells(marking: Marking, topology: Topology) -> list[Cell]:
    return sorted((literal_cells(marking.cells) or frozenset()) & topology.cells)


def _draw_links(sketch: Sketch, links: Mapping[Cell, Cell]) -> None:
    centre = sketch.layout.centre
    arrows = [_arrow(centre(start), centre(end)) for start, end in links.items() if start != end]
    lines = paths_of(line for arrow in arrows for line in arrow)
    sketch.stroke(LIGHT_INK, 0.13, lines)
    sketch.stroke(LINK_COLOUR, 0.07, lines)


def _arrow(start: Point, end: Point) -> list[list[Point]]:
    tip = toward(end, start, 0.12)
    heading = math.atan2(start[1] - end[1], start[0] - end[0])
    left, right = (
        (tip[0] + 0.26 * math.cos(heading + turn), tip[1] + 0.26 * math.sin(heading + turn))
        for turn in (-0.5, 0.5)
    )
    return [[toward(start, end, 0.12), tip], [left, tip, right]]


def _captions(ground: Ground) -> Iterator[tuple[str, float, Text]]:
    board, topology, layout = ground.board, ground.topology, ground.layout
    inks = {colour: _ink(colour) for colour in {board.light, *ground.colours.values()}}
    colour_of, light = ground.colours.get, board.light
    for cell, size, number in _numbers(topology, layout) if board.numbered else ():
        yield inks[colour_of(cell, light)], size, number
    drop = 0.32 if layout.cell == "round" else 0  # clear of the point
    for cell, text in _labels(board).items():
        x, y = layout.centre(cell)
        size = round(min(_LABEL_SIZE, 1.25 / max(1, len(text))), 2)
        yield inks[colour_of(cell, light)], size, text_at((x + drop, y + drop), text)


@lru_cache(maxsize=8)
def _numbers(topology: Topology, layout: Layout) -> list[tuple[Cell, float, Text]]:
    """They stand near the top of a cell, where a token leaves most of them in sight."""
    right, down = {"square": (-0.23, -0.28), "hex": (0, -0.38), "round": (-0.28, -0.3)}[layout.cell]
    found = []
    for number, cell in enumerate(topology.route, 1):
        x, y = layout.centre(cell)
        size = min(_NUMBER_SIZE, round(0.7 / len(str(number)), 2))
        found.append((cell, size, text_at((x + right, y + down), str(number))))
    return found


def _labels(board: Board) -> dict[Cell, str]:
    topology = topology_of(board)
    return {cell: each.text for each in board.labels for cell in _cells(each, topology)}


def _legend(board: Board, spaces: tuple[Printed, ...]) -> tuple[tuple[LegendTopic, str], ...]:
    named = {one.cell: one.name for one in spaces} | _labels(board)
    labels = " ".join(f"{cell_name(cell)}={text}" for cell, text in named.items())
    topics: dict[LegendTopic, str] = {**_ways_in_words(topology_of(board)), "labels": labels}
    return tuple((topic, text) for topic, text in topics.items() if text)


@lru_cache(maxsize=8)
def _ways_in_words(topology: Topology) -> dict[LegendTopic, str]:
    joins = topology.joins
    is_track = topology.board.shape == "track"
    track = [*(start for start, _ in joins[:1]), *(end for _, end in joins)] if is_track else []
    topics: dict[LegendTopic, list[str]] = {
        "track": [cell_name(cell) for cell in track],
        "lines": [] if is_track else ["-".join(map(cell_name, join)) for join in joins],
        "links": [">".join(map(cell_name, link)) for link in topology.links.items()],
    }
    return {topic: " ".join(items) for topic, items in topics.items()}


def _ink(colour: str) -> str:
    ink = ink_on(colour)
    return blend(ink, colour, 0.15) if ink == DARK_INK else ink


def _coordinates(board: Board, layout: Layout) -> Iterator[Coordinate]:
    """Each name stands at the end of its own line of cells."""
    bottoms = dict.fromkeys(range(board.columns), 0)
    ends, side = dict.fromkeys(range(board.rows), 0), -1
    if layout.is_hex and board.outline == "hexagon":
        bottoms = dict(reversed(_uncut(board)))
        ends, side = {row: column for column, row in _uncut(board)}, 1
    down = (-layout.slant, layout.pitch)
    for column, row in sorted(bottoms.items()):
        yield Coordinate(column_name(column), column, layout.point(column + 0.5, row), down)
    for row, column in ends.items():
        point = layout.point(column + 0.5 + side / 2, row + 0.5)
        yield Coordinate(str(row + 1), row, point, (float(side), 0.0))
