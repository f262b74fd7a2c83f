from typing import Final

from generators.compiler.engine.givens import SEATS, TICK_RATE
from generators.compiler.engine.rules import Rules, new_rules
from runtime_player.kernel.chance import CHANCE_SIZE, seed_chance
from runtime_player.kernel.rules import MOVE_SIZE, Result, Status
from runtime_player.kernel.subset import ints
from runtime_player.kernel.tallies import TALLY_SIZE, Tally

_BOT_STREAM: Final = 0x8000


class Playouts:
    """Games between random bots. Each depends only on the seed and its own number."""

    def __init__(self) -> None:
        self.game = new_rules()
        self.seed = ints(CHANCE_SIZE)
        self.chance = ints(CHANCE_SIZE)
        self.move = ints(MOVE_SIZE)
        self.tallies = ints(TALLY_SIZE)

    def rules(self) -> Rules:
        return self.game

    def last_move(self) -> list[int]:
        return self.move

    def begin(self, seed: list[int], number: int) -> None:
        """Game 0 has the seed itself."""
        for index in range(CHANCE_SIZE):
            self.seed[index] = seed[index]
        self.seed[4] ^= number & 0xFFFF
        self.seed[5] ^= number >> 16
        self.game.start(self.seed)
        self.seed[7] ^= _BOT_STREAM
        seed_chance(self.chance, self.seed)
        self.game.settle()

    def decide(self) -> bool:
        """Makes the next move of a waiting game. False means a tick instead, or a fault."""
        game = self.game
        if not TICK_RATE:
            # Settling has just gathered the moves that are due.
            if game.count_gathered(game.current()) == 0:
                return False
            game.draw_gathered(self.chance, self.move)
            game.play(self.move, 0)
            game.settle()
            return True
        for seat in range(SEATS):
            if game.draw_move(seat, self.chance, self.move):
                game.play(self.move, 0)
                return True
        game.tick()
        game.settle()
        return False

    def play(self, seed: list[int], first: int, count: int, patience: int) -> list[int]:
        """Plays games, giving each up after so many moves and ticks, and tallies them."""
        for index in range(TALLY_SIZE):
            self.tallies[index] = 0
        for number in range(first, first + count):
            self.begin(seed, number)
            moves = 0
            for _ in range(patience):
                if self.game.status() != Status.WAITING:
                    break
                moves += int(self.decide())
            self.tallies[Tally.MOVES] += moves
            self._tally()
        return self.tallies

    def _tally(self) -> None:
        game = self.game
        if game.status() == Status.OVER:
            for seat in range(SEATS):
                self.tallies[Tally.WINS + seat] += int(game.result(seat) == Result.WON)
            is_draw = game.how_many_have(Result.WON) == 0 and game.how_many_have(Result.DREW) > 0
            self.tallies[Tally.DRAWS] += int(is_draw)
            return
        self.tallies[Tally.UNFINISHED] += 1
        if game.status() == Status.FAULTED:
            if self.tallies[Tally.FAULTED] == 0:
                self.tallies[Tally.FIRST_FAULT] = game.fault()
                self.tallies[Tally.FIRST_CULPRIT] = game.culprit()
                self.tallies[Tally.FIRST_SEAT] = game.current()
            self.tallies[Tally.FAULTED] += 1
