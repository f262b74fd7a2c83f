"""The game, always running beside its editor."""

from functools import partial
from random import randrange
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget, QWidgetAction

from designer_app.document import Document
from designer_app.explaining.explanation import Explanation
from designer_app.panels.keeper import Keeper
from designer_app.panels.next_step import is_stuck, next_step
from designer_app.panels.notice import Notice
from designer_app.panels.play_options import PlayOptions
from designer_app.panels.presentation_button import presentation_button
from designer_app.panels.timeline.guest_notice import tell_of_guest
from designer_app.panels.timeline.playback import SHORT_SEEDS, Playback
from designer_app.panels.why.explainer import Explainer
from designer_app.places import place_of, title_of
from designer_app.widgets.buttons import button, icon_button, literal, menu_item
from designer_app.widgets.empty_state import EmptyState
from designer_app.widgets.fields import NumberBox
from designer_app.widgets.labels import Badge, ElidedLabel, plain_tip, text_label
from designer_app.widgets.layouts import STRETCH, column, pane_header, panel, row, scrolling
from generators.art.tabletop.wares import has_table
from model.seating import LEVEL
from runtime_player.hosts.qt.game_view import GameView
from runtime_player.hosts.qt.seats_view import SeatsView
from runtime_player.hosts.qt.sounding import MuteButton
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.session import Session

if TYPE_CHECKING:
    from designer_app.panels.screens_trial import ScreensTrial

_LARGEST_SEED = 999_999
_SHORT = 560  # below this a notice takes the seats' room, and not the board's
_ROOM_FOR_WORDS = 376
_SIDE = 16
_HEADER_FITTINGS = 184  # its margins, gaps and icons


