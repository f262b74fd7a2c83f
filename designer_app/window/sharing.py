"""Playing a game in a window of its own, and exporting it."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from designer_app.background import Job
from designer_app.document import Document
from designer_app.panels.live_build import build_cartridge
from designer_app.panels.problems import as_on_cards
from designer_app.widgets.buttons import menu_item
from designer_app.widgets.fields import finish_typing
from designer_app.widgets.message import Answer, ask, tell
from designer_app.window.files import SUFFIX, ask_where, placed, write_or_tell
from designer_app.window.workspace import Workspace
from model.saving import write_atomically
from runtime_player.cartridge import Cartridge
from runtime_player.console.seats import Occupant
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.hosts.qt.window import GameWindow

if TYPE_CHECKING:
    from generators.exporters import Exporter


class Sharing(QObject):
    """It outlives a workspace, so opening another game does not drop an export."""

    report = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._building = Job(self)

    def play(self, workspace: Workspace) -> None:
        if self._is_sound(workspace, tr("The game cannot be played yet")):
            session = workspace.player.view.session
            seats = tuple(session.occupants) if session else ()
            document = workspace.document
            build = partial(build_cartridge, document.game, document.play_options, document.folder)
            self._building.start(build, partial(self._open_window, seats))

    def export_menu(self, workspace: Workspace) -> QMenu | None:
        from generators.exporters import EXPORTERS  # brings in the compiler, so not at start-up

        if not self._is_sound(workspace, tr("The game cannot be exported yet")):
            return None
        menu = QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        document = workspace.document
        for exporter in EXPORTERS.values():
            title, then = say(exporter.title), partial(self.export, document, exporter)
            choose = partial(
                ask_where, self._window, document, tr("Export"), title, exporter.suffix, then
            )
            menu_item(menu, tr("{kind}…", kind=title), choose, "file-export-outline")
        return menu

    def _is_sound(self, workspace: Workspace, refusal: str) -> bool:
        finish_typing()
        if mistakes := workspace.document.version.mistakes:
            first = mistakes[0]
            mend = Answer(
                tr("Go to the first"), partial(workspace.go_to_line, first.line, first.column)
            )
            detail = tr("These mistakes in the text must be mended first.")
            ask(self._window, refusal, detail, mend, lines=[placed(one) for one in mistakes])
            return False
        if errors := workspace.document.errors:
            show = Answer(tr("Go to the first"), partial(workspace.go_to, errors[0].path))
            lines = [as_on_cards(error.message) for error in errors]
            ask(self._window, refusal, tr("These errors must be fixed first."), show, lines=lines)
        return not errors

    def _open_window(self, seats: tuple[Occupant, ...], built: Future[Cartridge]) -> None:
        window = GameWindow(built.result(), occupants=seats)
        window.setParent(self._window, Qt.WindowType.Window)
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.show()

    def export(self, document: Document, exporter: "Exporter", path: Path) -> None:
        if path.suffix == SUFFIX or path.resolve() == document.path:
            detail = tr("An export cannot be edited, so it must not take the place of a game.")
            tell(self._window, tr("“{name}” was not saved", name=path.name), detail)
            return
        self.report.emit(tr("Exporting…"))
        job = Job(self)
        job.start(
            partial(exporter.export, document.game, {}, document.folder),
            partial(self._write, job, exporter, path),
        )

    def _write(self, job: Job, exporter: "Exporter", path: Path, made: Future[bytes]) -> None:
        job.deleteLater()
        self.report.emit("")
        write = partial(write_atomically, data=made.result(), executable=exporter.executable)
        if write_or_tell(self._window, path, write):
            self.report.emit(tr("Exported to {path}", path=path))
