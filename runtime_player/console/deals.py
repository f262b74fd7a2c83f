"""Which pile each card of a beat has left, and which it has gone to."""

from typing import Final

from runtime_player.kernel.journal import ENTRY_SIZE, Happened, Journal
from runtime_player.kernel.rules import NOTHING, Rules
from runtime_player.kernel.subset import ints

_MOST_DEALS: Final = 256


class Deals:
    """The rules run on past a pause. While it `is_paused`, the `still` has the piles as they were.

    There is one still to a step of the rules, so a second pause shows the piles as they end up.
    """

    def __init__(self, view: Rules) -> None:
        self.room = _MOST_DEALS if view.pile_count() > 0 else 0
        self.still = view.twin() if view.pile_count() > 0 else view
        self.sources = ints(self.room)
        self.targets = ints(self.room)
        self.count = 0
        self.taken_from = NOTHING
        self.heard = 0
        self.is_paused = False

    def forget(self) -> None:
        self.count = 0
        self.taken_from = NOTHING

    def hear(self, journal: Journal, shown: int) -> None:
        """Takes the entries up to the first pause and, once that has been `shown`, the rest."""
        if shown == 0:
            self.heard = 0
        if self.heard > shown or self.room == 0:
            return
        self.is_paused = False
        while self.heard < journal.count and not self.is_paused:
            at = self.heard * ENTRY_SIZE
            self.heard += 1
            if journal.entries[at] == Happened.DEALT:
                self._add(journal.entries[at + 1], journal.entries[at + 2])
            has_still = shown == 0 and not journal.wants_still
            self.is_paused = has_still and journal.entries[at] == Happened.PAUSED

    def _add(self, source: int, target: int) -> None:
        """A card that is taken from one pile and made anew on another is seen to go there."""
        if target == NOTHING:
            self.taken_from = source
        elif self.count < self.room:
            self.sources[self.count] = self.taken_from if source == NOTHING else source
            self.targets[self.count] = target
            self.count += 1
            self.taken_from = NOTHING
