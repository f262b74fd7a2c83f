"""A token's legal moves among a few blockers, from the compiled rules."""

from collections.abc import Mapping
from typing import NamedTuple

from generators.compiler import compile_game
from generators.targets.wasm import print_wasm
from model.cells import Cell
from model.diagram import included_traits
from model.edits import fresh_name
from model.game import Board, Game, Look, Move, Setup, Token
from model.paths import set_at
from model.setup import Placed, owners_of, placements, with_placements
from model.validation import analyse
from runtime_player.cartridge import load_match


class Outcome(NamedTuple):
    """`target` is None for a move that names no cell."""

    target: Cell | None
    captured: tuple[Cell, ...]


def trial_game(game: Game, index: int, home: Cell, blockers: Mapping[Cell, bool]) -> Game:
    """The token, due to move, and tokens that only stand in its way: True for an enemy.

    All else that acts is left out, and with it the problems of a half-finished game.
    """
    token, analysis = game.tokens[index], analyse(game)
    seat = trial_seat(game, token)
    players = (*game.players[seat:], *game.players[:seat])
    used = [trait for use in token.traits for trait in included_traits(analysis, use)]
    blocker = Token(name=fresh_name(game.tokens, "blocker"))
    tokens = (
        set_at(token, ("look",), Look()) if at == index else Token(name=other.name)
        for at, other in enumerate(game.tokens)
    )
    changes = {
        "players": players,
        "board": game.board or Board(),
        "traits": tuple(trait for trait in game.traits if trait in used),
        "tokens": (*tokens, blocker),
        "setup": Setup(),
        "moves": tuple(Move(name=move.name, follow_up=True) for move in game.moves),
        "rules": (),
        "endings": (),
    }
    placed = {
        cell: Placed(blocker.name, players[-1 if is_enemy else 0].name)
        for cell, is_enemy in blockers.items()
    }
    placed[home] = Placed(token.name, None if token.neutral else players[0].name)
    return with_placements(Game(**{**dict(game), **changes}), placed)


def trial_seat(game: Game, token: Token) -> int:
    """An owner who faces north if there is one, so that the board agrees with the diagram."""
    names = owners_of(game, token.name)
    seats = [seat for seat, player in enumerate(game.players) if player.name in names]
    return min(seats, key=lambda seat: game.players[seat].facing != "north", default=0)


def outcomes(trial: Game) -> list[Outcome]:
    """Raises BrokenGame."""
    compiled = compile_game(trial)
    match = load_match(compiled.manifest, print_wasm(compiled.program))
    match.start(0)
    columns, blocker = compiled.manifest.columns, len(trial.tokens) - 1
    blocked = [
        cell for cell, what in placements(trial).items() if what.token == trial.tokens[-1].name
    ]
    found = []
    for move in match.legal_moves(0):
        cells, after = match.gesture(move), match.trial()
        after.play(move)
        gone = (
            cell for cell in blocked if after.rules.kind_at(cell[1] * columns + cell[0]) != blocker
        )
        target = (cells[-1] % columns, cells[-1] // columns) if len(cells) > 1 else None
        found.append(Outcome(target, tuple(gone)))
    return found
