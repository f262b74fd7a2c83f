"""A game's images, which are PNG files in its folder or below it, and its sounds."""

import errno
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from model import limits, paths
from model.beside import (
    Missing,
    Outside,
    find_asset,
    in_version,
    locate,
    not_in_package,
    package_of,
    version_of,
)
from model.game import Board, Game, Look
from model.saving import write_atomically
from model.screens import ScreenImage, items_in
from model.sound_files import BadSound, find_sound
from model.sprites import Sprite
from model.table_cells import table_images
from model.validation import Problem
from model.wording import Explained, phrase

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DRAWN_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
# By colour type: the samples in a pixel, and the bits that a sample may have.
_FORMATS = {
    0: (1, (1, 2, 4, 8, 16)),
    2: (3, (8, 16)),
    3: (1, (1, 2, 4, 8)),
    4: (2, (8, 16)),
    6: (4, (8, 16)),
}
# The passes of an interlaced image: the first column and row, and the steps to the next.
_ADAM7 = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)


class BadImage(Explained):
    pass


@dataclass(frozen=True)
class Png:
    """Only the pixels: whatever else the file said, such as who made it and where, is left out."""

    data: bytes
    width: int
    height: int


def images_of(game: Game) -> dict[paths.Path, str]:
    """The name of each image, by the path of the setting that holds it."""
    named: dict[paths.Path, str | None] = {
        ("board", "background"): game.board.background if game.board else None
    }
    for index, token in enumerate(game.tokens):
        named["tokens", index, "look", "image"] = token.look.image
    for index, sprite in enumerate(game.sprites):
        named["sprites", index, "image"] = sprite.image or None
    for index, table in enumerate(game.tables):
        named |= {("tables", index, *path): name for path, name in table_images(table).items()}
    for index, screen in enumerate(game.screens):
        named["screens", index, "background"] = screen.background
        for path, item in items_in(screen, ("screens", index)):
            if isinstance(item, ScreenImage):
                named[*path, "image"] = item.image
    return {path: name for path, name in named.items() if name is not None}


def named_assets(game: Game) -> dict[paths.Path, str]:
    named = images_of(game)
    for index, sound in enumerate(game.sounds):
        named["sounds", index, "file"] = sound.file
    return named


def assets_of(game: Game) -> list[str]:
    """The names of its own files, which go with it."""
    return [name for name in named_assets(game).values() if package_of(name) is None]


def copy_assets(game: Game, source: Path, target: Path, *, only_missing: bool = False) -> None:
    """Raises OSError, before copying any, if one would take the place of a different file."""
    copies = {}
    for name in assets_of(game):
        if (original := find_asset(source, name)) is None:
            continue
        if (there := find_asset(target, name)) is None:
            copies[target / name.replace("\\", "/")] = original
        elif not only_missing and there.read_bytes() != original.read_bytes():
            clash = phrase("That folder has a different file called “{name}”.", name=name)
            raise OSError(errno.EEXIST, str(clash), str(there))
    for copy, original in copies.items():
        if target.is_dir():
            copy.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(copy, original.read_bytes())


def as_locked(game: Game, name: str) -> str:
    """The name by which to find a file: a library's is in the version that gives the rules."""
    if (package := package_of(name)) is None:
        return name
    from model.packages.needs import package_used

    found = package_used(game, package)
    return in_version(name, found.version) if found else name


def locked_look(game: Game, look: Look) -> Look:
    name = look.image and as_locked(game, look.image)
    return look if name == look.image else look.model_copy(update={"image": name})


def locked_board(game: Game, board: Board) -> Board:
    name = board.background and as_locked(game, board.background)
    return board if name == board.background else board.model_copy(update={"background": name})


def asset_problems(game: Game, folder: Path | None) -> tuple[Problem, ...]:
    problems = []
    for path, name in images_of(game).items():
        try:
            png = load_image(folder, as_locked(game, name))
            if path[0] == "sprites":
                check_sheet(paths.get_at(game, path[:2]), png)
        except BadImage as error:
            problems.append(Problem(path, error.message))
    for index, sound in enumerate(game.sounds):
        try:
            find_sound(folder, as_locked(game, sound.file))
        except BadSound as error:
            problems.append(Problem(("sounds", index, "file"), error.message))
    return tuple(problems)


