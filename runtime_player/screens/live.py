"""Fills screens in from the game in play."""

from dataclasses import replace

from model.wording import Phrase, phrase
from runtime_player.console.flow import Flow
from runtime_player.console.loading import Loading
from runtime_player.console.rises import Rises
from runtime_player.kernel.rules import NOTHING
from runtime_player.messages import word_name
from runtime_player.screens.career import Career
from runtime_player.screens.composer import Composer, Told
from runtime_player.screens.design import Fixture, Source, fixtures_in
from runtime_player.screens.rebinding import Rebinding
from runtime_player.screens.sayings import BUTTON_TEXTS, filled_saying
from runtime_player.screens.shown import ScoreRow, ShownBoard, ShownButton, ShownSeat
from runtime_player.screens.telling import Teller


class LiveComposer(Composer):
    def __init__(self, career: Career, flow: Flow) -> None:
        self._career, self._flow = career, flow
        self.variety = career.edition.variety
        self.teller = Teller(career, flow)
        self.fixtures = [one for screen in career.designs.screens for one in fixtures_in(screen)]
        self.controls = Rebinding(career.bout.session.manifest, career.designs, career.store)
        self.rises = Rises(len(self.fixtures))
        self.is_calm = False
        self.loading = Loading()
        items = fixtures_in(career.designs.screens[flow.chart.game])
        self._game_buttons = {(one.style, one.name) for one in items if one.sort == "button"}

    def inform_flow(self) -> None:
        """Tells it how the game stands, and with that each item of its screen."""
        flow, bout = self._flow, self._career.bout
        flow.is_begun, flow.is_over = bout.is_begun(), bout.is_over()
        flow.is_still, flow.has_faulted = bout.session.console.is_still(), bout.has_faulted()
        flow.is_clock_stopped = bout.session.console.is_clock_stopped()
        flow.has_next_level = self._career.has_next_level()
        for one in fixtures_in(self._career.designs.screens[flow.screen()]):
            holds = Told(1, "") if one.shown is None else self.tell(one.shown, one.seat)
            is_seated = one.seat is None or one.seat < self.teller.choices().count
            flow.is_wanted[one.key] = is_seated and holds is not None and holds.number != 0
            flow.is_able[one.key] = one.sort != "button" or self._is_able(one)

    def spare_board(self) -> None:
        """A new game's board leaves out the buttons that its screen has."""
        session = self._career.bout.session
        for number, move in enumerate(session.manifest.moves):
            if ("make", move.name) in self._game_buttons and not move.picks:
                session.console.leave_move_out(number)
        if ("pause", "") in self._game_buttons:
            session.console.leave_clock_out()
        session.advance(0)

    def tell(self, source: Source, seat: int | None) -> Told | None:
        if source == "level loaded":
            return Told(self.loading.percent(), str(self.loading.percent()))
        if source != "the question":
            return self.teller.tell(source, seat)
        asks = None if self._flow.asker == NOTHING else self.fixtures[self._flow.asker].asks
        return Told(0, filled_saying(asks) if asks else phrase("Are you sure?"))

    def admit(self, fixture: Fixture, is_possible: bool) -> bool:
        return is_possible and self._flow.is_offered(fixture.key)

    def setting(self, fixture: Fixture) -> int:
        choices = self._career.choices
        match fixture.sort:
            case "pages":
                return self._flow.pages[fixture.key]
            case "players":
                return choices.count
            case "levels":
                return choices.level
        option = next(one for one in self.variety.options if one.name == fixture.name)
        return int(choices.value_of(option))

    def watch(self, fixture: Fixture, number: int) -> tuple[bool, int]:
        self.rises.see(fixture.key, number, fixture.blinks and not self.is_calm)
        return self.rises.is_lit(fixture.key), self.rises.peak[fixture.key]

    def dress(self, fixture: Fixture, button: ShownButton) -> ShownButton:
        flow, text = self._flow, button.text
        if fixture.style == "bind":
            return replace(button, text=self.controls.caption(text, int(fixture.value)))
        if fixture.style == "pause" and flow.waits_to_run():
            return replace(button, text=BUTTON_TEXTS["play"], action="resume")
        if fixture.text is None and fixture.style == "play" and flow.is_begun and not flow.is_over:
            text = phrase("Restart") if self.variety.levels else phrase("New game")
        if fixture.text is None and fixture.style == "play_again" and self._has_rivals():
            text = phrase("Rematch")
        is_main = fixture.key == flow.main_button()
        return replace(button, text=text, is_enabled=flow.is_able[fixture.key], is_main=is_main)

    def board(self, board: ShownBoard) -> ShownBoard:
        """Even a bare one must say whose turn it is, how to start, or what went wrong."""
        bout = self._career.bout
        is_ticking = bout.session.manifest.tick_rate > 0
        is_unexplained = bout.is_over() and self._flow.chart.results == NOTHING
        is_unprompted = (
            ("pause", "") not in self._game_buttons if is_ticking else self._has_rivals()
        )
        needs = is_unexplained or is_unprompted or bout.has_faulted()
        return replace(board, needs_banner=needs or not board.is_bare)

    def seats(self) -> tuple[ShownSeat, ...]:
        choices = self._career.choices
        seats = zip(self.variety.players, choices.names, choices.occupants, strict=True)
        return tuple(ShownSeat(word_name(player), name, who) for player, name, who in seats)

    def solved(self) -> frozenset[int]:
        return self._career.records.solved

    def scores(self) -> tuple[Phrase | None, tuple[ScoreRow, ...]]:
        return self.teller.scores()

    def _has_rivals(self) -> bool:
        return len(self._career.bout.session.occupants) > 1

    def _is_able(self, button: Fixture) -> bool:
        bout = self._career.bout
        match button.style:
            case "take_back":
                return not bout.was_quit and bout.session.can_take_back()
            case "hint":
                return not bout.was_quit and bout.session.can_hint()
            case "make":
                return bout.move_called(button.name) is not None
        return True
