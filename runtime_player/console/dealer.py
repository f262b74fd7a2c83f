"""The cards on the table, and their way from where they lay.

It keeps only what the view has now, so no card shows on its way what the viewer may not see.
"""

from typing import Final

from runtime_player.console.deals import Deals
from runtime_player.console.fittings import Fit, Fittings
from runtime_player.console.scene import UNIT, Scene
from runtime_player.console.spreader import Spreader
from runtime_player.kernel.rules import NOBODY, NOTHING, UNSEEN, Rules
from runtime_player.kernel.subset import ints

FLIGHT: Final = 340
"""Milliseconds that a card takes from one pile to another."""

_MOST_SHOWN: Final = 128  # of a pile, from its top
_LONGEST_GAP: Final = 130  # milliseconds between one card and the next
_LONGEST_DEAL: Final = 1100


class Cards:
    """A card is known by its pile times `room`, plus its place from the bottom."""

    def __init__(self, piles: int, room: int) -> None:
        self.counts = ints(piles)
        self.kinds = ints(piles * room)
        self.xs = ints(piles * room)
        self.ys = ints(piles * room)
        self.heights = ints(piles * room)
        self.angles = ints(piles * room)
        self.slots = ints(piles * room)  # in a grid
        self.is_matched = [False] * (piles * room)

    def put(self, card: int, x: int, y: int, height: int, angle: int) -> None:
        self.xs[card] = x
        self.ys[card] = y
        self.heights[card] = height
        self.angles[card] = angle


