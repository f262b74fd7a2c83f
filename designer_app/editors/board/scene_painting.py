"""Paints free tokens and the camera's frame over the board being edited."""

import pathlib
from collections.abc import Set
from functools import cached_property
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from designer_app.editors.board.pens import faded
from designer_app.editors.board.scene import Placings, Scene
from designer_app.editors.board.tags import paint_zone_tag
from designer_app.pictures import placing_figure
from generators.art import free_looks
from model.motion import Placing
from model.setup import all_placements
from runtime_player.art import Figure
from runtime_player.hosts.qt.free_painting import paint_free_figure
from runtime_player.hosts.qt.painting import MOVE_COLOUR, BoardFrame
from runtime_player.hosts.qt.translation import tr

_CAMERA = QColor("#f5c451")
_LARGEST_STAMP = 512


class ScenePainting:
    """It lasts until the game changes, and keeps a picture of each token."""

    def __init__(self, scene: Scene, folder: pathlib.Path) -> None:
        self._scene, self._folder = scene, folder
        self._looks = free_looks(scene.game, folder)
        self._stamps: dict[tuple[str, str | None], QPixmap] = {}
        self._scale = 0.0

    def on_screen(self, frame: BoardFrame, box: QRectF) -> QRectF:
        cell = self._scene.cell
        corners = (
            frame.point(at.x() / cell, at.y() / cell) for at in (box.bottomLeft(), box.topRight())
        )
        return QRectF(next(corners), next(corners))

    def paint_tokens(self, painter: QPainter, frame: BoardFrame, placings: Placings) -> None:
        seen, ratio = QRectF(painter.window()), painter.device().devicePixelRatioF()
        if frame.side * ratio != self._scale:
            self._scale, self._stamps = frame.side * ratio, {}
        zoom, (left, bottom) = (
            frame.side / self._scene.cell,
            (frame.rect.left(), frame.rect.bottom()),
        )
        for one in (placings[at] for at in self._scene.in_drawing_order(placings)):
            free = self._scene.freedom(one)  # there may be thousands, so `on_screen` is too slow
            x, y = left + (one.x - free.width / 2) * zoom, bottom - (one.y + free.height / 2) * zoom
            rect = QRectF(x, y, free.width * zoom, free.height * zoom)
            if not rect.intersects(seen):
                continue
            if max(rect.width(), rect.height()) > _LARGEST_STAMP:
                paint_free_figure(painter, self._figure(one), rect)
            else:
                painter.drawPixmap(rect.topLeft(), self._stamp(one, rect, ratio))

    def paint_chosen(
        self, painter: QPainter, frame: BoardFrame, placings: Placings, chosen: Set[int]
    ) -> None:
        rects = [self.on_screen(frame, self._scene.box(placings[at])) for at in chosen]
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for ink, width in ((QColor("#ffffff"), 4), (MOVE_COLOUR, 2)):
            painter.setPen(QPen(ink, width))
            painter.drawRects([rect.adjusted(-1, -1, 1, 1) for rect in rects])

    def paint_band(self, painter: QPainter, frame: BoardFrame, band: QRectF) -> None:
        painter.setPen(QPen(MOVE_COLOUR, 1.5))
        painter.setBrush(faded(MOVE_COLOUR, 0.16))
        painter.drawRect(self.on_screen(frame, band))

    def paint_camera(self, painter: QPainter, frame: BoardFrame, placings: Placings) -> None:
        if (box := self._scene.camera_box(placings, self._followed_on_cell)) is None:
            return
        rect, unseen = self.on_screen(frame, box), QPainterPath()
        unseen.addRect(frame.rect)
        unseen.addRect(rect)
        painter.fillPath(unseen, QColor(16, 20, 32, 40))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (QPen(QColor("#1c2230"), 2), QPen(_CAMERA, 2, Qt.PenStyle.DashLine)):
            painter.setPen(pen)
            painter.drawRect(rect)
        paint_zone_tag(painter, tr("Camera"), rect.topLeft(), _CAMERA)

    @cached_property
    def _followed_on_cell(self) -> QPointF | None:
        game = self._scene.game
        follows = game.camera.follows if game.camera else None
        placed = all_placements(game) if follows and follows not in self._scene.freedoms else {}
        cells = (cell for (cell, _), what in placed.items() if what.token == follows)
        return next((QPointF(x + 0.5, y + 0.5) * self._scene.cell for x, y in cells), None)

    def _figure(self, placing: Placing) -> Figure:
        return placing_figure(self._scene.game, self._looks, placing)

    def _stamp(self, placing: Placing, rect: QRectF, ratio: float) -> QPixmap:
        key = placing.token, placing.owner
        if key not in self._stamps:
            size = rect.size() * ratio
            stamp = self._stamps[key] = QPixmap(ceil(size.width()), ceil(size.height()))
            stamp.fill(Qt.GlobalColor.transparent)
            with QPainter(stamp) as painter:
                paint_free_figure(painter, self._figure(placing), QRectF(QPointF(), size))
            stamp.setDevicePixelRatio(ratio)
        return self._stamps[key]
