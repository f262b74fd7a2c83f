"""Counts what is used, by whom and where."""

from typing import Final

from runtime_player.kernel.journal import ENTRY_SIZE, Happened, Journal
from runtime_player.kernel.rules import (
    MOVE_NUMBER,
    MOVE_SEAT,
    NOBODY,
    NOTHING,
    NOWHERE,
    Rules,
)
from runtime_player.kernel.subset import ints
from runtime_player.playtest.kernel.counts import Counts
from runtime_player.playtest.kernel.holdings import Holdings

_LEFT: Final = -1


class Census:
    """An item is a kind, or a move after the kinds, or a source after the moves.

    The host fills in `move_items`, `move_kinds`, `move_cards` and `first_row`.
    """

    def __init__(self, rules: Rules, kinds: int, moves: int, sources: int) -> None:
        self.rules = rules
        self.seats = rules.seats()
        self.cells = rules.columns() * rules.rows()
        spots = self.cells * rules.layers()
        items = kinds + moves + sources
        self.journal = Journal(65_536 + 16 * spots)
        rules.watch(self.journal)
        self.first_source = kinds + moves
        self.move_items = ints(moves)
        self.move_kinds = ints(moves)
        self.move_cards = ints(moves)  # the field that may hold a playing card, or NOTHING
        self.first_row = kinds
        self.holdings = Holdings(rules, kinds)
        self.game = 0
        self.has_begun = False
        self.users = ints(items)  # a bit for each seat that has used it in this game
        self.decision = 0
        self.used_at = ints(kinds)  # a kind counts once for each decision
        self.touched = ints(items)
        self.touched_count = 0
        # A token that passes through a cell within one move, as a falling one does, never landed.
        self.landers = ints(spots)  # the seat + 1, or _LEFT, for each spot in `landed`
        self.landed = ints(spots)
        self.landed_count = 0

        self.uses = Counts(items)
        self.games_using = Counts(items)
        self.seats_using = Counts(items * self.seats)
        self.contenders_using = Counts(items * self.seats)  # in games with a winner
        self.winners_using = Counts(items * self.seats)
        self.appearances = Counts(kinds)
        self.motions = Counts(kinds)
        self.landings = Counts(self.seats * self.cells)
        self.removals = Counts(self.cells)

    def begin_game(self, number: int) -> None:
        self.game = number
        self.has_begun = False
        self.journal.clear()

    def note_move(self, move: list[int]) -> None:
        """For just after it is played."""
        self.note_decision()
        self._use(self.move_items[move[MOVE_NUMBER]], move[MOVE_SEAT])
        kind = self.move_kinds[move[MOVE_NUMBER]]
        if kind != NOTHING:
            self.motions.add(kind, 1, self.game)
            self._use_kind(kind, move[MOVE_SEAT])
        field = self.move_cards[move[MOVE_NUMBER]]
        if field != NOTHING and move[field] >= self.first_row:
            self._use_kind(move[field], move[MOVE_SEAT])
        self._read(move[MOVE_SEAT], False)

    def note_decision(self) -> None:
        self.has_begun = True
        self.decision += 1
        for index in range(self.landed_count):
            spot = self.landed[index]
            if self.landers[spot] != _LEFT:
                at = (self.landers[spot] - 1) * self.cells + spot % self.cells
                self.landings.add(at, 1, self.game)
            self.landers[spot] = 0
        self.landed_count = 0

    def note_step(self) -> None:
        if self.journal.count:
            self._read(self.rules.current(), True)

    def end_game(self, winners: int) -> None:
        self.note_decision()
        self.holdings.end_game(self.game, winners)
        for index in range(self.touched_count):
            item = self.touched[index]
            self.games_using.add(item, 1, self.game)
            for seat in range(self.seats):
                if self.users[item] >> seat & 1:
                    self.seats_using.add(item * self.seats + seat, 1, self.game)
                    if winners:
                        self.contenders_using.add(item * self.seats + seat, 1, self.game)
                    if winners >> seat & 1:
                        self.winners_using.add(item * self.seats + seat, 1, self.game)
            self.users[item] = 0
        self.touched_count = 0

    def _read(self, seat: int, counts_rules: bool) -> None:
        entries = self.journal.entries
        shifted = NOWHERE
        for at in range(0, self.journal.count * ENTRY_SIZE, ENTRY_SIZE):
            happened = entries[at]
            spot = entries[at + 1]
            kind = entries[at + 2]
            owner = seat if entries[at + 3] == NOBODY else entries[at + 3]
            if happened in (Happened.MOVED, Happened.SHIFTED):
                self.motions.add(kind, 1, self.game)
                self._leave(spot)
                self._land(entries[at + 4], kind, owner)
                shifted = spot if happened == Happened.SHIFTED else NOWHERE
            elif happened == Happened.PLACED:
                self.appearances.add(kind, 1, self.game)
                self._land(spot, kind, owner)
            elif happened == Happened.BECAME:
                self.appearances.add(kind, 1, self.game)
            elif happened == Happened.REMOVED:
                if spot != shifted and self.has_begun:
                    self.removals.add(spot % self.cells, 1, self.game)
                shifted = NOWHERE
            elif happened == Happened.DEALT:
                self.holdings.note_dealt(spot, kind, entries[at + 3])
            elif happened == Happened.TOOK_EFFECT and spot >= self.first_row:
                self._use_kind(spot, kind)
            elif happened == Happened.ACTED and counts_rules:
                self._use(self.first_source + spot, seat)
        self.journal.clear()

    def _leave(self, spot: int) -> None:
        if self.landers[spot]:
            self.landers[spot] = _LEFT

    def _land(self, spot: int, kind: int, seat: int) -> None:
        if not self.has_begun:
            return
        if self.landers[spot] == 0:
            self.landed[self.landed_count] = spot
            self.landed_count += 1
        self.landers[spot] = seat + 1
        self._use_kind(kind, seat)

    def _use_kind(self, kind: int, seat: int) -> None:
        if self.used_at[kind] != self.decision or self.users[kind] >> seat & 1 == 0:
            self.used_at[kind] = self.decision
            self._use(kind, seat)

    def _use(self, item: int, seat: int) -> None:
        self.uses.add(item, 1, self.game)
        if self.users[item] == 0:
            self.touched[self.touched_count] = item
            self.touched_count += 1
        self.users[item] |= 1 << seat
