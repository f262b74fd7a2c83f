"""What a word is. Cards, palettes, checks and the reference page all come from this."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, Flag, StrEnum, auto
from string import Formatter

from model.cards import Blank, Call, Card, Name, Value
from model.wording import Phrase, phrase


class Sort(StrEnum):
    NUMBER = auto()
    FLAG = auto()
    CELL = auto()
    DIRECTION = auto()
    PLAYER = auto()
    KIND = auto()
    CHOICE = auto()
    TEXT = auto()
    FREE = auto()  # one token in play, which is usually a free one
    NUMBERS = auto()
    CELLS = auto()
    DIRECTIONS = auto()
    PLAYERS = auto()
    KINDS = auto()
    CHOICES = auto()
    TEXTS = auto()
    CROWD = auto()  # free tokens. It is walked, and never listed
    PILE = auto()
    LAYER = auto()
    SOUND = auto()
    TUNE = auto()
    KEY = auto()
    STATE = auto()  # of a sprite
    MOVE = auto()
    EVENT = auto()
    NAME = auto()  # a new name, for what is picked or walked

    def fits(self, wanted: "Sort") -> bool:
        """One thing will do where several are wanted."""
        return self is wanted or SEVERAL.get(self) is wanted

    @property
    def noun(self) -> Phrase:
        return _NOUNS[self][0]

    @property
    def described(self) -> Phrase:
        return _NOUNS[self][1]


SEVERAL = {
    Sort.CELL: Sort.CELLS,
    Sort.DIRECTION: Sort.DIRECTIONS,
    Sort.NUMBER: Sort.NUMBERS,
    Sort.PLAYER: Sort.PLAYERS,
    Sort.KIND: Sort.KINDS,
    Sort.CHOICE: Sort.CHOICES,
    Sort.TEXT: Sort.TEXTS,
}
ONE_OF = {several: one for one, several in SEVERAL.items()} | {Sort.CROWD: Sort.FREE}
SINGLE = (
    Sort.NUMBER,
    Sort.FLAG,
    Sort.CELL,
    Sort.DIRECTION,
    Sort.PLAYER,
    Sort.KIND,
    Sort.CHOICE,
    Sort.TEXT,
    Sort.FREE,
)

_NOUNS = {
    Sort.NUMBER: (phrase("number"), phrase("a number")),
    Sort.FLAG: (phrase("condition"), phrase("a condition")),
    Sort.CELL: (phrase("cell"), phrase("a cell")),
    Sort.DIRECTION: (phrase("direction"), phrase("a direction")),
    Sort.PLAYER: (phrase("player"), phrase("a player")),
    Sort.KIND: (phrase("token"), phrase("a token")),
    Sort.CHOICE: (phrase("choice"), phrase("a choice")),
    Sort.LAYER: (phrase("layer"), phrase("a layer")),
    Sort.NUMBERS: (phrase("numbers"), phrase("a set of numbers")),
    Sort.CELLS: (phrase("zone"), phrase("a zone")),
    Sort.DIRECTIONS: (phrase("directions"), phrase("a set of directions")),
    Sort.PLAYERS: (phrase("players"), phrase("a set of players")),
    Sort.KINDS: (phrase("tokens"), phrase("a set of tokens")),
    Sort.CHOICES: (phrase("choices"), phrase("a set of choices")),
    Sort.TEXT: (phrase("text"), phrase("a text")),
    Sort.TEXTS: (phrase("texts"), phrase("a set of texts")),
    Sort.FREE: (phrase("free token"), phrase("a free token")),
    Sort.CROWD: (phrase("free tokens"), phrase("a set of free tokens")),
    Sort.PILE: (phrase("pile"), phrase("a pile")),
    Sort.SOUND: (phrase("sound"), phrase("a sound")),
    Sort.TUNE: (phrase("tune"), phrase("a tune")),
    Sort.KEY: (phrase("key"), phrase("a key")),
    Sort.STATE: (phrase("state"), phrase("a state of a sprite")),
    Sort.MOVE: (phrase("move"), phrase("a move")),
    Sort.EVENT: (phrase("event"), phrase("an event")),
    Sort.NAME: (phrase("name"), phrase("a new name")),
}


class Role(Enum):
    VALUE = auto()  # fills a slot; conditions and events are values too
    PICK = auto()
    REQUIRE = auto()
    CONTROL = auto()  # names a value, or holds other cards
    ACTION = auto()
    THEN = auto()
    RESULT = auto()


class Need(Flag):
    """What a word depends on. Each place in a game allows some of these."""

    NOTHING = 0
    POSITION = auto()  # it reads the game in play
    HERE = auto()  # it belongs to a token's move or rule
    TOKEN = auto()  # and that token is on the board
    CHANCE = auto()
    LOOKAHEAD = auto()  # it asks which moves are legal
    THREATS = auto()  # it asks what the opponents could take
    TRIAL = auto()  # it tries out the move that it is a require of
    LAW = auto()  # it belongs in one of the game's own laws
    CARD = auto()  # it reads the playing card that is being asked about
    TURNS = auto()
    TICKS = auto()
    FREE = auto()  # the game has free tokens
    OTHER = auto()  # it belongs to a rule for touching or hitting


@dataclass(frozen=True)
class Slot:
    name: str
    sort: Sort
    default: Value | None = None
    variable: bool = False  # it is changed, so only a variable will do
    at_cell: bool = False  # it is worked out for other cells, each of which is `here`
    at_card: bool = False  # it is worked out for playing cards, each of which is `this_card`
    is_sure: bool = False  # it is worked out many times, so it uses no chance


@dataclass(frozen=True, eq=False)
class Word:
    """`id` says what it does. Several words may share a `spelling` if their slots differ."""

    id: str
    spelling: str
    role: Role
    result: Sort | None
    sentence: Phrase
    slots: tuple[Slot, ...]
    icon: str
    help: Phrase
    needs: Need = Need.NOTHING
    holds_cards: bool = False
    preface: Phrase | None = None  # translated, before a sentence in a designer's own language

    @property
    def is_list(self) -> bool:
        """A list has any number of values, each in its one slot."""
        return self.spelling == "[]"

    def slot_at(self, index: int) -> Slot:
        return self.slots[0 if self.is_list else index]

    def fresh_value(self) -> Value:
        """The word as it comes from the palette."""
        if not self.slots:
            return Name(name=self.spelling)
        return Call(word=self.spelling, args=self._fresh_args())

    def fresh_card(self) -> Card:
        """A condition becomes a card by being required."""
        if self.role is Role.VALUE:
            return Card(word="require", args=(self.fresh_value(),))
        return Card(word=self.spelling, args=self._fresh_args())

    def _fresh_args(self) -> tuple[Value, ...]:
        return tuple(slot.default or Blank(sort=slot.sort.value) for slot in self.slots)


def word(
    name: str,
    gives: Sort | Role,
    sentence: Phrase,
    slots: Mapping[str, Sort | Slot],
    icon: str,
    help: Phrase,
    *,
    spelled: str = "",
    needs: Need = Need.NOTHING,
    holds_cards: bool = False,
) -> Word:
    """Declares a word that gives a value of a sort, or a card with a role."""
    gaps = {gap for _, gap, _, _ in Formatter().parse(sentence.text) if gap}
    assert gaps == set(slots), f"the sentence of {name} must show each of its slots"
    role, result = (gives, None) if isinstance(gives, Role) else (Role.VALUE, gives)
    typed = tuple(
        Slot(key, slot) if isinstance(slot, Sort) else replace(slot, name=key)
        for key, slot in slots.items()
    )
    if {result, *(slot.sort for slot in typed)} & {Sort.FREE, Sort.CROWD}:
        needs |= Need.FREE
    return Word(
        name, spelled or name, role, result, sentence, typed, icon, help, needs, holds_cards
    )


def preset(sort: Sort, default: Value | str) -> Slot:
    return Slot("", sort, Name(name=default) if isinstance(default, str) else default)


def changed(sort: Sort) -> Slot:
    return Slot("", sort, variable=True)


def sure(sort: Sort) -> Slot:
    return Slot("", sort, is_sure=True)


def at_cell(sort: Sort) -> Slot:
    return Slot("", sort, at_cell=True)
