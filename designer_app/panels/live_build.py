"""Keeps a cartridge of the newest version of a game that has no errors."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, Signal

from designer_app.background import Job
from designer_app.document import Document
from model.game import Game
from runtime_player.cartridge import Cartridge


def build_cartridge(game: Game) -> Cartridge:
    # The compiler is imported on the worker's thread, so that the window opens without it.
    from generators.cartridges import make_cartridge
    from runtime_player.wasm import Machine

    cartridge = make_cartridge(game)
    Machine(cartridge.rules, cartridge.console)  # leaves the machine code cached for the player
    return cartridge


class LiveBuild(QObject):
    built = Signal(object)  # a cartridge
    state_changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._job = Job(self)
        self._built: Game | None = None
        document.changed.connect(self.start)

    @property
    def is_running(self) -> bool:
        return self._job.is_running

    @property
    def is_current(self) -> bool:
        return self._built is self._document.game

    def start(self) -> None:
        game = self._document.game
        if self.is_current or self._document.analysis.errors:
            self._job.cancel()
        else:
            self._job.start(partial(build_cartridge, game), partial(self._finish, game))
        self.state_changed.emit()

    def _finish(self, game: Game, future: Future[Cartridge]) -> None:
        try:
            self.built.emit(future.result())
            self._built = game
        finally:
            self.state_changed.emit()
