from generators.compiler.engine.rules import Rules
from generators.compiler.engine.turns import Stage
from runtime_player.kernel.rules import MOVE_SIZE, Fault, Status
from runtime_player.kernel.subset import ints


class Perft:
    """Counts the ways to play whole turns, a part at a time so that it can be interrupted."""

    def __init__(self, root: Rules, turns: int, levels: int) -> None:
        """`levels` is the most decisions that those turns may take."""
        self.games = [root.twin() for _ in range(levels + 1)]
        self.tried = ints(levels + 1)
        self.move = ints(MOVE_SIZE)
        self.levels = levels
        self.goal = root.turn() + turns
        self.games[0].copy_from(root)
        self.level = 0
        self.is_too_deep = False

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

    def _visit(self) -> bool:
        level = self.level
        game = self.games[level]
        if self.tried[level] >= game.count_moves(game.current()):
            self.level -= 1
            return False
        if level == self.levels:
            self.is_too_deep = True
            return False
        game.choices.write_nth(self.tried[level], self.move)
        self.tried[level] += 1
        after = self.games[level + 1]
        after.copy_from(game)
        after.play(self.move, 0)
        after.settle()
        # An ending that applies at once finishes its turn.
        cut_short = after.status() == Status.OVER and after.stage == Stage.MOVED
        if after.turn() + int(cut_short) == self.goal and not self._has_failed(after):
            return True
        self.level += 1
        self.tried[self.level] = 0
        return False
