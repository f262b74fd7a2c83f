"""Keeps a cartridge of the newest version of a game that has no errors."""

from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from designer_app.background import Job
from designer_app.document import Document
from model.game import Game
from runtime_player.cartridge import Cartridge

_Wanted = tuple[Game, Mapping[str, int | bool]]


def build_cartridge(game: Game, options: Mapping[str, int | bool], folder: Path) -> Cartridge:
    # The compiler is imported on the worker's thread, so that the window opens without it.
    from generators.cartridges import make_cartridge
    from runtime_player.wasm import Machine

    cartridge = make_cartridge(game, options, folder)
    Machine(cartridge.rules, cartridge.console)  # leaves the machine code cached for the player
    return cartridge


class LiveBuild(QObject):
    built = Signal(object, bool)  # a cartridge, and whether it is for another level or players
    state_changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._job = Job(self)
        self._built: _Wanted | None = None
        self._building: _Wanted | None = None
        document.changed.connect(self.start)
        document.play_options_changed.connect(self.start)

    @property
    def is_running(self) -> bool:
        return self._job.is_running

    @property
    def is_current(self) -> bool:
        return self._is_wanted(self._built)

    def start(self) -> None:
        document = self._document
        if self.is_current or document.errors:
            self._job.cancel()
        elif not (self.is_running and self._is_wanted(self._building)):
            wanted = self._building = document.game, document.play_options
            build = partial(build_cartridge, *wanted, document.folder)
            self._job.start(build, partial(self._finish, wanted))
        self.state_changed.emit()

    def _is_wanted(self, build: _Wanted | None) -> bool:
        document = self._document
        return bool(build and build[0] is document.game and build[1] == document.play_options)

    def _finish(self, wanted: _Wanted, future: Future[Cartridge]) -> None:
        try:
            self.built.emit(future.result(), bool(self._built and self._built[1] != wanted[1]))
            self._built = wanted
        finally:
            self.state_changed.emit()
