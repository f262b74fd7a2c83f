"""Compiles a game's rules to a kernel program."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from inspect import getmembers, isfunction

from generators.compiler import words
from generators.compiler.acting import noting_acts
from generators.compiler.assembly import Assembly
from generators.compiler.buttons import on_buttons
from generators.compiler.clock_facts import compile_speed, move_keys
from generators.compiler.code import read_engine
from generators.compiler.engine import recorded
from generators.compiler.engine.perft import Perft
from generators.compiler.engine.playouts import Playouts
from generators.compiler.engine.rules import Rules
from generators.compiler.engine.solver import Solver
from generators.compiler.events import compile_endings, compile_rules
from generators.compiler.facts import givens_of, manifest_of
from generators.compiler.gauges import NO_GAUGES, READ_GAUGE, Gauges, compile_gauges
from generators.compiler.moves import compile_moves
from generators.compiler.outline import Measure
from generators.compiler.planned_move import planned_moves
from generators.compiler.readouts import compile_readouts
from generators.compiler.relevance import solver_givens
from generators.compiler.setting_up import compile_setup
from generators.compiler.sizing import Sizing
from generators.compiler.threats import compile_threats
from generators.compiler.tracing import Question, Site, Tracing
from generators.kernel.specialise import specialise
from generators.kernel.tree import Program
from model.game import Game, Setup
from model.options import option_values
from model.validation import BrokenGame, analyse
from model.validation.plan import Term
from model.variants import as_played
from runtime_player.kernel import rules as protocol
from runtime_player.manifest import Manifest

__all__ = ["BrokenGame", "Build", "CompiledGame", "compile_game", "words"]

_OFFERED = (
    "new_rules",
    *(f"Rules.{name}" for name, _ in getmembers(protocol.Rules, isfunction) if name[0] != "_"),
)
_RECORDING = ("Rules.equip", "Rules.record", "Rules.ask", "Rules.write_tokens")
_FOR_TIMELINES = ("Rules.arrange", "Rules.play_steps", "Rules.turn_holder", "Rules.keep_stills_in")


class Build(Enum):
    PLAY = auto()
    SMALL = auto()  # plays the same games in little memory, with no timeline or recording
    PLAYOUT = auto()  # keeps no journal, and adds `Playouts` and `Perft`
    SOLVER = auto()  # the same, but it adds `Solver`
    SURVEY = auto()  # its journal also says which move or rule acts
    TRACE = auto()  # its journal can also say which card runs, and what that card sees
    QUESTIONS = auto()  # the same, but only its questions say what they see
    GAUGES = auto()  # a host can ask what the cards of any move would see, legal or not


_SEARCHES: dict[Build, tuple[type, ...]] = {
    Build.PLAYOUT: (Playouts, Perft),
    Build.SOLVER: (Solver,),
}


@dataclass(frozen=True)
class CompiledGame:
    program: Program
    manifest: Manifest
    # What the notes and the queue of a trace build refer to.
    sites: tuple[Site, ...] = ()
    own_events: tuple[Term, ...] = ()
    token_marks: int = 0
    gauges: Gauges = NO_GAUGES
    measures: tuple[Measure, ...] = ()  # of the sets that an open outline is supplied with
    sizing: Sizing | None = None  # of a small build, which it can make smaller still


def compile_game(
    game: Game,
    options: Mapping[str, int | bool | str] | None = None,
    build: Build = Build.PLAY,
    questions: Sequence[Question] = (),
    *,
    left_open: frozenset[str] | None = None,
    lattice: tuple[int, int] | None = None,
) -> CompiledGame:
    """Raises BrokenGame if the game has errors, and BadOption for an option that it lacks.

    With `left_open`, a host supplies the set-up and the options and first values of those names.
    With a `lattice` too, it supplies any board of at most so many columns and rows, and the zones
    among those names. The board must be square or hex, and wrap only along a side that is whole.
    """
    played = as_played(game, options) if not analyse(game).errors else game
    if lattice and played.board:
        whole = {"columns": lattice[0], "rows": lattice[1], "outline": "rhombus"}
        board = played.board.model_copy(update={**whole, "cut": None, "sized_by": None})
        played = played.model_copy(update={"board": board, "setup": Setup()})
    analysis = analyse(played)
    if analysis.errors:
        raise BrokenGame(analysis.errors)
    asked = [question.term for question in questions]
    assembly = Assembly(played, analysis.plan, asked, has_open_outline=bool(lattice))
    assembly.left_open = left_open
    traces = build in (Build.TRACE, Build.QUESTIONS)
    tracing = assembly.tracing = Tracing(assembly, build is Build.TRACE) if traces else None
    compile_setup(assembly)
    compile_speed(assembly)
    moves = planned_moves(assembly)
    bounds = compile_moves(assembly, moves)
    compile_rules(assembly)
    compile_endings(assembly)
    compile_readouts(assembly)
    compile_threats(assembly, moves, singly=build is Build.GAUGES)
    gauges = compile_gauges(assembly, moves) if build is Build.GAUGES else NO_GAUGES
    if tracing:
        tracing.compile_guards(moves)
        tracing.compile_questions(questions)
    manifest = manifest_of(assembly, option_values(game, options or {}))
    if build is Build.SMALL:
        kept = frozenset(_OFFERED) - {*_FOR_TIMELINES, *_RECORDING, "Rules.list_moves"}
        givens = {
            **givens_of(assembly, bounds),
            "MOVE_KEYS": on_buttons(played, move_keys(assembly)),
        }
        sizing = Sizing(assembly, bounds, givens, kept)
        measures = tuple(assembly.outline.measures.values())
        return CompiledGame(sizing.program(None), manifest, measures=measures, sizing=sizing)
    searches = _SEARCHES.get(build, ())
    offered = {*_OFFERED, *_RECORDING} - set(_FOR_TIMELINES if searches else ())
    for_solver = solver_givens(assembly) if build is Build.SOLVER else {}
    engine = read_engine(recorded.Rules if traces else Rules, *searches)
    exports = [name for name in engine.exports if name in offered or name[:6] != "Rules."]
    functions = assembly.functions.values()
    program = specialise(
        engine,
        {
            **givens_of(assembly, bounds),
            **for_solver,
            "JOURNALS": not searches,
        },
        noting_acts(functions) if build is Build.SURVEY else functions,
        assembly.tables.values(),
        cell_count=assembly.grid.cell_count,
        exports=[*exports, READ_GAUGE] if build is Build.GAUGES else exports,
    )
    return CompiledGame(
        program,
        manifest,
        tuple(tracing.sites) if tracing else (),
        tuple(assembly.own_events.values()),
        len(assembly.storage.token_marks),
        gauges,
        tuple(assembly.outline.measures.values()),
    )
