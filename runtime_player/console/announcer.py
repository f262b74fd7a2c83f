"""Writes the labels, buttons and piles of the scene."""

from typing import Final

from runtime_player.console.referee import Referee
from runtime_player.console.sandbox import LET_PASS
from runtime_player.console.scene import Message, Place, Scene
from runtime_player.console.speech import write_sayings
from runtime_player.kernel.rules import (
    DECLINE,
    MOST_PICKS,
    MOVE_NUMBER,
    MOVE_PICKS,
    MOVE_SIZE,
    NOBODY,
    NOTHING,
    Key,
    Result,
    Rules,
    Status,
)
from runtime_player.kernel.subset import ints

MOST_LEFT_OUT: Final = 8


class Announcer:
    """The picker's buttons come first. After them there may be one more, the `command`."""

    def __init__(self, view: Rules, referee: Referee, scene: Scene) -> None:
        self.view = view
        self.referee = referee
        self.scene = scene
        self.shown = ints(view.value_count())
        self.command = NOTHING
        # What the screen round the board has buttons for.
        self.left_out = ints(MOST_LEFT_OUT)
        self.left_out_count = 0
        self.leaves_clock_out = False

    def draw(self) -> None:
        self.scene.labels.begin()
        self._headline()
        write_sayings(self.view, self.referee.director.stage.heard, self.scene)
        for slot in range(self.view.value_count()):
            if self.shown[slot]:
                self.scene.label(Place.VALUE, Message.VALUE, slot, self.view.value(slot))
        if self.view.status() != Status.OVER:
            self._absentees()
        for button in range(self.referee.picker.buttons):
            if not self._is_left_out(button):
                self._choice(button)
        self.command = self._command()
        if self.command != NOTHING:
            self.scene.label(Place.BUTTON, Message(self.command), self.referee.mover, 0)
        self.scene.labels.end()
        self.scene.piles.begin()
        for pile in range(self.view.pile_count()):
            self._pile(pile)
        self.scene.piles.end()

    def button_at(self, place: int) -> int:
        """The picker's button that is shown there. The `command` comes after the last."""
        button = 0
        while button <= place and button < self.referee.picker.buttons:
            place += int(self._is_left_out(button))
            button += 1
        return place

    def _is_left_out(self, button: int) -> bool:
        picker = self.referee.picker
        if picker.can_cancel() or not picker.is_one_move(button):
            return False
        number = picker.legal.field(picker.first_of(button), MOVE_NUMBER)
        if self.view.free_room() > 0 and self.view.key_of(number) != Key.NONE:
            return True  # it would come and go with every jump or shot
        at = 0
        while at < self.left_out_count and self.left_out[at] != number:
            at += 1
        return at < self.left_out_count

    def _headline(self) -> None:
        is_still = not self.referee.director.acting
        if is_still and self.view.status() == Status.OVER:
            self._result()
        elif is_still and self.view.status() == Status.FAULTED:
            self.scene.label(Place.FAULT, Message.STOPPED, self.view.fault(), self.view.current())
            other = self.view.accomplice()
            if self.view.culprit() != NOTHING:
                message = Message.CULPRIT if other == NOTHING else Message.CULPRITS
                self.scene.label(Place.DETAIL, message, self.view.culprit(), other)
        elif not self.referee.is_ticking():
            self._turn()
        elif self.referee.clock.running:
            self.scene.label(Place.TURN, Message.PLAYING, 0, 0)
        else:
            message = Message.READY if self.referee.turn == 1 else Message.PAUSED
            self.scene.label(Place.TURN, message, 0, 0)
            if not self._hint():
                self._invite()

    def _invite(self) -> None:
        seats = self.referee.seats
        if seats.person(1) == NOBODY:
            self.scene.label(Place.DETAIL, Message.PRESS_TO_PLAY, 0, 0)
        else:
            people = (1 << seats.count) - 1 - seats.bots()
            self.scene.label(Place.DETAIL, Message.PRESS_OWN_KEYS, people, 0)

    def _turn(self) -> None:
        referee = self.referee
        message = Message.MOVES_AGAIN if referee.moves_again else Message.TO_MOVE
        self.scene.label(Place.TURN, message, referee.mover, 0)
        if self._hint():
            return
        if referee.awaited != NOBODY:
            self.scene.label(Place.DETAIL, Message.HAND_OVER, referee.awaited, 0)
        elif referee.is_following and self._is_named(self._first_move()):
            self.scene.label(Place.DETAIL, Message.CHOICE, self._first_move(), 0)
        elif referee.seats.is_person(referee.mover):
            self.scene.label(Place.DETAIL, Message.YOUR_TURN, referee.turn, 0)
        else:
            self.scene.label(Place.DETAIL, Message.BOT_TURN, referee.turn, 0)

    def _hint(self) -> bool:
        """Says whether there is one to tell of."""
        hint = self.referee.marker.hint
        if hint.is_sought:
            self.scene.label(Place.DETAIL, Message.SEEKING_HINT, 0, 0)
        elif hint.is_found and hint.move[MOVE_NUMBER] == LET_PASS:
            self.scene.label(Place.DETAIL, Message.IDLE_HINT, 0, 0)
        elif hint.is_found:
            message = Message.WINNING_HINT if hint.wins else Message.HINT
            if hint.needs_name:
                self._name_move(Place.DETAIL, message, hint.move, 0, MOST_PICKS)
            else:
                self.scene.label(Place.DETAIL, message, NOTHING, 0)
        return hint.is_sought or hint.is_found

    def _is_named(self, move: int) -> bool:
        """A round of unseen choices is everyone's turn, and may offer several moves."""
        return move != NOTHING and not self.view.is_asking() and not self.view.is_sealed(move)

    def _first_move(self) -> int:
        picker = self.referee.picker
        for index in range(picker.count):
            if picker.moves[index * MOVE_SIZE + MOVE_NUMBER] != DECLINE:
                return picker.moves[index * MOVE_SIZE + MOVE_NUMBER]
        return NOTHING

    def _absentees(self) -> None:
        for seat in range(self.view.seats()):
            if not self.view.in_play(seat):
                self.scene.label(Place.VALUE, Message.OUT, seat, 0)
            elif self.view.turns_to_miss(seat) > 0:
                self.scene.label(Place.VALUE, Message.MISSES, seat, 0)

    def _result(self) -> None:
        winners = self._seats_that(Result.WON)
        losers = self._seats_that(Result.LOST)
        drawers = self._seats_that(Result.DREW)
        if winners != 0:
            self.scene.label(Place.RESULT, Message.WON, winners, 0)
        elif losers != 0 and drawers != 0:
            self.scene.label(Place.RESULT, Message.TIED, drawers, 0)
        elif losers != 0:
            self.scene.label(Place.RESULT, Message.LOST, losers, 0)
        else:
            self.scene.label(Place.RESULT, Message.DREW, 0, 0)
        if self.view.ending() != NOTHING:
            self.scene.label(Place.DETAIL, Message.REASON, self.view.ending(), 0)

    def _seats_that(self, result: Result) -> int:
        seats = 0
        for seat in range(self.view.seats()):
            if self.view.result(seat) == result:
                seats |= 1 << seat
        return seats

    def _choice(self, button: int) -> None:
        picker = self.referee.picker
        at = picker.first_of(button) * MOVE_SIZE
        if picker.moves[at + MOVE_NUMBER] == DECLINE:
            self.scene.label(Place.BUTTON, Message.DECLINE, 0, 0)
            return
        picks = MOST_PICKS if picker.is_one_move(button) else picker.picks_shown
        self._name_move(Place.BUTTON, Message.CHOICE, picker.moves, at, picks)

    def _name_move(
        self, place: Place, message: Message, moves: list[int], at: int, picks: int
    ) -> None:
        labels = self.scene.labels
        labels.put(place)
        labels.put(message)
        labels.put(moves[at + MOVE_NUMBER])
        labels.put(picks)
        for pick in range(MOST_PICKS):
            labels.put(moves[at + MOVE_PICKS + pick] if pick < picks else 0)

    def _command(self) -> int:
        referee = self.referee
        if referee.awaited != NOBODY:
            return Message.REVEAL
        if referee.picker.buttons > 0 and referee.picker.can_cancel():
            return Message.CANCEL
        if (
            referee.is_ticking()
            and self.view.status() <= Status.WAITING
            and not self.leaves_clock_out
        ):
            return Message.PAUSE if referee.clock.running else Message.PLAY
        return NOTHING

    def _pile(self, pile: int) -> None:
        size = self.view.pile_size(pile)
        start = 0
        for index in range(1, size + 1):
            kind = self.view.pile_kind(pile, start)
            if index == size or self.view.pile_kind(pile, index) != kind:
                self.scene.piles.put(pile)
                self.scene.piles.put(kind)
                self.scene.piles.put(index - start)
                start = index
