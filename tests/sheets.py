"""Sprite sheets, and JSON as Aseprite writes it, made here."""

import json
from base64 import b64decode
from io import BytesIO

from PIL import Image

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def sheet(file, *inks, side=8, inset=1):
    """A strip of squares, each with a clear rim."""
    image = Image.new("RGBA", (side * len(inks), side))
    for at, ink in enumerate(inks):
        image.paste(ink, (at * side + inset, inset, (at + 1) * side - inset, side - inset))
    image.save(file)
    return file


def sample(name, place, duration=100, **changes):
    whole = {"x": 0, "y": 0, "w": 8, "h": 8}
    return {
        "filename": name,
        "frame": {**whole, "x": 8 * place},
        "rotated": False,
        "trimmed": False,
        "spriteSourceSize": whole,
        "sourceSize": {"w": 8, "h": 8},
        "duration": duration,
        **changes,
    }


def tag(name, first, last, direction="forward", **more):
    return {"name": name, "from": first, "to": last, "direction": direction, **more}


def exported(folder, samples=None, *, as_hash=True, inks=(RED, GREEN, BLUE), **meta):
    """Gives the JSON file, with its sheet beside it."""
    sheet(folder / "hero.png", *inks)
    if samples is None:
        samples = [sample(f"hero {at}.aseprite", at, 50 * (at + 1)) for at in range(len(inks))]
    keyed = {one["filename"]: {k: v for k, v in one.items() if k != "filename"} for one in samples}
    meta = {"image": "hero.png", "size": {"w": 8 * len(inks), "h": 8}, "scale": "1", **meta}
    file = folder / "hero.json"
    file.write_text(json.dumps({"frames": keyed if as_hash else samples, "meta": meta}))
    return file


def pixel(png, x=4, y=4):
    """Of a frame in base 64."""
    return Image.open(BytesIO(b64decode(png))).convert("RGBA").getpixel((x, y))
