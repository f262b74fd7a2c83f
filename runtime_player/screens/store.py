"""Where a game keeps things between runs: a folder of small JSON files."""

import json
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from model.saving import write_atomically
from model.wording import Explained, Phrase, phrase

_Kept = TypeVar("_Kept")

DAMAGE_NOTICES = {
    "presentation": phrase("The presentation settings are damaged, and are back to the usual."),
    "game": phrase("The saved game is damaged, and cannot be continued."),
    "scores": phrase("The best scores are damaged, and start afresh."),
    "solved": phrase("The list of solved levels is damaged, and starts afresh."),
    "controls": phrase("The saved controls are damaged, and are back to the usual ones."),
    "choices": phrase("The saved options are damaged, and are back to the usual ones."),
}


def user_data_folder() -> Path:
    variable, usual = {
        "win32": ("APPDATA", "AppData/Roaming"),
        "darwin": ("", "Library/Application Support"),
    }.get(sys.platform, ("XDG_DATA_HOME", ".local/share"))
    return Path(os.environ.get(variable) or Path.home() / usual)


def saves_name(title: str) -> str:
    readable = "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:40] or "game"
    return f"{readable}-{sha256(title.encode()).hexdigest()[:8]}"


def store_for(title: str) -> "Store":
    """The user's own for the game of that title, however it is run."""
    return Store(user_data_folder() / "Meeplesmith" / "saves" / saves_name(title))


class Store:
    """With no folder, or one that cannot be written, things last until the program ends.

    Nothing raises: what goes wrong is left in `notice`.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.notice: Phrase | None = None
        self._unwritten: dict[str, bytes] = {}

    def read(self, name: str, parse: Callable[[object], _Kept]) -> _Kept | None:
        """`parse` raises ValueError or Explained for what it cannot use, which is set aside."""
        try:
            data = self._unwritten.get(name)
            if data is None and self.folder:
                data = self._path(name).read_bytes()
            return None if data is None else parse(json.loads(data))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.notice = phrase("What was saved cannot be read: {reason}.", reason=error.strerror)
        except (ValueError, RecursionError):
            self._set_aside(name, DAMAGE_NOTICES[name])
        except Explained as error:
            self._set_aside(name, error.message)
        return None

    def write(self, name: str, value: object) -> None:
        self.write_json(name, json.dumps(value, separators=(",", ":")))

    def write_json(self, name: str, text: str) -> None:
        has_failed = name in self._unwritten
        self._unwritten[name] = text.encode()
        if self.folder:
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                write_atomically(self._path(name), self._unwritten[name])
                del self._unwritten[name]
            except OSError as error:
                said = phrase("Your progress cannot be saved: {reason}.", reason=error.strerror)
                self.notice = self.notice if has_failed else said

    def remove(self, name: str) -> None:
        self._unwritten.pop(name, None)
        if self.folder:
            with suppress(OSError):
                self._path(name).unlink()

    def _set_aside(self, name: str, notice: Phrase) -> None:
        self.notice = notice
        self._unwritten.pop(name, None)
        if self.folder:
            with suppress(OSError):
                self._path(name).replace(self.folder / f"{name}.old.json")

    def _path(self, name: str) -> Path:
        assert self.folder
        return self.folder / f"{name}.json"
