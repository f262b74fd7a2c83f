"""Tells what has changed between two views of one seat, so it can give nothing else away."""

from typing import Final

from runtime_player.console.describer import seen_kind, seen_owner
from runtime_player.console.transcript import Part, Tale, Transcript
from runtime_player.kernel.rules import NO_NUMBER, NOTHING, NOWHERE, UNSEEN, Rules
from runtime_player.kernel.subset import ints

_MOST_CHANGES: Final = 40  # with more, only how many is told
_MOST_PAIRED: Final = 8  # with more, a token that comes may well not be the one that went


class Recounter:
    def __init__(self, old: Rules, new: Rules, told: Transcript, kinds: int) -> None:
        self.old = old
        self.new = new
        self.told = told
        self.cells = new.columns() * new.rows()
        self.kinds = kinds
        self.gains = ints(kinds)
        self.changes = 0
        self.spots = ints(_MOST_CHANGES)
        # By change: whether its old token, or its new one, is still to be told of.
        self.has_left = [False] * _MOST_CHANGES
        self.has_come = [False] * _MOST_CHANGES

    def compare_boards(self) -> None:
        old, new = self.old, self.new
        self.changes = 0
        for spot in range(self.cells * new.layers()):
            if not _is_alike(old, spot, new, spot):
                if self.changes < _MOST_CHANGES:
                    self.spots[self.changes] = spot
                    self.has_left[self.changes] = seen_kind(old, spot) != NOTHING
                    self.has_come[self.changes] = seen_kind(new, spot) != NOTHING
                self.changes += 1

    def board(self, start: int, end: int) -> None:
        """After `compare_boards`. A move may have taken a token from one cell to the other."""
        if self.changes > _MOST_CHANGES:
            self.told.begin(Tale.CHANGES)
            self.told.add(Part.NUMBER, self.changes, 0)
            return
        for change in range(self.changes):
            if self.spots[change] % self.cells == start:
                self._follow(change, end)
        for change in range(self.changes if self.changes <= _MOST_PAIRED else 0):
            self._follow(change, NOWHERE)
        for change in range(self.changes):
            self.has_left[change] = self.has_left[change] and not self._has_turned(change)
        self._list_by_token(Tale.TAKEN, self.old, self.has_left)
        self._list_by_token(Tale.COMES, self.new, self.has_come)
        self._numbers()

    def pile(self, pile: int, is_gain: bool) -> None:
        """Its gains or its losses, by kind. What is left of the change in size was unseen."""
        old, new = self.old, self.new
        for kind in range(self.kinds):
            self.gains[kind] = 0
        self._count(new, pile, 1)
        self._count(old, pile, -1)
        gained = 0
        lost = 0
        for kind in range(self.kinds):
            gained += max(0, self.gains[kind])
            lost += max(0, -self.gains[kind])
        growth = new.pile_size(pile) - old.pile_size(pile)
        # A card that is no longer seen may only have been covered, or turned down.
        is_same_hidden = growth == gained - lost
        if is_gain and (gained > 0 or growth > 0):
            is_turned_up = growth <= 0 and not is_same_hidden
            self._list_cards(Tale.SHOWS if is_turned_up else Tale.GETS, pile, 1, growth - gained)
        if not is_gain and (growth < 0 or (lost > 0 and is_same_hidden)):
            self._list_cards(Tale.LOSES, pile, -1, -growth - lost)

    def _count(self, view: Rules, pile: int, each: int) -> None:
        for index in range(view.pile_size(pile)):
            if view.pile_kind(pile, index) >= 0:
                self.gains[view.pile_kind(pile, index)] += each

    def _list_cards(self, tale: Tale, pile: int, sign: int, unseen: int) -> None:
        self.told.begin(tale)
        self.told.fill(Part.PILE, pile, 0)
        for kind in range(self.kinds):
            if sign * self.gains[kind] > 0:
                self.told.add(Part.CARDS, kind, sign * self.gains[kind])
        if unseen > 0:
            self.told.add(Part.CARDS, UNSEEN, unseen)

    def _follow(self, change: int, end: int) -> None:
        """Tells of a token that went to the end or, with none, to the only cell that it can."""
        spot = self.spots[change]
        if not self.has_left[change] or seen_kind(self.old, spot) == UNSEEN:
            return
        found = NOTHING
        alike = 0
        for other in range(self.changes):
            there = self.spots[other]
            if (
                self.has_left[other]
                and end == NOWHERE
                and _is_alike(self.old, spot, self.old, there)
            ):
                alike += 1
            is_there = end == NOWHERE or there % self.cells == end
            if self.has_come[other] and is_there and _is_alike(self.old, spot, self.new, there):
                found = other
                alike += 1
        if found != NOTHING and (end != NOWHERE or alike == 2):
            self.has_left[change] = False
            self.has_come[found] = False
            target = self.spots[found] % self.cells
            self.told.begin(Tale.GOES)
            self.told.fill(Part.TOKEN, seen_kind(self.old, spot), seen_owner(self.old, spot))
            self.told.fill(Part.CELL, spot % self.cells, NO_NUMBER)
            self.told.fill(Part.CELL, target, self.new.number_at(target))

    def _has_turned(self, change: int) -> bool:
        """Whether it is uncovered, or has only changed its kind or its side where it stands."""
        old, new, spot = self.old, self.new, self.spots[change]
        is_kin = seen_kind(old, spot) == seen_kind(new, spot) or seen_owner(
            old, spot
        ) == seen_owner(new, spot)
        return self.has_come[change] and (is_kin or seen_kind(old, spot) == UNSEEN)

    def _list_by_token(self, tale: Tale, view: Rules, is_due: list[bool]) -> None:
        for first in range(self.changes):
            if is_due[first]:
                spot = self.spots[first]
                self.told.begin(tale)
                self.told.fill(Part.TOKEN, seen_kind(view, spot), seen_owner(view, spot))
                for change in range(first, self.changes):
                    if is_due[change] and _is_alike(view, spot, view, self.spots[change]):
                        is_due[change] = False
                        cell = self.spots[change] % self.cells
                        self.told.add(Part.CELL, cell, view.number_at(cell))

    def _numbers(self) -> None:
        """Those that no token has brought with it."""
        old, new = self.old, self.new
        has_begun = False
        for cell in range(self.cells if new.has_numbers() else 0):
            is_new = new.number_at(cell) != old.number_at(cell) and new.number_at(cell) != NO_NUMBER
            if is_new and (seen_kind(new, cell) == NOTHING or _is_alike(old, cell, new, cell)):
                if not has_begun:
                    self.told.begin(Tale.NUMBERS)
                has_begun = True
                self.told.add(Part.CELL, cell, new.number_at(cell))


def _is_alike(view: Rules, spot: int, other: Rules, there: int) -> bool:
    is_same_kind = seen_kind(view, spot) == seen_kind(other, there)
    return is_same_kind and seen_owner(view, spot) == seen_owner(other, there)
