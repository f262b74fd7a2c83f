from abc import abstractmethod
from enum import IntEnum

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.free.givens import FREE
from generators.compiler.engine.givens import (
    ENDS_AT_ONCE,
    EVENT_LIMIT,
    INTERJECTION_NAMES,
    INTERJECTIONS,
    IS_PLAIN,
    SEATS,
    SETTLES,
    TICK_RATE,
    TOGETHER,
)
from generators.compiler.engine.posing import Posing
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE, Fault, Status


class Stage(IntEnum):
    SET_UP = 0
    BETWEEN_TURNS = 1
    TURN_STARTED = 2
    MOVED = 3


class Turns(Posing):
    """The order of play. All of it is in the state, so it can stop after any event."""

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self.state = Status.RUNNING
        self.stage = Stage.SET_UP
        self.has_followed_up = False  # a rule may ask for a follow-up at any stage
        self.ended_by = NOTHING
        self.open_round = NOTHING  # the name of the move that all are choosing
        self.has_interjected = False

    @abstractmethod
    def on_game_starts(self) -> None: ...

    @abstractmethod
    def on_turn_starts(self) -> None: ...

    @abstractmethod
    def on_turn_ends(self) -> None: ...

    @abstractmethod
    def on_tick(self) -> None: ...

    @abstractmethod
    def on_settled(self) -> None: ...

    @abstractmethod
    def test_endings(self, at_once: bool) -> bool: ...

    @abstractmethod
    def try_listing(self) -> None: ...

    @abstractmethod
    def go_on_with_round(self) -> None: ...

    def status(self) -> Status:
        return self.state if self.trouble == Fault.NONE else Status.FAULTED

    def step(self) -> None:
        if self.status() != Status.RUNNING:
            return
        if TOGETHER and self.open_round != NOTHING:
            self.go_on_with_round()
        elif EVENT_LIMIT and self.events.count:
            if self.spend(1, self.source):
                self.run_event()
        elif SETTLES and self.changed:
            self.changed = False
            if self.spend(1, self.source):
                self.on_settled()
        else:
            self.advance()

    def settle(self) -> None:
        if IS_PLAIN:
            # A turn is then just these steps. In a row, the optimiser knows the stage of each.
            self.step()
            self.step()
            self.step()
        while self.status() == Status.RUNNING:
            self.step()

    def advance(self) -> None:
        self.choices.seat = NOBODY
        if FREE and self.drift():
            return
        has_moved = self.stage == Stage.MOVED or (ENDS_AT_ONCE and self.has_followed_up)
        if ENDS_AT_ONCE:
            self.has_followed_up = False
        if has_moved and self.test_endings(True):
            return
        if self.take_follow_up():
            self.state = Status.WAITING
        elif self.stage == Stage.SET_UP:
            self.stage = Stage.BETWEEN_TURNS
            self.unsettle()
            self.on_game_starts()
        elif INTERJECTIONS and self.stage == Stage.MOVED and not self.has_interjected:
            self.offer_out_of_turn()
        elif self.stage == Stage.MOVED:
            self.stage = Stage.BETWEEN_TURNS
            self.finish_turn()
        elif self.stage == Stage.BETWEEN_TURNS:
            self.stage = Stage.TURN_STARTED
            self.begin_turn()
        else:
            self.await_move()

    def offer_out_of_turn(self) -> None:
        self.has_interjected = True
        seat = self.seat
        for _ in range(SEATS - 1):
            seat = self.seat_after(seat)
            for index in range(INTERJECTIONS):
                self.queue_up(INTERJECTION_NAMES[index], seat, NOWHERE, False, True)

    def finish_turn(self) -> None:
        if INTERJECTIONS:
            self.has_interjected = False
        if TICK_RATE:
            self.on_tick()
            if FREE:
                self.is_to_move = True
        else:
            self.on_turn_ends()

    def begin_turn(self) -> None:
        self.turn_number += 1
        if TICK_RATE:
            return
        if self.turn_number > 1:
            self.last_seat = self.seat
        self.pass_turn(self.seat_after(self.seat) if self.turn_number > 1 else 0)
        self.due_seat = self.seat
        self.note(Happened.TURN_STARTED, self.seat, 0, 0, 0)
        self.on_turn_starts()

    def await_move(self) -> None:
        self.choices.seat = NOBODY
        if self.test_endings(False):
            return
        if not TICK_RATE and not self.in_play(self.seat) and self.players_left():
            self.stage = Stage.BETWEEN_TURNS  # Put out as their turn began, so play goes on.
            return
        self.state = Status.WAITING
        self.try_listing()
        if TICK_RATE or self.can_still_move(self.seat):
            return
        if not self.in_play(self.seat) or self.choices.total == 0:
            self.fail(Fault.STUCK, NOTHING)

    def previous_seat(self) -> int:
        """Once a move is made, its player has just moved."""
        return self.last_seat if self.stage == Stage.TURN_STARTED else self.seat

    def concludes(self, ending: int) -> bool:
        """Ends the game if the ending gave any result."""
        if not self.has_results:
            return False
        self.complete_results()
        self.ended_by = ending
        self.state = Status.OVER
        return True
