"""What the compiler tells the engine about one game's playing cards."""

from typing import Final

from runtime_player.kernel.subset import given

HAS_BOARD: Final[bool] = given()
CARD_ROWS: Final[int] = given()  # of all the tables. They are the kinds after the tokens
ROW_COPIES: Final[tuple[int, ...]] = given()
# A pile that each player has is known by the first seat's. NOTHING is for a row that starts in
# no pile, and for a pile that starts with no row.
ROW_HOMES: Final[tuple[int, ...]] = given()
PILE_HOMES: Final[tuple[int, ...]] = given()
PILE_BACKS: Final[tuple[int, ...]] = given()
KNOWS_CARDS: Final[bool] = given()  # the piles hold nothing but what the tables started them with
FACES: Final[bool] = given()  # some card may be seen otherwise than its pile
WALK_ROOM: Final[int] = given()
REVERSED_SLOT: Final[int] = given()  # the value that says which way turns go, or NOTHING
