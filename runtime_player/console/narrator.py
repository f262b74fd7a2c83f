"""Decides what narration tells, and when. It reads only the scene and views of the game.

A host calls `follow` after each call to the console and before `seen`, and then words `told`.
"""

from enum import IntEnum
from typing import Final

from runtime_player.console.chronicler import PLAYED_SIZE, Chronicler
from runtime_player.console.describer import Describer
from runtime_player.console.referee import Referee
from runtime_player.console.refusal import Refusal
from runtime_player.console.scene import TICKED, Mark, Place
from runtime_player.console.transcript import Part, Tale, Transcript
from runtime_player.kernel.move_lists import copy_move
from runtime_player.kernel.rules import (
    MOVE_NUMBER,
    MOVE_SEAT,
    MOVE_SIZE,
    MOVE_TOKEN,
    NO_NUMBER,
    NOBODY,
    NOTHING,
    NOWHERE,
    Status,
)
from runtime_player.kernel.subset import ints

_LONGEST_SKIP: Final = 10  # moves
_HASH_MASK: Final = 0xFFFFFF


class Ask(IntEnum):
    BOARD = 0
    CARDS = 1
    VALUES = 2
    NEXT_MOVE = 3
    PREVIOUS_MOVE = 4
    SKIP_MOVES = 5
    TURN = 6
    HELP = 7


