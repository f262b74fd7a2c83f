"""Prints the face of a table's row on each cell that stands for it."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from generators.art.cards import card_press
from generators.art.shapes import softened
from generators.art.sketch import Sketch, Text, text_at
from model.cells import Cell
from model.game import Board, Game
from model.spaces import rows_by_cell
from model.wording import label
from runtime_player.art import Outline
from runtime_player.card_art import CardFace, CardFigure, CardShape, CardText
from runtime_player.layout import Point

_SIDES = {"square": 0.88, "hex": 0.68, "round": 0.62}
_OVAL_POINTS = 32
_CORNER = 0.14
_SHIFTS = {"left": 0.5, "centre": 0.0, "right": -0.5}


class Printed(NamedTuple):
    cell: Cell
    name: str
    face: CardFace


def printed_spaces(game: Game, board: Board, folder: Path | None) -> tuple[Printed, ...]:
    """A face is laid out again as a square, whatever the size of its printed cards."""
    places = rows_by_cell(board, game.tables)
    rows = [(table, entry) for table in game.tables for entry in table.entries] if places else []
    presses = {}
    for table in {id(rows[place][0]): rows[place][0] for place in places.values()}.values():
        square = table.face.model_copy(update={"height": table.face.width})
        presses[id(table)] = card_press(game, table.model_copy(update={"face": square}), folder)
    return tuple(
        Printed(cell, label(entry.name), presses[id(table)](entry))
        for cell, (table, entry) in ((cell, rows[place]) for cell, place in places.items())
    )


def draw_spaces(sketch: Sketch, spaces: tuple[Printed, ...]) -> None:
    side, captions = _SIDES[sketch.layout.cell], list[tuple[str, float, Text]]()
    for cell, _, face in spaces:
        x, y = sketch.layout.centre(cell)
        box = _Box(x - side / 2, y - side / 2, side)
        sketch.fill(face.colour, [box.points(_corners(CardShape(0, 0, 1, 1, face.colour)))])
        for mark in face.marks:
            if isinstance(mark, CardText):
                captions += _lines(mark, box)
            elif isinstance(mark, CardFigure):
                _draw_icon(sketch, mark, box)
            else:
                sketch.fill(mark.colour, [box.points(_corners(mark))])
    sketch.write(captions)


class _Box(NamedTuple):
    left: float
    top: float
    side: float

    def point(self, x: float, y: float) -> Point:
        return self.left + x * self.side, self.top + y * self.side

    def points(self, points: list[Point]) -> list[Point]:
        return [self.point(min(max(x, 0), 1), min(max(y, 0), 1)) for x, y in points]


def _corners(shape: CardShape) -> list[Point]:
    if shape.is_oval:
        turns = (math.tau * at / _OVAL_POINTS for at in range(_OVAL_POINTS))
        unit = [((1 + math.cos(turn)) / 2, (1 + math.sin(turn)) / 2) for turn in turns]
    else:
        unit = [(0, 0), (1, 0), (1, 1), (0, 1)]
    points = [(shape.x + x * shape.width, shape.y + y * shape.height) for x, y in unit]
    outermost = [at for at, point in enumerate(points) if set(point) <= {0, 1}]
    return softened(points, min(_CORNER, shape.width / 2, shape.height / 2), outermost)


def _draw_icon(sketch: Sketch, mark: CardFigure, box: _Box) -> None:
    within = _Box(*box.point(mark.x, mark.y), mark.side * box.side)
    for layer in mark.figure.layers:
        if layer.fill and isinstance(layer.shape, Outline):
            contours = (within.points(list(one)) for one in layer.shape.contours)
            sketch.fill(layer.fill, contours, is_icon=True)


def _lines(text: CardText, box: _Box) -> Iterator[tuple[str, float, Text]]:
    """A board writes all its texts upright and centred."""
    x = text.x + text.room * _SHIFTS[text.align] * (-1 if text.is_upside_down else 1)
    lines = reversed(text.lines) if text.is_upside_down else text.lines
    for at, line in enumerate(lines):
        place = box.point(x, text.y + at * text.step)
        yield text.colour, round(text.size * box.side, 3), text_at(place, line)
