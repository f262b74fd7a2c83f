"""Decides what is heard. A sound starts with the beat of the animation that it belongs to."""

from enum import IntEnum
from typing import Final

from runtime_player.console.scene import MOST_SOUNDS, Scene
from runtime_player.console.seats import Seats
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE, Result, Rules, Status
from runtime_player.kernel.subset import ints

_MOVING: Final = (Happened.MOVED, Happened.SHIFTED, Happened.PLACED, Happened.DEALT)


class UsualSound(IntEnum):
    """The first of the built-in sounds."""

    TAP = 0
    KNOCK = 1
    VICTORY = 2
    DEFEAT = 3


class Band:
    def __init__(self, view: Rules, scene: Scene) -> None:
        self.view = view
        self.scene = scene
        self.cued = ints(MOST_SOUNDS)
        self.count = 0
        self.usual = NOTHING
        self.shifted = NOWHERE
        self.is_after_move = False
        self.awaits_end = False  # the game is being played, and its end has had no sound yet
        self.had_own = False  # the last beat had a sound of the game's own

    def forget(self) -> None:
        """The board has jumped to a position, which makes no sound."""
        self.count = 0
        self.usual = NOTHING
        self.is_after_move = False
        self.awaits_end = False

    def expect_move(self) -> None:
        self.is_after_move = True
        self.awaits_end = True

    def hear(self, happened: int, first: int) -> None:
        """Takes an entry of the journal. A beat plays each of its sounds once."""
        if happened == Happened.SOUNDED:
            for index in range(self.count):
                if self.cued[index] == first:
                    return
            if self.count < MOST_SOUNDS:
                self.cued[self.count] = first
                self.count += 1
        elif happened == Happened.REMOVED and first != self.shifted:
            self.usual = UsualSound.KNOCK
        elif happened in _MOVING and self.usual == NOTHING:
            self.usual = UsualSound.TAP
        self.shifted = first if happened == Happened.SHIFTED else NOWHERE

    def play_beat(self) -> None:
        """A clock would make a racket of the usual sounds, so only games of turns have them."""
        self.had_own = self.count > 0
        for index in range(self.count):
            self.scene.sounds.put(self.cued[index])
        is_due = self.is_after_move and self.usual != NOTHING and self.view.tick_rate() == 0
        if is_due and not self.had_own and self.view.has_usual_sounds():
            self.scene.sounds.put(self.usual)
        self.count = 0
        self.usual = NOTHING

    def play_end(self, seats: Seats) -> None:
        """Once the board is still."""
        if not self.awaits_end or self.view.status() != Status.OVER:
            return
        self.awaits_end = False
        won = False
        lost = False
        for seat in range(seats.count):
            if seats.is_person(seat) or seats.person(0) == NOBODY:
                won = won or self.view.result(seat) == Result.WON
                lost = lost or self.view.result(seat) == Result.LOST
        if (won or lost) and not self.had_own and self.view.has_usual_sounds():
            self.scene.sounds.put(UsualSound.VICTORY if won else UsualSound.DEFEAT)

    def draw(self) -> None:
        self.scene.music.begin()
        if self.view.tune() != NOTHING and self.view.status() <= Status.WAITING:
            self.scene.music.put(self.view.tune())
        self.scene.music.end()
