"""Paints the board being edited, with the stroke so far."""

import pathlib
from collections.abc import Mapping, Set
from functools import cached_property
from itertools import product
from typing import Any

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from designer_app.editors.board.inks import CUTTING, Drawing, Subject, zone_of
from designer_app.editors.board.markings import Join
from designer_app.editors.board.pens import faded, round_pen
from designer_app.editors.board.sheets import COLOURS, CUT, LABELS, Sheet, Sketch, uncut
from designer_app.editors.board.strokes import Stroke
from designer_app.editors.board.zone_painting import ZonePainting
from designer_app.mosaic import Mosaic
from designer_app.pictures import token_mosaic, with_joints
from designer_app.theme import colour, colours
from generators.art import board_art
from generators.art.tracery import straights
from model.assets import locked_board
from model.cells import Cell
from runtime_player.console.scene import Mark
from runtime_player.hosts.qt.painting import (
    CAPTURE_COLOUR,
    MOVE_COLOUR,
    BoardFrame,
    paint_board,
    paint_mark,
)

_A1 = (0, 0)
_TRACED = 600  # more cells than this take too long to trace round in a frame


class Painting:
    """It lasts until the game changes, and keeps what is slow to work out."""

    def __init__(
        self, sketch: Sketch, subject: Subject, hidden_zones: Set[int], folder: pathlib.Path
    ) -> None:
        self.art = board_art(locked_board(sketch.game, sketch.board), folder, sketch.game)
        self._sketch, self._subject = sketch, subject
        self._zones = ZonePainting(sketch, self.art.layout, zone_of(subject), hidden_zones)
        self._tokens = {layer: token_mosaic(sketch.game, folder) for layer in sketch.layers}
        self._washes = {sheet: Mosaic(_stamp_wash) for sheet in (COLOURS, CUT, LABELS)}
        self._alarms = Mosaic(_stamp_alarm)
        self._joints: dict[Sheet, tuple[object, Mapping[Cell, Any]]] = {}
        self._view: object = None
        self._picture = QPixmap()

    def paint_ground(self, painter: QPainter, frame: BoardFrame, stroke: Stroke | None) -> None:
        seen, changes = QRectF(painter.window()), stroke.changes if stroke else {}
        painter.drawPixmap(0, 0, self._backdrop(painter, frame))
        light, gap = self._sketch.board.light, colour("canvas").name()
        for sheet, mosaic in self._washes.items():
            shades = {None: light, True: gap}  # any other value is a colour
            mosaic.paint(
                painter,
                frame,
                seen,
                {c: shades.get(v, v) for c, v in changes.get(sheet, {}).items()},
            )
        self._zones.paint_under_tokens(painter, frame, changes)
        if stroke:
            _paint_joins(painter, frame, stroke.rubbed, CAPTURE_COLOUR)
            _paint_joins(painter, frame, stroke.drawn, MOVE_COLOUR)

    def paint_tokens(self, painter: QPainter, frame: BoardFrame, stroke: Stroke | None) -> None:
        for layer, mosaic in self._tokens.items():
            mosaic.paint(painter, frame, QRectF(painter.window()), self._joined(layer, stroke))
        clashes = dict.fromkeys(self._sketch.covered, True)
        self._alarms.paint(painter, frame, QRectF(painter.window()), clashes)
        self._zones.paint_over_tokens(painter, frame, stroke.changes if stroke else {})

    def _backdrop(self, target: QPainter, frame: BoardFrame) -> QPixmap:
        """What no stroke changes."""
        size, ratio = target.window().size(), target.device().devicePixelRatioF()
        if (view := (frame, size, ratio, colours())) != self._view:
            self._view, self._picture = view, QPixmap(size * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(colour("canvas"))
            with QPainter(self._picture) as painter:
                painter.setFont(target.font())
                paint_board(painter, frame, self.art, colour("muted"))
                Mosaic(_stamp_ghost).paint(painter, frame, QRectF(target.window()), self._gaps)
        return self._picture

    @cached_property
    def _gaps(self) -> dict[Cell, str]:
        """The places where there could be a cell, while cells are being made."""
        sketch, board = self._sketch, self._sketch.board
        if self._subject == CUTTING:
            return dict.fromkeys(uncut(board).cells - sketch.topology.cells, "cell")
        if self._subject in (Drawing.POINTS, Drawing.ROUTE):
            places = set(product(range(board.columns), range(board.rows))) - sketch.topology.cells
            return dict.fromkeys(places, "dot" if self._subject is Drawing.POINTS else "cell")
        return {}

    def _joined(self, sheet: Sheet, stroke: Stroke | None) -> Mapping[Cell, Any]:
        change = dict(stroke.changes.get(sheet, {})) if stroke else {}
        if sheet not in self._joints or self._joints[sheet][0] != change:
            self._joints[sheet] = change, with_joints(self._sketch.game, self._now(sheet, stroke))
        return self._joints[sheet][1]

    def _now(self, sheet: Sheet, stroke: Stroke | None) -> Mapping[Cell, Any]:
        change = stroke and stroke.changes.get(sheet)
        return {**self._sketch[sheet], **change} if change else self._sketch[sheet]


def paint_selection(painter: QPainter, frame: BoardFrame, cells: Set[Cell]) -> None:
    if not cells:
        return
    if len(cells) <= _TRACED:
        path = frame.region(cells)
    else:
        axes = ({cell[axis] for cell in cells} for axis in (0, 1))
        (left, right), (low, high) = ((min(axis), max(axis) + 1) for axis in axes)
        corners = ((left, low), (right, low), (right, high), (left, high), (left, low))
        path = QPainterPath()
        path.addPolygon(QPolygonF([frame.point(*corner) for corner in corners]))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(path, faded(MOVE_COLOUR, 0.16))
    painter.strokePath(path, round_pen(QColor("#ffffff"), 4))
    painter.strokePath(path, round_pen(MOVE_COLOUR, 2))


def _paint_joins(painter: QPainter, frame: BoardFrame, joins: list[Join], ink: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    lines = straights([join for join in joins if join[0] != join[1]])
    painter.setPen(round_pen(ink, max(1.5, frame.side / 11)))
    painter.drawLines([QLineF(frame.centre(a), frame.centre(b)) for a, b in lines])
    points = dict.fromkeys([a for a, b in joins if a == b], ink.name())
    Mosaic(_stamp_point).paint(painter, frame, QRectF(painter.window()), points)


def _stamp_point(painter: QPainter, frame: BoardFrame, ink: str) -> None:
    painter.setPen(round_pen(QColor(ink), max(3, frame.side / 3)))
    painter.drawPoint(frame.centre(_A1))


def _stamp_wash(painter: QPainter, frame: BoardFrame, wash: str) -> None:
    painter.fillPath(frame.cell_outline(_A1), QColor(wash))


def _stamp_alarm(painter: QPainter, frame: BoardFrame, _value: object) -> None:
    paint_mark(painter, Mark.RING, frame, _A1)


def _stamp_ghost(painter: QPainter, frame: BoardFrame, kind: str) -> None:
    if kind == "dot":
        painter.setPen(round_pen(faded(colour("faint"), 0.7), max(1.5, frame.side / 14)))
        painter.drawPoint(frame.centre(_A1))
    else:
        dashes = QPen(colour("faint"), max(1, frame.side / 60), Qt.PenStyle.DashLine)
        painter.strokePath(frame.cell_outline(_A1, frame.side / 14), dashes)
