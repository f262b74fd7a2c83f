"""The board on a canvas."""

import math
import tkinter as tk
from dataclasses import dataclass

from model.cells import column_name
from runtime_player.art import Art, Figure
from runtime_player.console.scene import Mark, SceneLayer
from runtime_player.display import Display
from runtime_player.hosts.theme import COLOURS, MARK_LOOKS
from runtime_player.hosts.tk.pictures import Pictures, interface_font

BOARD_MARGIN = 32
_LARGEST_CELL = 160
_COORDINATE_ROOM = 20
# Each size and opacity of a sprite is a picture to paint, so there are only a few.
_SCALE_STEPS = 8
_OPACITY_STEPS = 4


@dataclass(frozen=True)
class BoardFrame:
    """Where the board lies on its canvas, in pixels."""

    left: int
    bottom: int
    cell: int

    def to_pixels(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.cell, self.bottom - y * self.cell

    def to_cells(self, x: float, y: float) -> tuple[float, float]:
        return (x + 0.5 - self.left) / self.cell, (self.bottom - y - 0.5) / self.cell


def fit_board(width: int, height: int, columns: int, rows: int) -> BoardFrame:
    room = min((width - 2 * BOARD_MARGIN) // columns, (height - 2 * BOARD_MARGIN) // rows)
    cell = max(1, min(room, _LARGEST_CELL))
    return BoardFrame((width - columns * cell) // 2, (height + rows * cell) // 2, cell)


class BoardCanvas:
    def __init__(self, parent: tk.Misc, display: Display, art: Art) -> None:
        self.display = display
        self.art = art
        self.columns, self.rows = display.manifest.columns, display.manifest.rows
        self.canvas = tk.Canvas(
            parent, background=COLOURS["canvas"], highlightthickness=0, takefocus=True
        )
        self.frame: BoardFrame | None = None
        self._pictures = Pictures()
        self._token_items: dict[int, list[int]] = {}
        self._refit = ""
        self.canvas.bind("<Configure>", lambda _: self._fit_soon())

    def update(self) -> None:
        """Redraws what has changed in the display."""
        if self.frame:
            self._draw(self.frame, self.display.changed, self.display.changed_cells)

    def _fit_soon(self) -> None:
        """Waits for a window that is being dragged to a new size to come to rest."""
        if self._refit:
            self.canvas.after_cancel(self._refit)
        if self.frame:
            self._refit = self.canvas.after(40, self._fit)
        else:
            self._fit()

    def _fit(self) -> None:
        canvas = self.canvas
        frame = fit_board(canvas.winfo_width(), canvas.winfo_height(), self.columns, self.rows)
        canvas.delete("all")
        if not self.frame or frame.cell != self.frame.cell:
            self._pictures = Pictures()
        self.frame, self._token_items = frame, {}
        self._draw_cells(frame)
        if self.art.board.coordinates:
            self._draw_coordinates(frame)
        self._draw(frame, set(SceneLayer), set(self.display.tokens))

    def _draw(self, frame: BoardFrame, layers: set[SceneLayer], cells: set[int]) -> None:
        canvas, art = self.canvas, self.art
        for cell in cells:
            canvas.delete(*self._token_items.pop(cell, ()))
            if token := self.display.tokens.get(cell):
                self._token_items[cell] = self._put(frame, art.figure(*token), cell, "token")
        if SceneLayer.MARKS in layers:
            canvas.delete("under", "over")
            for cell, mark in self.display.marks:
                figure, opacity = MARK_LOOKS[mark]
                self._put(frame, figure, cell, "under" if mark < Mark.DOT else "over", opacity)
        if SceneLayer.SPRITES in layers:
            canvas.delete("sprite")
            for sprite in self.display.sprites:
                size = math.ceil(frame.cell * round(sprite.scale * _SCALE_STEPS) / _SCALE_STEPS)
                opacity = round(sprite.opacity * _OPACITY_STEPS) / _OPACITY_STEPS
                figure = art.figure(sprite.kind, sprite.owner)
                centre = frame.to_pixels(sprite.x, sprite.y)
                self._pictures.put(canvas, figure, centre, size, "sprite", opacity)
        if cells or SceneLayer.MARKS in layers:
            for tag in ("token", "over", "sprite"):
                canvas.tag_raise(tag)

    def _put(
        self, frame: BoardFrame, figure: Figure, cell: int, tag: str, opacity: float = 1.0
    ) -> list[int]:
        row, column = divmod(cell, self.columns)
        centre = frame.to_pixels(column + 0.5, row + 0.5)
        return self._pictures.put(self.canvas, figure, centre, frame.cell, tag, opacity)

    def _draw_cells(self, frame: BoardFrame) -> None:
        canvas, board, at = self.canvas, self.art.board, frame.to_pixels
        canvas.create_rectangle(at(0, 0), at(self.columns, self.rows), fill=board.light, width=0)
        for row in range(self.rows):
            for column in range(self.columns):
                if (colour := board.cell_colour(column, row)) != board.light:
                    corners = at(column, row), at(column + 1, row + 1)
                    canvas.create_rectangle(*corners, fill=colour, width=0)
        if board.pattern == "grid":
            for column in range(self.columns + 1):
                canvas.create_line(at(column, 0), at(column, self.rows), fill=board.dark)
            for row in range(self.rows + 1):
                canvas.create_line(at(0, row), at(self.columns, row), fill=board.dark)

    def _draw_coordinates(self, frame: BoardFrame) -> None:
        every = math.ceil(_COORDINATE_ROOM / frame.cell)
        away = -0.7 * _COORDINATE_ROOM / frame.cell
        columns = [(at + 0.5, away, column_name(at)) for at in range(0, self.columns, every)]
        rows = [(away, at + 0.5, str(at + 1)) for at in range(0, self.rows, every)]
        font = interface_font(12)
        for x, y, text in columns + rows:
            at = frame.to_pixels(x, y)
            self.canvas.create_text(at, text=text, fill=COLOURS["muted"], font=font)
