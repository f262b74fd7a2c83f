from typing import Final

from generators.compiler.engine.free.drifting import OLDEST_POSE, Drifting
from generators.compiler.engine.free.givens import FACTS, SLOTS
from generators.compiler.engine.givens import KIND_LAYERS, KINDS, TICK_RATE
from generators.compiler.engine.spots import spot_of
from runtime_player.kernel.free_rows import FREE_MIRRORED, Fact
from runtime_player.kernel.rules import NOTHING
from runtime_player.kernel.subset import given

HAS_SPRITES: Final[bool] = given()
HAS_POSES: Final[bool] = given()
STATE_NAMES: Final[int] = given()
NAMED_STATES: Final[tuple[int, ...]] = given()  # by kind, then by name: its state, or NOTHING
# A reel is a state of a sprite. All the sprites' are numbered in a row.
FIRST_REELS: Final[tuple[int, ...]] = given()  # by kind
REEL_COUNTS: Final[tuple[int, ...]] = given()  # by kind: 0 without a sprite
REEL_LOOPS: Final[tuple[int, ...]] = given()
REEL_STARTS: Final[tuple[int, ...]] = given()  # where each begins in the next two
REEL_FRAMES: Final[tuple[int, ...]] = given()
REEL_ENDS: Final[tuple[int, ...]] = given()  # milliseconds

# Tokens on cells keep their poses in two marks, if their kind is POSED.
POSED: Final[tuple[int, ...]] = given()
POSE_MARK: Final[int] = given()  # its flags, and above them its reel plus 1
POSE_TICKS_MARK: Final[int] = given()

# Flags, beside FREE_MIRRORED. Above them is the state that ended in this tick, plus 1.
_OVER: Final = 2
_ENDED_SHIFT: Final = 2
_REEL_SHIFT: Final = 13
_FLAGS: Final = (1 << _REEL_SHIFT) - 1


def _length_of(reel: int) -> int:
    return REEL_ENDS[REEL_STARTS[reel + 1] - 1]


