"""A game with free tokens, written in a test and played on both targets at once."""

from textwrap import dedent

from runtime_player.kernel.free_rows import FINE, Fact
from runtime_player.kernel.rules import MOVE_NUMBER, NOTHING
from tests.generators.compiler.table import Table


class Arena(Table):
    """Unless the game says otherwise, it has 50 ticks a second, and one player."""

    def __init__(self, text, **options):
        text = dedent(text)
        usual = ('game "Arena", ticks 50', "player Ann", "board square(10, 6)")
        heads = [line for line in usual if f"\n{line.split()[0]} " not in f"\n{text}"]
        super().__init__("\n".join(("use arcade", *heads, text)), **options)

    def wait(self, ticks):
        for match in self.matches:
            for _ in range(ticks):
                match.tick()
        return self.play("")

    def legal(self, seat=0):
        moves = self.match.legal_moves(seat)
        return {self.manifest.moves[move[MOVE_NUMBER]].name: move for move in moves}

    def make(self, *names, seat=0):
        for name in names:
            move = self.legal(seat)[name]
            for match in self.matches:
                match.play(move)
        return self

    def slots(self, kind):
        number, slots = self.manifest.kinds.index(kind), range(self.rules.free_room())
        return [slot for slot in slots if self.rules.free_fact(slot, Fact.LIVING) == number]

    def places(self, kind):
        return self._pairs(kind, Fact.X)

    def speeds(self, kind):
        return self._pairs(kind, Fact.SPEED_X)

    def held(self, kind, name):
        fact = Fact.VARIABLES + [mark.name for mark in self.manifest.free_marks].index(name)
        values = (self.rules.free_fact(slot, fact) for slot in self.slots(kind))
        return [None if value == NOTHING else value for value in values]

    def _pairs(self, kind, first):
        return [
            tuple(round(self.rules.free_fact(slot, fact) / FINE) for fact in (first, first + 1))
            for slot in self.slots(kind)
        ]
