"""The metamodel. A game may be half finished: whether it makes sense is for validation to say."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from model import limits
from model.actions import Action
from model.cards import Blank, Card, Comment, Line, Name, Number, Value, Whole
from model.motion import Camera, Freedom, Hull, Placing
from model.packages.versions import FIRST_VERSION
from model.parts import Colour as Colour
from model.parts import Legend as Legend
from model.parts import Named as Named
from model.parts import Row as Row
from model.screens import Scoring, Screen
from model.sprites import Sprite
from model.tables import Table
from model.tabletop import Tabletop

Side = Annotated[int, Field(ge=1, le=limits.BOARD_SIDE)]
Count = Annotated[int, Field(ge=0, le=limits.NUMBER)]
Facing = Literal[
    "north", "east", "south", "west", "north_east", "south_east", "south_west", "north_west"
]
BoardShape = Literal["square", "hex", "track", "graph"]
Pattern = Literal["checkered", "grid", "plain", "lines", "edges"]
HexOutline = Literal["rhombus", "hexagon", "triangle"]
TrackLayout = Literal["ring", "winding", "spiral", "drawn"]
Shape = Literal[
    "disc",
    "square",
    "diamond",
    "triangle",
    "hexagon",
    "star",
    "ring",
    "cross",
    "head",
    "trail",
    "block",
    "frame",
    "none",
]
Audience = Literal["everyone", "owner", "nobody"]
Passing = Literal["any_time", "when_stuck"]
BotName = Literal["random", "greedy", "easy", "medium", "strong"]
Timing = Literal["together", "out_of_turn"]

TypedMove = Annotated[tuple[str, ...], Field(min_length=1)]
"""What a player types for a move, in pieces: any cells, as `e7-e8`, and then its choices."""
LongSeed = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,60}$")]

EMPTY_CELL = "."
ANY_CELL = "?"  # on a board that a scenario expects


class Needed(Named):
    """A package in a range of versions. While the one that is `locked` is installed, it is that."""

    version: str | None = None
    locked: str | None = None


class Use(Needed):
    """A library, whose traits and cards the game may use. In a replay its text is `carried`."""

    carried: str | None = None


class Drop(Named):
    """Keeps the comments on a mod's line that drops a part."""


class Base(Needed):
    """The game that a mod extends. What differs from its `original` text is the mod's own."""

    original: str = ""
    drops: tuple[Drop, ...] = ()


class Packaging(Line):
    """What the game is called, and who made it, as a package. With no name, its title gives one."""

    name: str = ""
    version: str = FIRST_VERSION
    author: str = ""
    licence: str = ""
    library: bool = False


class Paragraph(Line):
    text: str


class Wish(Line):
    """A number, as it is for a player, that bots try to raise. The tokens' worth is added."""

    value: Value = Number(value=0)


class Cover(Line):
    """A game with `ticks` runs so many of them a second; one without has turns.

    In place of the number it may name an option, or a variable that rules change.
    """

    title: str = "Untitled"
    ticks: Annotated[int, Field(ge=0, le=limits.TICK_RATE)] | str = 0
    no_usual_sounds: bool = False  # those of moving, capturing, winning and losing
    about: tuple[Paragraph, ...] = ()
    wish: Wish | None = None
    scoring: Scoring | None = None


class Alternative(Named):
    """One thing that an option, or a variable such as a phase, can be."""


class Valued(Named):
    value: Value = Number(value=0)
    lowest: Whole | None = None
    highest: Whole | None = None
    choices: tuple[Alternative, ...] = ()

    @property
    def has_range(self) -> bool:
        return self.lowest is not None or self.highest is not None

    @property
    def bounds(self) -> tuple[int, int]:
        lowest = -limits.NUMBER if self.lowest is None else self.lowest
        return lowest, limits.NUMBER if self.highest is None else self.highest

    def allows(self, number: int) -> bool:
        lowest, highest = self.bounds
        return lowest <= number <= highest


