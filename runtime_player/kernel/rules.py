"""What every compiled game offers. A `Rules` is one game in play: its state and its methods.

Cell 0 is a1, at bottom left; cells count along each row, then up. Seats, kinds, moves, endings,
value slots and piles are numbered as the manifest lists them. A spot is a cell on a layer: the
cell, plus the layer times columns times rows. So on the main layer, 0, a spot is its cell.
"""

from enum import IntEnum
from typing import Final, Protocol

from runtime_player.kernel.journal import Journal

NOWHERE: Final = -1
NOTHING: Final = -1
NOBODY: Final = -1
UNSEEN: Final = -2
"""The kind of a token that a view hides."""

COVERING: Final = -2
"""In a scene, the owner of an UNSEEN token that is the cover of a cell."""

NO_NUMBER: Final = -1_000_000_000

# In a list, a move is MOVE_SIZE numbers.
MOVE_NUMBER: Final = 0
MOVE_SEAT: Final = 1
MOVE_TOKEN: Final = 2  # the cell of the token that makes it, or NOWHERE for a player's move
MOVE_PICKS: Final = 3
MOST_PICKS: Final = 4
MOVE_SIZE: Final = MOVE_PICKS + MOST_PICKS
MOST_CLICKS: Final = MOST_PICKS + 2

DECLINE: Final = 0
"""The number of the move that turns down an optional follow-up."""


class Status(IntEnum):
    RUNNING = 0  # `step` has more to do
    WAITING = 1  # for a move, or for a tick
    OVER = 2
    FAULTED = 3


class Result(IntEnum):
    NONE = 0
    WON = 1
    LOST = 2
    DREW = 3


class Fault(IntEnum):
    NONE = 0
    STUCK = 1  # the current seat has no move and no ending applies
    ENDLESS = 2
    OUT_OF_RANGE = 3
    DIVIDED_BY_ZERO = 4
    PILE_FULL = 5
    TOO_MANY_EVENTS = 6
    TOO_MANY_FOLLOW_UPS = 7
    TOO_MANY_MOVES = 8
    NO_LUCK = 9  # cards were tried again and again, and their condition never held


class Key(IntEnum):
    NONE = 0
    UP = 1
    DOWN = 2
    LEFT = 3
    RIGHT = 4
    ACTION = 5
    # The manifest's actions.
    OWN_1 = 6
    OWN_2 = 7
    OWN_3 = 8
    OWN_4 = 9
    OWN_5 = 10
    OWN_6 = 11
    OWN_7 = 12
    OWN_8 = 13
    OWN_9 = 14
    OWN_10 = 15


# Added to a Key, for the moves that hold it and let it go. They leave a seat its move of the tick.
HOLDS: Final = 16
RELEASES: Final = 32

# The style of a kind is a sum of these.
TURNS: Final = 1
TRAILS: Final = 2
FAINT: Final = 4  # for rivals

UNTURNED: Final = 4
"""The facing of a token that has none. A step to the right adds 1 to it, and one up adds 3."""


