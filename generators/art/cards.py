"""Draws playing cards: a face for each row of a table, and a back for the table."""

import math
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from generators.art.glyphs import icon_contours
from generators.art.images import image_art
from generators.art.shapes import outline
from generators.art.wrapping import LINE_STEP, fitted
from model.assets import as_locked
from model.faces import NAME_GAP, colour_named, filled, icon_named, prints_of
from model.game import Game
from model.remembering import remembered
from model.table_cells import cell_shown, cell_text, table_images
from model.tables import Column, Entry, Face, Print, Table
from model.wording import label
from runtime_player.art import Figure, FigureLayer, Image, Inlay
from runtime_player.card_art import CardFace, CardFigure, CardMark, CardShape, CardText
from runtime_player.colours import blend, contrast, ink_on

_SMALLEST_TEXT = 0.035  # card widths: about 6 points on a card of the usual size
_FAINTEST = 2  # the contrast below which ink is changed for black or white
_BOX_CORNER = 0.03
_MISSING_ICON = "image-broken-variant"


class _Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def card_faces(game: Game, folder: Path | None) -> tuple[CardFace, ...]:
    """Of every row of every table, in order."""
    return tuple(
        face
        for number, table in enumerate(game.tables)
        for face in map(card_press(game, table, folder, number), table.entries)
    )


def has_icons(faces: tuple[CardFace, ...]) -> bool:
    marks = (mark for face in faces for mark in face.marks)
    return any(isinstance(mark, CardFigure) and mark.figure.layers for mark in marks)


def card_press(
    game: Game, table: Table, folder: Path | None, number: int = 0
) -> Callable[[Entry], CardFace]:
    """Draws the table's rows. Each is drawn once while it and the face stay as they are."""
    names = dict.fromkeys(table_images(table).values())
    images = tuple((name, image_art(folder, as_locked(game, name))) for name in names)
    face = table.face.model_copy(update={"prints": prints_of(table)})
    return _press(face, table.columns, images, number)


def card_back(face: Face, number: int = 0) -> CardFace:
    height, light = _rounded(face.height / face.width), blend(face.back, ink_on(face.back), 0.3)
    side = 0.44 * min(1, height)

    def inset(by: float, colour: str) -> CardShape:
        return CardShape(by, by, _rounded(1 - 2 * by), _rounded(height - 2 * by), colour, 0.03)

    diamond = ((0.0, -0.5), (0.38, 0.0), (0.0, 0.5), (-0.38, 0.0))
    layers = tuple(
        FigureLayer(outline([diamond], scale), colour)
        for scale, colour in ((1, light), (0.72, face.back), (0.44, light))
    )
    emblem = CardFigure(
        _rounded(0.5 - side / 2), _rounded((height - side) / 2), side, Figure(layers)
    )
    marks = inset(0.04, face.back), inset(0.09, light), inset(0.105, face.back), emblem
    return CardFace(height, "#ffffff", marks, number)


@lru_cache(maxsize=32)
def _press(
    face: Face,
    columns: tuple[Column, ...],
    images: tuple[tuple[str, Image | None], ...],
    number: int,
) -> Callable[[Entry], CardFace]:
    return remembered(_Press(face, columns, dict(images), number).draw)


