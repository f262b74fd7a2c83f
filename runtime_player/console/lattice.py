"""Which place of the lattice a position lies in."""

from runtime_player.console.scene import UNIT
from runtime_player.kernel.rules import NOWHERE


def place_under(x: int, y: int, columns: int, rows: int, is_hex: bool) -> int:
    """The place with the nearest centre, or NOWHERE if that is off the lattice."""
    column = x // UNIT
    row = y // UNIT
    if is_hex:
        # Two corners of the rhombus round a centre belong to the hexagons next to it.
        right = x % UNIT - UNIT // 2
        up = y % UNIT - UNIT // 2
        if abs(right) >= abs(up) and abs(2 * right + up) > UNIT:
            column += 1 if right > 0 else -1
        elif abs(2 * up + right) > UNIT:
            row += 1 if up > 0 else -1
    if 0 <= column < columns and 0 <= row < rows:
        return row * columns + column
    return NOWHERE
