"""The board as the players see it, which runs behind the rules while it animates."""

from enum import IntEnum
from typing import Final

from runtime_player.console.scene import UNIT, Pose, Scene
from runtime_player.kernel.journal import ENTRY_SIZE, Happened, Journal
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE, Rules
from runtime_player.kernel.subset import ints

MOST_ACTORS: Final = 1024
"""How many tokens animate at once. Any others jump to their places."""

NO_PAUSE: Final = -1
_NO_ACTOR: Final = -1
_LIFTED_SCALE: Final = UNIT + UNIT // 8


class Fate(IntEnum):
    STAYS = 0
    APPEARS = 1
    VANISHES = 2
    FLEETING = 3  # it came and went between two pauses, so it is never seen


class Stage:
    """An actor is a token that something has happened to since the last pause."""

    def __init__(self, view: Rules, scene: Scene) -> None:
        self.view = view
        self.scene = scene
        self.columns = view.columns()
        self.rows = view.rows()
        cells = self.columns * self.rows
        self.kinds = ints(cells)
        self.owners = ints(cells)
        self.actor_at = ints(cells)
        self.actors = 0
        self.actor_cells = ints(MOST_ACTORS)
        self.actor_kinds = ints(MOST_ACTORS)
        self.actor_owners = ints(MOST_ACTORS)
        self.start_x = ints(MOST_ACTORS)
        self.start_y = ints(MOST_ACTORS)
        self.fates = ints(MOST_ACTORS)
        self.entries_read = 0
        self.swapping = False
        self.lifted = NOWHERE
        self.lifted_x = 0
        self.lifted_y = 0

    def copy_view(self) -> None:
        self.actors = 0
        self.swapping = False
        self.lifted = NOWHERE
        for cell in range(self.columns * self.rows):
            self.actor_at[cell] = _NO_ACTOR
            self._set(cell, self.view.kind_at(cell), self.view.owner_at(cell))

    def cell_under(self, x: int, y: int) -> int:
        if 0 <= x < self.columns * UNIT and 0 <= y < self.rows * UNIT:
            return y // UNIT * self.columns + x // UNIT
        return NOWHERE

    def centre_x(self, cell: int) -> int:
        return cell % self.columns * UNIT + UNIT // 2

    def centre_y(self, cell: int) -> int:
        return cell // self.columns * UNIT + UNIT // 2

    def lift(self, cell: int, x: int, y: int) -> None:
        if self.kinds[cell] != NOTHING and self.actor_at[cell] == _NO_ACTOR:
            self.lifted = cell
            self.lifted_x = x
            self.lifted_y = y
            self._show(cell)

    def put_down(self) -> None:
        cell = self.lifted
        if cell != NOWHERE:
            self.lifted = NOWHERE
            self._show(cell)

    def follow(self, journal: Journal) -> int:
        """Acts out entries up to the next pause, and gives its length or NO_PAUSE."""
        while self.entries_read < journal.count:
            at = self.entries_read * ENTRY_SIZE
            self.entries_read += 1
            happened = journal.entries[at]
            cell = journal.entries[at + 1]
            if happened == Happened.PAUSED:
                return max(0, journal.entries[at + 1])
            if happened == Happened.MOVED:
                self._move(cell, journal.entries[at + 4])
            elif happened == Happened.REMOVED:
                self._remove(cell)
            elif happened == Happened.PLACED:
                self._place(cell, journal.entries[at + 2], journal.entries[at + 3])
            elif happened == Happened.BECAME:
                self._cast(cell)
                self._set(cell, journal.entries[at + 2], journal.entries[at + 3])
        self.forget(journal)
        return NO_PAUSE

    def forget(self, journal: Journal) -> None:
        journal.clear()
        self.entries_read = 0

    def come_to_rest(self) -> None:
        for actor in range(self.actors):
            cell = self.actor_cells[actor]
            self.actor_at[cell] = _NO_ACTOR
            self._show(cell)
        self.actors = 0

    def draw(self, progress: int) -> None:
        """Writes the sprites as they are when `progress` of UNIT has been acted."""
        self.scene.sprites.begin()
        for actor in range(self.actors):
            if self.fates[actor] == Fate.VANISHES:
                self._draw_actor(actor, progress)
        for actor in range(self.actors):
            if self.fates[actor] < Fate.VANISHES:
                self._draw_actor(actor, progress)
        if self.lifted != NOWHERE:
            kind = self.kinds[self.lifted]
            owner = self.owners[self.lifted]
            x = self.lifted_x
            self.scene.sprite(kind, owner, x, self.lifted_y, _LIFTED_SCALE, UNIT, Pose.LIFTED)
        self.scene.sprites.end()

    def _draw_actor(self, actor: int, progress: int) -> None:
        eased = progress * progress * (3 * UNIT - 2 * progress) // (UNIT * UNIT)
        cell = self.actor_cells[actor]
        kind = self.actor_kinds[actor]
        owner = self.actor_owners[actor]
        scale = UNIT
        opacity = UNIT
        if self.fates[actor] == Fate.VANISHES:
            opacity = UNIT - progress * progress // UNIT
            scale = (UNIT + opacity) // 2
        elif self.fates[actor] == Fate.APPEARS:
            kind = self.kinds[cell]
            owner = self.owners[cell]
            opacity = eased
            scale = (UNIT + eased) // 2
        elif kind != self.kinds[cell] or owner != self.owners[cell]:
            # It shrinks as what it was, and grows as what it has become.
            scale = UNIT // 2 + abs(progress - UNIT // 2)
            if progress >= UNIT // 2:
                kind = self.kinds[cell]
                owner = self.owners[cell]
        x = (self.start_x[actor] * (UNIT - eased) + self.centre_x(cell) * eased) // UNIT
        y = (self.start_y[actor] * (UNIT - eased) + self.centre_y(cell) * eased) // UNIT
        self.scene.sprite(kind, owner, x, y, scale, opacity, Pose.MOVING)

    def _move(self, cell: int, target: int) -> None:
        """A token that lands on another is half of a swap, and the next entry is the other half."""
        if self.swapping:
            self.swapping = False
            return
        self.swapping = self.kinds[target] != NOTHING and cell != target
        mover = self._cast(cell)
        other = self._cast(target) if self.swapping else _NO_ACTOR
        kind = self.kinds[cell]
        owner = self.owners[cell]
        self._send(other, cell)
        self._set(cell, self.kinds[target], self.owners[target])
        self._send(mover, target)
        self._set(target, kind, owner)

    def _send(self, actor: int, cell: int) -> None:
        self.actor_at[cell] = actor
        if actor == _NO_ACTOR:
            return
        self.actor_cells[actor] = cell
        # On a clock, a leap from edge to edge is a step round the back of the board.
        if self.view.tick_rate() > 0:
            across = abs(self.centre_x(cell) - self.start_x[actor]) // UNIT
            along = abs(self.centre_y(cell) - self.start_y[actor]) // UNIT
            if across >= max(2, self.columns - 1) or along >= max(2, self.rows - 1):
                self.start_x[actor] = self.centre_x(cell)
                self.start_y[actor] = self.centre_y(cell)

    def _remove(self, cell: int) -> None:
        actor = self._cast(cell)
        if actor != _NO_ACTOR:
            is_new = self.fates[actor] == Fate.APPEARS
            self.fates[actor] = Fate.FLEETING if is_new else Fate.VANISHES
        self.actor_at[cell] = _NO_ACTOR
        self._set(cell, NOTHING, NOBODY)

    def _place(self, cell: int, kind: int, owner: int) -> None:
        if self.kinds[cell] != NOTHING:
            self._remove(cell)
        actor = self._cast(cell)
        if actor != _NO_ACTOR:
            self.fates[actor] = Fate.APPEARS
        self._set(cell, kind, owner)

    def _cast(self, cell: int) -> int:
        """The actor on a cell, made if there is none yet."""
        if self.actor_at[cell] == _NO_ACTOR and self.actors < MOST_ACTORS:
            actor = self.actors
            self.actors += 1
            self.actor_at[cell] = actor
            self.actor_cells[actor] = cell
            self.actor_kinds[actor] = self.kinds[cell]
            self.actor_owners[actor] = self.owners[cell]
            self.fates[actor] = Fate.STAYS
            is_dropped = cell == self.lifted
            self.start_x[actor] = self.lifted_x if is_dropped else self.centre_x(cell)
            self.start_y[actor] = self.lifted_y if is_dropped else self.centre_y(cell)
        if cell == self.lifted:
            self.lifted = NOWHERE
        return self.actor_at[cell]

    def _set(self, cell: int, kind: int, owner: int) -> None:
        self.kinds[cell] = kind
        self.owners[cell] = NOBODY if kind == NOTHING else owner
        self._show(cell)

    def _show(self, cell: int) -> None:
        if self.actor_at[cell] == _NO_ACTOR and cell != self.lifted:
            self.scene.rest(cell, self.kinds[cell], self.owners[cell])
        else:
            self.scene.rest(cell, NOTHING, NOBODY)
