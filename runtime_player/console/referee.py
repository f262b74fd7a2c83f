"""Keeps a game going: who is to move, the bots, the clock, and whose view is on the screen."""

from typing import Final

from runtime_player.console.card_picker import CardPicker
from runtime_player.console.clock import Clock
from runtime_player.console.director import GLIDE, Director
from runtime_player.console.marker import Marker
from runtime_player.console.privacy import Privacy
from runtime_player.console.scene import TICKED, Scene
from runtime_player.console.seats import Seats
from runtime_player.console.thinker import Thinker
from runtime_player.kernel.rules import (
    MOST_CLICKS,
    MOVE_NUMBER,
    MOVE_SIZE,
    NOBODY,
    NOTHING,
    NOWHERE,
    Rules,
    Status,
)
from runtime_player.kernel.subset import ints

IDLE: Final = -1
"""Instead of a time: nothing happens until there is input."""

BOT_PAUSE: Final = 350
"""The fewest milliseconds before a bot moves. It thinks meanwhile."""


READING_PAUSE: Final = 1500
"""The same, for a question that those who watch should get to read."""


class Referee:
    def __init__(
        self, rules: Rules, director: Director, picker: CardPicker, marker: Marker, scene: Scene
    ) -> None:
        self.rules = rules
        self.director = director
        self.picker = picker
        self.marker = marker
        self.scene = scene
        self.seats = Seats(rules)
        self.privacy = Privacy(rules, director.future, self.seats, picker)
        self.thinker = Thinker(rules, self.seats, marker.hint)
        self.planned_tick = 0  # the last one that bots were asked about
        self.clock = Clock(rules.tick_rate())
        self.gesture = ints(MOST_CLICKS)
        self.bot_wait = IDLE
        self.awaited = NOBODY  # the person who has to take the screen before it shows their secrets
        # The turn as announced, which changes only when the board is still.
        self.mover = 0
        self.turn = 1
        self.is_following = False
        self.moves_again = False
        self.last_mover = NOBODY
        self.is_held = False  # bots and the clock wait
        self.news = False
        self.resets = 0

    def reset(self) -> None:
        self.resets += 1
        self.picker.close()
        self.clock.stop()
        self.seats.forget_input()
        self.rethink()
        self.marker.trail_length = 0
        self.marker.guiding = False
        self.director.viewer = self._onlooker()
        self.director.dealer.fittings.foot = max(0, self.seats.person(0))
        self.director.stage.band.forget()
        self.bot_wait = IDLE
        self.awaited = NOBODY
        self.last_mover = NOBODY
        self._announce()

    def rethink(self) -> None:
        """Drops all that bots have thought of, and `proceed` sets them going again."""
        self.thinker.abandon()
        self.seats.holders = 0
        self.planned_tick = 0

    def is_ticking(self) -> bool:
        return self.clock.rate > 0

    def is_waiting(self) -> bool:
        """Whether the game takes input. Between ticks it does so even while tokens glide."""
        is_busy = self.director.pausing if self.is_ticking() else self.director.acting
        return not is_busy and self.rules.status() == Status.WAITING

    def proceed(self) -> None:
        """Finds out what the game waits for, once the players have seen what happened."""
        self.news = True
        self.clock.rate = self.rules.tick_rate()
        self.bot_wait = IDLE
        self.awaited = NOBODY
        if not self.is_waiting():
            self.picker.close()
            if not self.director.acting:
                self.clock.stop()
                self.marker.cursor = NOWHERE
                self._show_to(self._onlooker())
                self.director.stage.band.play_end(self.seats)
            return
        self._announce()
        if self.is_ticking() and self.planned_tick != self.turn:
            self.planned_tick = self.turn
            self.thinker.decide_for(self.seats.bots())
        seat = self.seats.person(0) if self.is_ticking() else self.mover
        if self.seats.is_person(seat):
            self._prompt(seat)
            return
        self.picker.close()
        self._show_to(self._onlooker())
        if not self.is_ticking() and not self.is_held:
            self.bot_wait = READING_PAUSE if self.rules.is_asking() else BOT_PAUSE
            self.thinker.decide_for(1 << seat)

    def can_advise(self) -> bool:
        if self.rules.status() > Status.WAITING or self.awaited != NOBODY:
            return False
        if self.is_ticking():
            return self.picker.seat != NOBODY
        return self.seats.is_person(self.mover)

    def advise(self) -> None:
        self.hurry()
        if self.picker.seat != NOBODY and self.rules.status() == Status.WAITING:
            self.clock.running = False
            self.thinker.advise(self.picker.seat)

    def reveal(self) -> None:
        self._show_to(self.awaited)
        self.proceed()

    def conceal(self) -> None:
        """After a pause, anyone may be holding a screen that is shared."""
        if self.privacy.is_shared():
            self._show_to(NOBODY)

    def start_clock(self) -> None:
        self.clock.running = self.is_ticking() and self.rules.status() <= Status.WAITING
        if self.clock.running:
            self.director.end_within(self.clock.time_left())

    def toggle_pause(self) -> None:
        if self.clock.running:
            self.clock.running = False
        else:
            self.start_clock()

    def time_left(self) -> int:
        """Milliseconds until `act` is due, or IDLE."""
        if self.director.acting:
            return self.director.time_left()
        if self.clock.running:
            return self.clock.time_left()
        return IDLE if self.thinker.is_thinking() else self.bot_wait

    def elapse(self, milliseconds: int) -> None:
        self.director.stage.age_effects(milliseconds, self.director.pausing)
        if self.clock.running and not self.director.pausing:
            self.clock.elapse(milliseconds)
        if self.director.acting:
            self.director.elapse(milliseconds)
        elif self.bot_wait != IDLE:
            self.bot_wait = max(0, self.bot_wait - milliseconds)

    def act(self) -> None:
        if self.director.acting:
            self.director.end_beat()
            self.proceed()
        elif self.clock.running:
            self._tick()
        else:
            self.bot_wait = IDLE
            if self.seats.release(self.mover):
                self.play(self.seats.held, self.mover)
            else:
                self.director.look()  # asking for the moves found a fault
                self.news = True

    def hurry(self) -> None:
        """Skips the rest of an animation, so that a quick player's input is not lost."""
        if self.director.acting and not self.is_ticking():
            self.director.cut()
            self.proceed()

    def play(self, moves: list[int], index: int) -> None:
        self.marker.guiding = False
        if self.is_ticking():
            self.seats.hold(self.picker.seat, moves, index)
            self.picker.cancel()
            self.start_clock()
            return
        self.thinker.abandon()
        self.last_mover = self.rules.current()
        if not self.is_following:
            self.marker.trail_length = 0
        is_sealed = self.rules.is_sealed(moves[index * MOVE_SIZE + MOVE_NUMBER])
        clicks = self._make(moves, index)
        for click in range(0 if is_sealed else clicks):
            self.marker.add_to_trail(self.gesture[click])
        self.picker.close()
        if self.privacy.is_shared() and not self.privacy.moves_next(self.director.viewer):
            self.director.viewer = NOBODY
        self.director.run(GLIDE)
        self.proceed()

    def _tick(self) -> None:
        self.clock.strike()
        self.thinker.run_out_of_time()
        for seat in range(self.seats.count):
            while self.rules.status() == Status.WAITING and self.seats.grip(seat):
                self._make(self.seats.move, 0)
            if self.rules.status() == Status.WAITING and self.seats.decide(seat):
                self._make(self.seats.move, 0)
        if self.rules.status() == Status.WAITING:
            self.rules.tick()
            self.director.stage.band.expect_move()
            self.scene.played.put(TICKED)
            for _ in range(MOVE_SIZE + MOST_CLICKS - 1):
                self.scene.played.put(NOWHERE)
        self.director.run(min(GLIDE, self.clock.time_left()))
        self.proceed()
        self.director.fit_to_tick(self.clock.time_left())

    def _make(self, moves: list[int], index: int) -> int:
        """Plays a move and reports it. Writes its gesture, and counts that."""
        clicks = self.rules.clicks(moves, index, self.gesture)
        for field in range(MOVE_SIZE):
            self.scene.played.put(moves[index * MOVE_SIZE + field])
        for click in range(MOST_CLICKS):
            self.scene.played.put(self.gesture[click] if click < clicks else NOWHERE)
        self.rules.play(moves, index)
        self.director.stage.band.expect_move()
        return clicks

    def _announce(self) -> None:
        self.mover = self.rules.current()
        self.moves_again = self.mover == self.last_mover and self.rules.following() != NOTHING
        self.moves_again = self.moves_again and not self.rules.is_asking()
        self.turn = self.rules.turn()
        self.is_following = self.rules.following() != NOTHING

    def _prompt(self, seat: int) -> None:
        self.picker.open(seat)
        self.director.dealer.fittings.foot = seat
        is_new = self.privacy.is_shared() and self.director.viewer != seat
        if not is_new or not (self.is_ticking() or self.privacy.is_private(seat)):
            self._show_to(seat)
            self.picker.look_at_table()
            # A ticking game tries its requires only now, and one of them may fault.
            if self.rules.status() == Status.FAULTED:
                self.clock.stop()
                self.director.look()
            return
        self.picker.close()
        self._show_to(NOBODY)
        if not self.is_ticking():
            self.awaited = seat

    def _onlooker(self) -> int:
        return NOBODY if self.privacy.is_shared() else self.seats.person(0)

    def _show_to(self, seat: int) -> None:
        if self.director.viewer != seat:
            self.director.viewer = seat
            self.director.look()
