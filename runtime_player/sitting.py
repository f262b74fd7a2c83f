"""Input and time, as a host passes them to a console."""

from abc import ABC, abstractmethod
from math import floor
from time import monotonic_ns

from model.wording import phrase
from runtime_player.console.console import LONGEST_ADVANCE, Console
from runtime_player.console.referee import IDLE
from runtime_player.console.scene import UNIT
from runtime_player.console.table_controls import AWAY
from runtime_player.display import Display
from runtime_player.kernel.rules import NOBODY, Key, Status
from runtime_player.match import Match
from runtime_player.notation import (
    IllegalMove,
    NamedMove,
    describe_move,
    find_move,
)
from runtime_player.table_art import TableArt, TablePlan
from runtime_player.typed_moves import read_typed, typed_moves

_NANOSECONDS = 1_000_000  # in a millisecond
_LONGEST_SPELL = LONGEST_ADVANCE * _NANOSECONDS


class Sitting(ABC):
    def __init__(self, match: Match, console: Console) -> None:
        self.match = match
        self.manifest = match.manifest
        self.console = console
        self.display = Display(self.manifest)
        self._caught_up = 0
        self._laid: tuple[TablePlan, bool] | None = None

    @abstractmethod
    def _read(self) -> None:
        """Brings the display up to date, and takes note of what has been played."""

    def is_over(self) -> bool:
        return self.match.rules.status() in (Status.OVER, Status.FAULTED)

    def lay_table(self, table: TableArt, plan: TablePlan, *, turns_cards: bool = True) -> None:
        """Until a host has done so, cards are chosen by buttons."""
        if self._laid == (plan, turns_cards):
            return
        self._laid = plan, turns_cards
        self.console.clear_table(plan.width, plan.height, plan.em, turns_cards)
        for fitting in plan.fittings:
            self.console.fit(*fitting)
        for handle in table.handles:
            self.console.give_handle(*handle)
        self.console.lay_table()
        self.display.panel_slots = plan.values
        self._read()

    def point(self, x: int, y: int) -> None:
        """Where the pointer is in the table's units."""
        self.console.point(x, y)
        self._read()

    def point_away(self) -> None:
        self.point(AWAY, AWAY)

    # Input. Positions are on the lattice: see runtime_player.layout.

    def press(self, x: float, y: float) -> None:
        self.console.press(floor(x * UNIT), floor(y * UNIT))
        self._read()

    def drag(self, x: float, y: float) -> None:
        self.console.drag(floor(x * UNIT), floor(y * UNIT))
        self._read()

    def release(self, x: float, y: float) -> None:
        self.console.release(floor(x * UNIT), floor(y * UNIT))
        self._read()

    def click(self, cell: int) -> None:
        self.console.click(cell)
        self._read()

    def key(self, key: Key, pad: int = 0) -> None:
        self.console.key(key, pad)
        self._read()

    def key_up(self, key: Key, pad: int = 0) -> None:
        self.console.key_up(key, pad)

    def let_keys_go(self) -> None:
        self.console.let_keys_go()

    def lose_focus(self) -> None:
        self.console.lose_focus()
        self._read()

    def toggle_pause(self) -> None:
        self.console.toggle_pause()
        self._read()

    def cancel(self) -> None:
        self.console.cancel()
        self._read()

    def choose(self, button: int) -> None:
        self.console.choose(button)
        self._read()

    def can_hint(self) -> bool:
        return self.console.can_hint()

    def hint(self) -> None:
        self.console.hint()
        self._read()

    def prompted(self) -> int | None:
        """The seat of the person who may move now."""
        seat = self.console.prompted()
        return None if seat == NOBODY else seat

    def typed_moves(self) -> list[str]:
        seat = self.prompted()
        return [] if seat is None else list(typed_moves(self.match, seat).values())

    def play_typed(self, word: str) -> None:
        """Raises MalformedMove, IllegalMove or AmbiguousMove, and then plays nothing."""
        self.hurry()
        seat = self.prompted()
        if seat is None and not self.is_over():
            raise IllegalMove(phrase("It is not your turn."))
        for move in read_typed(self.match, seat or 0, word):
            self.console.hurry()
            self.console.play(self.match.move_array(move), 0)
        self._read()

    def play_named(self, named: NamedMove) -> None:
        """Makes a move with its animation. Raises IllegalMove."""
        self.hurry()
        if (move := find_move(self.match, named)) is None:
            raise IllegalMove(phrase("{move} is not legal now.", move=describe_move(named)))
        self.console.play(self.match.move_array(move), 0)
        self._read()

    # Time.

    def wake_after(self) -> int | None:
        """Milliseconds until something is due, or None if only input can change anything."""
        due = self.console.wake_after()
        return None if due == IDLE else due

    def wake(self) -> None:
        self.catch_up()
        self.think()

    def think(self) -> None:
        """Gives bots a slice of time, which is a fraction of a frame."""
        began, microseconds = monotonic_ns(), 0
        while self.console.think(microseconds):
            microseconds = min(monotonic_ns() - began, _LONGEST_SPELL) // 1000
        self._read()

    def skip_wait(self) -> None:
        """Goes on to what is due next without waiting for it. Thinking still takes its time."""
        if self.console.is_thinking():
            self.think()
        else:
            self.advance(self.wake_after() or 0)

    def catch_up(self) -> None:
        """Advances by the real time since it last did. Call it before any input."""
        milliseconds = (monotonic_ns() - self._caught_up) // _NANOSECONDS
        self._caught_up += milliseconds * _NANOSECONDS
        self.advance(min(milliseconds, LONGEST_ADVANCE))

    def skip_absence(self) -> None:
        """The time since it last caught up does not count."""
        self._caught_up = monotonic_ns()

    def advance(self, milliseconds: int) -> None:
        self.console.advance(milliseconds)
        self._read()

    def hurry(self) -> None:
        self.console.hurry()
        self._read()
