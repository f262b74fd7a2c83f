"""Draws text, plates and figures on a screen's canvas, and keeps what can be pressed."""

import tkinter as tk
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from runtime_player.art import Art, Circle, Figure, FigureLayer
from runtime_player.colours import BLACK, blend
from runtime_player.hosts.palette import NIGHT, palette_for
from runtime_player.hosts.tk.pictures import Pictures, interface_font

CONTROL_HEIGHT, CONTROL_WIDTH, CONTROL_GAP = 2.7, 22.0, 0.6  # in units
_Font = tuple[str, int, str]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def inset(self, across: int, down: int) -> "Box":
        width, height = self.width - 2 * across, self.height - 2 * down
        return Box(self.left + across, self.top + down, width, height)


@dataclass(frozen=True)
class Block:
    """Something measured, which draws itself in the box that it is then given."""

    width: int
    height: int
    draw: Callable[[Box], object]
    spreads: bool = False  # it takes the room that is left
    has_board: bool = False


@dataclass(frozen=True)
class Control:
    """With no `press`, pressing turns it forward. `slide` takes a share of its track."""

    box: Box
    press: Callable[[], object] | None = None
    turn: Callable[[int], object] | None = None
    slide: Callable[[float], object] | None = None
    takes_focus: bool = True


def put_plate(
    canvas: tk.Canvas, pictures: Pictures, box: Box, colour: str, radius: int, tags: str
) -> None:
    """The corners are pictures, since Tk does not smooth curves."""
    radius = max(0, min(radius, box.width // 2, box.height // 2))
    if radius > 0:
        disc = pictures.picture(Figure((FigureLayer(Circle(0.5), colour),)), 2 * radius)
        for x in {box.left + radius, box.right - radius}:
            for y in {box.top + radius, box.bottom - radius}:
                canvas.create_image(x, y, image=disc, tags=tags)
    for part in (box.inset(radius, 0), box.inset(0, radius)):
        if part.width > 0 and part.height > 0:
            corners = part.left, part.top, part.right, part.bottom
            canvas.create_rectangle(corners, fill=colour, width=0, tags=tags)


class Easel:
    """Sizes are in units: one is the height of plain text."""

    art: Art

    def __init__(self, canvas: tk.Canvas) -> None:
        self.canvas = canvas
        self.pictures = Pictures()
        self.palette = palette_for(NIGHT)
        self.is_on_image = False
        self.unit = 16
        self.controls: dict[Hashable, Control] = {}
        self.focus: Hashable = None
        self.hover: Hashable = None
        self._extent = lru_cache(1024)(self._measure)

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def font(self, units: float = 1, is_bold: bool = False) -> _Font:
        return interface_font(self.px(units), "bold" if is_bold else "normal")

    def shade(self, lift: float = 0) -> str:
        """What lies behind a control."""
        ground = NIGHT if self.is_on_image else self.palette.ground
        return blend(ground, self.palette.ink, 0.1 + lift)

    def extent(self, said: object, font: _Font, width: int = 0) -> tuple[int, int]:
        return self._extent(str(said), font, width)

    def paragraph(
        self, said: object, width: int, font: _Font, ink: str = "", *, is_centred: bool = True
    ) -> Block:
        def draw(box: Box) -> None:
            x, y = box.centre
            for off, colour in [(2, NIGHT)] * self.is_on_image + [(0, ink or self.palette.ink)]:
                self.canvas.create_text(
                    x + off, y + off, text=str(said), font=font, fill=colour, width=max(1, width),
                    justify="center" if is_centred else "left", tags="screen",
                )  # fmt: skip

        return Block(*self.extent(said, font, max(1, width)), draw)

    def line(
        self,
        said: object,
        box: Box,
        font: _Font,
        ink: str = "",
        side: Literal["w", "center", "e"] = "center",
    ) -> None:
        """Cut short if it is too long."""
        text = " ".join(str(said).split())
        while len(text) > 1 and (wide := self.extent(text, font)[0]) > box.width:
            text = text[: max(0, len(text) * box.width // wide - 1)] + "…"
        x = {"w": box.left, "center": box.centre[0], "e": box.right}[side]
        self.canvas.create_text(
            x, box.centre[1], text=text, font=font, anchor=side, tags="screen",
            fill=ink or self.palette.ink,
        )  # fmt: skip

    def figure(self, figure: Figure, centre: tuple[float, float], size: int) -> None:
        self.pictures.put(self.canvas, figure, centre, size, "screen")

    def plate(self, box: Box, colour: str, rounding: float = 0.6) -> None:
        put_plate(self.canvas, self.pictures, box, colour, self.px(rounding), "screen")

    def control(self, name: Hashable, control: Control, colour: str = "") -> None:
        """Draws its plate, which shows the pointer and the focus."""
        self.controls[name] = control
        if name == self.focus:
            self.plate(control.box.inset(-4, -4), self.palette.ink, 0.85)
            self.plate(control.box.inset(-2, -2), self.shade(-0.1), 0.72)
        elif self.palette.ground == BLACK:
            self.plate(control.box.inset(-1, -1), self.palette.ink, 0.66)
        lift = 0.12 if name == self.hover else 0
        self.plate(control.box, blend(colour or self.shade(), self.palette.ink, lift))

    def _measure(self, text: str, font: _Font, width: int) -> tuple[int, int]:
        item = self.canvas.create_text(0, 0, text=text, font=font, width=width, anchor="nw")
        left, top, right, bottom = self.canvas.bbox(item)
        self.canvas.delete(item)
        return right - left, bottom - top
