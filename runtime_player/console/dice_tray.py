"""Draws the dice, which tumble before they show what was rolled."""

from typing import Final

from runtime_player.console.fittings import Ink
from runtime_player.console.scene import UNIT
from runtime_player.console.spreader import DEGREE, RADIAN, Spreader
from runtime_player.console.table_rows import TablePart, TableRows
from runtime_player.kernel.rules import NO_NUMBER, Rules

MOST_DICE_SHOWN: Final = 24
_TUMBLE: Final = 460  # milliseconds
_TURN_OVER: Final = 70
# By face: a bit for each place of three by three that has a pip.
_PIPS: Final = (0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555)


class DiceTray:
    def __init__(self, view: Rules, spreader: Spreader, rows: TableRows) -> None:
        self.view = view
        self.spreader = spreader
        self.rows = rows

    def count(self) -> int:
        """Before the first roll, one die asks to be rolled."""
        return max(1, min(self.view.dice_count(), MOST_DICE_SHOWN))

    def draw(self, at: int, die: int, glow: int, tumbling: int, rolled_ago: int) -> None:
        """`glow` is an Ink, or FELT for none. `tumbling` has a bit for each die that is thrown.

        A die that is kept is smaller, and dark.
        """
        spreader = self.spreader
        rows = self.rows
        sides = max(1, self.view.dice_sides())
        spreader.place(at, die, self.count())
        is_kept = self.view.die(die) < 0
        ink = Ink.PAPER if is_kept else Ink.DARK
        side = min(spreader.height, 4 * spreader.fittings.em) * (4 if is_kept else 5) // 5
        face = abs(self.view.die(die)) if self.view.dice_count() > 0 else NO_NUMBER
        left = (tumbling >> die & 1) * (UNIT - min(rolled_ago, _TUMBLE) * UNIT // _TUMBLE)
        hop = abs((rolled_ago + 50 * die) % 200 - 100) * left // UNIT
        rows.box(spreader.x, spreader.y - side * hop // 400, side, side)
        if left > 0:
            face = (rolled_ago // _TURN_OVER * 7 + die * 2) % sides + 1
            if spreader.fittings.turns_cards:
                rows.angle = (abs((rolled_ago + 90 * die) % 240 - 120) - 60) * DEGREE // 3
                rows.angle = rows.angle * left // UNIT
        rows.shadow(side // 6, side // 20)
        if glow != Ink.FELT:
            rows.plate(Ink(glow), side // 6, side // 14)
        elif is_kept:
            rows.plate(Ink.PAPER, side // 6, side // 24)
        rows.plate(Ink.DARK if is_kept else Ink.PAPER, side // 6, 0)
        if sides < len(_PIPS) and 0 < face < len(_PIPS):
            self._pips(face, side, ink)
        else:
            rows.box(rows.x, rows.y, side * 4 // 5, side * 3 // 5)
            rows.put(TablePart.NUMBER, ink, face, 0)

    def _pips(self, face: int, side: int, ink: Ink) -> None:
        rows = self.rows
        x = rows.x
        y = rows.y
        angle = rows.angle
        for place in range(9):
            if _PIPS[face] >> place & 1:
                across = (place % 3 - 1) * side // 4
                down = (place // 3 - 1) * side // 4
                turned = across - down * angle // RADIAN
                rows.box(x + turned, y + down + across * angle // RADIAN, side // 5, side // 5)
                rows.plate(ink, side // 10, 0)
