"""Shows the part of a board that the camera is on."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from runtime_player.display import CameraView
from runtime_player.hosts.qt.frame import BoardFrame
from runtime_player.layout import Layout

_PATCH = 256  # device pixels across and down


def scrolled(window: BoardFrame, layout: Layout, camera: CameraView, ratio: float) -> BoardFrame:
    """The frame of the whole board behind the window. It moves by whole pixels: no seam shows."""
    right, down = camera.shift(layout)
    left, top = window.left - right * window.side, window.top - down * window.side
    return BoardFrame(round(left * ratio) / ratio, round(top * ratio) / ratio, window.side, layout)


def fit_and_clip(
    painter: QPainter, rect: QRectF, layout: Layout, camera: CameraView | None, ratio: float
) -> BoardFrame:
    """For a small picture: the whole board's frame, with the painter kept to what is seen."""
    window = camera.window(layout) if camera else layout
    seen = BoardFrame.fit(rect, window, coordinates=False, ratio=ratio)
    painter.setClipRect(seen.rect, Qt.ClipOperation.IntersectClip)
    return scrolled(seen, layout, camera, ratio) if camera else seen


class Patches:
    """A picture of the whole board, of which only squares in and near sight are kept."""

    def __init__(self, paint: Callable[[QPainter, BoardFrame, QRectF], None]) -> None:
        self._paint = paint
        self._kept: dict[tuple[int, int], QPixmap] = {}

    def clear(self) -> None:
        self._kept.clear()

    def outdate(self, frame: BoardFrame, part: QRectF, ratio: float) -> None:
        for place in _places(frame, part, ratio):
            self._kept.pop(place, None)

    def seen(self, frame: BoardFrame, part: QRectF, ratio: float) -> list[tuple[QPointF, QPixmap]]:
        """The squares that cover a part of the widget, and where each goes."""
        places, side = _places(frame, part, ratio), _PATCH / ratio
        if len(self._kept) > 3 * len(places):
            self._kept = {place: self._kept[place] for place in places if place in self._kept}
        for column, row in places:
            if (column, row) not in self._kept:
                picture = self._kept[column, row] = QPixmap(_PATCH, _PATCH)
                picture.setDevicePixelRatio(ratio)
                picture.fill(Qt.GlobalColor.transparent)
                with QPainter(picture) as painter:
                    moved = replace(frame, left=-column * side, top=-row * side)
                    self._paint(painter, moved, QRectF(0, 0, side, side))
        return [
            (QPointF(frame.left + column * side, frame.top + row * side), self._kept[column, row])
            for column, row in places
        ]


def _places(frame: BoardFrame, part: QRectF, ratio: float) -> list[tuple[int, int]]:
    box, side = part.translated(-frame.left, -frame.top), _PATCH / ratio
    columns = range(floor(box.left() / side), ceil(box.right() / side))
    return list(product(columns, range(floor(box.top() / side), ceil(box.bottom() / side))))
