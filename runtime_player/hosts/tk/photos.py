"""A game's images at any size. Tk reads PNG, but scales only by whole numbers."""

import cmath
import tkinter as tk
from functools import lru_cache
from itertools import product

from runtime_player.art import Figure, Image, Inlay
from runtime_player.hosts.tk.raster import Pixel

_SAMPLES = 3  # across and down, in each pixel of a token's image


def resampled(image: Image, width: int, height: int, *, is_mirrored: bool = False) -> tk.PhotoImage:
    """Takes the nearest column for each column, and then the nearest row for each row."""
    source = tk.PhotoImage(data=image.png)
    across, down = source.width(), source.height()
    narrowed = tk.PhotoImage(width=width, height=down)
    for x in range(width):
        column, to = (2 * x + 1) * across // (2 * width), width - 1 - x if is_mirrored else x
        _copy(narrowed, source, "-from", column, 0, column + 1, down, "-to", to, 0)
    picture = tk.PhotoImage(width=width, height=height)
    for y in range(height):
        row = (2 * y + 1) * down // (2 * height)
        _copy(picture, narrowed, "-from", 0, row, width, row + 1, "-to", 0, y)
    return picture


def bare_frame(figure: Figure) -> Inlay | None:
    """If it is only a sprite's frame, which Tk can scale far quicker than Python."""
    inlay = figure.inlay
    return inlay if inlay and inlay.is_crisp and not (figure.layers or inlay.angle) else None


def cropped(source: tk.PhotoImage, left: int, top: int, right: int, bottom: int) -> tk.PhotoImage:
    picture = tk.PhotoImage(width=right - left, height=bottom - top)
    _copy(picture, source, "-from", left, top, right, bottom)
    return picture


@lru_cache(maxsize=64)
def inlay_pixels(inlay: Inlay, size: int) -> dict[tuple[int, int], Pixel]:
    """By column and row of a figure. Put on black and on white, an image shows its opacity."""
    width, height = (max(1, round(share * size)) for share in (inlay.width, inlay.height))
    left, top = (size - width) // 2, max(0, round(inlay.middle * size - height / 2))
    size_sampled = width * _SAMPLES, height * _SAMPLES
    samples = resampled(inlay.image, *size_sampled, is_mirrored=inlay.is_mirrored)
    black, white = (_rows_on(samples, ground) for ground in ("#000000", "#ffffff"))
    pixels = {}
    for y in range(min(height, size - top)):
        for x in range(width):
            red, green, blue = (_mean(black, x, y, channel) for channel in range(3))
            pixels[left + x, top + y] = red, green, blue, 1 - (_mean(white, x, y, 0) - red) / 255
    return _turned_pixels(pixels, size, inlay.angle) if inlay.angle else pixels


def _turned_pixels(
    pixels: dict[tuple[int, int], Pixel], size: int, angle: float
) -> dict[tuple[int, int], Pixel]:
    back, middle = cmath.rect(1, -angle), complex(size - 1, size - 1) / 2
    places = {
        at: (complex(*at) - middle) * back + middle for at in product(range(size), range(size))
    }
    sources = {at: (round(place.real), round(place.imag)) for at, place in places.items()}
    return {at: pixels[source] for at, source in sources.items() if source in pixels}


def _copy(target: tk.PhotoImage, source: tk.PhotoImage, *options: object) -> None:
    target.tk.call(target, "copy", source, *options)


def _rows_on(picture: tk.PhotoImage, ground: str) -> list[bytes]:
    """Red, green and blue bytes."""
    flat = tk.PhotoImage(width=picture.width(), height=picture.height())
    flat.put(ground, (0, 0, picture.width(), picture.height()))
    _copy(flat, picture)
    rows = map(flat.tk.splitlist, flat.tk.splitlist(flat.tk.call(flat, "data")))
    return [bytes.fromhex("".join(map(str, row)).replace("#", "")) for row in rows]


def _mean(rows: list[bytes], x: int, y: int, channel: int) -> float:
    start, lines = 3 * _SAMPLES * x + channel, rows[y * _SAMPLES : (y + 1) * _SAMPLES]
    return sum(sum(row[start : start + 3 * _SAMPLES : 3]) for row in lines) / _SAMPLES**2
