"""What the trace build writes in the journal, and the copies that it works with.

Whatever is only looked at is worked out on a copy, so tracing cannot change a game.
"""

from abc import abstractmethod
from enum import IntEnum
from typing import Final, Self

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.free.givens import SLOTS
from generators.compiler.engine.givens import LAYERS, PREFERENCES, REHEARSALS, TRIES
from generators.compiler.engine.rules import Rules
from generators.compiler.engine.spots import spot_of
from generators.compiler.engine.turns import Stage
from runtime_player.kernel.free_rows import Fact
from runtime_player.kernel.journal import Happened, Journal
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE, Fault
from runtime_player.kernel.subset import CellSet, copy_record

_MASK_BITS: Final = 30


class Noted(IntEnum):
    """Entries of the journal, beside those of `Happened`."""

    # The points at which the state can be kept.
    OPENED = 20  # site, me, here
    CLOSED = 21  # site, me, here
    STEPPED = 22  # the slot of the first event in the queue
    FOLLOWED = 23  # follow-up, seat, whether it is due. TOKEN follows
    FAILED = 24  # fault, source
    # What happened.
    RAISED = 30  # a token's event, as the queue holds it
    UNHEARD = 31  # event and kind, owner, cell, the slot that it would have had in the queue
    SET = 32  # value slot, old value, new value
    STACKED = 33  # spot, kind, owner
    UNSTACKED = 34  # spot, kind, owner
    HANDLED = 35  # the kind that the next DEALT is about
    CONCLUDED = 36
    OWNED = 37  # by whom the token of the next BECAME was
    TALL = 38  # the height of the stack that the next change is about
    FREE_SET = 39  # slot; its kind, owner + 1 and Fact, from bits 0, 8 and 12; old and new value
    # What a site saw. The members of a set come before its VALUE, and the token on a cell after.
    VALUE = 40  # its number in the site, value, fault
    MEMBER = 41  # value
    SPAN = 42  # lowest, highest
    MASK = 43  # first cell, a bit for each from there
    TOKEN = 44  # kind, owner, height, spot


class Recorder:
    def __init__(self) -> None:
        self.points = 0
        self.most_points = 0
        self.kept_point = NOTHING
        self.is_cut = False
        self.is_following = False
        self.is_quiet = False  # it notes what changes, and not what runs


class Recording(Rules):
    recorder: Recorder
    probe: "Recording"  # on which a site's values are worked out
    stand_in: "Recording"  # on which guards and questions run
    kept: "Recording"  # the state at the recorder's kept point

    @abstractmethod
    def run_guards(self, moves: list[int], at: int) -> None: ...

    @abstractmethod
    def run_question(self, which: int, given: list[int]) -> None: ...

    def equip(self, capacity: int) -> None:
        """Gives it all that it needs to record while it is watched."""
        spare = Choices()
        self.recorder = Recorder()
        self.journal = Journal(capacity)
        self.kept = self.lend(type(self)(self.choices))
        self.probe = self.lend(type(self)(spare))
        self.stand_in = self.lend(type(self)(spare))
        self.stand_in.probe = self.probe
        self.stand_in.kept = self.kept

    def lend(self, other: Self) -> Self:
        other.recorder = self.recorder
        other.journal = self.journal
        if REHEARSALS:
            other.rehearsal = self.rehearsal
        if TRIES:
            other.trial = self.trial
        if PREFERENCES:
            other.deeper = self.deeper
        return other

    def record(self, most_points: int, kept_point: int) -> None:
        self.journal.clear()
        self.recorder.points = 0
        self.recorder.most_points = most_points
        self.recorder.kept_point = kept_point
        self.recorder.is_cut = False
        self.recorder.is_quiet = False
        self.watched = True

    def jot(self, noted: Noted, first: int, second: int, third: int, fourth: int) -> None:
        self.journal.add(Happened(noted), first, second, third, fourth)

    def point(self, noted: Noted, first: int, second: int, third: int, fourth: int) -> bool:
        """Says whether it is recording."""
        if not self.watched or self.recorder.is_quiet:
            return False
        recorder = self.recorder
        if recorder.points == recorder.most_points or self.journal.overflowed:
            recorder.is_cut = True
            self.watched = False
            return False
        if recorder.points == recorder.kept_point:
            self.kept.copy_from(self)
        recorder.points += 1
        self.jot(noted, first, second, third, fourth)
        return True

    # For compiled cards.

    def opens(self, site: int, me: int, here: int) -> bool:
        return self.point(Noted.OPENED, site, me, here, 0)

    def closes(self, site: int, me: int, here: int) -> None:
        self.point(Noted.CLOSED, site, me, here, 0)

    def fresh_probe(self) -> "Recording":
        probe = self.probe
        copy_record(probe, self)
        probe.watched = False
        probe.history = self.history
        probe.choices.seat = NOBODY
        probe.clear_queues()
        probe.forgive()
        return probe

    def forgive(self) -> None:
        self.trouble = Fault.NONE
        self.steps = 0

    def take_up(self, token: int) -> None:
        """Readies the probe for a move, as a trial is readied."""
        self.stage = Stage.MOVED
        self.here = token

    def see(self, which: int, value: int) -> None:
        self.jot(Noted.VALUE, which, value, self.trouble, 0)
        self.forgive()

    def see_cell(self, which: int, cell: int, layer: int) -> None:
        self.see(which, cell)
        self.see_token(spot_of(cell, layer))

    def see_free(self, which: int, token: int) -> None:
        self.see(which, token)
        spot = token - SLOTS if token >= SLOTS else NOWHERE
        self.jot(Noted.TOKEN, self.kind_of(token), self.fact_of(token, Fact.OWNER), 1, spot)

    def see_token(self, spot: int) -> None:
        self.jot(Noted.TOKEN, self.kind_at(spot), self.owner_at(spot), self.how_many(spot), spot)

    def see_member(self, value: int, is_there: bool) -> None:
        if is_there:
            self.jot(Noted.MEMBER, value, 0, 0, 0)

    def see_span(self, lowest: int, highest: int) -> None:
        self.jot(Noted.SPAN, lowest, highest, 0, 0)

    def see_cells(self, cells: CellSet) -> None:
        first = 0
        mask = 0
        for cell in cells:
            if cell >= first + _MASK_BITS:
                self.jot(Noted.MASK, first, mask, 0, 0)
                first = cell
                mask = 0
            mask |= 1 << cell - first
        self.jot(Noted.MASK, first, mask, 0, 0)

    # For the host.

    def ready_stand_in(self, game: "Recording") -> "Recording":
        self.stand_in.copy_from(game)
        self.stand_in.watched = True
        return self.stand_in

    def ask(self, which: int, given: list[int]) -> None:
        """Puts a question about the state that was kept."""
        self.ready_stand_in(self.kept).run_question(which, given)

    def write_tokens(self, numbers: list[int]) -> int:
        """Four numbers for each token: its spot, kind, owner and height."""
        at = 0
        for layer in range(LAYERS):
            for cell in self.occupied[layer]:
                spot = spot_of(cell, layer)
                numbers[at] = spot
                numbers[at + 1] = self.kind_at(spot)
                numbers[at + 2] = self.owner_at(spot)
                numbers[at + 3] = self.how_many(spot)
                at += 4
        return at
