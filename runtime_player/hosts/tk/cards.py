"""Puts playing cards on a canvas, which can neither turn nor clip them."""

import math
import tkinter as tk

from runtime_player.art import Figure, FigureLayer, Outline
from runtime_player.card_art import (
    CARD_CORNER,
    CARD_EDGE,
    CardFace,
    CardFigure,
    CardShape,
    CardText,
)
from runtime_player.hosts.tk.easel import Box, put_plate
from runtime_player.hosts.tk.pictures import Pictures, interface_font, put_lettering

_OVAL_SIDES = 64
_SMALLEST_PRINT = 4  # pixels
_TK_ANCHORS = {"left": "w", "centre": "center", "right": "e"}


class CardItems:
    """While it `is_hurried`, a picture is scaled from one of another size, which is rougher."""

    def __init__(self, canvas: tk.Canvas, pictures: Pictures) -> None:
        self._canvas, self._pictures = canvas, pictures
        self._full_sizes: dict[Figure, set[int]] = {}
        self.is_hurried = False

    def put(self, face: CardFace, box: Box, tags: str) -> None:
        """One that is turning over shows only its colour."""
        corner = round(CARD_CORNER * box.width)
        put_plate(self._canvas, self._pictures, box, CARD_EDGE, corner, tags)
        put_plate(self._canvas, self._pictures, box.inset(1, 1), face.colour, corner - 1, tags)
        for mark in face.marks if box.width * face.height > 0.8 * box.height else ():
            if isinstance(mark, CardShape):
                self._shape(mark, box, box.height / face.height, tags)
                continue
            x, y = box.left + mark.x * box.width, box.top + mark.y * box.height / face.height
            if isinstance(mark, CardFigure):
                side = mark.side * box.width
                self.figure(mark.figure, (x + side / 2, y + side / 2), round(side), tags)
            else:
                self._text(mark, x, y, box.width, tags)

    def figure(self, figure: Figure, centre: tuple[float, float], size: int, tags: str) -> None:
        if size < 1:
            return
        sizes = self._full_sizes.setdefault(figure, set())
        if not (sizes and self.is_hurried):
            sizes.add(size)
        full = min(sizes, key=lambda other: abs(other - size))
        picture = self._pictures.picture(figure, size, full=full)
        self._canvas.create_image(*map(round, centre), image=picture, tags=tags)
        put_lettering(self._canvas, figure, centre, size, tags, 1)

    def _shape(self, shape: CardShape, card: Box, down: float, tags: str) -> None:
        left, top = card.left + shape.x * card.width, card.top + shape.y * down
        width, height = shape.width * card.width, shape.height * down
        if shape.is_oval:
            oval = _oval_figure(shape.colour, shape.width, shape.height)
            self.figure(oval, (left + width / 2, top + height / 2), round(max(width, height)), tags)
            return
        inside = card.inset(1, 1)
        x, y = max(inside.left, round(left)), max(inside.top, round(top))
        right, bottom = (
            min(inside.right, round(left + width)),
            min(inside.bottom, round(top + height)),
        )
        is_in_corner = (x == inside.left or right == inside.right) and (
            y == inside.top or bottom == inside.bottom
        )
        radius = round(max(shape.radius, CARD_CORNER * is_in_corner) * card.width)
        box = Box(x, y, right - x, bottom - y)
        put_plate(self._canvas, self._pictures, box, shape.colour, radius, tags)

    def _text(self, text: CardText, x: float, y: float, width: int, tags: str) -> None:
        weight = "bold" if text.is_bold else "normal"
        for number, line in enumerate(text.lines if text.size * width >= _SMALLEST_PRINT else ()):
            item = self._canvas.create_text(
                x, y + number * text.step * width, text=line, fill=text.colour, tags=tags
            )
            anchor, angle = _TK_ANCHORS[text.align], 180 * text.is_upside_down
            self._canvas.itemconfigure(item, anchor=anchor, angle=angle)
            fit_text(self._canvas, item, text.size * width, weight, text.room * width)


def fit_text(canvas: tk.Canvas, item: int, em: float, weight: str, room: float) -> None:
    """Gives a text its font, which is smaller if the text would be wider than its room."""
    canvas.itemconfigure(item, font=interface_font(round(em), weight))
    left, _, right, _ = canvas.bbox(item)
    if right - left > room + 2:
        canvas.itemconfigure(item, font=interface_font(int(em * room / (right - left)), weight))


def _oval_figure(colour: str, width: float, height: float) -> Figure:
    across, down = (side / max(width, height, 1e-6) / 2 for side in (width, height))
    angles = (math.tau * side / _OVAL_SIDES for side in range(_OVAL_SIDES))
    points = tuple((0.5 + across * math.cos(at), 0.5 + down * math.sin(at)) for at in angles)
    return Figure((FigureLayer(Outline((points,)), colour),))
