"""Checks the speed and the timers, and adds to a plan what timers and held keys need."""

from dataclasses import replace

from model import limits
from model.cards import Call, Name, Number
from model.game import Game, Move, Rule, Variable
from model.keys import BUILT_IN_KEYS
from model.paths import get_at
from model.validation.actions import key_name, key_names
from model.validation.findings import Findings
from model.validation.plan import Origin, Plan, Routine, Step, Term, VariablePlan, compound
from model.validation.problem import Fix
from model.vocabulary.clock import HELD_KEYS, TIMER_WORDS
from model.vocabulary.word import Need, Role, Sort
from model.wording import phrase

SPEED_PATH = ("cover", "ticks")
USUAL_SPEED = 8
WHOSE = Term("local", Sort.PLAYER, key="\nwhose")


class Grip(Move):
    """Holding a key or letting go of it. As a move, it reaches replays, bots and the debugger."""

    holds: bool = True


class CountDown(Rule):
    """It runs before all other rules of its event."""


def check_speed(game: Game, plan: Plan, findings: Findings) -> None:
    name = game.cover.ticks
    if isinstance(name, int):
        return
    sources = speed_sources(game, plan)
    if name not in sources:
        message = phrase("No option or variable of the game gives “{name}” a number.", name=name)
        findings.unknown(SPEED_PATH, message, name, sources)
        return
    for field in ("options", "variables"):
        for index, part in enumerate(getattr(game, field)):
            if part.name == name:
                findings.uses[field, index].append(SPEED_PATH)
                if isinstance(part.value, Number) and not 0 < part.value.value <= limits.TICK_RATE:
                    message = phrase(
                        "A clock ticks from 1 to {most} times a second.", most=limits.TICK_RATE
                    )
                    findings.warn((field, index, "value"), message)


def first_speed(game: Game) -> int:
    """Ticks a second as far as can be told before play, or 0 for a game of turns."""
    speed = game.cover.ticks
    if isinstance(speed, int):
        return speed
    values = {part.name: part.value for part in (*game.variables, *game.options)}
    value = values.get(speed)
    if isinstance(value, Name):
        value = values.get(value.name)
    return max(1, min(value.value, limits.TICK_RATE)) if isinstance(value, Number) else USUAL_SPEED


def speed_sources(game: Game, plan: Plan) -> list[str]:
    """The options and variables that could set the speed of the clock."""
    numbers = (one for one in plan.variables.values() if one.sort is Sort.NUMBER)
    variables = [one.part.name for one in numbers if one.home == "game"]
    return [option.name for option in game.options if option.sort == "number"] + variables


def check_timers(game: Game, plan: Plan, findings: Findings) -> None:
    for holder, word in findings.words.items():
        if word.id not in TIMER_WORDS:
            continue
        path = (*holder, "args", 0)
        while isinstance(value := get_at(game, path), Call) and value.args:
            path = (*path, "args", 0)  # inside “of” and “at”
        timer = plan.variables.get(value.name) if isinstance(value, Name) else None
        if timer is None or timer.sort is not Sort.NUMBER:
            continue
        if not timer.part.counts_down:
            declared = next((one for one, uses in findings.uses.items() if path in uses), None)
            fix = declared and Fix(phrase("Make it a timer"), (*declared, "counts_down"), True)
            message = phrase("“{name}” is not a timer.", name=timer.part.name)
            findings.error(path, message, fix=fix or None)
        elif word.id == "runs_out" and (timer.home == "cell" or path[:-2] != holder):
            message = phrase("A rule can wait for a timer of the game, a player or its own token.")
            findings.error(path, message, phrase("Give just the name of such a timer."))


def with_clockwork(game: Game, plan: Plan) -> Plan:
    behaviours = (plan.game, *plan.tokens)
    outer = [*plan.worth, *(t for one in behaviours for r in one.routines() for t in r.terms())]
    terms = (term for one in outer for term in one.walk()) if game.cover.ticks else ()
    used = {key_asked(game, term) for term in terms}
    held = {name: _key_term(at) for at, name in enumerate(key_names(game)) if name in used}
    flags = {
        held_variable(name): VariablePlan(Variable(name=held_variable(name)), "player", Sort.FLAG)
        for name in held
    }
    grips = tuple(_grip(*key, holds) for key in held.items() for holds in (True, False))
    has_timers = any(one.part.counts_down for one in plan.variables.values())
    own = replace(
        plan.game,
        moves=plan.game.moves + grips,
        rules=plan.game.rules + ((_count_down(game),) if has_timers else ()),
    )
    return replace(plan, variables={**plan.variables, **flags}, game=own)


def as_announced(plan: Plan, event: Term) -> Term:
    """A timer that runs out waits in line like a game's own event, with the player who has it."""
    if event.op != "runs_out":
        return event
    name = event.args[0].key
    whose = (WHOSE,) if plan.variables[name].home == "player" else ()
    return compound("announced", Sort.EVENT, (Term("event", Sort.NAME, key=end_of(name)), *whose))


def end_of(timer: str) -> str:
    return f"{timer} runs out"


def held_variable(key: str) -> str:
    return f"{key} key held"


def key_asked(game: Game, term: Term) -> str | None:
    """The name of the key that a condition asks to be held."""
    if term.op == "held":
        return key_name(game, term.args[0])
    return HELD_KEYS[term.op][0] if term.op in HELD_KEYS else None


def _key_term(place: int) -> Term:
    own = place - len(BUILT_IN_KEYS)
    if own < 0:
        return Term(f"{BUILT_IN_KEYS[place]}_key", Sort.KEY)
    return Term("own_key", Sort.KEY, key=own)


def _grip(key: str, term: Term, holds: bool) -> Routine[Move]:
    word = f"{key}_held" if key in BUILT_IN_KEYS else f"held({key})"
    name = f"Hold {key}" if holds else f"Release {key}"
    flag = Term("variable", Sort.FLAG, key=held_variable(key), needs=Need.POSITION)
    test = compound("not", Sort.FLAG, (flag,)) if holds else flag
    steps = (
        Step("require", Role.REQUIRE, (test,), f"require {'not ' * holds}{word}"),
        Step("set", Role.ACTION, (flag, Term("yes" if holds else "no", Sort.FLAG)), name),
    )
    # Laws leave passes alone.
    part = Grip.model_validate({"name": name, "key": key, "passes": "any_time", "holds": holds})
    return Routine(part, Origin(None, SPEED_PATH), steps, key=term)


def _count_down(game: Game) -> Routine[Rule]:
    event = Term("tick" if game.cover.ticks else "turn_ends", Sort.EVENT)
    step = Step("count_down", Role.ACTION, (), "count the timers down")
    return Routine(CountDown(name="Timers count down"), Origin(None, ("cover",)), (step,), event)
