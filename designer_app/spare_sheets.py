"""Takes sheets that painting has replaced out of a game's folder, and keeps them for Undo."""

from contextlib import suppress
from pathlib import Path

from model.assets import assets_of
from model.game import Game
from model.importers.imported import is_content_name
from model.saving import write_atomically
from runtime_player.replay import REPLAY_SUFFIX


class SpareSheets:
    """It never touches a file that a person has named, or one that a saved game names."""

    def __init__(self) -> None:
        self._sheets: dict[str, bytes] = {}

    def note(self, folder: Path, name: str) -> None:
        with suppress(OSError):
            if is_content_name(name, png := (folder / name).read_bytes()):
                self._sheets[name] = png

    def restore(self, game: Game, folder: Path) -> None:
        """One that cannot be written is reported as missing."""
        for name in self._sheets.keys() & assets_of(game):
            with suppress(OSError):
                if not (folder / name).exists():
                    write_atomically(folder / name, self._sheets[name])

    def sweep(self, game: Game, folder: Path) -> None:
        for name in self._sheets.keys() - assets_of(game):
            with suppress(OSError):
                if (folder / name).read_bytes() == self._sheets[name] and not _is_named(
                    name, folder
                ):
                    (folder / name).unlink()


def _is_named(name: str, folder: Path) -> bool:
    """By its digest, which needs no escaping in any text."""
    digest = name.rpartition("-")[2].encode()
    files = (*folder.glob("*.game"), *folder.glob(f"*{REPLAY_SUFFIX}"))
    return any(digest in file.read_bytes() for file in files)
