"""The edition of an exported script: ready builds, and what each level and option gives them."""

import base64
import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from model.seating import LEVEL, PLAYERS
from model.wording import phrase
from runtime_player.art import Art, BoardArt, Figure
from runtime_player.card_art import CardFace, CardFigure, CardMark, CardShape, CardText
from runtime_player.console.console import Console
from runtime_player.console.seats import Occupant
from runtime_player.edition import Chosen, Edition, LevelInfo, Variety
from runtime_player.kernel.rules import Rules
from runtime_player.manifest import Manifest
from runtime_player.match import Match
from runtime_player.notation import PlayError
from runtime_player.session import Session


class ReadyBuild(NamedTuple):
    rules: Callable[[Mapping[str, Sequence[int]]], Rules]
    manifest: Manifest
    art: Art


class LevelBoard(NamedTuple):
    """`sets` are those that its build is supplied with. The first has a bit for each cell.

    Its art has no background, which is the build's.
    """

    art: BoardArt
    sets: tuple[int, ...]


class Opening(NamedTuple):
    """How one level starts.

    A group is a kind, an owner, a count, and cells in hexadecimal for a board of that `width`.
    Each variant is the numbers of a build and a board, then the first values of the variables.
    A joint is an owner, a layer, a column, a row, and how that cell of a large token is joined.
    A placing is a free kind, x, y and an owner.
    """

    width: int
    groups: list[tuple[int, int, int, str]]
    variants: dict[str, list[int]]
    joints: list[tuple[int, int, int, int, int]]
    placings: list[tuple[int, int, int, int]]


@dataclass(frozen=True)
class Pack:
    """Each text is as `pack` gives it. The source of a build is a difference from the first's."""

    variety: Variety  # without its levels
    preset: tuple[tuple[str, int | bool], ...]
    shaping: tuple[str, ...]  # the options that choose a build
    levels: str
    openings: str
    boards: str  # the source of each
    sources: str


def pack(value: object) -> str:
    text = json.dumps(value, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode(), 9)).decode()


def unpack_value(packed: str) -> Any:
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def pack_cards(cards: Sequence[CardFace]) -> tuple[str, tuple[Figure, ...]]:
    """Each mark is written once, and names its figure by its place among those given with it."""
    marks: dict[CardMark, int] = {}
    figures: dict[Figure, int] = {}
    faces = [
        (one.height, one.colour, [marks.setdefault(m, len(marks)) for m in one.marks], one.table)
        for one in cards
    ]
    written = [
        ("figure", one.x, one.y, one.side, figures.setdefault(one.figure, len(figures)))
        if isinstance(one, CardFigure)
        else ("text" if isinstance(one, CardText) else "shape", *vars(one).values())
        for one in marks
    ]
    return pack([written, faces]), tuple(figures)


def unpack_cards(packed: str, figures: Sequence[Figure]) -> tuple[CardFace, ...]:
    def mark(sort: str, first: Any, *rest: Any) -> CardMark:
        if sort == "figure":
            return CardFigure(first, rest[0], rest[1], figures[rest[2]])
        return CardText(tuple(first), *rest) if sort == "text" else CardShape(first, *rest)

    written, faces = unpack_value(packed)
    marks = [mark(*one) for one in written]
    return tuple(
        CardFace(height, colour, tuple(marks[at] for at in numbers), table)
        for height, colour, numbers, table in faces
    )


def variant_key(values: Iterable[int | bool]) -> str:
    return " ".join(str(int(value)) for value in values)


def source_difference(source: str, first: str) -> list[int | str]:
    """A line that the first has is the distance there from the last such, which packs small."""
    lines = first.split("\n")
    places, at = {line: place for place, line in enumerate(lines)}, -1
    difference: list[int | str] = []
    for line in source.split("\n"):
        place = at + 1 if lines[at + 1 : at + 2] == [line] else places.get(line)
        difference.append(line if place is None else place - at)
        at = at if place is None else place
    return difference


def _source_from(difference: Sequence[int | str], first: str) -> str:
    lines = first.split("\n")
    places = accumulate(0 if isinstance(entry, str) else entry for entry in difference)
    return "\n".join(
        entry if isinstance(entry, str) else lines[place - 1]
        for entry, place in zip(difference, places, strict=True)
    )


