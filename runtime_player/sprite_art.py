"""A sprite as plain values: its frames with the layers flattened, and when each is shown."""

from bisect import bisect_right
from dataclasses import dataclass


@dataclass(frozen=True)
class SpriteReel:
    """One state: its frames in order, and the millisecond at which each gives way to the next."""

    frames: tuple[int, ...]
    ends: tuple[int, ...]
    loops: bool = True

    def frame_at(self, milliseconds: int) -> int:
        time = milliseconds % self.ends[-1] if self.loops else min(milliseconds, self.ends[-1] - 1)
        return self.frames[bisect_right(self.ends, time)]


@dataclass(frozen=True)
class SpriteArt:
    """Each frame is a PNG file in base 64, of this size. There is at least one reel."""

    width: int
    height: int
    frames: tuple[str, ...]
    reels: tuple[SpriteReel, ...]

    def __hash__(self) -> int:
        """Hosts look a sprite up in every frame."""
        return hash(self.frames)

    def frame_at(self, state: int, milliseconds: int) -> int:
        """The index in `frames`. A state that the sprite lacks counts as its first."""
        return self.reels[state if state < len(self.reels) else 0].frame_at(milliseconds)
