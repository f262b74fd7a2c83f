"""The metamodel. A game may be half finished: whether it makes sense is for validation to say."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from model import limits
from model.cards import Blank, Card, Comment, Line, Number, Value, Whole

Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")]
Side = Annotated[int, Field(ge=1, le=limits.BOARD_SIDE)]
Symbol = Annotated[str, StringConstraints(pattern=r'^[^\s#="`]+$')]
Facing = Literal["north", "east", "south", "west"]
Pattern = Literal["checkered", "grid", "plain"]
Shape = Literal["disc", "square", "diamond", "triangle", "hexagon", "star", "ring", "cross", "none"]
KeyName = Literal["up", "down", "left", "right", "action"]
Audience = Literal["everyone", "owner", "nobody"]

EMPTY_CELL = "."


class Named(Line):
    name: str


class Use(Named):
    """A library, whose traits the game may use."""


class Paragraph(Line):
    text: str


class Cover(Line):
    """A game with `ticks` runs so many of them a second; one without has turns."""

    title: str = "Untitled"
    ticks: Annotated[int, Field(ge=0, le=limits.TICK_RATE)] = 0
    about: tuple[Paragraph, ...] = ()


class Option(Named):
    """A number, or yes or no, that is set before play."""

    value: Value = Number(value=0)
    lowest: Whole | None = None
    highest: Whole | None = None

    @property
    def bounds(self) -> tuple[int, int]:
        lowest = -limits.NUMBER if self.lowest is None else self.lowest
        return lowest, limits.NUMBER if self.highest is None else self.highest

    def allows(self, number: int) -> bool:
        lowest, highest = self.bounds
        return lowest <= number <= highest


class Player(Named):
    facing: Facing = "north"
    colour: Colour = "#f4f1e8"


class Board(Line):
    """On a checkered board a1 is dark."""

    columns: Side = 8
    rows: Side = 8
    pattern: Pattern = "checkered"
    light: Colour = "#eeefe3"
    dark: Colour = "#8fa6a0"
    hide_coordinates: bool = False
    wrap_columns: bool = False
    wrap_rows: bool = False


class Area(Named):
    """What a zone is for the player of this name."""

    value: Value = Blank()


class Zone(Named):
    """`value` holds the cells of every player who has no area of their own."""

    value: Value | None = None
    colour: Colour = "#f5c451"
    areas: tuple[Area, ...] = ()


class Pile(Named):
    each_player: bool = False
    seen_by: Audience = "everyone"
    capacity: Annotated[int, Field(ge=1, le=limits.PILE_CAPACITY)] = 200


class Variable(Named):
    """It holds the sort of thing that it starts as."""

    value: Value = Number(value=0)
    each_player: bool = False
    shown: bool = False


class Move(Named):
    """While `forced` holds and the move is legal, moves that are not forced are ruled out."""

    forced: Value | None = None
    follow_up: bool = False
    key: KeyName | None = None
    cards: tuple[Card, ...] = ()


class Rule(Named):
    when: Value = Blank()
    cards: tuple[Card, ...] = ()


class Ending(Named):
    """Its name is the reason shown to the players."""

    at_once: bool = False
    cards: tuple[Card, ...] = ()


class Parameter(Named):
    """`value` is its default, and gives its sort."""

    value: Value = Number(value=0)


class TraitUse(Named):
    args: tuple[Value, ...] = ()


class Behaving(Named):
    """Its own moves and rules replace those of the same name from its traits."""

    traits: tuple[TraitUse, ...] = ()
    moves: tuple[Move, ...] = ()
    rules: tuple[Rule, ...] = ()


class Trait(Behaving):
    about: tuple[Paragraph, ...] = ()
    parameters: tuple[Parameter, ...] = ()


class Look(Line):
    """A shape, with an icon or else a letter on it. With no colour it takes its owner's."""

    shape: Shape = "disc"
    icon: str | None = None
    letter: Annotated[str, StringConstraints(max_length=3)] | None = None
    colour: Colour | None = None


class Token(Behaving):
    """Any player may have one, unless it has one `owner` or is `neutral`."""

    owner: str | None = None
    neutral: bool = False
    look: Look = Look()


class Row(Line):
    symbols: Annotated[tuple[Symbol, ...], Field(min_length=1)]


class Legend(Line):
    symbol: Symbol
    token: str
    owner: str | None = None


class Setup(Line):
    """The rows stand as they look, top row first."""

    rows: tuple[Row, ...] = ()
    legend: tuple[Legend, ...] = ()


DEFAULT_PLAYERS = (Player(name="White"), Player(name="Black", facing="south", colour="#262a33"))


class Game(Line):
    uses: tuple[Use, ...] = ()
    cover: Cover = Cover()
    options: tuple[Option, ...] = ()
    players: Annotated[tuple[Player, ...], Field(min_length=1)] = DEFAULT_PLAYERS
    board: Board | None = None
    zones: tuple[Zone, ...] = ()
    piles: tuple[Pile, ...] = ()
    variables: tuple[Variable, ...] = ()
    traits: tuple[Trait, ...] = ()
    tokens: tuple[Token, ...] = ()
    setup: Setup = Setup()
    moves: tuple[Move, ...] = ()
    rules: tuple[Rule, ...] = ()
    endings: tuple[Ending, ...] = ()
    closing_notes: tuple[Comment, ...] = ()
