"""Keeps a game going on a handheld: pauses, ticks, bots, and whose view is on the screen."""

from abc import ABC, abstractmethod
from typing import Final

from runtime_player.console.acting import NO_PAUSE
from runtime_player.console.clock import Clock
from runtime_player.console.console import LONGEST_ADVANCE
from runtime_player.console.director import LONGEST_PAUSE
from runtime_player.console.referee import BOT_PAUSE, IDLE
from runtime_player.console.seats import Occupant, Seats
from runtime_player.handheld.board_givens import (
    CURSOR_BLINKS,
    FREE_SLOTS,
    GREEDY_BOTS,
    IS_TICKING,
    SEAT_COUNT,
    TAKE_BACKS,
)
from runtime_player.handheld.board_marks import BoardMarks
from runtime_player.handheld.board_sight import BoardSight
from runtime_player.handheld.greedy_bot import GreedyBot
from runtime_player.handheld.ports import Keeper, fetch_rules, stow_rules
from runtime_player.handheld.save_file import HAS_FILES
from runtime_player.kernel.luck import LUCK_SIZE, seed_luck
from runtime_player.kernel.rules import NOBODY, NOTHING, Rules, Status
from runtime_player.kernel.subset import ints

_MOST_MOVES: Final = 30_000
"""The count stops here."""

_LONGEST_FREE_ADVANCE: Final = 100
"""Milliseconds. A chip that cannot keep up with free tokens slows them, and still paints."""


def sooner(one: int, other: int) -> int:
    return other if one == IDLE or (other != IDLE and other < one) else one


