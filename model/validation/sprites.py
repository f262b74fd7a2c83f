"""Checks that sprites hold together. Whether they fit their sheets is for `model.assets`."""

from model import limits
from model.game import Game
from model.paths import Path
from model.reels import is_too_large, is_too_long
from model.sprites import Sprite
from model.validation.findings import Findings
from model.validation.problem import Fix
from model.validation.structure import find_part
from model.wording import phrase


def check_sprites(game: Game, findings: Findings) -> None:
    for kind, token in enumerate(game.tokens):
        if (name := token.look.sprite) is not None:
            find_part(game, "sprites", name, ("tokens", kind, "look", "sprite"), findings)
    for index, sprite in enumerate(game.sprites):
        _check_sprite(sprite, ("sprites", index), findings)


def _check_sprite(sprite: Sprite, path: Path, findings: Findings) -> None:
    count = len(sprite.frames)
    if not sprite.image or not count:
        message = phrase("The sprite “{name}” has nothing to show.", name=sprite.name)
        findings.warn(path, message, phrase("Give it a sheet, and cut that into frames."))
    elif is_too_large(sprite):
        message = phrase(
            "The frames of “{name}” have over {most} million pixels.",
            name=sprite.name,
            most=limits.SPRITE_PIXELS // 1_000_000,
        )
        findings.error(path, message, phrase("Use fewer frames, or smaller ones."))
    if is_too_long(sprite):
        message = phrase("The states of “{name}” are too long.", name=sprite.name)
        hint = phrase(
            "They may play {frames} frames in all, and each may last {minutes} minutes.",
            frames=limits.SPRITE_STEPS,
            minutes=limits.SPRITE_MILLISECONDS // 60_000,
        )
        findings.error(path, message, hint)
    for at, state in enumerate(sprite.states if count else ()):
        for field in (one for one in ("first", "last") if getattr(state, one) > count):
            where = (*path, "states", at, field)
            message = phrase(
                "“{name}” has no frame {number}.", name=sprite.name, number=getattr(state, field)
            )
            fix = Fix(phrase("Use frame {number}", number=count), where, count)
            findings.error(where, message, fix=fix)
    layers = {layer.name: at for at, layer in enumerate(sprite.layers)}
    for number, frame in enumerate(sprite.frames):
        for at, cel in enumerate(frame.cels):
            where = (*path, "frames", number, "cels", at, "layer")
            if cel.layer in layers:
                findings.uses[*path, "layers", layers[cel.layer]].append(where)
            elif cel.layer is not None:
                message = phrase(
                    "“{sprite}” has no layer called “{name}”.", sprite=sprite.name, name=cel.layer
                )
                findings.unknown(where, message, cel.layer, layers)
