"""Gives a token a sprite, or lets it move freely, at a size that suits."""

from designer_app.new_parts import with_part
from model.game import Game, Token
from model.motion import Freedom
from model.paths import Path, get_at, set_at
from model.reels import sprite_of
from model.sprites import Sprite


def with_wearer(game: Game, sprite: Sprite) -> tuple[Game, Path]:
    """A new token. Among free tokens it is free too."""
    grown, path = with_part(game, ("tokens",), sprite.name)
    grown = wearing(grown, path, sprite.name)
    return set_free(grown, path) if any(token.free for token in game.tokens) else grown, path


def wearing(game: Game, path: Path, sprite: str | None) -> Game:
    game = set_at(game, (*path, "look", "sprite"), sprite)
    return set_free(game, path) if sprite and get_at(game, path).free else game


def set_free(game: Game, path: Path) -> Game:
    """At its sprite's size, or else a cell's."""
    token: Token = get_at(game, path)
    side = game.board.cell_size if game.board else Freedom().width
    sprite = sprite_of(game, token.look)
    size = {"width": sprite.width if sprite else side, "height": sprite.height if sprite else side}
    return set_at(game, (*path, "free"), (token.free or Freedom()).model_copy(update=size))
