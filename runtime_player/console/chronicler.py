"""Tells what has been played, and what came of it, as one listener may see it."""

from typing import Final

from runtime_player.console.describer import Describer
from runtime_player.console.recounter import Recounter
from runtime_player.console.transcript import Part, Tale, Transcript
from runtime_player.kernel.rules import (
    MOST_CLICKS,
    MOST_PICKS,
    MOVE_NUMBER,
    MOVE_SEAT,
    MOVE_SIZE,
    NO_NUMBER,
    NOTHING,
    NOWHERE,
    UNSEEN,
    Rules,
)
from runtime_player.kernel.subset import ints
from runtime_player.kernel.talk import KEPT_SAYINGS

PLAYED_SIZE: Final = MOVE_SIZE + MOST_CLICKS
_MOST_UNTOLD: Final = 8


class Chronicler:
    """Against the clock it keeps no copies of the state, and tells only values and sayings."""

    def __init__(self, rules: Rules, view: Rules, told: Transcript, kinds: int) -> None:
        self.rules = rules
        self.told = told
        self.has_turns = rules.tick_rate() == 0
        self.old = view
        self.new = view
        self.theirs = view
        if self.has_turns:
            self.old = rules.twin()
            self.new = rules.twin()
            self.theirs = rules.twin()
        self.describer = Describer(self.new, told)
        self.recounter = Recounter(self.old, self.new, told, kinds)
        self.untold = ints(_MOST_UNTOLD * PLAYED_SIZE)
        self.untold_count = 0
        self.values = ints(rules.value_count())
        self.is_told = ints(rules.value_count())  # by slot
        self.sayings = 0

    def start_afresh(self, listener: int) -> None:
        """Only what the game has said since it began, or the question that is open, is told."""
        self._look(listener)
        is_start = self.new.turn() == 1
        self.sayings = 0 if is_start else self.new.said_count() - int(self.new.is_asking())
        self._tell_sayings(self.new.said_count())
        self._remember()

    def note(self, played: list[int], at: int) -> None:
        if self.untold_count < _MOST_UNTOLD:
            for field in range(PLAYED_SIZE):
                self.untold[self.untold_count * PLAYED_SIZE + field] = played[at + field]
            self.untold_count += 1

    def tell(self, listener: int, has_rolled: bool) -> None:
        self._look(listener)
        if self.has_turns:
            self._tell_moves(listener, has_rolled)
        self._tell_sayings(self.new.said_count() - int(self.new.is_asking()))
        for slot in range(self.new.value_count()):
            if self.is_told[slot] and self.new.value(slot) != self.values[slot]:
                self.describer.value(slot)
        self._tell_sayings(self.new.said_count())  # an open question comes last
        self._remember()

    def _tell_moves(self, listener: int, has_rolled: bool) -> None:
        open_seats = 0
        for move in range(self.untold_count):
            seat = self.untold[move * PLAYED_SIZE + MOVE_SEAT]
            is_open = self._knows_as_much(listener, seat, self.old)
            open_seats |= int(is_open and self._knows_as_much(listener, seat, self.rules)) << seat
        self._look(listener)
        self.old.hide_from(listener)
        self.recounter.compare_boards()
        start = NOWHERE
        end = NOWHERE
        for move in range(self.untold_count):
            at = move * PLAYED_SIZE
            is_sealed = self.rules.is_sealed(self.untold[at + MOVE_NUMBER])
            seat = self.untold[at + MOVE_SEAT]
            is_open = seat == listener or (open_seats >> seat & 1 == 1 and not self._has_hidden())
            self._tell_move(at, is_open and not is_sealed, seat == listener)
            for click in range(0 if is_sealed else MOST_CLICKS):
                cell = self.untold[at + MOVE_SIZE + click]
                if cell != NOWHERE and self.recounter.changes == 0 and self.told.gap == 1:
                    self.told.add(Part.CELL, cell, NO_NUMBER)
                start = cell if click == 0 else start
                end = end if cell == NOWHERE else cell
        if has_rolled:
            self.describer.dice()
        self.recounter.board(start, end)
        for pile in range(self.new.pile_count()):
            self.recounter.pile(pile, False)
        for pile in range(self.new.pile_count()):
            self.recounter.pile(pile, True)

    def _tell_move(self, at: int, is_open: bool, is_own: bool) -> None:
        self.told.begin(Tale.PLAYS if is_open else Tale.CHOOSES)
        self.told.add(Part.PLAYER, self.untold[at + MOVE_SEAT], 0)
        if is_open:
            self.told.next_gap()
            is_plain = self.recounter.changes > 0 and self.untold[at + MOVE_SIZE + 1] != NOWHERE
            is_answer = at == 0 and self.old.is_asking()
            is_safe = is_own or is_answer or not self.new.has_secrets()
            picks = MOST_PICKS if is_safe and not is_plain else 0
            self.describer.add_move(self.untold, at, picks, Part.PICK)

    def _has_hidden(self) -> bool:
        """Whether a move may have put something where the listener cannot see it."""
        for pile in range(self.new.pile_count()):
            if _count_unseen(self.new, pile) > _count_unseen(self.old, pile):
                return True
        return self.new.has_covers()

    def _knows_as_much(self, listener: int, seat: int, state: Rules) -> bool:
        """If not, even the name of the seat's move might tell what it holds. Spoils `new`."""
        if seat == listener or not state.has_secrets():
            return True
        self.theirs.copy_from(state)
        self.theirs.hide_from(seat)
        self.new.copy_from(state)
        self.new.hide_from(listener)
        for pile in range(state.pile_count()):
            for index in range(self.theirs.pile_size(pile)):
                if self.theirs.pile_kind(pile, index) > NOTHING > self.new.pile_kind(pile, index):
                    return False
        return True

    def _tell_sayings(self, end: int) -> None:
        for number in range(max(self.sayings, self.new.said_count() - KEPT_SAYINGS), end):
            self.describer.saying(number)
        self.sayings = max(self.sayings, end)

    def _look(self, listener: int) -> None:
        if self.has_turns:
            self.new.copy_from(self.rules)
            self.new.hide_from(listener)

    def _remember(self) -> None:
        self.untold_count = 0
        self.sayings = self.new.said_count()
        for slot in range(self.new.value_count()):
            self.values[slot] = self.new.value(slot)
        if self.has_turns:
            self.old.copy_from(self.rules)


def _count_unseen(view: Rules, pile: int) -> int:
    count = 0
    for index in range(view.pile_size(pile)):
        count += int(view.pile_kind(pile, index) == UNSEEN)
    return count
