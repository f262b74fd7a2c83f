"""What the engine is told about tokens' shapes and about covers."""

from itertools import accumulate

from generators.compiler.assembly import Assembly
from generators.compiler.engine.geometry import STRIDE
from generators.kernel.specialise import Givens
from model.bodies import COVER_VARIABLE, JOINTS_VARIABLE, shape_of
from model.joints import JOINT_RIGHTS, JOINT_UPS


def body_givens(assembly: Assembly) -> Givens:
    game, storage = assembly.game, assembly.storage
    joints, cover = map(storage.mark_number, (JOINTS_VARIABLE, COVER_VARIABLE))
    shapes = [shape_of(token) if token.body else [(0, 0)] for token in game.tokens]
    goes = (any(step.op == "go" for step in move.steps) for _, move in assembly.moves)
    return {
        "BODIES": joints >= 0,
        "JOINT_MARK": max(joints, 0),
        "JOINT_WAYS": [
            up * STRIDE + right for right, up in zip(JOINT_RIGHTS, JOINT_UPS, strict=True)
        ],
        "SHAPE_STARTS": list(accumulate(map(len, shapes), initial=0)),
        "SHAPE_STEPS": [up * STRIDE + right for shape in shapes for right, up in shape],
        "MOVE_GOES": [0, *map(int, goes)],
        "COVERS": cover >= 0,
        "COVER_MARK": max(cover, 0),
        "LAYER_SHOWS": [
            0,
            *(int(layer.above) for layer in game.layers),
            *[0] * len(assembly.sharing.planes),
        ],
    }
