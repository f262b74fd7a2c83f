"""When people who share a screen must pass it on."""

from runtime_player.console.picker import Picker
from runtime_player.console.seats import Seats
from runtime_player.kernel.rules import MOVE_NUMBER, NOBODY, Rules, Status


class Privacy:
    """It spoils the `scratch` game."""

    def __init__(self, rules: Rules, scratch: Rules, seats: Seats, picker: Picker) -> None:
        self.rules = rules
        self.own = scratch
        self.public = rules.twin() if rules.has_secrets() else scratch
        self.seats = seats
        self.picker = picker

    def is_shared(self) -> bool:
        """Whether people look at one screen in a game that hides things."""
        return self.rules.has_secrets() and self.seats.person(1) != NOBODY

    def is_private(self, seat: int) -> bool:
        """Whether the seat, whose moves are open, sees or chooses what others may not see.

        A deck that nobody sees is no reason to pass the screen.
        """
        for index in range(self.picker.count):
            if self.rules.is_sealed(self.picker.legal.field(index, MOVE_NUMBER)):
                return True
        self.own.copy_from(self.rules)
        self.own.hide_from(seat)
        self.public.copy_from(self.rules)
        self.public.hide_from(NOBODY)
        for pile in range(self.rules.pile_count()):
            for index in range(self.rules.pile_size(pile)):
                if self.own.pile_kind(pile, index) != self.public.pile_kind(pile, index):
                    return True
        return False

    def moves_next(self, seat: int) -> bool:
        """Once the move that has just been made has run its course."""
        self.own.copy_from(self.rules)
        self.own.settle()
        return self.own.status() == Status.WAITING and self.own.current() == seat
