"""Lets a card, a pile or the dice narrow a person's moves down, as clicks on cells do."""

from enum import IntEnum
from typing import Final

from runtime_player.console.dealer import Dealer
from runtime_player.console.fittings import Fit
from runtime_player.console.picker import NO_MOVE, Picker
from runtime_player.kernel.rules import MOVE_NUMBER, MOVE_PICKS, NOTHING, Key, Rules
from runtime_player.kernel.subset import ints

_MOST_HANDLES: Final = 64
_MOST_HANDLED: Final = 1024  # legal moves. Any more have buttons
_WHOLE: Final = -1


class Grasp(IntEnum):
    """What a move is made by."""

    PILE = 0  # any card of a pile or, with no pile, the dice
    KIND = 1  # the card that one of its picks names
    PLACE = 2  # the card that lies so far from the top or, with no pile, that die


class Handle:
    """A pile that each player has is given by the first seat's, with a stride of 1."""

    def __init__(self) -> None:
        self.move = 0
        self.grasp = 0
        self.pick = 0
        self.pile = 0
        self.stride = 0
        self.target = 0
        self.target_stride = 0

    def lead(self, pile: int, stride: int, target: int, target_stride: int) -> None:
        self.pile = pile
        self.stride = stride
        self.target = target
        self.target_stride = target_stride


