"""What the engine is told about sprites."""

from itertools import accumulate

from generators.compiler.assembly import Assembly
from generators.kernel.specialise import Givens
from model.reels import ends_of, frames_played, sprite_of, state_names, states_of
from model.validation.poses import POSE_TICKS_VARIABLE, POSE_VARIABLE
from runtime_player.kernel.rules import NOTHING


def sprite_givens(assembly: Assembly) -> Givens:
    game, storage = assembly.game, assembly.storage
    worn = [sprite_of(game, token.look) for token in game.tokens]
    sprites = {one.name: one for one in worn if one}
    reels = [(one, state) for one in sprites.values() for state in states_of(one)]
    played = [frames_played(*reel) for reel in reels]
    starts = accumulate((len(states_of(one)) for one in sprites.values()), initial=0)
    firsts = dict(zip(sprites, starts, strict=False))
    names = state_names(game)
    numbers = [
        {state.name: at for at, state in enumerate(one.states)} if one else {} for one in worn
    ]
    posed = [int(POSE_VARIABLE in one.starts) for one in assembly.plan.tokens]
    wearers = zip(game.tokens, worn, strict=True)
    return {
        "HAS_SPRITES": bool(sprites),
        "HAS_POSES": any(posed) or any(one and not token.free for token, one in wearers),
        "STATE_NAMES": len(names),
        "NAMED_STATES": [own.get(name, NOTHING) for own in numbers for name in names],
        "FIRST_REELS": [firsts[one.name] if one else len(reels) for one in worn],
        "REEL_COUNTS": [len(states_of(one)) if one else 0 for one in worn],
        "REEL_LOOPS": [int(not state.times) for _, state in reels],
        "REEL_STARTS": list(accumulate(map(len, played), initial=0)),
        "REEL_FRAMES": [frame for frames in played for frame in frames],
        "REEL_ENDS": [
            end
            for (one, _), frames in zip(reels, played, strict=True)
            for end in ends_of(one, frames)
        ],
        "POSED": posed,
        "POSE_MARK": storage.mark_number(POSE_VARIABLE),
        "POSE_TICKS_MARK": storage.mark_number(POSE_TICKS_VARIABLE),
    }
