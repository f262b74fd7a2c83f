"""Cuts a sprite's frames from its sheet, and flattens their layers."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image as Pillow

from model.assets import BadImage, Png, as_locked, load_image
from model.game import Game, Look
from model.reels import ends_of, frames_played, is_too_large, is_too_long, sprite_of, states_of
from model.sprites import Sprite, SpriteFrame
from runtime_player.art import Image
from runtime_player.sprite_art import SpriteArt, SpriteReel

_PORTRAIT_SIDE = 128


def sprite_art(game: Game, sprite: Sprite | None, folder: Path | None) -> SpriteArt | None:
    """None if it cannot be drawn: the game's problems say why."""
    sheet = sprite and _sheet(game, sprite, folder)
    if sprite is None or sheet is None:
        return None
    frames = tuple(_cut(sheet, *_recipe(sprite, frame)).png for frame in sprite.frames)
    return SpriteArt(sprite.width, sprite.height, frames, reels_of(sprite))


def sprites_by_kind(game: Game, folder: Path | None) -> tuple[SpriteArt | None, ...]:
    worn = {token.look.sprite: sprite_of(game, token.look) for token in game.tokens}
    drawn = {name: sprite_art(game, sprite, folder) for name, sprite in worn.items()}
    return tuple(drawn[token.look.sprite] for token in game.tokens) if any(drawn.values()) else ()


def reels_of(sprite: Sprite) -> tuple[SpriteReel, ...]:
    played = ((state, frames_played(sprite, state)) for state in states_of(sprite))
    return tuple(
        SpriteReel(tuple(frames), tuple(ends_of(sprite, frames)), loops=not state.times)
        for state, frames in played
    )


def portrait(game: Game, look: Look, folder: Path | None) -> Image | None:
    """The frame that a token starts with. Small ones are enlarged, so that no host blurs them."""
    sprite = sprite_of(game, look)
    sheet = sprite and _sheet(game, sprite, folder)
    if sprite is None or sheet is None:
        return None
    frame = sprite.frames[frames_played(sprite, states_of(sprite)[0])[0]]
    zoom = max(1, _PORTRAIT_SIDE // max(sprite.width, sprite.height))
    return _cut(sheet, *_recipe(sprite, frame), zoom)


def _sheet(game: Game, sprite: Sprite, folder: Path | None) -> Png | None:
    if not sprite.frames or is_too_large(sprite) or is_too_long(sprite):
        return None
    try:
        return load_image(folder, as_locked(game, sprite.image))
    except BadImage:
        return None


_Cels = tuple[tuple[int, int, int, int, int, int], ...]


def _recipe(sprite: Sprite, frame: SpriteFrame) -> tuple[tuple[int, int], _Cels]:
    """All that a frame's pixels depend on, so that other edits do not have it cut again."""
    hidden = {layer.name for layer in sprite.layers if layer.hidden}
    shown = (cel for cel in frame.cels if cel.layer not in hidden)
    cels = tuple((c.x, c.y, c.x + c.width, c.y + c.height, c.left, c.top) for c in shown)
    return (sprite.width, sprite.height), cels


@lru_cache(maxsize=4096)
def _cut(sheet: Png, size: tuple[int, int], cels: _Cels, zoom: int = 1) -> Image:
    frame, pixels = Pillow.new("RGBA", size), decoded(sheet)
    for x, y, right, bottom, left, top in cels:
        frame.alpha_composite(pixels.crop((x, y, right, bottom)), (left, top))
    frame = frame.resize((size[0] * zoom, size[1] * zoom), Pillow.Resampling.NEAREST)
    frame.save(file := BytesIO(), "png")
    return Image(b64encode(file.getvalue()).decode(), frame.width, frame.height)


@lru_cache(maxsize=8)
def decoded(sheet: Png) -> Pillow.Image:
    return Pillow.open(BytesIO(sheet.data)).convert("RGBA")
