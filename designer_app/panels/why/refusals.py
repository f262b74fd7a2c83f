"""Asks why, whenever a person tries a move that the game refuses."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from designer_app.explaining.explanation import Explanation
from designer_app.explaining.scenarios.wishes import Verdict
from designer_app.panels.debugger.inquiries import Inquiries
from designer_app.panels.player import PlayerPane
from runtime_player.attempt import Attempt
from runtime_player.console.seats import Occupant
from runtime_player.kernel.rules import Key

if TYPE_CHECKING:
    from designer_app.explaining.tracer import Tracer


class Refusals(QObject):
    def __init__(self, player: PlayerPane, inquiries: Inquiries) -> None:
        super().__init__(player)
        self._player, self._inquiries = player, inquiries
        player.view.refused.connect(self._ask)
        player.view.board.used.connect(self._forget)

    def _forget(self) -> None:
        """A bubble that came late would move the board under a drag."""
        self._inquiries.forget(self)

    def _ask(self, attempt: Attempt) -> None:
        playback, explainer = self._player.playback, self._player.why
        session, place, asked_at = playback.session, playback.place, explainer.position()
        if session is None or playback.is_mid_move:
            return
        is_persons_turn = session.occupants[session.match.rules.current()] == Occupant.PERSON
        if attempt.seat is None and is_persons_turn and not session.is_over():
            return  # the board was only busy
        if session.manifest.tick_rate and attempt.key != Key.NONE and place > 0:
            # The key has ended a pause, and the next tick would take the answer away.
            session.toggle_pause()
            self._player.view.refresh()

        def work(tracer: "Tracer") -> Explanation:
            from designer_app.explaining.why_not import why_not  # not at start-up

            return why_not(tracer, place, attempt)

        def keep(should_be_legal: bool) -> None:
            self._player.keeper.keep(Verdict(attempt, should_be_legal), place)

        def done(explanation: Explanation) -> None:
            if explainer.position() == asked_at:
                explainer.explain(
                    explanation, None if attempt.seat is None or attempt.move else keep
                )

        self._inquiries.ask(work, done, topic=self)
