"""Copies one player's set-up to the player across the board."""

from collections.abc import Iterator

from model.cells import Cell
from model.game import Board, Game, Player
from model.setup import Placed, owners_of, placements, with_placements

_OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}


def mirror_pairs(game: Game) -> Iterator[tuple[Player, Player]]:
    """Each player with something to copy, and the player who would get it."""
    placed = set(placements(game).values())
    for seat, source in enumerate(game.players):
        others = (*game.players[seat + 1 :], *game.players[:seat])
        facing = [other for other in others if other.facing == _OPPOSITE[source.facing]]
        for target in (facing or others)[:1]:
            if any(what.owner == source.name for what in placed & _shared(game, source, target)):
                yield source, target


def mirrored(game: Game, board: Board, source: Player, target: Player, *, turned: bool) -> Game:
    """The copies replace the target's tokens of those kinds, and cover no others."""
    flip_rows = turned or source.facing in ("north", "south")
    flip_columns = turned or source.facing in ("east", "west")

    def opposite(cell: Cell) -> Cell:
        column = board.columns - 1 - cell[0] if flip_columns else cell[0]
        return column, board.rows - 1 - cell[1] if flip_rows else cell[1]

    before, shared = placements(game), _shared(game, source, target)
    copies = {
        opposite(cell): Placed(what.token, target.name)
        for cell, what in before.items()
        if what in shared and cell[0] < board.columns and cell[1] < board.rows
    }
    replaced = set(copies.values())
    kept = {cell: what for cell, what in before.items() if what not in replaced}
    return with_placements(game, copies | kept)


def _shared(game: Game, source: Player, target: Player) -> set[Placed]:
    return {
        Placed(token.name, source.name)
        for token in game.tokens
        if target.name in owners_of(game, token.name)
    }
