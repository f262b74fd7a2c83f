"""What the engine is told about moves that are made together, or out of turn."""

from generators.compiler.assembly import Assembly
from generators.kernel.specialise import Givens
from runtime_player.kernel.rules import NOTHING


def timing_givens(assembly: Assembly) -> Givens:
    moves, number = [move.part for _, move in assembly.moves], assembly.follow_ups.index
    rounds = [number(move.name) if move.timing == "together" else NOTHING for move in moves]
    offered = dict.fromkeys(number(move.name) for move in moves if move.timing == "out_of_turn")
    return {
        "TOGETHER": any(name != NOTHING for name in rounds),
        "MOVE_ROUNDS": [NOTHING, *rounds],
        "INTERJECTIONS": len(offered),
        "INTERJECTION_NAMES": list(offered),
    }
