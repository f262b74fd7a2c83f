"""Gives a token a sprite."""

from designer_app.new_parts import with_part
from model.game import Game
from model.paths import Path, get_at, set_at
from model.scene_edits import at_natural_size
from model.sprites import Sprite


def with_wearer(game: Game, sprite: Sprite) -> tuple[Game, Path]:
    """A new token. Among free tokens it is free too."""
    grown, path = with_part(game, ("tokens",), sprite.name)
    grown = wearing(grown, path, sprite.name)
    return at_natural_size(grown, path) if any(one.free for one in game.tokens) else grown, path


def wearing(game: Game, path: Path, sprite: str | None) -> Game:
    game = set_at(game, (*path, "look", "sprite"), sprite)
    return at_natural_size(game, path) if sprite and get_at(game, path).free else game
