"""A player for any game.

It glances at each legal move, ranks them by search if it is more than greedy, and takes the best
that does not lose at once. Effort is counted in simulated moves and never by the clock, so the
same seed gives the same move however the thinking is sliced.
"""

from enum import IntEnum
from typing import Final

from runtime_player.console.sandbox import GREATEST_LEAD, LET_PASS, Sandbox
from runtime_player.console.search import Search
from runtime_player.console.search_tree import NO_NODE, ROOT
from runtime_player.console.seats import Occupant
from runtime_player.kernel.luck import luck_below, seed_luck
from runtime_player.kernel.move_lists import copy_move
from runtime_player.kernel.rules import MOVE_NUMBER, MOVE_PICKS, MOVE_SIZE, NOTHING, Result, Rules
from runtime_player.kernel.subset import ints

SEARCH_EFFORTS: Final = (0, 0, 0, 3_000, 60_000, 3_000_000)
"""By Occupant, for a move."""

_EFFORT_A_SECOND: Final = 300_000
"""The most, in a ticking game."""

_VETTING_EFFORT: Final = 2_000_000
_GLANCES: Final = 8
"""How often a move is glanced at if chance or secrets decide what it does."""

# A move is ranked by the lead that it gives, unless more is known of it.
_WINS: Final = 1 << 28
_SEARCHED: Final = 1 << 26
_LOSES_LATER: Final = -(1 << 26)
_LOSES_NEXT: Final = -(1 << 27)
_LOSES: Final = -(1 << 28)

_A_WIN: Final = 2 * GREATEST_LEAD  # as a lead


class Thought(IntEnum):
    DECIDED = 0
    GLANCING = 1
    SEARCHING = 2
    VETTING = 3


