"""Everything that is painted cell by cell, as sheets that map cells to values."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from designer_app.editors.board.markings import (
    cells_of,
    has_comments,
    marked,
    remarked,
    with_cells,
)
from designer_app.editors.board.worked_out import Answers
from model.bodies import named
from model.cells import Cell
from model.game import Area, Board, BoardSpace, Game, Label, Paint
from model.paths import append_at, set_at
from model.setup import Placed, covered, layer_of, layers_of, placements, with_placements
from model.topology import Topology, board_of, topology_of
from model.zones import cells_value, zone_cells


class Sheet(Protocol):
    def read(self, game: Game) -> Mapping[Cell, Any]: ...

    def write(self, game: Game, cells: Mapping[Cell, Any]) -> Game: ...


Changes = dict[Sheet, dict[Cell, Any]]
"""The new values of some cells. None clears a cell."""


@dataclass(frozen=True)
class TokenSheet:
    layer: str | None = None

    def read(self, game: Game) -> Mapping[Cell, Placed]:
        return placements(game, self.layer)

    def write(self, game: Game, cells: Mapping[Cell, Placed]) -> Game:
        return with_placements(game, named(game, cells), self.layer)


@dataclass(frozen=True)
class ZoneSheet:
    """`player` is the one whose area it is. With none, it is all the players' together."""

    index: int
    player: str | None = None

    def read(self, game: Game) -> Mapping[Cell, bool]:
        zone = game.zones[self.index]
        is_united = self.player is None and zone.areas
        names = [one.name for one in game.players] if is_united else [self.player]
        return dict.fromkeys(frozenset[Cell]().union(*(zone_cells(zone, n) for n in names)), True)

    def write(self, game: Game, cells: Mapping[Cell, bool]) -> Game:
        path, value = ("zones", self.index), cells_value(cells)
        if self.player is None:
            return set_at(game, (*path, "value"), value)
        names = [area.name for area in game.zones[self.index].areas]
        if self.player in names:
            return set_at(game, (*path, "areas", names.index(self.player), "value"), value)
        return append_at(game, (*path, "areas"), Area(name=self.player, value=value))


@dataclass(frozen=True)
class MarkingSheet:
    markings: str
    kind: type[Paint] | type[Label] | type[BoardSpace]
    field: str

    def read(self, game: Game) -> Mapping[Cell, str]:
        return marked(getattr(game.board, self.markings, ()), self.field)

    def write(self, game: Game, cells: Mapping[Cell, str]) -> Game:
        markings = remarked(getattr(game.board, self.markings), self.kind, self.field, cells)
        return set_at(game, ("board", self.markings), markings)


class _CutSheet:
    def read(self, game: Game) -> Mapping[Cell, bool]:
        return dict.fromkeys(cells_of(game.board.cut if game.board else None), True)

    def write(self, game: Game, cells: Mapping[Cell, bool]) -> Game:
        old = game.board.cut if game.board else None
        is_needed = cells or (old and has_comments(old))
        return set_at(game, ("board", "cut"), with_cells(old, cells) if is_needed else None)


COLOURS = MarkingSheet("paints", Paint, "colour")
LABELS = MarkingSheet("labels", Label, "text")
SPACES = MarkingSheet("spaces", BoardSpace, "row")
CUT = _CutSheet()


def uncut(board: Board) -> Topology:
    """The board as it would be with no cells cut out."""
    return topology_of(board.model_copy(update={"cut": None}))


class Sketch:
    """What is on the board. A stroke gathers changes, and the game has them only when it ends."""

    def __init__(
        self,
        game: Game,
        hidden_layers: Set[str | None] = frozenset(),
        worked_out: Answers | None = None,
    ) -> None:
        self.game, self._worked_out = game, worked_out or {}
        self.board = board_of(game) or Board()
        self.topology = topology_of(self.board)
        self.layers = [TokenSheet(name) for name in layers_of(game) if name not in hidden_layers]
        self._sheets: dict[Sheet, Mapping[Cell, Any]] = {}

    def __getitem__(self, sheet: Sheet) -> Mapping[Cell, Any]:
        if sheet not in self._sheets:
            found = self._worked_out_cells(sheet) if isinstance(sheet, ZoneSheet) else ()
            self._sheets[sheet] = dict.fromkeys(found, True) or sheet.read(self.game)
        return self._sheets[sheet]

    def zone_sheets(self, index: int) -> list[ZoneSheet]:
        """One for each player if the zone differs by player, and otherwise one for all."""
        zone = self.game.zones[index]
        views = self._worked_out.get(zone.value, {}) if zone.value else {}
        differs = zone.areas or len(set(views.values())) > 1
        names = [player.name for player in self.game.players] if differs else [None]
        return [ZoneSheet(index, name) for name in dict.fromkeys(names)]

    def _worked_out_cells(self, sheet: ZoneSheet) -> frozenset[Cell]:
        zone, player = self.game.zones[sheet.index], sheet.player or self.game.players[0].name
        value = next((area.value for area in zone.areas if area.name == player), zone.value)
        views = self._worked_out.get(value, {}) if value and self._worked_out else {}
        return views.get(player, frozenset())

    @cached_property
    def covered(self) -> dict[Cell, list[Placed]]:
        """Tokens that lie under another on their own layer."""
        found: dict[Cell, list[Placed]] = {}
        for cells in covered(self.game):
            for cell, what in cells.items():
                found.setdefault(cell, []).append(what)
        return found

    def top(self, cell: Cell) -> TokenSheet | None:
        """The highest visible layer that has a token on the cell."""
        return next((layer for layer in reversed(self.layers) if cell in self[layer]), None)

    def sheet_of(self, what: Placed) -> TokenSheet:
        return TokenSheet(layer_of(self.game, what.token))

    def changed(self, changes: Changes) -> Game:
        game = self.game
        for sheet, change in changes.items():
            merged = {**self[sheet], **change}
            for cell in [cell for cell, value in change.items() if value is None]:
                del merged[cell]
            if merged != self[sheet]:
                game = sheet.write(game, merged)
        return game
