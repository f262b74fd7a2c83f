"""What an importer makes, and what all of them share."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from model import limits
from model.game import Game
from model.saving import write_atomically
from model.text import Mistake, Unreadable
from model.topology import topology_of
from model.wording import Phrase, phrase

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


@dataclass(frozen=True)
class Imported:
    """Each of the `mistakes` is about a level that the game lacks.

    An image's name depends on its content, so it never takes the place of another picture.
    """

    game: Game
    images: Mapping[str, bytes] = field(default_factory=dict)
    mistakes: tuple[Mistake, ...] = ()
    remarks: tuple[Phrase, ...] = ()  # on what was changed or left out
    plain_sheet: tuple[int, int] | None = None  # its size, if a sprite's frames are only guessed

    @property
    def summary(self) -> Phrase:
        game, count = self.game, len(self.game.levels)
        assert game.board
        for sprite in game.sprites:
            frames, states = len(sprite.frames), len(sprite.states)
            return phrase(
                "A sprite. Frames: {frames}. States: {states}", frames=frames, states=states
            )
        if self.mistakes:
            return phrase("{count} of {all} levels", count=count, all=count + len(self.mistakes))
        if count:
            return phrase("1 level") if count == 1 else phrase("{count} levels", count=count)
        return phrase(
            "A board of {cells} cells. Kinds of token: {tokens}",
            cells=len(topology_of(game.board).cells),
            tokens=len(game.tokens),
        )

    @contextmanager
    def images_in(self, folder: Path) -> Iterator[None]:
        """Writes the images, and takes the new ones away again if anything then fails."""
        made: list[Path] = []
        try:
            for name, data in self.images.items():
                file = folder / name
                for parent in (one for one in reversed(file.parents) if not one.exists()):
                    parent.mkdir()
                    made.append(parent)
                if not file.exists():
                    write_atomically(file, data)
                    made.append(file)
            yield
        except BaseException:
            for path in reversed(made):
                with suppress(OSError):
                    (path.rmdir if path.is_dir() else path.unlink)()
            raise


class Namer:
    """Numbers a name that is taken, at a cost that does not grow with its namesakes."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._last = dict.fromkeys(map(str.casefold, taken), 1)

    def fresh(self, wanted: str) -> str:
        name, key = wanted, wanted.casefold()
        while name.casefold() in self._last:
            self._last[key] += 1
            name = f"{wanted} ({self._last[key]})"
        self._last[name.casefold()] = 1
        return name


def content_name(name: str, png: bytes) -> str:
    stem = re.sub(r"\W+", "_", name).strip("_").lower()[:40] or "tile"
    return f"{stem}-{sha256(png).hexdigest()[:8]}.png"


def is_content_name(name: str, png: bytes) -> bool:
    return name == content_name(name.rpartition("-")[0], png)


def refusal(message: Phrase, line: int = 0) -> Unreadable:
    return Unreadable(Mistake(line, 0, message))


def as_text(data: bytes) -> str:
    """Empty if it is in none of the usual encodings."""
    from charset_normalizer import from_bytes

    return str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=100).best() or "")


def read_bytes(path: Path) -> bytes:
    """Raises Unreadable."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.IMPORT_BYTES + 1)
    except OSError as error:
        said = phrase("“{name}” cannot be read: {cause}.", name=path.name, cause=error.strerror)
        raise refusal(said) from None
    if len(data) > limits.IMPORT_BYTES:
        most = limits.IMPORT_BYTES // 1_000_000
        raise refusal(phrase("“{name}” is over {most} MB.", name=path.name, most=most))
    return data
