from typing import Final

from generators.compiler.engine.seats import Seats
from model.limits import MOST_SIDES
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.subset import given, ints

DICE: Final[int] = given()
"""The most that the game rolls at once."""


class Dice(Seats):
    """The dice lie as they fell until the next roll."""

    def __init__(self) -> None:
        super().__init__()
        self.dice = ints(DICE)
        self.thrown = 0
        self.sides = 0

    def roll(self, count: int, sides: int) -> None:
        self.thrown = max(0, min(count, DICE))
        self.sides = max(1, min(sides, MOST_SIDES))
        self.throw((1 << self.thrown) - 1)

    def roll_again(self, number: int) -> None:
        if 1 <= number <= self.thrown:
            self.throw(1 << number - 1)

    def throw(self, which: int) -> None:
        for index in range(self.thrown):
            if which >> index & 1:
                self.dice[index] = self.random_between(1, self.sides)
        self.unsettle()
        self.note(Happened.ROLLED, self.thrown, self.sides, which, 0)

    def dice_room(self) -> int:
        return DICE

    def dice_count(self) -> int:
        return self.thrown if DICE else 0

    def dice_sides(self) -> int:
        return self.sides if DICE else 0

    def die(self, index: int) -> int:
        return self.dice[index] if DICE and 0 <= index < self.thrown else 0

    def rolled(self) -> int:
        total = 0
        for index in range(self.dice_count()):
            total += self.dice[index]
        return total

    def dice_showing(self, face: int) -> int:
        count = 0
        for index in range(self.dice_count()):
            count += int(self.dice[index] == face)
        return count

    def is_double(self) -> bool:
        return self.dice_count() > 1 and self.dice_showing(self.die(0)) == self.thrown
