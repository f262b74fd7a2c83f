"""A game with all its variants: what its menus can choose, and how to start what they chose."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from runtime_player.art import Art
from runtime_player.console.seats import Occupant
from runtime_player.match import Match
from runtime_player.session import Session

Chosen = Mapping[str, int | bool]
"""Options by name, with a choice as its number from 1. LEVEL and PLAYERS may be among them."""


@dataclass(frozen=True)
class OptionInfo:
    """A flag runs from 0 to 1, and choices from 1."""

    name: str
    sort: Literal["number", "flag", "choice"]
    usual: int | bool
    lowest: int
    highest: int
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class LevelInfo:
    """Its `options` stand in for the usual values, where no other is chosen."""

    name: str
    title: str
    about: tuple[str, ...] = ()
    options: tuple[tuple[str, int | bool], ...] = ()


@dataclass(frozen=True)
class Variety:
    """All that can be chosen. Levels count from 1, and level 0 is the game's own set-up."""

    title: str
    saves_name: str  # other games and its mods may have its title
    options: tuple[OptionInfo, ...]
    levels: tuple[LevelInfo, ...]
    first_level: int  # 1 if the game has levels, and no set-up of its own
    players: tuple[str, ...]
    fewest_players: int
    usual_players: int
    occupants: tuple[Occupant, ...]


NOTHING_CHOSEN: Final[Chosen] = {}


class Edition(ABC):
    """`preset` is what its menus start at. Whatever is not chosen has its usual value."""

    variety: Variety
    preset: Chosen

    @property
    @abstractmethod
    def text(self) -> str:
        """The game's, as replays carry it."""

    @abstractmethod
    def start(
        self, options: Chosen, seed: int = 0, occupants: Sequence[Occupant] = ()
    ) -> tuple[Session, Art]:
        """Raises Explained for options that cannot be played. A first start may take a while."""

    @abstractmethod
    def match(self, options: Chosen) -> Match:
        """The rules alone, not yet started."""
