"""Opening and saving, without ever dropping work unasked."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

import resources
from designer_app import settings
from designer_app.background import Job
from designer_app.document import Document
from designer_app.recovery import Keeper, Shelf
from designer_app.version import Version
from designer_app.widgets.fields import finish_typing
from designer_app.widgets.message import Answer, ask, tell
from designer_app.window.disk_watch import DiskWatch
from designer_app.window.file_choosing import (
    SUFFIX,
    ask_where,
    file_dialog,
    is_bundled,
    write_or_tell,
)
from model.assets import assets_of, copy_assets
from model.edits import new_game
from model.files import load_text
from model.importers import IMPORTED_SUFFIXES
from model.packages import PACKAGE_SUFFIX
from model.paths import set_at
from model.saving import write_atomically
from model.text import Mistake, Unreadable, read_game, write_game
from model.validation import analyse
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.replay import (
    REPLAY_SUFFIX,
    DamagedReplay,
    OpenedReplay,
    Replay,
    salvage_replay,
    write_replay,
)

_NEVER_GAMES = set(IMPORTED_SUFFIXES) - {".txt"}
_NO_BUTTON = Qt.MouseButton.NoButton
_LONG_FILE_BYTES = 50_000
Then = Callable[[], object]


class Files(QObject):
    """Each step that has to ask goes on in a callback, and a cancelled one goes no further."""

    opened = Signal(object)  # a document
    replay_opened = Signal(object)
    import_wanted = Signal(object)  # a path
    package_wanted = Signal(object)  # a path
    report = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.document: Document | None = None
        self._window = window
        self._reading = Job(self)
        self._keeper: Keeper | None = None
        self._watch: DiskWatch | None = None
        self._is_asked = False  # about a change on disk; after that only saving asks again

    @property
    def is_reading(self) -> bool:
        return self._reading.is_running

    def open(self, path: Path | None) -> None:
        """With no path, an empty game. A bundled or installed one opens as a copy with no file."""
        self._reading.cancel()
        if path and path.suffix.lower() == REPLAY_SUFFIX:
            self._reading.start(partial(salvage_replay, path), partial(self._open_replay, path))
        elif path and path.suffix.lower() == PACKAGE_SUFFIX:
            self.package_wanted.emit(path)
        elif path and path.suffix.lower() in _NEVER_GAMES:
            self.import_wanted.emit(path)
        elif path and _is_long(path):
            self.report.emit(tr("Opening “{name}”…", name=path.name))
            self._reading.start(
                partial(_read_ahead, path, _empty()),
                lambda read: self._open_game(path, read.result()),
            )
        else:
            self._open_game(path)

    def _open_game(self, path: Path | None, known: Version | None = None) -> None:
        if self.document is None or self._read(path, known):
            # It is read again afterwards, since it may be the file that is saved meanwhile.
            self.secure(partial(self._load, path, known))

    def browse(self) -> None:
        kinds, suffixes = tr("Games, packages and replays"), (SUFFIX, PACKAGE_SUFFIX, REPLAY_SUFFIX)
        dialog = file_dialog(self._window, tr("Open a game"), kinds, *suffixes)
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
            self._ask_which(path, then)
        else:
            self._write(path, then)

    def save_as(self, then: Then | None = None) -> None:
        finish_typing()
        assert self.document
        write = partial(self._write, then=then)
        ask_where(self._window, self.document, tr("Save the game"), tr("Games"), SUFFIX, write)

    def save_replay(self, replay: Replay) -> None:
        def write(path: Path) -> None:
            data = write_replay(replay).encode()
            if write_or_tell(self._window, path, lambda to: write_atomically(to, data)):
                settings.note_recent(path)
                self.report.emit(tr("The replay is saved as “{name}”", name=path.name))

        assert self.document
        title, kind = tr("Save the replay"), tr("Replays")
        ask_where(self._window, self.document, title, kind, REPLAY_SUFFIX, write)

    def open_game_of(self, opened: OpenedReplay) -> None:
        """The game that a replay carries opens as a copy."""

        def load() -> None:
            document = Document(_empty().retyped(opened.replay.game))
            for folder in (opened.path.parent, resources.FOLDER / "examples"):
                copy_assets(document.game, folder, document.folder, only_missing=True)
            self.take(document)
            self.replay_opened.emit(opened)

        self.secure(load)

    def take(self, document: Document, shelf: Shelf | None = None) -> None:
        """Puts a document in the place of the open one, whose work must be secure."""
        self.let_go()
        self.document, self._is_asked = document, False
        self._keeper = Keeper(document, shelf)
        self._keeper.failed.connect(self._report_unkept)
        self._watch = DiskWatch(document)
        self._watch.stirred.connect(self._look_at_disk)
        self._watch.look_soon()
        document.saved.connect(self._ask_anew)
        self.opened.emit(document)

    def let_go(self) -> None:
        """The open document's work has been saved or given up."""
        if self._keeper and self._watch:
            self._keeper.give_up()
            for guard in (self._keeper, self._watch):
                guard.blockSignals(True)
                guard.deleteLater()
        self._keeper = self._watch = None

    def _read(self, path: Path | None, known: Version | None) -> Version | None:
        """A text with mistakes is opened, so that they can be mended."""
        try:
            return _empty() if path is None else (known or _empty()).retyped(load_text(path))
        except Unreadable as error:
            assert path
            self._refuse(path, error)
            return None

    def _load(self, path: Path | None, known: Version | None) -> None:
        if (version := self._read(path, known)) is None:
            return
        own = path.resolve() if path and not is_bundled(path) else None
        document = Document(version, own)
        if own:
            settings.note_recent(own)
        elif path and assets_of(version.game):
            copy_assets(version.game, path.parent, document.folder)
        self.take(document)

    def _open_replay(self, path: Path, read: Future[OpenedReplay]) -> None:
        try:
            opened = read.result()
        except DamagedReplay as error:
            tell(self._window, tr("“{name}” cannot be opened", name=path.name), say(error.message))
            return
        settings.note_recent(path)
        if self.document and self.document.game.board:
            self.replay_opened.emit(opened)
        else:
            self.open_game_of(opened)

    def _look_at_disk(self) -> None:
        document = self.document
        if not (document and document.path and self._watch):
            return
        if QApplication.activeModalWidget() or QApplication.mouseButtons() != _NO_BUTTON:
            self._watch.look_soon()  # not under a question, nor in the middle of a drag
            return
        document.look_at_images()
        name = document.path.name
        if not document.path.exists() and not document.is_modified:
            document.mark_unsaved()
            self.report.emit(tr("“{name}” is gone from the disk. Save puts it back.", name=name))
        elif document.changed_on_disk() and not self._is_asked:
            finish_typing()
            if document.is_modified:
                self._ask_which(document.path, None)
            else:
                self._reload(document.path)

    def _ask_which(self, path: Path, then: Then | None) -> None:
        self._is_asked = True
        ask(
            self._window,
            tr("“{name}” was changed by another program", name=path.name),
            tr("If you load that version, Undo brings yours back."),
            Answer(tr("Overwrite it"), partial(self._write, path, then)),
            Answer(tr("Load it"), partial(self._reload, path)),
            Answer(tr("Keep both: save mine as…"), partial(self.save_as, then)),
        )

    def _ask_anew(self) -> None:
        self._is_asked = False

    def _report_unkept(self, reason: str) -> None:
        self.report.emit(tr("Save soon: no spare copy can be kept. {reason}", reason=reason))

    def _reload(self, path: Path) -> None:
        assert self.document
        try:
            self.document.reload(tr("Load the changed file"))
        except Unreadable as error:
            self._is_asked = True
            self.document.mark_unsaved()  # the only good copy is now the open one
            self._refuse(path, error)
        else:
            self.report.emit(tr("The file changed on disk, and was loaded. Undo goes back."))

    def _refuse(self, path: Path, error: Unreadable) -> None:
        headline = tr("“{name}” cannot be opened", name=path.name)
        lines = [placed(mistake) for mistake in error.mistakes]
        tell(self._window, headline, tr("The file has been left as it is."), lines)

    def _write(self, path: Path, then: Then | None) -> None:
        assert self.document
        if not write_or_tell(self._window, path, self.document.save):
            return
        settings.note_recent(path)
        if then:
            then()


def _is_long(path: Path) -> bool:
    with suppress(OSError):  # opening it then says why
        return path.stat().st_size > _LONG_FILE_BYTES
    return False


def _read_ahead(path: Path, empty: Version) -> Version | None:
    """What is learnt about each level is remembered, so opening then takes no time."""
    with suppress(Unreadable):
        version = empty.retyped(load_text(path))
        analyse(version.game)
        read_game(write_game(version.game))
        return version
    return None


def _empty() -> Version:
    return Version(set_at(new_game(), ("cover", "title"), tr("Untitled")))


def placed(mistake: Mistake) -> str:
    line, column, message = mistake.line, mistake.column, mistake.message
    if column:
        return tr(
            "Line {line}, column {column}: {message}", line=line, column=column, message=message
        )
    return tr("Line {line}: {message}", line=line, message=message) if line else say(message)
