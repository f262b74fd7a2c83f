"""Screens: what players see round the board, and before and after play."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal

from model.cards import Blank, Line, Value
from model.parts import Colour, Legend, Named, Row
from model.paths import Path

TITLE, MENU, OPTIONS, PLAYERS, INSTRUCTIONS = "Title", "Menu", "Options", "Players", "Instructions"
LEVELS, GAME, PAUSE, CONFIRM = "Levels", "Game", "Pause", "Confirm"
RESULTS, SCORES, LOADING = "Results", "Scores", "Loading"
CONTROLS = "Controls"
STANDARD_SCREENS = (
    TITLE, MENU, OPTIONS, PLAYERS, INSTRUCTIONS, LEVELS, GAME, PAUSE, CONFIRM, RESULTS, SCORES,
    LOADING, CONTROLS,
)  # fmt: skip
"""Each has a default, which a screen of the same name replaces."""

ButtonAction = Literal[
    "go_to", "back", "play", "resume", "play_again", "next_level", "take_back", "hint", "pause",
    "share", "quit", "make", "confirm",
]  # fmt: skip
ReadoutStyle = Literal["number", "bar", "countdown"]

LEVEL_LOADED = "level loaded"
"""From 0 to 100. It is the one fact that a readout can show too."""

FACTS = (
    "game title", "player name", "level name", "level note", "the result", "the reason",
    "the score", "best score", "the rank", "moves made", "time played", "the question",
    "the prompt", LEVEL_LOADED,
)  # fmt: skip
"""What a text may name in braces, beside the game's own values."""

GAP = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")
"""A name in braces, or a brace that is written twice to stand for itself."""


class Scoring(Line):
    """The number, as it is for a player, by which best scores are ranked."""

    value: Value = Blank(sort="number")
    less_is_better: bool = False


class Item(Line):
    """It is left out while `shown` does not hold."""

    shown: Value | None = None


class Personal(Item):
    """Its values are `player`'s. Otherwise they are the only person's, or else the mover's.

    With `each_player` it appears once for each.
    """

    player: str | None = None
    each_player: bool = False


class Heading(Personal):
    """A name in braces is filled in, here and in a `Text`: one of FACTS, or a value."""

    text: str = ""


class Text(Personal):
    text: str = ""


class Readout(Personal):
    """`text` is its label. A bar or a countdown is full at `most`. It `blinks` when it rises."""

    text: str = ""
    value: Value = Blank()
    style: ReadoutStyle = "number"
    most: Value | None = None
    blinks: bool = False


class ScreenImage(Item):
    image: str = ""  # beside the game's file


class Illustration(Item):
    """Tokens on a grid, as in a set-up. A symbol that is not in the legend is shown as it is."""

    rows: tuple[Row, ...] = ()
    legend: tuple[Legend, ...] = ()


class Button(Item):
    """`target` is the screen to `go_to`, or the move to `make`. With no text it has the usual one.

    If it `asks`, the Confirm screen comes first: for `play`, only while a game is in progress.
    """

    action: ButtonAction = "play"
    target: str | None = None
    text: str | None = None
    asks: str | None = None


class OptionChooser(Item):
    """With no `option`, one for each of the game's options."""

    option: str | None = None
    text: str | None = None


class PlayerChooser(Item):
    """How many play, their names, and whether each is a person or a bot."""


class LevelChooser(Item):
    """Choosing a level starts it."""


class ControlsChooser(Item):
    """What each person presses for each key and action."""


class BestScores(Item):
    """Those for the level and the options that are chosen."""


class BoardArea(Item):
    """Play goes on only while it is shown. A `bare` one has no banner and no shown variables."""

    bare: bool = False


class Space(Item):
    """It takes the room that is left, and so pushes its neighbours apart."""


class Group(Item):
    items: tuple[ScreenItem, ...] = ()


class ScreenRow(Group):
    pass


class ScreenColumn(Group):
    pass


class Pages(Group):
    """Each of its items is a page."""


ScreenItem = (
    Heading | Text | Readout | ScreenImage | Illustration | Button | OptionChooser | PlayerChooser
    | LevelChooser | BestScores | BoardArea | Space | ScreenRow | ScreenColumn | Pages
    | ControlsChooser
)  # fmt: skip


class Screen(Named):
    """Its items stand in a column."""

    colour: Colour | None = None
    background: str | None = None  # an image beside the game's file
    items: tuple[ScreenItem, ...] = ()


for _group in (Group, ScreenRow, ScreenColumn, Pages):
    _group.model_rebuild()


def items_in(holder: Screen | Group, path: Path = ()) -> Iterator[tuple[Path, ScreenItem]]:
    """At any depth, in reading order. Their paths go on from the holder's."""
    for index, item in enumerate(holder.items):
        yield (*path, "items", index), item
        if isinstance(item, Group):
            yield from items_in(item, (*path, "items", index))


def gaps_in(text: str) -> list[str]:
    """The names of the game's own values that it fills in."""
    return [name for name in dict.fromkeys(GAP.findall(text)) if name and name not in FACTS]


def with_gap_renamed(text: str, old: str, new: str) -> str:
    return GAP.sub(lambda gap: f"{{{new}}}" if gap[1] == old else gap[0], text)
