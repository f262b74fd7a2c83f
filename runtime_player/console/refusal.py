"""The last thing that a person tried and could not do, for a host that explains why."""

from runtime_player.kernel.rules import MOST_CLICKS, NOBODY, NOTHING, NOWHERE, Key
from runtime_player.kernel.subset import ints


class Refusal:
    """It is cells, a key, or a move that is made on the table.

    It is told of once the pointer is up, as a drag may add a cell.
    """

    def __init__(self) -> None:
        self.cells = ints(MOST_CLICKS + 1)
        self.clicks = 0
        self.key = Key.NONE
        self.seat = NOBODY
        self.move = NOTHING
        self.pick = NOTHING  # which of the move's picks has the value, if any has
        self.value = 0
        self.is_pending = False
        self.is_new = False
        self.count = 0  # so far

    def begin(self, seat: int, clicked: list[int], clicks: int) -> None:
        """Starts from the clicks that were accepted."""
        for click in range(clicks):
            self.cells[click] = clicked[click]
        self.clicks = clicks
        self.key = Key.NONE
        self.seat = seat
        self.move = NOTHING

    def add(self, cell: int) -> None:
        if cell != NOWHERE and (self.clicks == 0 or self.cells[self.clicks - 1] != cell):
            self.cells[self.clicks] = cell
            self.clicks += 1
        self.is_pending = True

    def only_cell(self) -> int:
        return self.cells[0] if self.clicks == 1 else NOWHERE

    def tell(self) -> None:
        self.count += int(self.is_pending)
        self.is_new = self.is_new or self.is_pending
        self.is_pending = False

    def tell_of_key(self, key: Key) -> None:
        self.key = key
        self.is_new = True
        self.count += 1

    def add_move(self, seat: int, move: int, pick: int, value: int) -> None:
        self.begin(seat, self.cells, 0)
        self.move = move
        self.pick = pick
        self.value = value
        self.is_pending = True

    def forget(self) -> None:
        self.clicks = 0
        self.is_pending = False
