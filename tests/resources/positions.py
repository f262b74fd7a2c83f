"""The chess example, set up from a FEN."""

import re

import resources
from model.cards import Name
from model.files import load_game
from model.game import Row
from model.paths import set_at


def chess_from(fen):
    """White is to move, and castling is allowed on both sides for both players or not at all."""
    placement, rest = fen.split(" ", 1)
    assert rest in ("w KQkq - 0 1", "w - - 0 1")
    game = load_game(resources.examples()["chess"]).game
    ranks = re.sub(r"\d", lambda gap: "." * int(gap[0]), placement).split("/")
    game = set_at(game, ("setup", "rows"), tuple(Row(symbols=tuple(rank)) for rank in ranks))
    for index, variable in enumerate(game.variables):
        if variable.name.startswith("may_castle") and "KQkq" not in rest:
            game = set_at(game, ("variables", index, "value"), Name(name="no"))
    return game
