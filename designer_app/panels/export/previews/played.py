"""The page and the script's window. Every host lays out the same screens, so Qt's paints them."""

from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPixmap

from designer_app.background import Job
from designer_app.document import Document
from designer_app.exporting.exporter import Made
from designer_app.exporting.order import ExportOrder
from designer_app.panels.export.opening import open_outside, run_script
from designer_app.panels.export.previews.frames import Frame, Frames
from designer_app.panels.export.previews.preview import Preview
from designer_app.panels.screens_trial import screens_builder
from designer_app.widgets.layouts import column
from designer_app.widgets.segmented import Segmented
from generators.editions import CompiledEdition
from model.wording import Explained
from runtime_player.hosts.qt.screens.screen_view import WINDOW
from runtime_player.hosts.qt.screens.theatre import Theatre
from runtime_player.hosts.qt.translation import tr
from runtime_player.screens.screens import Screens
from runtime_player.screens.shown import ShownBoard, ShownButton, ShownGroup, ShownItem, ShownScreen

_DESKTOP, _PHONE = QSize(1024, 720), QSize(360, 720)


class _PlayedPreview(Preview):
    """One picture is made at a time, so the window never waits for them all."""

    needs_export = False

    def __init__(self, document: Document, *frames: Frame) -> None:
        super().__init__(document)
        self.view = Frames(frames, document.game.cover.title)
        self._job = Job(self)
        self._options: object = None
        self._edition: CompiledEdition | None = None
        self._moment = Segmented(tr("Screen"), {"Game": tr("In play"), "": tr("First screen")})
        self._moment.edited.connect(self._build)
        self.tools = [self._moment]
        self._waiting: list[Frame] = []
        self._theatre: Theatre | None = None
        self._painting = QTimer(self)
        self._painting.setInterval(1)
        self._painting.timeout.connect(self._paint_next)
        self.setLayout(column(self.view, margins=(24, 20, 24, 12)))

    def present(self, order: ExportOrder, made: Made | None) -> None:
        if order.options != self._options:
            self._options, document = order.options, self.document
            self._edition = CompiledEdition(document.game, dict(order.options), document.folder)
            self._build()

    def as_hosted(self, screen: ShownScreen) -> ShownScreen:
        return screen

    def _build(self) -> None:
        first = str(self._moment.value()) or None
        self._job.start(screens_builder(self.document, (), first, self._edition), self._stage)

    def _stage(self, built: Future[Screens]) -> None:
        try:
            screens = built.result()
        except Explained:
            return  # the export fails too, and says why
        self._clear_stage()
        self._waiting = list(self.view.frames)
        # In a window that is never shown, it neither sounds nor takes the dialog's focus.
        self._theatre = Theatre()
        self._theatre.setParent(self, Qt.WindowType.Window)
        self._theatre.resize(self._waiting[0].size)
        screens.session.console.skip_deal()
        screens.session.hurry()
        self._theatre.run(screens)
        self._theatre.view.timer.stop()
        self._theatre.stage.show_screen(self.as_hosted(screens.shown()), screens.art)
        self._painting.start()

    def _paint_next(self) -> None:
        assert self._theatre
        frame, ratio = self._waiting.pop(0), self.devicePixelRatioF()
        self._theatre.resize(frame.size)
        frame.picture = QPixmap(frame.size * ratio)
        frame.picture.setDevicePixelRatio(ratio)
        self._theatre.render(frame.picture)
        self.view.update()
        if not self._waiting:
            self._clear_stage()

    def _clear_stage(self) -> None:
        self._painting.stop()
        if self._theatre:
            self._theatre.stop()
            self._theatre.deleteLater()
        self._theatre = None


class PagePreview(_PlayedPreview):
    def __init__(self, document: Document) -> None:
        computer = Frame("window", _DESKTOP, tr("On a computer"))
        super().__init__(document, computer, Frame("phone", _PHONE, tr("On a phone")))
        self.opening = tr("Play in a browser")

    def as_hosted(self, screen: ShownScreen) -> ShownScreen:
        """A page cannot close itself, so its menus have no Quit."""
        is_play = any(isinstance(item, ShownBoard) for item in screen.walk())
        return screen if is_play else replace(screen, items=_without_quit(screen.items))

    def open(self, path: Path) -> None:
        open_outside(self, path / "index.html" if path.is_dir() else path)


class ScriptPreview(_PlayedPreview):
    def __init__(self, document: Document) -> None:
        caption = tr("Its window. With --text it plays in a terminal.")
        super().__init__(document, Frame("window", WINDOW, caption))
        self.opening = tr("Run the script")

    def open(self, path: Path) -> None:
        designer = self.window().parentWidget()  # the script outlasts the dialog
        assert designer
        run_script(designer.window(), path)


def _without_quit(items: tuple[ShownItem, ...]) -> tuple[ShownItem, ...]:
    return tuple(
        replace(item, items=_without_quit(item.items)) if isinstance(item, ShownGroup) else item
        for item in items
        if not (isinstance(item, ShownButton) and item.action == "quit")
    )
