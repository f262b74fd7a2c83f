"""Sets the tokens that share a cell side by side. They are always drawn as sprites."""

from typing import Final

from runtime_player.console.scene import UNIT
from runtime_player.kernel.rules import NOTHING, Rules
from runtime_player.kernel.subset import ints

_MOST_SPRITES: Final = 2048
_SCALES: Final = (256, 200, 160, 140, 140, 116, 116, 104, 104)  # by how many share the cell


def crowd_room(rules: Rules) -> int:
    """A stack has one more sprite, for its height."""
    planes = rules.layers() - rules.first_plane()
    return min(_MOST_SPRITES, 2 * planes * rules.columns() * rules.rows())


class Crowds:
    """`find` sets `x` and `y`, from the middle of the cell, and `scale`."""

    def __init__(self, view: Rules) -> None:
        self.cells = view.columns() * view.rows()
        self.first = view.first_plane() * self.cells  # spot
        self.planes = view.layers() - view.first_plane()
        # Where the tokens stood when the board was last still.
        self.old_x = ints(self.planes * self.cells)
        self.old_y = ints(self.planes * self.cells)
        self.old_scale = ints(self.planes * self.cells)
        self.x = 0
        self.y = 0
        self.scale = UNIT

    def settle(self, kinds: list[int]) -> None:
        for at in range(self.planes * self.cells):
            self.old_scale[at] = 0
            if kinds[self.first + at] != NOTHING:
                self._lay_out(kinds, self.first + at)
                self.old_x[at] = self.x
                self.old_y[at] = self.y
                self.old_scale[at] = self.scale

    def find(self, kinds: list[int], start: int, spot: int, progress: int) -> None:
        """For a token on its way from a cell to a spot, which may be on that cell."""
        at = spot - spot % self.cells + start - self.first
        self._lay_out(kinds, spot)
        if self.old_scale[at] != 0:
            left = UNIT if kinds[spot] == NOTHING else UNIT - progress
            self.x += (self.old_x[at] - self.x) * left // UNIT
            self.y += (self.old_y[at] - self.y) * left // UNIT
            self.scale += (self.old_scale[at] - self.scale) * left // UNIT

    def _lay_out(self, kinds: list[int], spot: int) -> None:
        count = 0
        rank = 0
        for plane in range(self.planes):
            other = self.first + plane * self.cells + spot % self.cells
            if other == spot or kinds[other] != NOTHING:
                rank += int(other < spot)
                count += 1
        across = min(count, 2 if count <= 4 else 3)
        rows = (count + across - 1) // across
        in_row = min(across, count - rank // across * across)
        pitch = UNIT * 9 // (10 * across)
        self.x = (2 * (rank % across) - in_row + 1) * pitch // 2
        self.y = (rows - 1 - 2 * (rank // across)) * UNIT * 9 // (20 * max(rows, 2))
        self.scale = _SCALES[count]
