"""The free tokens of a set-up: where each lies, and what lies at a point. All is in pixels."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from PySide6.QtCore import QPointF, QRectF

from model.game import Board, Game
from model.motion import Freedom, Placing
from model.scene_edits import placed_as, well_owned
from model.setup import Placed

Snap = Literal["pixels", "halves", "centres", "floors"]
Placings = tuple[Placing, ...]
_UNKNOWN = Freedom()


class Scene:
    """A box's `top` is its lower edge, since y runs up."""

    def __init__(self, game: Game, snap: Snap = "pixels") -> None:
        self.game, self.snap = game, snap
        self.board = game.board or Board()
        self.cell = self.board.cell_size
        self.freedoms = {token.name: token.free for token in game.tokens if token.free}
        self.bounds = QRectF(0, 0, self.board.columns * self.cell, self.board.rows * self.cell)

    @cached_property
    def upwards(self) -> list[int]:
        return self.in_drawing_order(self.game.placings)

    def in_drawing_order(self, placings: Placings) -> list[int]:
        return sorted(range(len(placings)), key=lambda at: self.freedom(placings[at]).order)

    def freedom(self, placing: Placing) -> Freedom:
        return self.freedoms.get(placing.token, _UNKNOWN)

    def box(self, placing: Placing) -> QRectF:
        free = self.freedom(placing)
        corner = QPointF(placing.x - free.width / 2, placing.y - free.height / 2)
        return QRectF(corner.x(), corner.y(), free.width, free.height)

    def at(self, point: QPointF, slack: float = 0) -> int | None:
        """The uppermost. Within `slack` of its middle, even a tiny one is hit."""
        near = QRectF(point, point).adjusted(-slack, -slack, slack, slack)
        for index in reversed(self.upwards):
            one = self.game.placings[index]
            if self.box(one).contains(point) or near.contains(one.x, one.y):
                return index
        return None

    def within(self, box: QRectF) -> frozenset[int]:
        placings = enumerate(self.game.placings)
        return frozenset(index for index, one in placings if self.box(one).intersects(box))

    def placing(self, what: Placed, point: QPointF) -> Placing:
        return self.snapped(
            well_owned(self.game, Placing(token=what.token, owner=what.owner)), point
        )

    def placed(self, placing: Placing) -> Placed:
        return placed_as(self.game, placing)

    def snapped(self, placing: Placing, point: QPointF) -> Placing:
        x, y, cell = point.x(), point.y(), self.cell
        if self.snap == "halves":
            x, y = (round(2 * one / cell) * cell // 2 for one in (x, y))
        elif self.snap != "pixels":
            rise = (self.freedom(placing).height + 1) // 2 if self.snap == "floors" else cell // 2
            x, y = x // cell * cell + cell // 2, round((y - rise) / cell) * cell + rise
        return placing.model_copy(update={"x": round(x), "y": round(y)})

    def camera_box(self, placings: Placings, otherwise: QPointF | None) -> QRectF | None:
        """What players see as play starts. The followed token may be on a cell, `otherwise`."""
        camera = self.game.camera
        if camera is None:
            return None
        width = min(camera.columns, self.board.columns) * self.cell
        height = min(camera.rows, self.board.rows) * self.cell
        followed = (QPointF(one.x, one.y) for one in placings if one.token == camera.follows)
        aim = next(followed, otherwise or QPointF())
        left = max(0, min(aim.x() - width / 2, self.bounds.width() - width))
        bottom = max(0, min(aim.y() - height / 2, self.bounds.height() - height))
        return QRectF(left, bottom, width, height)


def shifted(placing: Placing, x: int, y: int) -> Placing:
    return placing.model_copy(update={"x": placing.x + x, "y": placing.y + y})


def without(placings: Placings, indexes: Iterable[int]) -> Placings:
    gone = set(indexes)
    return tuple(one for index, one in enumerate(placings) if index not in gone)
