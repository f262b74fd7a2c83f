"""Steps the rules in beats. A beat is all that happens up to a pause, and it animates as one."""

from typing import Final

from runtime_player.console.acting import NO_PAUSE
from runtime_player.console.actors import MOST_ACTORS
from runtime_player.console.dealer import Dealer
from runtime_player.console.scene import UNIT
from runtime_player.console.stage import Stage
from runtime_player.kernel.journal import Journal
from runtime_player.kernel.rules import NOBODY, Fault, Rules, Status

GLIDE: Final = 180
"""Milliseconds that a token takes to move."""

_PATIENCE: Final = 1000
"""Milliseconds that a cascade animates before it is checked for having an end."""

LONGEST_PAUSE: Final = 60_000


class Director:
    def __init__(self, rules: Rules, view: Rules, stage: Stage) -> None:
        self.rules = rules
        self.view = view
        self.stage = stage
        self.future = rules.twin()
        self.dealer = Dealer(view, stage.scene)
        rules.keep_stills_in(self.dealer.deals.still)
        self.journal = Journal(2 * stage.spots + 6 * min(stage.spots, MOST_ACTORS) + 256)
        self.journal.is_public = True
        rules.watch(self.journal)
        self.viewer = NOBODY
        self.acting = False
        self.pausing = False
        self.length = 0
        self.motion = 0
        self.elapsed = 0
        self.watched = 0
        self.glide = GLIDE

    def look(self) -> None:
        """Brings the view up to date."""
        self._look_and_deal()
        self.dealer.finish()

    def tumbling(self) -> int:
        """A bit for each die that is seen to be rolled now."""
        return self.stage.thrown if self.acting and not self.stage.scene.is_calm else 0

    def _look_and_deal(self) -> None:
        self.view.copy_from(self.rules)
        self.view.hide_from(self.viewer)
        self.stage.guises.refresh(self.viewer)
        self.dealer.look(self.viewer)

    def cut(self) -> None:
        """Goes straight to where the rules settle."""
        self.rules.settle()
        self.acting = False
        self.pausing = False
        self._redraw()

    def open(self) -> None:
        """Shows a game's set-up at once. Whatever its rules do next is animated."""
        self.pausing = False
        self._redraw()
        self.run(GLIDE)

    def run(self, glide: int) -> None:
        """Starts to show what a move or a tick has set off."""
        self.glide = glide
        self.watched = 0
        self._begin_beat()

    def fit_to_tick(self, milliseconds: int) -> None:
        """What flows takes the whole tick, so that it never stands still."""
        if not self.pausing:
            self.length = milliseconds if self.stage.flows else min(milliseconds, GLIDE)
            self.motion = self.length

    def end_within(self, milliseconds: int) -> None:
        """A glide that began before the clock did must not hold up its first tick."""
        if not self.pausing:
            self.length = min(self.length, self.elapsed + milliseconds)
            self.motion = min(self.motion, self.length)

    def time_left(self) -> int:
        return self.length - self.elapsed

    def is_moving(self) -> bool:
        is_on_table = self.dealer.is_moving() or self.stage.thrown != 0
        return self.acting and (self.stage.actors > 0 or is_on_table)

    def is_cascading(self) -> bool:
        """Whether more is to come that may change what is under the pointer."""
        return self.pausing and self.stage.has_cascades and self.rules.tick_rate() == 0

    def progress(self) -> int:
        if self.stage.scene.is_calm:
            return UNIT
        return min(UNIT, self.elapsed * UNIT // max(1, self.motion))

    def elapse(self, milliseconds: int) -> None:
        self.elapsed += milliseconds
        self.stage.elapsed = self.elapsed
        self.dealer.elapsed = self.elapsed
        if self.elapsed >= max(self.motion, self.stage.longest_fall):
            self.stage.come_to_rest()

    def end_beat(self) -> None:
        self.stage.come_to_rest()
        if not self.pausing:
            self.acting = False
            return
        if self.watched < _PATIENCE:
            self.watched += max(1, self.length)
            if self.watched >= _PATIENCE and self._never_ends():
                self.rules.copy_from(self.future)
                self.cut()
                return
        self._begin_beat()

    def _never_ends(self) -> bool:
        self.future.copy_from(self.rules)
        self.future.settle()
        fault = self.future.fault()
        return fault in (Fault.ENDLESS, Fault.TOO_MANY_EVENTS)

    def _begin_beat(self) -> None:
        self.stage.thrown = 0
        pause = self._follow()
        while pause == NO_PAUSE and self.rules.status() == Status.RUNNING:
            self.rules.step()
            pause = self._follow()
        self.stage.put_down()
        self.stage.cast_cellmates()
        self._look_and_deal()
        if pause == NO_PAUSE and self.view.has_covers():
            self.stage.match_view()
        self.stage.band.play_beat()
        if self.stage.actors == 0:
            self.stage.numbers.copy_view()
        self.pausing = pause != NO_PAUSE
        self.elapsed = 0
        self.length = min(pause, LONGEST_PAUSE) if self.pausing else self.glide
        self.motion = min(self.length, GLIDE)
        self.length = max(self.length, self.stage.longest_fall, self.dealer.length)
        self.stage.elapsed = 0
        self.acting = self.pausing or self.stage.actors > 0 or self.dealer.is_moving()

    def _follow(self) -> int:
        if self.journal.overflowed:
            self._redraw()
        if self.dealer.fittings.count > 0:
            self.dealer.deals.hear(self.journal, self.stage.entries_read)
        pause = self.stage.follow(self.journal)
        if self.journal.count == 0:
            self.journal.wants_still = True
        return pause

    def _redraw(self) -> None:
        self.stage.forget(self.journal)
        self.journal.wants_still = True
        self.dealer.deals.is_paused = False
        self.look()
        self.stage.copy_view()
        self.stage.guises.refresh(self.viewer)
