"""What the compiler tells the engine about a game's free tokens. Lengths are in FINE parts."""

from typing import Final

from runtime_player.kernel.subset import given

FREE: Final[bool] = given()  # the game has any
SLOTS: Final[int] = given()  # twice their room, since a removed token keeps its slot for a while
FACTS: Final[int] = given()  # numbers in a slot
FREE_MARKS: Final[int] = given()  # variables of free tokens
CELL_SIZE: Final[int] = given()  # in whole pixels
FREE_KINDS: Final[int] = given()
DRAWN: Final[tuple[int, ...]] = given()  # the free kinds, the lowest first

# By kind of token, free or not.
ROOMS: Final[tuple[int, ...]] = given()  # 0 for a kind that stands on cells
PARENTS: Final[tuple[int, ...]] = given()
SPRITES: Final[tuple[int, ...]] = given()  # equal for kinds that share a sprite
HEARD: Final[tuple[int, ...]] = given()  # a bit for each FreeEvent that it has a rule for
NATURES: Final[tuple[int, ...]] = given()
LOOK_WIDTHS: Final[tuple[int, ...]] = given()  # halves, like all the widths and heights
LOOK_HEIGHTS: Final[tuple[int, ...]] = given()
# Every hull is a box with rounded corners.
HULL_XS: Final[tuple[int, ...]] = given()
HULL_YS: Final[tuple[int, ...]] = given()
HULL_WIDTHS: Final[tuple[int, ...]] = given()
HULL_HEIGHTS: Final[tuple[int, ...]] = given()
HULL_RADII: Final[tuple[int, ...]] = given()
HULL_FORMS: Final[tuple[int, ...]] = given()
BUCKET_STARTS: Final[tuple[int, ...]] = given()
FREE_KIND_MARKS: Final[tuple[int, ...]] = given()  # by kind, then by variable: whether it has it

ROUND: Final[bool] = given()  # some hull is a circle
BUCKETS: Final[int] = given()
MESHED: Final[bool] = given()  # some kind can be too many to look through
SOLIDS: Final[int] = given()
SOLID_KINDS: Final[tuple[int, ...]] = given()
BLOCKS: Final[bool] = given()  # anything can be stopped
FENCES: Final[bool] = given()
PAIRS: Final[int] = given()
PAIRED: Final[tuple[int, ...]] = given()  # kinds whose touches matter. The first of each is free
OWN_TESTS: Final[int] = given()  # a bit for each two forms of hull whose test the game defines
NEWS_ROOM: Final[int] = given()
CONTACT_ROOM: Final[int] = given()
SINES: Final[tuple[int, ...]] = given()  # from 0 to 90 degrees, in NORMAL parts

CAMERA_COLUMNS: Final[int] = given()
CAMERA_ROWS: Final[int] = given()
FOLLOWED: Final[int] = given()  # a kind, or NOTHING

# A nature is a sum of these.
SOLID: Final = 1
ONE_WAY: Final = 2
GHOST: Final = 4
FENCED: Final = 8

FORMS: Final = 3
FEW: Final = 8  # tokens of a kind, which are quicker to look through than to sort into bins
