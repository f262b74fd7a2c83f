"""Which game the player pane shows, and at what place."""

from random import randrange

from PySide6.QtCore import QEvent, QObject, Signal

from designer_app.document import Document
from designer_app.panels.live_build import LiveBuild, Rules, Running
from designer_app.panels.timeline.guest import Guest
from model.game import Game
from runtime_player.by_hand import Changed
from runtime_player.cartridge import start_session
from runtime_player.console.scene import SceneLayer
from runtime_player.console.seats import Occupant
from runtime_player.course import Line
from runtime_player.hosts.qt.game_view import GameView
from runtime_player.occupants import usual_occupants
from runtime_player.session import Session

SHORT_SEEDS = 1000  # easy to read out, and to type again
_INPUT = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress)


def _bots_of(game: Game) -> tuple[Occupant, ...]:
    return usual_occupants([player.bot for player in game.players])


class Playback(QObject):
    """The user's own game waits, and follows edits, while a guest is shown."""

    changed = Signal()
    """The game, its steps or the place."""

    place_changed = Signal(int)
    restarted = Signal()
    played_on = Signal()  # by "Play from here", which ends any hold

    def __init__(self, document: Document, view: GameView, parent: QObject) -> None:
        super().__init__(parent)
        self.own: Running | None = None
        self.guest = Guest(document, lambda: self.own, self)
        self.build = LiveBuild(document, lambda: self.own, self)
        self._document, self._view = document, view
        self._stand_in: Session | None = None
        self._told: object = None
        self._told_place = 0
        self.build.built.connect(self._start)
        self.build.resumed.connect(self._take_own)
        self.guest.changed.connect(self._show)
        view.changed.connect(self._tell)
        view.board.installEventFilter(self)

    @property
    def is_guest(self) -> bool:
        """Whether a game from a playtest or a file stands in for the user's own."""
        return self.guest.is_here

    @property
    def running(self) -> Running | None:
        return self.guest.running if self.is_guest else self.own

    @property
    def session(self) -> Session | None:
        return running.session if (running := self.running) else None

    @property
    def game(self) -> Game | None:
        return running.game if (running := self.running) else None

    @property
    def place(self) -> int:
        return session.course.place if (session := self.session) else 0

    @property
    def last(self) -> int:
        return session.course.last if (session := self.session) else 0

    @property
    def is_mid_move(self) -> bool:
        return self._stand_in is not None

    def go_to(self, place: int) -> None:
        if session := self._real():
            if place != self.place or not session.is_looking:
                session.go_to(place)
            self._refresh()

    def step_on(self) -> None:
        if session := self._real():
            session.catch_up()
            session.step_on()
            self._refresh()

    def play_from_here(self) -> None:
        if session := self._real():
            session.catch_up()
            session.play_from_here()
            self._view.setFocus()
            self._refresh()
            self.played_on.emit()

    def take_back(self) -> None:
        if session := self._real():
            session.take_back()
            self._refresh()

    def restart(self, seed: int | None = None) -> None:
        if self.is_guest:
            self.go_to(0)
        elif session := self._real():
            session.restart(seed)
            self._refresh()
            self.restarted.emit()

    def bring_back(self, line: Line) -> None:
        if session := self._real():
            session.bring_back(line)
            self._refresh()

    def hold(self) -> None:
        """Bots and the clock wait until `release`."""
        self._hold(True)

    def release(self) -> None:
        self._hold(False)

    def change(self, changed: Changed) -> None:
        """At the place that is shown. Raises ImpossibleChange."""
        if session := self._real():
            session.change(changed)
            self._refresh()

    def show_session(self, session: Session | None) -> None:
        """Shows a state in the middle of a move. Any input on the board ends that."""
        if session and self.session:
            session.occupants = list(self.session.occupants)
        self._stand_in = session
        self._put_on_view()
        self._tell()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._stand_in and event.type() in _INPUT:
            self.show_session(None)
        return False

    def _hold(self, is_held: bool) -> None:
        if (session := self.session) and session.is_held != is_held:
            session.hold(is_held)
            self._refresh()

    def _real(self) -> Session | None:
        if self._stand_in:
            self._stand_in = None
            self._put_on_view()
        return self.session

    def _start(self, rules: Rules) -> None:
        earlier = self.own and self.own.session
        seats = _bots_of(rules.game)
        if earlier:
            seats = (*earlier.occupants, *seats[len(earlier.occupants) :])
        seed = earlier.seed if earlier else randrange(SHORT_SEEDS)
        self._take_own(Running(*rules, start_session(rules.cartridge, seed, seats)))

    def _take_own(self, made: Running) -> None:
        before = _bots_of(self.own.game) if self.own else ()
        before += (Occupant.PERSON,) * len(made.game.players) if self.own else ()  # new seats
        seats = zip(made.session.occupants, before, _bots_of(made.game), strict=False)
        for seat, (_, was, bot) in enumerate(list(seats)):
            if bot != was:
                made.session.seat(seat, bot)
        if self.own and made.game.piles:  # or every edit would deal the cards again
            made.session.console.skip_deal()
            made.session.hurry()
        self.own = made
        self.guest.follow_edit()
        if not self.is_guest:
            self._show()

    def _show(self) -> None:
        self.show_session(None)
        self.changed.emit()

    def _put_on_view(self) -> None:
        running = self.running
        if running is None:
            self._view.clear()
        elif self._view.session is not (shown := self._stand_in or running.session):
            shown.skip_absence()
            shown.display.changed = set(SceneLayer)  # another has been drawn over it
            self._view.carry_on(running.cartridge, shown)

    def _refresh(self) -> None:
        self._view.refresh()
        self._tell()

    def _tell(self) -> None:
        session, place = self.session, self.place
        now = session and (
            session, place, self.last, session.seed, session.is_looking, session.is_held,
            session.course.set_aside[:1], session.is_over(), self.is_mid_move,
        )  # fmt: skip
        told, told_place, self._told, self._told_place = self._told, self._told_place, now, place
        if place != told_place:
            self.place_changed.emit(place)
        if now != told:
            self.changed.emit()
