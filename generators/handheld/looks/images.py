"""Reduces images, and figures that are shown outside the board."""

import math
from base64 import b64decode
from io import BytesIO

import numpy as np
from PIL import Image as Bitmap

from generators.art.bitmaps import painted
from generators.handheld.kit_maker import KitMaker
from generators.handheld.looks.daubs import (
    DARK,
    LIGHT,
    NONE,
    Pixels,
    brightness,
    channels,
    ink_of,
    paper_of,
)
from generators.handheld.looks.fitting import daub_for
from generators.handheld.looks.masks import shrunk
from runtime_player.art import Figure, Image
from runtime_player.devices.kit import Picture

_COLOURS = 12
_BLOCKS = 24
_FLAT = 40  # an image whose brightness varies less is a silhouette


def reduce_image(maker: KitMaker, image: Image, width: int, height: int) -> Picture:
    """It keeps its proportions, so one of its sides may be shorter than asked."""
    return _reduced(maker, _fitted(opened(image), width, height))


def reduce_figure(maker: KitMaker, figure: Figure, side: int) -> Picture:
    return _reduced(maker, _fitted(painted(figure, side * 8), side, side))


def reduce_to_box(maker: KitMaker, bitmap: Bitmap.Image, width: int, height: int) -> Picture:
    return _reduced(maker, bitmap.resize((width, height), Bitmap.Resampling.BOX))


def image_pixels(image: Image, side: int, angle: float) -> Pixels:
    """Centred in a square."""
    small = _fitted(opened(image), side, side)
    square = Bitmap.new("RGBA", (side, side))
    square.paste(small, ((side - small.width) // 2, (side - small.height) // 2))
    return fewer_colours(pixels_of(square.rotate(-math.degrees(angle))), _COLOURS)


def opened(image: Image) -> Bitmap.Image:
    return Bitmap.open(BytesIO(b64decode(image.png))).convert("RGBA")


def pixels_of(bitmap: Bitmap.Image) -> Pixels:
    red, green, blue, alpha = np.array(bitmap, np.int32).transpose(2, 0, 1)
    return np.where(alpha >= min(128, max(1, alpha.max())), red << 16 | green << 8 | blue, NONE)


def fewer_colours(pixels: Pixels, most: int) -> Pixels:
    is_shown = pixels != NONE
    if len(np.unique(pixels[is_shown])) <= most:
        return pixels
    strip = Bitmap.fromarray(channels(pixels[is_shown][None]).astype(np.uint8))
    fewer = pixels.copy()
    fewer[is_shown] = pixels_of(strip.quantize(most, kmeans=2).convert("RGBA"))[0]
    return fewer


def in_black_and_white(pixels: Pixels) -> Pixels:
    """Split at the middle of its own brightness, so that a dark image keeps its detail."""
    is_shown, levels = pixels != NONE, brightness(pixels)
    if not is_shown.any():
        return pixels
    low, high = levels[is_shown].min(), levels[is_shown].max()
    middle = (low + high + 2 * levels[is_shown].mean()) / 4 if high - low > _FLAT else 128
    return np.where(is_shown, np.where(levels >= middle, LIGHT, DARK), NONE).astype(np.int32)


def _fitted(bitmap: Bitmap.Image, width: int, height: int) -> Bitmap.Image:
    scale = min(width / bitmap.width, height / bitmap.height)
    size = max(1, round(bitmap.width * scale)), max(1, round(bitmap.height * scale))
    return bitmap.resize(size, Bitmap.Resampling.BOX)


def _reduced(maker: KitMaker, bitmap: Bitmap.Image) -> Picture:
    glass, pixels = maker.glass, pixels_of(bitmap)
    if glass.is_mono:
        pixels = in_black_and_white(pixels)
        is_shown = pixels != NONE
        edge = is_shown & ~shrunk(is_shown, runs_on=True)
        if (pixels[edge] == paper_of(glass)).sum() * 2 > edge.sum():
            pixels[edge] = ink_of(glass)
    else:
        pixels = fewer_colours(pixels, _COLOURS if glass.draws == "pixels" else 4)
    return daub_for(glass, pixels, _BLOCKS).picture(maker)
