"""Opening and saving, without ever dropping work unasked."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

import resources
from designer_app import settings
from designer_app.document import Document
from designer_app.widgets.fields import finish_typing
from designer_app.widgets.message import Answer, ask, tell
from model.edits import new_game
from model.files import load_game
from model.game import Game
from model.paths import set_at
from model.text import Mistake, Unreadable
from runtime_player.hosts.qt.translation import say, tr

SUFFIX = ".game"
Then = Callable[[], object]


class Files(QObject):
    """Each step that has to ask goes on in a callback, and a cancelled one goes no further."""

    opened = Signal(object)  # a document

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.document: Document | None = None
        self._window = window

    def open(self, path: Path | None) -> None:
        """With no path, an empty game. A bundled example opens as a copy that has no file."""
        if self.document is None or self._read(path):
            # It is read again afterwards, since it may be the file that is saved meanwhile.
            self.secure(partial(self._load, path))

    def browse(self) -> None:
        dialog = _file_dialog(self._window, tr("Open a game"), tr("Games"), SUFFIX)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        dialog.open()

    def secure(self, then: Then) -> None:
        """Goes on once unsaved work has been saved or given up."""
        finish_typing()
        if self.document is None or not self.document.is_modified:
            then()
            return
        ask(
            self._window,
            tr("Save “{title}” first?", title=self.document.game.cover.title),
            tr("It has changes that are not saved."),
            Answer(tr("Don’t save"), then),
            Answer(tr("Save"), partial(self.save, then)),
        )

    def save(self, then: Then | None = None) -> None:
        finish_typing()
        assert self.document
        path = self.document.path
        if path is None:
            self.save_as(then)
        elif self.document.changed_on_disk():
            ask(
                self._window,
                tr("“{name}” was changed by another program", name=path.name),
                tr("If you load that version, Undo brings yours back."),
                Answer(tr("Overwrite it"), partial(self._write, path, then)),
                Answer(tr("Load it"), partial(self._reload, path)),
                Answer(tr("Save mine as…"), partial(self.save_as, then)),
            )
        else:
            self._write(path, then)

    def save_as(self, then: Then | None = None) -> None:
        finish_typing()
        assert self.document
        write = partial(self._write, then=then)
        ask_where(self._window, self.document, tr("Save the game"), tr("Games"), SUFFIX, write)

    def _read(self, path: Path | None) -> Game | None:
        if path is None:
            return set_at(new_game(), ("cover", "title"), tr("Untitled"))
        try:
            return load_game(path).game
        except Unreadable as error:
            self._refuse(path, error)
            return None

    def _load(self, path: Path | None) -> None:
        if (game := self._read(path)) is None:
            return
        own = path.resolve() if path and not _is_bundled(path) else None
        if own:
            settings.note_recent(own)
        self.document = Document(game, own)
        self.opened.emit(self.document)

    def _reload(self, path: Path) -> None:
        assert self.document
        try:
            self.document.reload(tr("Load the changed file"))
        except Unreadable as error:
            self._refuse(path, error)

    def _refuse(self, path: Path, error: Unreadable) -> None:
        headline = tr("“{name}” cannot be opened", name=path.name)
        lines = [_placed(mistake) for mistake in error.mistakes]
        tell(self._window, headline, tr("The file has been left as it is."), lines)

    def _write(self, path: Path, then: Then | None) -> None:
        assert self.document
        if not write_or_tell(self._window, path, self.document.save):
            return
        settings.note_recent(path)
        if then:
            then()


def ask_where(
    window: QWidget,
    document: Document,
    title: str,
    kind: str,
    suffix: str,
    then: Callable[[Path], object],
) -> None:
    """Asks for a file to write, starting from the game's own name."""
    from_title = re.sub(r"\W+", "_", document.game.cover.title).strip("_").lower() or "game"
    dialog = _file_dialog(window, title, kind, suffix)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    if document.path:
        dialog.setDirectory(str(document.path.parent))
    dialog.selectFile((document.path.stem if document.path else from_title) + suffix)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def write_or_tell(window: QWidget, path: Path, write: Callable[[Path], object]) -> bool:
    if _is_bundled(path):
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


def _file_dialog(window: QWidget, title: str, kind: str, suffix: str) -> QFileDialog:
    dialog = QFileDialog(window, title, str(settings.usual_folder()))
    dialog.setNameFilters([f"{kind} (*{suffix})", f"{tr('All files')} (*)"])
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def _is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(resources.FOLDER.resolve())


def _placed(mistake: Mistake) -> str:
    line, column, message = mistake.line, mistake.column, mistake.message
    if column:
        return tr(
            "Line {line}, column {column}: {message}", line=line, column=column, message=message
        )
    return tr("Line {line}: {message}", line=line, message=message) if line else say(message)
