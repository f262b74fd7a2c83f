from abc import abstractmethod

from generators.compiler.engine.card_givens import REVERSED_SLOT
from generators.compiler.engine.dealing import Dealing
from generators.compiler.engine.givens import REORDERS, SEATS, TEAMS
from runtime_player.kernel.rules import NO_NUMBER, NOBODY, NOTHING, Fault, Result
from runtime_player.kernel.subset import ints


class Seats(Dealing):
    """Whose turn it is, who is still playing, and who has won."""

    def __init__(self) -> None:
        super().__init__()
        self.seat = 0
        self.last_seat = NOBODY
        self.next_seat = NOBODY
        self.out = 0  # a bit for each seat that is eliminated
        self.misses = ints(SEATS)
        self.passes = 0
        self.results = ints(SEATS)
        self.has_results = False

    @abstractmethod
    def has_worth(self) -> bool: ...

    @abstractmethod
    def is_worth_stated(self) -> bool: ...

    @abstractmethod
    def wanted_by(self, seat: int) -> int: ...

    @abstractmethod
    def read_out(self, which: int, seat: int) -> int: ...

    def worth(self, seat: int) -> int:
        return self._harmlessly(NOTHING, seat, 0)

    def readout(self, which: int, seat: int) -> int:
        return self._harmlessly(which, seat, NO_NUMBER)

    def _harmlessly(self, which: int, seat: int, otherwise: int) -> int:
        """Asking changes nothing, so a number that cannot be worked out is no fault."""
        trouble, blamed, steps = self.trouble, self.blamed, self.steps
        self.trouble, self.steps = Fault.NONE, 0
        number = self.wanted_by(seat) if which == NOTHING else self.read_out(which, seat)
        is_sound = self.trouble == Fault.NONE
        self.trouble, self.blamed, self.steps = trouble, blamed, steps
        return number if is_sound else otherwise

    def reset_seats(self) -> None:
        self.seat = 0
        self.last_seat = NOBODY
        self.next_seat = NOBODY
        self.out = 0
        self.passes = 0
        self.has_results = False
        for seat in range(SEATS):
            self.misses[seat] = 0
            self.results[seat] = Result.NONE

    def seat_for(self, owner: int) -> int:
        return self.seat if owner == NOBODY else owner

    def in_play(self, seat: int) -> bool:
        return seat != NOBODY and not (REORDERS and self.out >> seat & 1)

    def are_rivals(self, seat: int, other: int) -> bool:
        return self.in_play(other) and TEAMS[seat] >> other & 1 == 0

    def rival_from(self, first: int, me: int) -> int:
        """My first rival in play from this seat on. With none left it is that seat."""
        seat = first
        for _ in range(SEATS):
            if self.are_rivals(me, seat):
                return seat
            seat = self.seat_after(seat)
        return first

    def players_left(self) -> int:
        left = 0
        for seat in range(SEATS):
            left += int(self.in_play(seat))
        return left

    def turns_to_miss(self, seat: int) -> int:
        return self.misses[seat]

    def give_turn(self, seat: int) -> None:
        self.next_seat = seat

    def skip_turn(self, seat: int) -> None:
        if seat != NOBODY:
            self.misses[seat] = self.checked(self.misses[seat] + 1, self.source)

    def eliminate(self, seat: int) -> None:
        if self.in_play(seat):
            self.out |= 1 << seat
            self.unsettle()

    def seat_after(self, seat: int) -> int:
        if REVERSED_SLOT != NOTHING and self.values[max(0, REVERSED_SLOT)] != 0:
            return SEATS - 1 if seat == 0 else seat - 1
        return 0 if seat == SEATS - 1 else seat + 1

    def reverse_order(self) -> None:
        self.set_value(REVERSED_SLOT, 1 - self.value_or(REVERSED_SLOT, 0))

    def next_in_play(self, me: int) -> int:
        seat = self.seat_after(me)
        while seat != me and not self.in_play(seat):
            seat = self.seat_after(seat)
        return seat

    def coming_seat(self) -> int:
        """Whose turn comes next, as things stand."""
        seat = self.seat_after(self.seat) if self.next_seat == NOBODY else self.next_seat
        for _ in range(SEATS if REORDERS else 0):
            if self.misses[seat] > 0 or not self.in_play(seat):
                seat = self.seat_after(seat)
        return seat

    def pass_turn(self, usual: int) -> None:
        if not REORDERS:
            self.seat = usual
            return
        seat = usual if self.next_seat == NOBODY else self.next_seat
        self.next_seat = NOBODY
        # With nobody left, an ending may still apply.
        while self.players_left() and (self.misses[seat] > 0 or not self.in_play(seat)):
            self.misses[seat] = max(0, self.misses[seat] - 1)
            seat = self.seat_after(seat)
            if not self.spend(1, NOTHING):
                self.fail(Fault.ENDLESS, NOTHING)
                break
        self.seat = seat

    def give(self, seat: int, result: Result) -> None:
        """A team shares its result."""
        for other in range(SEATS if seat != NOBODY else 0):
            if TEAMS[seat] >> other & 1:
                self.results[other] = result
                self.has_results = True

    def give_rest(self, result: Result) -> None:
        self.has_results = True
        for seat in range(SEATS):
            if self.results[seat] == Result.NONE:
                is_out = REORDERS and TEAMS[seat] & self.out == TEAMS[seat]
                self.results[seat] = Result.LOST if is_out else result

    def how_many_have(self, result: Result) -> int:
        count = 0
        for seat in range(SEATS):
            count += int(self.results[seat] == result)
        return count

    def complete_results(self) -> None:
        self.give_rest(Result.LOST if self.how_many_have(Result.WON) else Result.WON)
        # One team alone, or one player, can lose.
        if TEAMS[0] != (1 << SEATS) - 1 and self.how_many_have(Result.LOST) == SEATS:
            for seat in range(SEATS):
                self.results[seat] = Result.DREW
