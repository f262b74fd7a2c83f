"""Which builds an export needs, and what each level and option gives them at run time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from pathlib import Path
from typing import cast

from generators.compiler import BrokenGame, Build
from generators.compiler.placing import placing_rows
from generators.compiler.setting_up import groups_of
from generators.editions import variety_of
from generators.exporters.builds import Builds, Demand, check_builds
from model.bodies import joints_in
from model.cards import Name, Number, Value
from model.cells import named_cell
from model.game import Game
from model.levels import VALUED, at_level
from model.options import option_values, preset_of
from model.seating import LEVEL, PLAYERS
from model.setup import all_placements
from model.validation import analyse
from model.variants import as_played
from model.zones import literal_rows
from runtime_player.edition import Chosen, OptionInfo, Variety
from runtime_player.kernel.rules import NOBODY, NOWHERE
from runtime_player.manifest import Sort
from runtime_player.notation import raw_value
from runtime_player.packed import Opening, variant_key

_FLAGS = {"yes": 1, "no": 0}


class Variants:
    """Raises BrokenGame if one cannot be played, or if they need too many builds.

    The first build is that of the preset. With `is_fixed`, menus offer no other number of players
    or size of board.
    """

    def __init__(
        self,
        game: Game,
        preset: Chosen,
        folder: Path | None,
        build: Build = Build.PLAY,
        *,
        is_fixed: bool = False,
    ) -> None:
        if errors := analyse(game).errors:
            raise BrokenGame(errors)
        self._game, self._is_menu_fixed = game, is_fixed
        self.preset = preset_of(game, preset)
        sizing = game.board and game.board.sized_by
        self.shaping = tuple(one.name for one in game.options if one.name == sizing)
        self._offered = variety_of(game)
        self._own = {option.name for option in game.options}
        self._taken = {part.name for field in VALUED for part in getattr(game, field)}
        self._taken |= {part.name for part in (*game.defines, *game.players, *game.piles)}
        self._tokens = {token.name for token in game.tokens}
        self._choices = analyse(game).plan.choices
        varied = {area.name for level in game.levels for area in level.values}
        plain = {one.name for one in game.variables if self._is_plain(one.value)}
        self._painted = {
            zone.name
            for zone in game.zones
            if not zone.areas and (zone.value is None or literal_rows(zone.value) is not None)
        }
        self._open = frozenset(self._own - set(self.shaping) | varied & (plain | self._painted))
        self._demands: dict[Demand, Chosen] = {}
        values = option_values(game, preset)
        start = int(values.get(LEVEL, 0)) if self._offered.levels else 0
        seats = len(game.players)
        players = seats if PLAYERS in self._own else int(values.get(PLAYERS, seats))
        self._seatings = [players] if is_fixed else range(self._offered.fewest_players, seats + 1)
        self._need(start, players, [values[name] for name in self.shaping])
        self.variety: Variety = replace(
            self._offered,
            options=tuple(self._narrowed(one, values) for one in self._offered.options),
        )
        numbers = range(len(self._offered.levels) + 1)
        is_played = [
            bool(number or start == 0 or not self.variety.first_level) for number in numbers
        ]
        needs = [dict(self._needs(number)) if is_played[number] else {} for number in numbers]
        made = Builds(game, self._demands, folder, build)
        self.builds, self.boards = made.builds, made.boards
        self.openings = [
            self._opening(number, {key: made.places[one] for key, one in needs[number].items()})
            for number in numbers
        ]

    def _is_menu_free(self, name: str) -> bool:
        """An option that chooses a build, and has no range, keeps the value it is exported with."""
        option = next(one for one in self._game.options if one.name == name)
        has_range = None not in (option.lowest, option.highest)
        return name not in self.shaping or (has_range and not self._is_menu_fixed)

    def _narrowed(self, option: OptionInfo, values: Chosen) -> OptionInfo:
        if self._is_menu_free(option.name):
            return option
        return replace(option, lowest=values[option.name], highest=values[option.name])

    def _needs(self, number: int) -> Iterator[tuple[str, Demand]]:
        variety = self._offered
        given = {**dict(variety.levels[number - 1].options if number else ()), **self.preset}
        axes: list[Sequence[int]] = [self._seatings]
        axes += [
            range(one.lowest, one.highest + 1)
            if self._is_menu_free(one.name)
            else [given.get(one.name, one.usual)]
            for one in variety.options
            if one.name in self.shaping
        ]
        check_builds(self._game, prod(map(len, axes)))
        for players, *values in product(*axes):
            yield variant_key((players, *values)), self._need(number, players, values)

    def _need(self, number: int, players: int, values: Sequence[int]) -> Demand:
        game = self._game
        options = dict(zip(self.shaping, values, strict=True))
        chosen = {**options, LEVEL: number} if self._offered.levels else dict(options)
        board = as_played(game, chosen).board
        assert board is not None
        if players < len(game.players):
            chosen[PLAYERS] = options[PLAYERS] = players
        areas = game.levels[number - 1].values if number else ()
        fixed = tuple(area for area in areas if self._is_fixed(area.name, area.value))
        left_open = self._open - {area.name for area in fixed}
        painted = tuple(area for area in areas if area.name in self._painted)
        demand = Demand((fixed, tuple(options.items())), left_open, board, painted)
        self._demands.setdefault(demand, chosen)
        return demand

    def _is_fixed(self, name: str, value: Value) -> bool:
        """Whether a level's value is compiled in."""
        if name in self._painted:
            return literal_rows(value) is None
        usual = next((one.value for one in self._game.variables if one.name == name), None)
        is_data = usual is not None and self._is_plain(usual) and self._is_plain(value)
        return not (is_data or name in self._own)

    def _is_plain(self, value: Value) -> bool:
        if not isinstance(value, Name):
            return isinstance(value, Number)
        name = value.name
        is_known = name in _FLAGS or name in self._tokens or name in self._choices
        return name not in self._taken and (is_known or named_cell(name) is not None)

    def _opening(self, number: int, places: dict[str, tuple[int, int]]) -> Opening:
        game = at_level(self._game, number - 1) if number else self._game
        kinds = {token.name: kind for kind, token in enumerate(game.tokens)}
        seats: dict[str | None, int] = {one.name: seat for seat, one in enumerate(game.players)}
        seats[None] = NOBODY
        width = max((len(row.symbols) for row in game.setup.rows), default=0)
        groups = [
            (kinds[token], seats[owner], count, f"{sum(1 << y * width + x for x, y in cells):x}")
            for (token, owner, count, _), cells in groups_of(game)
        ]
        variants = {key: [*at, *self._first_values(game, *at)] for key, at in places.items()}
        placed = all_placements(game) if any(token.body for token in game.tokens) else {}
        layers = [None, *(layer.name for layer in game.layers)]
        joints = [
            (seats[placed[cell, layer].owner], layers.index(layer), *cell, joined)
            for (cell, layer), joined in joints_in(game, placed).items()
        ]
        return Opening(width, groups, variants, joints, placing_rows(game))

    def _first_values(self, game: Game, build: int, board: int) -> Iterator[int]:
        """Those that the build works out for itself are 0."""
        manifest, cells = self.builds[build].compiled.manifest, self.boards[board].sets[0]
        plans = analyse(self._game).plan.variables
        for variable in game.variables:
            value, sort = variable.value, cast(Sort, plans[variable.name].sort.value)
            if not (isinstance(value, Name) and self._is_plain(value)):
                yield value.value if isinstance(value, Number) else 0
            elif sort == "flag":
                yield _FLAGS[value.name]
            elif (raw := raw_value(manifest, sort, value.name)) is None:
                yield NOWHERE
            else:
                yield NOWHERE if sort == "cell" and not cells >> raw & 1 else raw
