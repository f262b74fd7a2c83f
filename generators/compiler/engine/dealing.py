from generators.compiler.engine.card_givens import (
    CARD_ROWS,
    FACES,
    HAS_BOARD,
    PILE_BACKS,
    PILE_HOMES,
    ROW_COPIES,
    ROW_HOMES,
)
from generators.compiler.engine.givens import KINDS, PILE_STARTS, PILE_VIEWERS, PILES
from generators.compiler.engine.guessing import Guessing
from generators.compiler.engine.piles import ALL_VIEWERS
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import NOBODY, NOTHING


class Dealing(Guessing):
    """What is done with playing cards. A place counts from 1, at the top of its pile."""

    def has_board(self) -> bool:
        return HAS_BOARD

    def pile_back(self, pile: int) -> int:
        return PILE_BACKS[pile]

    def as_token(self, kind: int) -> int:
        return kind if kind < KINDS else NOTHING

    def set_out_cards(self) -> None:
        for pile in range(PILES):
            for row in range(CARD_ROWS - 1 if PILE_HOMES[pile] != NOTHING else -1, -1, -1):
                for _ in range(ROW_COPIES[row] if ROW_HOMES[row] == PILE_HOMES[pile] else 0):
                    self.lay(PILE_STARTS[pile] + self.heights[pile], KINDS + row, 0)
                    self.heights[pile] += 1

    def index_of(self, pile: int, place: int) -> int:
        size = self.pile_size(pile)
        return size - place if 1 <= place <= size else NOTHING

    def card_at(self, pile: int, place: int) -> int:
        index = self.index_of(pile, place)
        return NOTHING if index == NOTHING else self.pile_kind(pile, index)

    def is_face_up(self, pile: int, place: int) -> bool:
        index = self.index_of(pile, place)
        return index != NOTHING and self.viewers(pile, index) == ALL_VIEWERS

    def transfer(self, kind: int, pile: int, target: int) -> None:
        self.move_card(pile, self.find(kind, pile), target, False)

    def transfer_all(self, pile: int, target: int) -> None:
        for _ in range(self.pile_size(pile)):
            self.move_card(pile, 0, target, True)

    def deal_several(self, pile: int, target: int, count: int) -> None:
        for _ in range(min(count, self.pile_size(pile))):
            self.deal(pile, target)

    def deal_from(self, pile: int, place: int, target: int) -> None:
        self.move_card(pile, self.index_of(pile, place), target, True)

    def put_under(self, pile: int, target: int) -> None:
        if self.pile_size(pile) == 0 or target == NOTHING:
            return
        self.deal(pile, target)
        start = PILE_STARTS[target]
        for at in range(start + self.heights[target] - 1, start, -1):
            self.swap_cards(at, at - 1)
        if self.heights[target]:
            self.lay(start, self.piled[start], 0)
        self.note_rearranged(target)

    def refill(self, pile: int, spare: int) -> None:
        if pile != NOTHING and self.heights[pile] == 0 and self.pile_size(spare) > 1:
            for _ in range(self.heights[spare] - 1):
                self.move_card(spare, self.heights[spare] - 2, pile, True)
            self.shuffle(pile)

    def draw_cards(self, pile: int, target: int, count: int, spare: int) -> None:
        for _ in range(min(count, self.pile_size(pile) + self.pile_size(spare))):
            self.refill(pile, spare)
            self.deal(pile, target)

    def sort_pile(self, pile: int, keys: list[int], first: int) -> None:
        """The keys, from the first, are those of the cards from the bottom."""
        has_changed = False
        for index in range(1, self.pile_size(pile)):
            key = first + index
            at = PILE_STARTS[pile] + index
            while key > first and (
                keys[key - 1] > keys[key]
                or (keys[key - 1] == keys[key] and self.piled[at - 1] > self.piled[at])
            ):
                keys[key - 1], keys[key] = keys[key], keys[key - 1]
                self.swap_cards(at, at - 1)
                has_changed = True
                key -= 1
                at -= 1
        if has_changed:
            self.unsettle()
        # Whether a hidden hand was in order already is a secret.
        if pile != NOTHING:
            self.note(Happened.REARRANGED, pile, 0, 0, 0)

    def keep_once(self, kinds: list[int], first: int, count: int, kind: int) -> int:
        """Adds to a list that is in order, so that picks say nothing of how a pile lies."""
        at = first + count
        while at > first and kinds[at - 1] > kind:
            at -= 1
        if at > first and kinds[at - 1] == kind:
            return count
        for later in range(first + count, at, -1):
            kinds[later] = kinds[later - 1]
        kinds[at] = kind
        return count + 1

    def turn_up(self, pile: int, place: int) -> None:
        self.let_see(pile, self.index_of(pile, place), ALL_VIEWERS)

    def turn_down(self, pile: int, place: int) -> None:
        self.let_see(pile, self.index_of(pile, place), 0)

    def peek(self, pile: int, count: int, seat: int) -> None:
        size = 0 if seat == NOBODY else self.pile_size(pile)
        for index in range(max(0, size - count), size):
            viewers = self.viewers(pile, index) | 2 << seat
            self.let_see(pile, index, ALL_VIEWERS if viewers | 1 == ALL_VIEWERS else viewers)

    def conceal(self, pile: int) -> None:
        for index in range(self.pile_size(pile)):
            self.let_see(pile, index, PILE_VIEWERS[pile])

    def let_see(self, pile: int, index: int, viewers: int) -> None:
        if FACES and index != NOTHING and viewers != self.viewers(pile, index):
            self.faces[PILE_STARTS[pile] + index] = viewers ^ PILE_VIEWERS[pile]
            self.note_rearranged(pile)

    def note_rearranged(self, pile: int) -> None:
        self.unsettle()
        self.note(Happened.REARRANGED, pile, 0, 0, 0)
