"""Where each card of a pile lies in its fitting."""

from typing import Final

from runtime_player.console.fittings import Fit, Fittings
from runtime_player.console.scene import UNIT

DEGREE: Final = 16
"""Angles are in these parts of a degree, clockwise."""

RADIAN: Final = 917

_MOST_ROWS: Final = 4
_WIDEST_FAN: Final = 18 * DEGREE
_TALLEST_STACK: Final = 48  # cards


class Spreader:
    """`place` leaves a card's middle, size and angle in the fields."""

    def __init__(self, fittings: Fittings) -> None:
        self.fittings = fittings
        self.x = 0
        self.y = 0
        self.width = 0
        self.height = 0
        self.angle = 0

    def place(self, at: int, index: int, count: int) -> None:
        fit = self.fittings.fits[at]
        self.angle = 0
        if fit == Fit.STACK:
            self._stack(at, index)
        elif fit in (Fit.GRID, Fit.DICE):
            self._grid(at, index, count)
        else:
            self._rows(at, index, count)

    def covers(self, x: int, y: int) -> bool:
        across = x - self.x + (y - self.y) * self.angle // RADIAN
        down = y - self.y - (x - self.x) * self.angle // RADIAN
        return 2 * abs(across) <= self.width and 2 * abs(down) <= self.height

    def _size(self, at: int, width: int, height: int) -> None:
        """The largest card that fits in so much."""
        shape = self.fittings.shapes[at]
        self.height = max(1, min(height, width * UNIT // shape))
        self.width = max(1, self.height * shape // UNIT)

    def _stack(self, at: int, index: int) -> None:
        fittings = self.fittings
        self._size(at, fittings.widths[at] * 15 // 16, fittings.heights[at] * 15 // 16)
        rise = min(index, _TALLEST_STACK) * self.height // (18 * _TALLEST_STACK)
        self.x = fittings.middle_x(at) - rise // 2
        self.y = fittings.middle_y(at) + self.height // 36 - rise

    def _grid(self, at: int, index: int, count: int) -> None:
        fittings = self.fittings
        columns = 1
        largest = 0
        for trial in range(1, count + 1):
            rows = (count + trial - 1) // trial
            self._size(at, fittings.widths[at] // trial, fittings.heights[at] // rows)
            if self.height > largest:
                largest = self.height
                columns = trial
        rows = (count + columns - 1) // columns
        self._size(at, fittings.widths[at], largest)
        self.x = fittings.middle_x(at) + (2 * (index % columns) + 1 - columns) * self.width // 2
        self.y = fittings.middle_y(at) + (2 * (index // columns) + 1 - rows) * self.height // 2
        spare = 5 if fittings.fits[at] == Fit.DICE else 12
        self._size(at, self.width, self.height - self.height // spare)

    def _rows(self, at: int, index: int, count: int) -> None:
        """Cards overlap as they must. Where too little of each would show, they take more rows."""
        fittings = self.fittings
        is_fan = fittings.fits[at] == Fit.FAN
        room = fittings.heights[at] * (13 if is_fan else 15) // 16
        across = fittings.widths[at] - (room // 6 if is_fan else 0)
        most = _MOST_ROWS if room > 4 * fittings.em else 1
        rows = 0
        each = count
        step = 0
        while rows == 0 or (rows < most and 10 * step < 3 * self.width):
            rows += 1
            each = (count + rows - 1) // rows
            self._size(at, across, room * 20 // (11 + 9 * rows))
            usual = self.width * (3 if is_fan else 4) // 4 + self.width // 16
            step = min(usual, (across - self.width) // (each - 1)) if each > 1 else usual
        row = index // each
        length = min(each, count - row * each)
        off = 2 * (index % each) + 1 - length
        self.x = fittings.middle_x(at) + off * step // 2
        self.y = fittings.middle_y(at) + (2 * row + 1 - rows) * self.height * 9 // 40
        if is_fan and each > 1:
            bow = min(_WIDEST_FAN, 3 * DEGREE * (each - 1)) // rows
            self.y += (off * step // 2) * (off * bow // (each - 1)) // (4 * RADIAN) - room // 40
            self.angle = off * bow // (2 * (each - 1)) if fittings.turns_cards else 0
