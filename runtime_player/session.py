"""A game in play on one screen: its console, its seats and its history."""

from collections.abc import Sequence
from secrets import randbelow
from typing import NamedTuple

from model.wording import Phrase
from runtime_player.by_hand import Changed
from runtime_player.console.console import Console
from runtime_player.console.scene import TICKED
from runtime_player.console.seats import Occupant
from runtime_player.course import Course, Line
from runtime_player.kernel.rules import MOVE_SIZE, NOWHERE
from runtime_player.match import Match
from runtime_player.narration import ASKING_KEYS, Narration
from runtime_player.notation import (
    NamedMove,
    Played,
)
from runtime_player.position import digest
from runtime_player.replay import Replay
from runtime_player.sitting import Sitting


def fresh_seed() -> int:
    return randbelow(1_000_000)


class Progress(NamedTuple):
    """All that another session needs to go on with a game. With no place it is at the last."""

    line: Line
    place: int | None
    is_looking: bool
    is_held: bool
    occupants: tuple[Occupant, ...]
    set_aside: tuple[Line, ...]
    runs_on: bool  # a scene is edited while its game runs


class Session(Sitting):
    """After any call, `display` is up to date, and `wake_after` says when to `wake`.

    The console must be a new one on the match's rules. `text` is the game's, for replays.
    """

    def __init__(
        self,
        match: Match,
        console: Console,
        text: str,
        seed: int = 0,
        occupants: Sequence[Occupant] = (),
    ) -> None:
        super().__init__(match, console)
        self.text = text
        self.course = Course(match)
        self.narration: Narration | None = None
        self.occupants = [Occupant.PERSON] * len(self.manifest.players)
        self.live_steps = 0  # played by people, bots and the clock, and not just looked at
        self.is_looking = self.is_held = self._is_calm = False
        self._console_waits = self._clock_ran = False
        for slot, variable in enumerate(self.manifest.values):
            if variable.shown:
                console.show_value(slot)
        self._seat_all(occupants)
        self.restart(seed)

    @property
    def seed(self) -> int:
        return self.course.seed

    @property
    def history(self) -> list[Played]:
        """What has led to the position. The course may go on from there."""
        return self.course.history(self.course.place)

    def restart(self, seed: int | None = None) -> None:
        """Starts again, with the same seed unless another is given."""
        self.course.place = 0
        self.course.branch()
        self.course.seed = self.seed if seed is None else seed
        self.skip_absence()
        self._set_looking(False)
        self.console.start(self.match.seed_array(self.seed))
        self._read()

    def seat(self, seat: int, occupant: Occupant) -> None:
        self.occupants[seat] = occupant
        self.console.set_occupant(seat, occupant)
        self._read()

    def keep_calm(self, is_calm: bool) -> None:
        if is_calm != self._is_calm:
            self._is_calm = is_calm
            self.console.keep_calm(is_calm)

    def narrate(self) -> Narration:
        """From now on."""
        if self.narration is None:
            self.narration = Narration(self.console, self.manifest, self.display)
            self._read()
        return self.narration

    def ask_narrator(self, key: str) -> bool:
        """Says whether the key of that name was for narration."""
        if self.narration is None:
            return False
        if key in ASKING_KEYS:
            self.hurry()
        is_taken = self.narration.take_key(key)
        self._read()
        return is_taken

    def can_take_back(self) -> bool:
        return self._last_by_a_person() is not None

    def take_back(self) -> None:
        """Goes back to where a person last had a move to make."""
        if (last := self._last_by_a_person()) is not None:
            self.go_to(last, looking=False)

    def go_to(self, place: int, *, looking: bool = True) -> None:
        """While it only looks at an earlier place, bots and the clock wait."""
        course = self.course
        course.place = max(0, min(place, course.last))
        self._set_looking(looking and course.has_more())
        course.seek(course.place)
        self.skip_absence()
        self.console.reseed_bots(self.match.seed_array(self.seed))
        self.console.resume(course.last_mover())
        for cell in course.trail():
            self.console.mark_last_move(cell)
        self._read()
        self.display.sounds.clear()

    def step_on(self) -> None:
        """Looks at the next place. A move is seen to be made."""
        course = self.course
        is_move = course.place < course.last and isinstance(
            course.step(course.place + 1), NamedMove
        )
        if not is_move or self.manifest.tick_rate:
            self.go_to(course.place + 1)
            return
        self.console.hurry()
        self.console.play(self.match.move_array(course.raw_move(course.place + 1)), 0)
        self._read(is_live=False)
        self._set_looking(course.has_more())
        self._read()

    def play_from_here(self) -> None:
        self._set_looking(False)
        self.hold(False)

    def hold(self, is_held: bool) -> None:
        """Has bots and the clock wait, wherever the game is, or lets them go on."""
        was_held, self.is_held = self.is_held, is_held
        ran = self._hold_console()
        if is_held and not was_held:
            self._clock_ran = ran
        elif was_held and not self._console_waits and self._clock_ran:
            self.console.run_clock()
        self._read()

    def change(self, changed: Changed) -> None:
        """Raises ImpossibleChange, and then changes nothing."""
        self.course.change(changed)
        self.go_to(self.course.place)

    def bring_back(self, line: Line) -> None:
        """Swaps the present line for one that was set aside."""
        course = self.course
        if course.entries:
            course.keep_line()
        course.set_aside = tuple(other for other in course.set_aside if other != line)
        self.go_through(line.history, line.seed)

    def progress(self) -> Progress:
        course = self.course
        place = course.place if course.place < course.last else None
        line, occupants = course.line(), tuple(self.occupants)
        runs_on = self.match.rules.free_room() > 0 and self.console.is_clock_running()
        return Progress(
            line, place, self.is_looking, self.is_held, occupants, course.set_aside, runs_on
        )

    def take_over(self, earlier: "Session") -> Phrase | None:
        """Goes on with another session's game under these rules. Says why, if it stops short."""
        self.go_on_with(earlier.progress())
        return self.course.why_cut_off()

    def go_on_with(self, progress: Progress) -> None:
        self.hold(progress.is_held)
        self._seat_all(progress.occupants)
        self.course.set_aside = progress.set_aside
        self.go_through(progress.line.history, progress.line.seed)
        if progress.place is not None and progress.place < self.course.last:
            self.go_to(progress.place, looking=progress.is_looking)
        elif progress.runs_on and not (self.is_over() or self.course.why_cut_off()):
            self.skip_absence()
            self.console.run_clock()
            self._read()

    def go_through(self, history: Sequence[Played], seed: int | None = None) -> None:
        """Plays these steps from the start at once, as far as they are legal."""
        if history:
            self.course.follow(self.seed if seed is None else seed, history)
            self.go_to(self.course.last)
        else:
            self.course.cut(0)
            self.restart(seed)

    def replay(self) -> Replay:
        """Moves that were taken back are left out, but not those after a place that it looks at."""
        played = self.course.entries if self.is_looking else self.history
        return Replay(self.text, self.manifest.options, self.seed, tuple(played))

    def digest(self) -> str:
        """Of the position that the moves so far settle into, as their replay will."""
        settled = self.match.trial().rules
        settled.settle()
        return digest(self.manifest, settled)

    def _read(self, *, is_live: bool = True) -> None:
        if self.narration:
            self.narration.follow()
        course, rows = self.course, self.display.read(self.console)
        if self.narration:
            self.narration.gather()
        for row in rows:
            gesture = tuple(cell for cell in row[MOVE_SIZE:] if cell != NOWHERE)
            course.note_played(None if row[0] == TICKED else tuple(row[:MOVE_SIZE]), gesture)
        self.live_steps += len(rows) * is_live
        if rows and course.place == course.last:
            course.remember()
        if rows and is_live and self.is_looking:
            self._set_looking(False)
            self._read()

    def _set_looking(self, is_looking: bool) -> None:
        self.is_looking = is_looking
        self._hold_console()

    def _hold_console(self) -> bool:
        """Says whether that stopped the clock."""
        if self._console_waits == (self.is_looking or self.is_held):
            return False
        self._console_waits = not self._console_waits
        return self.console.hold(self._console_waits)

    def _seat_all(self, occupants: Sequence[Occupant]) -> None:
        for seat, occupant in enumerate(occupants[: len(self.occupants)]):
            self.occupants[seat] = occupant
            self.console.set_occupant(seat, occupant)

    def _last_by_a_person(self) -> int | None:
        """The place before the last move of a person, or the last change by hand."""
        course = self.course
        if Occupant.PERSON not in self.occupants or not course.place:
            return None
        for index in range(course.entry_at(course.place), -1, -1):
            played = course.entries[index]
            if isinstance(played, Changed) or (
                isinstance(played, NamedMove)
                and self.occupants[self.manifest.players.index(played.player)] == Occupant.PERSON
            ):
                return course.place_before(index)
        return None
