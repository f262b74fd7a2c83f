from abc import abstractmethod

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.givens import ENDS_AT_ONCE, MOVE_ROUNDS, SEATS, TOGETHER
from generators.compiler.engine.moving import Moving
from runtime_player.kernel.move_lists import copy_move, is_same_move
from runtime_player.kernel.rules import (
    MOVE_NUMBER,
    MOVE_SEAT,
    MOVE_SIZE,
    NOBODY,
    NOTHING,
    UNSEEN,
    Fault,
    Status,
)
from runtime_player.kernel.subset import ints


class Together(Moving):
    """A round of choices that are made unseen, and carried out once all have chosen."""

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self.sealed = ints(SEATS * MOVE_SIZE if TOGETHER else 0)
        self.sealers = 0  # a bit for each seat that has chosen
        self.unasked = 0
        self.is_guess = False  # it is a view, which cannot know what others choose
        self.guesser = NOBODY

    @abstractmethod
    def perform(self, moves: list[int], at: int) -> None: ...

    def is_sealed(self, move_number: int) -> bool:
        return TOGETHER and MOVE_ROUNDS[move_number] != NOTHING

    def drop_round(self) -> None:
        if TOGETHER:
            self.open_round = NOTHING
            self.sealers = 0
            self.unasked = 0

    def seal(self, moves: list[int], index: int) -> None:
        """The first choice opens the round."""
        seat = moves[index * MOVE_SIZE + MOVE_SEAT]
        if self.open_round == NOTHING:
            self.open_round = MOVE_ROUNDS[moves[index * MOVE_SIZE + MOVE_NUMBER]]
            self.unasked = (1 << SEATS) - 1
        copy_move(self.sealed, seat, moves, index)
        self.sealers |= 1 << seat
        self.unasked &= ~(1 << seat)
        if self.is_guess and seat != self.guesser:
            self.blank_out(seat)

    def hide_choices(self, seat: int) -> None:
        self.is_guess = True
        self.guesser = seat
        for other in range(SEATS):
            if other != seat:
                self.blank_out(other)

    def blank_out(self, seat: int) -> None:
        for field in range(MOVE_SIZE):
            self.sealed[seat * MOVE_SIZE + field] = UNSEEN

    def go_on_with_round(self) -> None:
        """Asks the next seat that has a choice. After the last, it carries them all out."""
        for seat in range(SEATS):
            if self.unasked >> seat & 1 and self.in_play(seat):
                self.due_move = self.open_round
                self.due_seat = seat
                self.gather(seat)
                if self.choices.total and not (self.is_guess and seat != self.guesser):
                    self.state = Status.WAITING
                    return
                self.sealers |= int(self.choices.total > 0) << seat
                self.clear_due()
            self.unasked &= ~(1 << seat)
        self.carry_out_round()

    def carry_out_round(self) -> None:
        for seat in range(SEATS):
            if self.sealers >> seat & 1 and self.recalls_choice(seat):
                self.choices.forget()
                self.unsettle()
                self.carry_out(seat)
        self.choices.forget()
        self.drop_round()
        if ENDS_AT_ONCE:
            self.has_followed_up = True

    def carry_out(self, seat: int) -> None:
        self.perform(self.sealed, seat * MOVE_SIZE)

    def recalls_choice(self, seat: int) -> bool:
        """Whether it is still legal after those of earlier seats. An unseen one is guessed."""
        choices = self.choices
        self.due_move = self.open_round
        self.gather(seat)
        self.confirm_all()
        self.clear_due()
        if self.trouble != Fault.NONE or not self.in_play(seat) or choices.total == 0:
            return False
        if self.sealed[seat * MOVE_SIZE + MOVE_NUMBER] == UNSEEN:
            choices.write_nth(self.random_below(choices.total), choices.in_hand)
            copy_move(self.sealed, seat, choices.in_hand, 0)
            return True
        for n in range(choices.total):
            choices.write_nth(n, choices.in_hand)
            if is_same_move(self.sealed, seat, choices.in_hand, 0):
                return True
        return False
