from typing import Final

from generators.compiler.engine.card_givens import FACES
from generators.compiler.engine.covers import Covers
from generators.compiler.engine.givens import (
    IS_SMALL,
    JOURNALS,
    PILE_ROOM,
    PILE_STARTS,
    PILE_VIEWERS,
    PILES,
    SEATS,
)
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import NOTHING, UNSEEN, Fault
from runtime_player.kernel.subset import ints

ALL_VIEWERS: Final = (2 << SEATS) - 1


class Piles(Covers):
    """Ordered kinds off the board. The pile NOTHING, nobody's hand say, is always empty."""

    def __init__(self) -> None:
        super().__init__()
        self.piled = ints(PILE_ROOM)
        self.heights = ints(PILES)
        self.faces = ints(PILE_ROOM if FACES else 0)  # who sees a card otherwise than its pile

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

    def pile_face(self, pile: int, index: int) -> int:
        return self.faces[PILE_STARTS[pile] + index] if FACES else 0

    def viewers(self, pile: int, index: int) -> int:
        return PILE_VIEWERS[pile] ^ self.pile_face(pile, index)

    def stack(self, kind: int, pile: int) -> None:
        if kind != NOTHING and pile != NOTHING and self.add_to(pile, kind):
            self.note_dealt(NOTHING, pile, kind, NOTHING, False)

    def take(self, kind: int, pile: int) -> None:
        index = self.find(kind, pile)
        if index != NOTHING:
            is_open = self.viewers(pile, index) == ALL_VIEWERS
            self.take_from(pile, index)
            self.note_dealt(pile, NOTHING, kind, index if is_open else NOTHING, is_open)

    def deal(self, pile: int, target: int) -> None:
        self.move_card(pile, self.pile_size(pile) - 1, target, True)

    def move_card(self, pile: int, index: int, target: int, is_place_known: bool) -> None:
        if index == NOTHING or target in (NOTHING, pile):
            return
        kind = self.pile_kind(pile, index)
        was_open = self.viewers(pile, index) == ALL_VIEWERS
        if self.add_to(target, kind):
            self.take_from(pile, index)
            left = index if was_open or is_place_known else NOTHING
            self.note_dealt(pile, target, kind, left, was_open)

    def note_dealt(self, pile: int, target: int, kind: int, index: int, was_open: bool) -> None:
        if JOURNALS and self.watched:
            is_open = was_open or (target != NOTHING and PILE_VIEWERS[target] == ALL_VIEWERS)
            is_told = is_open or not (IS_SMALL or self.journal.is_public)
            self.note(Happened.DEALT, pile, target, kind if is_told else UNSEEN, index)

    def note_effect(self, kind: int, seat: int) -> None:
        if JOURNALS and self.watched and not self.journal.is_public:
            self.note(Happened.TOOK_EFFECT, kind, seat, 0, 0)

    def shuffle(self, pile: int) -> None:
        """Nobody can follow a card through it, so each is seen as its pile is."""
        for index in range(self.pile_size(pile) if FACES else 0):
            self.faces[PILE_STARTS[pile] + index] = 0
        for index in range(self.pile_size(pile) - 1, 0, -1):
            one = PILE_STARTS[pile] + index
            other = PILE_STARTS[pile] + self.random_below(index + 1)
            self.piled[one], self.piled[other] = self.piled[other], self.piled[one]
        if not IS_SMALL and pile != NOTHING:
            self.note(Happened.REARRANGED, pile, 1, 0, 0)

    def hide_piles(self, seat: int) -> None:
        for pile in range(PILES):
            if FACES:
                for index in range(PILE_STARTS[pile + 1] - PILE_STARTS[pile]):
                    if index >= self.heights[pile] or not self.viewers(pile, index) & 1 << seat + 1:
                        self.piled[PILE_STARTS[pile] + index] = UNSEEN
            elif not PILE_VIEWERS[pile] >> (seat + 1) & 1:
                for at in range(PILE_STARTS[pile], PILE_STARTS[pile + 1]):
                    self.piled[at] = UNSEEN

    def lay(self, at: int, kind: int, face: int) -> None:
        self.piled[at] = kind
        if FACES:
            self.faces[at] = face

    def swap_cards(self, at: int, other: int) -> None:
        self.piled[at], self.piled[other] = self.piled[other], self.piled[at]
        if FACES:
            self.faces[at], self.faces[other] = self.faces[other], self.faces[at]

    def add_to(self, pile: int, kind: int) -> bool:
        at = PILE_STARTS[pile] + self.heights[pile]
        if at == PILE_STARTS[pile + 1]:
            self.fail(Fault.PILE_FULL, self.source)
            return False
        self.lay(at, kind, 0)
        self.heights[pile] += 1
        self.unsettle()
        return True

    def take_from(self, pile: int, index: int) -> None:
        self.heights[pile] -= 1
        start = PILE_STARTS[pile]
        for at in range(start + index, start + self.heights[pile]):
            self.lay(at, self.piled[at + 1], self.faces[at + 1] if FACES else 0)
        # What lies above the top would show in a view.
        self.lay(start + self.heights[pile], 0, 0)
        self.unsettle()
