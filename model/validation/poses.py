"""Checks the states that cards name, and adds to a plan what keeps track of sprites' states."""

from dataclasses import replace

from model.game import Game, Token, Variable
from model.paths import Path
from model.reels import sprite_of
from model.validation.clock import CountDown
from model.validation.findings import Findings
from model.validation.names import Names
from model.validation.plan import Behaviour, Origin, Plan, Routine, Step, Term, VariablePlan
from model.vocabulary.sprites import SPRITE_WORDS
from model.vocabulary.word import Role, Sort
from model.wording import phrase

POSE_VARIABLE = "sprite_pose"
POSE_TICKS_VARIABLE = "sprite_ticks"
POSE_VARIABLES = tuple(
    VariablePlan(Variable(name=name), "token", Sort.NUMBER)
    for name in (POSE_VARIABLE, POSE_TICKS_VARIABLE)
)
_TIMED = {"animation_ends", "is_playing"}


def declare_states(game: Game, names: Names) -> None:
    """States of one name in several sprites are one, so a trait can play it on any token."""
    declared: dict[str, Path] = {}
    for index, sprite in enumerate(game.sprites):
        for at, state in enumerate(sprite.states):
            declared.setdefault(state.name, ("sprites", index, "states", at))
    for name, path in declared.items():
        names.declare(name, Term("sprite_state", Sort.STATE, key=name), path)


def with_poses(game: Game, plan: Plan, findings: Findings) -> Plan:
    """A token on a cell needs variables only if its rules or its first state depend on them."""
    _check_states(game, findings)
    used = [_words_in(one) for one in plan.tokens]
    kept = {one.part.name: one for one in POSE_VARIABLES[: 2 if game.cover.ticks else 1]}
    on_cells = {kind: token for kind, token in enumerate(game.tokens) if not token.free}
    mirrors = any("mirror" in used[kind] for kind in on_cells)  # which lasts through `become`
    posed = {
        kind
        for kind, token in on_cells.items()
        if used[kind] or (mirrors and token.look.sprite) or _starts_with_an_end(game, token)
    }
    if posed:
        starts = dict.fromkeys(kept, Term("number", Sort.NUMBER, key=0))
        tokens = tuple(
            replace(one, starts={**one.starts, **starts}) if kind in posed else one
            for kind, one in enumerate(plan.tokens)
        )
        plan = replace(plan, tokens=tokens, variables={**plan.variables, **kept})
    is_timed = bool(game.sprites) and not _TIMED.isdisjoint(_words_in(plan.game).union(*used))
    if not (game.cover.ticks and (posed or is_timed)):
        return plan
    step = Step("age_poses", Role.ACTION, (), "let the sprites play on")
    tick = Term("tick", Sort.EVENT)
    rule = Routine(CountDown(name="Sprites play on"), Origin(None, ("board",)), (step,), tick)
    return replace(plan, game=replace(plan.game, rules=(*plan.game.rules, rule)))


def _check_states(game: Game, findings: Findings) -> None:
    for declared, uses in list(findings.uses.items()) if game.sprites else ():
        if declared[0] != "sprites" or declared[2:3] != ("states",):
            continue
        name = game.sprites[int(declared[1])].states[int(declared[3])].name
        for use in (one for one in uses if one[0] == "tokens"):
            token = game.tokens[int(use[1])]
            sprite = sprite_of(game, token.look)
            has_it = sprite and any(state.name == name for state in sprite.states)
            if not (has_it or any(heir.extends == token.name for heir in game.tokens)):
                message = phrase(
                    "“{token}” has no sprite with the state “{name}”.", token=token.name, name=name
                )
                findings.warn(use, message, phrase("Choose its sprite, or add the state to that."))


def _words_in(behaviour: Behaviour) -> set[str]:
    routines = list(behaviour.routines())
    steps = (step.op for routine in routines for step in routine.walk())
    terms = (term.op for routine in routines for one in routine.terms() for term in one.walk())
    return {*steps, *terms} & SPRITE_WORDS


def _starts_with_an_end(game: Game, token: Token) -> bool:
    sprite = sprite_of(game, token.look)
    return bool(game.cover.ticks and sprite and sprite.states and sprite.states[0].times)
