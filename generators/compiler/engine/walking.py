from generators.compiler.engine.effects import Effects
from generators.compiler.engine.events import Event
from generators.compiler.engine.givens import CELLS, IS_SMALL
from generators.compiler.engine.spots import cell_of
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import NOTHING, NOWHERE


class Walking(Effects):
    """A token that walks passes over whatever stands in its way, and arrives only at the end."""

    def walk(self, spot: int, steps: int, way: int, bounces: bool, source: int) -> None:
        kind, owner = self.kind_at(spot), self.owner_at(spot)
        if kind == NOTHING or steps == 0 or not self.spend(abs(steps), source):
            return
        cell = cell_of(spot)
        way = way if steps > 0 else -way
        self.note_step(spot, cell)
        for _ in range(abs(steps)):
            if bounces and self.neighbour(cell, way) == NOWHERE:
                way = -way
            ahead = self.neighbour(cell, way)
            if ahead == NOWHERE:
                break
            cell = ahead
            self.note_step(spot, cell)
            if steps > 0:
                self.announce(Event.WALKS_OVER, kind, owner, cell, spot)
        if cell == cell_of(spot):
            self.announce(Event.ARRIVES, kind, owner, spot, spot)
        self.carry(spot, cell)
        if not IS_SMALL:
            self.note(Happened.WALKED, spot, cell, 0, 0)

    def note_step(self, spot: int, cell: int) -> None:
        if not IS_SMALL:
            self.note(Happened.STEPPED, spot, cell, 0, 0)

    def steps_to(self, start: int, goal: int, way: int) -> int:
        """It is 0 if the way does not lead there."""
        cell = start
        for steps in range(CELLS):
            if cell == goal and cell != NOWHERE:
                return steps
            cell = self.neighbour(cell, way)
        return 0
