"""Puts figures on canvases, painting each picture once."""

import tkinter as tk
from functools import cache
from tkinter import font as tk_font

from runtime_player.art import Figure, Image
from runtime_player.hosts.tk.photos import bare_frame, inlay_pixels, resampled
from runtime_player.hosts.tk.raster import layers_rgba, meshed_rgba, rescaled_rgba, rgba_png

_HALO_OFFSETS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def interface_font(pixels: int, weight: str = "normal") -> tuple[str, int, str]:
    return _interface_family(), -max(1, pixels), weight


@cache
def _interface_family() -> str:
    return tk_font.nametofont("TkDefaultFont").actual("family")


class Pictures:
    """A canvas shows a picture only for as long as this keeps it."""

    def __init__(self) -> None:
        self._images: dict[object, tk.PhotoImage] = {}
        self._painted: dict[object, list[bytes]] = {}

    def stretched(self, image: Image, width: int, height: int) -> tk.PhotoImage:
        if (key := (image, width, height)) not in self._images:
            self._images[key] = resampled(image, width, height)
        return self._images[key]

    def picture(
        self,
        figure: Figure,
        size: int,
        opacity: float = 1.0,
        full: int = 0,
        mesh: int | None = None,
    ) -> tk.PhotoImage:
        """Without the lettering. Scaling from a `full` size is rougher, but quick for a frame.

        A faint picture has a `mesh`: the sum of its left and top, so that all meshes line up.
        """
        painting = figure.layers, figure.inlay, full or size
        key = painting, size, opacity, None if mesh is None else mesh % 2
        if key not in self._images and opacity == 1 and mesh is None:
            bare = bare_frame(figure)
            if bare and bare.width == bare.height == 1:
                self._images[key] = resampled(bare.image, size, size, is_mirrored=bare.is_mirrored)
        if key not in self._images:
            if painting not in self._painted:
                over = inlay_pixels(figure.inlay, full or size) if figure.inlay else None
                self._painted[painting] = layers_rgba(figure.layers, full or size, over)
            rows = rescaled_rgba(self._painted[painting], size)
            png = rgba_png(rows if mesh is None else meshed_rgba(rows, mesh), opacity)
            self._images[key] = tk.PhotoImage(data=png)
        return self._images[key]

    def put(
        self,
        canvas: tk.Canvas,
        figure: Figure,
        centre: tuple[float, float],
        size: int,
        tag: str = "figure",
        opacity: float = 1.0,
        *,
        is_faint: bool = False,
    ) -> list[int]:
        """Gives the canvas items that it made."""
        left, top = (round(middle - size / 2) for middle in centre)
        image = self.picture(figure, size, opacity, mesh=left + top if is_faint else None)
        item = canvas.create_image(left, top, image=image, anchor="nw", tags=tag)
        return [item, *put_lettering(canvas, figure, centre, size, tag, opacity)]


def put_lettering(
    canvas: tk.Canvas,
    figure: Figure,
    centre: tuple[float, float],
    size: int,
    tag: str,
    opacity: float,
) -> list[int]:
    lettering = figure.lettering
    # Tk's text cannot fade.
    if lettering is None or opacity <= 0.5:
        return []
    centre = centre[0], round(centre[1] - size / 2) + lettering.middle * size
    font = interface_font(round(lettering.size * size), "bold")
    reach = max(1, size // 36)
    halo = [(x * reach, y * reach, lettering.halo) for x, y in _HALO_OFFSETS if lettering.halo]
    return [
        canvas.create_text(
            centre[0] + x, centre[1] + y, text=lettering.text, fill=colour, font=font, tags=tag
        )
        for x, y, colour in (*halo, (0, 0, lettering.colour))
    ]
