"""Draws the actors, the lifted token and the effects into the scene, as sprites."""

from typing import Final

from runtime_player.console.acting import Acting
from runtime_player.console.actors import MOST_ACTORS, NO_ACTOR, Fate, effect_room
from runtime_player.console.bursts import BURST_SPRITES, MOST_BURSTS
from runtime_player.console.crowds import crowd_room
from runtime_player.console.falls import WHOLE_WAY
from runtime_player.console.guises import BEAD_SPRITES, arm_toward, facing_in
from runtime_player.console.lights import MOST_LIGHTS
from runtime_player.console.scene import ARMS, JOINED, UNIT, Flourish, Pose
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE, TRAILS, Rules

_LIFTED_SCALE: Final = UNIT + UNIT // 8


def most_sprites(rules: Rules) -> int:
    lights = (1 + rules.layers()) * effect_room(rules, MOST_LIGHTS)
    bursts = BURST_SPRITES * effect_room(rules, MOST_BURSTS)
    actors = MOST_ACTORS * (2 if rules.has_numbers() else 1)
    return actors + lights + bursts + crowd_room(rules) + BEAD_SPRITES + 1


class Depicting(Acting):
    def draw(self, progress: int) -> None:
        """Writes the sprites as they are when `progress` of UNIT has been acted."""
        self.numbers.write()
        self.scene.sprites.begin()
        for light in range(self.lights.count):
            self._draw_light(light)
        for spot in range(self.crowds.first, self.spots):
            if self.scene.kinds[spot] != NOTHING:
                self._draw_sharer(spot, progress)
        for actor in range(self.actors):
            if self._trails(actor):
                self._draw_trail(actor, progress)
            elif self.fates[actor] in (Fate.VANISHES, Fate.POPS):
                self._draw_actor(actor, progress)
        for actor in range(self.actors):
            if self.fates[actor] < Fate.VANISHES and not self._trails(actor):
                self._draw_actor(actor, progress)
        for limb in range(self.lifted.count):
            self._draw_lifted(self.lifted.spots[limb])
        if not self.scene.is_calm:
            self.bursts.draw()
        self.scene.sprites.end()

    def _draw_sharer(self, spot: int, progress: int) -> None:
        crowds = self.crowds
        crowds.find(self.kinds, spot % self.cells, spot, progress)
        kind, owner, guise = self.kinds[spot], self.owners[spot], self.scene.guises[spot]
        x, y = self.centre_x(spot) + crowds.x, self.centre_y(spot) + crowds.y
        self.scene.sprite_in(guise, kind, owner, x, y, crowds.scale, UNIT, Pose.MOVING)
        height = self.view.how_many(spot)
        if height > 1:
            self.scene.sprite(Flourish.NUMBER - kind, height, x, y, crowds.scale, UNIT, Pose.MOVING)

    def _draw_lifted(self, spot: int) -> None:
        x = self.centre_x(spot) + self.lifted_x
        y = self.centre_y(spot) + self.lifted_y
        kind = self.kinds[spot]
        if kind < JOINED:
            guise = self.scene.guises[spot] & ~ARMS
            self.scene.sprite_in(
                guise, kind, self.owners[spot], x, y, _LIFTED_SCALE, UNIT, Pose.LIFTED
            )
        else:
            self.scene.sprite(kind, self.owners[spot], x, y, UNIT, UNIT, Pose.MOVING)

    def _draw_light(self, light: int) -> None:
        lit = self.lights.spots[light]
        x = self.centre_x(lit)
        y = self.centre_y(lit)
        strength = UNIT if self.scene.is_calm else self.lights.strength(light)
        is_dark = self.lights.is_dark(light) and not self.scene.is_calm
        if strength > 0:
            size = (UNIT + strength) // 2
            self.scene.sprite(Flourish.GLOW, NOBODY, x, y, size, UNIT, Pose.MOVING)
        for layer in range(self.view.layers()):
            spot = lit % self.cells + layer * self.cells
            is_resting = self.actor_at[spot] == NO_ACTOR and not self.lifted.has(spot)
            if is_resting and self.kinds[spot] != NOTHING:
                opacity = UNIT // 4 if spot == lit and is_dark else UNIT
                kind, owner, guise = self.kinds[spot], self.owners[spot], self.scene.guises[spot]
                self.scene.sprite_in(guise, kind, owner, x, y, UNIT, opacity, Pose.MOVING)

    def _trails(self, actor: int) -> bool:
        """Whether it is the end of a trail that is drawn out behind a token, or drawn in."""
        spot, fate = self.actor_spots[actor], self.fates[actor]
        is_new = fate == Fate.APPEARS
        if not self.guises.is_used or not (is_new or fate == Fate.VANISHES):
            return False
        if not self._style(self.kinds[spot] if is_new else self.actor_kinds[actor]) & TRAILS:
            return False
        facing = facing_in(self.scene.guises[spot] if is_new else self.actor_guises[actor])
        owner = self.owners[spot] if is_new else self.actor_owners[actor]
        ahead = self.guises.leads_to(spot, facing, owner)
        leader = NO_ACTOR if ahead == NOWHERE else self.actor_at[ahead]
        return leader != NO_ACTOR and self._distance(leader) > 0 if is_new else ahead != NOWHERE

    def _draw_trail(self, actor: int, progress: int) -> None:
        spot, share = self.actor_spots[actor], self._eased(progress)
        if self.fates[actor] == Fate.VANISHES:
            kind, owner = self.actor_kinds[actor], self.actor_owners[actor]
            self.guises.draw_beads(kind, owner, self.actor_guises[actor], spot, share, UNIT)
            return
        kind, owner, guise = self.kinds[spot], self.owners[spot], self.scene.guises[spot]
        self.guises.draw_beads(kind, owner, guise, spot, 0, share)
        guise &= ~arm_toward(facing_in(guise))
        self.guises.draw_round(kind, owner, guise, self.centre_x(spot), self.centre_y(spot))

    def _eased(self, progress: int) -> int:
        if self.flows:
            return progress
        return progress * progress * (3 * UNIT - 2 * progress) // (UNIT * UNIT)

    def _draw_actor(self, actor: int, progress: int) -> None:
        eased = self._eased(progress)
        spot = self.actor_spots[actor]
        kind = self.actor_kinds[actor]
        owner = self.actor_owners[actor]
        scale = UNIT
        opacity = UNIT
        if self.fates[actor] == Fate.VANISHES:
            opacity = UNIT - progress * progress // UNIT
            scale = (UNIT + opacity) // 2
        elif self.fates[actor] == Fate.POPS:
            # It swells a little, and then shrinks to nothing.
            scale = (UNIT - progress) * (UNIT + 2 * progress) // UNIT
        elif self.fates[actor] == Fate.APPEARS:
            kind = self.kinds[spot]
            owner = self.owners[spot]
            if not self.enters[actor]:
                opacity = eased
                scale = (UNIT + eased) // 2
        elif self.fates[actor] == Fate.STAYS and (
            kind != self.kinds[spot] or owner != self.owners[spot]
        ):
            # It shrinks as what it was, and grows as what it has become.
            scale = UNIT // 2 + abs(progress - UNIT // 2)
            if progress >= UNIT // 2:
                kind = self.kinds[spot]
                owner = self.owners[spot]
        if kind >= JOINED and self.fates[actor] != Fate.POPS:
            scale = UNIT  # or its cells would come apart
        share = self._fallen(actor) if self.fall_times[actor] > 0 else eased * (WHOLE_WAY // UNIT)
        x = self._x_at(actor, share)
        y = self._y_at(actor, share)
        if actor == self.walk.actor:
            self.walk.find(self.walk.duration() if self.scene.is_calm else self.elapsed)
            x, y, eased = self.walk.x, self.walk.y, self.walk.progress
        if spot >= self.crowds.first:
            column = max(0, min(self.start_x[actor] // UNIT, self.columns - 1))
            row = max(0, min(self.start_y[actor] // UNIT, self.rows - 1))
            self.crowds.find(self.kinds, row * self.columns + column, spot, eased)
            x += self.crowds.x
            y += self.crowds.y
            scale = scale * self.crowds.scale // UNIT
        pose = Pose.CLIPPED if self.enters[actor] else Pose.MOVING
        beyond = max(max(-x, -y), max(x - self.width * UNIT, y - self.height * UNIT))
        if self.view.is_hex() and self.enters[actor]:
            # Its slanted edge is not the edge of its picture.
            opacity = min(UNIT, UNIT // 2 - beyond)
        is_gone = self.fates[actor] >= Fate.JOINS
        guise = self.actor_guises[actor] if is_gone else self.scene.guises[spot]
        if self.guises.is_used and self._distance(actor) > 0:
            guise &= ~ARMS
        if self._goes_round(actor):
            self.guises.draw_round(kind, owner, guise, x, y)
        elif beyond < UNIT // 2:
            self.scene.sprite_in(guise, kind, owner, x, y, scale, opacity, pose)
            self.numbers.draw(actor, kind, x, y, scale)