class PlayerPane(QFrame):
    go_to = Signal(object)
    game_wanted = Signal()  # that of the replay, to edit
    why_stopped = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.view = GameView()
        self.view.sounding.needs_focus = True
        self.playback = Playback(document, self.view, self)
        self.build = self.playback.build
        self.badge = Badge("good")
        self._show_me = button(tr("Show me"), self._go_to_problem)
        self._empty = EmptyState("play-circle-outline", "", "", self._show_me)
        self._notice = Notice()
        self.why = Explainer(document, self.view, self.playback)
        self._hint = button(tr("Hint"), self.view.hint, "lightbulb-on-outline", "flat")
        self._take_back = button(tr("Take back"), self.playback.take_back, "undo-variant", "flat")
        self._seed = button(tr("Luck"), self._offer_seed, "dice-5-outline", "quiet")
        restart = button(tr("Restart"), self.playback.restart, "restart", "flat")
        self.keeper = Keeper(document, self.playback)
        self._narrowed = {self._hint: _ROOM_FOR_WORDS, restart: _ROOM_FOR_WORDS - 36}
        footer = row(self._hint, self._take_back, restart, STRETCH, self.keeper, gap=0, margins=8)
        self._seats = scrolling(SeatsView(self.view))
        self._options = PlayOptions(document)
        items = (self._options, self._seats, self.view, self._notice)
        body = column(*items, STRETCH, gap=10, margins=(_SIDE, 12, _SIDE, 8))
        body.setStretch(len(items), 0)
        body.setStretchFactor(self.view, 100)
        self._footer = panel(footer, edge="top")
        self._playing = panel(column(body, self._footer, gap=0, grow=body))
        self._title = ElidedLabel(tr("Game"), "strong")
        self._title.setMinimumWidth(self._title.sizeHint().width() + 4)
        self._my_game = button(tr("My game"), self._come_back, "arrow-left", "flat")
        self._my_game.setToolTip(tr("Back to the game that you were playing"))
        self.trial: ScreensTrial | None = None
        self._screens = icon_button(tr("Play with the screens"), "monitor", self.try_screens)
        tools = self._screens, presentation_button(self.view), MuteButton()
        header = pane_header(self._title, self.badge, STRETCH, self._seed, self._my_game, *tools)
        self._pages = column(header, self._empty, self._playing, gap=0)
        self.setLayout(self._pages)
        self.setProperty("ground", "panel")
        self.setMinimumWidth(310)
        self.float_bubble_on(self)

        self.playback.changed.connect(self._refresh)
        self.build.state_changed.connect(self._refresh)
        self.view.changed.connect(self._refresh)
        self.why.changed.connect(self._refresh)
        self._notice.closed.connect(self._refresh)
        self.view.installEventFilter(self)
        self._seats.widget().installEventFilter(self)
        QTimer.singleShot(0, self.build, self.build.start)
        self._refresh()

    def explain(self, explanation: Explanation) -> None:
        self.why.explain(explanation)

    def try_screens(self, first: str | None = None) -> None:
        """The game that was in play waits meanwhile."""
        if self.trial is None:
            from designer_app.panels.screens_trial import ScreensTrial  # not at start-up

            self.trial = ScreensTrial(self._document)
            self.trial.closed.connect(self.leave_screens, Qt.ConnectionType.QueuedConnection)
            self._pages.addWidget(self.trial, 1)
        own = self.playback.own
        self.trial.start(tuple(own.session.occupants) if own else (), first)
        self._refresh()

    def leave_screens(self) -> None:
        if self.trial and not self.trial.isHidden():
            self.trial.stop()
            self._refresh()

    def _come_back(self) -> None:
        self.leave_screens()
        self.playback.guest.leave()

    def float_bubble_on(self, ground: QWidget) -> None:
        """It takes no room from the board, which must stay under the pointer."""
        self.why.setParent(ground)
        ground.installEventFilter(self)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.why.dismiss()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._place_bubble()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Seats, buttons and piles take their room only after the game has announced them."""
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._place_bubble()
        elif event.type() == QEvent.Type.LayoutRequest and self.view.session:
            self._share_height()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        for each, room in self._narrowed.items():
            each.setText(literal(each.accessibleName()) if self.width() >= room else "")
            each.setToolTip("" if each.text() else each.accessibleName())
        self._refresh()

    def _refresh(self) -> None:
        playback, game = self.playback, self._document.game
        session, guest = playback.session, playback.guest
        has_parts = has_table(game) or (game.board is not None and game.tokens)
        has_game = bool(session and (guest.is_here or has_parts))
        is_trying = bool(self.trial and not self.trial.isHidden())
        self._playing.setVisible(has_game and not is_trying)
        self._screens.setVisible(has_game and not (guest.is_here or is_trying))
        self._empty.setVisible(not (has_game or is_trying))
        self._my_game.setVisible(guest.is_here or is_trying)
        self._options.suspend(guest.is_here)
        self._title.setText(tr("Screens") if is_trying else guest.title or tr("Game"))
        self._title.setToolTip(plain_tip(guest.title))
        if session is None or not has_game or is_trying:
            self.why.dismiss()
            self.badge.show_text("")
            self._seed.hide()
            self._advise()
            return
        self._show_state(session)
        self._seats.setEnabled(not playback.is_mid_move)
        self._hint.setEnabled(not playback.is_mid_move and session.can_hint())
        self._take_back.setEnabled(session.can_take_back())
        self._word_seed(tr("Luck #{seed}", seed=session.seed))
        self._share_height()

    def _word_seed(self, words: str) -> None:
        """It gives way to the title and the badge: first its words, and then all of it."""
        room = self.width() - _HEADER_FITTINGS - self._title.sizeHint().width() - self.badge.width()
        fits = self._seed.fontMetrics().horizontalAdvance(words) <= room
        self._seed.setVisible(room >= 0 and not self.playback.guest.is_here)
        self._seed.setText(words if fits else "")
        self._seed.setToolTip("" if fits else words)

    def _share_height(self) -> None:
        """The board takes what it can use at this width."""
        self._seats.setFixedHeight(
            min(self._seats.widget().sizeHint().height(), self.height() // 3)
        )
        if not self._notice.isHidden():
            self._notice.setFixedHeight(self._notice.heightForWidth(self.width() - 2 * _SIDE))
        self.view.setMaximumHeight(self.view.height_for(self.width() - 2 * _SIDE))
        self._place_bubble()

    def _place_bubble(self) -> None:
        if not self.why.isHidden():
            self.why.perch((self._notice, self._footer))

    def _show_state(self, session: Session) -> None:
        # A game that cannot start is only unfinished, so it gets advice and no alarm.
        is_unfinished = is_stuck(session) and not session.course.place
        self.view.banner.setHidden(is_unfinished)
        guest, document = self.playback.guest, self._document
        is_fresh = not document.errors and (self.build.is_current or self.build.is_running)
        if guest.is_here:
            self.badge.show_text("")
        elif document.has_draft or not is_fresh:
            self.badge.show_text(tr("Last good version"), "warning")
        elif session.is_looking and session.course.place < session.course.last:
            self.badge.show_text(tr("Looking back"), "warning")
        elif session.is_held:
            self.badge.show_text(tr("Paused"), "warning")
        else:
            self.badge.show_text(tr("Live"), "good")
        if not self._announce(session):
            self._notice.withdraw()
        self._seats.setHidden(not self._notice.isHidden() and self.height() < _SHORT)

    def _announce(self, session: Session) -> bool:
        """Says whether there is anything to announce."""
        document, guest, notice = self._document, self.playback.guest, self._notice
        why = [(tr("Why not?"), self.why_stopped.emit)] if session.course.refused_move() else []
        if guest.is_here and tell_of_guest(notice, guest, why, self.game_wanted.emit):
            return True
        if document.errors and not document.has_draft:
            where = title_of(document.game, place_of(document.game, document.errors[0].path))
            detail = tr("Your edits will show once the error in “{name}” is fixed.", name=where)
            link = tr("Go to the error"), self._go_to_problem
            notice.announce(tr("Playing the last good version"), detail, link)
        elif document.has_draft or not (self.build.is_current or self.build.is_running):
            return False
        elif stop := session.course.why_cut_off():
            play_on = [(tr("Play on"), self.playback.play_from_here)] if session.is_looking else []
            notice.announce(tr("The rules have changed"), say(stop), *why, *play_on)
        elif is_stuck(session):
            level = document.play_options.get(LEVEL)
            headline, advice, where, path = next_step(document.analysis, session, level)
            notice.announce(headline, advice, (where, partial(self.go_to.emit, path)))
        else:
            return False
        return True

    def _advise(self) -> None:
        game, errors, guest = self._document.game, self._document.errors, self.playback.guest
        headline = tr("Your game plays here")
        if guest.refusal:
            headline, advice = tr("That game cannot be shown"), say(guest.refusal)
        elif guest.is_here:
            headline, advice = tr("Finding the game…"), tr("It is being played again.")
        elif self._document.has_draft:
            advice = tr("It starts once the mistakes in the text are mended.")
        elif game.board is None and not has_table(game):
            advice = tr("First add a board, cards or dice. Every edit then shows here at once.")
        elif not game.tokens and not has_table(game):
            advice = tr("Next, make a token and drag it onto the board.")
        elif errors:
            advice = tr("It starts once this is fixed: {problem}", problem=errors[0].message)
        else:
            advice = tr("Getting it ready…")
        self._empty.headline.setText(headline)
        self._empty.detail.setText(advice)
        self._show_me.setVisible(bool(errors and game.tokens))

    def _go_to_problem(self) -> None:
        for error in self._document.errors[:1]:
            self.go_to.emit(error.path)

    def _offer_seed(self) -> None:
        assert self.view.session
        box = NumberBox(tr("Luck number"), 0, _LARGEST_SEED)
        box.set_value(self.view.session.seed)
        box.edited.connect(self.playback.restart)
        about = tr("The same number gives the same dice, shuffles and bot moves.")
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(
            panel(column(text_label(about, "small", wrap=True), box, margins=8))
        )
        menu.addAction(holder)
        afresh = partial(self.playback.restart, randrange(SHORT_SEEDS))
        menu_item(menu, tr("Restart with new luck"), afresh, "dice-multiple-outline")
        menu.popup(self._seed.mapToGlobal(self._seed.rect().bottomLeft()))
