"""Where free tokens are on a small screen, and which parts of it they have changed."""

from typing import Final

from runtime_player.handheld.board_givens import (
    FREE_HEIGHTS,
    FREE_PICTURES,
    FREE_SLOTS,
    FREE_STARTS,
    FREE_WIDTHS,
    SEAT_COUNT,
    TILE,
    VIEW_INK,
    VIEW_LEFT,
    VIEW_TOP,
)
from runtime_player.handheld.board_window import VIEW_BOTTOM, VIEW_RIGHT, BoardWindow
from runtime_player.handheld.ports import Panel
from runtime_player.kernel.free_rows import (
    FINE,
    FREE_AGE,
    FREE_FLAGS,
    FREE_KIND,
    FREE_MIRRORED,
    FREE_OWNER,
    FREE_ROW,
    FREE_STATE,
    FREE_X,
    FREE_Y,
)
from runtime_player.kernel.rules import Rules
from runtime_player.kernel.subset import ints

BOX: Final = 4
"""Numbers: left, top, right and bottom. The last two are just outside it."""


class FreeSight:
    """`look` lists the boxes to paint again as `stale`."""

    def __init__(self, view: Rules, window: BoardWindow) -> None:
        self.view = view
        self.window = window
        self.rows = ints(FREE_SLOTS * FREE_ROW)
        self.count = 0
        self.pictures = ints(FREE_SLOTS)
        self.boxes = ints(FREE_SLOTS * BOX)
        self.stale = ints(2 * FREE_SLOTS * BOX)
        self.stale_length = 0

    def look(self) -> None:
        view, window, rows, boxes = self.view, self.window, self.rows, self.boxes
        cell = view.cell_size() * FINE
        left, bottom = window.left, window.top + window.rows * TILE
        count = view.list_free(
            rows,
            (VIEW_LEFT - left) * cell // TILE,
            (bottom - VIEW_BOTTOM) * cell // TILE,
            (VIEW_RIGHT - left) * cell // TILE,
            (bottom - VIEW_TOP) * cell // TILE,
        )
        self.stale_length = 0
        for token in range(count):
            row, at = token * FREE_ROW, token * BOX
            kind = rows[row + FREE_KIND]
            width, height = FREE_WIDTHS[kind], FREE_HEIGHTS[kind]
            x = left + (rows[row + FREE_X] * TILE + cell // 2 * (1 - width)) // cell
            y = bottom - (rows[row + FREE_Y] * TILE + cell // 2 * (1 + height)) // cell
            way = rows[row + FREE_FLAGS] & FREE_MIRRORED
            if view.has_sprites():
                way += 2 * max(0, view.frame_of(kind, rows[row + FREE_STATE], rows[row + FREE_AGE]))
            first = FREE_STARTS[kind * (SEAT_COUNT + 1) + rows[row + FREE_OWNER] + 1]
            picture = FREE_PICTURES[first + way]
            is_known = token < self.count
            if (
                is_known
                and x == boxes[at]
                and y == boxes[at + 1]
                and picture == self.pictures[token]
            ):
                continue
            if is_known:
                self._outdate(at)
            self.pictures[token] = picture
            boxes[at] = x
            boxes[at + 1] = y
            boxes[at + 2] = x + width
            boxes[at + 3] = y + height
            self._outdate(at)
        for token in range(count, self.count):
            self._outdate(token * BOX)
        self.count = count

    def stamp(self, panel: Panel, left: int, top: int, right: int, bottom: int) -> None:
        """Those that show in the open patch."""
        boxes = self.boxes
        for at in range(0, self.count * BOX, BOX):
            x, y = boxes[at], boxes[at + 1]
            if x < right and y < bottom and boxes[at + 2] > left and boxes[at + 3] > top:
                panel.stamp(self.pictures[at // BOX], x, y, VIEW_INK)

    def _outdate(self, at: int) -> None:
        """A box that overlaps the last is joined to it, as where a token was and now is."""
        boxes, stale, end = self.boxes, self.stale, self.stale_length
        left, top, right, bottom = boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]
        is_across = end > 0 and left <= stale[end - 2] and right >= stale[end - 4]
        if is_across and top <= stale[end - 1] and bottom >= stale[end - 3]:
            end -= BOX
            left, top = min(left, stale[end]), min(top, stale[end + 1])
            right, bottom = max(right, stale[end + 2]), max(bottom, stale[end + 3])
        stale[end] = left
        stale[end + 1] = top
        stale[end + 2] = right
        stale[end + 3] = bottom
        self.stale_length = end + BOX
