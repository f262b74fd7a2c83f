"""The colours of a screen, which follow from its background."""

import colorsys
from dataclasses import dataclass

from runtime_player.art import Art, Fill, Stamps
from runtime_player.colours import WHITE, blend, contrast

NIGHT = "#14171f"
_GOLD, _INDIGO = "#ffcb52", "#3f49c4"
_READABLE = 4.5  # the contrast that WCAG asks of text
_USUAL_HUE, _GREEN_HUE, _KHAKI_HUE = 0.64, 0.4, 0.1
_OLIVE_HUES = 0.13, 0.3  # a dark yellow looks like mud


@dataclass(frozen=True)
class Palette:
    ground: str
    ink: str
    muted: str
    accent: str
    on_accent: str


def palette_for(ground: str, *, is_on_image: bool = False) -> Palette:
    is_dark = is_on_image or contrast(ground, WHITE) >= contrast(ground, NIGHT)
    ink, on_accent, accent = (WHITE, NIGHT, _GOLD) if is_dark else (NIGHT, WHITE, _INDIGO)
    softer = blend(ink, ground, 0.26)
    muted = softer if contrast(softer, ground) >= _READABLE else ink
    return Palette(ground, ink, muted, accent if contrast(accent, ground) >= 3 else ink, on_accent)


def usual_ground(art: Art) -> str:
    """A deep shade of the board's most vivid colour."""
    fills = (one.colour for one in art.board.drawings if isinstance(one, Fill | Stamps))
    shades = (colorsys.rgb_to_hsv(*bytes.fromhex(colour[1:])) for colour in fills)
    hue, saturation, _ = max(shades, key=lambda shade: shade[1], default=(0, 0, 0))
    hue = _GREEN_HUE if _OLIVE_HUES[0] < hue < _OLIVE_HUES[1] else hue
    hue = _USUAL_HUE if _KHAKI_HUE < hue <= _OLIVE_HUES[0] else hue
    deep = colorsys.hsv_to_rgb(hue if saturation > 0.08 else _USUAL_HUE, 0.5, 54)
    return "#" + bytes(map(round, deep)).hex()