class CardPicker(Picker):
    """Something on the table is a fitting, and a place in it from the bottom."""

    def __init__(self, rules: Rules, dealer: Dealer) -> None:
        super().__init__(rules)
        self.dealer = dealer
        self.handles = [Handle() for _ in range(_MOST_HANDLES)]
        self.handle_count = 0
        self.handle_room = min(rules.move_room(), _MOST_HANDLED)
        self.handled = 0
        # By legal move: its fitting or NOTHING, a place there that makes it, and where that goes.
        self.homes = ints(self.handle_room)
        self.places = ints(self.handle_room)
        self.is_by_kind = [False] * self.handle_room
        self.goals = ints(self.handle_room)
        self.held = NOTHING
        self.held_place = 0
        self.held_pile = NOTHING

    def add_handle(self, move: int, grasp: int, pick: int) -> Handle:
        self.handle_count = min(self.handle_count + 1, _MOST_HANDLES)
        handle = self.handles[self.handle_count - 1]
        handle.move = move
        handle.grasp = grasp
        handle.pick = pick
        return handle

    def single_dice(self) -> int:
        """How many lie there, in a game whose moves pick them. Rolling them then takes a button."""
        for at in range(self.handle_count):
            if self.handles[at].pile == NOTHING and self.handles[at].grasp == Grasp.PLACE:
                return self.dealer.seen.dice_count()
        return 0

    def open(self, seat: int) -> None:
        self.handled = 0
        super().open(seat)

    def look_at_table(self) -> None:
        """After `open`, once the table shows what the seat sees. What is held may stay so."""
        if self.handle_count > 0:
            self._find_homes()
            self._gather()

    def leave_table(self) -> None:
        """Before the table is laid anew."""
        fittings = self.dealer.fittings
        is_card = self.held != NOTHING and self.held != fittings.dice()
        self.held_pile = fittings.which(self.held) if is_card else NOTHING
        self.handle_count = 0

    def return_to_table(self) -> None:
        """Buttons that come may give the table another shape, which must not change them."""
        fittings = self.dealer.fittings
        if self.held != NOTHING:
            is_dice = self.held_pile == NOTHING
            self.held = fittings.dice() if is_dice else fittings.home(self.held_pile)
        self._find_homes()
        if not self.narrowed:
            self._gather()

    def close(self) -> None:
        self.handled = 0
        super().close()

    def cancel(self) -> None:
        self.held = NOTHING
        super().cancel()

    def can_cancel(self) -> bool:
        return self.held != NOTHING or super().can_cancel()

    def is_made_by(self, index: int, home: int, place: int) -> bool:
        if index >= self.handled or home == NOTHING or self.homes[index] != home:
            return False
        if self.is_by_kind[index] and self.dealer.fittings.fits[home] != Fit.STACK:
            first = self.dealer.fittings.which(home) * self.dealer.room
            kinds = self.dealer.cards.kinds
            return kinds[first + place] == kinds[first + self.places[index]]
        return self.places[index] in (_WHOLE, place)

    def is_playable(self, home: int, place: int) -> bool:
        index = 0
        while index < self.handled and not self._is_open_to(index, home, place):
            index += 1
        return index < self.handled

    def hold(self, home: int, place: int) -> None:
        """Takes something that `is_playable`."""
        self.held = home
        self.held_place = place

    def ask_about_held(self) -> None:
        self._gather()

    def only_move(self, goal: int) -> int:
        """The one that what is held makes, onto this fitting unless it is NOTHING, or NO_MOVE."""
        found = NO_MOVE
        for index in range(self.handled):
            is_meant = goal == NOTHING or self.goals[index] == goal
            if is_meant and self._is_open_to(index, self.held, self.held_place):
                if found != NO_MOVE:
                    return NO_MOVE
                found = index
        return found

    def handle_between(self, home: int, goal: int) -> int:
        """The first that takes a card from there to the goal, or anywhere if that is NOTHING."""
        for at in range(self.handle_count if home != NOTHING else 0):
            handle = self.handles[at]
            is_rolling = handle.pile == NOTHING and handle.grasp == Grasp.PILE
            is_there = self._home_of(handle) == home and not (is_rolling and self.single_dice() > 0)
            if is_there and (goal == NOTHING or self._goal_of(handle) == goal):
                return at
        return NOTHING

    def has_several_goals(self) -> bool:
        """Then a click must not discard a card because it happens not to be playable."""
        first = self.handle_between(self.held, NOTHING)
        for at in range(self.handle_count if first != NOTHING else 0):
            handle = self.handles[at]
            is_card = handle.grasp == Grasp.KIND and self.handles[first].grasp == Grasp.KIND
            differs = handle.target != self.handles[first].target
            if is_card and differs and self._home_of(handle) == self.held:
                return True
        return False

    def _home_of(self, handle: Handle) -> int:
        fittings = self.dealer.fittings
        if handle.pile == NOTHING:
            return fittings.dice()
        return fittings.home(handle.pile + handle.stride * self.seat)

    def _goal_of(self, handle: Handle) -> int:
        if handle.target == NOTHING:
            return NOTHING
        return self.dealer.fittings.home(handle.target + handle.target_stride * self.seat)

    def is_goal(self, home: int) -> bool:
        for index in range(self.handled):
            if self.goals[index] == home and self.is_made_by(index, self.held, self.held_place):
                return True
        return False

    def _is_open_to(self, index: int, home: int, place: int) -> bool:
        """Once a cell is clicked, only the moves that begin there are."""
        if not self.is_made_by(index, home, place):
            return False
        return self.clicks == self.given or super()._matching_length(index, self.clicks) >= 0

    def _matching_length(self, index: int, clicks: int) -> int:
        if self.held != NOTHING and not self.is_made_by(index, self.held, self.held_place):
            return -1
        return super()._matching_length(index, clicks)

    def _is_choice(self, index: int) -> bool:
        """A card on the table needs no button. A pile and the dice keep theirs, which name it."""
        if self.held != NOTHING:
            if not self.is_made_by(index, self.held, self.held_place):
                return False
        elif index < self.handled and self.homes[index] != NOTHING:
            is_plain = self.key == Key.NONE and self.clicks == self.given
            if is_plain and self.places[index] != _WHOLE:
                return False
        return super()._is_choice(index)

    def _find_homes(self) -> None:
        self.handled = min(self.count, self.handle_room)
        for index in range(self.handled):
            self._find_home(index)
        if not self.is_playable(self.held, self.held_place):
            self.held = NOTHING

    def _find_home(self, index: int) -> None:
        self.homes[index] = NOTHING
        self.goals[index] = NOTHING
        for at in range(self.handle_count):
            if self.handles[at].move == self.legal.field(index, MOVE_NUMBER):
                self._grasp(index, self.handles[at])

    def _grasp(self, index: int, handle: Handle) -> None:
        fittings = self.dealer.fittings
        pile = handle.pile + handle.stride * self.seat
        home = self._home_of(handle)
        place = _WHOLE
        if handle.pile == NOTHING and self.single_dice() > 0:
            if handle.grasp == Grasp.PILE:
                return
            place = self.legal.field(index, MOVE_PICKS + handle.pick) - 1
        elif home != NOTHING and handle.grasp != Grasp.PILE:
            picked = self.legal.field(index, MOVE_PICKS + handle.pick)
            count = self.dealer.cards.counts[pile]
            place = count - picked if handle.grasp == Grasp.PLACE else self._place_of(pile, picked)
            lowest = count - 1 if fittings.fits[home] == Fit.STACK else 0
            if not max(0, lowest) <= place < count:
                return
        self.homes[index] = home
        self.places[index] = place
        self.is_by_kind[index] = handle.grasp == Grasp.KIND
        self.goals[index] = self._goal_of(handle)

    def _place_of(self, pile: int, kind: int) -> int:
        dealer = self.dealer
        place = dealer.cards.counts[pile] - 1
        while place >= 0 and dealer.cards.kinds[pile * dealer.room + place] != kind:
            place -= 1
        return place
