"""The cells that the move diagram shows round a token, in the shape of the game's board."""

from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from designer_app.editors.token.marks import span
from model.cells import Cell
from model.game import Board, BoardShape, Game
from model.topology import topology_of
from model.vocabulary.directions import Offset
from runtime_player.layout import Layout

# How many cells are shown on each side.
_NEAREST = {"square": 3, "hex": 3, "track": 6, "graph": 2}
_FARTHEST = 8


@dataclass(frozen=True)
class Surroundings:
    """Forward is up, except that a track lies flat, with forward to the right."""

    shape: BoardShape
    radius: int
    offsets: frozenset[Offset]

    @cached_property
    def layout(self) -> Layout:
        side = 2 * self.radius + 1
        if self.shape == "hex":
            return Layout(side, side, "hex", (self.radius / 2, self.radius / 2))
        if self.shape == "square":
            return Layout(side, side)
        return Layout(side, 1 if self.shape == "track" else side, "round")

    def square_of(self, offset: Offset) -> Cell:
        if self.shape == "track":
            return offset[1] + self.radius, 0
        return offset[0] + self.radius, offset[1] + self.radius

    def offset_of(self, square: Cell) -> Offset:
        if self.shape == "track":
            return 0, square[0] - self.radius
        return square[0] - self.radius, square[1] - self.radius


def surroundings(game: Game, marked: Set[Offset], least: int) -> Surroundings:
    """Of a graph it shows the ways in which lines run, as any player sees them."""
    topology = topology_of(game.board or Board())
    shape = topology.board.shape
    lines = {topology.turned(way, one.facing) for way in topology.exits for one in game.players}
    spans = (span(way, shape) for way in (*marked, *lines))
    radius = min(_FARTHEST, max((least, _NEAREST[shape], *spans)))
    steps = range(-radius, radius + 1)
    offsets: set[Offset] = {(0, up) for up in steps}
    if shape == "graph":
        offsets = {(0, 0), *marked, *((x * far, y * far) for x, y in lines for far in steps)}
    elif shape != "track":
        offsets = set(product(steps, steps))
    return Surroundings(shape, radius, frozenset(o for o in offsets if span(o, shape) <= radius))
