"""What the compiler tells the engine about one game."""

from typing import Final

from runtime_player.kernel.subset import CellSet, given

COLUMNS: Final[int] = given()
ROWS: Final[int] = given()
CELLS: Final[int] = given()  # of the lattice, whether or not the board has them
# The columns and rows that the board lies in. Levels that share a build differ in these.
WIDTH: Final[int] = given()
HEIGHT: Final[int] = given()
LAYERS: Final[int] = given()
SPOTS: Final[int] = given()
ALL_CELLS: Final[CellSet] = given()
HAS_HOLES: Final[bool] = given()
IS_HEX: Final[bool] = given()
# After how many steps a direction comes back to its start, or 0.
COLUMN_LAP: Final[int] = given()
ROW_LAP: Final[int] = given()
IS_LINKED: Final[bool] = given()  # a track or a graph
WAYS: Final[int] = given()
NEIGHBOURLY: Final[tuple[int, ...]] = given()  # the directions of neighbours
EXITS: Final[tuple[int, ...]] = given()  # if it is linked: by those directions, then by cell
HAS_RAYS: Final[bool] = given()
# For each step of at most one row and one column, and for NOWHERE and each cell: those beyond it.
RAYS: Final[tuple[CellSet, ...]] = given()
FIRST_CELL: Final[CellSet] = given()
LAST_CELL: Final[CellSet] = given()
FLOODS: Final[int] = given()  # searches for connected cells that keep their last result

SEATS: Final[int] = given()
TEAMS: Final[tuple[int, ...]] = given()  # by seat, a bit for each seat on its team
REORDERS: Final[bool] = given()  # turns may leave seat order
TICK_RATE: Final[int] = given()  # at first
TOP_TICK_RATE: Final[int] = given()
HOLDS_KEYS: Final[bool] = given()
GUARDS_MAY_FAULT: Final[bool] = given()  # in a ticking game, so may listing the moves

KINDS: Final[int] = given()
KIND_OWNERS: Final[tuple[int, ...]] = given()  # a seat, NOBODY or ANYBODY
KIND_LAYERS: Final[tuple[int, ...]] = given()
# The last layers are then one plane for each seat. KIND_LAYERS has the first for a kind on them.
SHARES: Final[bool] = given()
FIRST_PLANE: Final[int] = given()
PLANE_KINDS: Final[tuple[int, ...]] = given()
STYLES: Final[bool] = given()
FACED: Final[tuple[int, ...]] = given()  # by value, then by mark: whether some look faces it
KIND_STYLES: Final[tuple[int, ...]] = given()
KIND_FACINGS: Final[tuple[int, ...]] = given()  # see `Clockwork.facing_at`
STACKS: Final[bool] = given()
KIND_STACKS: Final[tuple[int, ...]] = given()
RESERVES: Final[bool] = given()
KIND_RESERVES: Final[tuple[int, ...]] = given()  # the first seat's value slot, or NOTHING

# The value slots of the game and the players, then SPOTS for each mark. Tokens' marks come first.
VALUES: Final[int] = given()
VALUE_ROOM: Final[int] = given()  # it is less where the small build packs marks
MARKS: Final[int] = given()
TOKEN_MARKS: Final[int] = given()
KIND_MARKS: Final[tuple[int, ...]] = given()  # by kind, then by mark: whether it has it
SHOWN_MARKS: Final[tuple[int, ...]] = given()  # by mark

BODIES: Final[bool] = given()  # some token covers several cells
JOINT_MARK: Final[int] = given()
JOINT_WAYS: Final[tuple[int, ...]] = given()
SHAPE_STARTS: Final[tuple[int, ...]] = given()  # by kind, and where the last one ends
SHAPE_STEPS: Final[tuple[int, ...]] = given()  # from the pivot
TOGETHER: Final[bool] = given()  # some move is chosen by all at the same time
MOVE_ROUNDS: Final[tuple[int, ...]] = given()  # by move: if it is such a move, its follow-up name
INTERJECTIONS: Final[int] = given()  # moves that are offered out of turn
INTERJECTION_NAMES: Final[tuple[int, ...]] = given()
MOVE_GOES: Final[tuple[int, ...]] = given()  # by move: whether it takes its token somewhere
COVERS: Final[bool] = given()
COVER_MARK: Final[int] = given()
LAYER_SHOWS: Final[tuple[int, ...]] = given()  # by layer: whether it lies over the covers

PILES: Final[int] = given()
PILE_STARTS: Final[tuple[int, ...]] = given()  # and where the last one ends
PILE_ROOM: Final[int] = given()
PILE_CAPACITY: Final[int] = given()
PILE_VIEWERS: Final[tuple[int, ...]] = given()  # a bit for NOBODY, then one for each seat
HAS_SECRETS: Final[bool] = given()

MOVE_KEYS: Final[tuple[int, ...]] = given()
MOVE_LIMIT: Final[int] = given()
IS_SMALL: Final[bool] = given()  # it is for a device with little memory
MOVE_ROOM: Final[int] = given()
# A single or a fan is kept as its number, and the fields that it needs after skipping so many.
KEPT_SIZE: Final[int] = given()
SKIPPED: Final[int] = given()
SINGLE_LIMIT: Final[int] = given()
BRANCHES: Final[int] = given()
BRANCH_MOVES: Final[tuple[int, ...]] = given()  # a move each, with one field left open
BRANCH_FIELDS: Final[tuple[int, ...]] = given()
FAN_LIMIT: Final[int] = given()
PROOFS: Final[bool] = given()  # some require is only tested once its move is wanted
PREFERENCES: Final[int] = given()

EVENT_LIMIT: Final[int] = given()  # 0 if no rule listens to tokens
FOLLOW_UP_LIMIT: Final[int] = given()  # 0 if there are no follow-ups
RUN_LIMIT: Final[int] = given()  # follow-ups in a row that a preference looks through
HISTORY_LIMIT: Final[int] = given()  # 0 if no repetition is counted
REMEMBERED: Final[int] = given()
REMEMBERED_SLOTS: Final[tuple[int, ...]] = given()  # the start and the end of each range
CELL_KEYS: Final[tuple[int, ...]] = given()  # random numbers, by cell, for fingerprints
STEP_LIMIT: Final[int] = given()
SETTLES: Final[bool] = given()
IS_PLAIN: Final[bool] = given()  # no event comes between the stages of a turn
VISITS: Final[bool] = given()  # some rule runs for each token of a kind
ENDS_AT_ONCE: Final[bool] = given()  # some ending is tested after every move
TRIES: Final[bool] = given()  # some move is tried out
TRIES_THREATS: Final[bool] = given()  # whether `attacked` has to try some move out
COSTS: Final[bool] = given()  # some reach has a cost
REHEARSALS: Final[int] = given()  # copies on which cards are tried with fresh chance
HIDES_MOVES: Final[bool] = given()
USES_CHANCE: Final[bool] = given()
JOURNALS: Final[bool] = given()
USUAL_SOUNDS: Final[bool] = given()
SHOWS_EFFECTS: Final[bool] = given()

ANYBODY: Final = -2
