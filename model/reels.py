"""The order in which a sprite's states play its frames, and for how long."""

from itertools import accumulate

from model import limits
from model.game import Game, Look
from model.sprites import Sprite, SpriteFrame, SpriteState


def sprite_of(game: Game, look: Look) -> Sprite | None:
    return next((sprite for sprite in game.sprites if sprite.name == look.sprite), None)


def states_of(sprite: Sprite) -> tuple[SpriteState, ...]:
    """A sprite with no state of its own plays all its frames."""
    return sprite.states or (SpriteState(name="", last=min(limits.ITEMS, len(sprite.frames) or 1)),)


def frames_played(sprite: Sprite, state: SpriteState) -> list[int]:
    """Indexes of frames: all that it plays, or one round if it never ends.

    Going to and fro, each way is one time, and the frame at a turn is not shown twice.
    """
    count = max(1, len(sprite.frames))
    first, last = sorted(min(number, count) - 1 for number in (state.first, state.last))
    way = list(range(first, last + 1))
    if state.plays in ("backward", "fro_and_to"):
        way.reverse()
    if state.plays in ("forward", "backward") or len(way) == 1:
        return way * max(1, state.times)
    if not state.times:
        return way + way[-2:0:-1]
    turns = (way[1:] if time % 2 == 0 else way[-2::-1] for time in range(state.times))
    return [way[0], *(frame for turn in turns for frame in turn)]


def ends_of(sprite: Sprite, frames: list[int]) -> list[int]:
    """The millisecond at which each of the frames is over."""
    known = sprite.frames or (SpriteFrame(),)
    return list(accumulate(known[frame].milliseconds for frame in frames))


def length_of(sprite: Sprite, state: SpriteState) -> int:
    """In milliseconds."""
    return ends_of(sprite, frames_played(sprite, state))[-1]


def is_too_large(sprite: Sprite) -> bool:
    """Whether its frames, or all that is drawn on them, have more pixels than is allowed."""
    drawn = sum(cel.width * cel.height for frame in sprite.frames for cel in frame.cels)
    return max(drawn, len(sprite.frames) * sprite.width * sprite.height) > limits.SPRITE_PIXELS


def state_names(game: Game) -> list[str]:
    return list(dict.fromkeys(state.name for sprite in game.sprites for state in sprite.states))


def is_too_long(sprite: Sprite) -> bool:
    """Whether its states have too many frames between them, or one lasts too long."""
    most = sum((abs(one.last - one.first) + 1) * max(2, one.times) for one in sprite.states)
    lengths = (length_of(sprite, state) for state in states_of(sprite))
    return most > limits.SPRITE_STEPS or max(lengths) > limits.SPRITE_MILLISECONDS