class PackedEdition(Edition):
    """`names` are the script's own, which the source of a build refers to."""

    def __init__(
        self, packed: Pack, first: ReadyBuild, text: str, names: Mapping[str, Any]
    ) -> None:
        self._pack, self._text, self._names = packed, text, names
        self._builds = {0: first}
        levels = (
            LevelInfo(name, title, tuple(about), tuple(map(tuple, options)))
            for name, title, about, options in unpack_value(packed.levels)
        )
        self.variety = replace(packed.variety, levels=tuple(levels))
        self.preset = dict(packed.preset)

    @property
    def text(self) -> str:
        return self._text

    def start(
        self, options: Chosen, seed: int = 0, occupants: Sequence[Occupant] = ()
    ) -> tuple[Session, Art]:
        match, art = self._made(options)
        return Session(match, Console(match.rules), self.text, seed, occupants), art

    def match(self, options: Chosen) -> Match:
        return self._made(options)[0]

    @cached_property
    def _openings(self) -> Any:
        return unpack_value(self._pack.openings)

    @cached_property
    def _boards(self) -> Any:
        return unpack_value(self._pack.boards)

    @cached_property
    def _sources(self) -> Any:
        return unpack_value(self._pack.sources)

    def _made(self, chosen: Chosen) -> tuple[Match, Art]:
        values, level, players = self._settled(chosen)
        opening = Opening(*self._openings[level])
        key = variant_key((players, *(values[name] for name in self._pack.shaping)))
        if key not in opening.variants:
            raise PlayError(phrase("This script was exported without that variant of the game."))
        build = self._build(opening.variants[key][0])
        board: LevelBoard = eval(self._boards[opening.variants[key][1]], dict(self._names))
        tables = opening_tables(opening, key, build.manifest, board)
        tables["OPTION_VALUES"] = [int(values[option.name]) for option in self.variety.options]
        manifest = replace(build.manifest, options=tuple(values.items()))
        drawn = replace(board.art, background=build.art.board.background)
        return Match(manifest, build.rules(tables)), replace(build.art, board=drawn)

    def _settled(self, chosen: Chosen) -> tuple[dict[str, int | bool], int, int]:
        """The options as a manifest has them, the level, and how many play."""
        variety, seats = self.variety, len(self.variety.players)
        own = {option.name: (option.lowest, option.highest) for option in variety.options}
        ranges = {LEVEL: (0, len(variety.levels)), PLAYERS: (variety.fewest_players, seats), **own}
        for name, value in chosen.items():
            lowest, highest = ranges.get(name, (1, 0))
            if not lowest <= value <= highest:
                said = phrase("This script cannot play with {name} = {n}.", name=name, n=value)
                raise PlayError(said)
        seating = {name: value for name, value in chosen.items() if name not in own}
        level, players = seating.get(LEVEL, variety.first_level), seating.get(PLAYERS, seats)
        given = {**dict(variety.levels[level - 1].options if level else ()), **chosen}
        values: dict[str, int | bool] = {
            option.name: type(option.usual)(given.get(option.name, option.usual))
            for option in variety.options
        }
        values |= {LEVEL: level} if level or variety.first_level else {}
        values |= {PLAYERS: players} if players < seats else {}
        return values, level, players

    def _build(self, number: int) -> ReadyBuild:
        if number not in self._builds:
            names = dict(self._names)
            exec(_source_from(self._sources[number], self._sources[0]), names)
            self._builds[number] = names["GAME_BUILD"]
        return self._builds[number]


def opening_tables(
    opening: Opening, key: str, manifest: Manifest, board: LevelBoard
) -> dict[str, list[int]]:
    """All that the build of a variant is supplied with, but for its options."""
    cells = board.sets[0]
    groups = [group for group in opening.groups if group[1] < len(manifest.players)]
    joints = list(_joints(opening, manifest, cells))
    placings = [one for row in opening.placings if row[3] < len(manifest.players) for one in row]
    placed = (fitted(int(group[3], 16), opening.width, manifest) for group in groups)
    return {
        "BOARD_SIZE": [board.art.layout.columns, board.art.layout.rows],
        "BOARD_SETS": list(board.sets),
        "JOINTS": [len(joints) + 1, *joints],
        "PLACINGS": [len(placings) + 1, *placings],
        "FIRST_VALUES": opening.variants[key][2:],
        "SET_OUT": [len(groups), *(number for group in groups for number in group[:3])],
        "SET_OUT_CELLS": [cells & each for each in placed],
    }


def _joints(opening: Opening, manifest: Manifest, cells: int) -> Iterator[int]:
    columns, rows, players = manifest.columns, manifest.rows, len(manifest.players)
    for owner, layer, column, row, joints in opening.joints:
        if owner < players and column < columns and cells >> row * columns + column & 1:
            yield from ((layer * rows + row) * columns + column, joints)


def fitted(cells: int, width: int, manifest: Manifest) -> int:
    """From a board of that width. They stay at bottom left, and those off the lattice go."""
    line = (1 << min(width, manifest.columns)) - 1
    rows = range(manifest.rows)
    return sum((cells >> row * width & line) << row * manifest.columns for row in rows)
