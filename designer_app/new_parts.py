"""Adds, copies and reorders a game's parts. Every menu and button comes through here."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import TypeVar

from designer_app.document import Document
from designer_app.sections import SECTIONS
from model import limits
from model.actions import Action
from model.cards import Blank, Name, Number, Quote, Value
from model.edits import fresh_name
from model.game import (
    Alternative,
    Board,
    Body,
    Define,
    Ending,
    Facing,
    Game,
    Law,
    Layer,
    Level,
    Look,
    Move,
    Named,
    Option,
    Pile,
    Player,
    Rule,
    Scenario,
    Shape,
    Sound,
    Token,
    Trait,
    Variable,
    Zone,
)
from model.importers.card_files import with_new_table
from model.levels import first_level
from model.paths import Path, append_at, get_at, insert_at, remove_at, set_at
from model.screens import Button, Heading, Screen
from model.sprites import Sprite
from model.table_edits import with_entries, with_rows
from model.tables import Table
from model.topology import topology_of
from model.validation.structure import name_groups
from model.vocabulary.word import Sort
from model.wording import phrase
from model.zones import cells_value
from runtime_player.hosts.qt.translation import say, tr

_Value = TypeVar("_Value")

_PLAYER_COLOURS = {
    "#f4f1e8": phrase("White"),
    "#262a33": phrase("Black"),
    "#cc3340": phrase("Red"),
    "#2f6fd0": phrase("Blue"),
    "#2c9160": phrase("Green"),
    "#f5c451": phrase("Yellow"),
    "#8453c9": phrase("Purple"),
    "#e274a6": phrase("Pink"),
}
_ZONE_COLOURS = ("#f5c451", "#9cc2e5", "#e274a6", "#2c9160", "#8453c9", "#c8551b")
_BODY_COLOURS = (
    "#e0b13e", "#3f86d8", "#d8524e", "#3fa56f", "#9467d4", "#e5853a", "#35b4c4", "#e274a6",
)  # fmt: skip
_FACINGS: tuple[Facing, ...] = (
    "north", "south", "east", "west", "north_east", "south_west", "south_east", "north_west",
)  # fmt: skip
_SHAPES: tuple[Shape, ...] = ("disc", "square", "diamond", "hexagon", "triangle", "star")
_MOST = {"players": limits.MOST_PLAYERS, "tokens": limits.TOKENS, "levels": limits.LEVELS}

FIRST_VALUES: dict[Sort, Value] = {
    Sort.NUMBER: Number(value=0),
    Sort.FLAG: Name(name="no"),
    Sort.CELL: Name(name="nowhere"),
    Sort.DIRECTION: Name(name="north"),
    Sort.PLAYER: Name(name="nobody"),
    Sort.KIND: Name(name="nothing"),
    Sort.TEXT: Quote(text=""),
    Sort.FREE: Name(name="no_token"),
}
"""What a new variable of each sort starts as."""


def can_add(game: Game, path: Path) -> bool:
    return len(get_at(game, path)) < _MOST.get(str(path[-1]), limits.ITEMS)


def add_part(document: Document, path: Path) -> Path:
    """Appends a new part to the tuple at the path, and gives the part's path."""
    game, added = with_part(document.game, path)
    document.edit(say(SECTIONS[str(path[-1])].new), game)
    return added


def with_part(game: Game, path: Path, wanted: str = "") -> tuple[Game, Path]:
    field, added = str(path[-1]), (*path, len(get_at(game, path)))
    if field == "tables":
        return with_new_table(game, wanted or say(SECTIONS[field].first_name), tr("Deck")), added
    part, name = _MAKERS[field](game), say(SECTIONS[field].first_name)
    if field == "variables" and len(path) > 1:
        part, name = Variable(name=""), tr("count")
    elif isinstance(part, Player):
        name = say(_PLAYER_COLOURS[part.colour])
    elif isinstance(part, Level):
        names = (tr("Level {number}", number=number) for number in count(len(game.levels) + 1))
        taken = {level.name for level in game.levels}
        name = next(one for one in names if one not in taken)
    return named_afresh(append_at(game, path, part), added, wanted or name), added


def with_body(game: Game, path: Path) -> Game:
    """Such tokens pack tightly, so each kind gets a colour, unless that tells whose it is."""
    token: Token = get_at(game, path)
    if token.look.colour is None and (token.neutral or len(game.players) == 1):
        taken = (other.look.colour for other in game.tokens)
        game = set_at(game, (*path, "look", "colour"), _least_used(_BODY_COLOURS, taken))
    return set_at(game, (*path, "body"), Body(cells=cells_value({(0, 0), (1, 0)})))


