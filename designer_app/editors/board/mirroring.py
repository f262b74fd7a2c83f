"""Copies one player's set-up to others, by the board's own symmetries."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from model.cells import Cell
from model.game import Board, Game, Player
from model.setup import all_placements, owners_of, with_all_placements
from model.topology import Topology, board_of, topology_of

_Map = Callable[[Cell], Cell]


def mirror_pairs(game: Game) -> Iterator[tuple[Player, Player]]:
    """Each player with something to copy, and the player across the board."""
    topology = topology_of(board_of(game) or Board())
    placed = {what[:2] for what in all_placements(game).values()}
    for seat, source in enumerate(game.players):
        others = (*game.players[seat + 1 :], *game.players[:seat])
        behind = topology.turned((0, -1), source.facing)
        facing = [other for other in others if topology.turned((0, 1), other.facing) == behind]
        for target in (facing or others)[:1]:
            if any(o == source.name and target.name in owners_of(game, t) for t, o in placed):
                yield source, target


def mirrored(game: Game, source: Player, targets: Sequence[Player], *, turned: bool) -> Game:
    """The copies replace each target's tokens of those kinds, and cover no others."""
    topology = topology_of(board_of(game) or Board())
    placed = all_placements(game)
    for target in targets:
        opposite = _symmetry(game, topology, source, target, turned)
        shared = {token.name for token in game.tokens if target.name in owners_of(game, token.name)}
        copies = {
            (opposite(cell), layer): what._replace(owner=target.name)
            for (cell, layer), what in placed.items()
            if what.owner == source.name and what.token in shared and cell in topology.cells
        }
        replaced = {what[:2] for what in copies.values()}
        kept = {spot: what for spot, what in placed.items() if what[:2] not in replaced}
        placed = {spot: what for spot, what in copies.items() if spot[0] in topology.cells} | kept
    return with_all_placements(game, placed)


def _symmetry(game: Game, topology: Topology, source: Player, target: Player, turned: bool) -> _Map:
    """The turn or reflection that fits the board best, and then takes one side to the other."""
    route = topology.route
    if topology.board.shape == "track":
        seats = game.players.index(target) - game.players.index(source)
        ahead = len(route) * seats // len(game.players)
        images = route[ahead:] + route[:ahead] if turned else route[::-1]
        return dict(zip(route, images, strict=True)).__getitem__
    forward = (-1, 2) if topology.board.shape == "hex" else (0, 1)
    was, wanted = (topology.turned(forward, player.facing) for player in (source, target))
    if was == wanted:
        wanted = -was[0], -was[1]

    def moved(facing_index: int, cell: Cell) -> Cell:
        return topology.turned(cell if turned else cell[::-1], topology.facings[facing_index])

    def merit(linear: _Map) -> tuple[bool, int, int]:
        fits = len(topology.cells.intersection(map(_centred(linear, route), route)))
        right, up = linear(was)
        miss = (right - wanted[0]) ** 2 + (up - wanted[1]) ** 2
        return (right, up) != was and fits > 0.9 * len(route), -miss, fits

    candidates: list[_Map] = [partial(moved, index) for index in range(len(topology.facings))]
    if not turned and (topology.board.shape, topology.board.outline) == ("hex", "rhombus"):
        # No true reflection takes a side of a rhombus to the opposite one.
        candidates = [lambda cell: (cell[0], -cell[1]), lambda cell: (-cell[0], cell[1])]
    return _centred(max(candidates, key=merit), route)


def _centred(linear: _Map, cells: Sequence[Cell]) -> _Map:
    """The map, shifted so that the cells stay where they were as a whole."""
    (a, b), (c, d) = linear((1, 0)), linear((0, 1))
    images = [(a * x + c * y, b * x + d * y) for x, y in cells]
    across, up = (
        min((cell[axis] for cell in cells), default=0) - min((i[axis] for i in images), default=0)
        for axis in (0, 1)
    )
    return lambda cell: (a * cell[0] + c * cell[1] + across, b * cell[0] + d * cell[1] + up)
