"""Finds a berth for whatever has none. Sizes are in spans: an upright table is 100 wide."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, NamedTuple

from generators.art.tabletop.boxes import Rect, around, rect_of, shared_out
from generators.art.tabletop.wares import Wares
from model.tabletop import Berth, DiceBerth, PanelBerth, PileBerth, ValuesBerth, Whose

GAP = 2.0
_FEWEST_CELLS = 480  # hundredths, across an upright table
_SIDE_COLUMN = 46
_WIDE = 150
_OWN_ORDER = ("grid", "row", "stack", "fan")


class Wanted(NamedTuple):
    """Something to place, and its size in spans."""

    make: Callable[..., Berth]
    fields: dict[str, Any]
    width: float
    height: float

    def at(self, box: Rect) -> Berth:
        return self.make(**self.fields, **box.fields())


def berths_for(wares: Wares, stated: Sequence[Berth], *, is_wide: bool) -> tuple[Berth, ...]:
    """The stated ones first."""
    return (*stated, *_Arranger(wares, stated).arranged(is_wide=is_wide))


def has_hands(wares: Wares) -> bool:
    """Whether the table turns, so that the viewer sits at its foot."""
    owned = [pile for pile, _ in wares.piles if pile.each_player]
    return any(pile.seen_by == "owner" or wares.board is None for pile in owned)


def covers(berths: Sequence[Berth], whose: Whose, pile: str | None = None) -> bool:
    """Whether these players have a berth for the pile or, with none named, for their panels."""
    return any(
        one.whose in (whose, "everyone")
        for one in berths
        if (isinstance(one, PileBerth) and one.name == pile)
        or (isinstance(one, PanelBerth) and pile is None)
    )


class _Arranger:
    def __init__(self, wares: Wares, stated: Sequence[Berth]) -> None:
        self._wares, self._stated = wares, stated
        seen = [rect_of(one) for one in stated if not (isinstance(one, PileBerth) and one.hidden)]
        taken = [*seen, *([wares.board] if wares.board else [])]
        self._core = around(taken) if taken else Rect(0, 0, 0, 0)
        self._span = max(self._core.width, 0.8 * self._core.height, _FEWEST_CELLS) / 100
        self._is_small = self._core.width < 45 * self._span
        self._hollow = None if seen else wares.hollow
        self._turns = has_hands(wares) or any(
            isinstance(one, PanelBerth) and one.whose != "everyone" for one in stated
        )
        self._made: list[Berth] = []

    def arranged(self, *, is_wide: bool) -> list[Berth]:
        span, core = self._span, self._core
        width = _WIDE if is_wide and self._is_small else 100
        column = Rect(core.x + (core.width - width * span) / 2, core.y, width * span, core.height)
        middle, is_seated = self._middle(), False
        if self._hollow:
            is_seated = self._fill(self._hollow, middle)
            middle = []
        if is_wide and not self._is_small:
            side = Rect(core.right + GAP * span, core.y, _SIDE_COLUMN * span, 0)
            side = self._rows(self._panels(_SIDE_COLUMN) * (not is_seated), side, gap=0)
            side = self._rows(self._notes(_SIDE_COLUMN), self._rows(middle, side))
            column = around([core, side]) if side.height else core
        else:
            panels = self._panels(width) * (not is_seated)
            column = self._beside(middle, column) if self._is_small else self._rows(middle, column)
            column = self._rows(self._notes(width), column)
            if self._turns:
                for one in panels:
                    top = column.y - (one.height + 2 * GAP) * span
                    self._rows([one], column._replace(y=top, height=0), gap=0)
            else:
                column = self._rows(panels, column)
        self._rows(self._own(column.width / span), column)
        return self._made

    def _middle(self) -> list[Wanted]:
        """The piles that all share, and the dice."""
        wares, named = self._wares, {one.name for one in self._stated if isinstance(one, PileBerth)}
        piles = [one for one in wares.piles if not one[0].each_player and one[0].name not in named]
        side = 22 if self._is_small and len(piles) <= 4 else 16
        sizes = {"stack": (side + 6, side * 1.4 + 6), "grid": (100, 100)}
        wanted = [
            Wanted(
                PileBerth,
                {"name": pile.name, "spread": spread},
                *sizes.get(spread, (100, side * 1.2 + 6)),
            )
            for pile, spread in piles
        ]
        if wares.has_dice and not any(isinstance(one, DiceBerth) for one in self._stated):
            wanted.append(Wanted(DiceBerth, {}, *((100, 26) if not wares.board else (34, 18))))
        return wanted

    def _notes(self, width: float) -> list[Wanted]:
        count = len(self._wares.notes)
        if count == 0 or any(isinstance(one, ValuesBerth) for one in self._stated):
            return []
        across = min(count, max(1, width // _SIDE_COLUMN))
        return [Wanted(ValuesBerth, {}, min(width, 54 * across), 8 * ceil(count / across) - 1)]

    def _panels(self, width: float) -> list[Wanted]:
        """Those of the rivals, or else of everyone."""
        whose: Whose = "rivals" if self._turns else "everyone"
        count = self._wares.seats - self._turns
        if count == 0 or covers(self._stated, "rivals"):
            return []
        held = sum(
            pile.each_player and not covers(self._stated, "rivals", pile.name)
            for pile, _ in self._wares.piles
        )
        rows = ceil(count / max(1, width // (24 if held or count > 4 else 30)))
        if width == _SIDE_COLUMN and count > 4:
            rows = ceil(count / 2)
        height = 9 + 5 * len(self._wares.values) + (14 if held else 0)
        across = min(width, 48 * ceil(count / rows))
        return [Wanted(PanelBerth, {"whose": whose}, across, rows * (height + GAP) - GAP)]

    def _own(self, width: float) -> list[Wanted]:
        """The viewer's piles, with their hand last, and then their panel."""
        if not self._turns:
            return []
        piles = [
            (pile.name, spread)
            for pile, spread in self._wares.piles
            if pile.each_player and not covers(self._stated, "viewer", pile.name)
        ]
        stacks = sum(spread == "stack" for _, spread in piles)
        beside = stacks * (18 + GAP) + 0.1 if stacks <= 2 else 0
        sizes = {"stack": (18, 28), "fan": (width - beside, 38 if self._is_small else 30)}
        wanted = [
            Wanted(
                PileBerth,
                {"name": name, "spread": spread, "whose": "viewer"},
                *sizes.get(spread, (width, 26)),
            )
            for name, spread in sorted(piles, key=lambda pile: _OWN_ORDER.index(pile[1]))
        ]
        if not covers(self._stated, "viewer"):
            across = min(width, 48 + 26 * len(self._wares.values))
            wanted.append(Wanted(PanelBerth, {"whose": "viewer"}, across, 9))
        return wanted

    def _rows(self, wanted: Sequence[Wanted], above: Rect, gap: float = GAP) -> Rect:
        """Lays them under a box, in centred rows of its width. Gives that box with them."""
        span, room = self._span, above.width / self._span
        rows: list[list[Wanted]] = []
        for one in wanted:
            if not rows or _width(rows[-1]) + GAP + min(one.width, room) > room:
                rows.append([])
            rows[-1].append(one._replace(width=min(one.width, room)))
        for row in rows:
            top, height = above.bottom + gap * span, max(one.height for one in row) * span
            self._line(row, above.x + (room - _width(row)) * span / 2, top + height / 2)
            above = above._replace(height=top + height - above.y)
        return above

    def _line(self, row: Sequence[Wanted], left: float, middle: float) -> None:
        for one in row:
            width, height = one.width * self._span, one.height * self._span
            self._made.append(one.at(Rect(left, middle - height / 2, width, height)))
            left += width + GAP * self._span

    def _beside(self, wanted: Sequence[Wanted], column: Rect) -> Rect:
        """A small board shares its row with what fits on either side of it."""
        span, core = self._span, self._core
        halves = wanted[: ceil(len(wanted) / 2)], wanted[ceil(len(wanted) / 2) :]
        room = (column.width - core.width) / span / 2 - GAP
        if not (wanted and core.width) or max(map(_width, halves)) > room:
            return self._rows(wanted, column)
        middle, height = core.y + core.height / 2, max(one.height for one in wanted) * span
        self._line(halves[0], core.x - (_width(halves[0]) + GAP) * span, middle)
        self._line(halves[1], core.right + GAP * span, middle)
        return around([column, Rect(column.x, middle - height / 2, column.width, height)])

    def _fill(self, hollow: Rect, wanted: Sequence[Wanted]) -> bool:
        """Puts them in the middle of a ring. Says whether the panels had room there too."""
        panels = self._panels(hollow.width / self._span)
        is_seated = bool(panels) and not self._turns
        is_seated = is_seated and panels[0].height * self._span < 0.62 * hollow.height
        if is_seated:
            hollow, foot = hollow.split(hollow.height - panels[0].height * self._span)
            self._made.append(panels[0].at(foot))
            hollow = hollow._replace(height=hollow.height - GAP * self._span)
        parts = shared_out(hollow, len(wanted), 0.75, GAP * self._span)
        for one, part in zip(wanted, parts, strict=True):
            height = min(part.height, 1.3 * one.height * self._span)
            top = part.y + (part.height - height) / 2
            self._made.append(one.at(part._replace(y=top, height=height)))
        return is_seated


def _width(row: Sequence[Wanted]) -> float:
    return sum(one.width + GAP for one in row) - GAP