class Option(Valued):
    """A number, yes or no, or one of its choices, that is set before play.

    Each of its values has best scores of its own, unless it `shares_scores`.
    """

    shares_scores: bool = False

    @property
    def sort(self) -> Literal["number", "flag", "choice"]:
        return "choice" if self.choices else "flag" if isinstance(self.value, Name) else "number"


class Player(Named):
    """Players of one `team` win and lose together. `optional` seats, last, may stay empty."""

    facing: Facing = "north"
    colour: Colour = "#f4f1e8"
    team: str | None = None
    optional: bool = False
    bot: BotName | None = None  # it has the seat until the players choose otherwise


class Marking(Line):
    """Cells that are named one by one, as rectangles, or in a list."""

    cells: Value


class Paint(Marking):
    colour: Colour = "#9dc3e6"


class Label(Marking):
    text: str = ""


class BoardSpace(Marking):
    """Its cells stand for this `row` of a table."""

    row: str = ""


class Board(Line):
    """Every shape of board lies on a lattice of columns and rows: `model.topology` says how.

    On a checkered board a1 is dark. With `lines`, tokens stand where the lines cross. With `edges`
    the cells are the corners, edges and faces of a grid half the size.
    """

    shape: BoardShape = "square"
    columns: Side = 8
    rows: Side = 8
    sized_by: str | None = None  # an option that gives both the columns and the rows
    cell_size: Annotated[int, Field(ge=1, le=limits.CELL_PIXELS)] = 16  # pixels, to free tokens
    outline: HexOutline = "rhombus"
    layout: TrackLayout = "ring"
    loops: bool = False  # a track's last cell leads to its first
    pattern: Pattern = "checkered"
    light: Colour = "#eeefe3"
    dark: Colour = "#8fa6a0"
    background: str | None = None  # an image beside the game's file
    hide_coordinates: bool = False
    hide_moves: bool = False  # finding a move is the puzzle
    numbered: bool = False
    wrap_columns: bool = False
    wrap_rows: bool = False
    cut: Marking | None = None
    route: Marking | None = None  # the cells of a drawn track, in order
    lines: tuple[Marking, ...] = ()  # a graph's points, each joined to the next
    links: tuple[Marking, ...] = ()  # from one cell to another, like a ladder
    paints: tuple[Paint, ...] = ()
    labels: tuple[Label, ...] = ()
    spaces: tuple[BoardSpace, ...] = ()

    def __hash__(self) -> int:
        """Caches look a board up at every turn, and its markings may name thousands of cells."""
        return hash((self.shape, self.columns, self.rows, self.light, self.dark, len(self.lines)))


class Layer(Named):
    """Tokens on different layers can share a cell. It lies under the main one unless `above`."""

    above: bool = False


class Area(Named):
    """A value for the part of this name: a zone's cells for a player, or a level's own value."""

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


class Sound(Named):
    """A file beside the game's: WAV for an effect or a tune, Ogg or MP3 for a tune."""

    file: str = ""


class Variable(Valued):
    """It holds the sort of thing that it starts as. A number stops at the ends of its range.

    Unless each player or each cell has one, it is kept on what declares it: the game, or each
    token. One that is `remembered` is part of the position when repetitions are counted.
    One that `counts_down` is a timer: it loses 1 at each tick or turn, until it is 0.
    """

    each_player: bool = False
    each_cell: bool = False
    shown: bool = False
    remembered: bool = False
    counts_down: bool = False


class PictureRow(Line):
    before: Annotated[tuple[str, ...], Field(min_length=1)]
    after: tuple[str, ...] = ()


class Picture(Line):
    """A pattern of cells with forward up, and what it becomes. With no after it is a condition."""

    turned: bool = False
    mirrored: bool = False
    rows: tuple[PictureRow, ...] = ()


class Move(Named):
    """While `forced` holds and the move is legal, moves that are not forced are ruled out.

    A move that `passes` does not count as being able to move. One that is made `together` is
    chosen unseen by all, and one `out_of_turn` is offered to the others before each turn ends.
    """

    forced: Value | None = None
    follow_up: bool = False
    passes: Passing | None = None
    timing: Timing | None = None
    key: str | None = None  # a built-in key, an action, or a parameter that is one
    picture: Picture | None = None
    cards: tuple[Card, ...] = ()


