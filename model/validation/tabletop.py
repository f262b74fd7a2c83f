"""Checks that the table's berths are for piles that the game has."""

from model.game import Game
from model.tabletop import PileBerth
from model.validation.findings import Findings
from model.wording import phrase


def check_tabletop(game: Game, findings: Findings) -> None:
    names = [pile.name for pile in game.piles]
    for index, berth in enumerate(game.tabletop.berths if game.tabletop else ()):
        path = ("tabletop", "berths", index, "name")
        if isinstance(berth, PileBerth) and berth.name in names:
            findings.uses["piles", names.index(berth.name)].append(path)
        elif isinstance(berth, PileBerth):
            message = phrase("There is no pile called “{name}”.", name=berth.name)
            findings.unknown(path, message, berth.name, names)
