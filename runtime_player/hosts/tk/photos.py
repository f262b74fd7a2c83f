"""A game's images at any size. Tk reads PNG, but scales only by whole numbers."""

import cmath
import tkinter as tk
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, product

from runtime_player.art import Figure, Image, Inlay
from runtime_player.hosts.tk.raster import Pixel

_SAMPLES = 3  # across and down, in each pixel of a token's image

_Corners = tuple[int, int, int, int]


def resampled(image: Image, width: int, height: int, *, is_mirrored: bool = False) -> tk.PhotoImage:
    """Takes the nearest column for each column, and then the nearest row for each row."""
    source = tk.PhotoImage(data=image.png)
    across, down = source.width(), source.height()
    narrowed = tk.PhotoImage(width=width, height=down)
    for column, start, end in _nearest_runs(across, width):
        left, right = (width - end, width - start) if is_mirrored else (start, end)
        _repeat(narrowed, (left, 0, right, down), source, (column, 0, column + 1, down))
    picture = tk.PhotoImage(width=width, height=height)
    for row, top, bottom in _nearest_runs(down, height):
        _repeat(picture, (0, top, width, bottom), narrowed, (0, row, width, row + 1))
    return picture


def _nearest_runs(old: int, new: int) -> Iterator[tuple[int, int, int]]:
    """Each of the old lines that is kept, with the start and end of the new ones that show it."""
    for line, run in groupby(range(new), lambda at: (2 * at + 1) * old // (2 * new)):
        places = list(run)
        yield line, places[0], places[-1] + 1


def _repeat(target: tk.PhotoImage, to: _Corners, source: tk.PhotoImage, part: _Corners) -> None:
    _copy(target, source, "-from", *part, "-to", *to, "-compositingrule", "set")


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
    ppm, length = flat.tk.call(flat, "data", "-format", "ppm"), 3 * picture.width()
    first = len(ppm) - length * picture.height()
    return [ppm[at : at + length] for at in range(first, len(ppm), length)]


def _mean(rows: list[bytes], x: int, y: int, channel: int) -> float:
    start, lines = 3 * _SAMPLES * x + channel, rows[y * _SAMPLES : (y + 1) * _SAMPLES]
    return sum(sum(row[start : start + 3 * _SAMPLES : 3]) for row in lines) / _SAMPLES**2
