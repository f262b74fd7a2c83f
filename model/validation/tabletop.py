"""Checks that the table's berths are for piles that the game has."""

from model.game import Game
from model.tabletop import PileBerth
from model.validation.findings import Findings
from model.validation.structure import find_part


def check_tabletop(game: Game, findings: Findings) -> None:
    for index, berth in enumerate(game.tabletop.berths if game.tabletop else ()):
        if isinstance(berth, PileBerth):
            find_part(game, "piles", berth.name, ("tabletop", "berths", index, "name"), findings)
