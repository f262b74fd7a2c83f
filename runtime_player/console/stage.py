"""The board as the players see it, which runs behind the rules while it animates."""

from runtime_player.console.actors import NO_ACTOR, Fate
from runtime_player.console.depicting import Depicting
from runtime_player.console.lattice import place_under
from runtime_player.console.scene import JOINED
from runtime_player.kernel.rules import COVERING, NOWHERE, UNSEEN


class Stage(Depicting):
    """Keeps in step with the view, ends beats and effects, and says what the pointer is on."""

    def copy_view(self) -> None:
        self._end_falls()
        self.early.forget()
        self.bursts.count = 0
        while self.lights.count > 0:
            self.lights.put_out(self.lights.spots[0])
        self.flows = False
        self.actors = 0
        self.swapping = False
        self.lifted.count = 0
        self.shifted = NO_ACTOR
        for spot in range(self.spots):
            self.actor_at[spot] = NO_ACTOR
            self._set(spot, self._seen_kind(spot), self._seen_owner(spot))
        self.numbers.copy_view()
        self.crowds.settle(self.kinds)
        self.heard = self.view.said_count()

    def match_view(self) -> None:
        """The journal tells only part of what goes under a cover, or comes out."""
        self.swapping = False
        for spot in range(self.spots):
            kind = self._seen_kind(spot)
            if kind != self.kinds[spot] or self._seen_owner(spot) != self.owners[spot]:
                self._looks(spot, kind, self._seen_owner(spot))

    def _seen_kind(self, spot: int) -> int:
        if spot < self.cells and self.view.is_covered(spot):
            return UNSEEN
        return self.view.kind_at(spot) + JOINED * self.view.shown_joints(spot)

    def _seen_owner(self, spot: int) -> int:
        is_cover = spot < self.cells and self.view.is_covered(spot)
        return COVERING if is_cover else self.view.owner_at(spot)

    def come_to_rest(self) -> None:
        for actor in range(self.actors):
            spot = self.actor_spots[actor]
            self.actor_at[spot] = NO_ACTOR
            self._show(spot)
        if self.actors > 0:
            self.numbers.copy_view()
            self.crowds.settle(self.kinds)
        self._end_falls()
        self.flows = False
        self.actors = 0
        self.shifted = NO_ACTOR

    def has_effects(self) -> bool:
        return self.lights.count + self.bursts.count > 0

    def age_effects(self, milliseconds: int, is_busy: bool) -> None:
        self.bursts.elapse(milliseconds)
        self.lights.elapse(milliseconds)
        for light in range(self.lights.count - 1, -1, -1):
            spot = self.lights.spent(light, is_busy)
            if spot != NOWHERE:
                self._put_out(spot)

    def cell_under(self, x: int, y: int) -> int:
        cell = place_under(x, y, self.columns, self.rows, self.view.is_hex())
        return cell if cell != NOWHERE and self.view.has_cell(cell) else NOWHERE

    def aim_at(self, cell: int) -> int:
        """The cell on which the token that is seen on this one will come to rest."""
        for actor in range(self.actors):
            if self.fall_times[actor] > 0 and self.fates[actor] < Fate.VANISHES:
                x = self._x_at(actor, self._fallen(actor))
                y = self._y_at(actor, self._fallen(actor))
                if cell != NOWHERE and self.cell_under(x, y) == cell:
                    return self.actor_spots[actor] % self.cells
        is_awaited = cell != NOWHERE and self.actor_at[cell] != NO_ACTOR
        return NOWHERE if is_awaited and self.fall_times[self.actor_at[cell]] > 0 else cell
