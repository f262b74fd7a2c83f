"""Asks a player where to keep something that the game has made."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from model.saving import write_atomically
from runtime_player.hosts.qt.translation import tr


def offer_file(parent: QWidget, title: str, kind: str, name: Path, data: bytes) -> None:
    """If it cannot be written there, the player is told why and is asked again."""

    def save(chosen: str) -> None:
        path = Path(chosen)
        try:
            write_atomically(path, data)
        except OSError as error:
            text = tr("“{name}” was not saved: {reason}.", name=path.name, reason=error.strerror)
            box = QMessageBox(QMessageBox.Icon.Warning, title, text, parent=parent)
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            box.accepted.connect(partial(offer_file, parent, title, kind, name, data))
            box.open()

    dialog = QFileDialog(parent, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{name.suffix})")
    dialog.setDefaultSuffix(name.suffix)
    dialog.selectFile(str(name))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(save)
    dialog.open()
