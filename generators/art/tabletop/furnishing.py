"""Divides berths among the players, into the fittings that the console fills."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

from generators.art.tabletop.boxes import Rect, around, rect_of, shared_out
from generators.art.tabletop.usual import covers
from generators.art.tabletop.wares import Wares
from model.tabletop import Berth, DiceBerth, PanelBerth, PileBerth, Spread, ValuesBerth, Whose
from runtime_player.console.fittings import Fit, Seating

_SPREADS: dict[Spread, Fit] = {
    "stack": Fit.STACK,
    "row": Fit.ROW,
    "fan": Fit.FAN,
    "grid": Fit.GRID,
}
_Chair = tuple[Seating, int]


@dataclass(frozen=True)
class Fitting:
    """`which` is a pile as the game lists them, or the place of a value among the wares'."""

    fit: Fit
    box: Rect
    which: int = 0
    chair: _Chair = (Seating.NONE, 0)


class Furnishing:
    """`em` is the size of the table's text."""

    def __init__(self, wares: Wares, berths: Sequence[Berth], em: float = 0) -> None:
        self._wares, self._berths = wares, berths
        self._numbers = {pile.name: number for number, (pile, _) in enumerate(wares.piles)}
        seen = [
            one
            for one in berths
            if not isinstance(one, PileBerth) or (one.name in self._numbers and not one.hidden)
        ]
        boxes = [*map(rect_of, seen), *([wares.board] if wares.board else [])]
        whole = around(boxes or [Rect(0, 0, 100, 100)])
        self.em = em or min(0.036 * sqrt(whole.width * whole.height), 0.045 * max(whole[2:]))
        board = wares.board
        self.covers_board = any(board and board.meets(rect_of(one)) for one in seen)
        self.extent = whole.inset(-0.6 * self.em)
        # Panels lie under whatever a designer puts on them.
        seen.sort(key=lambda one: not isinstance(one, PanelBerth))
        self.fittings = list(_once(one for berth in seen for one in self._divided(berth)))

    def _divided(self, berth: Berth) -> Iterator[Fitting]:
        box = rect_of(berth)
        if isinstance(berth, DiceBerth):
            yield from [Fitting(Fit.DICE, box)] if self._wares.has_dice else []
        elif isinstance(berth, ValuesBerth):
            parts = shared_out(box, len(self._wares.notes), 7, self.em / 4)
            yield from (Fitting(Fit.NOTE, part, at) for at, part in enumerate(parts))
        elif isinstance(berth, PanelBerth):
            lines = 1.7 + len(self._wares.values) + 3 * bool(self._held(berth.whose))
            for chair, part in self._chairs(berth.whose, box, 6 / lines):
                yield from self._panel(berth.whose, chair, part)
        else:
            number = self._numbers[berth.name]
            is_owned = self._wares.piles[number][0].each_player
            shape = 0.7 if berth.spread == "stack" else 2
            chairs = (
                self._chairs(berth.whose, box, shape) if is_owned else [((Seating.NONE, 0), box)]
            )
            for chair, part in chairs:
                cards, caption = part.split(part.height - min(1.3 * self.em, part.height / 4))
                yield Fitting(_SPREADS[berth.spread], cards, number, chair)
                yield Fitting(Fit.CAPTION, caption, number, chair)

    def _chairs(self, whose: Whose, box: Rect, shape: float) -> list[tuple[_Chair, Rect]]:
        seats = self._wares.seats
        places = {"everyone": range(seats), "viewer": range(1), "rivals": range(1, seats)}[whose]
        seating = Seating.FIXED if whose == "everyone" else Seating.TURNING
        parts = shared_out(box, len(places), shape, 0.45 * self.em)
        return [((seating, place), part) for place, part in zip(places, parts, strict=True)]

    def _held(self, whose: Whose) -> list[int]:
        """The piles that lie in these players' panels."""
        sides: list[Whose] = ["viewer", "rivals"] if whose == "everyone" else [whose]
        return [
            number
            for number, (pile, _) in enumerate(self._wares.piles)
            if pile.each_player and not all(covers(self._berths, one, pile.name) for one in sides)
        ]

    def _panel(self, whose: Whose, chair: _Chair, box: Rect) -> Iterator[Fitting]:
        """The name and the values stand in a line if it is too low for one under another."""
        yield Fitting(Fit.PANEL, box, 0, chair)
        held, lines = self._held(whose), 1 + len(self._wares.values)
        inside = box.inset(min(0.4 * self.em, box.height / 8, box.width / 12))
        height = min(1.3 * self.em * lines, inside.height * 0.6) if held else inside.height
        words, rest = inside.split(height)
        parts = shared_out(words, lines, 6, 0)
        yield Fitting(Fit.NAME, parts[0], 0, chair)
        yield from (Fitting(Fit.VALUE, part, at, chair) for at, part in enumerate(parts[1:]))
        for number, part in zip(held, shared_out(rest, len(held), 1, self.em / 4), strict=True):
            fit = Fit.STACK if self._wares.piles[number][1] == "stack" else Fit.ROW
            yield Fitting(fit, part, number, chair)
            yield Fitting(Fit.TALLY, part, number, chair)


def _once(fittings: Iterator[Fitting]) -> Iterator[Fitting]:
    """Berths may repeat each other, and the console has room for each fitting once."""
    return iter({(one.fit, one.which, one.chair): one for one in fittings}.values())
