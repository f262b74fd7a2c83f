"""Asks which file to open or write, and says so if one cannot be written."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

import resources
from designer_app import settings
from designer_app.document import Document
from designer_app.widgets.message import tell
from model.importers import DRAWINGS, IMPORTED_SUFFIXES
from model.packages import PACKAGE_SUFFIX
from model.packages.opening import is_private
from model.packages.store import store_folder
from runtime_player.hosts.qt.translation import tr
from runtime_player.replay import (
    REPLAY_SUFFIX,
)

SUFFIX = ".game"
_LONGEST_STEM = 60


def ask_where(
    window: QWidget,
    document: Document,
    title: str,
    kind: str,
    suffix: str,
    then: Callable[[Path], object],
    ending: str = "",
) -> None:
    """Asks for a file to write, starting from the game's own name with this ending."""
    dialog = file_dialog(window, title, kind, suffix)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    if document.path:
        dialog.setDirectory(str(document.path.parent))
    dialog.selectFile(usual_stem(document) + ending + suffix)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def usual_stem(document: Document) -> str:
    if document.path:
        return document.path.stem
    return (
        re.sub(r"\W+", "_", document.game.cover.title)[:_LONGEST_STEM].strip("_").lower() or "game"
    )


def write_or_tell(window: QWidget, path: Path, write: Callable[[Path], object]) -> bool:
    if is_bundled(path):
        cause = tr("That folder belongs to Meeplesmith itself. Choose another.")
    else:
        try:
            write(path)
        except OSError as error:
            reason = (error.strerror or str(error)).rstrip(".")
            cause = tr("{reason}. Nothing on the disk was changed.", reason=reason)
        else:
            return True
    tell(window, tr("“{name}” was not saved", name=path.name), cause)
    return False


def dropped_file(event: QDropEvent) -> Path | None:
    """The first game, package, replay or file to import that a drag holds."""
    suffixes = (SUFFIX, PACKAGE_SUFFIX, REPLAY_SUFFIX, *IMPORTED_SUFFIXES, *DRAWINGS)
    paths = (Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
    known = (path for path in paths if path.suffix.lower() in suffixes)
    # A picture that comes with a file that describes it is read through that.
    return min(known, key=lambda path: path.suffix.lower() in (".png", *DRAWINGS), default=None)


def file_dialog(window: QWidget, title: str, kind: str, *suffixes: str) -> QFileDialog:
    dialog = QFileDialog(window, title, str(settings.usual_folder()))
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog.setNameFilters([f"{kind} ({patterns})", f"{tr('All files')} (*)"])
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def is_bundled(path: Path) -> bool:
    """Or installed, or unpacked for now: no work may be kept there."""
    folders = (resources.FOLDER, store_folder())
    return is_private(path) or any(path.resolve().is_relative_to(one.resolve()) for one in folders)
