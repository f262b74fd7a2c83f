from typing import Final, Self

from generators.compiler.engine.card_givens import (
    CARD_ROWS,
    FACES,
    KNOWS_CARDS,
    PILE_HOMES,
    ROW_COPIES,
    ROW_HOMES,
)
from generators.compiler.engine.givens import COVERS, HAS_SECRETS, KINDS, PILE_STARTS, PILES
from generators.compiler.engine.piles import Piles
from runtime_player.kernel.chance import CHANCE_SIZE
from runtime_player.kernel.luck import luck_below
from runtime_player.kernel.rules import NOTHING, UNSEEN
from runtime_player.kernel.subset import ints

_ALL_KINDS: Final = KINDS + CARD_ROWS


class Guessing(Piles):
    """Turns a view into one of the games that it may be a view of."""

    def __init__(self) -> None:
        super().__init__()
        self.census = ints(_ALL_KINDS if HAS_SECRETS else 0)  # room for dealing the unseen

    def needs_sample(self) -> bool:
        return COVERS or not KNOWS_CARDS

    def reseed(self, luck: list[int]) -> None:
        for index in range(CHANCE_SIZE):
            self.chance[index] = luck_below(luck, 1 << 16)

    def deal_unseen(self, sample: Self, luck: list[int]) -> None:
        """Deals what a new game holds, less what is in sight.

        Shuffling the true piles together would give away a secret that lies alone in one.
        """
        if COVERS:
            self.deal_covered(sample, luck)
        if not HAS_SECRETS:
            return
        self.take_census()
        if KNOWS_CARDS:
            self.deal_from_tables(sample.piled, luck)
            return
        sample.take_census()
        for kind in range(_ALL_KINDS):
            self.census[kind] = max(0, sample.census[kind] - self.census[kind])
        for pile in range(PILES):
            self.deal_like(sample, pile, luck)
        for pile in range(PILES):
            self.top_up(pile, luck)

    def take_census(self) -> None:
        for kind in range(_ALL_KINDS):
            self.census[kind] = len(self.kinds[kind]) if kind < KINDS else 0
        for pile in range(PILES):
            for index in range(self.heights[pile]):
                if self.pile_kind(pile, index) != UNSEEN:
                    self.census[self.pile_kind(pile, index)] += 1

    def deal_like(self, sample: Self, pile: int, luck: list[int]) -> None:
        """Fills a hidden pile from its like in the sample, so that two decks do not mix.

        Each token there is taken with the chance that one of its kind is still out of sight.
        """
        start = PILE_STARTS[pile]
        at = start
        left = sample.heights[pile]
        while left > 0 and at < start + self.heights[pile]:
            if self.piled[at] != UNSEEN:
                at += 1
                continue
            drawn = start + luck_below(luck, left)
            kind = sample.piled[drawn]
            left -= 1
            sample.piled[drawn] = sample.piled[start + left]
            if luck_below(luck, sample.census[kind]) < self.census[kind]:
                self.piled[at] = kind
                self.census[kind] -= 1
                at += 1
            sample.census[kind] -= 1

    def top_up(self, pile: int, luck: list[int]) -> None:
        start = PILE_STARTS[pile]
        for at in range(start, start + self.heights[pile]):
            if self.piled[at] == UNSEEN:
                other = start + luck_below(luck, at - start + 1)
                # A card that is in sight stays where it is.
                other = at if FACES and self.faces[other] != self.faces[at] else other
                self.piled[at] = self.piled[other]
                self.piled[other] = self.draw_unseen(luck)

    def draw_unseen(self, luck: list[int]) -> int:
        """Any kind will do, once all that the census holds is dealt."""
        total = 0
        for kind in range(_ALL_KINDS):
            total += self.census[kind]
        if total == 0:
            return luck_below(luck, max(1, _ALL_KINDS))
        left = luck_below(luck, total)
        drawn = 0
        while left >= self.census[drawn]:
            left -= self.census[drawn]
            drawn += 1
        self.census[drawn] -= 1
        return drawn

    def deal_from_tables(self, pool: list[int], luck: list[int]) -> None:
        """A pile that tables start in is dealt from those first, so that two decks do not mix."""
        for row in range(CARD_ROWS):
            copies = 0
            for pile in range(PILES if ROW_HOMES[row] != NOTHING else 0):
                copies += ROW_COPIES[row] if PILE_HOMES[pile] == ROW_HOMES[row] else 0
            self.census[KINDS + row] = copies - self.census[KINDS + row]
        for pile in range(PILES):
            if PILE_HOMES[pile] == pile:
                self.deal_pool(pile, pool, luck)
        self.deal_pool(NOTHING, pool, luck)

    def deal_pool(self, home: int, pool: list[int], luck: list[int]) -> None:
        """With no home, it deals all that is left to every pile."""
        left = 0
        for row in range(CARD_ROWS):
            for _ in range(self.census[KINDS + row] if home in (NOTHING, ROW_HOMES[row]) else 0):
                pool[left] = KINDS + row
                left += 1
        for pile in range(PILES):
            start = PILE_STARTS[pile]
            for at in range(
                start, start + self.heights[pile] * int(home in (NOTHING, PILE_HOMES[pile]))
            ):
                if self.piled[at] == UNSEEN and left > 0:
                    drawn = luck_below(luck, left)
                    left -= 1
                    self.piled[at] = pool[drawn]
                    self.census[pool[drawn]] -= 1
                    pool[drawn] = pool[left]
                elif self.piled[at] == UNSEEN and home == NOTHING:  # it was added by hand
                    self.piled[at] = KINDS + luck_below(luck, CARD_ROWS)
