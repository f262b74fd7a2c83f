"""A game's images as art."""

from base64 import b64encode
from functools import lru_cache
from pathlib import Path

from model import limits
from model.assets import BadImage, Png, load_image
from runtime_player.art import Image


def image_art(folder: Path | None, name: str | None) -> Image | None:
    """None if there is no image, or it cannot be used: `asset_problems` says why."""
    try:
        return None if name is None else _encoded(load_image(folder, name))
    except BadImage:
        return None


@lru_cache(maxsize=limits.ITEMS)
def _encoded(png: Png) -> Image:
    return Image(b64encode(png.data).decode(), png.width, png.height)
