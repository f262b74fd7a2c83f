"""What a drag does to free tokens. Each gesture holds the scene as it would leave it."""

from collections.abc import Iterable
from math import floor

from PySide6.QtCore import QPointF, QRectF

from designer_app.editors.board.scene import Placings, Scene, shifted, without
from model import limits
from model.motion import Placing
from model.setup import Placed
from model.wording import label
from runtime_player.hosts.qt.translation import tr


class Gesture:
    floats = False  # it follows the pointer with no button held, until a click

    def __init__(self, scene: Scene, start: QPointF, chosen: Iterable[int] = ()) -> None:
        self.scene, self.start, self.end = scene, start, start
        self.placings: Placings = scene.game.placings
        self.chosen = frozenset(chosen)
        self.band: QRectF | None = None
        self.deed = self.tip = ""

    def reach(self, point: QPointF) -> None:
        self.end = point

    def _add(self, added: Iterable[Placing]) -> None:
        """Only on the board, and not twice in one place."""
        old, bounds = self.scene.game.placings, self.scene.bounds
        taken = {(one.token, one.x, one.y) for one in old}
        new = [
            one
            for one in dict.fromkeys(added)
            if bounds.contains(one.x, one.y) and (one.token, one.x, one.y) not in taken
        ]
        self.placings = (*old, *new[: max(0, limits.FREE_TOKENS - len(old))])
        self.chosen = frozenset(range(len(old), len(self.placings)))


class Carry(Gesture):
    """Moves those that are chosen, by the one that is `held`. Off the board they are removed."""

    def __init__(self, scene: Scene, start: QPointF, chosen: Iterable[int], held: int) -> None:
        super().__init__(scene, start, chosen)
        self._carried, self._held = self.chosen, scene.game.placings[held]

    def reach(self, point: QPointF) -> None:
        super().reach(point)
        old, held = self.scene.game.placings, self._held
        to = self.scene.snapped(held, QPointF(held.x, held.y) + point - self.start)
        if not self.scene.bounds.intersects(self.scene.box(to)):
            self.placings, self.chosen = without(old, self._carried), frozenset()
            self.deed = self.tip = tr("Remove tokens")
            return
        self.chosen, self.deed, self.tip = self._carried, tr("Move tokens"), _place_of(to)
        self.placings = tuple(
            shifted(one, to.x - held.x, to.y - held.y) if at in self._carried else one
            for at, one in enumerate(old)
        )


class Lay(Gesture):
    """Puts down new ones, such as copies. The first is the one that snaps."""

    def __init__(
        self, scene: Scene, start: QPointF, new: Placings, *, floats: bool = False
    ) -> None:
        super().__init__(scene, start)
        self._new, self.floats = new, floats
        self.deed = tr("Place {name}", name=label(new[0].token))

    def reach(self, point: QPointF) -> None:
        super().reach(point)
        first = self._new[0]
        to = self.scene.snapped(first, QPointF(first.x, first.y) + point - self.start)
        self._add(shifted(one, to.x - first.x, to.y - first.y) for one in self._new)
        self.tip = _place_of(to)


def lay_one(scene: Scene, what: Placed, point: QPointF) -> Lay:
    first = scene.placing(what, point)
    return Lay(scene, QPointF(first.x, first.y), (first,))


class Tile(Gesture):
    """Lays tokens side by side: along the pointer's way, or all over a rectangle."""

    def __init__(self, scene: Scene, start: QPointF, what: Placed, *, fills: bool) -> None:
        super().__init__(scene, start)
        self._first, self._fills = scene.placing(what, start), fills
        free, cell = scene.freedom(self._first), 1 if scene.snap == "pixels" else scene.cell
        self._stride = [-(-side // cell) * cell for side in (free.width, free.height)]
        self._passed = {(0, 0): None}
        self.deed = tr("Place {name}", name=label(what.token))

    def reach(self, point: QPointF) -> None:
        (x, y), (end_x, end_y) = self._steps(self.end), self._steps(point)
        super().reach(point)
        if self._fills:
            rows, columns = (range(min(0, one), max(0, one) + 1) for one in (end_y, end_x))
            rows = rows[: limits.ITEMS // len(columns) + 1]
            self._passed = {(column, row): None for row in rows for column in columns}
        else:
            count = max(1, abs(end_x - x), abs(end_y - y))
            for share in (step / count for step in range(count + 1)):
                self._passed[round(x + (end_x - x) * share), round(y + (end_y - y) * share)] = None
        across, up = self._stride
        self._add(shifted(self._first, a * across, b * up) for a, b in self._passed)
        self.tip = tr("{count} placed", count=len(self.chosen))

    def _steps(self, point: QPointF) -> tuple[int, int]:
        way = point - self.start
        return floor(way.x() / self._stride[0] + 0.5), floor(way.y() / self._stride[1] + 0.5)


class Rub(Gesture):
    def __init__(self, scene: Scene, start: QPointF, slack: float) -> None:
        super().__init__(scene, start)
        self._gone: set[int] = set()
        self._slack = slack
        self.deed = tr("Remove tokens")

    def reach(self, point: QPointF) -> None:
        way, start = point - self.end, self.end
        super().reach(point)
        steps = min(64, int(way.manhattanLength() / 4)) + 1
        passed = (start + way * (step / steps) for step in range(1, steps + 1))
        self._gone |= {at for one in passed if (at := self.scene.at(one, self._slack)) is not None}
        self.placings = without(self.scene.game.placings, self._gone)


class Gather(Gesture):
    """Chooses all that a rectangle touches, beside those that were chosen."""

    def __init__(self, scene: Scene, start: QPointF, chosen: Iterable[int]) -> None:
        super().__init__(scene, start, chosen)
        self._before = self.chosen

    def reach(self, point: QPointF) -> None:
        super().reach(point)
        self.band = QRectF(self.start, point).normalized()
        self.chosen = self._before | self.scene.within(self.band)


def _place_of(placing: Placing) -> str:
    return tr("x {x}, y {y}", x=placing.x, y=placing.y)
