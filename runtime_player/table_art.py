"""How the table round a board looks, as plain values. Sizes are in the table's own units."""

from dataclasses import dataclass
from typing import NamedTuple

from runtime_player.card_art import CardFace

SHADOW_OPACITY = 0.34
TOKEN_PRINTS = ((0.14, 0.38, 0.72), (0.03, 0.04, 0.28))
"""The x, y and side of a token's figures on a card. The small one shows where cards overlap."""

LARGEST_EM = 26
"""Pixels. A table grows no larger than this makes its text."""


class TableRow(NamedTuple):
    """As `TablePart` describes it."""

    part: int
    x: int
    y: int
    width: int
    height: int
    angle: int
    first: int
    second: int
    third: int


def shared_start(rows: list[TableRow], others: list[TableRow]) -> int:
    """How many rows the two begin with alike, which a host need not paint again."""
    pairs = enumerate(zip(rows, others, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(rows), len(others)))


class TableCursor(NamedTuple):
    """The kind may be UNSEEN, or NOTHING for an empty pile. With no pile it is on the dice."""

    kind: int
    pile: int
    is_playable: bool


@dataclass(frozen=True)
class TablePlan:
    """One way to lay the table. `fittings` are the arguments of `Console.fit`."""

    width: int
    height: int
    em: int
    board: tuple[int, int, int, int] | None  # left, top, width, height
    fittings: tuple[tuple[int, ...], ...]
    values: tuple[int, ...]  # the slots that it shows


class TableFrame(NamedTuple):
    """Where a table lies among a host's pixels."""

    plan: TablePlan
    left: float
    top: float
    scale: float

    def pixels(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.scale, self.top + y * self.scale

    def units(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.left) / self.scale), round((y - self.top) / self.scale)

    def box(self, x: int, y: int, width: int, height: int) -> tuple[float, float, float, float]:
        return *self.pixels(x, y), width * self.scale, height * self.scale


@dataclass(frozen=True)
class TableArt:
    """`handles` are the arguments of `Console.give_handle`."""

    inks: tuple[str, ...]  # by Ink
    stark_inks: tuple[str, ...]  # for high contrast
    plans: tuple[TablePlan, ...]  # the first is the narrowest
    handles: tuple[tuple[int, ...], ...]
    back: CardFace  # of a card that is of no table

    def fitted(self, left: float, top: float, width: float, height: float) -> TableFrame:
        """The plan whose text comes out largest, in the middle of this box."""

        def scale_of(plan: TablePlan) -> float:
            return max(1e-3, min(width / plan.width, height / plan.height, LARGEST_EM / plan.em))

        plan = max(self.plans, key=lambda plan: scale_of(plan) * plan.em)
        scale = scale_of(plan)
        spare = width - plan.width * scale, height - plan.height * scale
        return TableFrame(plan, left + spare[0] / 2, top + spare[1] / 2, scale)
