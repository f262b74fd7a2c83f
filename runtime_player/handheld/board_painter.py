"""Turns what has changed on the board into patches, for every kind of panel."""

from typing import Final

from runtime_player.handheld.board_givens import (
    BLAST_PICTURE,
    CURSOR_PICTURE,
    DOT_PICTURE,
    DRAWS_SHAPES,
    EDGE_INK,
    FACE_PICTURES,
    FIELD_PAPER,
    FOLLOWS_TOKEN,
    FREE_SLOTS,
    GLOW_PICTURE,
    GROUND_PAPERS,
    GROUND_PICTURES,
    HAS_PICKER,
    LAST_MOVE_PICTURE,
    LATTICE_CELLS,
    LATTICE_COLUMNS,
    LAYER_COUNT,
    LAYERS_UPWARDS,
    MOVABLE_PICTURE,
    NUMBERED_CELLS,
    NUMERAL_HEIGHT,
    NUMERAL_WIDTH,
    NUMERALS,
    RING_PICTURE,
    SELECTED_PICTURE,
    TILE,
    TRAY_INKS,
    TRAY_LEFTS,
    TRAY_ROWS,
    TRAY_SLOTS,
    TRAY_TOPS,
    VIEW_HEIGHT,
    VIEW_INK,
    VIEW_LEFT,
    VIEW_PAPER,
    VIEW_SCROLLS,
    VIEW_TOP,
    VIEW_WIDTH,
)
from runtime_player.handheld.board_sight import BoardSight
from runtime_player.handheld.board_window import VIEW_BOTTOM, VIEW_RIGHT, BoardWindow
from runtime_player.handheld.faces import COVER_FACE, NO_FACE, NO_NUMERAL
from runtime_player.handheld.free_sight import BOX, FreeSight
from runtime_player.handheld.ports import PATCH_PIXELS, Panel
from runtime_player.handheld.tray import TRAY_ROOM
from runtime_player.kernel.free_rows import FINE
from runtime_player.kernel.rules import NOTHING
from runtime_player.kernel.subset import CellSet, ints

_MINUS: Final = 10
_RIM: Final = 1 + NUMERAL_HEIGHT // 10
_DASH: Final = TILE // 2
_DASH_WEIGHT: Final = 1 + TILE // 12


