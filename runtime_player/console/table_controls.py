"""What the pointer and the keys mean on the table."""

from typing import Final

from runtime_player.console.card_picker import CardPicker, Grasp
from runtime_player.console.controls import Controls
from runtime_player.console.fittings import TABLE_SIDE, Fit, Seating
from runtime_player.console.picker import NO_MOVE
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE, UNSEEN, Key

AWAY: Final = -2 * TABLE_SIDE
"""Where the pointer is once it has left."""


class TableControls:
    """Its input methods say whether the input was for the table, and so not for the board."""

    def __init__(self, controls: Controls, picker: CardPicker) -> None:
        self.controls = controls
        self.referee = controls.referee
        self.picker = picker
        self.dealer = picker.dealer
        self.fittings = picker.dealer.fittings
        self.spreader = picker.dealer.spreader
        self.has_board = picker.rules.has_board()
        self.x = AWAY
        self.y = AWAY
        # What is under the pointer, or else under the cursor.
        self.focus = NOTHING
        self.place = 0
        self.is_keyed = False
        self.is_down = False
        self.is_on_curtain = False
        self.was_held = False
        self.is_dragging = False
        self.down_x = 0
        self.down_y = 0

    def count_in(self, at: int) -> int:
        """A pile that is empty counts as one. So do the dice, unless they are picked singly."""
        if self.fittings.fits[at] == Fit.DICE:
            return max(1, self.picker.single_dice())
        return max(1, self.dealer.cards.counts[self.fittings.which(at)])

    def curtain_y(self) -> int:
        """The middle of the notice to pass the screen on. It lies where the hand will be."""
        fittings = self.fittings
        y = fittings.height // 2
        for at in range(fittings.count):
            is_own = fittings.seatings[at] == Seating.TURNING and fittings.chairs[at] == 0
            if is_own and fittings.fits[at] <= Fit.GRID:
                y = fittings.middle_y(at)
        return max(4 * fittings.em, min(y, fittings.height - 4 * fittings.em))

    def point(self, x: int, y: int) -> None:
        self.x = max(AWAY, min(x, -AWAY))
        self.y = max(AWAY, min(y, -AWAY))
        if self.is_down and self.picker.held != NOTHING:
            distance = abs(self.x - self.down_x) + abs(self.y - self.down_y)
            is_card = self.fittings.fits[self.picker.held] != Fit.DICE
            self.is_dragging = is_card and (self.is_dragging or distance > self.fittings.em)
        elif x != AWAY or not self.is_keyed:
            self.is_keyed = False
            self._find()

    def keep_up(self) -> None:
        """The cards may have changed under the pointer or the cursor."""
        self.is_dragging = self.is_dragging and self.picker.held != NOTHING
        if self.is_keyed:
            self.place = min(self.place, self.count_in(self.focus) - 1)
            self.place = max(self.place, self._first_stop(self.focus))
        elif not self.is_dragging:
            self._find()

    def forget(self) -> None:
        self.focus = NOTHING
        self.is_keyed = False
        self.is_down = False
        self.is_dragging = False

    def press(self) -> bool:
        fittings = self.fittings
        self.is_on_curtain = fittings.count > 0 and self.referee.awaited != NOBODY
        self.is_dragging = False
        self.is_keyed = False
        self._find()
        self.is_down = self.is_on_curtain or self.focus != NOTHING
        # The second half of a double click must not play, or show, a card that is yet to be seen.
        if self.is_down and not self.is_on_curtain and not self.referee.director.acting:
            self.controls.let_go()
            self.referee.marker.cursor = NOWHERE
            self.down_x = self.x
            self.down_y = self.y
            self._take_up()
        return self.is_down

    def release(self, cell: int) -> bool:
        if not self.is_down:
            return False
        self.is_down = False
        if self.is_on_curtain:
            is_on = abs(self.y - self.curtain_y()) < 4 * self.fittings.em
            if is_on and self.referee.awaited != NOBODY:
                self.referee.reveal()
        elif self.picker.held != NOTHING:
            if self.is_dragging:
                self._drop(cell)
            elif self.focus == self.picker.held:
                self._let_go()
        if self.picker.held != NOTHING and not self.has_board:
            self.picker.ask_about_held()
        self.controls.refusal.tell()
        self.is_dragging = False
        return True

    def key(self, key: Key) -> bool:
        referee = self.referee
        if self.fittings.count == 0 or referee.is_ticking():
            return False
        if key == Key.ACTION and self.is_keyed and referee.awaited == NOBODY:
            if referee.director.acting:
                return True
            if self.picker.is_playable(self.focus, self.place) or not self.picker.uses_key(key):
                self._use()
                return True
        if self.picker.uses_key(key) or not Key.UP <= key <= Key.ACTION:
            return False
        if key == Key.ACTION and referee.awaited != NOBODY:
            return False
        if self.is_keyed:
            return self._steer(key)
        if referee.marker.cursor == NOWHERE:
            referee.hurry()
            return self._enter(not self.has_board)
        return False

    def leave_board(self, key: Key) -> None:
        """The board's cursor has met its edge."""
        if self.fittings.count > 0 and not self.referee.is_ticking() and key < Key.ACTION:
            self._enter(True)

    def _find(self) -> None:
        fittings = self.fittings
        self.focus = NOTHING
        for at in range(fittings.count):
            is_dice = fittings.fits[at] == Fit.DICE
            if is_dice and self.count_in(at) == 1 and fittings.holds(at, self.x, self.y):
                self.focus = at
                self.place = 0
            elif fittings.is_home(at) or (is_dice and self.count_in(at) > 1):
                count = self.count_in(at)
                for place in range(count - 1 if fittings.fits[at] == Fit.STACK else 0, count):
                    self.dealer.place(at, place, count)
                    if self.spreader.covers(self.x, self.y):
                        self.focus = at
                        self.place = place

    def _take_up(self) -> None:
        """Or puts what is held on the pile that it can go to."""
        picker = self.picker
        self.was_held = picker.held == self.focus and picker.held_place == self.place
        if picker.held != NOTHING and self._play(picker.only_move(self.focus)):
            return
        if picker.is_playable(self.focus, self.place):
            picker.hold(self.focus, self.place)
            if self.has_board or not self.is_down:  # new buttons would move the table under a drag
                picker.ask_about_held()
        elif not self._refuse_goal():
            self._refuse(self.focus, self.place, NOTHING)
            picker.cancel()

    def _refuse_goal(self) -> bool:
        """If what is held cannot go to the pile in focus, as other cards might."""
        picker = self.picker
        if picker.held == NOTHING or self.focus == NOTHING or picker.is_goal(self.focus):
            return False
        return self._refuse(picker.held, picker.held_place, self.focus)

    def _refuse(self, home: int, place: int, goal: int) -> bool:
        """Tells of the move that would take this to the goal, if the game has one."""
        picker = self.picker
        at = NOTHING if picker.seat == NOBODY else picker.handle_between(home, goal)
        if at == NOTHING:
            return False
        handle = picker.handles[at]
        pick = NOTHING if handle.grasp == Grasp.PILE else handle.pick
        value = place + 1
        if handle.pile != NOTHING:
            pile = self.fittings.which(home)
            count = self.dealer.cards.counts[pile]
            value = count - place
            if handle.grasp == Grasp.KIND:
                value = self.dealer.cards.kinds[pile * self.dealer.room + place]
            if count == 0 or value < 0:
                pick = NOTHING
        self.controls.refusal.add_move(picker.seat, handle.move, pick, value)
        picker.cancel()
        return True

    def _play_the_only_move(self) -> bool:
        return not self.picker.has_several_goals() and self._play(self.picker.only_move(NOTHING))

    def _let_go(self) -> None:
        if not self._play_the_only_move() and self.was_held:
            self.picker.cancel()

    def _drop(self, cell: int) -> None:
        """A card that is brought back to its own pile is not played."""
        picker = self.picker
        if self.fittings.holds(picker.held, self.x, self.y):
            picker.cancel()
            return
        self._find()
        for at in range(self.fittings.count if self.focus == NOTHING else 0):
            if self.fittings.is_home(at) and self.fittings.holds(at, self.x, self.y):
                self.focus = at
                self.place = 0
        if self.focus != NOTHING and self._play(picker.only_move(self.focus)):
            return
        if self.has_board and cell != NOWHERE and picker.continues(cell):
            self._play(picker.click(cell))
        elif not self._refuse_goal():
            self._play_the_only_move()

    def _play(self, index: int) -> bool:
        if index != NO_MOVE and self.fittings.fits[self.picker.held] != Fit.DICE:
            first = self.fittings.which(self.picker.held) * self.dealer.room
            self.dealer.played = first + self.picker.held_place
            self.dealer.drop_x = max(0, self.x) if self.is_dragging else NOTHING
            self.dealer.drop_y = self.y
        return self.controls.play(index)

    def _use(self) -> None:
        """The cursor follows a card that wants a cell onto the board."""
        picker = self.picker
        self._take_up()
        self.controls.refusal.tell()
        if picker.held != NOTHING:
            self._let_go()
        for index in range(picker.count if picker.held != NOTHING and self.has_board else 0):
            if self.is_keyed and picker.next_cell(index) != NOWHERE:
                self.referee.marker.cursor = picker.next_cell(index)
                self.forget()

    def _is_stop(self, at: int) -> bool:
        return self.fittings.fits[at] == Fit.DICE or self.fittings.is_home(at)

    def _first_stop(self, at: int) -> int:
        """A stack is one stop, and so are cards that can be neither seen nor played."""
        count = self.count_in(at)
        if self.fittings.fits[at] == Fit.DICE:
            return 0
        if self.fittings.fits[at] == Fit.STACK:
            return count - 1
        first = self.fittings.which(at) * self.dealer.room
        for place in range(count - 1):
            if self.dealer.cards.kinds[first + place] != UNSEEN:
                return 0
            if self.picker.is_playable(at, place):
                return 0
        return count - 1

    def _enter(self, is_wanted: bool) -> bool:
        """At the lowest thing that can be played or, if the cursor must come, the lowest of all."""
        best = NOTHING
        for at in range(self.fittings.count):
            for place in range(self.count_in(at) - 1 if self._is_stop(at) else -1, -1, -1):
                is_playable = place >= self._first_stop(at) and self.picker.is_playable(at, place)
                rank = self._rank(at) + (1 << 28) * int(is_playable)
                if (is_wanted or is_playable) and rank >= best:
                    best = rank
                    self._go(at, max(place, self._first_stop(at)))
        return best != NOTHING

    def _go(self, at: int, place: int) -> None:
        self.focus = at
        self.place = place
        self.is_keyed = True
        self.referee.marker.cursor = NOWHERE

    def _rank(self, at: int) -> int:
        """Its place in reading order."""
        fittings = self.fittings
        line = (fittings.middle_y(at) + 8) // 32
        return (line * TABLE_SIDE + fittings.lefts[at]) * 256 + at % 256

    def _steer(self, key: Key) -> bool:
        """Left and right go by cards, up and down by piles. Past the last comes the board."""
        step = 1 if key in (Key.RIGHT, Key.DOWN) else -1
        place = self.place + step
        is_along = key in (Key.LEFT, Key.RIGHT)
        if is_along and self._first_stop(self.focus) <= place < self.count_in(self.focus):
            self.place = place
            return True
        ahead = self._after(self._rank(self.focus) * step, step)
        if ahead == NOTHING and self.has_board:
            self.forget()
            return False
        if ahead == NOTHING:
            ahead = self._after(-(1 << 29), step)
        self._go(ahead, self.count_in(ahead) - 1 if key == Key.LEFT else self._first_stop(ahead))
        return True

    def _after(self, rank: int, step: int) -> int:
        found = NOTHING
        for at in range(self.fittings.count):
            is_nearer = found == NOTHING or self._rank(at) * step < self._rank(found) * step
            if is_nearer and self._rank(at) * step > rank and self._is_stop(at):
                found = at
        return found