def check_sheet(sprite: Sprite, sheet: Png) -> None:
    """Raises BadImage if a frame is cut from beyond the sheet's edge."""
    for number, frame in enumerate(sprite.frames, 1):
        if any(c.x + c.width > sheet.width or c.y + c.height > sheet.height for c in frame.cels):
            said = phrase(
                "Frame {number} of “{name}” lies outside its sheet, which is {width} × {height}.",
                number=number,
                name=sprite.name,
                width=sheet.width,
                height=sheet.height,
            )
            raise BadImage(said.then(phrase("Cut the sheet again, or import it again.")))


def load_image(folder: Path | None, name: str) -> Png:
    """Raises BadImage. A file is read again only when it has changed."""
    try:
        file = locate(folder, name)
        return _read(file, name, version_of(file))
    except Outside:
        said = phrase(
            "The image “{name}” must be in the game’s folder, or in a folder inside it.", name=name
        )
    except Missing:
        said = not_in_package(name) or phrase(
            "There is no image “{name}” beside the game’s file.", name=name
        )
    except OSError as error:
        said = phrase(
            "The image “{name}” cannot be read: {cause}.", name=name, cause=error.strerror
        )
    raise BadImage(said)


@lru_cache(maxsize=limits.ITEMS)
def _read(file: Path, name: str, _version: object) -> Png:
    with file.open("rb") as opened:
        data = opened.read(limits.IMAGE_BYTES + 1)
    if len(data) > limits.IMAGE_BYTES:
        most = limits.IMAGE_BYTES // 1_000_000
        raise BadImage(phrase("The image “{name}” is over {most} MB.", name=name, most=most))
    if not data.startswith(_SIGNATURE):
        said = phrase("The image “{name}” is not a PNG file.", name=name)
        raise BadImage(said.then(phrase("Save it as a PNG in a painting program.")))
    try:
        chunks = [chunk for chunk in _chunks(data) if chunk[4:8] in _DRAWN_CHUNKS]
        width, height = struct.unpack_from(">II", chunks[0], 8)
        if chunks[0][4:8] == b"IHDR" and max(width, height) > limits.IMAGE_SIDE:
            raise BadImage(
                phrase(
                    "The image “{name}” is {width} × {height}. A side may have {most} pixels.",
                    name=name,
                    width=width,
                    height=height,
                    most=limits.IMAGE_SIDE,
                )
            )
        _check_pixels(chunks)
    except (ValueError, struct.error, zlib.error):
        said = phrase("The image “{name}” is damaged.", name=name)
        raise BadImage(said.then(phrase("Export or download it again."))) from None
    return Png(_SIGNATURE + b"".join(chunks), width, height)


def _chunks(data: bytes) -> Iterator[bytes]:
    """Each whole: its length, kind, content and checksum."""
    at, kind = len(_SIGNATURE), b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if struct.unpack_from(">I", data, end) != (zlib.crc32(data[at + 4 : end]),):
            raise ValueError("a checksum is wrong")
        yield data[at : end + 4]
        at = end + 4


def _check_pixels(chunks: list[bytes]) -> None:
    """Raises ValueError unless they hold every row that their header promises."""
    kinds = [chunk[4:8] for chunk in chunks]
    width, height, depth, colour, methods, interlace = struct.unpack(">IIBBHB", chunks[0][8:-4])
    samples, depths = _FORMATS.get(colour, (0, ()))
    is_known = kinds[0] == b"IHDR" and depth in depths and methods == 0 and interlace < 2
    if not (is_known and width and height) or (colour == 3 and b"PLTE" not in kinds):
        raise ValueError("the header is wrong")
    starts = [0]
    for left, top, across, down in _ADAM7 if interlace else ((0, 0, 1, 1),):
        bits = len(range(left, width, across)) * samples * depth
        for _ in range(top, height if bits else 0, down):
            starts.append(starts[-1] + 1 + (bits + 7) // 8)
    size, unpacking = starts.pop(), zlib.decompressobj()
    packed = b"".join(chunk[8:-4] for chunk in chunks if chunk[4:8] == b"IDAT")
    rows = unpacking.decompress(packed, size + 1)
    if len(rows) != size or not unpacking.eof or any(rows[start] > 4 for start in starts):
        raise ValueError("the rows are wrong")
