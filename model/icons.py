"""The icons that a look may name: Material Design Icons, in the font that qtawesome ships."""

import json
from functools import cache
from importlib.metadata import distribution
from pathlib import Path


def icon_font() -> Path:
    return _font_file("materialdesignicons6-webfont-*.ttf")


@cache
def icon_codes() -> dict[str, int]:
    charmap = json.loads(_font_file("materialdesignicons6-webfont-charmap*.json").read_bytes())
    return {name: int(code, 16) for name, code in charmap.items()}


def _font_file(pattern: str) -> Path:
    # Importing qtawesome would load Qt.
    fonts = Path(str(distribution("qtawesome").locate_file("qtawesome/fonts")))
    return next(fonts.glob(pattern))
