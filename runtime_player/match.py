"""Compiled rules with their names, for Python to call. Printed Python and WebAssembly are alike."""

from collections.abc import Callable, Sequence
from functools import cached_property
from hashlib import sha256
from struct import unpack

from runtime_player.kernel.chance import CHANCE_SIZE
from runtime_player.kernel.free_rows import FREE_ROW
from runtime_player.kernel.rows import ARRANGEMENT_SIZE, STEP_SIZE
from runtime_player.kernel.rules import MOST_CLICKS, MOVE_SIZE, Rules, Status
from runtime_player.kernel.subset import ints
from runtime_player.manifest import Manifest

RawMove = tuple[int, ...]
"""The MOVE_SIZE numbers of a move. They mean something only to the rules that listed it."""

STEPS_AT_ONCE = 512

_SPELLED_OUT = 1 << 16 * CHANCE_SIZE
"""A seed from here to twice this holds the starting numbers themselves."""


def seed_halves(seed: int) -> list[int]:
    """The generator's starting numbers. Replays depend on this, so it is part of their format."""
    if _SPELLED_OUT <= seed < 2 * _SPELLED_OUT:
        return [seed >> 16 * at & 0xFFFF for at in range(CHANCE_SIZE)]
    return list(unpack(f"<{CHANCE_SIZE}H", sha256(str(seed).encode()).digest()[: 2 * CHANCE_SIZE]))


def seed_with(halves: Sequence[int]) -> int:
    return _SPELLED_OUT + sum(half << 16 * at for at, half in enumerate(halves))


class Match:
    """`allocate` makes arrays that the rules can use, such as a WebAssembly machine's `ints`."""

    def __init__(
        self, manifest: Manifest, rules: Rules, allocate: Callable[[int], list[int]] = ints
    ) -> None:
        self.manifest = manifest
        self.rules = rules
        self._allocate = allocate
        self._moves = allocate(rules.move_limit() * MOVE_SIZE)
        self._move = allocate(MOVE_SIZE)
        self._cells = allocate(MOST_CLICKS)
        self._seed = allocate(CHANCE_SIZE)

    def seed_array(self, seed: int) -> list[int]:
        self._seed[:CHANCE_SIZE] = seed_halves(seed)
        return self._seed

    def move_array(self, move: RawMove) -> list[int]:
        self._move[:MOVE_SIZE] = list(move)
        return self._move

    def start(self, seed: int) -> None:
        self.rules.start(self.seed_array(seed))
        self.rules.settle()

    def is_waiting(self) -> bool:
        return self.rules.status() == Status.WAITING

    def legal_moves(self, seat: int) -> list[RawMove]:
        numbers = self._moves[: self.rules.list_moves(seat, self._moves) * MOVE_SIZE]
        return [tuple(numbers[at : at + MOVE_SIZE]) for at in range(0, len(numbers), MOVE_SIZE)]

    def free_rows(self, left: int, bottom: int, right: int, top: int) -> list[int]:
        """What `Rules.list_free` writes."""
        count = self.rules.list_free(self._free_room, left, bottom, right, top)
        return self._free_room[: count * FREE_ROW]

    def followed(self, seat: int) -> list[int] | None:
        """Where the camera's token is, in the same parts of a pixel."""
        return self._cells[:2] if self.rules.find_followed(seat, self._cells) else None

    @cached_property
    def _free_room(self) -> list[int]:
        return self._allocate(self.rules.free_room() * FREE_ROW)

    def gesture(self, move: RawMove) -> tuple[int, ...]:
        """The cells that a player clicks to make a legal move."""
        return tuple(self._cells[: self.rules.clicks(self.move_array(move), 0, self._cells)])

    def play(self, move: RawMove) -> None:
        self.rules.play(self.move_array(move), 0)
        self.rules.settle()

    def tick(self) -> None:
        self.rules.tick()
        self.rules.settle()

    def play_steps(self, steps: Sequence[int]) -> list[int]:
        """Plays rows of steps as far as they are legal, and gives those back, filled in."""
        played: list[int] = []
        for at in range(0, len(steps), STEPS_AT_ONCE * STEP_SIZE):
            size = self._hand_over(steps[at : at + STEPS_AT_ONCE * STEP_SIZE])
            done = self.rules.play_steps(self._rows, size // STEP_SIZE, self._alike, self._moves)
            played += self._rows[: done * STEP_SIZE]
            if done * STEP_SIZE < size:
                break
        return played

    def arrange(self, rows: Sequence[int]) -> int:
        """Makes the rows of a change by hand as far as they fit, and counts those."""
        done = 0
        for at in range(0, len(rows), STEPS_AT_ONCE * ARRANGEMENT_SIZE):
            size = self._hand_over(rows[at : at + STEPS_AT_ONCE * ARRANGEMENT_SIZE])
            done += self.rules.arrange(self._rows, size // ARRANGEMENT_SIZE)
            if done * ARRANGEMENT_SIZE < at + size:
                return done
        self.rules.settle()
        return done

    def trial(self) -> "Match":
        """A copy to try moves on. Machines never free memory, so each call reuses the last one."""
        self._twin.rules.copy_from(self.rules)
        return self._twin

    def _hand_over(self, numbers: Sequence[int]) -> int:
        self._rows[: len(numbers)] = numbers
        return len(numbers)

    @cached_property
    def _rows(self) -> list[int]:
        return self._allocate(STEPS_AT_ONCE * STEP_SIZE)

    @cached_property
    def _alike(self) -> list[int]:
        """For each move, the last that has its name and picks: several kinds may have one."""
        shapes = [(move.name, move.picks) for move in self.manifest.moves]
        last = {shape: number for number, shape in enumerate(shapes)}
        alike = self._allocate(len(shapes))
        alike[: len(shapes)] = [last[shape] for shape in shapes]
        return alike

    @cached_property
    def _twin(self) -> "Match":
        return Match(self.manifest, self.rules.twin(), self._allocate)