class Narrator:
    def __init__(self, referee: Referee, refusal: Refusal, kinds: int) -> None:
        rules = referee.rules
        self.referee = referee
        self.refusal = refusal
        self.picker = referee.picker
        self.scene = referee.scene
        self.view = referee.director.view
        spots = rules.columns() * rules.rows() * rules.layers()
        self.told = Transcript(3 * spots + 4 * kinds + 4 * rules.value_count() + 256)
        self.describer = Describer(self.view, self.told)
        self.chronicler = Chronicler(rules, self.view, self.told, kinds)
        self.pile_seats = [NOBODY for _ in range(rules.pile_count())]
        self.landmarks = ints(rules.columns() * rules.rows())
        self.landmark_count = 0
        self.offered = NOTHING  # among the picker's moves
        self.move = ints(MOVE_SIZE)
        # How things stood when they were last told.
        self.resets = NOTHING
        self.rolls = 0
        self.refusals = refusal.count
        self.tick = 0
        self.viewer = NOBODY
        self.prompt = NOTHING
        self.cursor = NOWHERE
        self.selection = NOWHERE
        self.is_welcome = False

    # Setting up.

    def give_pile(self, pile: int, seat: int) -> None:
        self.pile_seats[pile] = seat

    def add_landmark(self, cell: int) -> None:
        self.landmarks[self.landmark_count] = cell
        self.landmark_count += 1

    def tell_changes_of(self, slot: int) -> None:
        self.chronicler.is_told[slot] = 1

    # Output.

    def numbers(self) -> list[int]:
        return self.told.numbers

    def take(self) -> int:
        """How many of the `numbers` are new."""
        length = self.told.length
        self.told.length = 0
        return length

    def follow(self) -> None:
        director = self.referee.director
        if self.viewer != director.viewer and self._is_shared():
            self.told.is_secret = False
            self.told.cuts_in = self.told.may_speak_secret
            self.told.begin(Tale.FORGET)
            self.prompt = NOTHING
        self.viewer = director.viewer
        self.told.is_secret = False
        self._note_moves()
        if not director.pausing and self.referee.rules.status() != Status.RUNNING:
            self._tell_events()
            if not director.acting and not self.referee.clock.running:
                self._tell_prompt()
        if self.referee.clock.running:
            self.prompt = NOTHING
        self._tell_pointing()

    # Input.

    def answer(self, ask: Ask) -> None:
        """For a key. A host hurries the console first."""
        self._begin_answer()
        if ask == Ask.BOARD and self.view.has_board():
            self.describer.board()
            self._tell_landmarks()
        elif ask in (Ask.BOARD, Ask.CARDS):
            self._tell_piles()
        elif ask == Ask.VALUES:
            self._tell_labels(1 << Place.VALUE)
            if self.view.dice_count() > 0:
                self.describer.dice()
            self._tell_headline()
        elif ask == Ask.HELP:
            self.told.begin(Tale.HELP)
        elif ask == Ask.TURN:
            if self.view.is_asking():
                self.describer.saying(self.view.said_count() - 1)
            self._tell_headline()
            self._tell_answers()
        elif self.picker.seat == NOBODY or self.picker.count == 0:
            self.told.begin(Tale.NO_MOVES)
            self._tell_headline()
        else:
            self._offer(ask)

    def recall(self) -> None:
        """The board has come back into sight, so whose turn it is must be told again."""
        self.prompt = NOTHING
        self.follow()

    def take_offer(self) -> bool:
        """Whether a move has just been read out. It is then in `offered_move`."""
        is_open = 0 <= self.offered < self.picker.count and self.picker.seat != NOBODY
        if is_open:
            copy_move(self.move, 0, self.picker.moves, self.offered)
        self.offered = NOTHING
        return is_open

    def drop_offer(self) -> None:
        self.offered = NOTHING

    def offered_move(self) -> list[int]:
        return self.move

    def _is_shared(self) -> bool:
        return self.referee.privacy.is_shared()

    def _begin_answer(self) -> None:
        self.told.cuts_in = True
        self.told.is_secret = self._is_shared() and self.viewer != NOBODY

    def _note_moves(self) -> None:
        played = self.scene.played
        for row in range(played.length // PLAYED_SIZE):
            at = row * PLAYED_SIZE
            self.offered = NOTHING
            if played.numbers[at] != TICKED and self.chronicler.has_turns:
                self.chronicler.note(played.numbers, at)
                self.told.cuts_in = self.referee.seats.is_person(played.numbers[at + MOVE_SEAT])

    def _tell_events(self) -> None:
        """On a screen that is shared, all hear only what an onlooker would see."""
        referee, rolls = self.referee, self.referee.director.stage.rolls
        listener = NOBODY if self._is_shared() else referee.seats.person(0)
        ticks = referee.turn - self.tick
        if self.resets != referee.resets:
            self.resets = referee.resets
            self.offered = NOTHING
            self.chronicler.start_afresh(listener)
        elif self.chronicler.has_turns:
            if self.chronicler.untold_count == 0:
                return
            self.chronicler.tell(listener, rolls != self.rolls)
        elif ticks >= referee.clock.rate or (ticks > 0 and not referee.clock.running):
            self.chronicler.tell(listener, False)
        else:
            return
        self.rolls = rolls
        self.tick = referee.turn
        self.prompt = NOTHING

    def _tell_prompt(self) -> None:
        """A bot's turn is not worth the time that it takes to say."""
        referee, labels = self.referee, self.scene.labels
        prompt = 0
        for at in range(labels.length):
            if labels.numbers[at - at % labels.width] <= Place.DETAIL:
                prompt = (prompt * 31 + labels.numbers[at] % _HASH_MASK) & _HASH_MASK
        is_due = self.picker.seat != NOBODY or referee.awaited != NOBODY
        if prompt == self.prompt or not (is_due or self.view.status() > Status.WAITING):
            return
        is_fresh = self.prompt == NOTHING
        self.prompt = prompt
        self._tell_headline()
        if is_fresh and self._wants_hand():
            self.told.is_secret = self._is_shared()
            self._tell_piles_of(self.picker.seat)
            self.told.is_secret = False
        self._tell_answers()
        if self.picker.seat != NOBODY and not self.is_welcome:
            self.is_welcome = True
            for pile in range(self.view.pile_count()):
                if self.pile_seats[pile] == NOBODY:
                    self._tell_top_of(pile)
            self.told.begin(Tale.WELCOME)

    def _tell_top_of(self, pile: int) -> None:
        """The listener may have peeked at it."""
        self.told.is_secret = self._is_shared()
        self.describer.top_of(pile)
        self.told.is_secret = False

    def _tell_answers(self) -> None:
        if self.view.is_asking() and self.picker.seat != NOBODY:
            was_secret = self.told.is_secret
            self.told.is_secret = self._is_shared()
            self.told.begin(Tale.ANSWERS)
            for index in range(self.picker.count):
                self.describer.add_move(self.picker.moves, index * MOVE_SIZE, 1, Part.PICK)
            self.told.is_secret = was_secret

    def _tell_landmarks(self) -> None:
        if self.landmark_count > 0:
            self.told.begin(Tale.LANDMARKS)
        for cell in range(self.landmark_count):
            self.told.add(Part.FULL_CELL, self.landmarks[cell], NO_NUMBER)

    def _wants_hand(self) -> bool:
        """Where the screen is passed, a person has not heard what they were dealt."""
        if self.picker.seat == NOBODY:
            return False
        if self._is_shared():
            return self.referee.privacy.is_private(self.picker.seat)
        return not self.is_welcome

    def _tell_headline(self) -> None:
        """A hint, or the name of the move that is due, may be a secret."""
        was_secret = self.told.is_secret
        self._tell_labels(1 << Place.TURN | 1 << Place.RESULT | 1 << Place.FAULT)
        self.told.is_secret = self._is_shared() and self.viewer != NOBODY
        self._tell_labels(1 << Place.DETAIL)
        self.told.is_secret = was_secret
        if self.referee.awaited != NOBODY:
            self.told.begin(Tale.ENTER_SHOWS)

    def _tell_labels(self, places: int) -> None:
        labels = self.scene.labels
        for row in range(labels.length // labels.width):
            if places >> labels.numbers[row * labels.width] & 1 == 1:
                self.told.begin(Tale.PLAIN)
                self.told.add_label(labels.numbers, row * labels.width)

    def _tell_piles(self) -> None:
        """The listener's own come first, and then those of nobody."""
        if self.view.pile_count() == 0:
            self.told.begin(Tale.NO_PILES)
        if self.viewer != NOBODY:
            self._tell_piles_of(self.viewer)
        for seat in range(NOBODY, self.view.seats()):
            if seat == NOBODY or seat != self.viewer:
                self._tell_piles_of(seat)

    def _tell_piles_of(self, seat: int) -> None:
        for pile in range(self.view.pile_count()):
            if self.pile_seats[pile] == seat:
                self.describer.pile(pile, seat != NOBODY and seat == self.viewer)

    def _tell_pointing(self) -> None:
        picker, cursor = self.picker, self.referee.marker.cursor
        selection = picker.clicked[picker.clicks - 1] if picker.clicks > picker.given else NOWHERE
        if selection != self.selection and selection != NOWHERE:
            self._begin_answer()
            self._tell_selection(selection)
        elif cursor != self.cursor and cursor != NOWHERE:
            self._begin_answer()
            self._tell_cell(cursor)
        elif self.refusals != self.refusal.count:
            self._begin_answer()
            self.told.begin(Tale.REFUSED)
        self.refusals = self.refusal.count
        if cursor != self.cursor or selection != self.selection:
            self.offered = NOTHING
        self.cursor = cursor
        self.selection = selection

    def _tell_selection(self, cell: int) -> None:
        told, labels = self.told, self.scene.labels
        told.begin(Tale.SELECTED)
        self.describer.add_tokens_on(cell)
        self.describer.add_cell(cell)
        if self._has_mark(Mark.DOT) or self._has_mark(Mark.RING):
            told.begin(Tale.TARGETS)
            self._add_marked(Mark.DOT)
            self._add_marked(Mark.RING)
        if self.picker.buttons > 0:
            told.begin(Tale.BUTTONS)
            for row in range(labels.length // labels.width):
                if labels.numbers[row * labels.width] == Place.BUTTON:
                    told.add_label(labels.numbers, row * labels.width)

    def _tell_cell(self, cell: int) -> None:
        told, marks = self.told, self.scene.marks
        told.begin(Tale.HOLDS)
        told.fill(Part.FULL_CELL, cell, self.view.number_at(cell))
        if not self.describer.add_tokens_on(cell):
            told.add(Part.TERM, Tale.EMPTY, 0)
        for row in range(marks.length // 2):
            mark = marks.numbers[2 * row + 1]
            if marks.numbers[2 * row] == cell and Mark.SELECTED <= mark <= Mark.MOVABLE:
                told.add(Part.TERM, Tale.IS_SELECTED + mark - Mark.SELECTED, 0)

    def _has_mark(self, mark: Mark) -> bool:
        marks = self.scene.marks
        row = 0
        while 2 * row < marks.length and marks.numbers[2 * row + 1] != mark:
            row += 1
        return 2 * row < marks.length

    def _add_marked(self, mark: Mark) -> None:
        marks = self.scene.marks
        for row in range(marks.length // 2):
            if marks.numbers[2 * row + 1] == mark:
                self.describer.add_cell(marks.numbers[2 * row])

    def _offer(self, ask: Ask) -> None:
        """The list goes round. A skip passes the other moves of one token, or of one name."""
        picker, last = self.picker, self.offered
        self.offered = max(last, 0) - 1 if ask == Ask.PREVIOUS_MOVE else last + 1
        while ask == Ask.SKIP_MOVES and self._is_akin(last, self.offered):
            self.offered += 1
        self.offered %= picker.count
        self.describer.offer(picker.moves, self.offered, self.offered * MOVE_SIZE, picker.count)

    def _is_akin(self, index: int, other: int) -> bool:
        moves = self.picker.moves
        if index == NOTHING or other >= min(self.picker.count, index + _LONGEST_SKIP):
            return False
        field = MOVE_NUMBER if moves[index * MOVE_SIZE + MOVE_TOKEN] == NOWHERE else MOVE_TOKEN
        return moves[index * MOVE_SIZE + field] == moves[other * MOVE_SIZE + field]
