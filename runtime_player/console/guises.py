"""How tokens look beyond their kind and owner: turned, joined into trails, or faint."""

from typing import Final

from runtime_player.console.scene import (
    BEAD,
    FACING,
    FAINT_GUISE,
    FRAME_GUISE,
    MIRRORED_GUISE,
    UNIT,
    Pose,
    Scene,
)
from runtime_player.kernel.rules import FAINT, NOBODY, NOWHERE, TRAILS, TURNS, UNTURNED, Rules
from runtime_player.kernel.subset import ints

_MOST_STALE: Final = 32
_BEADS: Final = 6  # to a cell
BEAD_SPRITES: Final = 16 * (_BEADS + 1)

# East, north, west and south. The arm of each is bit 0, 2, 4 and 6.
SIDES: Final = (UNTURNED + 1, UNTURNED + 3, UNTURNED - 1, UNTURNED - 3)


def facing_in(guise: int) -> int:
    return guise // FACING % 16 ^ UNTURNED


def sprite_guise(frame: int, is_mirrored: bool) -> int:
    """The frame is NOTHING for a token with no sprite."""
    return (frame + 1) * FRAME_GUISE + (MIRRORED_GUISE if is_mirrored else 0)


def arm_toward(facing: int) -> int:
    for side in range(len(SIDES)):
        if SIDES[side] == facing:
            return 1 << 2 * side
    return 0


class Dresser:
    """Works out the guise of one spot."""

    def __init__(self, view: Rules) -> None:
        self.view = view
        self.columns = view.columns()
        self.rows = view.rows()
        self.cells = self.columns * self.rows
        self.viewer = NOBODY

    def beside(self, spot: int, facing: int) -> int:
        if self.view.is_hex() or arm_toward(facing) == 0:
            return NOWHERE
        column = spot % self.columns + facing % 3 - 1
        row = spot % self.cells // self.columns + facing // 3 - 1
        if not (0 <= column < self.columns or self.view.wraps(False)):
            return NOWHERE
        if not (0 <= row < self.rows or self.view.wraps(True)):
            return NOWHERE
        return spot - spot % self.cells + row % self.rows * self.columns + column % self.columns

    def leads_to(self, spot: int, facing: int, owner: int) -> int:
        """The spot that a trail joins, or NOWHERE."""
        ahead = self.beside(spot, facing)
        if ahead == NOWHERE or self.view.owner_at(ahead) != owner:
            return NOWHERE
        return ahead if self.view.style(self.view.kind_at(ahead)) & (TURNS | TRAILS) else NOWHERE

    def guise_of(self, spot: int) -> int:
        view = self.view
        style = view.style(view.kind_at(spot))
        if style == 0:
            return 0
        owner, facing = view.owner_at(spot), view.facing_at(spot)
        guise = (facing ^ UNTURNED) * FACING
        is_owned = self.viewer != NOBODY and owner != NOBODY
        if style & FAINT and is_owned and view.are_rivals(self.viewer, owner):
            guise |= FAINT_GUISE
        if style & TRAILS and self.leads_to(spot, facing, owner) != NOWHERE:
            guise |= arm_toward(facing)
        for side in range(len(SIDES) if style & (TURNS | TRAILS) else 0):
            other = self.leads_to(spot, SIDES[side], owner)
            is_trail = other != NOWHERE and view.style(view.kind_at(other)) & TRAILS != 0
            if is_trail and view.facing_at(other) == 2 * UNTURNED - SIDES[side]:
                guise |= 1 << 2 * side
        return guise


class Guises(Dresser):
    """Only what has changed, and what is next to it, is looked at again."""

    def __init__(self, view: Rules, scene: Scene) -> None:
        super().__init__(view)
        self.scene = scene
        self.is_used = view.has_styles()
        self.stale = ints(_MOST_STALE)
        self.stale_count = 0

    def touch(self, spot: int) -> None:
        """NOWHERE stands for every spot."""
        if spot == NOWHERE or self.stale_count >= _MOST_STALE:
            self.stale_count = _MOST_STALE + 1
        elif self.stale_count == 0 or self.stale[self.stale_count - 1] != spot % self.cells:
            self.stale[self.stale_count] = spot % self.cells
            self.stale_count += 1

    def refresh(self, viewer: int) -> None:
        is_all = viewer != self.viewer or self.stale_count > _MOST_STALE
        self.viewer = viewer
        for layer in range(self.view.layers() if self.is_used else 0):
            for index in range(self.cells if is_all else self.stale_count):
                spot = layer * self.cells + (index if is_all else self.stale[index])
                self._dress(spot)
                for side in range(0 if is_all else len(SIDES)):
                    self._dress(self.beside(spot, SIDES[side]))
        self.stale_count = 0

    def draw_beads(self, kind: int, owner: int, guise: int, spot: int, near: int, far: int) -> None:
        """Draws a trail from `near` to `far` of the UNIT between a centre and the next."""
        facing = facing_in(guise)
        x = spot % self.columns * UNIT + UNIT // 2
        y = spot % self.cells // self.columns * UNIT + UNIT // 2
        gaps = 1 + (far - near) * (_BEADS - 1) // UNIT
        for bead in range(gaps + 1):
            along = near + (far - near) * bead // gaps
            across, up = along * (facing % 3 - 1), along * (facing // 3 - 1)
            self.draw_round(kind, owner, guise & FAINT_GUISE | BEAD, x + across, y + up)

    def draw_round(self, kind: int, owner: int, guise: int, x: int, y: int) -> None:
        """What sticks out over one edge is seen at the other."""
        other_x = x + _lap(x, self.view.width() * UNIT)
        other_y = y + _lap(y, self.view.height() * UNIT)
        is_cut = other_x != x or other_y != y
        pose = Pose.CLIPPED if is_cut else Pose.MOVING
        self.scene.sprite_in(guise, kind, owner, x, y, UNIT, UNIT, pose)
        if is_cut:
            self.scene.sprite_in(guise, kind, owner, other_x, other_y, UNIT, UNIT, pose)

    def _dress(self, spot: int) -> None:
        if spot != NOWHERE:
            pose = self.scene.guises[spot] // MIRRORED_GUISE * MIRRORED_GUISE
            self.scene.dress(spot, self.guise_of(spot) + pose)


def _lap(position: int, length: int) -> int:
    if position < UNIT // 2:
        return length
    return -length if position > length - UNIT // 2 else 0
