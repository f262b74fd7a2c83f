"""The table of actors: which tokens are on the move, from where, and which are at rest."""

from enum import IntEnum
from typing import Final

from runtime_player.console.crowds import Crowds
from runtime_player.console.falls import WHOLE_WAY, share_fallen
from runtime_player.console.guises import Guises
from runtime_player.console.lights import MOST_LIGHTS, Lights
from runtime_player.console.limbs import Limbs
from runtime_player.console.numbers import Numbers
from runtime_player.console.scene import JOINED, UNIT, Scene
from runtime_player.console.walk import Walk
from runtime_player.kernel.rules import NOBODY, NOTHING, Rules
from runtime_player.kernel.subset import ints

MOST_ACTORS: Final = 1024
"""How many tokens animate at once. Any others jump to their places."""

NO_ACTOR: Final = -1


class Fate(IntEnum):
    STAYS = 0
    APPEARS = 1
    JOINS = 2  # it glides into a stack, which stays where it is
    VANISHES = 3
    POPS = 4  # it vanishes after it has been lit
    FLEETING = 5  # it came and went between two pauses, so it is never seen


def effect_room(rules: Rules, most: int) -> int:
    return min(most, rules.columns() * rules.rows()) if rules.shows_effects() else 0


class Actors:
    """An actor is a token that something has happened to since the last pause."""

    def __init__(self, view: Rules, scene: Scene) -> None:
        self.view = view
        self.scene = scene
        self.columns = view.columns()
        self.rows = view.rows()
        self.cells = self.columns * self.rows
        self.width = view.width()
        self.height = view.height()
        self.spots = self.cells * view.layers()
        self.kinds = ints(self.spots)
        self.owners = ints(self.spots)
        self.actor_at = ints(self.spots)
        self.actors = 0
        self.actor_spots = ints(MOST_ACTORS)
        self.actor_kinds = ints(MOST_ACTORS)
        self.actor_owners = ints(MOST_ACTORS)
        self.actor_guises = ints(MOST_ACTORS)
        self.start_x = ints(MOST_ACTORS)
        self.start_y = ints(MOST_ACTORS)
        self.fates = ints(MOST_ACTORS)
        self.fall_times = ints(MOST_ACTORS)  # 0 for one that glides
        self.enters = [False] * MOST_ACTORS  # from beyond the edge
        self.elapsed = 0
        self.lights = Lights(self.cells, effect_room(view, MOST_LIGHTS))
        self.guises = Guises(view, scene)
        self.numbers = Numbers(view, scene, MOST_ACTORS)
        self.walk = Walk()
        self.crowds = Crowds(view)
        self.lifted = Limbs(view)
        self.lifted_x = 0  # how far it is from its place
        self.lifted_y = 0

    def centre_x(self, spot: int) -> int:
        return spot % self.columns * UNIT + UNIT // 2

    def centre_y(self, spot: int) -> int:
        return spot % self.cells // self.columns * UNIT + UNIT // 2

    def lift(self, cell: int, seat: int, x: int, y: int) -> None:
        """Of the tokens on a cell it takes the seat's own, and the main layer's before others."""
        spot = cell
        for layer in range(1, self.view.layers()):
            other = cell + layer * self.cells
            is_better = self.owners[other] == seat and self.owners[spot] != seat
            if self.kinds[spot] < 0 or is_better:
                spot = other
        if self.kinds[spot] >= 0 and self.actor_at[spot] == NO_ACTOR:
            if not self.lifted.has(spot):
                self.lifted.gather(spot)
            self.lifted_x = x - self.centre_x(spot)
            self.lifted_y = y - self.centre_y(spot)
            for limb in range(self.lifted.count):
                self._show(self.lifted.spots[limb])

    def put_down(self) -> None:
        while self.lifted.count > 0:
            self._show(self.lifted.take())

    def cast_cellmates(self) -> None:
        """Sprites cover resting tokens, so those that share a cell with one become sprites too."""
        for actor in range(self.actors):
            for layer in range(self.view.layers()):
                spot = self.actor_spots[actor] % self.cells + layer * self.cells
                if spot != self.actor_spots[actor] and self.kinds[spot] != NOTHING:
                    self._cast(spot)
                    self._show(spot)

    def _cast(self, spot: int) -> int:
        """The actor on a spot, made if there is none yet."""
        if self.actor_at[spot] == NO_ACTOR:
            self.actor_at[spot] = self._enlist(spot)
            self.numbers.pick_up(self.actor_at[spot], spot)
        self.lifted.drop(spot)
        return self.actor_at[spot]

    def _enlist(self, spot: int) -> int:
        """A new actor that looks like the token on a spot, if there is room for one."""
        actor = self.actors
        if actor == MOST_ACTORS:
            return NO_ACTOR
        self.actors += 1
        self.numbers.enlist(actor)
        self.actor_spots[actor] = spot
        self.actor_kinds[actor] = self.kinds[spot]
        self.actor_owners[actor] = self.owners[spot]
        self.actor_guises[actor] = self.scene.guises[spot]
        self.fates[actor] = Fate.STAYS
        self.fall_times[actor] = 0
        self.enters[actor] = False
        is_dropped = self.lifted.has(spot)
        self.start_x[actor] = self.centre_x(spot) + (self.lifted_x if is_dropped else 0)
        self.start_y[actor] = self.centre_y(spot) + (self.lifted_y if is_dropped else 0)
        return actor

    def _style(self, kind: int) -> int:
        return self.view.style(kind if kind < JOINED else kind % JOINED)

    def _goes_round(self, actor: int) -> bool:
        x, y = self.start_x[actor], self.start_y[actor]
        is_inside = 0 <= x <= self.width * UNIT and 0 <= y <= self.height * UNIT
        return not is_inside and self.fates[actor] == Fate.STAYS

    def _x_at(self, actor: int, share: int) -> int:
        end = self.centre_x(self.actor_spots[actor])
        return (self.start_x[actor] * (WHOLE_WAY - share) + end * share) // WHOLE_WAY

    def _y_at(self, actor: int, share: int) -> int:
        end = self.centre_y(self.actor_spots[actor])
        return (self.start_y[actor] * (WHOLE_WAY - share) + end * share) // WHOLE_WAY

    def _distance(self, actor: int) -> int:
        across = self._x_at(actor, WHOLE_WAY) - self.start_x[actor]
        return max(abs(across), abs(self._y_at(actor, WHOLE_WAY) - self.start_y[actor]))

    def _fallen(self, actor: int) -> int:
        elapsed = self.fall_times[actor] if self.scene.is_calm else self.elapsed
        return share_fallen(elapsed, self.fall_times[actor], self._distance(actor))

    def _set(self, spot: int, kind: int, owner: int) -> None:
        self.kinds[spot] = kind
        self.owners[spot] = NOBODY if kind == NOTHING else owner
        self.guises.touch(spot)
        if self.lights.is_lit(spot):
            self._put_out(spot)
        self._show(spot)

    def _put_out(self, spot: int) -> None:
        self.lights.put_out(spot)
        self._show_cell(spot)

    def _show_cell(self, spot: int) -> None:
        for layer in range(self.view.layers()):
            self._show(spot % self.cells + layer * self.cells)

    def _show(self, spot: int) -> None:
        is_sprite = self.lifted.has(spot) or self.lights.is_on_cell(spot)
        if self.actor_at[spot] == NO_ACTOR and not is_sprite:
            self.scene.rest(spot, self.kinds[spot], self.owners[spot])
        else:
            self.scene.rest(spot, NOTHING, NOBODY)
