"""Keeps a copy of unsaved work, and finds the copies that a crash has left behind."""

import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from secrets import token_hex

from pydantic import BaseModel, ValidationError
from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from designer_app import settings
from designer_app.background import Job
from designer_app.document import Document
from designer_app.version import Version
from model.assets import copy_assets
from model.edits import new_game
from model.saving import write_atomically
from model.text import write_game

_DELAY_MS = 300  # the most work that a crash can take with it
_WORK = "unsaved.json"
_DISK = ThreadPoolExecutor(max_workers=1, thread_name_prefix="recovery")


class Work(BaseModel):
    """`last_read` is the game from before the text stopped reading."""

    title: str
    path: Path | None
    on_disk: str | None
    text: str
    last_read: str = ""


class Shelf:
    """A folder for one document's work and images. Its lock lasts as long as its process."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = QLockFile(f"{folder}.lock")
        self._lock.setStaleLockTime(0)  # however old, it holds while its process runs

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def clear(self) -> None:
        _DISK.submit(shutil.rmtree, self.folder, ignore_errors=True).result()
        self.release()


class Left:
    """Work whose window is gone. No other window is offered it until it is released."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.time = (shelf.folder / _WORK).stat().st_mtime
        self.work = Work.model_validate_json((shelf.folder / _WORK).read_bytes())

    def document(self) -> Document:
        work = self.work
        last_read = Version(new_game()).retyped(work.last_read)
        path = work.path if work.path and work.path.parent.is_dir() else None
        document = Document(last_read.retyped(work.text), path)
        document.on_disk = work.on_disk
        document.mark_unsaved()
        with suppress(OSError):  # they are then reported as missing
            copy_assets(document.game, self.shelf.folder, document.folder, only_missing=True)
        return document


def left_behind() -> list[Left]:
    """Newest first."""
    found = []
    for work in settings.recovery_folder().glob(f"*/{_WORK}"):
        shelf = Shelf(work.parent)
        if shelf.claim():
            try:
                found.append(Left(shelf))
            except (OSError, ValidationError):
                shelf.release()
    return sorted(found, key=lambda left: -left.time)


class Keeper(QObject):
    failed = Signal(str)  # why the copy could not be written

    def __init__(self, document: Document, shelf: Shelf | None = None) -> None:
        super().__init__(document)
        self._document = document
        self._shelf = shelf or Shelf(settings.recovery_folder() / token_hex(8))
        self._is_kept = shelf is not None
        self._job = Job(self, _DISK)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setInterval(_DELAY_MS)
        self._timer.timeout.connect(self._keep)
        for signal in (document.changed, document.saved, document.unsaved):
            signal.connect(self._follow)

    def give_up(self) -> None:
        """The work has been saved, or its owner does not want it."""
        self._timer.stop()
        self._job.cancel()
        if self._is_kept:
            self._is_kept = False
            self._shelf.clear()

    def _follow(self) -> None:
        if not self._document.is_modified:
            self.give_up()
        elif not self._timer.isActive():
            self._timer.start()

    def _keep(self) -> None:
        document, self._is_kept = self._document, True
        with suppress(OSError):  # writing then fails too, and says why
            self._shelf.folder.parent.mkdir(parents=True, exist_ok=True)
        self._shelf.claim()
        file = (document.path, document.on_disk)
        write = partial(_write, self._shelf.folder, document.version, document.folder, *file)
        self._job.start(write, self._check)

    def _check(self, written: Future[None]) -> None:
        try:
            written.result()
        except OSError as error:
            self.failed.emit(error.strerror or str(error))


def _write(
    folder: Path, version: Version, images: Path, path: Path | None, on_disk: str | None
) -> None:
    game = version.game
    last_read = write_game(game) if version.mistakes else ""
    work = Work(
        title=game.cover.title, path=path, on_disk=on_disk, text=version.text, last_read=last_read
    )
    folder.mkdir(exist_ok=True)
    write_atomically(folder / _WORK, work.model_dump_json().encode())
    copy_assets(game, images, folder, only_missing=True)
    if game.levels:
        _ = version.reading  # levels that have changed are read here, so that saving need not
