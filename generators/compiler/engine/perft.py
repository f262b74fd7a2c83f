from typing import Final

from generators.compiler.engine.rules import Rules
from generators.compiler.engine.turns import Stage
from runtime_player.kernel.rules import MOVE_SIZE, Fault, Status
from runtime_player.kernel.subset import ints

_MOST_WAITING: Final = 2_000_000


class Perft:
    """Counts the ways to play whole turns, a part at a time so that it can be interrupted."""

    def __init__(self, root: Rules, turns: int, levels: int) -> None:
        """`levels` is the most decisions that those turns may take."""
        self.games = [root.twin() for _ in range(levels + 1)]
        # The moves still to try, of all levels, and how many of them each level began with.
        self.room = min(levels * root.move_limit(), _MOST_WAITING)
        self.waiting = ints(self.room * MOVE_SIZE)
        self.count = 0
        self.floors = ints(levels + 1)
        self.listed = ints(root.move_limit() * MOVE_SIZE)
        self.levels = levels
        self.goal = root.turn() + turns
        self.games[0].copy_from(root)
        self.level = 0
        self.is_too_deep = False
        self._open(0)

    def count_some(self, visits: int) -> int:
        found = 0
        for _ in range(visits):
            if self.is_done():
                break
            found += int(self._visit())
        return found

    def is_done(self) -> bool:
        return self.level < 0 or self.is_too_deep or self._has_failed(self.games[self.level])

    def too_deep(self) -> bool:
        return self.is_too_deep

    def deepest(self) -> Rules:
        """The game that faulted, if one did."""
        return self.games[max(self.level, 0)]

    def _has_failed(self, game: Rules) -> bool:
        return game.trouble not in (Fault.NONE, Fault.STUCK)

    def _open(self, level: int) -> None:
        game = self.games[level]
        count = game.list_moves(game.current(), self.listed)
        self.level = level
        self.floors[level] = self.count
        if count and (level == self.levels or self.count + count > self.room):
            self.is_too_deep = True
            return
        for at in range(count * MOVE_SIZE):
            self.waiting[self.count * MOVE_SIZE + at] = self.listed[at]
        self.count += count

    def _visit(self) -> bool:
        level = self.level
        if self.count == self.floors[level]:
            self.level -= 1
            return False
        self.count -= 1
        after = self.games[level + 1]
        after.copy_from(self.games[level])
        after.play(self.waiting, self.count)
        after.settle()
        # An ending that applies at once finishes its turn.
        cut_short = after.status() == Status.OVER and after.stage == Stage.MOVED
        if after.turn() + int(cut_short) == self.goal and not self._has_failed(after):
            return True
        self._open(level + 1)
        return False
