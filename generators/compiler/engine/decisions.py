from abc import abstractmethod

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.givens import ALL_CELLS, FOLLOW_UP_LIMIT, MOVE_LIMIT, PROOFS
from generators.compiler.engine.spots import cell_of
from generators.compiler.engine.talk import ANSWER_NAME, QUESTION_SHIFT, QUESTIONS, Talk
from runtime_player.kernel.rules import DECLINE, NOBODY, NOTHING, NOWHERE, Fault
from runtime_player.kernel.subset import CellSet


class Decisions(Talk):
    """Which moves are legal."""

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self.choices = choices
        self.due_seat = 0
        self.due_move = NOTHING
        self.due_token = NOWHERE
        self.may_decline = False

    @abstractmethod
    def offer_moves(self, seat: int, movers: CellSet) -> None:
        """Adds the seat's own moves to the choices, and those of its tokens among the movers."""

    @abstractmethod
    def proves(self, moves: list[int], at: int) -> bool:
        """Tests the costly requires of a move that has passed its others."""

    def confirm(self, n: int) -> bool:
        self.choices.write_nth(n, self.choices.doubted)
        if self.proves(self.choices.doubted, 0):
            return True
        self.choices.drop(n)
        return False

    def confirm_one(self) -> None:
        """Afterwards there are choices only if one of them is legal."""
        while PROOFS and 0 < self.choices.total <= MOVE_LIMIT and not self.confirm(0):
            continue

    def confirm_all(self) -> None:
        for n in range(self.choices.total - 1 if PROOFS else 0, 0, -1):
            self.confirm(n)

    def gather(self, seat: int) -> None:
        self.choices.restart(seat)
        is_tied = FOLLOW_UP_LIMIT > 0 and self.due_token != NOWHERE
        self.offer_moves(seat, self.only(cell_of(self.due_token)) if is_tied else ALL_CELLS)
        if FOLLOW_UP_LIMIT and self.may_decline and self.choices.total:
            self.choices.describe(DECLINE, NOWHERE, 0, 0, 0, 0)
            self.choices.add()
        if self.choices.total > MOVE_LIMIT:
            self.fail(Fault.TOO_MANY_MOVES, NOTHING)

    def can_move(self, seat: int) -> bool:
        self.choices.seat = NOBODY
        return self.can_still_move(seat)

    def can_still_move(self, seat: int) -> bool:
        """For when nothing has changed since the choices were last forgotten."""
        if not self.in_play(seat):
            return False
        if self.choices.seat != seat:
            self.gather(seat)
        return self.choices.without_passes > 0

    def can_play(self, name: int, seat: int) -> bool:
        due = self.due_move
        self.due_move = name
        self.gather(seat)
        self.due_move = due
        self.choices.seat = NOBODY
        return self.choices.total > 0

    def follow_with(self, name: int, seat: int, is_tied: bool, is_optional: bool) -> None:
        """A tied follow-up is for this token alone."""
        self.queue_up(name, seat, self.here if is_tied else NOWHERE, is_tied, is_optional)

    def follow_at(self, name: int, spot: int, is_optional: bool) -> None:
        if self.kind_at(spot) != NOTHING:
            pivot = self.pivot_of(spot)
            self.queue_up(name, self.seat_for(self.owner_at(spot)), pivot, True, is_optional)

    def queue_up(self, name: int, seat: int, token: int, is_tied: bool, is_optional: bool) -> None:
        if seat == NOBODY:
            return
        code = name << 5 | seat << 2 | int(is_tied) << 1 | int(is_optional)
        if QUESTIONS:
            code |= self.filed << QUESTION_SHIFT
        if not self.follow_ups.push(code, token):
            self.fail(Fault.TOO_MANY_FOLLOW_UPS, self.source)

    def take_follow_up(self) -> bool:
        """Makes the next follow-up that is legal the one that is due."""
        while FOLLOW_UP_LIMIT and self.follow_ups.count:
            self.due_token = self.follow_ups.next_cell()
            code = self.follow_ups.pop()
            if QUESTIONS:
                code = self.take_question(code)
            self.due_move = code >> 5
            self.due_seat = code >> 2 & 7
            self.may_decline = code & 1 != 0
            is_gone = code & 2 != 0 and self.due_token == NOWHERE
            if not is_gone and self.in_play(self.due_seat):
                self.gather(self.due_seat)
                if self.choices.total:
                    if self.is_asking():
                        self.put_question()
                    return True
            self.clear_due()
        return False

    def take_question(self, code: int) -> int:
        """Gives the follow-up without its question. The token that asked makes no move."""
        plain = code & (1 << QUESTION_SHIFT) - 1
        if plain >> 5 == ANSWER_NAME:
            self.question = code >> QUESTION_SHIFT
            self.asker = self.due_token
            self.due_token = NOWHERE
        return plain

    def clear_due(self) -> None:
        self.due_seat = self.seat
        if FOLLOW_UP_LIMIT:
            self.due_move = NOTHING
            self.due_token = NOWHERE
            self.may_decline = False
