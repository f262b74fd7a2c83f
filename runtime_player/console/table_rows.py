"""The rows of the scene's TABLE layer, which a host paints in order."""

from enum import IntEnum

from runtime_player.console.fittings import Ink
from runtime_player.console.scene import Sheet


class TablePart(IntEnum):
    """A row is one of these, its middle, width, height and angle, and three values.

    A text is one line, whose em is its height. It is made smaller if it is too wide.
    """

    PLATE = 0  # Ink, the radius of its corners
    CARD = 1  # kind or UNSEEN, pile, the table whose back it has or NOTHING
    BADGE = 2  # seat
    CURSOR = 3  # not painted: kind, UNSEEN or NOTHING; pile, or NOTHING for dice; if playable
    CAPTION = 4  # Ink, pile, its size
    NUMBER = 5  # Ink, the number or NO_NUMBER
    SAYING = 6  # Ink, Message, seat
    NOTE = 7  # Ink, slot, value
    # These start at the left of their box.
    NAME = 8  # Ink, seat
    VALUE = 9  # Ink, slot, value


class TableRows:
    """Each row takes the box that was last set."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.x = 0
        self.y = 0
        self.width = 0
        self.height = 0
        self.angle = 0

    def box(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height
        self.angle = 0

    def put(self, part: TablePart, first: int, second: int, third: int) -> None:
        self._put_box(part, 0, 0)
        self.sheet.put(first)
        self.sheet.put(second)
        self.sheet.put(third)

    def plate(self, ink: Ink, radius: int, border: int) -> None:
        """It reaches beyond the box by the border."""
        self._put_plate(ink, radius, border, 0)

    def shadow(self, radius: int, drop: int) -> None:
        self._put_plate(Ink.SHADOW, radius, drop // 2, drop)

    def _put_plate(self, ink: Ink, radius: int, border: int, drop: int) -> None:
        self._put_box(TablePart.PLATE, border, drop)
        self.sheet.put(ink)
        self.sheet.put(max(0, radius + border))
        self.sheet.put(0)

    def _put_box(self, part: TablePart, border: int, drop: int) -> None:
        self.sheet.put(part)
        self.sheet.put(self.x)
        self.sheet.put(self.y + drop)
        self.sheet.put(self.width + 2 * border)
        self.sheet.put(self.height + 2 * border)
        self.sheet.put(self.angle)