class Umpire(ABC):
    bot: GreedyBot

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.marks = BoardMarks()
        self.sight = BoardSight(rules, self.marks)
        self.seats = Seats(rules)
        self.clock = Clock(1)
        if GREEDY_BOTS:
            self.bot = GreedyBot(rules)
        self.luck = ints(LUCK_SIZE)
        self.wait = IDLE  # until a pause ends, or a bot moves
        self.is_pausing = False
        self.is_thinking = False
        self.is_news = False
        self.announced = 0
        self.asked_seat = NOBODY
        self.awaited_seat = NOBODY
        self.move_count = 0
        self.unsaved_for = IDLE  # milliseconds of quiet since the game changed
        # The positions before people's last few moves, in a ring.
        self.past = [rules.twin() for _ in range(TAKE_BACKS)]
        self.past_counts = ints(TAKE_BACKS)
        self.newest = 0
        self.kept = 0

    @abstractmethod
    def _prompt(self, seat: int) -> None:
        """Asks a person, or NOBODY, for a move."""

    @abstractmethod
    def _show_move(self, moves: list[int], row: int) -> None:
        """It is about to be played, in a game of turns."""

    def set_occupant(self, seat: int, occupant: Occupant) -> None:
        """Before `start` or `reseat`. Any bot but the random one is greedy, where memory allows."""
        self.seats.occupants[seat] = occupant

    def reseat(self) -> None:
        """Goes on with the occupants that were set during a game."""
        self.seats.forget_input()
        if not self.is_pausing:
            self._prompt(NOBODY)
            self._run()

    def has_greedy_bot(self) -> bool:
        return GREEDY_BOTS

    def advance(self, milliseconds: int) -> None:
        """Ticks catch up with the time. A pause does not, so that each picture is painted."""
        elapsed = max(
            0, min(milliseconds, _LONGEST_FREE_ADVANCE if FREE_SLOTS else LONGEST_ADVANCE)
        )
        if self.rules.shows_effects():
            self.marks.elapse(elapsed)
        if CURSOR_BLINKS:
            self.marks.elapse_cursor(elapsed)
        if self.wait != IDLE:
            self.wait = max(0, self.wait - elapsed)
            if GREEDY_BOTS and self.is_thinking:
                self._think()
            elif self.wait == 0 and self.is_pausing:
                self._run()
            elif self.wait == 0:
                self._move_bot()
        elif IS_TICKING and self.clock.running:
            self.clock.elapse(elapsed)
            while self.clock.running and not self.is_pausing and self.clock.time_left() == 0:
                self._tick()

    def wake_after(self) -> int:
        due = 0 if self.is_thinking else self.wait
        if IS_TICKING and due == IDLE and self.clock.running:
            due = self.clock.time_left()
        if CURSOR_BLINKS:
            due = sooner(due, self.marks.cursor_time)
        return sooner(due, self.marks.flash_time)

    def run_clock(self) -> None:
        if IS_TICKING and not self.clock.running and self.rules.status() <= Status.WAITING:
            self.clock.running = True
            self.is_news = True

    def stop_clock(self) -> None:
        if IS_TICKING:
            self.clock.running = False
            self.seats.keys.lift_all()
            self.is_news = True

    def is_clock_stopped(self) -> bool:
        return IS_TICKING and not self.clock.running

    def has_news(self) -> bool:
        """Whether anything that a banner or a readout shows may have changed since last asked."""
        is_news = self.is_news
        self.is_news = False
        return is_news

    def is_still(self) -> bool:
        return not self.is_pausing

    def is_busy(self) -> bool:
        """Whether the game will go on by itself."""
        return self.wait != IDLE or (IS_TICKING and self.clock.running)

    def mover(self) -> int:
        """It changes only when the board is still."""
        return self.announced

    def viewer(self) -> int:
        return self.sight.viewer

    def seen(self) -> Rules:
        """The game without what the viewer may not see."""
        return self.sight.view

    def awaited(self) -> int:
        """The person who has to take the screen before it shows their secrets, or NOBODY."""
        return self.awaited_seat

    def moves_made(self) -> int:
        return self.move_count

    def can_take_back(self) -> bool:
        return TAKE_BACKS > 0 and self.kept > 0

    def take_back(self) -> None:
        """Goes back to before the last turn of a person."""
        if TAKE_BACKS == 0 or self.kept == 0:
            return
        self.rules.copy_from(self.past[self.newest])
        self.move_count = self.past_counts[self.newest]
        self.newest = (self.newest - 1) % max(1, TAKE_BACKS)
        self.kept -= 1
        self._prompt(NOBODY)
        self.marks.forget()
        self.sight.catch_up()
        self._run()

    def stow(self, keeper: Keeper) -> None:
        stow_rules(self.rules, keeper)
        keeper.stow_numbers(self.luck)
        keeper.stow_numbers(self.bot.sandbox.luck if GREEDY_BOTS else self.luck)
        keeper.stow(self.move_count)
        keeper.stow_cells(self.marks.last_move)

    def resume(self, keeper: Keeper) -> None:
        """At power-on, in place of `start`."""
        fetch_rules(self.rules, keeper)
        keeper.fetch_numbers(self.luck)
        keeper.fetch_numbers(self.bot.sandbox.luck if GREEDY_BOTS else self.luck)
        self.move_count = keeper.fetch()
        self._sit_down()
        self.marks.show_last_move(keeper.fetch_cells())
        self._run()

    def _open(self, seed: list[int]) -> None:
        self.rules.start(seed)
        seed_luck(self.luck, seed, 0)
        if GREEDY_BOTS:
            seed_luck(self.bot.sandbox.luck, seed, 1)
        self.move_count = 0
        self._sit_down()

    def _sit_down(self) -> None:
        self.kept = 0
        self.announced = self.rules.current()
        self.marks.forget()
        self.sight.begin(self._onlooker())
        if IS_TICKING:
            self.seats.forget_input()
            self.seats.keys.lift_all()
            self.clock.stop()
            self.clock.running = self.seats.person(0) == NOBODY

    def _hurry(self) -> None:
        """Skips the rest of a cascade, so that a quick player's input is not lost."""
        if not IS_TICKING and self.is_pausing:
            self.rules.settle()
            self.sight.catch_up()
            self._run()

    def _reveal(self) -> None:
        self.sight.show_to(self.awaited_seat)
        self._run()

    def _play(self, moves: list[int], row: int) -> None:
        rules = self.rules
        if TAKE_BACKS > 0 and self.asked_seat != NOBODY and rules.following() == NOTHING:
            self.newest = (self.newest + 1) % max(1, TAKE_BACKS)
            self.kept = min(self.kept + 1, TAKE_BACKS)
            self.past[self.newest].copy_from(rules)
            self.past_counts[self.newest] = self.move_count
        self._show_move(moves, row)
        self._make(moves, row)
        self._run()

    def _make(self, moves: list[int], row: int) -> None:
        self.move_count = min(self.move_count + 1, _MOST_MOVES)
        self.rules.play(moves, row)

    def _run(self) -> None:
        """Steps the rules to their next pause, or until they wait."""
        rules, sight = self.rules, self.sight
        pause = sight.follow()
        while pause == NO_PAUSE and rules.status() == Status.RUNNING:
            rules.step()
            pause = sight.follow()
        sight.end_beat()
        if HAS_FILES:
            self.unsaved_for = 0
        self.is_news = True
        self.is_thinking = False
        self.awaited_seat = NOBODY
        self.is_pausing = pause != NO_PAUSE
        self.wait = min(pause, LONGEST_PAUSE) if self.is_pausing else IDLE
        self._prompt(NOBODY if self.is_pausing else self._proceed())

    def _proceed(self) -> int:
        """Finds out what the game waits for, and gives the person to ask, or NOBODY."""
        if self.rules.status() != Status.WAITING:
            self.clock.running = False
            self.sight.show_to(self._onlooker())
            return NOBODY
        if IS_TICKING:
            self.clock.rate = self.rules.tick_rate()
            self.sight.show_to(self._onlooker())
            return self.sight.viewer
        seat = self.rules.current()
        self.announced = seat
        if not self.seats.is_person(seat):
            self.sight.show_to(self._onlooker())
            self.wait = BOT_PAUSE
            self._begin_thinking(seat)
            return NOBODY
        if self._is_shared() and self.sight.viewer != seat:
            self.sight.show_to(NOBODY)
            self.awaited_seat = seat
            return NOBODY
        if self.rules.has_styles():
            self.sight.show_to(seat)
        self.sight.viewer = seat
        return seat

    def _begin_thinking(self, seat: int) -> None:
        if GREEDY_BOTS and self.seats.occupants[seat] != Occupant.RANDOM_BOT:
            self.bot.begin(seat)
            self.is_thinking = True
        elif self.rules.draw_move(seat, self.luck, self.seats.move):
            self.seats.hold(seat, self.seats.move, 0)

    def _think(self) -> None:
        if self.bot.think():
            self.is_thinking = False
            if self.bot.has_move():
                self.seats.hold(self.bot.sandbox.seat, self.bot.move, 0)

    def _move_bot(self) -> None:
        if not IS_TICKING and self.seats.release(self.announced):
            self._play(self.seats.held, self.announced)
        else:
            self._run()  # asking for the moves found a fault

    def _tick(self) -> None:
        rules, seats = self.rules, self.seats
        self.clock.strike()
        for seat in range(SEAT_COUNT):
            if not seats.is_person(seat):
                self._begin_thinking(seat)
                while GREEDY_BOTS and self.is_thinking:
                    self._think()
        for seat in range(SEAT_COUNT):
            while rules.holds_keys() and rules.status() == Status.WAITING and seats.grip(seat):
                rules.play(seats.move, 0)
            if rules.status() == Status.WAITING and seats.decide(seat):
                self._make(seats.move, 0)
        rules.tick()
        self._run()

    def _is_shared(self) -> bool:
        """Whether people with secrets from each other look at this one screen."""
        return self.rules.has_secrets() and self.seats.person(1) != NOBODY

    def _onlooker(self) -> int:
        return NOBODY if self._is_shared() else self.seats.person(0)
