from typing import Final

from generators.compiler.engine.seats import Seats
from model.limits import MOST_SIDES
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.subset import given, ints

DICE: Final[int] = given()
"""The most that the game rolls at once."""


class Dice(Seats):
    """The dice lie as they fell until the next roll. One that is kept is below 0."""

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

    def roll_rest(self) -> None:
        which = 0
        for index in range(self.thrown):
            which |= int(self.dice[index] > 0) << index
        if which != 0:
            self.throw(which)

    def keep_die(self, number: int) -> None:
        if self.die(number - 1) > 0:
            self.dice[number - 1] = -self.dice[number - 1]
            self.unsettle()

    def release_die(self, number: int) -> None:
        if self.is_kept(number):
            self.dice[number - 1] = -self.dice[number - 1]
            self.unsettle()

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

    def face_of_die(self, index: int) -> int:
        return abs(self.die(index))

    def is_kept(self, number: int) -> bool:
        return self.die(number - 1) < 0

    def dice_kept(self) -> int:
        count = 0
        for index in range(self.dice_count()):
            count += int(self.dice[index] < 0)
        return count

    def rolled(self) -> int:
        total = 0
        for index in range(self.dice_count()):
            total += abs(self.dice[index])
        return total

    def dice_showing(self, face: int) -> int:
        count = 0
        for index in range(self.dice_count()):
            count += int(abs(self.dice[index]) == face)
        return count

    def rest_showing(self, face: int) -> int:
        count = 0
        for index in range(self.dice_count() if face > 0 else 0):
            count += int(self.dice[index] == face)
        return count

    def is_double(self) -> bool:
        return self.dice_count() > 1 and self.dice_showing(self.face_of_die(0)) == self.thrown
