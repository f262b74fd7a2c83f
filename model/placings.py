"""Who owns the free tokens of a set-up."""

from model.game import Game
from model.motion import Placing


def owner_of_placing(game: Game, placing: Placing) -> str | None:
    """Its kind's owner, or else its own, or else the first player. A neutral kind has none."""
    token = next((one for one in game.tokens if one.name == placing.token), None)
    if token is None or token.neutral:
        return None
    return token.owner or placing.owner or game.players[0].name
