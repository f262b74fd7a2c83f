"""Colours that stay readable on whatever colour a designer picks."""

DARK_INK = "#2b3245"
LIGHT_INK = "#ffffff"
BLACK, WHITE = "#000000", "#ffffff"


def blend(colour: str, other: str, share: float) -> str:
    """`share` of the way from one colour to the other."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def contrast(colour: str, other: str) -> float:
    """The contrast ratio of WCAG 2, from 1 to 21."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(colour: str) -> str:
    """White wherever it reaches the 3 to 1 that WCAG asks of graphics."""
    return LIGHT_INK if contrast(colour, LIGHT_INK) >= 3 else DARK_INK


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