class _Press:
    def __init__(
        self, face: Face, columns: tuple[Column, ...], images: dict[str, Image | None], number: int
    ) -> None:
        self._face, self._columns, self._images, self._number = face, columns, images, number
        self._height = _rounded(face.height / face.width)
        self._sorts = {column.name: column.sort for column in columns}
        self._under = [_shape_under(face.prints, at) for at in range(len(face.prints))]
        self._mark = lru_cache(maxsize=4096)(self._make_mark)

    def draw(self, entry: Entry) -> CardFace:
        cells = {NAME_GAP: label(entry.name)} | dict.fromkeys(self._sorts, "")
        cells |= {
            column.name: cell_shown(column, cell_text(value))
            for column, value in zip(self._columns, entry.args, strict=False)
        }

        def colour_of(part: Face | Print) -> str:
            text = cells.get(part.colour_from or "")
            return (text and colour_named(text)) or part.colour

        ground, colours = colour_of(self._face), list(map(colour_of, self._face.prints))
        marks = (
            self._mark(
                at,
                filled(one.text, cells) if one.sort == "text" else cells.get(one.column or "", ""),
                colours[at],
                ground if under is None else colours[under],
            )
            for at, (one, under) in enumerate(zip(self._face.prints, self._under, strict=True))
        )
        return CardFace(self._height, ground, tuple(filter(None, marks)), self._number)

    def _make_mark(self, at: int, text: str, colour: str, ground: str) -> CardMark | None:
        one, tall = self._face.prints[at], self._height / 100
        box = _Box(*map(_rounded, (one.x / 100, one.y * tall, one.width / 100, one.height * tall)))
        if one.sort == "oval":
            return CardShape(*box, colour, is_oval=True)
        if one.sort == "box":
            reaches_edge = min(one.x, one.y) == 0 or max(one.x + one.width, one.y + one.height) > 99
            corner = min(_BOX_CORNER, box.width / 2, box.height / 2)
            return CardShape(*box, colour, 0.0 if reaches_edge else corner)
        ink = colour if contrast(colour, ground) >= _FAINTEST else ink_on(ground)
        if one.sort == "text":
            return _text(one, box, text, ink, (one.size or 100) * tall)
        is_image = self._sorts.get(one.column or "") == "image" if text else bool(one.image)
        name = text or one.image or one.icon or ""
        if image := self._images.get(name) if is_image else None:
            return _image(one, box, image)
        icon = _MISSING_ICON if is_image else icon_named(name)
        if icon is None:  # a choice with no sign of its own is spelled out
            return _text(one, box, name, ink, box.height)
        figure = _icon(icon, ink, is_turned=one.upside_down)
        side = min(box.width, box.height)
        return _placed(one, box, figure, side, side)


def _shape_under(prints: tuple[Print, ...], at: int) -> int | None:
    """The last shape that lies under the middle of a print."""
    x, y = prints[at].x + prints[at].width / 2, prints[at].y + prints[at].height / 2
    shapes = [
        number
        for number, one in enumerate(prints[:at])
        if one.sort in ("box", "oval")
        and one.x <= x <= one.x + one.width
        and one.y <= y <= one.y + one.height
    ]
    return shapes[-1] if shapes else None


def _text(one: Print, box: _Box, text: str, ink: str, largest: float) -> CardText | None:
    size, lines = fitted(text, box.width, box.height, largest, _SMALLEST_TEXT, is_bold=not one.thin)
    if not lines:
        return None
    step = size * LINE_STEP * (-1 if one.upside_down else 1)
    x, y = box.x + box.width * _along(one), box.y + (box.height - step * (len(lines) - 1)) / 2
    x, y, step, size = map(_rounded, (x, y, step, size))
    return CardText(
        lines, x, y, step, size, box.width, ink, one.align, not one.thin, one.upside_down
    )


def _image(one: Print, box: _Box, image: Image) -> CardFigure:
    scale = min(box.width / image.width, box.height / image.height)
    longest, angle = max(image.width, image.height), math.pi if one.upside_down else 0.0
    inlay = Inlay(image, image.width / longest, image.height / longest, angle=angle)
    return _placed(one, box, Figure((), None, inlay), longest * scale, image.width * scale)


@lru_cache(maxsize=1024)
def _icon(name: str, colour: str, *, is_turned: bool) -> Figure:
    return Figure((FigureLayer(outline(icon_contours(name), -1 if is_turned else 1), colour),))


def _placed(one: Print, box: _Box, figure: Figure, side: float, width: float) -> CardFigure:
    """`width` is of what is drawn, in the middle of the figure's square."""
    x = box.x + (box.width - width) * _along(one) - (side - width) / 2
    y = box.y + (box.height - side) / 2
    return CardFigure(_rounded(x), _rounded(y), _rounded(side), figure)


def _along(one: Print) -> float:
    share = {"left": 0.0, "centre": 0.5, "right": 1.0}[one.align]
    return 1 - share if one.upside_down else share


def _rounded(length: float) -> float:
    return round(length, 4)
