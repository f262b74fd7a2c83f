"""Which part of a large board is seen. Lengths are in the scene's units."""

from typing import Final

from runtime_player.console.scene import UNIT, Scene
from runtime_player.kernel.rules import Rules

_LAG: Final = 120
"""Milliseconds in which the camera goes about two thirds of its way."""

_LONGEST_STEP: Final = 50  # milliseconds, so that a move after a long wait is still eased


class CameraAxis:
    """Across or up. It stands still while its aim is in the middle quarter of what is seen."""

    def __init__(self, seen: int, whole: int) -> None:
        self.seen = min(seen, whole) * UNIT
        self.most = whole * UNIT - self.seen
        self.start = 0
        self.aim = 0

    def centre(self) -> None:
        self.start = self._on_board(self.aim - self.seen // 2)

    def way_left(self) -> int:
        return self._keeping_aim_off_edge(self.seen * 3 // 8) - self.start

    def elapse(self, milliseconds: int) -> None:
        """However fast its aim goes, that stays in sight."""
        way = self.way_left()
        time = min(milliseconds, _LONGEST_STEP)
        step = (abs(way) * time + time + _LAG - 1) // (time + _LAG)
        self.start += step if way > 0 else -step
        self.start = self._keeping_aim_off_edge(min(UNIT, self.seen // 4))

    def _keeping_aim_off_edge(self, margin: int) -> int:
        lowest = self.aim + margin - self.seen
        return self._on_board(max(lowest, min(self.start, self.aim - margin)))

    def _on_board(self, start: int) -> int:
        return max(0, min(start, self.most))


class Camera:
    """In a game without one it shows the whole board, and tells the scene nothing."""

    def __init__(self, rules: Rules, scene: Scene) -> None:
        self.scene = scene
        self.is_used = rules.camera_columns() > 0
        columns = rules.camera_columns() if self.is_used else rules.width()
        self.across = CameraAxis(columns, rules.width())
        self.up = CameraAxis(
            rules.camera_rows() if self.is_used else rules.height(), rules.height()
        )

    def aim_at(self, x: int, y: int) -> None:
        self.across.aim = x
        self.up.aim = y

    def centre(self) -> None:
        self.across.centre()
        self.up.centre()

    def is_moving(self) -> bool:
        return self.across.way_left() != 0 or self.up.way_left() != 0

    def elapse(self, milliseconds: int) -> None:
        if self.scene.is_calm:
            self.across.start += self.across.way_left()
            self.up.start += self.up.way_left()
        self.across.elapse(milliseconds)
        self.up.elapse(milliseconds)

    def draw(self) -> None:
        sheet = self.scene.camera
        sheet.begin()
        sheet.put(self.across.start)
        sheet.put(self.up.start)
        sheet.put(self.across.seen // UNIT)
        sheet.put(self.up.seen // UNIT)
        sheet.end()
