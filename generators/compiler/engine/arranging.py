from generators.compiler.engine.free.givens import FREE
from generators.compiler.engine.givens import (
    ENDS_AT_ONCE,
    EVENT_LIMIT,
    FOLLOW_UP_LIMIT,
    KIND_LAYERS,
    KIND_STACKS,
    LAYERS,
    MARKS,
    PILE_STARTS,
    PILES,
    REORDERS,
    SEATS,
    SPOTS,
    STACKS,
    TICK_RATE,
    TOGETHER,
    VALUES,
)
from generators.compiler.engine.spots import is_shared, layer_for, spot_of
from generators.compiler.engine.together import Together
from generators.compiler.engine.turns import Stage
from runtime_player.kernel.rows import ARRANGEMENT_SIZE, Arranged
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE, Fault, Result, Status


class Arranging(Together):
    """Changes by hand. They raise no events, and the playout build leaves them out."""

    def arrange(self, rows: list[int], count: int) -> int:
        for row in range(count):
            at = row * ARRANGEMENT_SIZE
            if not self.arrange_one(
                rows[at], rows[at + 1], rows[at + 2], rows[at + 3], rows[at + 4]
            ):
                return row
        return count

    def arrange_one(self, what: int, first: int, second: int, third: int, fourth: int) -> bool:
        if what == Arranged.EMPTY_BOARD:
            self.wipe_board()
        elif what == Arranged.EMPTY_SPOT:
            self.wipe(first)
        elif what == Arranged.TOKEN:
            layer = layer_for(second, self.owner_for(second, third))
            return self.stand(spot_of(first, layer), second, third, fourth)
        elif VALUES and what == Arranged.VALUE:
            self.values[first] = second
        elif MARKS and what == Arranged.MARK:
            spot = first if second == NOTHING else spot_of(first, KIND_LAYERS[second])
            if is_shared(spot):
                spot = self.shared_spot(first, self.seat)
            if second != NOTHING and self.kind_at(spot) != second:
                return False
            self.values[VALUES + third * SPOTS + self.home_of(third, spot)] = fourth
        elif PILES and what == Arranged.EMPTY_PILE:
            while self.heights[first]:
                self.take_from(first, self.heights[first] - 1)
        elif PILES and what == Arranged.FACE:
            if 0 <= second < self.heights[first]:
                self.lay(PILE_STARTS[first] + second, self.pile_kind(first, second), third)
        elif PILES and what == Arranged.PILED:
            has_room = PILE_STARTS[first] + self.heights[first] < PILE_STARTS[first + 1]
            return has_room and self.add_to(first, second)
        else:
            return self.arrange_play(what, first, second, third, fourth)
        return True

    def arrange_play(self, what: int, first: int, second: int, third: int, fourth: int) -> bool:
        if what == Arranged.TURN:
            self.hand_turn_to(first, second)
        elif what == Arranged.SEAT:
            if not REORDERS:
                return second == 0 and third == 0
            self.out = self.out & ~(1 << first) | second << first
            self.misses[first] = third
        elif FOLLOW_UP_LIMIT and what == Arranged.FOLLOW_UP:
            self.await_follow_up(first, second, third, fourth != 0)
        elif what == Arranged.CHANCE:
            self.chance[first] = second
        elif what == Arranged.FREE:
            return FREE and self.arrange_free(first, second, third)
        elif FREE and what == Arranged.FACT:
            self.arrange_fact(first, second, third)
        elif what == Arranged.DONE:
            self.mend_bodies()
            if FREE:
                self.clear_remains()
            self.reopen()
        return True

    def wipe_board(self) -> None:
        for spot in range(SPOTS):
            self.wipe(spot)
        if FREE:
            self.clear_free()

    def stand(self, spot: int, kind: int, seat: int, count: int) -> bool:
        if count < 1 or (count > 1 and KIND_STACKS[kind] == 0):
            return False
        owner = self.owner_for(kind, seat)
        self.wipe(spot)
        self.put(spot, kind, owner)
        self.start_marks(spot, kind, owner, NOTHING)
        if STACKS:
            self.extras[spot] = count - 1
        return True

    def hand_turn_to(self, seat: int, number: int) -> None:
        """The turn starts afresh, as if the seat before had just moved."""
        self.clear_queues()
        self.drop_round()
        self.has_interjected = False
        self.stage = Stage.TURN_STARTED
        self.turn_number = max(1, number if number else self.turn_number)
        self.played = 0
        if not TICK_RATE:
            self.seat = seat
            self.next_seat = NOBODY
            is_first = seat == 0 and self.turn_number == 1
            self.last_seat = NOBODY if is_first else (seat + SEATS - 1) % SEATS
        self.clear_due()

    def await_follow_up(self, cell: int, name: int, seat: int, is_optional: bool) -> None:
        self.stage = Stage.MOVED
        self.due_move = name
        self.due_seat = seat
        self.may_decline = is_optional
        self.due_token = cell
        for layer in range(LAYERS - 1, -1, -1):
            if cell != NOWHERE and self.is_taken(spot_of(cell, layer)):
                self.due_token = spot_of(cell, layer)

    def reopen(self) -> None:
        """Forgets any end or fault. Settling then tests the endings, and for a move to make."""
        self.state = Status.RUNNING
        self.trouble = Fault.NONE
        self.blamed = NOTHING
        self.ended_by = NOTHING
        self.has_results = False
        self.changed = False
        self.steps = 0
        self.choices.seat = NOBODY
        for seat in range(SEATS):
            self.results[seat] = Result.NONE
        if EVENT_LIMIT:
            self.events.clear()
        if TOGETHER and self.open_round != NOTHING:
            self.clear_due()  # the round asks that seat again
        elif FOLLOW_UP_LIMIT and self.due_move != NOTHING:
            self.has_followed_up = True
            self.queue_due_again()
        elif ENDS_AT_ONCE and self.stage == Stage.TURN_STARTED and self.last_seat != NOBODY:
            # These endings are written for the player who has just moved.
            to_move = self.seat
            self.seat = self.last_seat
            self.stage = Stage.MOVED
            self.test_endings(True)
            self.seat = to_move
            self.stage = Stage.TURN_STARTED
            self.choices.seat = NOBODY

    def queue_due_again(self) -> None:
        """It goes first, and is skipped like any other if it is no longer legal."""
        waiting = self.follow_ups.count
        is_tied = self.due_token != NOWHERE
        last_filed = self.filed
        if self.is_asking():
            self.filed = self.question
            self.due_token = self.asker
        self.queue_up(self.due_move, self.due_seat, self.due_token, is_tied, self.may_decline)
        self.filed = last_filed
        for _ in range(waiting):
            token = self.follow_ups.next_cell()
            self.follow_ups.push(self.follow_ups.pop(), token)
        self.clear_due()

    def turn_holder(self) -> int:
        return self.seat
