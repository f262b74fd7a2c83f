"""An export's builds. Variants that differ only in board and zones share one where they can."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from generators.art.boards import draw_board
from generators.art.spaces import printed_spaces
from generators.cartridges import art_for_play
from generators.compiler import BrokenGame, Build, CompiledGame, compile_game
from generators.compiler.grid import grid_of
from model import limits
from model.game import Area, Board, Game
from model.validation import Problem, analyse
from model.variants import as_played
from model.wording import phrase
from runtime_player.art import Art
from runtime_player.edition import Chosen
from runtime_player.packed import LevelBoard, fitted

_SMALL_SIDE = 32  # larger boards have a lattice of their own, so that these stay quick to play


@dataclass(frozen=True)
class OpenBuild:
    compiled: CompiledGame
    art: Art


@dataclass(frozen=True)
class Demand:
    """What a variant asks of its build. `fixed` is all that is compiled in, but for the board.

    `painted` are its own cells for the zones that are left open.
    """

    fixed: Hashable
    left_open: frozenset[str]
    board: Board
    painted: tuple[Area, ...]

    def __hash__(self) -> int:
        """A board's own hash leaves out its cut."""
        return hash((self.fixed, self.board, self.board.cut, self.painted))


class Builds:
    """Raises BrokenGame if a variant cannot be played, or if there would be too many builds.

    Each demand comes with the options of a variant that makes it. The first gets the first build.
    """

    def __init__(
        self, game: Game, demands: dict[Demand, Chosen], folder: Path | None, build: Build
    ) -> None:
        self._game, self._demands, self._folder, self._build = game, demands, folder, build
        self.builds: list[OpenBuild] = []
        self.boards: list[LevelBoard] = []
        self.places: dict[Demand, tuple[int, int]] = {}
        """The numbers of each demand's build and board."""
        groups: defaultdict[Hashable, list[Demand]] = defaultdict(list)
        # A device holds only the first build, so if that is large the small boards join it.
        is_one_size = build is Build.SMALL and _is_large(next(iter(demands)).board)
        for demand in demands:
            is_large = is_one_size or _is_large(demand.board)
            groups[demand.fixed, _family(demand), is_large].append(demand)
        check_builds(game, len(groups))
        for group in groups.values():
            if len(group) > 1 and (shared := self._shared(group)):
                self._add(shared, group)
                continue
            check_builds(game, len(self.builds) + len(group))
            for demand in group:
                self._add(self._compiled(demand), [demand])

    def _shared(self, group: Sequence[Demand]) -> CompiledGame | None:
        """None if each needs a build of its own, which also tells whose any error is."""
        narrowest, *_, widest = sorted(group, key=lambda one: one.board.columns)
        lowest, *_, highest = sorted(group, key=lambda one: one.board.rows)
        # The rules may name a cell that the smallest do not reach.
        smallest = (as_played(self._game, self._demands[one]) for one in (narrowest, lowest))
        if not any(analyse(played).errors for played in smallest):
            with suppress(BrokenGame):
                return self._compiled(group[0], (widest.board.columns, highest.board.rows))
        return None

    def _compiled(self, demand: Demand, lattice: tuple[int, int] | None = None) -> CompiledGame:
        chosen = self._demands[demand]
        try:
            return compile_game(
                self._game, chosen, self._build, left_open=demand.left_open, lattice=lattice
            )
        except BrokenGame as error:
            said = ", ".join(f"{name} = {value}" for name, value in chosen.items())
            first = phrase("The game cannot be played with {options}.", options=said)
            problems = (replace(one, message=first.then(one.message)) for one in error.problems)
            raise BrokenGame(tuple(problems)) from error

    def _add(self, compiled: CompiledGame, demands: Sequence[Demand]) -> None:
        art = art_for_play(self._game, self._demands[demands[0]], self._folder, compiled.manifest)
        build = OpenBuild(compiled, art)
        for demand in demands:
            self.places[demand] = len(self.builds), len(self.boards)
            played = as_played(self._game, self._demands[demand])
            self.boards.append(_level_board(demand.board, played, build))
        self.builds.append(build)


def check_builds(game: Game, count: int) -> None:
    if count > limits.BUILDS:
        message = phrase(
            "An export holds at most {most} versions of the rules, and this game needs more.",
            most=limits.BUILDS,
        )
        hint = phrase(
            "Each number of players counts, each value of an option that sizes the board, "
            "and each value that a level works out for a zone or a variable. So does each size "
            "of a board that wraps, and each track or graph."
        )
        raise BrokenGame((Problem(("levels" if game.levels else "board",), message, hint),))


def _family(demand: Demand) -> Hashable:
    """Boards of one family have the same steps between the cells that they have in common."""
    board = demand.board
    if board.shape not in ("square", "hex"):
        return demand
    return board.wrap_columns * board.columns, board.wrap_rows * board.rows


def _is_large(board: Board) -> bool:
    return max(board.columns, board.rows) > _SMALL_SIDE


def _level_board(board: Board, played: Game, build: OpenBuild) -> LevelBoard:
    grid, manifest = grid_of(board), build.compiled.manifest
    spaces = printed_spaces(played, board, None)
    art = replace(draw_board(board, build.art.board.background, spaces), background=None)
    art = (
        art if build.art.board.coordinates or not build.art.table else replace(art, coordinates=())
    )
    if (lattice := (manifest.columns, manifest.rows)) != (board.columns, board.rows):
        art = replace(art, layout=replace(art.layout, lattice=lattice))
    sets = [measure(grid, played) for measure in build.compiled.measures] or [grid.everywhere]
    return LevelBoard(art, tuple(fitted(cells, board.columns, manifest) for cells in sets))
