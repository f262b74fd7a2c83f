"""Makes a sprite of a plain sheet by cutting it along a grid, and brings sprites into a game."""

import unicodedata
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from model import limits
from model.assets import BadImage, Png, load_image
from model.beside import find_asset, folded
from model.game import Board, Game, Look, Token
from model.importers.imported import Imported, content_name, refusal
from model.paths import append_at, set_at
from model.reels import is_too_large
from model.sprites import Cel, Sprite, SpriteFrame
from model.wording import Explained, Phrase, phrase

_SMALLEST_GUESS = 8
_LONGEST_NAME = 80


def import_sheet(path: Path) -> Imported:
    """Raises Unreadable."""
    sheet = read_sheet(path)
    try:
        sprite = cut_up(Sprite(name=name_from(path.stem)), sheet, *guessed_frame(sheet))
    except Explained as error:
        raise refusal(error.message) from None
    return replace(as_imported(sprite, sheet), plain_sheet=(sheet.width, sheet.height))


def read_sheet(path: Path) -> Png:
    """Raises Unreadable."""
    if find_asset(path.parent, path.name) is None:
        said = phrase("The sheet “{name}” is missing.", name=path.name)
        raise refusal(said.then(phrase("Put it in the folder “{name}”.", name=path.parent.name)))
    try:
        return load_image(path.parent, path.name)
    except BadImage as error:
        raise refusal(error.message) from None


def name_from(text: str) -> str:
    """A name that the game's file can hold."""
    plain = "".join(" " if unicodedata.category(one)[0] == "C" else one for one in text)
    return " ".join(plain.replace("`", "'").split())[:_LONGEST_NAME].strip() or "Sprite"


def as_imported(sprite: Sprite, sheet: Png, remarks: tuple[Phrase, ...] = ()) -> Imported:
    """As a game of its own, with a token that wears it. Raises Unreadable."""
    if is_too_large(sprite):
        most = limits.SPRITE_PIXELS // 1_000_000
        raise refusal(phrase("Its frames have over {most} million pixels.", most=most))
    file = content_name(sprite.name, sheet.data)
    token = Token(name=sprite.name, look=Look(shape="none", sprite=sprite.name))
    game = Game(board=Board(), sprites=(set_at(sprite, ("image",), file),), tokens=(token,))
    return Imported(game, {file: sheet.data}, remarks=remarks)


def guessed_frame(sheet: Png) -> tuple[int, int]:
    """The smallest squares whose edges cut no drawing. Else a strip is of squares."""
    ink, width, height = _ink(sheet), sheet.width, sheet.height
    for side in range(_SMALLEST_GUESS, min(width, height) + 1):
        if width % side or height % side or (width // side) * (height // side) > limits.ITEMS:
            continue
        across = ink[:, side - 1 : -1 : side] & ink[:, side::side]
        down = ink[side - 1 : -1 : side] & ink[side::side]
        if not (across.any() or down.any()):
            return side, side
    side = min(width, height)
    is_strip = max(width, height) % side == 0 and side >= _SMALLEST_GUESS
    return (side, side) if is_strip else (width, height)


def cut_up(
    sprite: Sprite, sheet: Png, width: int, height: int, margin: int = 0, gap: int = 0
) -> Sprite:
    """Row by row, without the empty places at the end of a row. Raises Explained.

    Frames keep their times, and states as much of their frames as there still is.
    """
    columns = range(margin, sheet.width - width + 1, width + gap)
    rows = range(margin, sheet.height - height + 1, height + gap)
    if not 0 < len(columns) * len(rows) <= limits.ITEMS:
        said = phrase(
            "That cuts the sheet into {count} frames. A sprite can have from 1 to {most}.",
            count=len(columns) * len(rows),
            most=limits.ITEMS,
        )
        raise Explained(said)
    ink, corners = _ink(sheet), []
    for y in rows:
        inked = [x for x in columns if ink[y : y + height, x : x + width].any()]
        corners += [(x, y) for x in columns if inked and x <= inked[-1]]
    times = {at: frame.milliseconds for at, frame in enumerate(sprite.frames)}
    frames = tuple(
        SpriteFrame(
            milliseconds=times.get(at, SpriteFrame().milliseconds),
            cels=(Cel(x=x, y=y, width=width, height=height),),
        )
        for at, (x, y) in enumerate(corners or [(margin, margin)])
    )
    cut = {"width": width, "height": height, "layers": (), "frames": frames}
    return within_frames(sprite.model_copy(update=cut))


def within_frames(sprite: Sprite) -> Sprite:
    most = max(1, len(sprite.frames))
    states = tuple(
        one.model_copy(update={"first": min(one.first, most), "last": min(one.last, most)})
        for one in sprite.states
    )
    return sprite.model_copy(update={"states": states})


def updated(old: Sprite, imported: Imported) -> Sprite:
    """It keeps its name, its hidden layers, the order of its states and any that are not imported.

    A state that was set to end still does, unless its tag gives a number of its own. A plain
    sheet is cut as the one before was, if that fits.
    """
    new, cels = imported.game.sprites[0], [cel for frame in old.frames for cel in frame.cels]
    width, height = imported.plain_sheet or (0, 0)
    if cels and all(cel.x + cel.width <= width and cel.y + cel.height <= height for cel in cels):
        return set_at(old, ("image",), new.image)
    fresh = {state.name: state for state in new.states}
    states = []
    for state in old.states:
        now = fresh.pop(state.name, state)
        changes = {name: getattr(now, name) for name in ("first", "last", "plays")}
        states.append(state.model_copy(update={**changes, "times": now.times or state.times}))
    layers = {layer.name: layer for layer in old.layers}
    changes = {name: getattr(new, name) for name in ("image", "width", "height", "frames")}
    changes["layers"] = tuple(layers.get(layer.name, layer) for layer in new.layers)
    changes["states"] = (*states, *fresh.values())
    return within_frames(old.model_copy(update=changes))


def with_sprite(game: Game, imported: Imported) -> tuple[Game, int]:
    """One of its name is updated. Also gives the sprite's index."""
    sprite = imported.game.sprites[0]
    for index, old in enumerate(game.sprites):
        if folded(old.name) == folded(sprite.name):
            return set_at(game, ("sprites", index), updated(old, imported)), index
    return append_at(game, ("sprites",), sprite), len(game.sprites)


def _ink(sheet: Png) -> NDArray[np.bool_]:
    return np.asarray(Image.open(BytesIO(sheet.data)).convert("RGBA").getchannel("A")) > 0
