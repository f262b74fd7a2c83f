"""Edits of a sprite's frames and layers. A `span` holds indexes of frames."""

from model.paths import remove_at, set_at
from model.sprites import Sprite, SpriteFrame, SpriteState


def frames_timed(sprite: Sprite, span: range, milliseconds: int) -> Sprite:
    frames = tuple(
        set_at(frame, ("milliseconds",), milliseconds) if at in span else frame
        for at, frame in enumerate(sprite.frames)
    )
    return set_at(sprite, ("frames",), frames)


def frames_copied(sprite: Sprite, span: range) -> Sprite:
    """The copies follow, and are part of each state that has the span's last frame."""
    frames, end, count = sprite.frames, span.stop, len(span)
    states = (
        _spanning(one, one.first + count * (one.first > end), one.last + count * (one.last >= end))
        for one in sprite.states
    )
    grown = (*frames[:end], *frames[span.start :])
    return sprite.model_copy(update={"frames": grown, "states": tuple(states)})


def frames_removed(sprite: Sprite, span: range) -> Sprite:
    """A state that loses all its frames shows a neighbour, since rules may name it."""
    frames = (*sprite.frames[: span.start], *sprite.frames[span.stop :])

    def left_of(state: SpriteState) -> SpriteState:
        first = min(len(frames), state.first - sum(at + 1 < state.first for at in span))
        last = state.last - sum(at + 1 <= state.last for at in span)
        return _spanning(state, first, max(first, last))

    states = tuple(map(left_of, sprite.states))
    return sprite.model_copy(update={"frames": frames, "states": states})


def frames_moved(sprite: Sprite, span: range, start: int) -> Sprite:
    """States keep their numbers, so frames can be moved into and out of them."""
    rest = (*sprite.frames[: span.start], *sprite.frames[span.stop :])
    moved = sprite.frames[span.start : span.stop]
    return set_at(sprite, ("frames",), (*rest[:start], *moved, *rest[start:]))


def layer_removed(sprite: Sprite, index: int) -> Sprite:
    """With all that is drawn on it."""
    name = sprite.layers[index].name

    def cleared(frame: SpriteFrame) -> SpriteFrame:
        return set_at(frame, ("cels",), tuple(cel for cel in frame.cels if cel.layer != name))

    without = remove_at(sprite, ("layers", index))
    return set_at(without, ("frames",), tuple(map(cleared, sprite.frames)))


def in_layer_order(sprite: Sprite) -> Sprite:
    """Each frame's cels lie as the layers are listed, over those on no layer."""
    heights: dict[str | None, int] = {layer.name: at for at, layer in enumerate(sprite.layers)}

    def ordered(frame: SpriteFrame) -> SpriteFrame:
        cels = sorted(frame.cels, key=lambda cel: heights.get(cel.layer, -1))
        return set_at(frame, ("cels",), tuple(cels))

    return set_at(sprite, ("frames",), tuple(map(ordered, sprite.frames)))


def _spanning(state: SpriteState, first: int, last: int) -> SpriteState:
    return state.model_copy(update={"first": first, "last": last})