class BoardPainter:
    free: FreeSight
    followed: list[int]

    def __init__(self, sight: BoardSight, window: BoardWindow, panel: Panel) -> None:
        self.sight = sight
        self.marks = sight.marks
        self.window = window
        self.panel = panel
        if FREE_SLOTS:
            self.free = FreeSight(sight.view, window)
        if FOLLOWS_TOKEN:
            self.followed = ints(2)
        self.is_lost = True  # the screen shows nothing of the board

    def paint(self) -> None:
        window = self.window
        if FOLLOWS_TOKEN:
            self._follow_token()
        if FREE_SLOTS:
            if self.is_lost:
                self.free.count = 0
            self.free.look()
        has_scrolled = VIEW_SCROLLS and window.has_scrolled
        # The rows of a hex board have ragged ends, which move as it scrolls.
        is_cleared = self.is_lost or (has_scrolled and window.rules.is_hex())
        if is_cleared:
            height = VIEW_HEIGHT + TRAY_ROWS * TILE
            self.panel.clear(VIEW_LEFT, VIEW_TOP, VIEW_WIDTH, height, VIEW_PAPER)
        if is_cleared or has_scrolled:
            self._paint_all(is_cleared)
            self.marks.changed = CellSet()
        elif self.marks.changed:
            for cell in self.marks.changed:
                self._paint_cell(cell, False)
            self.marks.changed = CellSet()
        if FREE_SLOTS and (is_cleared or not has_scrolled):
            for at in range(0, self.free.stale_length, BOX):
                self._paint_box(self.free.stale, at)
        for slot in range(TRAY_ROOM):
            if is_cleared or self.sight.tray.changed[slot]:
                self._paint_slot(slot)
        self.is_lost = False
        window.has_scrolled = False

    def _follow_token(self) -> None:
        view, window = self.sight.view, self.window
        if view.find_followed(self.sight.viewer, self.followed):
            cell = view.cell_size() * FINE
            column = max(0, min(self.followed[0] // cell, window.columns - 1))
            row = max(0, min(self.followed[1] // cell, window.rows - 1))
            window.follow(row * LATTICE_COLUMNS + column)

    def _paint_box(self, boxes: list[int], at: int) -> None:
        """The part of it that is on the board and in view, in as few patches as can be."""
        window, panel = self.window, self.panel
        left = max(boxes[at], VIEW_LEFT, window.left)
        top = max(boxes[at + 1], VIEW_TOP, window.top)
        right = min(boxes[at + 2], VIEW_RIGHT, window.left + window.columns * TILE)
        end = min(boxes[at + 3], VIEW_BOTTOM, window.top + window.rows * TILE)
        while left < right and top < end:
            bottom = min(end, top + PATCH_PIXELS // (right - left))
            panel.open_patch(left, top, right - left, bottom - top)
            if FIELD_PAPER == NOTHING:
                self._draw_cells(left, top, right, bottom)
            else:
                panel.fill(left, top, right - left, bottom - top, FIELD_PAPER)
            self.free.stamp(panel, left, top, right, bottom)
            panel.close_patch()
            top = bottom

    def _draw_cells(self, left: int, top: int, right: int, bottom: int) -> None:
        x, y = self.window.left, self.window.top
        for down in range((top - y) // TILE, (bottom - 1 - y) // TILE + 1):
            start = (self.window.rows - 1 - down) * LATTICE_COLUMNS
            for column in range((left - x) // TILE, (right - 1 - x) // TILE + 1):
                self._draw_cell(start + column, x + column * TILE, y + down * TILE, False)

    def _paint_all(self, is_cleared: bool) -> None:
        window = self.window
        top = window.rows - 1 - max(0, VIEW_TOP - window.top) // TILE
        for row in range(top, max(-1, top - VIEW_HEIGHT // TILE), -1):
            start = row * LATTICE_COLUMNS
            first = max(0, VIEW_LEFT - window.x_of(start)) // TILE
            end = min(window.columns, first + VIEW_WIDTH // TILE + 1)
            for cell in range(start + first, start + end):
                if not is_cleared or not self._is_bare(cell):
                    self._paint_cell(cell, is_cleared)

    def _is_bare(self, cell: int) -> bool:
        if VIEW_SCROLLS or self.window.ground_of(cell) != 0:
            return False
        return cell not in self.sight.cells

    def _paint_cell(self, cell: int, is_cleared: bool) -> None:
        window, panel = self.window, self.panel
        if not window.shows(cell):
            return
        x = window.x_of(cell)
        y = window.y_of(cell)
        panel.open_patch(x, y, TILE, TILE)
        self._draw_cell(cell, x, y, is_cleared)
        if FREE_SLOTS:
            self.free.stamp(panel, x, y, x + TILE, y + TILE)
        panel.close_patch()

    def _draw_cell(self, cell: int, x: int, y: int, is_cleared: bool) -> None:
        window, panel, faces = self.window, self.panel, self.sight.faces
        ground = window.ground_of(cell)
        if not (DRAWS_SHAPES and is_cleared and GROUND_PAPERS[ground] == VIEW_PAPER):
            panel.fill(x, y, TILE, TILE, GROUND_PAPERS[ground])
        if window.rules.has_covers() and faces[cell] == COVER_FACE:
            panel.stamp(FACE_PICTURES[COVER_FACE], x, y, VIEW_INK)
        elif GROUND_PICTURES[ground] != NOTHING:
            panel.stamp(GROUND_PICTURES[ground], x, y, VIEW_INK)
        for height in range(LAYER_COUNT):
            face = faces[cell + LAYERS_UPWARDS[height] * LATTICE_CELLS]
            if face > COVER_FACE:
                panel.stamp(FACE_PICTURES[face], x, y, VIEW_INK)
        if window.rules.shows_effects() and self.marks.flashes_left > 0:
            if cell in self.marks.blasted:
                panel.stamp(BLAST_PICTURE, x, y, VIEW_INK)
            elif self.marks.is_lit(cell):
                panel.stamp(GLOW_PICTURE, x, y, VIEW_INK)
        if HAS_PICKER:
            self._paint_marks(cell, x, y)
            if VIEW_SCROLLS:
                self._paint_edges(x, y)
        if NUMBERED_CELLS:
            self._write(self.sight.numerals[cell], x, y, self.sight.holds_token(cell))

    def _paint_marks(self, cell: int, x: int, y: int) -> None:
        marks = self.marks
        if cell in marks.selected:
            self.panel.stamp(SELECTED_PICTURE, x, y, VIEW_INK)
        elif cell in marks.targets:
            picture = DOT_PICTURE
            if self.sight.faces[cell] != NO_FACE:
                picture = RING_PICTURE if marks.selected else MOVABLE_PICTURE
            self.panel.stamp(picture, x, y, VIEW_INK)
        elif cell in marks.last_move:
            self.panel.stamp(LAST_MOVE_PICTURE, x, y, VIEW_INK)
        if cell == marks.cursor and not marks.is_cursor_dark():
            self.panel.stamp(CURSOR_PICTURE, x, y, VIEW_INK)

    def _paint_edges(self, x: int, y: int) -> None:
        """Dashes line each side of the view beyond which the board goes on."""
        middle = (TILE - _DASH) // 2
        far = TILE - _DASH_WEIGHT
        if self.window.more_across(x) < 0:
            self.panel.fill(x, y + middle, _DASH_WEIGHT, _DASH, EDGE_INK)
        if self.window.more_across(x + TILE - 1) > 0:
            self.panel.fill(x + far, y + middle, _DASH_WEIGHT, _DASH, EDGE_INK)
        down = self.window.more_down(y)
        if down != 0:
            self.panel.fill(x + middle, y + (far if down > 0 else 0), _DASH, _DASH_WEIGHT, EDGE_INK)

    def _paint_slot(self, slot: int) -> None:
        tray = self.sight.tray
        tray.changed[slot] = False
        x = TRAY_LEFTS[slot // TRAY_SLOTS] + slot % TRAY_SLOTS * TILE
        y = TRAY_TOPS[slot // TRAY_SLOTS]
        self.panel.open_patch(x, y, TILE, TILE)
        self.panel.fill(x, y, TILE, TILE, VIEW_PAPER)
        self.panel.fill(x, y + TILE - 1, TILE, 1, TRAY_INKS[slot // TRAY_SLOTS])
        if tray.faces[slot] != NO_FACE:
            self.panel.stamp(FACE_PICTURES[tray.faces[slot]], x, y, VIEW_INK)
        self._write(tray.numerals[slot], x, y, tray.faces[slot] != NO_FACE)
        self.panel.close_patch()

    def _write(self, numeral: int, x: int, y: int, is_in_corner: bool) -> None:
        if numeral == NO_NUMERAL or NUMERAL_WIDTH == 0:
            return
        rest = abs(numeral)
        digits = 1 + int(rest > 9) + int(rest > 99) + int(rest > 999)
        width = (digits + int(numeral < 0)) * NUMERAL_WIDTH
        # A digit has a gap on its right. The plate has one on its other sides, if there is room.
        left = min(_RIM, TILE - width)
        rim = min(_RIM, (TILE - NUMERAL_HEIGHT) // 2)
        halves = 2 if is_in_corner else 1
        x += left + (TILE - width - left) * halves // 2
        y += rim + (TILE - NUMERAL_HEIGHT - 2 * rim) * halves // 2
        self.panel.fill(x - left, y - rim, left + width, NUMERAL_HEIGHT + 2 * rim, VIEW_PAPER)
        if numeral < 0:
            self.panel.stamp(NUMERALS[_MINUS], x, y, VIEW_INK)
        for digit in range(1, digits + 1):
            self.panel.stamp(NUMERALS[rest % 10], x + width - digit * NUMERAL_WIDTH, y, VIEW_INK)
            rest //= 10