class Bot:
    """Call `seed` for each game. For each move call `begin`, then `think` until it has decided.

    Then, if `has_move`, the move is `move`. In a ticking game it may prefer to do nothing.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.sandbox = Sandbox(rules)
        self.search = Search(self.sandbox)
        self.after = rules.twin()  # the move that is being vetted
        self.move = ints(MOVE_SIZE)
        self.has_move = False
        self.forced = Result.NONE  # what the move is proven to lead to
        self.thought = Thought.DECIDED
        self.budget = 0  # for search; it may be changed after `begin`
        self.spent_before = 0  # this part of the thinking
        self.legal = ints((rules.move_limit() + 1) * MOVE_SIZE)
        self.ranks = ints(rules.move_limit() + 1)
        self.count = 0
        self.glanced = 0
        self.samples = 0
        self.choice = 0
        self.replies = 0
        self.reply = 0
        self.is_after_certain = False
        self.killer = ints(MOVE_SIZE)  # the reply that last refuted a move
        self.killer_place = 0

    def seed(self, seed: list[int], number: int) -> None:
        seed_luck(self.sandbox.luck, seed, number)

    def begin(self, seat: int, occupant: Occupant) -> None:
        sandbox = self.sandbox
        self.forced = Result.NONE
        self.thought = Thought.DECIDED
        if self.rules.hunch() != NOTHING:
            # A search would find the right answer to every quiz.
            self.has_move = self.rules.draw_move(seat, sandbox.luck, self.move)
            self.move[MOVE_PICKS] = self.rules.hunch()
            return
        if occupant == Occupant.RANDOM_BOT:
            self.has_move = self.rules.draw_move(seat, sandbox.luck, self.move)
            return
        sandbox.look(seat)
        self.count = sandbox.list_choices(self.rules, seat, self.legal)
        self.budget = SEARCH_EFFORTS[occupant]
        if sandbox.is_ticking:
            self.budget = min(self.budget, _EFFORT_A_SECOND // self.rules.tick_rate())
        self.has_move = False
        self.glanced = 0
        self.samples = 0
        self.choice = 0
        self.killer_place = -1
        if self.count == 1:
            self._decide()
        elif self.count > 1:
            self.thought = Thought.GLANCING

    def think(self, effort: int) -> bool:
        """Thinks on for about so much effort, and says whether it has decided."""
        sandbox = self.sandbox
        start = sandbox.spent
        while self.thought != Thought.DECIDED and sandbox.spent - start < effort:
            if self.thought == Thought.SEARCHING:
                self._search(effort - (sandbox.spent - start))
            elif self.thought == Thought.GLANCING:
                self._glance()
            else:
                self._vet()
        return self.thought == Thought.DECIDED

    def hasten(self) -> None:
        """Ends the search, so that only the check for a loss at once is left to think about."""
        self.budget = 0

    def conclude(self) -> None:
        """Decides now, on what it knows so far."""
        if self.thought == Thought.GLANCING:
            self.count = max(1, self.glanced)
        elif self.thought == Thought.SEARCHING:
            self._rank_by_search()
        if self.thought in (Thought.GLANCING, Thought.SEARCHING):
            self._choose()
        if self.thought != Thought.DECIDED:
            self._decide()

    def _glance(self) -> None:
        """Ranks a move by the position that it leads to."""
        sandbox = self.sandbox
        index = self.glanced
        rank = self._lead_after(index)
        self.ranks[index] = rank + (self.ranks[index] if self.samples else 0)
        self.samples += 1
        if sandbox.is_certain():
            self.ranks[index] = rank * _GLANCES
            if abs(rank) == _A_WIN:
                self.ranks[index] = _WINS if rank > 0 else _LOSES
        elif self.samples < _GLANCES:
            return
        elif sandbox.is_ticking and self.ranks[index] == -_A_WIN * _GLANCES:
            self.ranks[index] = _LOSES
        self.samples = 0
        self.glanced += 1
        if self.ranks[index] == _WINS:
            self.choice = index
            self._decide()
        elif self.glanced == self.count:
            self.thought = Thought.SEARCHING
            self.spent_before = sandbox.spent
            self.search.begin()

    def _lead_after(self, index: int) -> int:
        sandbox = self.sandbox
        sandbox.imagine()
        if not sandbox.is_certain():
            listed = sandbox.list_moves()
            if sandbox.find_move(sandbox.moves, listed, self.legal, index, index) < 0:
                return sandbox.lead(sandbox.seat)
        sandbox.play(self.legal, index)
        result = sandbox.result(sandbox.seat)
        if result == Result.NONE:
            return sandbox.lead(sandbox.seat)
        return _A_WIN * (int(result == Result.WON) - int(result == Result.LOST))

    def _search(self, effort: int) -> None:
        left = self.budget - (self.sandbox.spent - self.spent_before)
        if left > 0 and not self.search.is_exhausted():
            self.search.step(min(effort, left))
            return
        self._rank_by_search()
        self.spent_before = self.sandbox.spent
        self.thought = Thought.VETTING
        self._vet_the_best()

    def _rank_by_search(self) -> None:
        tree = self.search.tree
        child = tree.first_children[ROOT]
        while child != NO_NODE:
            place = tree.places[child]
            index = self.sandbox.find_move(self.legal, self.count, tree.moves, child, place)
            if index >= 0 and self.ranks[index] != _LOSES and tree.visits[child] > 0:
                self.ranks[index] = self._rank_of(child)
            child = tree.siblings[child]

    def _rank_of(self, node: int) -> int:
        tree = self.search.tree
        if tree.forced(node) == Result.WON:
            return _WINS - tree.distances[node]
        if tree.forced(node) == Result.LOST:
            return _LOSES_LATER + tree.distances[node]
        return _SEARCHED + tree.visits[node] * 64 + tree.means[node] // 4

    def _choose(self) -> None:
        """Draws one of the moves of the highest rank."""
        highest = self.ranks[0]
        ties = 0
        for index in range(self.count):
            if self.ranks[index] > highest:
                highest = self.ranks[index]
                ties = 0
            ties += int(self.ranks[index] == highest)
        left = luck_below(self.sandbox.luck, ties)
        self.choice = 0
        while left > 0 or self.ranks[self.choice] != highest:
            left -= int(self.ranks[self.choice] == highest)
            self.choice += 1

    def _vet_the_best(self) -> None:
        sandbox = self.sandbox
        self._choose()
        rank = self.ranks[self.choice]
        is_settled = rank > _WINS // 2 or rank <= _LOSES_LATER // 2
        if is_settled or sandbox.is_ticking or sandbox.spent - self.spent_before > _VETTING_EFFORT:
            self._decide()
            return
        self._lead_after(self.choice)
        self.is_after_certain = sandbox.is_certain()
        self.after.copy_from(sandbox.game)
        self.reply = 0
        self.replies = 0
        # A search has weighed the risks that chance brings better than one try can.
        if self.is_after_certain or rank < _SEARCHED:
            self.replies = sandbox.list_moves()
        if self.killer_place >= 0:
            place = self.killer_place
            place = sandbox.find_move(sandbox.moves, self.replies, self.killer, 0, place)
            if place >= 0:
                copy_move(sandbox.moves, place, sandbox.moves, 0)
                copy_move(sandbox.moves, 0, self.killer, 0)

    def _vet(self) -> None:
        """Tries one reply to the chosen move."""
        sandbox = self.sandbox
        is_rivals = self.after.are_rivals(sandbox.seat, self.after.current())
        if self.reply == self.replies or not is_rivals:
            self._decide()
            return
        sandbox.game.copy_from(self.after)
        sandbox.play(sandbox.moves, self.reply)
        is_sure = sandbox.is_certain() or self.ranks[self.choice] < _SEARCHED
        if is_sure and sandbox.result(sandbox.seat) == Result.LOST:
            copy_move(self.killer, 0, sandbox.moves, self.reply)
            self.killer_place = self.reply
            self.ranks[self.choice] = _LOSES_NEXT + self.ranks[self.choice] // 4
            self._vet_the_best()
        else:
            self.reply += 1

    def _decide(self) -> None:
        if self.count > 1 and self.ranks[self.choice] > _WINS // 2:
            self.forced = Result.WON
        self.thought = Thought.DECIDED
        copy_move(self.move, 0, self.legal, self.choice)
        self.has_move = self.move[MOVE_NUMBER] != LET_PASS
