"""All that is worked out about a game before any page of it is drawn."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from designer_app.explaining import saying
from designer_app.pictures import figure_of
from designer_app.printing.census import Lot, Side, lots_of
from designer_app.printing.paper import Paper, Tiling, check_length, tiling_of
from designer_app.printing.survey import scenery_of, steps_of, terms_of
from generators.art import board_art
from generators.cartridges import make_cartridge
from model import limits
from model.assets import locked_board
from model.game import Game
from model.levels import first_level
from model.options import has_level_choice
from model.seating import LEVEL
from model.setup import Placed
from model.topology import board_of, topology_of
from model.validation import analyse
from model.validation.plan import Plan, Term
from model.variants import as_played
from model.wording import label
from runtime_player.art import Art, BoardArt, Figure
from runtime_player.cartridge import start_session
from runtime_player.display import Display
from runtime_player.kernel.rules import NOBODY
from runtime_player.manifest import Manifest

_MOST_FACES = 36
_DRAWS = ("random", "weighted", "weighted_cell")


class Level(NamedTuple):
    number: int
    game: Game


class Tally(NamedTuple):
    """A number that players keep an eye on."""

    name: str
    seat: int | None
    start: int


@dataclass(frozen=True)
class Kit:
    """`game` is as it is played, with the options chosen. `whole` is as it was designed."""

    whole: Game
    game: Game
    folder: Path | None
    paper: Paper
    manifest: Manifest
    art: Art
    start: Display
    first_values: tuple[int, ...]
    levels: tuple[Level, ...]
    board: BoardArt  # with room for every one of the levels
    tiling: Tiling
    scenery: frozenset[int]  # the kinds that are printed on the board
    lots: tuple[Lot, ...]

    @cached_property
    def plan(self) -> Plan:
        return analyse(self.game).plan

    @cached_property
    def ops(self) -> set[str]:
        """The words that its cards use."""
        return {step.op for step in steps_of(self.game)} | {one.op for one in terms_of(self.game)}

    @cached_property
    def covers(self) -> int:
        board = self.game.board
        return len(topology_of(board).cells) if board and "cover" in self.ops else 0

    @cached_property
    def draws_lots(self) -> bool:
        """Whether chance has a part that no die plays."""
        draws = (one for one in terms_of(self.game) if one.op in _DRAWS)
        return any(self._faces(one) is None for one in draws)

    @cached_property
    def dice(self) -> list[range]:
        """The faces of each die that the rules roll."""
        dice = Counter(dict.fromkeys(filter(None, map(self._faces, terms_of(self.game))), 1))
        for step in (step for step in steps_of(self.game) if step.op == "roll"):
            count, sides = map(self._number, step.args)
            if sides and sides <= _MOST_FACES:
                dice |= Counter({range(1, sides + 1): count or 1})
        return list(dice.elements())

    def _number(self, term: Term) -> int | None:
        """If it is known before play."""
        if term.op == "option":
            return dict(self.manifest.options)[self.game.options[term.key].name]
        return int(term.key) if term.op == "number" else None

    def _faces(self, term: Term) -> range | None:
        if term.op != "random" or term.args[0].op != "range":
            return None
        ends = [end for end in map(self._number, term.args[0].args) if end is not None]
        is_die = len(ends) == 2 and 0 < ends[1] - ends[0] < _MOST_FACES
        return range(ends[0], ends[1] + 1) if is_die else None

    @cached_property
    def tallies(self) -> list[Tally]:
        """A die shows its own number."""
        sets = (step.args for step in steps_of(self.game) if step.op == "set")
        rolled = {variable.key for variable, value in sets if value.op == "random"}
        return [
            Tally(label(value.name), value.seat, first)
            for value, first in zip(self.manifest.values, self.first_values, strict=True)
            if value.shown and value.sort == "number"
            if value.name in self.plan.variables.keys() - rolled
        ]

    def player(self, seat: int) -> str:
        return label(self.manifest.players[seat])

    def name_of(self, *sides: Side) -> str:
        names = (saying.name_token(self.manifest, saying.Token(*side)) for side in sides)
        return " / ".join(map(str, names))

    def portrait(self, side: Side) -> Figure:
        """At full size on any layer, and with the whole of a long token."""
        owner = None if side.owner == NOBODY else self.manifest.players[side.owner]
        return figure_of(self.game, Placed(self.manifest.kinds[side.kind], owner), self.folder)


def kit_for(
    game: Game, options: Mapping[str, int | bool], folder: Path | None, paper: Paper
) -> Kit:
    cartridge, played = make_cartridge(game, options, folder), as_played(game, options)
    levels = _levels(game, options)
    board = _board_for_all(levels, folder) if levels else cartridge.art.board
    tiling = tiling_of(board.layout, paper)
    check_length(tiling.sheets)
    session = start_session(cartridge)
    session.hurry()
    while session.console.is_clock_stopped() and not session.console.is_still():
        session.skip_wait()  # a ticking game cannot be hurried
    match, manifest = session.match, cartridge.manifest
    first_values = tuple(match.rules.value(slot) for slot in range(len(manifest.values)))
    scenery = frozenset[int]() if levels else scenery_of(played)
    needed = lots_of(played, match, [level.game for level in levels])
    lots = tuple(lot for lot in needed if lot.front.kind not in scenery)
    return Kit(
        game, played, folder, paper, manifest, cartridge.art, session.display, first_values,
        levels, board, tiling, scenery, lots,
    )  # fmt: skip


def _levels(game: Game, options: Mapping[str, int | bool]) -> tuple[Level, ...]:
    """The first of them, if one board can serve them all and none was asked for."""
    board = board_of(game)
    is_plain = board is not None and (board.shape, board.outline) in _PLAIN_BOARDS
    if not has_level_choice(game) or LEVEL in options or not is_plain:
        return ()
    numbers = range(first_level(game), len(game.levels) + 1)[: limits.PRINTED_LEVELS]
    return tuple(Level(one, as_played(game, {**options, LEVEL: one})) for one in numbers)


_PLAIN_BOARDS = (("square", "rhombus"), ("hex", "rhombus"))


def _board_for_all(levels: tuple[Level, ...], folder: Path | None) -> BoardArt:
    boards = [level.game.board for level in levels if level.game.board]
    changes = {
        "columns": max(board.columns for board in boards),
        "rows": max(board.rows for board in boards),
        "cut": boards[0].cut if len({board.cut for board in boards}) == 1 else None,
    }
    return board_art(
        locked_board(levels[0].game, boards[0]).model_copy(update=changes), folder, levels[0].game
    )
