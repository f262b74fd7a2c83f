"""Paints thousands of free tokens in a frame, from sheets of their pictures."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from shiboken6 import wrapInstance

from runtime_player.art import Art
from runtime_player.console.scene import ROW_WIDTHS, UNIT, SceneLayer
from runtime_player.guised import free_figure, usual_free_looks
from runtime_player.hosts.qt.free_painting import paint_free_figure
from runtime_player.hosts.qt.painting import BoardFrame

_SHEET = 1024  # pixels across and down. A larger token is painted this size, and enlarged
_MOST_SHEETS = 24
_SHEETS_AHEAD = 4
_OWNERS = 1 << 8


class FreePainter:
    """Each look is painted on a sheet once, and Qt copies all the tokens from there in one call."""

    def __init__(self, art: Art, side: float, ratio: float) -> None:
        self._art, self._ratio, self._cell = art, ratio, side * ratio
        self._sheets: list[QPixmap] = []
        self._places: dict[int, tuple[float, ...]] = {}
        self._shelf = 0, 0, 0  # the next picture's left and top, and the bottom of its row
        for look in usual_free_looks(art):
            if len(self._sheets) <= _SHEETS_AHEAD:
                self._place(_key_of(*look))

    def paint(self, painter: QPainter, frame: BoardFrame, rows: Sequence[int]) -> None:
        if not rows:
            return
        if len(self._sheets) > _MOST_SHEETS:
            self._sheets, self._places = [], {}
        table = np.array(rows, dtype=np.int64).reshape(-1, ROW_WIDTHS[SceneLayer.FREE])
        keys, which = np.unique(_key_of(*table.T[:3]), return_inverse=True)
        places = np.array([self._place(key) for key in keys.tolist()])[which]
        # A row is laid out as a QPainter.PixmapFragment: x and y of the middle, the source's
        # left, top, width and height, the scale across and down, rotation and opacity.
        fragments = np.zeros((len(table), 10))
        fragments[:, 2:8], fragments[:, 9] = places[:, 1:], 1
        halves = places[:, 3:5] * places[:, 5:7] / 2
        origin = frame.point(0, 0) * self._ratio
        middles = table[:, 3:] * (self._cell / UNIT, -self._cell / UNIT) + (origin.x(), origin.y())
        fragments[:, :2] = np.floor(middles - halves + 0.5) + halves
        starts = [0, *(np.flatnonzero(np.diff(places[:, 0])) + 1).tolist()]
        painter.save()
        painter.scale(1 / self._ratio, 1 / self._ratio)
        for start, end in zip(starts, [*starts[1:], len(table)], strict=True):
            first: Any = wrapInstance(fragments[start:].ctypes.data, QPainter.PixmapFragment)
            painter.drawPixmapFragments(first, end - start, self._sheets[int(places[start, 0])])
        painter.restore()

    def _place(self, key: int) -> tuple[float, ...]:
        """The sheet that a look is on, and then its part of a fragment."""
        if key not in self._places:
            guise, who = divmod(key, _OWNERS << 16)
            kind, owner = who // _OWNERS, who % _OWNERS - 1
            look = self._art.free_look(kind)
            scale = ceil(max(look.width, look.height) * self._cell / _SHEET)
            width, height = (
                max(1, round(cells * self._cell / scale)) for cells in (look.width, look.height)
            )
            corner = self._room_for(width, height)
            with QPainter(self._sheets[-1]) as painter:
                box = QRectF(corner.x(), corner.y(), width, height)
                painter.setClipRect(box)
                paint_free_figure(painter, free_figure(self._art, kind, owner, guise), box)
            sheet = len(self._sheets) - 1
            self._places[key] = sheet, corner.x(), corner.y(), width, height, scale, scale
        return self._places[key]

    def _room_for(self, width: int, height: int) -> QPointF:
        left, top, bottom = self._shelf
        if left + width > _SHEET:
            left, top = 0, bottom
        if not self._sheets or top + height > _SHEET:
            self._sheets.append(QPixmap(_SHEET, _SHEET))
            self._sheets[-1].fill(Qt.GlobalColor.transparent)
            left = top = bottom = 0
        self._shelf = left + width, top, max(bottom, top + height)
        return QPointF(left, top)


def _key_of(kind: Any, owner: Any, guise: Any) -> Any:
    """Of numbers, or of arrays of them."""
    return ((guise << 16) + kind) * _OWNERS + owner + 1
