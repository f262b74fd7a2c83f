"""Puts a board's picture on a canvas."""

import tkinter as tk
from dataclasses import dataclass

from runtime_player.art import SMALLEST_CAPTION, BoardArt, Drawing, Fill, Stamps, Strokes
from runtime_player.hosts.tk.easel import Box
from runtime_player.hosts.tk.pictures import Pictures, interface_font
from runtime_player.layout import Layout, Point

_LARGEST_CELL = 160
_COORDINATE_REACH, _COORDINATE_MARGIN = 12, 20
_SCENERY = "board scenery"


@dataclass(frozen=True)
class BoardFrame:
    """Where the board lies on its canvas, in pixels. Only the part in its `window` is seen."""

    left: int
    top: int
    cell: int
    layout: Layout
    window: Box | None = None

    def place(self, point: Point) -> Point:
        """Takes a point of the board's picture."""
        return self.left + point[0] * self.cell, self.top + point[1] * self.cell

    def to_pixels(self, x: float, y: float) -> Point:
        return self.place(self.layout.point(x, y))

    def to_cells(self, x: float, y: float) -> tuple[float, float]:
        seen = self.window
        if seen and not (seen.left <= x < seen.right and seen.top <= y < seen.bottom):
            return -1, -1
        across, down = x + 0.5 - self.left, y + 0.5 - self.top
        return self.layout.position((across / self.cell, down / self.cell))


def fit_board(box: Box, board: BoardArt) -> BoardFrame:
    layout, margin = board.layout, _COORDINATE_MARGIN if board.coordinates else 2
    room = box.inset(margin, margin)
    cell = max(1, int(min(room.width / layout.width, room.height / layout.height, _LARGEST_CELL)))
    left, top = box.centre[0] - layout.width * cell / 2, box.centre[1] - layout.height * cell / 2
    return BoardFrame(int(left), int(top), cell, layout)


def put_scenery(
    canvas: tk.Canvas, frame: BoardFrame, board: BoardArt, pictures: Pictures, ink: str
) -> None:
    canvas.create_line(0, 0, 0, 0, fill="", tags=_SCENERY)  # so that even a bare board has some
    if board.background:
        size = round(board.layout.width * frame.cell), round(board.layout.height * frame.cell)
        image = pictures.stretched(board.background, *size)
        canvas.create_image(frame.left, frame.top, image=image, anchor="nw", tags=_SCENERY)
    for drawing in board.drawings:
        _put_drawing(canvas, frame, drawing)
    font = interface_font(12)
    for point, text in board.spaced_coordinates(frame.cell, _COORDINATE_REACH):
        canvas.create_text(frame.place(point), text=text, fill=ink, font=font, tags=_SCENERY)


def _put_drawing(canvas: tk.Canvas, frame: BoardFrame, drawing: Drawing) -> None:
    colour = drawing.colour
    if isinstance(drawing, Fill):
        # Tk fills by the even-odd rule, so a line that is walked there and back adds nothing.
        home = drawing.contours[0][0]
        points = [point for each in drawing.contours for point in (*each, each[0], home)]
        canvas.create_polygon([frame.place(point) for point in points], fill=colour, tags=_SCENERY)
    elif isinstance(drawing, Strokes):
        width = max(1, round(drawing.width * frame.cell))
        for path in drawing.paths:
            points = [frame.place(point) for point in path]
            canvas.create_line(points, fill=colour, width=width, capstyle="round", tags=_SCENERY)
    elif isinstance(drawing, Stamps):
        for x, y, count, step in drawing.runs:
            for along in range(0, count * step, step):
                points = [frame.place((x + along + a, y + b)) for a, b in drawing.polygon]
                canvas.create_polygon(points, fill=colour, tags=_SCENERY)
    elif (pixels := drawing.size * frame.cell) >= SMALLEST_CAPTION:
        font = interface_font(round(pixels))
        for x, y, text in drawing.texts:
            canvas.create_text(
                frame.place((x, y)), text=text, fill=colour, font=font, tags=_SCENERY
            )
