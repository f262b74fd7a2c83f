"""What the tools paint with: a token, or a zone."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace

from model.cells import Cell
from model.edits import label
from model.game import Area, Game
from model.paths import append_at, set_at
from model.setup import Placed, placements, with_placements
from model.zones import cells_value, zone_cells
from runtime_player.hosts.qt.translation import tr


@dataclass(frozen=True)
class Sketch:
    """What is on the board. A stroke changes a sketch, and the game only when it ends."""

    placed: Mapping[Cell, Placed]
    zones: tuple[frozenset[Cell], ...]


@dataclass(frozen=True)
class TokenInk:
    """With no token chosen it can only erase."""

    what: Placed | None = None

    def content(self, sketch: Sketch, cell: Cell) -> object:
        return sketch.placed.get(cell)

    def applied(self, sketch: Sketch, cells: Set[Cell], erasing: bool) -> Sketch:
        if erasing:
            kept = {cell: what for cell, what in sketch.placed.items() if cell not in cells}
            return replace(sketch, placed=kept)
        added = dict.fromkeys(cells, self.what) if self.what else {}
        return replace(sketch, placed={**sketch.placed, **added})

    def committed(self, game: Game, sketch: Sketch) -> Game:
        return with_placements(game, sketch.placed)

    def deed(self, game: Game, erasing: bool) -> str:
        if erasing or self.what is None:
            return tr("Remove tokens")
        return tr("Place {name}", name=label(self.what.token))


@dataclass(frozen=True)
class ZoneInk:
    """`player` is the one whose area is painted, if the zone differs by player."""

    index: int
    player: str | None = None

    def content(self, sketch: Sketch, cell: Cell) -> object:
        return cell in sketch.zones[self.index]

    def applied(self, sketch: Sketch, cells: Set[Cell], erasing: bool) -> Sketch:
        zones = list(sketch.zones)
        old = zones[self.index]
        zones[self.index] = old.difference(cells) if erasing else old.union(cells)
        return replace(sketch, zones=tuple(zones))

    def committed(self, game: Game, sketch: Sketch) -> Game:
        path, value = ("zones", self.index), cells_value(sketch.zones[self.index])
        if self.player is None:
            return set_at(game, (*path, "value"), value)
        names = [area.name for area in game.zones[self.index].areas]
        if self.player in names:
            return set_at(game, (*path, "areas", names.index(self.player), "value"), value)
        return append_at(game, (*path, "areas"), Area(name=self.player, value=value))

    def deed(self, game: Game, erasing: bool) -> str:
        return tr("Paint {name}", name=label(game.zones[self.index].name))


Ink = TokenInk | ZoneInk


def sketch_of(game: Game, ink: Ink) -> Sketch:
    """The zone being painted is one player's; any other is all the players' together."""
    zones = [
        frozenset[Cell]().union(*(zone_cells(zone, player.name) for player in game.players))
        for zone in game.zones
    ]
    if isinstance(ink, ZoneInk):
        zones[ink.index] = zone_cells(game.zones[ink.index], ink.player)
    return Sketch(placements(game), tuple(zones))
