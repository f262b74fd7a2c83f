"""What the table is told about one game on one screen. Lengths are in pixels."""

from typing import Final

from runtime_player.kernel.subset import given

# The game.
LATTICE_COLUMNS: Final[int] = given()
LATTICE_CELLS: Final[int] = given()
LAYER_COUNT: Final[int] = given()
SEAT_COUNT: Final[int] = given()
IS_TICKING: Final[bool] = given()
HAS_PICKER: Final[bool] = given()  # a ticking game that is played by keys alone needs none
KEYS_USED: Final[int] = given()  # a bit for each Key that some move answers to
KIND_IS_KEYED: Final[tuple[int, ...]] = given()

# What memory allows.
GREEDY_BOTS: Final[bool] = given()
TAKE_BACKS: Final[int] = given()
JOURNAL_ROOM: Final[int] = given()

# The screen.
STEERS_BY_BUTTONS: Final[bool] = given()
STEERS_BY_TOUCH: Final[bool] = given()
TILE: Final[int] = given()  # the side of a cell
DRAWS_SHAPES: Final[bool] = given()  # so a patch need not be filled
CURSOR_BLINKS: Final[bool] = given()  # on a token, since it hides most of it
VIEW_LEFT: Final[int] = given()
VIEW_TOP: Final[int] = given()
VIEW_WIDTH: Final[int] = given()
VIEW_HEIGHT: Final[int] = given()
VIEW_GRAIN: Final[int] = given()  # a board is centred in steps of this, to lie under touch areas
VIEW_SCROLLS: Final[bool] = given()
VIEW_PAPER: Final[int] = given()
VIEW_INK: Final[int] = given()
EDGE_INK: Final[int] = given()

# The boards. Each has an entry in the tables that follow the first.
BOARD_OF_LEVEL: Final[tuple[int, ...]] = given()
BOARD_COLUMNS: Final[tuple[int, ...]] = given()
BOARD_ROWS: Final[tuple[int, ...]] = given()
BOARD_WIDTHS: Final[tuple[int, ...]] = given()
BOARD_TRIMS: Final[tuple[int, ...]] = given()  # of a hex board's left corner
BOARD_FIRST_ROWS: Final[tuple[int, ...]] = given()  # in GROUND_ROWS
GROUND_ROWS: Final[tuple[int, ...]] = given()  # where each starts in GROUNDS
GROUNDS: Final[tuple[int, ...]] = given()  # ground 0 is bare paper
GROUND_PAPERS: Final[tuple[int, ...]] = given()
GROUND_PICTURES: Final[tuple[int, ...]] = given()  # or NOTHING

# A face is a way that a token can look. See `faces.py`.
FACE_STARTS: Final[tuple[int, ...]] = given()  # in FACES: by kind, then by owner from NOBODY
FACES: Final[tuple[int, ...]] = given()
FACE_PICTURES: Final[tuple[int, ...]] = given()
FIRST_JOINING_FACE: Final[int] = given()  # from here on, a face depends on its neighbours
LAYERS_UPWARDS: Final[tuple[int, ...]] = given()

# Free tokens. See `free_sight.py`.
FREE_SLOTS: Final[int] = given()
FREE_STARTS: Final[tuple[int, ...]] = given()  # in FREE_PICTURES: by kind, then by owner
FREE_PICTURES: Final[tuple[int, ...]] = given()
FREE_WIDTHS: Final[tuple[int, ...]] = given()  # by kind
FREE_HEIGHTS: Final[tuple[int, ...]] = given()
FIELD_PAPER: Final[int] = given()  # if no cell ever shows more than this colour, else NOTHING
FOLLOWS_TOKEN: Final[bool] = given()  # the view scrolls after the camera's token

CURSOR_PICTURE: Final[int] = given()
SELECTED_PICTURE: Final[int] = given()
DOT_PICTURE: Final[int] = given()
RING_PICTURE: Final[int] = given()
MOVABLE_PICTURE: Final[int] = given()
LAST_MOVE_PICTURE: Final[int] = given()
GLOW_PICTURE: Final[int] = given()
BLAST_PICTURE: Final[int] = given()

NUMBERED_CELLS: Final[int] = given()  # all, or none
NUMERALS: Final[tuple[int, ...]] = given()
NUMERAL_WIDTH: Final[int] = given()
NUMERAL_HEIGHT: Final[int] = given()
LARGEST_NUMERAL: Final[int] = given()  # that fits a cell

# The tray of piles, below the board.
TRAY_PILES: Final[int] = given()  # 0 if there is no room
TRAY_ROWS: Final[int] = given()
TRAY_SLOTS: Final[int] = given()  # for each pile
TRAY_LEFTS: Final[tuple[int, ...]] = given()
TRAY_TOPS: Final[tuple[int, ...]] = given()
TRAY_INKS: Final[tuple[int, ...]] = given()  # of the line under each pile
TRAY_OWNERS: Final[tuple[int, ...]] = given()
