"""The engine of the trace build. It plays as the plain one does, and notes what it does."""

from generators.compiler.engine.events import Event
from generators.compiler.engine.free.givens import FACTS
from generators.compiler.engine.givens import EVENT_LIMIT, STACKS
from generators.compiler.engine.recording import Noted, Recording
from generators.compiler.engine.spots import cell_of
from runtime_player.kernel.free_rows import Fact
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import MOVE_SIZE, NOTHING, NOWHERE, Fault


class Rules(Recording):
    """It has the plain engine's name, by which compiled cards and hosts call it."""

    def play(self, moves: list[int], index: int) -> None:
        if self.watched and not self.recorder.is_quiet:
            self.ready_stand_in(self).run_guards(moves, index * MOVE_SIZE)
        super().play(moves, index)

    def carry_out(self, seat: int) -> None:
        if self.watched and not self.recorder.is_quiet:
            self.ready_stand_in(self).run_guards(self.sealed, seat * MOVE_SIZE)
        super().carry_out(seat)

    def step(self) -> None:
        self.point(Noted.STEPPED, self.events.first, 0, 0, 0)
        super().step()

    def announce(self, event: Event, kind: int, owner: int, where: int, token: int) -> None:
        cell = cell_of(where)
        if EVENT_LIMIT and self.watched and not self.listens(event, kind, owner, cell):
            slot = self.events.slot(self.events.count)
            self.jot(Noted.UNHEARD, event | kind << 3, owner, cell, slot)
        super().announce(event, kind, owner, where, token)

    def run_event(self) -> None:
        code = self.events.codes[self.events.first]
        if self.watched and code >= 0:
            self.jot(Noted.RAISED, code, 0, 0, 0)
        super().run_event()

    def take_follow_up(self) -> bool:
        if not self.watched:
            return super().take_follow_up()
        self.recorder.is_following = True
        is_due = super().take_follow_up()
        self.recorder.is_following = False
        if is_due:
            self.note_follow_up(True)
        return is_due

    def clear_due(self) -> None:
        if self.watched and self.recorder.is_following:
            self.note_follow_up(False)
        super().clear_due()

    def note_follow_up(self, is_due: bool) -> None:
        if self.point(Noted.FOLLOWED, self.due_move, self.due_seat, int(is_due), 0):
            self.see_token(self.due_token)

    def concludes(self, ending: int) -> bool:
        if self.watched and self.has_results:
            self.jot(Noted.CONCLUDED, 0, 0, 0, 0)
        return super().concludes(ending)

    def fail(self, fault: Fault, source: int) -> None:
        if self.trouble == Fault.NONE:
            self.point(Noted.FAILED, fault, source, 0, 0)
        super().fail(fault, source)

    def set_value(self, slot: int, value: int) -> None:
        if self.watched and slot != NOTHING and self.values[slot] != value:
            self.jot(Noted.SET, slot, self.values[slot], value, 0)
        super().set_value(slot, value)

    def set_fact(self, at: int, value: int) -> None:
        if self.facts[at] != value:
            self.note_fact(at // FACTS, at % FACTS, self.facts[at], value)
        super().set_fact(at, value)

    def take_kind(self, slot: int, kind: int, old: int, seat: int) -> None:
        super().take_kind(slot, kind, old, seat)
        self.note_fact(slot, Fact.LIVING, old, kind)

    def note_fact(self, slot: int, fact: int, old: int, new: int) -> None:
        if self.watched:
            whose = self.kind_of(slot) | self.fact_of(slot, Fact.OWNER) + 1 << 8
            self.jot(Noted.FREE_SET, slot, whose | fact << 12, old, new)

    def note(self, happened: Happened, first: int, second: int, third: int, fourth: int) -> None:
        if happened == Happened.MOVED:
            self.note_height(fourth)
        elif happened in (Happened.PLACED, Happened.REMOVED, Happened.BECAME):
            self.note_height(first)
        super().note(happened, first, second, third, fourth)

    def clear(self, spot: int) -> None:
        self.note_height(spot)
        super().clear(spot)

    def note_height(self, spot: int) -> None:
        if STACKS and self.watched and spot != NOWHERE and self.extras[spot] > 0:
            self.jot(Noted.TALL, self.extras[spot] + 1, 0, 0, 0)

    def become_one(self, spot: int, kind: int, seat: int) -> None:
        if self.watched:
            self.jot(Noted.OWNED, self.owner_at(spot), 0, 0, 0)
        super().become_one(spot, kind, seat)

    def add_one(self, spot: int, kind: int, owner: int, entry: int) -> None:
        if STACKS and self.watched and self.joins(spot, kind, owner):
            self.jot(Noted.STACKED, spot, kind, owner, 0)
        # Where a dropped token is seen to come from is no part of the rules.
        super().add_one(spot, kind, owner, spot)

    def take_one(self, spot: int, kind: int, owner: int) -> None:
        if STACKS and self.watched and self.extras[spot] > 0:
            self.jot(Noted.UNSTACKED, spot, kind, owner, 0)
        super().take_one(spot, kind, owner)

    def add_to(self, pile: int, kind: int) -> bool:
        if self.watched:
            self.jot(Noted.HANDLED, kind, 0, 0, 0)
        return super().add_to(pile, kind)

    def take_from(self, pile: int, index: int) -> None:
        if self.watched:
            self.jot(Noted.HANDLED, self.pile_kind(pile, index), 0, 0, 0)
        super().take_from(pile, index)
