"""Where a bot tries moves: a copy of the game that holds only what its seat may know."""

from typing import Final

from runtime_player.kernel.chance import CHANCE_SIZE
from runtime_player.kernel.luck import LUCK_SIZE, luck_below
from runtime_player.kernel.move_lists import is_same_move
from runtime_player.kernel.rules import (
    MOVE_NUMBER,
    MOVE_SEAT,
    MOVE_SIZE,
    NOBODY,
    Result,
    Rules,
    Status,
)
from runtime_player.kernel.subset import ints

LET_PASS: Final = -1
"""Instead of a move's number: the seat does nothing in this tick."""

GREATEST_LEAD: Final = 1_000_000

_SPOTS_A_MOVE: Final = 256
"""On a larger board a move costs more effort, as it takes more time."""

_IDLE_TICKS: Final = 2
"""For each in which another seat presses a key. Mostly people let things run on."""

_LISTED_A_MOVE: Final = 16
_COUNTER: Final = CHANCE_SIZE - 2


class Sandbox:
    """`spent` counts effort, in moves simulated on a small board.

    In a ticking game only the bot's own seat chooses. The others move at random, or wait.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.view = rules.twin()
        self.game = rules.twin()
        self.sample = rules.twin()
        self.luck = ints(LUCK_SIZE)
        self.sample_seed = ints(CHANCE_SIZE)
        self.drawn = ints(MOVE_SIZE)
        self.moves = ints((rules.move_room() + 1) * MOVE_SIZE)
        self.seat = NOBODY
        self.seats = rules.seats()
        self.is_ticking = rules.tick_rate() > 0
        self.cost = 1 + rules.columns() * rules.rows() * rules.layers() // _SPOTS_A_MOVE
        self.spent = 0
        self.unrolled = 0
        self.guesses = rules.has_secrets() or rules.has_covers()

    def look(self, seat: int) -> None:
        self.seat = seat
        self.spent = 0
        self.view.copy_from(self.rules)
        self.view.hide_from(seat)

    def imagine(self) -> None:
        """Makes `game` one of the positions that the seat may be in."""
        game = self.game
        game.copy_from(self.view)
        self.spent += self.cost
        if self.guesses:
            if game.needs_sample():
                self._set_up_sample()
            self._pay_for_dealing()
            game.deal_unseen(self.sample, self.luck)
        game.reseed(self.luck)
        self.unrolled = self._rolls()
        if self.is_ticking:
            self._move_others(0, self.seat)

    def is_certain(self) -> bool:
        """Whether the moves since `imagine` always lead to this very position."""
        return not (self.is_ticking or self.guesses) and self._rolls() == self.unrolled

    def is_waiting(self) -> bool:
        return self.game.status() == Status.WAITING

    def mover(self) -> int:
        return self.seat if self.is_ticking else self.game.current()

    def list_choices(self, game: Rules, seat: int, moves: list[int]) -> int:
        count = game.list_moves(seat, moves)
        self.spent += self.cost + count // _LISTED_A_MOVE
        if not self.is_ticking:
            return count
        for field in range(MOVE_SIZE):
            moves[count * MOVE_SIZE + field] = 0
        moves[count * MOVE_SIZE + MOVE_NUMBER] = LET_PASS
        moves[count * MOVE_SIZE + MOVE_SEAT] = seat
        return count + 1

    def list_moves(self) -> int:
        """Writes the mover's choices to `moves`."""
        return self.list_choices(self.game, self.mover(), self.moves) if self.is_waiting() else 0

    def find_move(
        self, listed: list[int], count: int, moves: list[int], index: int, at: int
    ) -> int:
        """The place of a move among those listed, or -1. It is likeliest to be `at`."""
        if at < count and is_same_move(listed, at, moves, index):
            return at
        self.spent += count // _LISTED_A_MOVE
        for other in range(count):
            if is_same_move(listed, other, moves, index):
                return other
        return -1

    def play(self, moves: list[int], index: int) -> None:
        game = self.game
        self.spent += self.cost
        if moves[index * MOVE_SIZE + MOVE_NUMBER] != LET_PASS:
            game.play(moves, index)
        if self.is_ticking:
            self._move_others(self.seat + 1, self.seats)
            game.tick()
        game.settle()
        if self.is_ticking:
            self._move_others(0, self.seat)

    def play_out(self, limit: int) -> int:
        """Counts the moves and ticks."""
        turn = self.game.turn()
        played = self.game.play_out(self.luck, limit)
        if self.is_ticking:
            played += self.game.turn() - turn
        self.spent += self.cost * played
        return played

    def result(self, seat: int) -> Result:
        """A side that is out has lost, even while the others play on."""
        game = self.game
        if game.status() == Status.OVER:
            return game.result(seat)
        for other in range(self.seats):
            if game.in_play(other) and not game.are_rivals(seat, other):
                return Result.NONE
        return Result.LOST

    def has_rivals(self) -> bool:
        rivals = 0
        for other in range(self.seats):
            rivals += int(self.view.are_rivals(self.seat, other))
        return rivals > 0

    def lead(self, seat: int) -> int:
        """The mean worth of the seat's side, less that of its best rival."""
        game = self.game
        if not game.has_worth():
            return 0
        total = 0
        mates = 0
        best = 0
        rivals = 0
        for other in range(self.seats):
            worth = max(-GREATEST_LEAD, min(game.worth(other), GREATEST_LEAD))
            if game.are_rivals(seat, other):
                best = max(best, worth) if rivals else worth
                rivals += 1
            elif other == seat or game.in_play(other):
                total += worth
                mates += 1
        return max(-GREATEST_LEAD, min(total // mates - best, GREATEST_LEAD))

    def _rolls(self) -> int:
        high = self.game.chance_half(_COUNTER + 1) & 0x3FFF
        return high << 16 | self.game.chance_half(_COUNTER)

    def _set_up_sample(self) -> None:
        for index in range(CHANCE_SIZE):
            self.sample_seed[index] = luck_below(self.luck, 1 << 16)
        self.sample.start(self.sample_seed)
        self.sample.settle()
        self.spent += self.cost

    def _pay_for_dealing(self) -> None:
        is_sampled = self.view.needs_sample()
        for pile in range(self.view.pile_count()):
            self.spent += (
                self.sample.pile_size(pile) // 2 if is_sampled else self.view.pile_size(pile) // 16
            )

    def _move_others(self, first: int, end: int) -> None:
        for seat in range(first, end):
            is_idle = luck_below(self.luck, _IDLE_TICKS + 1) > 0
            if not is_idle and self.game.draw_move(seat, self.luck, self.drawn):
                self.game.play(self.drawn, 0)
                self.spent += self.cost
