"""Rectangles, and ways to share them out."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from model.tabletop import LEAST_SIDE, REACH, Boxed


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def meets(self, other: "Rect") -> bool:
        is_level = self.y < other.bottom and other.y < self.bottom
        return is_level and self.x < other.right and other.x < self.right

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def split(self, height: float) -> tuple["Rect", "Rect"]:
        """A band of this height at the top, and the rest."""
        rest = self._replace(y=self.y + height, height=self.height - height)
        return self._replace(height=height), rest

    def fields(self) -> dict[str, int]:
        """Those of a berth with this box."""
        least = -REACH, -REACH, LEAST_SIDE, LEAST_SIDE
        values = (min(max(low, round(one)), REACH) for low, one in zip(least, self, strict=True))
        return dict(zip(self._fields, values, strict=True))


def rect_of(berth: Boxed) -> Rect:
    return Rect(berth.x, berth.y, berth.width, berth.height)


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*((r.x, r.y, r.right, r.bottom) for r in rects), strict=True)
    return Rect(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def shared_out(box: Rect, count: int, shape: float, gap: float) -> list[Rect]:
    """Equal parts in reading order, with the most room for something `shape` times as wide as tall.

    A last row that is not full is centred.
    """

    def size(columns: int) -> tuple[float, float]:
        rows = ceil(count / columns)
        return (box.width + gap) / columns - gap, (box.height + gap) / rows - gap

    if count == 0:
        return []
    columns = max(range(1, count + 1), key=lambda n: (min(size(n)[0] / shape, size(n)[1]), -n))
    width, height = (max(1.0, side) for side in size(columns))
    parts = []
    for place in range(count):
        row, column = divmod(place, columns)
        across = column + max(0, (row + 1) * columns - count) / 2
        parts.append(
            Rect(box.x + across * (width + gap), box.y + row * (height + gap), width, height)
        )
    return parts
