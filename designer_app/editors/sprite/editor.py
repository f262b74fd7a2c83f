"""One sprite: its states on the left, its sheet in the middle, and its frames below."""

import pathlib
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QFileDialog

from designer_app.background import Job
from designer_app.document import Document
from designer_app.editors.cards.faces import explanation
from designer_app.editors.editor import Editor
from designer_app.editors.sprite.cutting import CelSettings, GridCutter
from designer_app.editors.sprite.layers import SpriteLayers
from designer_app.editors.sprite.paint_dialog import PaintDialog
from designer_app.editors.sprite.preview import Preview
from designer_app.editors.sprite.sheet_view import SheetView
from designer_app.editors.sprite.states import StateList
from designer_app.editors.sprite.studio import Studio
from designer_app.editors.sprite.timeline import Timeline
from designer_app.new_parts import can_add
from designer_app.packages.changes import dropped_files
from designer_app.wearing import with_wearer
from designer_app.widgets.buttons import button
from designer_app.widgets.empty_state import EmptyState
from designer_app.widgets.labels import ElidedLabel, text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row, scrolling
from designer_app.widgets.message import tell
from designer_app.widgets.switch import Switch
from designer_app.window.file_choosing import file_dialog
from model.importers import Imported, read_sprite
from model.importers.sheets import updated
from model.paths import Path
from model.text import Unreadable
from runtime_player.hosts.qt.translation import say, tr

_SUFFIXES = (".png", ".json")


class SpriteEditor(Editor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        studio = self.studio = Studio(document, path, self)
        studio.chosen.connect(self._show)
        self._reading = Job(self)
        self._preview, self._sheet = Preview(studio), SheetView(studio)
        playing = Switch(tr("Play"), text_first=True)
        playing.set_value(True)
        playing.edited.connect(self._preview.play)
        self._wear = button(tr("Make a token of it"), self._make_token, "plus", "dashed")
        self._timeline = Timeline(studio)
        states, grid, cels = StateList(studio), GridCutter(studio), CelSettings(studio)
        layers = SpriteLayers(studio)
        self._parts = (self._preview, self._timeline, states, grid, cels, layers)
        shown = column(self._preview, playing, self._wear, gap=6, margins=(14, 12, 14, 10))
        left = column(panel(shown, edge="bottom"), states, STRETCH, gap=0)
        self._left = panel(row(scrolling(panel(left))), "panel", "right")
        right = column(grid, cels, layers, STRETCH, gap=0)
        self._right = panel(row(scrolling(panel(right))), "panel", "left")
        self._file = ElidedLabel(role="small")
        self._problem = text_label("", "error", wrap=True)
        self._problem.setContentsMargins(14, 8, 14, 0)
        choose = button(tr("Sheet…"), self._choose, "folder-open-outline")
        choose.setToolTip(tr("Choose a PNG file, or the JSON file that Aseprite exports."))
        paint = button(tr("Paint…"), self._paint, "brush")
        self._bar = panel(row(choose, paint, self._file, gap=6, margins=10, grow=self._file))
        self._empty = EmptyState(
            "animation-play-outline",
            tr("A sprite needs a sheet"),
            tr("Drop a PNG here, or the JSON that Aseprite exports. Or paint the frames yourself."),
            button(tr("Choose…"), self._choose),
            button(tr("Paint"), self._paint, kind="primary"),
        )
        pages = column(self._bar, self._problem, self._sheet, self._empty, gap=0, grow=self._sheet)
        middle = panel(pages, "canvas")
        work = row(self._left, middle, self._right, gap=0, grow=middle)
        self.setLayout(column(work, self._timeline, gap=0, grow=work))
        self.setAcceptDrops(True)
        self.refresh()

    def caption(self) -> str:
        sprite = self.studio.sprite
        frames = tr("{count} frames", count=len(sprite.frames))
        size = f"{sprite.width} × {sprite.height}"
        return f"{size}, {tr('1 frame') if len(sprite.frames) == 1 else frames}"

    def refresh(self) -> None:
        self.studio.refresh()
        game, sprite, sheet = self.document.game, self.studio.sprite, self.studio.sheet
        errors = " ".join(explanation(e) for e in self.document.errors if e.path[:2] == self.path)
        self._problem.setText(errors)
        self._problem.setVisible(bool(errors))
        self._file.setText(f"{sheet.width} × {sheet.height} · {sprite.image}" if sheet else "")
        for part in (self._bar, self._sheet):
            part.setVisible(sheet is not None)
        self._empty.setVisible(sheet is None)
        self._left.setVisible(bool(sprite.image or sprite.frames))
        is_worn = any(token.look.sprite == sprite.name for token in game.tokens)
        self._wear.setVisible(not is_worn and can_add(game, ("tokens",)))
        self._show()

    def reveal(self, path: Path) -> None:
        sprite, (field, index) = self.studio.sprite, (*path[2:], "", 0)[:2]
        if field == "states" and isinstance(index, int) and index < len(sprite.states):
            self.studio.choose_state(index)
        elif field == "frames" and isinstance(index, int):
            self.studio.choose_frames([index])
        self.hint.emit(tr("Click a frame to choose it · Drag on the sheet to cut it from there"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._left.setFixedWidth(max(200, min(240, self.width() // 4)))
        self._right.setFixedWidth(max(196, min(230, self.width() // 4)))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dropped(event) is not None)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(_dropped(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if file := _dropped(event):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()
            self._read(file)

    def _show(self) -> None:
        for part in self._parts:
            part.refresh()
        self._sheet.update()

    def _choose(self) -> None:
        dialog = file_dialog(self, tr("Choose a sheet"), tr("Sheets"), *_SUFFIXES)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self._read(pathlib.Path(name)))
        dialog.open()

    def _read(self, file: pathlib.Path) -> None:
        self._reading.start(partial(read_sprite, file), partial(self._take, file))

    def _take(self, file: pathlib.Path, read: Future[Imported]) -> None:
        headline = tr("“{name}” cannot be imported", name=file.name)
        try:
            imported = read.result()
            with imported.images_in(self.document.folder):
                self.studio.edit(tr("Change the sheet"), updated(self.studio.sprite, imported))
        except Unreadable as error:
            tell(self, headline, " ".join(say(one.message) for one in error.mistakes))
        except OSError as error:
            tell(self, headline, tr("It cannot be kept with the game: {why}.", why=error.strerror))
        else:
            self.document.look_at_images()
            if imported.remarks:
                said = " ".join(map(say, imported.remarks))
                tell(self, tr("“{name}” is imported", name=file.name), said)

    def _paint(self) -> None:
        PaintDialog(self, self.studio).open()

    def _make_token(self) -> None:
        game, token = with_wearer(self.document.game, self.studio.sprite)
        self.document.edit(tr("New token"), game)
        self.go_to.emit(token)


def _dropped(event: QDropEvent) -> pathlib.Path | None:
    """Where a sheet comes with its JSON, that says more."""
    files = [file for file in dropped_files(event) if file.suffix.lower() in _SUFFIXES]
    return min(files, key=lambda file: file.suffix.lower() != ".json", default=None)