class Posing(Drifting):
    """The state that each token's sprite is in. A token is a slot, or SLOTS plus a spot."""

    def has_sprites(self) -> bool:
        return HAS_SPRITES

    def has_poses(self) -> bool:
        return HAS_POSES

    def frame_of(self, kind: int, state: int, milliseconds: int) -> int:
        if not HAS_SPRITES or not 0 <= kind < KINDS or REEL_COUNTS[kind] == 0:
            return NOTHING
        reel = FIRST_REELS[kind] + (state if state < REEL_COUNTS[kind] else 0)
        time = milliseconds % _length_of(reel) if REEL_LOOPS[reel] else milliseconds
        at = REEL_STARTS[reel]
        while REEL_ENDS[at] <= time and at + 1 < REEL_STARTS[reel + 1]:
            at += 1
        return REEL_FRAMES[at]

    def sprite_state(self, spot: int) -> int:
        return self.pose_of(SLOTS + spot)

    def sprite_age(self, spot: int) -> int:
        if not TICK_RATE or not HAS_SPRITES:
            return 0
        if self.is_posed(SLOTS + spot):
            return self.in_milliseconds(self.values[self.mark_slot(POSE_TICKS_MARK, spot)])
        return self.in_milliseconds((self.turn_number - 1) % OLDEST_POSE)

    def is_mirrored(self, spot: int) -> bool:
        return self.flags_of(SLOTS + spot) & FREE_MIRRORED != 0

    def in_milliseconds(self, ticks: int) -> int:
        return ticks * 1000 // max(1, self.tick_rate())

    def is_posed(self, token: int) -> bool:
        if token < SLOTS:
            return token != NOTHING
        return POSE_MARK != NOTHING and self.kind_of(token) >= 0 and POSED[self.kind_of(token)] != 0

    def packed_pose(self, token: int) -> int:
        return self.values[self.mark_slot(POSE_MARK, token - SLOTS)] if self.is_posed(token) else 0

    def pose_of(self, token: int) -> int:
        if 0 <= token < SLOTS:
            return self.facts[token * FACTS + Fact.POSE]
        if not self.is_posed(token):
            return 0
        kind = self.kind_of(token)
        state = (self.packed_pose(token) >> _REEL_SHIFT) - 1 - FIRST_REELS[kind]
        return state if 0 <= state < REEL_COUNTS[kind] else 0

    def flags_of(self, token: int) -> int:
        if 0 <= token < SLOTS:
            return self.facts[token * FACTS + Fact.FLAGS]
        return self.packed_pose(token) & _FLAGS

    def set_pose(self, token: int, state: int, flags: int) -> None:
        if token < SLOTS:
            self.facts[token * FACTS + Fact.POSE] = state
            self.facts[token * FACTS + Fact.FLAGS] = flags
        else:
            reel = FIRST_REELS[self.kind_of(token)] + state
            self.set_value(
                self.mark_slot(POSE_MARK, token - SLOTS), reel + 1 << _REEL_SHIFT | flags
            )

    def set_ticks(self, token: int, ticks: int) -> None:
        """Time that passes is no change that `settled` rules should see."""
        if token < SLOTS:
            self.facts[token * FACTS + Fact.POSE_TICKS] = ticks
        elif POSE_TICKS_MARK != NOTHING:
            self.values[self.mark_slot(POSE_TICKS_MARK, token - SLOTS)] = ticks

    def state_named(self, token: int, name: int) -> int:
        kind = self.kind_of(token)
        return NOTHING if kind < 0 else NAMED_STATES[kind * STATE_NAMES + name]

    def animate(self, token: int, name: int, is_afresh: bool) -> None:
        state = self.state_named(token, name)
        if (
            state != NOTHING
            and self.is_posed(token)
            and (is_afresh or state != self.pose_of(token))
        ):
            self.set_pose(token, state, self.flags_of(token) & ~_OVER)
            self.set_ticks(token, 0)

    def mirror(self, token: int, is_mirrored: bool) -> None:
        if self.is_posed(token):
            flags = self.flags_of(token) & ~FREE_MIRRORED | FREE_MIRRORED * int(is_mirrored)
            self.set_pose(token, self.pose_of(token), flags)

    def is_playing(self, token: int, name: int) -> bool:
        is_in_it = self.state_named(token, name) == self.pose_of(token)
        return is_in_it and self.flags_of(token) & _OVER == 0

    def has_just_ended(self, token: int, name: int) -> bool:
        state = self.state_named(token, name)
        return state != NOTHING and self.flags_of(token) >> _ENDED_SHIFT == state + 1

    def age_poses(self) -> None:
        """Free tokens have grown older as they moved."""
        for slot in range(self.used_slots if SLOTS else 0):
            if self.facts[slot * FACTS] != NOTHING:
                ticks = self.facts[slot * FACTS + Fact.POSE_TICKS]
                self.facts[slot * FACTS + Fact.FLAGS] = self.aged_flags(
                    self.kind_of(slot), self.pose_of(slot), self.flags_of(slot), ticks
                )
        for kind in range(KINDS if POSE_TICKS_MARK != NOTHING else 0):
            if POSED[kind]:
                for cell in self.kinds[kind]:
                    self.age_on_cell(spot_of(cell, KIND_LAYERS[kind]), kind)

    def age_on_cell(self, spot: int, kind: int) -> None:
        """It runs for each token at each tick, so it reads and writes each mark once."""
        pose_at, ticks_at = self.mark_slot(POSE_MARK, spot), self.mark_slot(POSE_TICKS_MARK, spot)
        state = (self.values[pose_at] >> _REEL_SHIFT) - 1 - FIRST_REELS[kind]
        flags, ticks = self.values[pose_at] & _FLAGS, self.values[ticks_at] % OLDEST_POSE + 1
        if state != 0 and not 0 <= state < REEL_COUNTS[kind]:
            # It is new, or has become a kind with another sprite.
            state = 0
            ticks = 1
            flags &= FREE_MIRRORED
        self.values[ticks_at] = ticks
        flags = self.aged_flags(kind, state, flags, ticks)
        self.set_value(pose_at, FIRST_REELS[kind] + state + 1 << _REEL_SHIFT | flags)

    def aged_flags(self, kind: int, state: int, before: int, ticks: int) -> int:
        if REEL_COUNTS[kind] == 0:
            return before
        reel = FIRST_REELS[kind] + state
        laps = self.in_milliseconds(ticks) // _length_of(reel)
        flags = before & (FREE_MIRRORED | (_OVER if laps else 0))
        if REEL_LOOPS[reel]:
            if laps > self.in_milliseconds(max(0, ticks - 1)) // _length_of(reel):
                flags |= state + 1 << _ENDED_SHIFT
        elif laps and not flags & _OVER:
            flags |= _OVER | state + 1 << _ENDED_SHIFT
        return flags
