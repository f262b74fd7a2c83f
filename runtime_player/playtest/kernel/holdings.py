"""Counts which playing cards come into whose hand, and how those players fare."""

from runtime_player.kernel.rules import NOBODY, NOTHING, Rules
from runtime_player.kernel.subset import ints
from runtime_player.playtest.kernel.counts import Counts


class Holdings:
    """The host fills in `holders`: by pile, the seat whose hand it is, or NOBODY."""

    def __init__(self, rules: Rules, kinds: int) -> None:
        self.seats = rules.seats()
        self.holders = ints(rules.pile_count())
        self.got = ints(kinds * self.seats)  # in this game, by kind and then by seat
        self.touched = ints(kinds * self.seats)
        self.touched_count = 0

        self.draws = Counts(kinds)
        self.drawers = Counts(kinds)  # a seat counts once in a game
        self.contested_draws = Counts(kinds)  # in games with a winner
        self.winning_draws = Counts(kinds)

    def note_dealt(self, pile: int, target: int, kind: int) -> None:
        seat = NOBODY if target == NOTHING else self.holders[target]
        if seat == NOBODY or (pile != NOTHING and self.holders[pile] == seat):
            return
        at = kind * self.seats + seat
        if self.got[at] == 0:
            self.touched[self.touched_count] = at
            self.touched_count += 1
        self.got[at] += 1

    def end_game(self, game: int, winners: int) -> None:
        for index in range(self.touched_count):
            at = self.touched[index]
            kind = at // self.seats
            self.draws.add(kind, self.got[at], game)
            self.drawers.add(kind, 1, game)
            if winners:
                self.contested_draws.add(kind, self.got[at], game)
            if winners >> at % self.seats & 1:
                self.winning_draws.add(kind, self.got[at], game)
            self.got[at] = 0
        self.touched_count = 0
