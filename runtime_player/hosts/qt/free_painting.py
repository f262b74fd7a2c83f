"""Paints a few free tokens, from their outlines."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from runtime_player.art import Art, Figure
from runtime_player.display import free_tokens_in
from runtime_player.guised import free_figure
from runtime_player.hosts.qt.painting import BoardFrame, figure_pixmap, paint_figure

_LARGEST_COPIED = 32  # pixels. Small tokens may be many, so each look is painted once


def paint_free_figure(painter: QPainter, figure: Figure, box: QRectF) -> None:
    """One of `Art.free`, in the box that its token takes up."""
    side = max(box.width(), box.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(box.center())
    paint_figure(painter, figure, square)


def paint_free_tokens(painter: QPainter, frame: BoardFrame, art: Art, rows: Sequence[int]) -> None:
    """Rows of the scene, once. For every frame, use a `FreePainter`."""
    copied: dict[tuple[int, int, int], QPixmap] = {}
    for kind, owner, guise, x, y in free_tokens_in(rows):
        look = art.free_look(kind)
        box = QRectF(0, 0, look.width * frame.side, look.height * frame.side)
        box.moveCenter(frame.point(x, y))
        side, key = max(box.width(), box.height()), (kind, owner, guise)
        if side > _LARGEST_COPIED:
            paint_free_figure(painter, free_figure(art, *key), box)
            continue
        if key not in copied:
            ratio = painter.device().devicePixelRatioF()
            copied[key] = figure_pixmap(free_figure(art, *key), side, ratio)
        painter.drawPixmap(box.center() - QPointF(side / 2, side / 2), copied[key])
