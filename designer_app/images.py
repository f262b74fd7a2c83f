"""The image and sound files that go with a game."""

import re
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from model import limits
from model.saving import write_atomically
from model.sound_files import read_sound
from model.wording import Explained, phrase

_LARGEST = QSize(1024, 1024)
_DRAWINGS = (b"svg", b"svgz")


def adopt_image(source: Path, folder: Path) -> str:
    """Its name depends on what it shows, so it never takes the place of another picture."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(_read(source))
    try:
        return _keep(bytes(buffer.data().data()), source.with_suffix(".png"), folder)
    except OSError as error:
        message = phrase("The picture cannot be kept with the game: {why}.", why=error.strerror)
        raise Explained(message) from None


def adopt_sound(source: Path, folder: Path) -> str:
    """Raises Explained."""
    try:
        return _keep(read_sound(source, source.name), source, folder)
    except OSError as error:
        message = phrase("The sound cannot be kept with the game: {why}.", why=error.strerror)
        raise Explained(message) from None


def _keep(data: bytes, like: Path, folder: Path) -> str:
    stem = re.sub(r"\W+", "_", like.stem).strip("_").lower()[:40] or "file"
    name = f"{stem}-{sha256(data).hexdigest()[:8]}{like.suffix.lower()}"
    write_atomically(folder / name, data)
    return name


def _read(source: Path) -> QImage:
    reader = QImageReader(str(source))
    reader.setAutoTransform(True)  # a photograph may be stored on its side
    size = reader.size()
    if size.width() * size.height() > limits.PICTURE_PIXELS and not _is_drawing(reader):
        large = phrase(
            "“{name}” is {width} × {height}. A picture may have {most} million pixels.",
            name=source.name,
            width=size.width(),
            height=size.height(),
            most=limits.PICTURE_PIXELS // 1_000_000,
        )
        raise Explained(large.then(phrase("Save a smaller copy.")))
    if size.isValid() and (size.boundedTo(_LARGEST) != size or _is_drawing(reader)):
        fitted = size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull() and size.isValid():  # it began as a picture does
        damaged = phrase("The image “{name}” is damaged.", name=source.name)
        raise Explained(damaged.then(phrase("Save it again from the program that made it.")))
    if image.isNull():
        unusable = phrase("“{name}” cannot be read as a picture.", name=source.name)
        raise Explained(unusable.then(phrase("PNG, JPEG, GIF, WebP and SVG files will do.")))
    return image


def _is_drawing(reader: QImageReader) -> bool:
    return reader.format().data() in _DRAWINGS
