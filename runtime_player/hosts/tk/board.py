"""The board, in its box on a screen's canvas."""

import math
import tkinter as tk
from dataclasses import replace

from runtime_player.art import BADGE_SIZE, Art, number_badge, numeral
from runtime_player.console.scene import FAINT_GUISE, FRAME_GUISE, Mark, SceneLayer
from runtime_player.display import Display
from runtime_player.guised import figure_in_guise
from runtime_player.hosts.theme import mark_looks
from runtime_player.hosts.tk.easel import Box
from runtime_player.hosts.tk.free_tokens import FreeItems
from runtime_player.hosts.tk.pictures import Pictures
from runtime_player.hosts.tk.porthole import Porthole
from runtime_player.hosts.tk.scenery import fit_board, put_scenery
from runtime_player.hosts.tk.sprites import Sprites
from runtime_player.layout import Point


class BoardCanvas:
    """All its items are tagged "board". `ink` is for the coordinates."""

    def __init__(
        self, canvas: tk.Canvas, box: Box, display: Display, art: Art, pictures: Pictures, ink: str
    ) -> None:
        self.canvas, self.box, self.display, self.art = canvas, box, display, art
        self._porthole: Porthole | None = None
        board = art.board
        if display.camera or art.free:
            board = replace(board, coordinates=())
            window = fit_board(box, replace(board, layout=display.window(board.layout)))
            self._porthole = Porthole(canvas, window, board.layout)
            canvas = self.canvas = self._porthole.canvas
        # The first is for the pointer. They differ only in a porthole.
        self.frame = self._drawn = self._porthole.frame if self._porthole else fit_board(box, board)
        self._free = FreeItems(canvas, self._drawn, art, pictures)
        self._marks = mark_looks(art.board.layout)
        self._pictures = pictures
        self._sprites = Sprites(canvas, art)
        self._token_items: dict[int, list[int]] = {}
        rows = (row for kind, row in enumerate(art.figures) if not self._has_sprite(kind))
        figures = (*art.flourishes, *(figure for row in rows for figure in row))
        self._unpainted = list(dict.fromkeys(figures))[::-1]
        put_scenery(canvas, self._drawn, board, pictures, ink)
        self._draw(set(SceneLayer), display.occupied())
        display.drawn()

    def update(self) -> None:
        """Redraws what has changed in the display."""
        self._draw(self.display.changed, self.display.changed_cells)

    def paint_ahead(self) -> bool:
        """Paints one figure, so that it holds up no frame later. Says whether there was one."""
        if not self._unpainted:
            return self._free.paint_ahead()
        self._pictures.picture(self._unpainted.pop(), self.frame.cell)
        return True

    def _draw(self, layers: set[SceneLayer], cells: set[int]) -> None:
        canvas, art, frame = self.canvas, self.art, self._drawn
        for cell in cells:
            canvas.delete(*self._token_items.pop(cell, ()))
            self._token_items[cell] = self._put_cell(cell)
        if SceneLayer.MARKS in layers:
            canvas.delete("under", "over")
            size = round(frame.cell * frame.layout.cell_height)
            for cell, mark in self.display.marks:
                figure, opacity = self._marks[mark]
                tags = "board under" if mark < Mark.DOT else "board over"
                self._pictures.put(canvas, figure, self._centre(cell), size, tags, opacity)
            canvas.tag_raise("under", "scenery")
        if cells:
            canvas.tag_raise("over")
        if SceneLayer.SPRITES in layers or cells or SceneLayer.MARKS in layers:
            self._sprites.draw(frame, self._pictures, self.display.sprites_in_order(art))
            canvas.tag_raise("free")
        if SceneLayer.FREE in layers:
            self._free.draw(self.display.free)
        if self._porthole:
            self.frame = self._porthole.follow(self.display.camera)

    def _put_cell(self, cell: int) -> list[int]:
        (x, y), side, put = self._centre(cell), self.frame.cell, self._pictures.put
        items = []
        for kind, owner, guise in self.display.drawn_on(cell, self.art):
            # Out of the camera's sight it has no frame, but a frame is far quicker to paint.
            frame = FRAME_GUISE * (guise < FRAME_GUISE and self._has_sprite(kind))
            figure = figure_in_guise(self.art, kind, owner, guise + frame)
            is_faint = bool(guise & FAINT_GUISE)
            items += put(self.canvas, figure, (x, y), side, "board", is_faint=is_faint)
        number = self.display.numbers.get(cell)
        if number is not None and self.display.has_numeral(cell, self.art):
            items += put(self.canvas, numeral(number), (x, y), side, "board")
        elif number is not None:
            size = math.ceil(side * BADGE_SIZE)
            corner = x + (side - size) / 2, y + (side - size) / 2
            items += put(self.canvas, number_badge(number), corner, size, "board")
        return items

    def _has_sprite(self, kind: int) -> bool:
        return 0 <= kind < len(self.art.sprites) and self.art.sprites[kind] is not None

    def _centre(self, cell: int) -> Point:
        layout = self.frame.layout
        return self._drawn.place(layout.centre(layout.numbered(cell)))
