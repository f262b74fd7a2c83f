"""What was counted in some games. Adding two gives the counts of both, in any order."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from itertools import accumulate
from operator import add
from typing import NamedTuple

from runtime_player.kernel.rules import Fault
from runtime_player.playtest.kernel.counts import NO_GAME
from runtime_player.playtest.kernel.surveyor import Fate


@dataclass(frozen=True)
class Bins:
    """A histogram, with the number of the first game in each bin. Those past its end are empty."""

    totals: tuple[int, ...] = ()
    firsts: tuple[int, ...] = ()

    def __add__(self, other: "Bins") -> "Bins":
        shared = min(len(self.totals), len(other.totals))
        longer = self if len(self.totals) > shared else other
        return Bins(
            (*map(add, self.totals, other.totals), *longer.totals[shared:]),
            (*map(min, self.firsts, other.firsts), *longer.firsts[shared:]),
        )

    def __getitem__(self, index: int) -> int:
        return self.totals[index] if index < len(self.totals) else 0

    def first(self, start: int, stop: int | None = None) -> int | None:
        """The first game in a bin, or in a run of them."""
        first = min(self.firsts[start : start + 1 if stop is None else stop], default=NO_GAME)
        return None if first == NO_GAME else first

    def filled(self) -> Iterator[tuple[int, int]]:
        return ((index, count) for index, count in enumerate(self.totals) if count)

    @property
    def count(self) -> int:
        return sum(self.totals)

    @property
    def mean(self) -> float:
        return sum(index * count for index, count in self.filled()) / self.count

    @property
    def variance(self) -> float:
        mean = self.mean
        return sum((index - mean) ** 2 * count for index, count in self.filled()) / self.count

    def quantile(self, share: float) -> int:
        """0 gives the lowest bin that is filled, and 1 the highest."""
        wanted = max(1, share * self.count)
        return next(at for at, below in enumerate(accumulate(self.totals)) if below >= wanted)


class Mishap(NamedTuple):
    """With no fault, the ending `culprit` applied before the seat had made any move."""

    fault: Fault
    seat: int
    culprit: int
    accomplice: int
    is_yet_to_move: bool


class Seen(NamedTuple):
    games: int
    first: int


@dataclass(frozen=True)
class Statistics:
    """The bins are those of the same names in `runtime_player.playtest.kernel`."""

    moves: int = 0
    measured: int = 0  # the games that the meter saw
    mishaps: Mapping[Mishap, Seen] = field(default_factory=dict)
    fates: Bins = Bins()
    wins: Bins = Bins()
    endings: Bins = Bins()
    lengths: Bins = Bins()
    uses: Bins = Bins()
    games_using: Bins = Bins()
    seats_using: Bins = Bins()
    contenders_using: Bins = Bins()
    winners_using: Bins = Bins()
    appearances: Bins = Bins()
    motions: Bins = Bins()
    landings: Bins = Bins()
    removals: Bins = Bins()
    draws: Bins = Bins()
    drawers: Bins = Bins()
    contested_draws: Bins = Bins()
    winning_draws: Bins = Bins()
    choices: Bins = Bins()
    readings: Bins = Bins()
    coarse: Bins = Bins()
    fine: Bins = Bins()
    judged: Bins = Bins()
    lead_changes: Bins = Bins()
    halfway: Bins = Bins()

    def __add__(self, other: "Statistics") -> "Statistics":
        mishaps = dict(self.mishaps)
        for mishap, seen in other.mishaps.items():
            add_seen(mishaps, mishap, seen)
        summed = (one.name for one in fields(self) if one.name != "mishaps")
        sums = {name: getattr(self, name) + getattr(other, name) for name in summed}
        return Statistics(mishaps=mishaps, **sums)

    @property
    def games(self) -> int:
        return self.fates.count

    @property
    def unfinished(self) -> int:
        return self.fates[Fate.ENDLESS] + self.fates[Fate.FAULTED]


def add_seen(mishaps: dict[Mishap, Seen], mishap: Mishap, seen: Seen) -> None:
    games, first = mishaps.get(mishap, (0, NO_GAME))
    mishaps[mishap] = Seen(games + seen.games, min(first, seen.first))
