"""Asks a person for a move on a handheld: what may be picked next, and what is marked for it."""

from typing import Final

from runtime_player.console.grip import Grip
from runtime_player.console.picker import NO_MOVE, Picker
from runtime_player.handheld.board_cursor import nearest_stop
from runtime_player.handheld.board_givens import (
    CURSOR_BLINKS,
    HAS_PICKER,
    IS_TICKING,
    KEYS_USED,
    LATTICE_CELLS,
    STEERS_BY_TOUCH,
)
from runtime_player.handheld.board_window import BoardWindow
from runtime_player.handheld.umpire import Umpire
from runtime_player.kernel.rules import (
    MOST_PICKS,
    MOVE_NUMBER,
    MOVE_PICKS,
    MOVE_SIZE,
    MOVE_TOKEN,
    NOBODY,
    NOTHING,
    NOWHERE,
    Key,
    Rules,
    Status,
)
from runtime_player.kernel.subset import CellSet

_SMALL_BOARD: Final = 16
_FEW_DOTS: Final = 3
"""On a larger board, first clicks are marked only if there are this many cells to each."""


class Prompter(Umpire):
    """A choice is a move, or a group of moves, that no click on the board can single out."""

    picker: Picker
    grip: Grip

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.window = BoardWindow(rules)
        if HAS_PICKER:
            self.picker = Picker(rules)
            if rules.has_bodies():
                self.grip = Grip(self.sight.view, self.picker)
        self.stops = CellSet()  # the cells that may be clicked next
        self.keys = KEYS_USED  # a bit for each key that makes a move, and so steers no cursor
        self.steered = NOWHERE  # the token that those keys move
        self.cursor = NOWHERE
        self.wants_cursor = False  # although keys make moves
        self.hides_cursor = STEERS_BY_TOUCH
        self.is_asking = False  # the player has called for the choices
        self.is_guiding = False  # after a click that did nothing, all that can be clicked is marked
        self.news_cell = NOWHERE  # where a bot has just moved

    def prompted(self) -> int:
        """The seat of the person whose move the table is ready for, or NOBODY."""
        return self.asked_seat

    def choice_count(self) -> int:
        return self.picker.buttons if HAS_PICKER else 0

    def must_choose(self) -> bool:
        """Whether nothing can be done on the board until a choice is made, or cancelled."""
        if not HAS_PICKER or self.picker.buttons == 0:
            return False
        if self.picker.narrowed or self.is_asking:
            return True
        return not self.stops and (self.picker.can_cancel() if IS_TICKING else self.keys == 0)

    def choice_move(self, choice: int) -> int:
        return self._choice_field(choice, MOVE_NUMBER)

    def choice_picks(self, choice: int) -> int:
        """How many of its picks are settled by it. The move may have fewer."""
        if not HAS_PICKER or self.picker.is_one_move(choice):
            return MOST_PICKS
        return self.picker.picks_shown

    def choice_pick(self, choice: int, pick: int) -> int:
        return self._choice_field(choice, MOVE_PICKS + pick)

    def choose(self, choice: int) -> None:
        if HAS_PICKER and 0 <= choice < self.picker.buttons:
            self._take(self.picker.choose(choice))

    def _choice_field(self, choice: int, field: int) -> int:
        return self.picker.legal.field(self.picker.first_of(choice), field) if HAS_PICKER else 0

    def _take(self, index: int) -> None:
        """Plays the move that the picker has come to, or else shows how far it has got."""
        picker = self.picker
        self.is_news = True
        self.is_asking = False
        if index == NO_MOVE:
            self._survey()
            self._follow_player()
            return
        self.is_guiding = False
        if IS_TICKING:
            self.seats.hold(picker.seat, picker.moves, picker.legal.row(index))
            picker.cancel()
            self._survey()
            self.run_clock()
        else:
            self.wants_cursor = False
            self._play(picker.moves, picker.legal.row(index))

    def _prompt(self, seat: int) -> None:
        self.asked_seat = seat
        if IS_TICKING:
            self.steered = self.sight.steered
        if HAS_PICKER:
            if seat == NOBODY:
                self.is_asking = False
                self.picker.close()
            else:
                self.picker.open(seat)
            self._survey()
        if seat != NOBODY and not (IS_TICKING and HAS_PICKER and self.keys == 0):
            self._follow_player()
            if self.keys == 0:
                self.window.follow(self.news_cell)
            self.news_cell = NOWHERE
        elif IS_TICKING:
            self.window.follow(self.steered)

    def _show_move(self, moves: list[int], row: int) -> None:
        rules, gesture = self.rules, self.picker.gesture
        number = moves[row * MOVE_SIZE + MOVE_NUMBER]
        clicks = 0 if rules.is_sealed(number) else rules.clicks(moves, row, gesture)
        is_keyed = KEYS_USED != 0 and rules.key_of(number) != Key.NONE
        if not rules.hides_moves():
            cells = CellSet() if rules.following() == NOTHING else self.marks.last_move
            for click in range(0 if is_keyed else clicks):
                cells = cells.plus(gesture[click])
            self.marks.show_last_move(cells)
        if clicks > 0 and not self.seats.is_person(rules.current()):
            self.news_cell = gesture[clicks - 1]
            self.window.follow(self.news_cell)
        elif clicks > 0 and is_keyed:
            self.cursor = gesture[clicks - 1]
        self.picker.close()

    def _has_cursor(self) -> bool:
        return HAS_PICKER and (self.keys == 0 or self.wants_cursor)

    def _follow_player(self) -> None:
        self.window.follow(self.cursor if self._has_cursor() else self.steered)

    def _survey(self) -> None:
        """Finds the stops, the keys and the marks for the clicks so far."""
        picker = self.picker
        stops = CellSet()
        last = NO_MOVE
        if self.rules.has_bodies():
            self.grip.look()
        for index in range(picker.count):
            if KEYS_USED == 0 or picker.key_of(index) == Key.NONE:
                cell = self._next_cell(index)
                if cell != NOWHERE:
                    stops = stops.plus(cell)
                    last = index
        self.stops = stops
        if KEYS_USED != 0 and not IS_TICKING and picker.seat != NOBODY:
            self._survey_keys()
        self._mark_picks(last != NO_MOVE and picker.lifts(last))
        self._place_cursor()

    def _next_cell(self, index: int) -> int:
        if self.rules.has_bodies():
            return self.grip.landmark(index)
        return self.picker.next_cell(index)

    def _survey_keys(self) -> None:
        """While several tokens answer to keys, the keys steer the cursor to choose one."""
        picker = self.picker
        tokens = CellSet()
        self.keys = 0
        self.steered = NOWHERE
        for index in range(picker.count):
            key = picker.key_of(index)
            token = picker.legal.field(index, MOVE_TOKEN)
            if key != Key.NONE and (picker.clicks == 0 or token == picker.clicked[0]):
                self.keys |= 1 << key
                if token != NOWHERE:
                    tokens = tokens.plus(token)
                    self.steered = token
        if len(tokens) > 1:
            self.keys = 0
            self.stops |= tokens

    def _mark_picks(self, lifts: bool) -> None:
        """Before any click, the tokens that could be lifted are marked only as a guide."""
        picker = self.picker
        selected = CellSet()
        for click in range(picker.clicks):
            selected = selected.plus(picker.clicked[click])
        for limb in range(self.grip.selected.count if self.rules.has_bodies() else 0):
            selected = selected.plus(self.grip.selected.spots[limb] % LATTICE_CELLS)
        is_shown = picker.clicks > 0 or self.is_guiding
        if not is_shown and not lifts and not self.rules.has_covers():
            is_few = len(self.stops) * _FEW_DOTS <= len(self.sight.cells)
            is_shown = is_few or LATTICE_CELLS <= _SMALL_BOARD
        if self.rules.hides_moves() or picker.narrowed:
            is_shown = False
        self.marks.show_picks(selected, self.stops if is_shown else CellSet())

    def _cursor_stops(self) -> CellSet:
        """Where finding a move is the puzzle, the cursor must not give one away."""
        if self.rules.hides_moves() or IS_TICKING:
            return self.sight.cells
        if self.picker.clicks > 0 and self.picker.buttons > 0:
            return self.stops.plus(self.picker.clicked[self.picker.clicks - 1])
        return self.stops

    def _place_cursor(self) -> None:
        is_hex = self.rules.is_hex()
        picker = self.picker
        if picker.seat != NOBODY:
            if picker.given > 0 and picker.clicks == picker.given:
                self.cursor = picker.clicked[0]
            elif self.cursor == NOWHERE:
                self.cursor = self.sight.cells.nth(len(self.sight.cells) // 2)
            stops = self.sight.cells if self.rules.hides_moves() or IS_TICKING else self.stops
            self.cursor = nearest_stop(self.cursor, stops, is_hex)
        is_wanted = self.rules.status() <= Status.WAITING and self._has_cursor()
        if not self.rules.hides_moves() and not IS_TICKING and not self.stops:
            is_wanted = False
        self._show_cursor(self.cursor if is_wanted and not self.hides_cursor else NOWHERE)

    def _show_cursor(self, cell: int) -> None:
        is_new = cell != self.marks.cursor
        self.marks.show_cursor(cell)
        # In a game of ticks this comes every tick, too often to start blinking again.
        if CURSOR_BLINKS and (is_new or not IS_TICKING):
            is_asked = cell != NOWHERE and self.picker.seat != NOBODY
            self.marks.blink_cursor(is_asked and self.sight.holds_token(cell))
