"""What the pointer and the keys mean."""

from typing import Final

from runtime_player.console.picker import NO_MOVE
from runtime_player.console.referee import Referee
from runtime_player.console.refusal import Refusal
from runtime_player.console.scene import UNIT
from runtime_player.console.stage import Stage
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE, Key, Status

_DRAG_DISTANCE: Final = UNIT // 6


class Controls:
    def __init__(self, referee: Referee, stage: Stage) -> None:
        self.referee = referee
        self.picker = referee.picker
        self.marker = referee.marker
        self.stage = stage
        self.held = NOWHERE  # the selected cell on which the pointer went down
        self.gripped = NOWHERE  # the cell of that token which is under the pointer
        self.held_x = 0
        self.held_y = 0
        self.was_selected = False
        self.is_dragging = False
        self.refusal = Refusal()

    def press(self, x: int, y: int) -> None:
        self.let_go()
        self.marker.cursor = NOWHERE
        cell = self.stage.cell_under(x, y)
        if self._must_wait():
            self.stage.early.press(cell, self.stage.aim_at(cell))
            return
        self.referee.hurry()
        self._press(cell, x, y)

    def catch_up(self) -> None:
        """Once a cascade is over, makes the clicks that have waited for it."""
        early = self.stage.early
        while early.taken < early.count and not self.referee.director.acting:
            cell = early.take()
            is_held = early.taken == early.count
            end = cell if is_held else early.take()
            if cell == NOWHERE or end == NOWHERE:
                early.forget()
                self.picker.cancel()
                return
            self._press(cell, self.stage.centre_x(cell), self.stage.centre_y(cell))
            # A pointer that is still down goes on dragging, unless its token has fallen away.
            if not is_held or cell != early.pressed_on:
                self._release(end)
        if early.taken == early.count:
            early.forget()

    def _press(self, under: int, x: int, y: int) -> None:
        cell = self.marker.grip.meant(under)
        self.was_selected = self.picker.is_last_click(cell) and not self.picker.continues(cell)
        if not self.was_selected and not self._selects_blindly(cell) and self._click(cell):
            return
        if self.picker.is_last_click(cell):
            self.held = cell
            self.gripped = under
            self.held_x = x
            self.held_y = y

    def drag(self, x: int, y: int) -> None:
        if not self._is_holding():
            return
        if abs(x - self.held_x) + abs(y - self.held_y) > _DRAG_DISTANCE:
            self.is_dragging = True
        if self.is_dragging and self.picker.clicks == 1:
            x = max(0, min(x, self.stage.width * UNIT))
            y = max(0, min(y, self.stage.height * UNIT))
            self.stage.lift(self.gripped, self.picker.seat, x, y)

    def release(self, x: int, y: int) -> None:
        cell = self.stage.cell_under(x, y)
        if self.stage.early.is_down():
            self.stage.early.release(cell, self.stage.aim_at(cell))
        else:
            self._release(self._flicked_to(cell, x, y))

    def _flicked_to(self, cell: int, x: int, y: int) -> int:
        """Where moves are hidden, a token that is dragged on past its neighbour is meant for it."""
        stage = self.stage
        if not self._is_holding() or not stage.view.hides_moves() or self.picker.continues(cell):
            return cell
        across = x - stage.centre_x(self.held)
        along = y - stage.centre_y(self.held)
        reach = max(abs(across), abs(along))
        if reach < UNIT or 2 * min(abs(across), abs(along)) > reach:
            return cell
        next_x = stage.centre_x(self.held) + across * UNIT // reach
        other = stage.cell_under(next_x, stage.centre_y(self.held) + along * UNIT // reach)
        return other if self._holds_token(other) and self.picker.continues(other) else cell

    def _release(self, cell: int) -> None:
        if self._is_holding():
            is_still = cell == self.gripped
            cell = self.held if is_still else self.marker.grip.dropped(self.gripped, cell)
            if cell != self.held and self.picker.continues(cell):
                self._click(cell)
            elif cell == self.held and self.was_selected and not self.is_dragging:
                self.picker.cancel()
            elif cell != self.held and cell != NOWHERE:
                self.refusal.begin(self.picker.seat, self.picker.clicked, self.picker.clicks)
                self.refusal.add(cell)
                if self.stage.view.hides_moves():
                    self.picker.cancel()
        elif self.refusal.is_pending and self._holds_token(self.refusal.only_cell()):
            self.refusal.add(self.marker.grip.meant(cell))
        self.refusal.tell()
        self.let_go()

    def let_go(self) -> None:
        self.held = NOWHERE
        self.is_dragging = False
        self.stage.put_down()

    def click(self, cell: int) -> None:
        self.press(self.stage.centre_x(cell), self.stage.centre_y(cell))
        self.release(self.stage.centre_x(cell), self.stage.centre_y(cell))

    def key(self, key: Key, pad: int) -> None:
        self.let_go()
        if self.referee.is_ticking():
            self._queue(key, pad)
            return
        if self._must_wait() and self.marker.cursor != NOWHERE:
            self._steer(key)
            return
        # A key that is pressed twice must not show the next person's cards.
        was_awaited = self.referee.awaited != NOBODY
        self.referee.hurry()
        if was_awaited and key == Key.ACTION:
            self.referee.reveal()
        elif self.picker.uses_key(key) and not self._needs_token():
            self._check_key(key)
            self.play(self.picker.press_key(key))
        elif self.referee.is_waiting():
            if self.marker.cursor == NOWHERE:
                self._check_key(key)
            self._steer(key)

    def cancel(self) -> None:
        self.let_go()
        self.refusal.forget()
        self.stage.early.forget()
        self.marker.guiding = False
        if self.picker.can_cancel():
            self.picker.cancel()
        else:
            self.referee.clock.running = False

    def play(self, index: int) -> bool:
        if index != NO_MOVE:
            self.referee.play(self.picker.moves, index)
        return index != NO_MOVE

    def _must_wait(self) -> bool:
        return self.referee.director.is_cascading() or self.stage.early.count > 0

    def _selects_blindly(self, cell: int) -> bool:
        """Where moves are hidden any token can be selected, and a wrong second click drops it.

        That click may be the start of a drag, so its token is held until the pointer is up.
        """
        picker = self.picker
        if not self.stage.view.hides_moves() or picker.given > 0 or picker.continues(cell):
            return False
        if not self._holds_token(cell) or not picker.has_long_gestures():
            return False
        self.refusal.forget()
        if picker.clicks > 0 and not self._is_own(cell):
            self._refuse(cell)
            self.was_selected = True
        picker.select(cell)
        return True

    def _is_holding(self) -> bool:
        return self.held != NOWHERE and self.picker.is_last_click(self.held)

    def _needs_token(self) -> bool:
        """While several tokens answer to keys, the keys steer the cursor to choose one."""
        return self.picker.clicks == 0 and self.picker.keyed_tokens_differ()

    def _click(self, cell: int) -> bool:
        """Says whether it made a move."""
        if self.picker.seat != NOBODY and self.picker.accepts(cell):
            self.marker.guiding = False
            self.refusal.forget()
            return self.play(self.picker.click(cell))
        self._refuse(cell)
        if self.picker.seat != NOBODY:
            self.marker.guiding = cell != NOWHERE
            self.picker.cancel()
        return False

    def _refuse(self, cell: int) -> None:
        """A click on a token of one's own starts afresh. One that cannot move stays in mind."""
        picker, refusal = self.picker, self.refusal
        if cell == NOWHERE or self.referee.awaited != NOBODY:
            refusal.forget()
            return
        if self._is_own(cell):
            refusal.begin(picker.seat, picker.clicked, 0)
        elif picker.clicks > 0 or not (self.marker.guiding and self._is_own(refusal.only_cell())):
            refusal.begin(picker.seat, picker.clicked, picker.clicks)
        refusal.add(cell)

    def _holds_token(self, cell: int) -> bool:
        for layer in range(self.stage.view.layers() if cell != NOWHERE else 0):
            if self.stage.view.kind_at(cell + layer * self.stage.cells) != NOTHING:
                return True
        return False

    def _is_own(self, cell: int) -> bool:
        for layer in range(self.stage.view.layers() if cell != NOWHERE else 0):
            owner = self.stage.view.owner_at(cell + layer * self.stage.cells)
            if owner != NOBODY and owner == self.picker.seat:
                return True
        return False

    def _check_key(self, key: Key) -> None:
        if self.picker.seat != NOBODY and not self.picker.answers(key):
            self.refusal.begin(self.picker.seat, self.picker.clicked, min(self.picker.clicks, 1))
            self.refusal.tell_of_key(key)

    def _queue(self, key: Key, pad: int) -> None:
        seats = self.referee.seats
        seat = seats.at_pad(pad)
        if seat != NOBODY:
            # A key that waits behind another may be legal by the time that it is due.
            is_next = seat == self.picker.seat and seats.keys.counts[seat] == 0
            if is_next and not self.referee.clock.running and not self.stage.view.holds_keys():
                self._check_key(key)
            seats.keys.push(seat, key)
        self.referee.start_clock()

    def _steer(self, key: Key) -> None:
        cursor = self.marker.cursor
        if cursor == NOWHERE:
            cursor = self._first_cursor()
        elif key == Key.ACTION:
            self.click(cursor)
            if self.referee.rules.status() > Status.WAITING:
                return
        elif key in (Key.UP, Key.DOWN):
            cursor = self._in_next_row(cursor, 1 if key == Key.UP else -1)
        elif key in (Key.LEFT, Key.RIGHT):
            cursor = self._along_row(cursor, 1 if key == Key.RIGHT else -1)
        self.marker.cursor = max(cursor, NOWHERE)

    def _along_row(self, cell: int, step: int) -> int:
        """The next cell that way, over any gap, or the same one if there is none."""
        columns = self.stage.columns
        other = cell + step
        while other // columns == cell // columns:
            if self.stage.view.has_cell(other):
                return other
            other += step
        return cell

    def _in_next_row(self, cell: int, step: int) -> int:
        """The nearest cell of the next row that has any, so that arrows reach every cell."""
        columns = self.stage.columns
        place = cell + step * columns
        while 0 <= place < self.stage.cells:
            if self.stage.view.has_cell(place):
                return place
            left = self._along_row(place, -1)
            right = self._along_row(place, 1)
            if left != place and (right == place or place - left <= right - place):
                return left
            if right != place:
                return right
            place += step * columns
        return cell

    def _first_cursor(self) -> int:
        if self.picker.clicks > 0:
            return self.picker.clicked[self.picker.clicks - 1]
        for index in range(self.picker.count):
            cell = self.picker.next_cell(index)
            if cell != NOWHERE:
                return cell
        return self._in_next_row(-self.stage.columns, 1)
