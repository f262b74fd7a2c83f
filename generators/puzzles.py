"""Makes the build that solves a puzzle, and runs it on one level after another."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from threading import Event

from generators.compiler import BrokenGame, Build, compile_game
from generators.optimiser import optimise
from generators.targets.wasm import print_wasm
from model.game import Game
from model.options import has_level_choice, option_values
from model.seating import LEVEL
from model.validation import analyse
from model.variants import as_played
from model.wording import Explained, phrase
from runtime_player.manifest import Manifest
from runtime_player.playtest.solving import Attempt, Bounds, Solving, solve
from runtime_player.wasm import WasmModule

Chosen = Mapping[str, int | bool | str]


def make_puzzle(game: Game, options: Chosen) -> tuple[Manifest, WasmModule]:
    """Raises Explained for a game that is no puzzle."""
    played = as_played(game, options)
    if played.cover.ticks:
        raise Explained(phrase("The solver is for games of turns, and this one has a clock."))
    if len(played.players) > 1:
        raise Explained(phrase("The solver is for games of one player."))
    try:
        compiled = compile_game(played, build=Build.SOLVER)
    except BrokenGame as broken:
        raise Explained(broken.problems[0].message) from broken
    plan = analyse(played).plan
    routines = [routine for one in (plan.game, *plan.tokens) for routine in one.routines()]
    if any(step.op in ("roll", "ask", "quiz") for one in routines for step in one.walk()):
        raise Explained(phrase("The solver cannot follow dice or questions."))
    if any(t.op == "times_seen" for one in routines for top in one.terms() for t in top.walk()):
        raise Explained(phrase("The solver cannot follow rules that count repeated positions."))
    return compiled.manifest, print_wasm(optimise(compiled.program, "Solver._expand"))


def solve_each(
    game: Game,
    wanted: Iterable[Chosen],
    bounds: Bounds,
    stop: Event,
    compiler: AbstractContextManager[object] = nullcontext(),  # noqa: B008
) -> Iterator[Attempt]:
    """Each attempt starts as searching and ends with a verdict. `compiler` is held to compile."""
    for chosen in wanted:
        if stop.is_set():
            return
        options = option_values(game, chosen)
        yield Attempt(options, Solving())
        with compiler:
            puzzle = make_puzzle(game, chosen)
        yield from (Attempt(options, solving) for solving in solve(*puzzle, bounds, stop))


def every_level_of(game: Game, chosen: Mapping[str, int | bool | str]) -> list[Chosen]:
    """The options for each. A level keeps its own values for those that are not chosen."""
    if not has_level_choice(game):
        return [chosen]
    return [{**chosen, LEVEL: number} for number in range(1, len(game.levels) + 1)]
