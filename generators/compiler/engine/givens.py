"""What the compiler tells the engine about one game."""

from typing import Final

from runtime_player.kernel.subset import CellSet, given

COLUMNS: Final[int] = given()
ROWS: Final[int] = given()
WRAP_COLUMNS: Final[bool] = given()
WRAP_ROWS: Final[bool] = given()
ALL_CELLS: Final[CellSet] = given()

SEATS: Final[int] = given()
KINDS: Final[int] = given()
KIND_OWNERS: Final[tuple[int, ...]] = given()  # a seat, NOBODY or ANYBODY
VALUES: Final[int] = given()
TICK_RATE: Final[int] = given()

PILES: Final[int] = given()
PILE_STARTS: Final[tuple[int, ...]] = given()  # and where the last one ends
PILE_ROOM: Final[int] = given()
PILE_CAPACITY: Final[int] = given()
PILE_VIEWERS: Final[tuple[int, ...]] = given()  # a bit for NOBODY, then one for each seat
HAS_SECRETS: Final[bool] = given()

MOVE_KEYS: Final[tuple[int, ...]] = given()
MOVE_LIMIT: Final[int] = given()
SINGLE_LIMIT: Final[int] = given()
BRANCHES: Final[int] = given()
BRANCH_MOVES: Final[tuple[int, ...]] = given()  # a move each, with one field left open
BRANCH_FIELDS: Final[tuple[int, ...]] = given()

EVENT_LIMIT: Final[int] = given()  # 0 if no rule listens to tokens
FOLLOW_UP_LIMIT: Final[int] = given()  # 0 if there are no follow-ups
STEP_LIMIT: Final[int] = given()
SETTLES: Final[bool] = given()
VISITS: Final[bool] = given()  # some rule runs for each token of a kind
JOURNALS: Final[bool] = given()

ANYBODY: Final = -2
