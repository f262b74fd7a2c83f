"""A token's legal moves among a few blockers, from the compiled rules."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from generators.compiler import compile_game
from generators.targets.wasm import print_wasm
from model.bodies import shape_of
from model.cells import Cell
from model.edits import fresh_name
from model.game import Board, Dropped, Game, Layer, Look, Move, Player, Setup, Token, Trait
from model.heritage import ancestors, gifts, included_traits
from model.paths import append_at, set_at
from model.setup import Placed, all_placements, layer_of, owners_of, with_all_placements
from model.topology import Topology, board_of, topology_of
from model.validation import Analysis, analyse
from runtime_player.cartridge import load_match
from runtime_player.match import Match

_Idle = TypeVar("_Idle", Token, Trait)


class Outcome(NamedTuple):
    """`target` is None for a move that names no cell. `spread` says how many land on each cell."""

    target: Cell | None
    captured: tuple[Cell, ...]
    spread: tuple[tuple[Cell, int], ...] = ()


def trial_game(
    game: Game, index: int, home: Cell, blockers: Mapping[Cell, bool], height: int = 1
) -> Game:
    """The token, due to move, and tokens that only stand in its way: True for an enemy."""
    token = game.tokens[index]
    seat = trial_seat(game, token)
    player, layer = game.players[seat], layer_of(game, token.name)
    blocker = Token(name=fresh_name(game.tokens, "blocker"), layer=layer)
    stage = _stage(analyse(game), index)
    if token.shares_cells:  # only its like can be on its layer
        apart = Layer(name=fresh_name(game.layers, "apart"))
        stage, blocker = (
            append_at(stage, ("layers",), apart),
            set_at(blocker, ("layer",), apart.name),
        )
        blockers = {} if token.owner else blockers
    players = (*game.players[seat:], *game.players[:seat])
    changes = {
        "players": tuple(set_at(one, ("optional",), False) for one in players),
        "tokens": (*stage.tokens, blocker),
    }
    sides = (player.name, (enemy_of(game, seat) or player).name)
    standing = token if token.shares_cells else blocker
    placed = {cell: Placed(standing.name, sides[is_enemy]) for cell, is_enemy in blockers.items()}
    cells = {(home[0] + right, home[1] + up) for right, up in shape_of(token)}
    cells &= {home} | topology_of(stage.board or Board()).cells
    placed |= dict.fromkeys(
        cells, Placed(token.name, None if token.neutral else player.name, height)
    )
    spots = {(cell, layer): what for cell, what in placed.items()}
    return with_all_placements(stage.model_copy(update=changes), spots)


def _stage(analysis: Analysis, index: int) -> Game:
    """Laws and variables stay. All else that acts is left out, and with it most problems."""
    game, token = analysis.game, analysis.game.tokens[index]
    broken = {error.path[:2] for error in analysis.errors}
    sound = {
        field: tuple(
            one for at, one in enumerate(getattr(game, field)) if (field, at) not in broken
        )
        for field in ("laws", "defines", "mechanics")
    }
    family = (token, *ancestors(game, token))
    tokens = tuple(
        one.model_copy(update={"look": Look(), "reserve": None})
        if one in family
        else _idle(analysis, one)
        for one in game.tokens
    )
    uses = (*sound["mechanics"], *(use for one in tokens for use in one.traits))
    used = [trait for use in uses for trait in included_traits(analysis.traits, use)]
    given = gifts(analyse(game.model_copy(update=sound)), ())
    moves = (*game.moves, *(gift.part for gift in given if gift.field == "moves"))
    unwanted = {gift.part.name for gift in given if gift.field in ("rules", "endings")}
    unwanted |= {gift.part.name for gift in given} & {one.name for one in game.dropped}
    names = dict.fromkeys(move.name for move in moves if move.name not in unwanted)
    changes = {
        "board": (board_of(game) or Board()).model_copy(update={"background": None}),
        "traits": tuple(one if one in used else _idle(analysis, one) for one in game.traits),
        "tokens": tokens,
        "setup": Setup(),
        "placings": (),
        "levels": (),
        "scenarios": (),
        "dropped": tuple(Dropped(name=name) for name in sorted(unwanted)),
        "moves": tuple(Move(name=name, follow_up=True) for name in names),
        "rules": (),
        "endings": (),
    }
    return game.model_copy(update=sound | changes)


def _idle(analysis: Analysis, part: _Idle) -> _Idle:
    """Only what the cards of others may name is left. A library's variables need a use."""
    kept: tuple[str, ...] = ("name", "variables", "parameters", "for_game", "layer", "free")
    if isinstance(part, Token) and part.shares_cells:
        kept += ("shares_cells", "owner")
    uses = tuple(
        use
        for use in part.traits
        if all(own.name != use.name for own in analysis.game.traits)
        and any(trait.variables for trait in included_traits(analysis.traits, use))
    )
    return type(part)(traits=uses, **{field: value for field, value in part if field in kept})


