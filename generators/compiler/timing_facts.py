"""What the engine is told about moves that are made together, or out of turn."""

from generators.compiler.assembly import Assembly
from generators.kernel.specialise import Givens
from model.game import Move
from runtime_player.kernel.rules import NOTHING


def round_of(assembly: Assembly, move: Move) -> str:
    """Those that can begin a turn are one round, named after the first: each may choose any."""
    moves = (one.part for _, one in assembly.moves)
    first = (one.name for one in moves if one.timing == "together" and not one.follow_up)
    return move.name if move.follow_up else next(first)


def timing_givens(assembly: Assembly) -> Givens:
    moves, number = [move.part for _, move in assembly.moves], assembly.follow_ups.index
    rounds = [
        number(round_of(assembly, move)) if move.timing == "together" else NOTHING for move in moves
    ]
    offered = dict.fromkeys(number(move.name) for move in moves if move.timing == "out_of_turn")
    return {
        "TOGETHER": any(name != NOTHING for name in rounds),
        "MOVE_ROUNDS": [NOTHING, *rounds],
        "INTERJECTIONS": len(offered),
        "INTERJECTION_NAMES": list(offered),
    }
