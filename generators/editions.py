"""The edition that compiles each variant of a game when it is asked for."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from generators.cartridges import make_cartridge
from generators.compiler import BrokenGame
from model.game import Game, Level, Option
from model.levels import first_level, title_of
from model.options import (
    built_in_options,
    fewest_players,
    numbered,
    preset_of,
    unusual,
    usual_value,
)
from model.seating import LEVEL, PLAYERS
from model.text import write_rules
from model.wording import Explained
from runtime_player.art import Art
from runtime_player.cartridge import Cartridge, load_match, start_session
from runtime_player.console.seats import Occupant
from runtime_player.edition import NOTHING_CHOSEN, Chosen, Edition, LevelInfo, OptionInfo, Variety
from runtime_player.match import Match
from runtime_player.occupants import usual_occupants
from runtime_player.session import Session

_CARTRIDGES_KEPT = 8


class CompiledEdition(Edition):
    """`folder` is where the game's images are."""

    def __init__(
        self, game: Game, preset: Chosen = NOTHING_CHOSEN, folder: Path | None = None
    ) -> None:
        self._game, self._folder = game, folder
        self.variety = variety_of(game)
        self.preset = preset_of(game, preset)
        self._made = lru_cache(_CARTRIDGES_KEPT)(self._make)

    @cached_property
    def text(self) -> str:
        return write_rules(self._game)

    def cartridge(self, options: Chosen) -> Cartridge:
        """It may be asked for ahead, on another thread, so that `start` need not compile."""
        return self._made(frozenset(unusual(self._game, options).items()))

    def start(
        self, options: Chosen, seed: int = 0, occupants: Sequence[Occupant] = ()
    ) -> tuple[Session, Art]:
        cartridge = self.cartridge(options)
        return start_session(cartridge, seed, occupants), cartridge.art

    def match(self, options: Chosen) -> Match:
        cartridge = self.cartridge(options)
        return load_match(cartridge.manifest, cartridge.rules)

    def _make(self, options: frozenset[tuple[str, int | bool]]) -> Cartridge:
        try:
            return make_cartridge(self._game, dict(options), self._folder)
        except BrokenGame as error:
            raise Explained(error.problems[0].message) from error


def variety_of(game: Game) -> Variety:
    """An option of the game's own may take the place of a built-in one."""
    built_in = {option.name for option in built_in_options(game)}
    levels = game.levels if LEVEL in built_in else ()
    seats = len(game.players)
    fewest = fewest_players(game) if PLAYERS in built_in else seats
    last_bot = max((seat for seat, one in enumerate(game.players, 1) if one.bot), default=0)
    # It starts with the last seat that has a bot. Otherwise, alone if it can be played so.
    usual = max(fewest, last_bot) if last_bot or fewest == 1 else seats
    return Variety(
        title=game.cover.title,
        saves_name=_saves_name(game),
        options=tuple(map(_option_info, game.options)),
        levels=tuple(_level_info(game, level) for level in levels),
        first_level=first_level(game) if levels else 0,
        players=tuple(player.name for player in game.players),
        fewest_players=fewest,
        usual_players=usual,
        occupants=usual_occupants([player.bot for player in game.players]),
    )


def _saves_name(game: Game) -> str:
    title = game.cover.title
    if not (game.base or game.package.name):
        return title
    from model.packages.manifest import package_name
    from model.packages.packing import name_of

    return title if name_of(game) == package_name(title) else f"{title} ({name_of(game)})"


def _option_info(option: Option) -> OptionInfo:
    lowest, highest = (0, 1) if option.sort == "flag" else numbered(option).bounds
    choices = tuple(choice.name for choice in option.choices)
    return OptionInfo(option.name, option.sort, usual_value(option), lowest, highest, choices)


def _level_info(game: Game, level: Level) -> LevelInfo:
    options = tuple(
        (option.name, usual_value(option.model_copy(update={"value": area.value})))
        for area in level.values
        for option in game.options
        if option.name == area.name
    )
    return LevelInfo(level.name, title_of(level), tuple(one.text for one in level.about), options)
