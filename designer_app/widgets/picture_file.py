"""A picture that is dropped from the desktop, or chosen in a dialog."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QFileDialog, QWidget

from runtime_player.hosts.qt.translation import tr


def dropped_picture(mime: QMimeData) -> Path | None:
    files = (Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile())
    return next((file for file in files if file.suffix[1:].lower() in _suffixes()), None)


def ask_for_picture(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    pictures = tr("Pictures ({kinds})", kinds=" ".join(f"*.{each}" for each in _suffixes()))
    dialog = QFileDialog(parent, title, filter=pictures)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def _suffixes() -> list[str]:
    return [bytes(each.data()).decode() for each in QImageReader.supportedImageFormats()]
