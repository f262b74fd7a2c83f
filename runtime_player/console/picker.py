"""Narrows a person's legal moves down to one, by the cells that they click and then by buttons."""

from typing import Final

from runtime_player.console.legal_moves import LegalMoves
from runtime_player.kernel.move_lists import copy_move
from runtime_player.kernel.rules import (
    HOLDS,
    MOST_CLICKS,
    MOST_PICKS,
    MOVE_NUMBER,
    MOVE_PICKS,
    MOVE_SIZE,
    MOVE_TOKEN,
    NOBODY,
    NOWHERE,
    Key,
    Rules,
)
from runtime_player.kernel.subset import ints

NO_MOVE: Final = -1

_FEW_BUTTONS: Final = 12
"""With more choices than this, the chooser asks for one pick at a time."""


class Picker:
    """Its methods give the index of a move that is now chosen, or NO_MOVE.

    Except in a small build, that is its row in `moves` too.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.legal = LegalMoves(rules, rules.move_room())
        self.seat = NOBODY
        self.moves = self.legal.moves
        self.count = 0
        self.gesture = ints(MOST_CLICKS)
        self.clicked = ints(MOST_CLICKS)
        self.clicks = 0
        self.given = 0  # clicks made for the player: the token of a follow-up
        # The choices are the moves in this span that answer the key, or else whose gesture is
        # complete. Each button stands for a run of them that are alike in the picks shown.
        self.key = Key.NONE
        self.first_choice = 0
        self.last_choice = NO_MOVE
        self.buttons = 0
        self.button_in_hand = 0
        self.button_start = 0
        self.model = ints(MOVE_SIZE)
        self.picks_shown = 0
        self.narrowed = False

    def close(self) -> None:
        self.seat = NOBODY
        self.count = 0
        self.given = 0
        self.cancel()

    def open(self, seat: int) -> None:
        """Lists a seat's moves. What was clicked stays so, if it still begins one."""
        self.seat = seat
        self.count = self.legal.open(seat)
        # The moves that hold keys come last, and are not for people to pick.
        while self.count > 0 and self.key_of(self.count - 1) > HOLDS:
            self.count -= 1
        self.given = 0
        follower = self.rules.follower()
        if follower != NOWHERE and self._leads_on(0, follower):
            self.clicked[0] = follower
            self.given = 1
            self.clicks = 1
        if self.clicks > 0 and not self._leads_on(self.clicks - 1, self.clicked[self.clicks - 1]):
            self.clicks = 0
        self._gather()

    def cancel(self) -> None:
        self.clicks = self.given
        self._gather()

    def can_cancel(self) -> bool:
        return self.narrowed or self.clicks > self.given

    def is_last_click(self, cell: int) -> bool:
        return self.clicks > 0 and self.clicked[self.clicks - 1] == cell

    def continues(self, cell: int) -> bool:
        return self._leads_on(self.clicks, cell)

    def accepts(self, cell: int) -> bool:
        return self.continues(cell) or self._leads_on(self.given, cell)

    def click(self, cell: int) -> int:
        """Takes a cell that it `accepts`: the next of this gesture, or the start of another."""
        if not self.continues(cell):
            self.clicks = self.given
        self.clicked[self.clicks] = cell
        self.clicks += 1
        self._gather()
        for index in range(self.count):
            if self.next_cell(index) != NOWHERE:
                return NO_MOVE
        return self._only_choice()

    def select(self, cell: int) -> None:
        """Takes a first click that may lead nowhere, so as not to tell whether it does."""
        self.clicked[0] = cell
        self.clicks = 1
        self._gather()

    def has_long_gestures(self) -> bool:
        index = 0
        while index < self.count and self.gesture_length(index) < 2:
            index += 1
        return index < self.count

    def first_of(self, button: int) -> int:
        """The first move that a button stands for. Asking for each in turn is quick."""
        if button < self.button_in_hand:
            self.button_in_hand = 0
            self.button_start = self.first_choice
        while self.button_in_hand < button:
            last = self._last_alike(self.button_start, self.picks_shown)
            self.button_start = self._choice_after(last)
            self.button_in_hand += 1
        return self.button_start

    def is_one_move(self, button: int) -> bool:
        first = self.first_of(button)
        return self._last_alike(first, self.picks_shown) == first

    def choose(self, button: int) -> int:
        first = self.first_of(button)
        self.last_choice = self._last_alike(first, self.picks_shown)
        self.first_choice = first
        self.narrowed = True
        self._group()
        return self._only_choice()

    def uses_key(self, key: Key) -> bool:
        """Arrows go together: while one of them makes a move, none of them steers the cursor."""
        for index in range(self.count):
            named = self.key_of(index)
            if named != Key.NONE and (named == key or max(named, key) < Key.ACTION):
                return True
        return False

    def keyed_tokens_differ(self) -> bool:
        token = NOWHERE
        for index in range(self.count):
            cell = self.legal.field(index, MOVE_TOKEN)
            if cell != NOWHERE and self.key_of(index) != Key.NONE:
                if token != NOWHERE and token != cell:
                    return True
                token = cell
        return False

    def press_key(self, key: Key) -> int:
        """If several tokens answer to the key, it is for the one that is selected."""
        self._find_choices(key)
        if self.last_choice == NO_MOVE:
            self._gather()
            return NO_MOVE
        self.narrowed = True
        self._group()
        return self._only_choice()

    def answers(self, key: Key) -> bool:
        index = 0
        while index < self.count and not self._answers(index, key):
            index += 1
        return index < self.count

    def key_of(self, index: int) -> int:
        return self.rules.key_of(self.legal.field(index, MOVE_NUMBER))

    def next_cell(self, index: int) -> int:
        """The cell to click next for a move that begins with the clicks so far, or NOWHERE."""
        if self._matching_length(index, self.clicks) > self.clicks:
            return self.gesture[self.clicks]
        return NOWHERE

    def lifts(self, index: int) -> bool:
        """Whether a move's first click only says what is to move."""
        length = self.gesture_length(index)
        return length > 1 or (
            length == 1 and self.legal.field(index, MOVE_TOKEN) == self.gesture[0]
        )

    def gesture_length(self, index: int) -> int:
        """Writes a move's gesture too."""
        return self.rules.clicks(self.moves, self.legal.row(index), self.gesture)

    def _answers(self, index: int, key: Key) -> bool:
        token = self.legal.field(index, MOVE_TOKEN)
        is_meant = self.clicks == 0 or token == NOWHERE or token == self.clicked[0]
        return is_meant and self.key_of(index) == key

    def _matching_length(self, index: int, clicks: int) -> int:
        """The length of a move's gesture if it begins with so many of the clicks, or else -1."""
        length = self.gesture_length(index)
        if length < clicks:
            return -1
        for click in range(clicks):
            if self.gesture[click] != self.clicked[click]:
                return -1
        return length

    def _leads_on(self, clicks: int, cell: int) -> bool:
        for index in range(self.count):
            if self._matching_length(index, clicks) > clicks and self.gesture[clicks] == cell:
                return True
        return False

    def _gather(self) -> None:
        self.narrowed = False
        self._find_choices(Key.NONE)
        self._group()

    def _find_choices(self, key: Key) -> None:
        self.key = key
        self.first_choice = 0
        self.last_choice = NO_MOVE
        for index in range(self.count):
            if self._is_choice(index):
                if self.last_choice == NO_MOVE:
                    self.first_choice = index
                self.last_choice = index

    def _is_choice(self, index: int) -> bool:
        if self.key != Key.NONE:
            return self._answers(index, self.key)
        length = self._matching_length(index, self.clicks)
        if length < 0 and self.clicks == self.given:
            return self.gesture_length(index) == 0
        return length == self.clicks

    def _choice_after(self, index: int) -> int:
        """Past the last, it is beyond `last_choice`."""
        index += 1
        while index < self.last_choice and not self._is_choice(index):
            index += 1
        return index

    def _only_choice(self) -> int:
        return self.last_choice if self.first_choice == self.last_choice else NO_MOVE

    def _group(self) -> None:
        """Makes buttons that settle as many picks as they can while staying few."""
        self.button_in_hand = 0
        self.button_start = self.first_choice
        self.picks_shown = MOST_PICKS
        self.buttons = self._count_buttons(MOST_PICKS)
        while self.buttons > _FEW_BUTTONS and self.picks_shown > 0:
            fewer = self._count_buttons(self.picks_shown - 1)
            if fewer == 1:
                return
            self.buttons = fewer
            self.picks_shown -= 1

    def _count_buttons(self, picks: int) -> int:
        buttons = 0
        index = self.first_choice
        while index <= self.last_choice:
            index = self._choice_after(self._last_alike(index, picks))
            buttons += 1
        return buttons

    def _last_alike(self, first: int, picks: int) -> int:
        """The end of the run of choices that agree with this one in so many picks."""
        copy_move(self.model, 0, self.moves, self.legal.row(first))
        last = first
        while last < self.last_choice:
            index = self._choice_after(last)
            for field in range(MOVE_PICKS + picks):
                if self.legal.field(index, field) != self.model[field]:
                    return last
            last = index
        return last
