"""Checks the effects of playing cards, and writes them out wherever one is done."""

from dataclasses import replace
from typing import Any

from model import limits
from model.cards import Card
from model.game import Game
from model.validation.plan import Behaviour, Routine, Step, Term
from model.validation.routines import ACTION_ROLES, RoutineChecker
from model.validation.scope import Scope
from model.vocabulary.word import Need, Role, Sort
from model.wording import phrase


def check_effects(game: Game, routines: RoutineChecker, clock: Need) -> tuple[Step, ...]:
    """One `effect` step for all the rows that have the same cards, with their kinds as its key."""
    findings, kind = routines.findings, len(game.tokens)
    needs = Need.POSITION | Need.CHANCE | Need.CARD | clock
    effects: dict[tuple[Card, ...], tuple[Step, list[int]]] = {}
    for index, table in enumerate(game.tables):
        for at, entry in enumerate(table.entries):
            path = ("tables", index, "entries", at)
            scope = Scope(needs, entry.name, ACTION_ROLES)
            findings.scopes[path] = scope
            if entry.cards:
                steps = routines.cards(entry.cards, path, scope)
                origin = routines.locator.origin(path)
                effect = Step("effect", Role.CONTROL, (), entry.name, steps, origin=origin)
                effects.setdefault(entry.cards, (effect, []))[1].append(kind + at)
                if any(step.op == "do_effect" for step in effect.walk()):
                    hint = phrase("Announce an event of your own, and let a rule do the other.")
                    findings.error(path, phrase("One effect cannot do another."), hint)
        kind += len(table.entries)
    if sum(effect.size for effect, _ in effects.values()) > limits.ROUTINE_SIZE:
        hint = phrase("Let rows share one effect, and put what differs in a column.")
        findings.error(("tables", 0), phrase("The effects are too large in all."), hint)
    return tuple(
        replace(effect, args=(Term("rows", Sort.KINDS, key=tuple(kinds)),))
        for effect, kinds in effects.values()
    )


def with_effects(behaviour: Behaviour, effects: tuple[Step, ...]) -> Behaviour:
    def written(steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(
            replace(step, steps=effects)
            if step.op == "do_effect"
            else replace(step, steps=written(step.steps), otherwise=written(step.otherwise))
            for step in steps
        )

    def done(routines: tuple[Routine[Any], ...]) -> tuple[Routine[Any], ...]:
        return tuple(replace(routine, steps=written(routine.steps)) for routine in routines)

    if not effects:
        return behaviour
    return replace(behaviour, moves=done(behaviour.moves), rules=done(behaviour.rules))
