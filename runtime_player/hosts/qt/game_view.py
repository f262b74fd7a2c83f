"""A game in play: its banner, board, table, buttons and variables."""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from model.wording import Phrase
from runtime_player.art import Art
from runtime_player.cartridge import Cartridge, start_session
from runtime_player.console.scene import SceneLayer
from runtime_player.console.seats import Occupant
from runtime_player.hosts.qt.banner import Banner, plain_label
from runtime_player.hosts.qt.board_view import BoardView
from runtime_player.hosts.qt.chooser import Chooser
from runtime_player.hosts.qt.laid_out import parts_of
from runtime_player.hosts.qt.narration_log import NarrationLog
from runtime_player.hosts.qt.painting import BoardFrame
from runtime_player.hosts.qt.presenter import presenter
from runtime_player.hosts.qt.sayings_view import SayingsView, scroll_to
from runtime_player.hosts.qt.screens.dress import Dress
from runtime_player.hosts.qt.sounding import Sounding
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.presentation.presenting import presented
from runtime_player.session import Session, fresh_seed

_LOG_HEIGHT = 120


class Pacer(Protocol):
    """Keeps the time in the session's place."""

    def wake_after(self) -> int | None: ...
    def wake(self) -> None: ...


class GameView(QWidget):
    """It is empty until it is given a cartridge. Its timer runs only while something is due."""

    changed = Signal()
    """The cartridge, the seats, the history or the banner is new."""

    refreshed = Signal()
    """After any input, and every frame."""

    refused = Signal(object)
    """With the Attempt that a person has made in vain."""

    cell_menu_wanted = Signal(int, QMenu)
    """With a cell's number. The menu pops up if anything is added to it."""

    def __init__(self, parent: QWidget | None = None, *, has_log: bool = True) -> None:
        super().__init__(parent)
        self.log = NarrationLog() if has_log else None
        self.cartridge: Cartridge | None = None
        self.session: Session | None = None
        self.art: Art | None = None
        self.pacer: Pacer | None = None
        self._has_values = True
        self._dress: Dress | None = None
        self.banner = Banner()
        self.board = BoardView()
        self.sounding = Sounding(self.board)
        self.sayings = SayingsView()
        self.chooser = Chooser()
        self.values = plain_label(wraps=True)
        self.seats_show_values = False
        self.timer = QTimer(self)
        self.timer.setSingleShot(True)
        self.timer.setTimerType(Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._wake)
        presenter().changed.connect(self._present)
        self.board.used.connect(self.refresh)
        self.board.refused.connect(self.refused)
        self.board.menu_wanted.connect(self._offer_menu)
        self.chooser.chosen.connect(self._choose)
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(10)
        self._layout.addWidget(self.banner)
        self._layout.addWidget(self.board, 1)
        self._layout.addWidget(self.sayings)
        self._layout.addWidget(self.chooser)
        self._layout.addWidget(self.values)
        if self.log:
            self.log.setFixedHeight(_LOG_HEIGHT)
            self._layout.addWidget(self.log)
        self._layout.addStretch()
        self.setFocusProxy(self.board)
        self.setAccessibleName(tr("Game"))
        self.clear()

    def play(
        self, cartridge: Cartridge, seed: int | None = None, occupants: Sequence[Occupant] = ()
    ) -> None:
        """Starts a new game."""
        session = start_session(cartridge, fresh_seed() if seed is None else seed, occupants)
        self.carry_on(cartridge, session)

    def reload(self, cartridge: Cartridge) -> Phrase | None:
        """Plays the moves so far again under new rules. Says why, if it has to stop short."""
        if self.session is None:
            self.play(cartridge)
            return None
        session = start_session(cartridge, self.session.seed)
        stop = session.take_over(self.session)
        self.carry_on(cartridge, session)
        return stop

    def carry_on(self, cartridge: Cartridge, session: Session) -> None:
        """Shows a session that was started elsewhere, such as on another thread."""
        self.cartridge = cartridge
        session.keep_calm(presenter().presentation.calm)
        self.show_session(session, presented(cartridge.art, presenter().presentation))

    def show_session(self, session: Session, art: Art) -> None:
        self.session, self.art = session, art
        self.chooser.clear()
        self.sayings.begin(talks=bool(session.manifest.sayings))
        self.board.show_session(session, art)
        self.banner.show()
        self.board.show()
        self._refresh(is_new=True)

    def wear(self, dress: Dress | None) -> None:
        """That of the screen that it stands on, or else the application's looks."""
        if dress != self._dress:
            self._dress = dress
            self.setStyleSheet(dress.style_sheet() if dress else "")
            self.banner.wear(dress)

    def strip(self, *, of_values: bool, of_banner: bool) -> None:
        self.banner.setHidden(of_banner or self.session is None)
        if self._has_values == of_values:
            self._has_values = not of_values
            self._show_values()

    def clear(self) -> None:
        self.timer.stop()
        self.cartridge = self.session = self.art = None
        self.board.clear()
        self.sounding.follow(None)
        self.chooser.clear()
        for part in (self.banner, self.board, self.sayings, self.values):
            part.hide()
        self.changed.emit()

    def restart(self, seed: int | None = None) -> None:
        """With the same seed, unless another is given."""
        if self.session:
            self.session.restart(seed)
            self._refresh(is_new=True)

    def can_take_back(self) -> bool:
        return self.session is not None and self.session.can_take_back()

    def take_back(self) -> None:
        if self.session:
            self.session.take_back()
            self._refresh(is_new=True)

    def can_hint(self) -> bool:
        return self.session is not None and self.session.can_hint()

    def hint(self) -> None:
        if self.session:
            self.session.catch_up()
            self.session.hint()
            self.board.setFocus()
            self.refresh()

    def seat(self, seat: int, occupant: Occupant) -> None:
        if self.session:
            self.session.catch_up()
            self.session.seat(seat, occupant)
            self._refresh(is_new=True)

    def fills_room(self) -> bool:
        """A tabletop lays itself out in a room of any shape."""
        return self.board.cloth is not None

    def height_for(self, width: int) -> int:
        """The height at which the board fills this width."""
        if self.session is None:
            return 0
        board = BoardFrame.height_for(width, self.board.seen_frame().layout, coordinates=True)
        board = self.board.cloth.height_for(width) if self.board.cloth else board
        others = (
            part.heightForWidth(width)
            if part.hasHeightForWidth()
            else part.sizeHint().expandedTo(part.minimumSize()).height()
            for part in parts_of(self._layout)
            if part is not self.board
            and not (part.isHidden() if isinstance(part, QWidget) else part.isEmpty())
        )
        spacing = self._layout.spacing()
        board = max(board, self.board.minimumSizeHint().height())
        return board + sum(height + spacing for height in others)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_values()

    def refresh(self) -> None:
        """Shows what has changed in the session, and sets the timer for what is due next."""
        self._refresh(is_new=False)

    def _refresh(self, *, is_new: bool) -> None:
        if self.session is None or self.art is None:
            return
        display = self.session.display
        changed = display.changed
        self.board.refresh()
        self.sounding.follow(self.session, self.art)
        if SceneLayer.LABELS in changed:
            detail = say(display.detail) if display.detail else ""
            self.banner.announce(display.tone, say(display.headline), detail)
            self.sayings.tell([say(saying) for saying in display.sayings])
            self._show_values()
            if not display.buttons and self.focusWidget() in self.chooser.children():
                self.board.setFocus()
            figures = [token and self.art.figure(*token) for token in display.button_tokens]
            texts = [say(button) for button in display.buttons]
            self.chooser.offer(*(([], []) if display.has_curtain() else (texts, figures)))
            if display.is_asking and display.buttons:
                scroll_to(self.chooser)
        if self.log:
            self.log.setVisible(self.log.is_wanted())
            self.log.follow(self.session)
        display.drawn()
        self.refreshed.emit()
        pacer = self.pacer or self.session
        if pacer is None or (due := pacer.wake_after()) is None:
            self.timer.stop()
        else:
            self.timer.start(due)
        if is_new or changed & {SceneLayer.LABELS, SceneLayer.PLAYED}:
            self.changed.emit()

    def _show_values(self) -> None:
        """As many to a line as fit, so that a line never breaks inside one."""
        lines: list[str] = []
        values = self.session.display.values_off_table() if self.session else []
        if self.session and self.seats_show_values:
            values = self.session.display.values_of(None)
        for value in map(say, values if self._has_values else ()):
            joined = "   ·   ".join((*lines[-1:], value))
            if self.values.fontMetrics().horizontalAdvance(joined) < self.width():
                lines[-1:] = [joined]
            else:
                lines.append(value)
        self.values.setText("\n".join(lines))
        self.values.setVisible(bool(lines))

    def _offer_menu(self, cell: int, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.cell_menu_wanted.emit(cell, menu)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(point)

    def _present(self) -> None:
        if self.cartridge and self.session:
            self.session.display.changed.update(SceneLayer)
            self.carry_on(self.cartridge, self.session)

    def _wake(self) -> None:
        if pacer := self.pacer or self.session:
            pacer.wake()
            self.refresh()

    def _choose(self, button: int) -> None:
        if self.session:
            self.session.catch_up()
            self.session.choose(button)
            self.board.setFocus()
            self.refresh()