class Rules(Protocol):
    # Facts, which never change.

    def columns(self) -> int: ...

    def rows(self) -> int: ...

    def width(self) -> int:
        """How many of the columns the board lies in. Where levels share a build, it is not all."""

    def height(self) -> int: ...

    def layers(self) -> int: ...

    def first_plane(self) -> int:
        """From this layer on, each holds the tokens of one seat that share cells."""

    def has_cell(self, cell: int) -> bool:
        """False for a place that is cut out, or is not on a track or a graph."""

    def is_hex(self) -> bool: ...

    def seats(self) -> int: ...

    def tick_rate(self) -> int:
        """Ticks a second, or 0 for a game of turns. Rules may change it, but not to 0."""

    def top_tick_rate(self) -> int: ...

    def has_styles(self) -> bool: ...

    def has_numbers(self) -> bool:
        """Whether `number_at` can ever give one."""

    def holds_keys(self) -> bool: ...

    def wraps(self, is_rows: bool) -> bool:
        """Whether the last column is joined to the first, or else the last row."""

    def style(self, kind: int) -> int: ...

    def move_limit(self) -> int:
        """The most moves that `list_moves` can write."""

    def move_room(self) -> int:
        """The most that `list_from` writes at once. Only in a small build is it below the limit."""

    def value_count(self) -> int: ...

    def pile_count(self) -> int: ...

    def pile_capacity(self) -> int: ...

    def pile_back(self, pile: int) -> int:
        """The table whose back the pile's hidden cards show, or NOTHING."""

    def has_board(self) -> bool: ...

    def has_secrets(self) -> bool: ...

    def needs_sample(self) -> bool:
        """Whether `deal_unseen` looks at its sample. Otherwise it only needs the room."""

    def shows_effects(self) -> bool:
        """Whether anything is ever marked, blinks or explodes."""

    def has_usual_sounds(self) -> bool: ...

    def hides_moves(self) -> bool:
        """Whether finding a move is the player's puzzle, so that the board marks none."""

    def has_covers(self) -> bool: ...

    def has_bodies(self) -> bool:
        """Whether a token may cover several cells."""

    # Copies.

    def twin(self) -> "Rules":
        """Another game of the same rules, with no journal. It allocates: call it in `__init__`."""

    def copy_from(self, other: "Rules") -> None: ...

    def hide_from(self, seat: int) -> None:
        """Turns a copy into a view: forgets the generator and all else that a seat may not see."""

    def reseed(self, luck: list[int]) -> None:
        """Gives a view a generator of its own, so that it can be played on."""

    def deal_unseen(self, sample: "Rules", luck: list[int]) -> None:
        """Fills a view's hidden piles and covered cells with a guess. The sample is a game that
        has just started, and is spoilt.
        """

    # Play.

    def watch(self, journal: Journal) -> None:
        """From now on, add what happens to this journal. Its reader clears it."""

    def keep_stills_in(self, still: "Rules") -> None:
        """Where its journal `wants_still`, a game with piles is copied there as it next pauses."""

    def start(self, seed: list[int]) -> None:
        """Sets up a new game from CHANCE_SIZE numbers, and leaves it running."""

    def status(self) -> Status: ...

    def step(self) -> None:
        """Runs one event of a running game."""

    def settle(self) -> None:
        """Steps until the game no longer runs."""

    def list_moves(self, seat: int, moves: list[int]) -> int:
        """Writes the legal moves, in the same order on every target, and counts them."""

    def list_from(self, seat: int, first: int, moves: list[int]) -> int:
        """Counts the legal moves, and writes those that there is room for, from this one on.

        `first` is a multiple of `move_room()`.
        """

    def draw_move(self, seat: int, luck: list[int], moves: list[int]) -> bool:
        """Writes one legal move, each as likely as the others, without listing them all."""

    def play_out(self, luck: list[int], limit: int) -> int:
        """Plays on at random for at most so many moves and ticks, and counts the moves."""

    def clicks(self, moves: list[int], index: int, cells: list[int]) -> int:
        """Writes a move's gesture (its token, picked cells and destination) and counts it."""

    def goes(self, move_number: int) -> bool:
        """Whether the move takes its token to its destination."""

    def is_sealed(self, move_number: int) -> bool:
        """Whether the move is chosen unseen, so that nothing may show which it was."""

    def key_of(self, move_number: int) -> int:
        """A Key, which may have HOLDS or RELEASES added."""

    def play(self, moves: list[int], index: int) -> None:
        """Does the actions of a legal move.

        A game of turns is then running. A ticking game takes one move a seat, in seat order,
        and waits for `tick`.
        """

    def tick(self) -> None: ...

    def play_steps(self, steps: list[int], count: int, alike: list[int], moves: list[int]) -> int:
        """Plays and settles rows of steps (see `rows.py`), and counts those that it could.

        It writes each move's gesture and notes. One whose notes are NOTHING must first be found
        among the legal `moves`, where it may have any number for which `alike` holds the same.
        """

    def arrange(self, rows: list[int], count: int) -> int:
        """Makes rows of a change by hand (see `rows.py`), and counts those that fit."""

    # The position.

    def current(self) -> int: ...

    def turn_holder(self) -> int:
        """The seat whose turn it is, even while a follow-up is due from another."""

    def turn(self) -> int:
        """The turn or tick being played or waited for, from 1. Follow-ups belong to their turn."""

    def following(self) -> int:
        """The name, among the manifest's follow-ups, of the move that is due, or NOTHING."""

    def follower(self) -> int:
        """The cell of the token whose follow-up is due, or NOWHERE."""

    def kind_at(self, spot: int) -> int: ...

    def owner_at(self, spot: int) -> int: ...

    def pivot_of(self, spot: int) -> int:
        """The spot that stands for a token of several cells. Any other spot is its own."""

    def shown_joints(self, spot: int) -> int:
        """How the spot is seen to be joined to its neighbours, as `model.joints` has it."""

    def is_covered(self, cell: int) -> bool: ...

    def how_many(self, spot: int) -> int: ...

    def mark(self, variable: int, spot: int) -> int:
        """One of the manifest's marks: the variable of the token on a spot, or of a cell."""

    def facing_at(self, spot: int) -> int: ...

    def has_sprites(self) -> bool: ...

    def has_poses(self) -> bool:
        """Whether a token on a cell can have a sprite, or be mirrored."""

    def frame_of(self, kind: int, state: int, milliseconds: int) -> int:
        """Among the frames of the kind's sprite, or NOTHING if it has none."""

    def sprite_state(self, spot: int) -> int: ...

    def sprite_age(self, spot: int) -> int:
        """Milliseconds in that state. It is 0 in a game of turns, where the rules keep no time."""

    def is_mirrored(self, spot: int) -> bool: ...

    def number_at(self, cell: int) -> int:
        """The number to show on a cell, a stack's height or a shown variable, or NO_NUMBER."""

    def free_room(self) -> int:
        """How many slots free tokens lie in, and so the most that `list_free` writes. 0 if none."""

    def free_count(self) -> int: ...

    def cell_size(self) -> int:
        """In pixels, as free tokens measure the board."""

    def list_free(self, rows: list[int], left: int, bottom: int, right: int, top: int) -> int:
        """Writes and counts the free tokens whose looks overlap a box, in drawing order.

        The rows, and the FINE parts of a pixel that the box is in, are those of `free_rows.py`.
        """

    def free_fact(self, slot: int, fact: int) -> int:
        """A `Fact` of the free token in a slot. Its LIVING is NOTHING if there is none."""

    def camera_columns(self) -> int:
        """0 if the whole board is in sight."""

    def camera_rows(self) -> int: ...

    def find_followed(self, seat: int, place: list[int]) -> bool:
        """Writes x and y of the token that the camera follows: the seat's own if it has one."""

    def in_play(self, seat: int) -> bool: ...

    def are_rivals(self, seat: int, other: int) -> bool:
        """Whether the other is in play, and on another team."""

    def has_worth(self) -> bool: ...

    def is_worth_stated(self) -> bool:
        """False if `worth` is only guessed from the endings or the score."""

    def worth(self, seat: int) -> int:
        """What the designer tells bots to value. More is better."""

    def readout(self, which: int, seat: int) -> int:
        """One of the manifest's readouts, as it is for a seat. NO_NUMBER if it would fault."""

    def turns_to_miss(self, seat: int) -> int: ...

    def value(self, slot: int) -> int: ...

    def pile_size(self, pile: int) -> int: ...

    def pile_kind(self, pile: int, index: int) -> int:
        """Index 0 is the bottom of the pile."""

    def pile_face(self, pile: int, index: int) -> int:
        """Who sees a card otherwise than its pile: a bit for onlookers, then one for each seat."""

    def dice_room(self) -> int:
        """The most dice that the game ever rolls at once."""

    def dice_count(self) -> int:
        """How many lie there from the last roll."""

    def dice_sides(self) -> int: ...

    def die(self, index: int) -> int:
        """What it shows, negated if it is kept."""

    def talks(self) -> bool:
        """Whether the game ever says or asks anything."""

    def said_count(self) -> int:
        """How many sayings there have been. They are no part of the digest."""

    def said(self, number: int, part: int) -> int:
        """Of one of the last KEPT_SAYINGS, as `talk.py` lays them out."""

    def is_asking(self) -> bool:
        """Whether the last saying is a question, and the move that is due answers it."""

    def hunch(self) -> int:
        """The text that a bot answers to the quiz that is due, or NOTHING."""

    def tune(self) -> int:
        """The music that plays, or NOTHING. It is no part of the digest."""

    def chance_half(self, index: int) -> int: ...

    def ending(self) -> int:
        """The ending that applied, or NOTHING."""

    def result(self, seat: int) -> Result: ...

    def fault(self) -> Fault: ...

    def culprit(self) -> int:
        """The manifest's source (a move, rule or ending) that the fault came from, or NOTHING."""

    def accomplice(self) -> int:
        """Another source that took turns with the culprit in a turn without end, or NOTHING."""
