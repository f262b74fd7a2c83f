"""What the engine is told about the clock, the keys and the looks that depend on the state."""

from generators.compiler import code
from generators.compiler.assembly import Assembly
from generators.compiler.engine.clockwork import Keeper
from generators.compiler.frame import Frame
from generators.compiler.moves import MoveBounds
from generators.compiler.sprite_facts import sprite_givens
from generators.kernel.specialise import Givens
from generators.kernel.tree import Return
from model import limits
from model.game import Look, Move
from model.validation.actions import key_number
from model.validation.clock import Grip, first_speed
from model.validation.looks import faced_by
from model.validation.plan import Routine, Term
from model.validation.poses import POSE_VARIABLE
from model.vocabulary.word import Need, Role, Sort
from runtime_player.kernel.rules import FAINT, HOLDS, NOTHING, RELEASES, TRAILS, TURNS


def compile_speed(assembly: Assembly) -> None:
    speed, options = assembly.game.cover.ticks, [one.name for one in assembly.game.options]
    if isinstance(speed, int):
        term = Term("number", Sort.NUMBER, key=speed)
    elif speed in options:
        term = Term("option", Sort.NUMBER, key=options.index(speed))
    else:
        term = Term("variable", Sort.NUMBER, key=speed)
    frame = Frame.of(assembly, None, "", code.ZERO)
    assembly.supply("wanted_speed", (Return(frame.value(term)),))


def clock_givens(assembly: Assembly, bounds: MoveBounds) -> Givens:
    speed = assembly.game.cover.ticks
    is_crowded = bounds.grouped + bounds.single > limits.MOVES
    return {
        "TICK_RATE": first_speed(assembly.game),
        "TOP_TICK_RATE": limits.TICK_RATE if isinstance(speed, str) else speed,
        "MOVE_KEYS": move_keys(assembly),
        "HOLDS_KEYS": any(isinstance(move.part, Grip) for _, move in assembly.moves),
        "GUARDS_MAY_FAULT": bool(speed) and (is_crowded or _guards_work_out_numbers(assembly)),
    }


def look_givens(assembly: Assembly) -> Givens:
    game = assembly.game
    looks = [
        token.look.model_copy(update={"faces": faced_by(game, assembly.plan, kind)})
        for kind, token in enumerate(game.tokens)
    ]
    faced, storage = {POSE_VARIABLE, *(look.faces for look in looks)}, assembly.storage
    variables = (*(slot.variable for slot in storage.slots), *storage.marks)
    return {
        **sprite_givens(assembly),
        "STYLES": any(map(_style_of, looks)),
        "FACED": [int(one is not None and one.part.name in faced) for one in variables],
        "KIND_STYLES": [_style_of(look) for look in looks],
        "KIND_FACINGS": [_facing_of(assembly, look) for look in looks],
    }


def move_keys(assembly: Assembly) -> list[int]:
    return [0, *(_key_of(assembly, move) for _, move in assembly.moves)]


def _key_of(assembly: Assembly, routine: Routine[Move]) -> int:
    key, move = key_number(assembly.game, routine.key), routine.part
    return key + (HOLDS if move.holds else RELEASES) if isinstance(move, Grip) else key


def _guards_work_out_numbers(assembly: Assembly) -> bool:
    """Or try moves out, whose actions may."""
    laws = [law for one in (assembly.plan.game, *assembly.plan.tokens) for law in one.laws]
    moves = [move for _, move in assembly.moves]
    steps = [step for law in laws for step in law.steps]
    steps += [step for move in moves for step in move.steps]
    guards = (s for s in steps if s.role in (Role.PICK, Role.REQUIRE) or s.op in _FORESEEN)
    outer = [arg for step in guards for arg in step.args]
    outer += [move.trigger for move in moves if move.trigger]
    return any(
        (term.sort is Sort.NUMBER and term.args) or term.needs & (Need.TRIAL | Need.THREATS)
        for one in outer
        for term in one.walk()
    )


_FORESEEN = ("let", "go", "place", "drop_in")
"""Cards whose values may be worked out to tell whether a move is legal."""


def _style_of(look: Look) -> int:
    turning = 0 if look.faces is None else TRAILS if look.shape == "trail" else TURNS
    return turning + FAINT * look.faint_for_rivals


def _facing_of(assembly: Assembly, look: Look) -> int:
    """The variable's slot or mark times 4, plus its Keeper."""
    if look.faces is None:
        return NOTHING
    storage, home = assembly.storage, assembly.plan.variables[look.faces].home
    if home in ("game", "player"):
        return storage.first_slot(look.faces) * 4 + Keeper[home.upper()]
    return storage.mark_number(look.faces) * 4 + Keeper[home.upper()]
