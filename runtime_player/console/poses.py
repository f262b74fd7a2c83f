"""Which frame of its sprite each token on a cell shows, and whether it is mirrored."""

from typing import Final

from runtime_player.console.camera import Camera
from runtime_player.console.guises import sprite_guise
from runtime_player.console.scene import JOINED, MIRRORED_GUISE, UNIT
from runtime_player.console.stage import Stage
from runtime_player.kernel.rules import NOTHING
from runtime_player.kernel.subset import ints

POSE_TIME: Final = 40
"""Milliseconds between looks at the sprites of a game of turns."""

_ROUND_TIME: Final = 1 << 29  # at which the clock starts again


class Poses:
    """The rules of a game of turns keep no time, so there this keeps the age of each state."""

    def __init__(self, stage: Stage, camera: Camera) -> None:
        self.stage = stage
        self.view = stage.view
        self.camera = camera
        self.is_used = stage.view.has_poses()
        self.shown = ints(stage.spots if self.is_used else 0)  # a kind and a state
        self.since = ints(stage.spots if self.is_used else 0)
        self.now = 0
        self.is_wanted = False  # the host shows frames, and wakes for them
        self.has_sprite = False  # in sight

    def is_playing(self) -> bool:
        """By this clock, and not by that of the rules."""
        is_free = self.is_wanted and not self.stage.scene.is_calm
        return is_free and self.has_sprite and self.view.tick_rate() == 0

    def draw(self, milliseconds: int) -> None:
        stage, across, up = self.stage, self.camera.across, self.camera.up
        self.now = (self.now + milliseconds) % _ROUND_TIME
        self.has_sprite = False
        first, end = across.start // UNIT, (across.start + across.seen + UNIT - 1) // UNIT
        for layer in range(self.view.layers()):
            for row in range(up.start // UNIT, (up.start + up.seen + UNIT - 1) // UNIT):
                start = layer * stage.cells + row * stage.columns
                for spot in range(start + first, start + end):
                    if stage.kinds[spot] >= 0:
                        self._pose(spot, stage.kinds[spot] % JOINED)
                    else:
                        self.shown[spot] = NOTHING

    def _pose(self, spot: int, kind: int) -> None:
        view, scene = self.view, self.stage.scene
        state, age = view.sprite_state(spot), view.sprite_age(spot)
        if view.tick_rate() == 0:
            if self.shown[spot] != state * JOINED + kind:
                self.shown[spot] = state * JOINED + kind
                self.since[spot] = self.now
            age = _ROUND_TIME if scene.is_calm else (self.now - self.since[spot]) % _ROUND_TIME
        frame = view.frame_of(kind, state, age)
        if frame != NOTHING:
            self.has_sprite = True
        pose = sprite_guise(frame, view.is_mirrored(spot))
        scene.dress(spot, scene.guises[spot] % MIRRORED_GUISE + pose)