def with_choices(game: Game, holder: Path, names: Sequence[str] = ()) -> Game:
    """A variable or an option that had no choices starts as the first of these."""
    for name in names or (tr("First"), tr("Second")):
        game = with_choice(game, holder, name)
    return set_at(game, (*holder, "value"), Name(name=get_at(game, holder).choices[0].name))


def with_choice(game: Game, holder: Path, name: str) -> Game:
    path = (*holder, "choices", len(get_at(game, holder).choices))
    return named_afresh(append_at(game, path[:-1], Alternative(name="")), path, name)


def with_only_token(game: Game, args: tuple[Value, ...]) -> tuple[Value, ...]:
    """A game with one token leaves no doubt about an empty slot for a token."""
    if len(game.tokens) != 1:
        return args
    blank, only = Blank(sort=Sort.KIND.value), Name(name=game.tokens[0].name)
    return tuple(only if arg == blank else arg for arg in args)


def duplicate_part(document: Document, path: Path) -> Path:
    part = get_at(document.game, path)
    copy = (*path[:-1], int(path[-1]) + 1)
    if isinstance(part, Table):  # no two playing cards may share a name
        part = with_rows(document.game, with_entries(part, ()), 0, part.entries)
    grown = insert_at(document.game, copy, part)
    document.edit(tr("Duplicate {name}", name=part.name), named_afresh(grown, copy, part.name))
    return copy


def can_shift(game: Game, path: Path, by: int) -> bool:
    return 0 <= int(path[-1]) + by < len(get_at(game, path[:-1]))


def shift_part(document: Document, path: Path, by: int) -> Path:
    part = get_at(document.game, path)
    target = (*path[:-1], int(path[-1]) + by)
    shifted = insert_at(remove_at(document.game, path), target, part)
    document.edit(tr("Reorder {name}", name=part.name), shifted)
    return target


def named_afresh(game: Game, path: Path, wanted: str) -> Game:
    """Variables or moves of one name are linked across the game, so a new one avoids them all."""
    groups = (one for one in name_groups(game) if path in one or _is_linked(one, path))
    others = (get_at(game, other) for group in groups for other in group if other != path)
    return set_at(game, (*path, "name"), fresh_name(others, wanted))


def _is_linked(group: list[Path], path: Path) -> bool:
    return path[-2] != "parameters" and any(other[-2] == path[-2] for other in group)


def _least_used(choices: Iterable[_Value], used: Iterable[_Value]) -> _Value:
    return min(choices, key=list(used).count)


def _player(game: Game) -> Player:
    """Optional seats come last, so one that follows them is optional too."""
    possible = topology_of(game.board or Board()).facings
    facings = (facing for facing in _FACINGS if facing in possible)
    return Player(
        name="",
        colour=_least_used(_PLAYER_COLOURS, (player.colour for player in game.players)),
        facing=_least_used(facings, (player.facing for player in game.players)),
        optional=game.players[-1].optional,
    )


def _token(game: Game) -> Token:
    """It can be told from the others before it is given a look."""
    bare = (token.look for token in game.tokens if not (token.look.icon or token.look.letter))
    return Token(name="", look=Look(shape=_least_used(_SHAPES, (look.shape for look in bare))))


def _level(game: Game) -> Level:
    """Where only levels set tokens out, it is as large as the last one."""
    if not first_level(game):
        return Level(name="", setup=game.setup, placings=game.placings)
    return Level(name="", columns=game.levels[-1].columns, rows=game.levels[-1].rows)


def _zone(game: Game) -> Zone:
    colour = _least_used(_ZONE_COLOURS, (zone.colour for zone in game.zones))
    return Zone(name="", value=cells_value(()), colour=colour)


_MAKERS: dict[str, Callable[[Game], Named]] = {
    "zones": _zone,
    "layers": lambda _: Layer(name=""),
    "levels": _level,
    "scenarios": lambda _: Scenario(name=""),
    "screens": lambda _: Screen(
        name="", items=(Heading(text=tr("Heading")), Button(action="back"))
    ),
    "defines": lambda _: Define(name=""),
    "laws": lambda _: Law(name=""),
    "players": _player,
    "tokens": _token,
    "traits": lambda _: Trait(name=""),
    "moves": lambda _: Move(name=""),
    "rules": lambda _: Rule(name=""),
    "endings": lambda _: Ending(name=""),
    "variables": lambda _: Variable(name="", shown=True),
    "options": lambda _: Option(name="", value=Name(name="no")),
    "actions": lambda _: Action(name=""),
    "sprites": lambda _: Sprite(name=""),
    "sounds": lambda _: Sound(name=""),
    "piles": lambda _: Pile(name=""),
}
