"""Follows the journal, and gives each actor its part."""

from typing import Final

from runtime_player.console.actors import MOST_ACTORS, NO_ACTOR, Actors, Fate, effect_room
from runtime_player.console.band import Band
from runtime_player.console.bursts import MOST_BURSTS, Bursts
from runtime_player.console.early import EarlyInput
from runtime_player.console.falls import BOUNCE, time_to_fall
from runtime_player.console.scene import JOINED, UNIT, Scene
from runtime_player.kernel.journal import ENTRY_SIZE, Effect, Happened, Journal
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE, TURNS, UNSEEN, Rules
from runtime_player.kernel.subset import ints

NO_PAUSE: Final = -1
_AFTER_WALK: Final = 150  # milliseconds
_ROLL_PAUSE: Final = 700  # milliseconds, for dice to tumble and be read


class Acting(Actors):
    def __init__(self, view: Rules, scene: Scene) -> None:
        super().__init__(view, scene)
        self.band = Band(view, scene)
        self.queues = ints(self.spots)  # how many enter by each spot in this beat
        self.entries = ints(MOST_ACTORS)
        self.longest_fall = 0
        self.has_cascades = False  # some token has fallen or been lit
        self.bursts = Bursts(scene, effect_room(view, MOST_BURSTS))
        self.early = EarlyInput()
        self.flows = False  # a token that faces its way moves, at an even speed
        self.shows_dice = False
        self.thrown = 0  # a bit for each die that is rolled in this beat
        self.heard = 0  # how many sayings the players have been shown
        self.entries_read = 0
        self.rolls = 0  # so far, seen or skipped
        self.swapping = False
        # The last token that was shifted, until the journal has said what it left and found.
        self.shifted = NO_ACTOR
        self.shifted_from = NOWHERE

    def follow(self, journal: Journal) -> int:
        """Acts out entries up to the next pause, and gives its length or NO_PAUSE."""
        while self.entries_read < journal.count:
            at = self.entries_read * ENTRY_SIZE
            self.entries_read += 1
            happened = journal.entries[at]
            spot = journal.entries[at + 1]
            self.band.hear(happened, spot)
            if self._ends_shift(happened, spot, journal.entries[at + 2], journal.entries[at + 3]):
                continue
            if happened != Happened.REMOVED:
                self.shifted = NO_ACTOR
            if happened == Happened.PAUSED or (happened == Happened.ROLLED and self.shows_dice):
                return self._pause(happened, spot, journal.entries[at + 3])
            if happened == Happened.WALKED and self._walks(spot, journal.entries[at + 2]):
                return self.longest_fall + _AFTER_WALK
            self._act_out(journal, at)
        self.forget(journal)
        return NO_PAUSE

    def _act_out(self, journal: Journal, at: int) -> None:
        happened = journal.entries[at]
        spot = journal.entries[at + 1]
        if happened == Happened.STEPPED:
            cell = journal.entries[at + 2]
            self.walk.add(self.centre_x(cell), self.centre_y(cell))
        elif happened == Happened.SAID:
            self.heard = journal.entries[at + 1]
        elif happened == Happened.SHIFTED:
            self._shift(spot, journal.entries[at + 4])
        elif happened == Happened.MOVED:
            self._move(spot, journal.entries[at + 4])
        elif happened == Happened.REMOVED:
            self._remove(spot)
        elif happened == Happened.PLACED:
            self._place(spot, journal.entries[at + 2], journal.entries[at + 3])
        elif happened == Happened.SHOWN:
            way_x = journal.entries[at + 3]
            self._effect(spot, journal.entries[at + 2], way_x, journal.entries[at + 4])
        elif happened == Happened.FACED:
            self.guises.touch(spot)
        elif happened == Happened.BECAME:
            self._cast(spot)
            self._set(spot, journal.entries[at + 2], journal.entries[at + 3])
        elif happened == Happened.JOINED:
            self._join(spot, journal.entries[at + 2], journal.entries[at + 3] != 0)
        elif happened == Happened.LOOKS:
            self._looks(spot, journal.entries[at + 2], journal.entries[at + 3])

    def forget(self, journal: Journal) -> None:
        for entry in range(journal.count if self.view.dice_room() > 0 else 0):
            self.rolls += int(journal.entries[entry * ENTRY_SIZE] == Happened.ROLLED)
        journal.clear()
        self.entries_read = 0

    def _pause(self, happened: int, milliseconds: int, thrown: int) -> int:
        if happened == Happened.PAUSED:
            return max(0, milliseconds)
        self.thrown = thrown
        return _ROLL_PAUSE

    def _walks(self, start: int, cell: int) -> bool:
        """Gives the walk to its token. A clock does not wait, so there it is a plain glide."""
        spot = start - start % self.cells + cell
        if self.walk.length < 2 or self.view.tick_rate() > 0:
            self.walk.forget()
            return False
        self.walk.actor = self._cast(spot) if spot == start else self.actors - 1
        while self.walk.actor != NO_ACTOR and self.actor_spots[self.walk.actor] != spot:
            self.walk.actor -= 1
        self._show(spot)
        self.longest_fall = max(self.longest_fall, self.walk.duration())
        return True

    def _effect(self, spot: int, effect: int, way_x: int, way_y: int) -> None:
        actor = self.actor_at[spot]
        self.has_cascades = True
        if effect == Effect.EXPLODE:
            self.bursts.explode(self.centre_x(spot), self.centre_y(spot))
        elif effect in (Effect.MARK, Effect.BLINK):
            if self.kinds[spot] != NOTHING:
                self.lights.kindle(spot, effect == Effect.BLINK)
                self._show_cell(spot)
        elif actor != NO_ACTOR:
            if effect == Effect.ENTER and self.fates[actor] == Fate.APPEARS:
                self._line_up(actor, way_x * UNIT, way_y * UNIT)
            # A clock does not wait, so there a fall is a glide like any other.
            if self.view.tick_rate() == 0 and self._distance(actor) > 0:
                self.fall_times[actor] = time_to_fall(self._distance(actor))
                self.longest_fall = max(self.longest_fall, self.fall_times[actor] + BOUNCE)

    def _line_up(self, actor: int, way_x: int, way_y: int) -> None:
        """A token that starts at the edge waits beyond it, behind those that enter before it."""
        x = self.start_x[actor]
        y = self.start_y[actor]
        if 0 <= x - way_x < self.width * UNIT and 0 <= y - way_y < self.height * UNIT:
            return
        layer = self.actor_spots[actor] // self.cells
        entry = layer * self.cells + y // UNIT * self.columns + x // UNIT
        if self.enters[actor] or abs(way_x) > UNIT or abs(way_y) > UNIT:
            return
        self.enters[actor] = True
        self.entries[actor] = entry
        self.queues[entry] += 1
        self.start_x[actor] = x - way_x * self.queues[entry]
        self.start_y[actor] = y - way_y * self.queues[entry]

    def _end_falls(self) -> None:
        for actor in range(self.actors):
            if self.enters[actor]:
                self.queues[self.entries[actor]] = 0
        self.longest_fall = 0
        self.walk.forget()

    def _move(self, spot: int, target: int) -> None:
        """A token that lands on another is half of a swap, and the next entry is the other half."""
        if self.swapping:
            self.swapping = False
            return
        self.swapping = self.kinds[target] != NOTHING and spot != target
        self.early.follow(spot, target, self.swapping)
        mover = self._cast(spot)
        other = self._cast(target) if self.swapping else NO_ACTOR
        kind = self.kinds[spot]
        owner = self.owners[spot]
        self._send(other, spot)
        self._set(spot, self.kinds[target], self.owners[target])
        self._send(mover, target)
        self._set(target, kind, owner)

    def _shift(self, spot: int, target: int) -> None:
        self.shifted = self._enlist(spot)
        self.shifted_from = spot
        if self.shifted != NO_ACTOR:
            self.fates[self.shifted] = Fate.JOINS
            self.actor_spots[self.shifted] = target
        self.put_down()

    def _ends_shift(self, happened: int, spot: int, kind: int, owner: int) -> bool:
        """Acts out an entry that only says that a shift began a stack, or used one up."""
        actor = self.shifted
        if actor == NO_ACTOR:
            return False
        if happened == Happened.PLACED and spot == self.actor_spots[actor]:
            self.fates[actor] = Fate.STAYS
            self.actor_at[spot] = actor
            self._set(spot, kind, owner)
            self.shifted = NO_ACTOR
            return True
        if happened == Happened.REMOVED and spot == self.shifted_from:
            if self.actor_at[spot] != NO_ACTOR:
                self.fates[self.actor_at[spot]] = Fate.FLEETING
            self.actor_at[spot] = NO_ACTOR
            self._set(spot, NOTHING, NOBODY)
            self.shifted_from = NOWHERE
            return True
        return False

    def _send(self, actor: int, spot: int) -> None:
        self.actor_at[spot] = actor
        if actor == NO_ACTOR:
            return
        self.actor_spots[actor] = spot
        if self.view.tick_rate() == 0:
            return
        self.flows = self.flows or self._style(self.actor_kinds[actor]) & TURNS != 0
        # On a clock, a leap from edge to edge is a step round the back of the board.
        across = (self.centre_x(spot) - self.start_x[actor]) // UNIT
        along = (self.centre_y(spot) - self.start_y[actor]) // UNIT
        if abs(across) >= max(2, self.width - 1):
            self.start_x[actor] += self.width * (UNIT if across > 0 else -UNIT)
        if abs(along) >= max(2, self.height - 1):
            self.start_y[actor] += self.height * (UNIT if along > 0 else -UNIT)
        if self.view.is_hex() and self._goes_round(actor):
            self.start_x[actor] = self.centre_x(spot)
            self.start_y[actor] = self.centre_y(spot)

    def _remove(self, spot: int) -> None:
        actor = self._cast(spot)
        if actor != NO_ACTOR:
            is_new = self.fates[actor] == Fate.APPEARS
            self.fates[actor] = Fate.FLEETING if is_new else Fate.VANISHES
            if not is_new and self.lights.is_lit(spot):
                self.fates[actor] = Fate.POPS
                self.bursts.sparkle(self.centre_x(spot), self.centre_y(spot))
        self.early.lose(spot)
        self.actor_at[spot] = NO_ACTOR
        self._set(spot, NOTHING, NOBODY)

    def _place(self, spot: int, kind: int, owner: int) -> None:
        if self.kinds[spot] != NOTHING:
            self._remove(spot)
        actor = self._cast(spot)
        if actor != NO_ACTOR:
            self.fates[actor] = Fate.APPEARS
        self._set(spot, kind, owner)

    def _join(self, spot: int, joints: int, has_turned: bool) -> None:
        """A token that has turned is there at once, as its cells cannot glide round as one."""
        if self.kinds[spot] < 0:
            return
        kind = self.kinds[spot] % JOINED + JOINED * joints
        actor = self.actor_at[spot]
        if actor != NO_ACTOR:
            self.actor_kinds[actor] = self.actor_kinds[actor] % JOINED + JOINED * joints
            if has_turned:
                self.start_x[actor] = self.centre_x(spot)
                self.start_y[actor] = self.centre_y(spot)
        self._set(spot, kind, self.owners[spot])

    def _looks(self, spot: int, kind: int, owner: int) -> None:
        """A cover fades away. What goes under one is not seen to leave, as it may be a secret."""
        if self.actor_at[spot] != NO_ACTOR:
            self.fates[self.actor_at[spot]] = Fate.FLEETING
            self.actor_at[spot] = NO_ACTOR
        if self.kinds[spot] == UNSEEN and kind != UNSEEN:
            self._remove(spot)
        self._set(spot, kind, owner)
