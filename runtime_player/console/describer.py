"""Tells how things stand in a view: a cell, the board, the piles, the values or a move."""

from runtime_player.console.scene import Message
from runtime_player.console.transcript import Part, Tale, Transcript
from runtime_player.kernel.rules import (
    MOST_CLICKS,
    MOST_PICKS,
    MOVE_NUMBER,
    MOVE_PICKS,
    NO_NUMBER,
    NOBODY,
    NOTHING,
    NOWHERE,
    UNSEEN,
    Rules,
)
from runtime_player.kernel.subset import ints
from runtime_player.kernel.talk import SAYING_SIZE


def seen_kind(view: Rules, spot: int) -> int:
    """A cover counts as an UNSEEN token."""
    is_main = spot < view.columns() * view.rows()
    return UNSEEN if is_main and view.is_covered(spot) else view.kind_at(spot)


def seen_owner(view: Rules, spot: int) -> int:
    return NOBODY if seen_kind(view, spot) < 0 else view.owner_at(spot)


class Describer:
    def __init__(self, view: Rules, told: Transcript) -> None:
        self.view = view
        self.told = told
        self.cells = view.columns() * view.rows()
        self.spots = self.cells * view.layers()
        self.is_done = [False for _ in range(self.spots)]
        self.gesture = ints(MOST_CLICKS)
        self.label = ints(SAYING_SIZE + 2)

    def add_cell(self, cell: int) -> None:
        self.told.add(Part.CELL, cell, self.view.number_at(cell))

    def add_tokens_on(self, cell: int) -> bool:
        """Says whether there are any."""
        before = self.told.length
        for layer in range(self.view.layers()):
            spot = cell + layer * self.cells
            if seen_kind(self.view, spot) != NOTHING:
                self.told.add(Part.TOKEN, seen_kind(self.view, spot), seen_owner(self.view, spot))
        return self.told.length > before

    def add_move(self, moves: list[int], at: int, picks: int, part: Part) -> None:
        """Its name, and so many of its picks but for cells, each as that part."""
        number = moves[at + MOVE_NUMBER]
        self.told.add(Part.MOVE, number, picks)
        for pick in range(picks):
            self.told.add3(part, number, pick, moves[at + MOVE_PICKS + pick])

    def board(self) -> None:
        view, told = self.view, self.told
        told.begin(Tale.SIZE)
        told.fill(Part.NUMBER, view.width(), 0)
        told.fill(Part.NUMBER, view.height(), 0)
        before = told.length
        for spot in range(self.spots):
            self.is_done[spot] = seen_kind(view, spot) == NOTHING
        for spot in range(self.spots):
            if not self.is_done[spot]:
                self._all_like(spot)
        has_begun = False
        for cell in range(self.cells if view.has_numbers() else 0):
            if view.number_at(cell) != NO_NUMBER and seen_kind(view, cell) == NOTHING:
                if not has_begun:
                    told.begin(Tale.NUMBERS)
                has_begun = True
                self.add_cell(cell)
        if told.length == before:
            told.begin(Tale.EMPTY_BOARD)

    def pile(self, pile: int, is_own: bool) -> None:
        """From the top. Of the piles of others, only the first card is read in full."""
        view, told = self.view, self.told
        told.begin(Tale.HOLDS)
        told.fill(Part.PILE, pile, 0)
        run = 0
        part = Part.FULL_CARDS
        for index in range(view.pile_size(pile) - 1, -1, -1):
            run += 1
            if index == 0 or view.pile_kind(pile, index - 1) != view.pile_kind(pile, index):
                told.add(part, view.pile_kind(pile, index), run)
                part = part if is_own else Part.CARDS
                run = 0
        if view.pile_size(pile) == 0:
            told.add(Part.TERM, Tale.EMPTY, 0)

    def top_of(self, pile: int) -> None:
        size = self.view.pile_size(pile)
        if size > 0 and self.view.pile_kind(pile, size - 1) >= 0:
            self.told.begin(Tale.ON_TOP)
            self.told.fill(Part.PILE, pile, 0)
            self.told.add(Part.FULL_CARDS, self.view.pile_kind(pile, size - 1), 1)

    def dice(self) -> None:
        self.told.begin(Tale.ROLLS)
        for die in range(self.view.dice_count()):
            self.told.add(Part.NUMBER, abs(self.view.die(die)), 0)
        has_begun = False
        for die in range(self.view.dice_count()):
            if self.view.die(die) < 0:
                if not has_begun:
                    self.told.begin(Tale.KEEPS)
                has_begun = True
                self.told.add(Part.NUMBER, -self.view.die(die), 0)

    def saying(self, number: int) -> None:
        self.label[1] = Message.SAID
        for part in range(SAYING_SIZE):
            self.label[2 + part] = self.view.said(number, part)
        self.told.begin(Tale.SAYS)
        self.told.add_label(self.label, 0)

    def value(self, slot: int) -> None:
        self.told.begin(Tale.PLAIN)
        self.told.add3(Part.LABEL, Message.VALUE, slot, self.view.value(slot))

    def offer(self, moves: list[int], index: int, at: int, count: int) -> None:
        """One of so many legal moves, whose numbers start `at`."""
        view, told = self.view, self.told
        clicks = view.clicks(moves, index, self.gesture)
        last = self.gesture[clicks - 1] if clicks > 0 else NOWHERE
        is_onto = clicks > 1 and seen_kind(view, last) != NOTHING
        told.begin(Tale.OFFER_ONTO if is_onto else Tale.OFFER_WAY if clicks > 1 else Tale.OFFER)
        self.add_move(moves, at, MOST_PICKS, Part.FULL_PICK)
        if clicks > 0:
            self.add_tokens_on(self.gesture[0])
        for click in range(max(clicks - 1, min(clicks, 1))):
            self.add_cell(self.gesture[click])
        told.next_gap()
        if clicks > 1:
            told.fill(Part.CELL, last, view.number_at(last))
        if is_onto:
            self.add_tokens_on(last)
            told.next_gap()
        told.fill(Part.NUMBER, index + 1, 0)
        told.fill(Part.NUMBER, count, 0)

    def _all_like(self, first: int) -> None:
        view = self.view
        kind, owner = seen_kind(view, first), seen_owner(view, first)
        self.told.begin(Tale.HOLDS)
        self.told.fill(Part.TOKEN, kind, owner)
        for spot in range(first, self.spots):
            if (
                not self.is_done[spot]
                and seen_kind(view, spot) == kind
                and seen_owner(view, spot) == owner
            ):
                self.is_done[spot] = True
                self.add_cell(spot % self.cells)