def enemy_of(game: Game, seat: int) -> Player | None:
    team, others = game.players[seat].team, (*game.players[seat + 1 :], *game.players[:seat])
    return next((other for other in others if team is None or other.team != team), None)


def middle_cell(topology: Topology) -> Cell:
    """On a track, one with room before and behind."""
    board = topology.board
    if board.shape == "track" and topology.route:
        return topology.route[(len(topology.route) - 1) // 2]
    x, y = (board.columns - 1) // 2, (board.rows - 1) // 2
    return min(topology.route, key=lambda c: (c[0] - x) ** 2 + (c[1] - y) ** 2, default=(0, 0))


def trial_seat(game: Game, token: Token) -> int:
    """An owner who faces north if there is one, so that the board agrees with the diagram."""
    names = owners_of(game, token.name)
    seats = [seat for seat, player in enumerate(game.players) if player.name in names]
    return min(seats, key=lambda seat: game.players[seat].facing != "north", default=0)


@lru_cache(maxsize=16)
def outcomes(trial: Game) -> tuple[Outcome, ...]:
    """Raises BrokenGame."""
    compiled = compile_game(trial)
    match = load_match(compiled.manifest, print_wasm(compiled.program))
    match.start(0)
    columns, rows, blocker = match.rules.columns(), match.rules.rows(), len(trial.tokens) - 1
    placed = {what.token for what in all_placements(trial).values()}
    stacked = {at for at, token in enumerate(trial.tokens) if token.stacks and token.name in placed}
    before = _heights(match, stacked)
    spots = {
        spot: cell
        for cell, _ in all_placements(trial)
        for layer in range(match.rules.layers())
        if match.rules.kind_at(spot := (layer * rows + cell[1]) * columns + cell[0]) == blocker
    }
    found = []
    for move in match.legal_moves(0):
        cells, after = match.gesture(move), match.trial()
        after.play(move)
        left = {spot for spot in spots if after.rules.kind_at(spot) == blocker}
        target = (cells[-1] % columns, cells[-1] // columns % rows) if len(cells) > 1 else None
        captured = tuple(spots[spot] for spot in spots if spot not in left)
        found.append(Outcome(target, captured, tuple((_heights(after, stacked) - before).items())))
    return tuple(found)


def sown(found: Iterable[Outcome]) -> dict[Cell, int]:
    """Where a stack goes by the first move that names no cell, as no mark can show that."""
    return next((dict(one.spread) for one in found if one.target is None and one.spread), {})


def _heights(match: Match, kinds: set[int]) -> Counter[Cell]:
    rules, heights = match.rules, Counter[Cell]()
    columns, rows = rules.columns(), rules.rows()
    for spot in range(columns * rows * rules.layers()) if kinds else ():
        if rules.kind_at(spot) in kinds:
            heights[spot % columns, spot // columns % rows] += rules.how_many(spot)
    return heights
