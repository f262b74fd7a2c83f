"""Runs a game's screens for any host."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from time import monotonic_ns

from model.seating import LEVEL, PLAYERS
from model.wording import Explained, Phrase, phrase
from runtime_player.art import Art
from runtime_player.colours import BLACK
from runtime_player.console.flow import Flow, FlowOrder
from runtime_player.console.loading import LOADING_TIME
from runtime_player.console.referee import IDLE
from runtime_player.console.seats import Occupant
from runtime_player.edition import Edition
from runtime_player.presentation.presenting import presented
from runtime_player.presentation.wishes import Presentation
from runtime_player.screens.bout import Bout
from runtime_player.screens.career import Career
from runtime_player.screens.charting import chart_screens
from runtime_player.screens.choices import MenuChoices
from runtime_player.screens.design import ScreenSet, fixtures_in
from runtime_player.screens.live import LiveComposer
from runtime_player.screens.shown import ShownScreen
from runtime_player.screens.store import Store
from runtime_player.session import Session

SAVE_WAIT = 3000
"""The most milliseconds for which progress goes unsaved."""
LONGEST_THOUGHT = 300_000  # after this long with no input, the player is taken to be away


def _milliseconds_now() -> int:
    return monotonic_ns() // 1_000_000


class Screens:
    """After any input, here or to the `session`, a host draws `shown()` and sets its timer by
    `wake_after`. Starting a game replaces the session and the art.

    A `seed` is used for every game, and then none is resumed. `first` names the screen to open
    on. Raises Explained if the edition's preset cannot be played.
    """

    def __init__(
        self,
        edition: Edition,
        designs: ScreenSet,
        store: Store,
        *,
        seed: int | None = None,
        occupants: Sequence[Occupant] = (),
        first: str | None = None,
        clock: Callable[[], int] = _milliseconds_now,
    ) -> None:
        self.wants_to_close = False
        self.presentation = Presentation()
        self._presented: tuple[Art, Presentation, Art] | None = None
        self._career = Career(edition, designs, store, seed, occupants)
        self._flow = Flow(chart_screens(designs))
        self._composer = LiveComposer(self._career, self._flow)
        self.controls = self._composer.controls
        self._clock, self._then = clock, clock()
        self._save_wait: int | None = None
        self._is_timed = False
        self._shared: Phrase | None = None
        self._notice: Phrase | None = None
        self._shown: ShownScreen | None = None
        self._composer.spare_board()
        names = [screen.name for screen in designs.screens]
        self._loading_screen = names.index("Loading") if "Loading" in names else None
        self._building: Future[Bout] | None = None
        if first in names and first == "Loading":
            self._start(self._career.choices)
        elif first in names:
            if first in ("Game", "Pause", "Confirm", "Results"):
                self._flow.enter()
            self._flow.open(names.index(first))
        self._follow()

    @property
    def session(self) -> Session:
        return self._career.bout.session

    @property
    def art(self) -> Art:
        plain, kept = self._career.bout.art, self._presented
        if kept is None or kept[0] is not plain or kept[1] != self.presentation:
            kept = self._presented = plain, self.presentation, presented(plain, self.presentation)
        return kept[2]

    def shown(self) -> ShownScreen:
        """The same object for as long as nothing on it changes."""
        self._follow()
        design = self._career.designs.screens[self._flow.screen()]
        focus = self._flow.focus()
        shown = self._composer.compose(design)
        shown = replace(shown, focus=focus if focus >= 0 else None, notice=self._notice)
        if self.presentation.contrast:
            shown = replace(shown, colour=BLACK, background=None)
        if self._shown is None or shown != self._shown:
            self._shown = shown
        return self._shown

    # Input. What is not in sight does nothing.

    def press(self, key: int) -> None:
        fixture = self._composer.fixtures[key] if self._flow.is_seen(key) else None
        if fixture and fixture.style == "bind":
            self._notice = self.controls.press(int(fixture.value))
            return
        self._before_input()
        if fixture and fixture.style == "reset_controls":
            self.controls.reset()
        self._obey(self._flow.press(key))

    def catch(self, name: str) -> None:
        """The input that the `controls` wait for. One that cannot be bound calls that off."""
        self._notice = self.controls.catch(name)

    def back(self) -> None:
        """For Escape. At the board it pauses."""
        self._before_input()
        self._obey(self._flow.escape())

    def set(self, key: int, value: int) -> None:
        self._before_input()
        if not self._flow.is_seen(key):
            return
        fixture, career = self._composer.fixtures[key], self._career
        match fixture.sort:
            case "pages":
                self._flow.turn_to(key, value)
            case "levels" if (chosen := career.choices.choosing({LEVEL: value})).level == value:
                self._start(chosen)
            case "players" | "option":
                career.choices = career.choices.choosing({fixture.name or PLAYERS: value})
                if self._flow.shows_board() and not career.bout.is_begun():
                    self._start(career.choices)
        self._follow()

    def set_name(self, seat: int, name: str) -> None:
        self._career.choices = self._career.choices.naming(seat, name)
        self._follow()

    def set_occupant(self, seat: int, occupant: Occupant) -> None:
        self._career.choices = self._career.choices.seating(seat, occupant)
        if not self._career.bout.is_over():
            self.session.catch_up()
            self._career.bout.seat(seat, occupant)
        self._follow()

    def take_shared(self) -> Phrase | None:
        """A line for the host to copy, once."""
        shared, self._shared = self._shared, None
        return shared

    def is_loading(self) -> bool:
        return self._composer.loading.is_under_way()

    def finish_loading(self) -> None:
        """Waits for the level, and no longer."""
        wait([self._building] if self._building else [])
        self._follow()
        self._composer.loading.elapse(LOADING_TIME)
        self._follow()

    def close(self) -> None:
        self._follow()
        self._career.close()

    # Time.

    def wake_after(self) -> int | None:
        """Milliseconds until something is due, or None if only input can change anything."""
        drawn = self._flow.screen()
        self._follow()
        if self._flow.screen() != drawn:
            return 0  # its time ran out while the host was drawing it
        dues = [self._flow.results_wait, self._composer.rises.time_left(), self._save_wait]
        dues.append(self._composer.loading.time_left())
        if self._flow.shows_board():
            dues.append(self.session.wake_after())
        if self._is_timed and self._shows_time():
            dues.append(1000 - self._career.bout.milliseconds % 1000)
        return min((due for due in dues if due not in (None, IDLE)), default=None)

    def wake(self) -> None:
        if self._flow.shows_board():
            self.session.wake()
        self._follow()

    def advance(self, milliseconds: int) -> None:
        """Lets time pass without waiting for it."""
        if self._flow.shows_board():
            self.session.advance(milliseconds)
        self._elapse(milliseconds)
        self._follow()

    def _before_input(self) -> None:
        self._notice = None
        self.controls.call_off()
        self._follow()

    def _obey(self, order: FlowOrder) -> None:
        career, bout = self._career, self._career.bout
        self._follow_board()
        match order:
            case FlowOrder.START:
                self._start(replace(career.choices, level=self._composer.teller.choices().level))
            case FlowOrder.START_AGAIN | FlowOrder.START_NEXT:
                level = bout.choices.level + (order == FlowOrder.START_NEXT)
                self._start(replace(career.choices, level=level))
            case FlowOrder.TAKE_BACK:
                self.session.take_back()
            case FlowOrder.HINT:
                self.session.hint()
            case FlowOrder.MAKE:
                self.session.hurry()
                if move := bout.move_called(self._composer.fixtures[self._flow.pressed].name):
                    self.session.play_named(move)
            case FlowOrder.SHARE:
                self._shared = self._composer.teller.boast()
            case FlowOrder.STOP_CLOCK:
                self.session.cancel()
            case FlowOrder.RUN_CLOCK:
                self.session.skip_absence()
                self.session.console.run_clock()
                self.session.advance(0)
            case FlowOrder.FINISH:
                career.finish()
            case FlowOrder.CLOSE:
                self.wants_to_close = True
                career.close()
        self._follow()

    def _start(self, choices: MenuChoices) -> None:
        career, flow = self._career, self._flow
        is_again = flow.is_in_game() and choices.level == career.bout.choices.level
        if self._loading_screen is None or is_again or not choices.level:
            self._begin(partial(career.new_bout, choices))
            return
        builder = ThreadPoolExecutor(1)
        self._building, career.awaited = builder.submit(career.new_bout, choices), choices
        builder.shutdown(wait=False)
        self._composer.loading.begin()
        flow.open(self._loading_screen)

    def _follow_loading(self) -> None:
        """A level that is built takes its place behind the screen, so hosts can paint ahead."""
        flow, loading, building = self._flow, self._composer.loading, self._building
        if flow.screen() != self._loading_screen:
            loading.end()
            self._building = self._career.awaited = None
        elif building and building.done():
            self._building = self._career.awaited = None
            flow.escape()
            if self._begin(building.result):
                loading.note_ready()
                flow.open(self._loading_screen)
            else:
                loading.end()
        elif loading.is_done():
            loading.end()
            flow.enter()

    def _begin(self, make: Callable[[], Bout]) -> bool:
        """If the game cannot be started, the one in progress goes on."""
        try:
            self._career.start(make())
        except Explained as error:
            self._notice = phrase("This game cannot be started.").then(error.message)
            return False
        self._flow.enter()
        self._composer.spare_board()
        self._composer.rises.forget()
        self._is_timed = False
        return True

    def _follow(self) -> None:
        career, flow = self._career, self._flow
        now = self._clock()
        self._elapse(min(now - self._then, LONGEST_THOUGHT))
        self._then = now
        self._follow_loading()
        career.follow()
        self.session.keep_calm(self.presentation.calm)
        self.session.display.steer_with(self.controls.steering)
        self._composer.is_calm = self.presentation.calm
        self._composer.inform_flow()
        screen = flow.screen()
        flow.follow()
        if flow.screen() != screen:
            self._composer.inform_flow()
        self._follow_board()
        if self._save_wait == 0:
            career.save()
        if not career.has_unsaved():
            self._save_wait = None
        elif self._save_wait is None:
            self._save_wait = SAVE_WAIT
        if career.store.notice:
            self._notice, career.store.notice = career.store.notice, None

    def _follow_board(self) -> None:
        """The game waits while it is out of sight. A clock then waits for people to be ready."""
        bout, session, is_seen = self._career.bout, self.session, self._flow.shows_board()
        if session.is_held == is_seen:
            session.skip_absence()
            session.lose_focus()
            session.hold(not is_seen)
            if not is_seen and self._career.has_unsaved():
                self._career.save()
        runs = not session.console.is_clock_stopped()
        self._is_timed = is_seen and runs and bout.is_begun() and not bout.is_over()

    def _elapse(self, milliseconds: int) -> None:
        self._flow.elapse(milliseconds)
        self._composer.rises.elapse(milliseconds)
        self._composer.loading.elapse(milliseconds)
        self._career.bout.milliseconds += milliseconds * self._is_timed
        # Among many free tokens a save would hold up a frame, so it waits for a pause.
        if self._save_wait is not None and not (self._is_timed and self._career.bout.art.free):
            self._save_wait = max(0, self._save_wait - milliseconds)

    def _shows_time(self) -> bool:
        fixtures = fixtures_in(self._career.designs.screens[self._flow.screen()])
        return any(one.text and "time played" in one.text.parts[1::2] for one in fixtures)
