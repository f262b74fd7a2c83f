"""Runs a game's screens: shows whichever is due, and passes input on."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from model.screens import PAUSE
from runtime_player.console.scene import Mark, SceneLayer
from runtime_player.console.seats import Occupant
from runtime_player.hosts.qt.banner import plain_label
from runtime_player.hosts.qt.game_view import GameView
from runtime_player.hosts.qt.narration_log import NarrationLog
from runtime_player.hosts.qt.presenter import presenter
from runtime_player.hosts.qt.screens.catching import Catching
from runtime_player.hosts.qt.screens.screen_view import WINDOW, ScreenView
from runtime_player.hosts.qt.screens.usher import Usher
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.narration import Utterance
from runtime_player.screens.sayings import own_words
from runtime_player.screens.screens import Screens
from runtime_player.screens.shown import ShownBoard, ShownButton, ShownScreen

_NOTICE_TIME = 5000  # milliseconds
_NOTICE_STYLE = (
    "background: #14171f; color: #ffffff; border: 1px solid #8b92a3; border-radius: 10px;"
    "padding: 10px 16px; font-size: 15px"
)
_LOG_STYLE = "QTextEdit { background: #14171f; color: #ffffff; border: 0; font-size: 15px }"
_LOG_WIDTH, _LOG_HEIGHT = 300, 130


class Theatre(QWidget):
    closed = Signal()
    """The player has asked to leave."""

    turned = Signal()
    """Another screen is shown."""

    def __init__(self) -> None:
        super().__init__()
        self.screens: Screens | None = None
        self.view = GameView(has_log=False)
        self.log = NarrationLog(self)
        self.log.setStyleSheet(_LOG_STYLE)
        self._usher = Usher(self, self.log)
        self.stage = ScreenView(self.view, self)
        self.stage.setParent(self)
        self.view.setParent(self.stage)
        self.view.hide()
        self.notice = plain_label(wraps=True)
        self.notice.setParent(self)
        self.notice.setStyleSheet(_NOTICE_STYLE)
        self.notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.notice.hide()
        self._fading = QTimer(self)
        self._fading.setSingleShot(True)
        self._fading.setInterval(_NOTICE_TIME)
        self._fading.timeout.connect(self.notice.hide)
        self._catching = Catching(self, self.catch)
        self.view.board.installEventFilter(self)
        self.view.refreshed.connect(self._follow)
        presenter().changed.connect(self._present)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def run(self, screens: Screens) -> None:
        self.stop()
        self.screens = self.view.pacer = screens
        self.view.board.bindings = screens.controls
        screens.presentation = presenter().presentation
        self._follow()

    def stop(self) -> None:
        """Saves what there is to save."""
        screens, self.screens, self.view.pacer = self.screens, None, None
        if screens:
            screens.close()
        self._catching.switch(False)
        self.stage.clear()
        self.view.clear()

    def press(self, key: int) -> None:
        if self.screens:
            self.screens.press(key)
            self._answer()

    def catch(self, name: str) -> None:
        if self.screens:
            self.screens.catch(name)
            self._answer()

    def set(self, key: int, value: int) -> None:
        if self.screens:
            self.screens.set(key, value)
            self._answer()

    def set_name(self, seat: int, name: str) -> None:
        if self.screens:
            self.screens.set_name(seat, name)
            self._answer()

    def set_occupant(self, seat: int, occupant: Occupant) -> None:
        if self.screens:
            self.screens.set_occupant(seat, occupant)
            self._answer()

    def press_action(self, action: str) -> None:
        """For a shortcut, which does only what a button in sight does."""
        for item in self.stage.shown.seen() if self.stage.shown else ():
            if isinstance(item, ShownButton) and item.action == action and item.is_enabled:
                self.press(item.key)
                return

    def tell(self, text: str) -> None:
        self.log.tell(Utterance(own_words(text)))
        self.notice.setText(text)
        self._place_notice()
        self.notice.show()
        self.notice.raise_()
        self._fading.start()

    def sizeHint(self) -> QSize:
        return WINDOW

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 320)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_stage()
        self._place_notice()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._usher.soon.start()  # the key may have changed what its control says
        super().keyReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._goes_back(event):
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The board has Escape while there is a selection to drop, or no screen to go to."""
        if event.type() != QEvent.Type.KeyPress or not self.view.session:
            return False
        assert isinstance(event, QKeyEvent)
        marks = self.view.session.display.marks
        is_picking = any(mark == Mark.SELECTED for _, mark in marks)
        shown = self.stage.shown
        if is_picking or not self._goes_back(event):
            return False
        return self.stage.shown is not shown

    def event(self, event: QEvent) -> bool:
        """A game against the clock pauses when its window is left."""
        if event.type() == QEvent.Type.WindowDeactivate and self._pauses():
            assert self.screens
            if self.screens.session.manifest.tick_rate:
                self.screens.back()
                self._answer()
        return super().event(event)

    def _pauses(self) -> bool:
        return bool(self.screens and self.view.isVisible() and not self.screens.session.is_over())

    def _goes_back(self, event: QKeyEvent) -> bool:
        is_paused = self.stage.shown is not None and self.stage.shown.name == PAUSE
        is_pause = event.key() == Qt.Key.Key_P and (is_paused or self._pauses())
        if self.screens is None or not (is_pause or event.key() == Qt.Key.Key_Escape):
            return False
        if not event.isAutoRepeat():
            self.screens.back()
            self._answer()
        return True

    def _present(self) -> None:
        if screens := self.screens:
            screens.presentation = presenter().presentation
            screens.session.display.changed.update(SceneLayer)
            self.stage.show_screen(screens.shown(), screens.art, afresh=True)
            self.view.show_session(screens.session, screens.art)
            self.take_focus()
            self.turned.emit()

    def _answer(self) -> None:
        self._follow()
        self.view.refresh()

    def _follow(self) -> None:
        if (screens := self.screens) is None:
            return
        before, shown = self.stage.shown, screens.shown()
        self._catching.switch(screens.controls.is_waiting)
        if self.view.session is not screens.session:
            self.view.show_session(screens.session, screens.art)  # which comes back here
            if screens.is_loading():
                self.view.board.paint_ahead()
            return
        if shown is not before:
            self._show(shown, before)
        self._narrate(shown)
        if shared := screens.take_shared():
            QGuiApplication.clipboard().setText(say(shared))
            self.tell(tr("Copied, ready to paste: {text}", text=shared))
        if screens.wants_to_close:
            self.closed.emit()

    def _show(self, shown: ShownScreen, before: ShownScreen | None) -> None:
        assert self.screens
        focused = self.window().focusWidget()
        had_focus = focused is None or self.isAncestorOf(focused)
        is_new = self.stage.show_screen(shown, self.screens.art)
        is_lost = focused and not (focused.isVisibleTo(self) and focused.isEnabled())
        if had_focus and (is_new or is_lost):
            self.take_focus()
        if shown.notice and (before is None or shown.notice != before.notice):
            self.tell(say(shown.notice))
        if is_new:
            self.turned.emit()

    def take_focus(self) -> None:
        if shown := self.stage.shown:
            boards = (item.key for item in shown.seen() if isinstance(item, ShownBoard))
            self.stage.focus_on(next(boards, shown.focus))

    def _narrate(self, shown: ShownScreen) -> None:
        if self.log.is_wanted() == self.log.isHidden():
            self.log.setVisible(self.log.is_wanted())
            self._place_stage()
            self.turned.emit()
        self._usher.follow(shown)
        is_at_board = any(isinstance(item, ShownBoard) for item in shown.seen())
        self.log.follow(self.view.session if is_at_board else None)

    def _place_stage(self) -> None:
        """The log is beside it or, in a tall window, under it."""
        stage, log = self.rect(), self.rect()
        if not self.log.isHidden() and self.width() > self.height():
            stage.setWidth(self.width() - min(_LOG_WIDTH, self.width() // 3))
            log.setLeft(stage.width())
        elif not self.log.isHidden():
            stage.setHeight(self.height() - _LOG_HEIGHT)
            log.setTop(stage.height())
        self.stage.setGeometry(stage)
        self.log.setGeometry(log)

    def _place_notice(self) -> None:
        width = min(self.width() - 32, 480)
        height = self.notice.heightForWidth(width)
        self.notice.setGeometry(
            (self.width() - width) // 2, self.height() - height - 16, width, height
        )
