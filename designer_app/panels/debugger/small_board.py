"""The small board on a step card: the part of the board where things happen."""

from collections.abc import Collection, Iterable, Sequence
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from designer_app.explaining.arranging import token_at
from designer_app.explaining.saying import Token
from designer_app.explaining.trace import Moment, Trace
from runtime_player.art import Art
from runtime_player.console.free_layer import free_guise
from runtime_player.console.scene import Mark
from runtime_player.hosts.qt.free_painting import paint_free_tokens
from runtime_player.hosts.qt.painting import (
    BoardFrame,
    paint_board,
    paint_figure,
    paint_mark,
    paint_number,
)
from runtime_player.kernel.free_rows import FINE, FREE_KIND, FREE_OWNER, FREE_ROW, FREE_X, FREE_Y
from runtime_player.kernel.rules import NOTHING
from runtime_player.layout import Layout
from runtime_player.match import Match

if TYPE_CHECKING:
    from designer_app.explaining.tracer import Tracer

_FEWEST, _MOST = 3, 9  # cells across
_MOST_FREE = 300  # more could not be made out


class Glimpse(NamedTuple):
    """`window` is a square of the board's picture: its left, top and side."""

    window: tuple[float, float, float]
    tokens: dict[int, Token]
    cells: tuple[int, ...]
    free: Sequence[int] = ()  # as rows of a scene


def glimpses(
    layout: Layout, trace: Trace, moments: Iterable[Moment], tracer: "Tracer"
) -> dict[int, Glimpse]:
    """All the cards of a move show the same cells, if those are few enough to make out."""
    cells = sorted({cell for one in trace.moments for cell in one.cells})
    return {
        one.index: _glimpse(layout, trace, one, cells, tracer.match_at(trace.place, one))
        for one in moments
    }


def _glimpse(
    layout: Layout, trace: Trace, moment: Moment, cells: list[int], match: Match
) -> Glimpse:
    left, top, side = _window(layout, cells)
    if side > _MOST:
        earlier = reversed(trace.moments[: moment.index + 1])
        nearest = next((one.cells for one in earlier if one.cells), cells)
        left, top, side = _window(layout, nearest)
        if side > _MOST:
            left, top, side = _window(layout, nearest[-1:] or (0,), _MOST)
    if match.rules.free_room() and not moment.cells:
        left, top, side = _camera_window(layout, match)
    columns, rows = BoardFrame(-left, -top, 1, layout).visible(QRectF(0, 0, side, side))
    layers = range(len(match.manifest.layers))
    spots = (
        (layer * layout.rows + row) * layout.columns + column
        for layer, row, column in product(layers, rows, columns)
    )
    tokens = {at: token_at(match, at) for at in spots if match.rules.kind_at(at) != NOTHING}
    free = _free_rows(match, columns, rows) if match.rules.free_room() else ()
    return Glimpse((left, top, side), tokens, moment.cells[: _MOST**2], free)


def _camera_window(layout: Layout, match: Match) -> tuple[float, float, float]:
    rules = match.rules
    if (place := match.followed(0)) is None:
        return _window(layout, ())
    x, y = (along // (FINE * rules.cell_size()) for along in place)
    cell = max(0, min(y, rules.height() - 1)) * rules.columns() + max(0, min(x, rules.width() - 1))
    return _window(layout, (cell,), max(rules.camera_columns(), rules.camera_rows()))


def _free_rows(match: Match, columns: range, rows: range) -> list[int]:
    rules, size = match.rules, match.rules.cell_size()
    box = (cells * FINE * size for cells in (columns.start, rows.start, columns.stop, rows.stop))
    listed = match.free_rows(*box)[: _MOST_FREE * FREE_ROW]
    return [
        number
        for at in range(0, len(listed), FREE_ROW)
        for number in (
            listed[at + FREE_KIND], listed[at + FREE_OWNER], free_guise(rules, listed, at),
            listed[at + FREE_X] // size, listed[at + FREE_Y] // size,
        )
    ]  # fmt: skip


def _window(
    layout: Layout, cells: Collection[int], fewest: int = _FEWEST
) -> tuple[float, float, float]:
    side = max(layout.width, layout.height)
    xs, ys = [0.5], [0.5]
    if cells:
        xs, ys = map(list, zip(*(layout.centre(layout.numbered(c)) for c in cells), strict=True))
        side = min(side, max(fewest, max(xs) - min(xs) + 1, max(ys) - min(ys) + 1))

    def start(centres: list[float], whole: float) -> float:
        if side >= whole:
            return (whole - side) / 2
        spare = side - (max(centres) - min(centres) + 1)
        return max(0, min(min(centres) - 0.5 - spare // 2, whole - side))

    return start(xs, layout.width), start(ys, layout.height), side


def small_board(art: Art, seen: Glimpse, size: int, ratio: float) -> QPixmap:
    layout, (left, top, across) = art.board.layout, seen.window
    side = size / across
    frame = BoardFrame(-left * side, -top * side, side, layout)
    picture = QPixmap(round(size * ratio), round(size * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    outline = QPainterPath()
    outline.addRoundedRect(QRectF(0, 0, size, size), 5, 5)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipPath(outline)
        paint_board(painter, frame, art.board)
        for spot, token in sorted(seen.tokens.items(), key=lambda one: art.depth(one[1].kind)):
            rect = frame.cell_rect(layout.numbered(spot))
            paint_figure(painter, art.figure(token.kind, token.owner), rect)
            if token.height > 1:
                paint_number(painter, token.height, rect)
        paint_free_tokens(painter, frame, art, seen.free)
        for cell in seen.cells:
            paint_mark(painter, Mark.MOVABLE, frame, layout.numbered(cell))
    return picture
