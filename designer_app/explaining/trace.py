"""What ran in one step of a game, as plain values that any thread may read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from designer_app.explaining.saying import Raw, Token
from model.validation.plan import Home, Origin, Term
from model.vocabulary.word import Sort
from model.wording import Phrase
from runtime_player.kernel.rules import NOBODY, NOWHERE

MOST_MOMENTS = 5_000


class Kind(Enum):
    START = auto()  # the set-up
    BY_HAND = auto()
    MOVE = auto()
    PICK = auto()
    REQUIRE = auto()
    ACTION = auto()
    CONTROL = auto()  # a let, a card that holds others, or a call of a define
    ROUND = auto()  # of a loop
    EVENT = auto()
    RULE = auto()
    FOLLOW_UP = auto()  # it is due, or it is skipped
    TURN = auto()
    ENDING = auto()
    FAULT = auto()


class Cause(Enum):
    """Why a rule did not run, or an ending did not apply."""

    OUTSIDE_ZONE = auto()
    TOKEN_GONE = auto()
    REQUIRE = auto()  # the last moment within it, which may be a picture's


@dataclass(frozen=True)
class Seen:
    """A value that a card saw, or a name's. A cell comes with the token on it."""

    term: Term
    name: Phrase
    value: Raw
    said: Phrase
    token: Token | None = None
    spot: int = NOWHERE
    afterwards: bool = False  # in the position that the move would lead to


class Did(Enum):
    MOVED = auto()
    PLACED = auto()
    REMOVED = auto()
    BECAME = auto()


@dataclass(frozen=True)
class TokenChange:
    """`start` and `end` are spots, and NOWHERE for off the board. `was` is what it became from."""

    did: Did
    token: Token
    start: int
    end: int
    said: Phrase
    was: Token | None = None


@dataclass(frozen=True)
class Held:
    """A variable or a reserve. `holder` is a seat, a cell or a spot, and None for the game."""

    name: str
    home: Home
    holder: int | None
    sort: Sort
    value: int
    title: Phrase  # score of Black
    said: Phrase


@dataclass(frozen=True)
class VariableChange:
    before: Held
    after: Held
    said: Phrase


@dataclass(frozen=True)
class PileChange:
    """Piles are numbered as the manifest lists them, and NOTHING is none."""

    kind: int
    start: int
    end: int
    said: Phrase


@dataclass(frozen=True)
class FreeChange:
    """A free token of this kind comes, goes or becomes another."""

    kind: int
    said: Phrase
    slot: int


Change = TokenChange | VariableChange | PileChange | FreeChange


@dataclass(frozen=True)
class FreeToken:
    token: Token
    name: Phrase
    held: tuple[Held, ...]  # its motion and its variables


@dataclass(frozen=True)
class Moment:
    """Its state is the one after its own work, and before that of the moments within it.

    `part` is the move, rule or ending that it runs in, and `uses` the `is Trait` lines that brought
    that part, or the law that it is a card of. `here` is the cell of its token or its event.
    """

    index: int
    kind: Kind
    depth: int
    parent: int | None
    title: Phrase
    detail: Phrase | None = None
    origin: Origin | None = None
    part: Origin | None = None
    uses: tuple[Origin, ...] = ()
    passed: bool | None = None
    cause: Cause | None = None
    me: int = NOBODY
    here: int = NOWHERE
    token: Token | None = None  # a move's, a rule's or an event's
    seen: tuple[Seen, ...] = ()
    names: tuple[Seen, ...] = ()  # me, here, picks and lets
    changes: tuple[Change, ...] = ()
    cells: tuple[int, ...] = ()


@dataclass(frozen=True)
class Trace:
    """The step that led to a place. One that is cut lacks all past MOST_MOMENTS but a fault."""

    place: int
    moments: tuple[Moment, ...]
    is_cut: bool = False

    def within(self, moment: Moment | None) -> list[Moment]:
        """The moments directly within one, or with None the outermost."""
        parent = None if moment is None else moment.index
        return [one for one in self.moments if one.parent == parent]

    def around(self, moment: Moment) -> Iterator[Moment]:
        """Those that it runs within, innermost first."""
        while moment.parent is not None:
            moment = self.moments[moment.parent]
            yield moment


@dataclass(frozen=True)
class Look:
    """A state, in the middle of a move too. Cells' variables that are 0 are left out."""

    tokens: Mapping[int, Token]  # by spot
    variables: tuple[Held, ...]
    piles: tuple[tuple[int, ...], ...]  # kinds from the bottom, as the manifest lists the piles
    seat: int
    turn: int
    events: tuple[Phrase, ...]  # that wait, the next first
    follow_ups: tuple[Phrase, ...]
    free_tokens: tuple[FreeToken, ...] = ()
