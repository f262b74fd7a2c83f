"""Tokens that share cells. Their layer is kept as one plane for each seat, after all layers."""

from generators.kernel.specialise import Givens
from model.game import Game
from runtime_player.kernel.rules import NOTHING


class Sharing:
    def __init__(self, game: Game) -> None:
        sharers = [(kind, token) for kind, token in enumerate(game.tokens) if token.shares_cells]
        names = [None, *(layer.name for layer in game.layers)]
        self.layer = names.index(sharers[0][1].layer) if sharers else None
        self.first_plane = len(names)
        self.planes = tuple(player.name for player in game.players) if sharers else ()
        self.layer_count = self.first_plane + len(self.planes)
        self._kinds = [
            next((kind for kind, token in sharers if token.owner in (None, player)), NOTHING)
            for player in self.planes
        ]

    def givens(self) -> Givens:
        return {
            "LAYERS": self.layer_count,
            "SHARES": bool(self.planes),
            "FIRST_PLANE": self.first_plane,
            "PLANE_KINDS": self._kinds,
        }