class Dealer:
    """`cards` has where each starts from, and the spreader where it comes to rest."""

    def __init__(self, view: Rules, scene: Scene) -> None:
        self.view = view
        self.seen = view  # or, in a pause, the view as it was there
        self.scene = scene
        self.fittings = Fittings(
            view.seats(), 6 * view.pile_count() + 2 * view.value_count() + 4 * view.seats() + 1
        )
        self.spreader = Spreader(self.fittings)
        self.piles = view.pile_count()
        self.room = min(view.pile_capacity(), _MOST_SHOWN)
        self.cards = Cards(self.piles, self.room)
        self.before = Cards(self.piles, self.room)
        self.delays = ints(self.piles * self.room)  # NOTHING for a card that stays in its pile
        self.flips = [False] * (self.piles * self.room)
        self.extents = ints(self.piles)  # how many slots a pile's grid has
        self.deals = Deals(view)
        self.viewer = NOBODY
        self.elapsed = 0
        self.length = 0
        # The card that a person has just played, and where they let go of it if they dragged it.
        self.played = NOTHING
        self.drop_x = NOTHING
        self.drop_y = 0

    def look(self, viewer: int) -> None:
        """Catches up with the view. What it has heard of sets off."""
        if self.fittings.count == 0:
            return
        self.seen = self.deals.still if self.deals.is_paused else self.view
        if self.deals.is_paused:
            self.seen.hide_from(viewer)
        for pile in range(self.piles):
            self._remember(pile, viewer != self.viewer)
            self._read(pile)
        self.viewer = viewer
        self.finish()
        for pile in range(self.piles):
            self._match(pile)
        for pile in range(self.piles):
            self._send_for(pile)
        self.deals.forget()
        self.played = NOTHING
        if self.view.tick_rate() > 0:
            self.finish()

    def lay(self, viewer: int) -> None:
        """The fittings are new."""
        self.look(viewer)
        self.finish()

    def place(self, at: int, index: int, count: int) -> None:
        """Has the spreader find a card. One that leaves a grid leaves a gap there."""
        pile = self.fittings.which(at)
        if self.fittings.fits[at] == Fit.GRID and index < self.cards.counts[pile]:
            self.spreader.place(at, self.cards.slots[pile * self.room + index], self.extents[pile])
        else:
            self.spreader.place(at, index, count)

    def finish(self) -> None:
        self.elapsed = 0
        self.length = 0

    def is_moving(self) -> bool:
        return self.elapsed < self.length

    def progress(self, card: int) -> int:
        """Up to UNIT, slowing as it comes to rest."""
        if self.scene.is_calm or not self.is_moving():
            return UNIT
        left = UNIT - max(0, min(self.elapsed - max(0, self.delays[card]), FLIGHT)) * UNIT // FLIGHT
        return UNIT - left * left // UNIT

    def is_flying(self, card: int) -> bool:
        return self.delays[card] != NOTHING and self.progress(card) < UNIT

    def _remember(self, pile: int, is_for_another: bool) -> None:
        """Where cards lay must not tell a new viewer what the last one saw."""
        home = self.fittings.home(pile)
        count = self.cards.counts[pile] if home != NOTHING else 0
        spreader = self.spreader
        self.before.counts[pile] = count
        is_secret = is_for_another and self._hides_any(pile)
        dropped = self.played if self.drop_x != NOTHING else NOTHING
        if is_secret and dropped // self.room == pile:
            dropped = pile * self.room + count - 1
        for index in range(count):
            card = pile * self.room + index
            self.place(home, index, count)
            self.before.slots[card] = self.cards.slots[card]
            self.before.put(card, spreader.x, spreader.y, spreader.height, spreader.angle)
            self.before.kinds[card] = UNSEEN if is_secret else self.cards.kinds[card]
            self.before.is_matched[card] = False
            if card == dropped:
                self.before.put(card, self.drop_x, self.drop_y, spreader.height, 0)

    def _hides_any(self, pile: int) -> bool:
        index = self.seen.pile_size(pile) - 1
        while index >= 0 and self.seen.pile_kind(pile, index) != UNSEEN:
            index -= 1
        return index >= 0

    def _read(self, pile: int) -> None:
        size = self.seen.pile_size(pile)
        count = min(size, self.room)
        self.cards.counts[pile] = count
        for index in range(count):
            card = pile * self.room + index
            self.cards.kinds[card] = self.seen.pile_kind(pile, size - count + index)
            self.cards.is_matched[card] = False

    def _match(self, pile: int) -> None:
        """Finds the cards that have stayed: in place, of one kind, then any that were hidden."""
        stay = self.cards.counts[pile]
        for deal in range(self.deals.count):
            stay -= int(self.deals.targets[deal] == pile)
        is_level = stay == self.cards.counts[pile] and stay == self.before.counts[pile]
        for card in range(pile * self.room, pile * self.room + stay * int(is_level)):
            if self._is_alike(self.before.kinds[card], self.cards.kinds[card], True):
                self._keep(card, card)
        for attempt in range(2):
            for index in range(self.cards.counts[pile]):
                card = pile * self.room + index
                if stay > 0 and not self.cards.is_matched[card]:
                    old = self._stayer(pile, self.cards.kinds[card], attempt == 1)
                    if old != NOTHING:
                        stay -= 1
                        self._keep(card, old)
        self._close_gaps(pile)

    def _keep(self, card: int, old: int) -> None:
        self.cards.slots[card] = self.before.slots[old]
        self._start(card, old, NOTHING)

    def _is_alike(self, was: int, kind: int, is_loose: bool) -> bool:
        return was == kind or (is_loose and (was == UNSEEN or kind == UNSEEN))

    def _close_gaps(self, pile: int) -> None:
        """Unless all its cards have stayed, and in their order."""
        cards = self.cards
        first = pile * self.room
        is_kept = True
        for card in range(first, first + cards.counts[pile]):
            is_in_order = card == first or cards.slots[card - 1] < cards.slots[card]
            is_kept = is_kept and cards.is_matched[card] and is_in_order
        for index in range(0 if is_kept else cards.counts[pile]):
            cards.slots[first + index] = index
            self.extents[pile] = index + 1

    def _stayer(self, pile: int, kind: int, is_loose: bool) -> int:
        before = self.before
        for old in range(pile * self.room, pile * self.room + before.counts[pile]):
            was = before.kinds[old]
            is_alike = self._is_alike(was, kind, is_loose)
            is_gone = old == self.played and was != UNSEEN and not is_loose
            if is_alike and not is_gone and not before.is_matched[old]:
                return old
        return NOTHING

    def _leaver(self, pile: int, kind: int) -> int:
        """The uppermost that has left, of this kind if there is one."""
        before = self.before
        found = NOTHING
        for old in range(pile * self.room, pile * self.room + before.counts[pile]):
            is_better = found == NOTHING or before.kinds[old] == kind or before.kinds[found] != kind
            if is_better and not before.is_matched[old]:
                found = old
        return found

    def _send_for(self, pile: int) -> None:
        """The cards that are new in a pile take its deals, from the last."""
        home = self.fittings.home(pile)
        gap = min(_LONGEST_GAP, _LONGEST_DEAL // max(1, self.deals.count))
        deal = self.deals.count - 1
        for index in range(self.cards.counts[pile] - 1 if home != NOTHING else -1, -1, -1):
            card = pile * self.room + index
            if self.cards.is_matched[card]:
                continue
            while deal >= 0 and self.deals.targets[deal] != pile:
                deal -= 1
            source = self.deals.sources[deal] if deal >= 0 else NOTHING
            old = NOTHING if source == NOTHING else self._leaver(source, self.cards.kinds[card])
            if old != NOTHING:
                self._start(card, old, deal * gap)
            else:
                self._conjure(card, home, source, deal * gap if deal >= 0 else NOTHING)
            deal -= 1

    def _start(self, card: int, old: int, delay: int) -> None:
        before = self.before
        before.is_matched[old] = True
        self.cards.is_matched[card] = True
        self.cards.put(
            card, before.xs[old], before.ys[old], before.heights[old], before.angles[old]
        )
        self.flips[card] = before.kinds[old] == UNSEEN and self.cards.kinds[card] != UNSEEN
        self._time(card, delay)

    def _conjure(self, card: int, home: int, source: int, delay: int) -> None:
        """It comes from the foot of its last pile or, if that is not in sight, grows in place."""
        spreader = self.spreader
        origin = NOTHING if source == NOTHING else self.fittings.home(source)
        if origin == NOTHING:
            self.place(home, card % self.room, self.cards.counts[card // self.room])
        else:
            spreader.place(origin, 0, 1)
        is_new = origin == NOTHING and delay != NOTHING
        self.cards.put(
            card, spreader.x, spreader.y, 0 if is_new else spreader.height, spreader.angle
        )
        self.flips[card] = origin != NOTHING and self.cards.kinds[card] != UNSEEN
        self._time(card, NOTHING if origin == NOTHING else delay)
        if is_new:
            self.length = max(self.length, FLIGHT)

    def _time(self, card: int, delay: int) -> None:
        self.delays[card] = delay
        if delay != NOTHING:
            self.length = max(self.length, delay + FLIGHT)
        elif self.flips[card] and self.deals.count == 0:
            self.length = max(self.length, FLIGHT)
