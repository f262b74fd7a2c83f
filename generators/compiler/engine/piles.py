from generators.compiler.engine.board import Board
from generators.compiler.engine.givens import PILE_ROOM, PILE_STARTS, PILE_VIEWERS, PILES
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import NOTHING, UNSEEN, Fault
from runtime_player.kernel.subset import ints


class Piles(Board):
    """Ordered kinds off the board. The pile NOTHING, nobody's hand say, is always empty."""

    def __init__(self) -> None:
        super().__init__()
        self.piled = ints(PILE_ROOM)
        self.heights = ints(PILES)

    def pile_size(self, pile: int) -> int:
        return 0 if pile == NOTHING else self.heights[pile]

    def pile_kind(self, pile: int, index: int) -> int:
        return self.piled[PILE_STARTS[pile] + index]

    def top(self, pile: int) -> int:
        size = self.pile_size(pile)
        return self.pile_kind(pile, size - 1) if size else NOTHING

    def find(self, kind: int, pile: int) -> int:
        for index in range(self.pile_size(pile) - 1, -1, -1):
            if self.pile_kind(pile, index) == kind:
                return index
        return NOTHING

    def stack(self, kind: int, pile: int) -> None:
        if kind != NOTHING and pile != NOTHING and self.add_to(pile, kind):
            self.note(Happened.DEALT, NOTHING, pile, 0, 0)

    def take(self, kind: int, pile: int) -> None:
        index = self.find(kind, pile)
        if index != NOTHING:
            self.take_from(pile, index)
            self.note(Happened.DEALT, pile, NOTHING, 0, 0)

    def deal(self, pile: int, target: int) -> None:
        kind = self.top(pile)
        if kind != NOTHING and target not in (NOTHING, pile) and self.add_to(target, kind):
            self.take_from(pile, self.heights[pile] - 1)
            self.note(Happened.DEALT, pile, target, 0, 0)

    def shuffle(self, pile: int) -> None:
        for index in range(self.pile_size(pile) - 1, 0, -1):
            one = PILE_STARTS[pile] + index
            other = PILE_STARTS[pile] + self.random_below(index + 1)
            self.piled[one], self.piled[other] = self.piled[other], self.piled[one]

    def hide_piles(self, seat: int) -> None:
        for pile in range(PILES):
            if not PILE_VIEWERS[pile] >> (seat + 1) & 1:
                for at in range(PILE_STARTS[pile], PILE_STARTS[pile + 1]):
                    self.piled[at] = UNSEEN

    def add_to(self, pile: int, kind: int) -> bool:
        at = PILE_STARTS[pile] + self.heights[pile]
        if at == PILE_STARTS[pile + 1]:
            self.fail(Fault.PILE_FULL, self.source)
            return False
        self.piled[at] = kind
        self.heights[pile] += 1
        self.unsettle()
        return True

    def take_from(self, pile: int, index: int) -> None:
        self.heights[pile] -= 1
        start = PILE_STARTS[pile]
        for at in range(start + index, start + self.heights[pile]):
            self.piled[at] = self.piled[at + 1]
        # What lies above the top would show in a view.
        self.piled[start + self.heights[pile]] = 0
        self.unsettle()
