"""The picture behind the board."""

import pathlib

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QFileDialog, QWidget

from designer_app.document import Document
from designer_app.widgets.buttons import button, icon_button
from designer_app.widgets.labels import plain_tip
from designer_app.widgets.layouts import row
from designer_app.widgets.message import tell
from model.wording import Explained
from runtime_player.hosts.qt.translation import say, tr

_PATH = ("board", "background")


def dropped_picture(mime: QMimeData) -> pathlib.Path | None:
    files = (pathlib.Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile())
    return next((file for file in files if file.suffix[1:].lower() in _suffixes()), None)


def _suffixes() -> list[str]:
    return [bytes(each.data()).decode() for each in QImageReader.supportedImageFormats()]


class BackgroundField(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._choose = button(tr("Choose…"), self._ask)
        self._choose.setAccessibleName(tr("Choose a background picture"))
        self._remove = icon_button(tr("Remove the background picture"), "close", self._clear, 26)
        self.setLayout(row(self._choose, self._remove, gap=2, grow=self._choose))

    def refresh(self) -> None:
        name = self._document.game.board and self._document.game.board.background
        self._choose.setText(tr("Change…") if name else tr("Choose…"))
        self._choose.setToolTip(plain_tip(name or tr("Or drop a picture on the board")))
        self._remove.setVisible(bool(name))

    def adopt(self, source: pathlib.Path) -> None:
        try:
            name = self._document.adopt_image(source)
        except Explained as refusal:
            tell(self, tr("That picture cannot be used"), say(refusal.message))
        else:
            self._document.set(tr("Set the background picture"), _PATH, name)

    def _ask(self) -> None:
        pictures = tr("Pictures ({kinds})", kinds=" ".join(f"*.{each}" for each in _suffixes()))
        dialog = QFileDialog(self, tr("Choose a background picture"), filter=pictures)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.adopt(pathlib.Path(name)))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _clear(self) -> None:
        self._document.set(tr("Remove the background picture"), _PATH, None)