class Rule(Named):
    when: Value = Blank()
    picture: Picture | None = None
    cards: tuple[Card, ...] = ()


class Law(Named):
    """Requires that hold for every move: of its token, or of the whole game."""

    cards: tuple[Card, ...] = ()


class Ending(Named):
    """Its name is the reason shown to the players."""

    at_once: bool = False
    picture: Picture | None = None
    cards: tuple[Card, ...] = ()

    def only_draws(self) -> bool:
        """A mechanic's ending of this sort is tested last, so that it hides no win."""
        words = {word for card in self.cards for word in card.words()}
        return "draw" in words and words.isdisjoint(("win", "lose", "most_wins"))


class Parameter(Named):
    """`value` is its default, and gives its sort. An empty slot with a sort must be filled."""

    value: Value = Number(value=0)


class Define(Named):
    """A designer's own word: a value if it has one, and otherwise an action.

    Its `sentence` is how its card reads, with each parameter's name in braces. The card of an
    `event` announces it, and rules that wait for it can read its parameters.
    """

    value: Value | None = None
    event: bool = False
    sentence: str | None = None
    about: tuple[Paragraph, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    cards: tuple[Card, ...] = ()


class TraitUse(Named):
    args: tuple[Value, ...] = ()


class Dropped(Named):
    """A move, rule, law or ending that a trait or a parent would give, and that is not wanted."""


class Behaving(Named):
    """Its own parts replace those of the same name from its traits."""

    traits: tuple[TraitUse, ...] = ()
    dropped: tuple[Dropped, ...] = ()
    variables: tuple[Variable, ...] = ()
    moves: tuple[Move, ...] = ()
    rules: tuple[Rule, ...] = ()
    laws: tuple[Law, ...] = ()


class Trait(Behaving):
    """It is mixed into tokens or, if it is `for_game`, into the game."""

    for_game: bool = False
    icon: str | None = None
    about: tuple[Paragraph, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    endings: tuple[Ending, ...] = ()


class Look(Line):
    """An image, or a shape with an icon or a letter on it. With no colour it takes its owner's.

    It is drawn pointing up, and turns to the direction in the variable that it `faces`. A `trail`
    reaches to the next cell that way. With `faint_for_rivals` they see it half transparent.
    """

    shape: Shape = "disc"
    icon: str | None = None
    letter: Annotated[str, StringConstraints(max_length=3)] | None = None
    image: str | None = None  # beside the game's file
    sprite: str | None = None
    colour: Colour | None = None
    jewel: bool = False  # the shape is cut and lit like one
    faces: str | None = None
    faint_for_rivals: bool = False


class Pixels(Line):
    """How a token is drawn on a device's small screen, top row first. It is not a rule."""

    rows: tuple[Row, ...] = ()


class Body(Marking):
    """The cells that a token covers. It turns round its `pivot`, by default the middle one."""

    pivot: str | None = None


class Token(Behaving):
    """Any player may have one, unless it has one `owner` or is `neutral`.

    Several that `stack` can share a cell if they have one owner. With a `reserve`, each player
    can place only so many.
    """

    extends: str | None = None
    owner: str | None = None
    neutral: bool = False
    layer: str | None = None
    stacks: bool = False
    shares_cells: bool = False  # with other players’ tokens
    solid: bool = False  # free tokens cannot pass it
    reserve: Count | None = None
    worth_to_bots: Annotated[int, Field(ge=-limits.WORTH, le=limits.WORTH)] = 0
    look: Look = Look()
    pixels: Pixels | None = None
    body: Body | None = None
    free: Freedom | None = None
    hull: Hull | None = None


class Setup(Line):
    """The rows stand as they look, top row first."""

    rows: tuple[Row, ...] = ()
    legend: tuple[Legend, ...] = ()


class Level(Named):
    """Another way to start. Its `values` replace those of options, variables and zones.

    Players see its `title`, which others may share, or else its name.
    """

    title: str | None = None
    columns: Side | None = None
    rows: Side | None = None
    about: tuple[Paragraph, ...] = ()
    cut: Marking | None = None
    values: tuple[Area, ...] = ()
    setup: Setup = Setup()
    placings: tuple[Placing, ...] = ()


class Given(Named):
    """A scenario's value for an option, a variable or a pile.

    It is `of` one player or one kind of token, and `at` some cells, or else for them all.
    """

    of: str | None = None
    at: Value | None = None
    value: Value = Blank()


class Reserve(Line):
    """How many of a token are left to place, for one player or else for each."""

    token: str
    owner: str | None = None
    count: Count = 0


class Seated(Line):
    """It is about `player`, or else about whoever is to move."""

    player: str | None = None


class Play(Seated):
    moves: tuple[TypedMove, ...] = ()


class Press(Seated):
    """A key with no legal move does nothing, as in play."""

    pressed: tuple[str, ...] = ()


class Wait(Line):
    ticks: Annotated[int, Field(ge=1, le=limits.SCENARIO_TICKS)] = 1


class ExpectLegal(Seated):
    illegal: bool = False
    moves: tuple[TypedMove, ...] = ()


class ExpectCount(Seated):
    """So many moves are legal."""

    count: Count = 0


class ExpectResult(Line):
    player: str
    loses: bool = False
    ending: str | None = None


class ExpectDraw(Line):
    ending: str | None = None


class ExpectPlay(Line):
    """The game is not over."""


class ExpectTurn(Line):
    player: str


class ExpectCondition(Line):
    value: Value = Blank(sort="flag")


Expectation = (
    ExpectLegal | ExpectCount | ExpectResult | ExpectDraw | ExpectPlay | ExpectTurn
    | ExpectCondition | Setup
)  # fmt: skip
"""A set-up here is how the board should look."""
ScenarioLine = Play | Press | Wait | Expectation


class Scenario(Named):
    """A position, and in order what is played from it and what should hold.

    The position is the game's start, but for what is given here. It is no part of the rules.
    """

    level: str | None = None
    players: Annotated[int, Field(ge=1, le=limits.MOST_PLAYERS)] | None = None
    to_move: str | None = None
    turn: Annotated[int, Field(ge=1, le=limits.NUMBER)] = 1
    seed: Count | LongSeed = 0
    setup: Setup | None = None
    values: tuple[Given, ...] = ()
    reserves: tuple[Reserve, ...] = ()
    lines: tuple[ScenarioLine, ...] = ()


DEFAULT_PLAYERS = (Player(name="White"), Player(name="Black", facing="south", colour="#262a33"))


class Game(Line):
    """`mechanics` are the traits that the game itself uses."""

    package: Packaging = Packaging()
    base: Base | None = None
    uses: tuple[Use, ...] = ()
    cover: Cover = Cover()
    options: tuple[Option, ...] = ()
    players: Annotated[tuple[Player, ...], Field(min_length=1)] = DEFAULT_PLAYERS
    board: Board | None = None
    camera: Camera | None = None
    layers: tuple[Layer, ...] = ()
    zones: tuple[Zone, ...] = ()
    piles: tuple[Pile, ...] = ()
    actions: tuple[Action, ...] = ()
    sounds: tuple[Sound, ...] = ()
    sprites: tuple[Sprite, ...] = ()
    variables: tuple[Variable, ...] = ()
    defines: tuple[Define, ...] = ()
    traits: tuple[Trait, ...] = ()
    tokens: tuple[Token, ...] = ()
    tables: tuple[Table, ...] = ()
    tabletop: Tabletop | None = None
    setup: Setup = Setup()
    placings: tuple[Placing, ...] = ()
    levels: tuple[Level, ...] = ()
    mechanics: tuple[TraitUse, ...] = ()
    dropped: tuple[Dropped, ...] = ()
    moves: tuple[Move, ...] = ()
    rules: tuple[Rule, ...] = ()
    laws: tuple[Law, ...] = ()
    endings: tuple[Ending, ...] = ()
    screens: tuple[Screen, ...] = ()
    scenarios: tuple[Scenario, ...] = ()
    closing_notes: tuple[Comment, ...] = ()
