"""Makes the builds that gather a playtest's fuller statistics."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from generators.art import layout_of
from generators.compiler import BrokenGame, Build, compile_game
from generators.dials import Dial, dials_of, turned
from generators.kernel.front_end import read_program
from generators.optimiser import optimise
from generators.part_paths import parts_of
from generators.targets.wasm import print_wasm
from model.game import Game
from model.setup import all_placements
from model.text import write_rules
from model.topology import topology_of
from model.validation import analyse
from model.validation.playability import may_be_legal
from model.variants import as_played
from model.wording import Explained, Phrase
from runtime_player.console.bot import Bot
from runtime_player.playtest.build import SurveyBuild
from runtime_player.playtest.kernel.census import Census
from runtime_player.playtest.kernel.explorer import Explorer
from runtime_player.playtest.kernel.holdings import Holdings
from runtime_player.playtest.kernel.meter import Meter
from runtime_player.playtest.kernel.standings import Standings
from runtime_player.playtest.kernel.surveyor import Surveyor
from runtime_player.wasm import Machine, WasmModule

__all__ = ["dials_of", "make_survey", "surveyor_module", "sweep_builds"]

Options = Mapping[str, int | bool]

_HOT = ("Rules.play_out", "Rules.step", "Rules.draw_move", "Rules.play", "Rules.list_moves")


def make_survey(game: Game, options: Options | None = None, *, quick: bool = False) -> SurveyBuild:
    """Raises BrokenGame. A `quick` build is made sooner and plays the same games more slowly."""
    compiled = compile_game(game, options, Build.SURVEY)
    manifest, played = compiled.manifest, as_played(game, options)
    assert played.board is not None
    analysis = analyse(played)
    behaviours = (*analysis.plan.tokens, analysis.plan.game)
    rules = dict.fromkeys(rule.part.name for one in behaviours for rule in one.rules)
    moves = (move for one in behaviours for move in one.moves)
    topology = topology_of(played.board)
    teams = [player.team or seat for seat, player in enumerate(played.players)]
    set_out = {placed.token for placed in all_placements(played).values()}
    build = SurveyBuild(
        manifest=manifest,
        text=write_rules(game),
        rules=print_wasm(compiled.program if quick else optimise(compiled.program, *_HOT)),
        surveyor=surveyor_module(),
        parts=parts_of(game, manifest),
        sides=tuple(map(teams.index, teams)),
        colours=tuple(player.colour for player in played.players),
        layout=layout_of(played.board),
        cells=tuple(sorted(x + y * manifest.columns for x, y in topology.route)),
        set_out=frozenset(map(manifest.kinds.index, set_out)),
        has_worth=bool(analysis.plan.worth),
        possible=frozenset(n for n, move in enumerate(moves, 1) if may_be_legal(move, topology)),
        rule_sources=tuple(map(manifest.sources.index, rules)),
        warned=frozenset(problem.path for problem in analysis.problems),
    )
    Machine(build.rules, build.surveyor)  # or else every worker would compile the machine code
    return build


def sweep_builds(
    game: Game, options: Options, dial: Dial, values: Iterable[int], *, quick: bool = False
) -> Iterator[tuple[int, SurveyBuild | Phrase]]:
    """Compiles each as it is asked for. A phrase says why that value cannot be played."""
    for value in values:
        try:
            yield value, make_survey(*turned(game, options, dial, value), quick=quick)
        except BrokenGame as broken:
            yield value, broken.problems[0].message
        except Explained as refusal:
            yield value, refusal.message


@cache
def surveyor_module() -> WasmModule:
    return print_wasm(read_program(Surveyor, Census, Holdings, Meter, Standings, Explorer, Bot))
