"""Mixes traits into tokens and into other traits."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from model import limits
from model.game import Behaving, Game, Move, Rule, Trait, TraitUse
from model.paths import Path
from model.validation.plan import Behaviour, Routine, Term
from model.validation.routines import RoutineChecker
from model.validation.scope import UNSURE, Meaning, Scope
from model.vocabulary.word import Need, Slot, Sort
from model.wording import phrase

# An argument may end up in a require, or in the condition of a forced move.
_BARRED = UNSURE | Need.HERE


@dataclass(frozen=True)
class CheckedTrait:
    trait: Trait
    defaults: Mapping[str, Term]
    behaviour: Behaviour


class TraitMixer:
    def __init__(
        self,
        game: Game,
        library: Mapping[str, CheckedTrait],
        routines: RoutineChecker,
        scope: Scope,
    ) -> None:
        self._traits = game.traits
        self._library = library
        self._routines = routines
        self._findings = routines.findings
        self._scope = scope
        self._indices = {trait.name: index for index, trait in enumerate(game.traits)}
        self._checked: dict[int, CheckedTrait] = {}
        self._open: list[int] = []

    def trait(self, index: int) -> CheckedTrait:
        if index not in self._checked:
            trait, path = self._traits[index], ("traits", index)
            self._open.append(index)
            defaults, scope = self._parameters(trait, path)
            self._checked[index] = CheckedTrait(trait, defaults, self.mixed(trait, path, scope))
            self._open.pop()
        return self._checked[index]

    def mixed(self, holder: Behaving | Game, path: Path, scope: Scope) -> Behaviour:
        moves: dict[str, Routine[Move]] = {}
        rules: dict[str, Routine[Rule]] = {}
        self._findings.scopes[path] = scope
        for index, use in enumerate(holder.traits if isinstance(holder, Behaving) else ()):
            gained = self._used(use, (*path, "traits", index), scope)
            moves |= {move.part.name: move for move in gained.moves}
            rules |= {rule.part.name: rule for rule in gained.rules}
        for index, move in enumerate(holder.moves):
            moves[move.name] = self._routines.move(move, (*path, "moves", index), scope)
        for index, rule in enumerate(holder.rules):
            rules[rule.name] = self._routines.rule(rule, (*path, "rules", index), scope)
        return Behaviour(tuple(moves.values()), tuple(rules.values()))

    def _parameters(self, trait: Trait, path: Path) -> tuple[dict[str, Term], Scope]:
        scope = outer = replace(self._scope, owner=trait.name)
        defaults = {}
        for index, parameter in enumerate(trait.parameters):
            where = (*path, "parameters", index)
            default = self._routines.values.check(
                parameter.value, None, (*where, "value"), outer.without(_BARRED)
            )
            if default.sort is Sort.EVENT:
                self._findings.error(where, phrase("A parameter cannot be an event."))
            defaults[parameter.name] = default
            term = Term("parameter", default.sort, key=parameter.name)
            scope = scope.naming(parameter.name, Meaning(term, where))
        return defaults, scope

    def _used(self, use: TraitUse, path: Path, scope: Scope) -> Behaviour:
        checked = self._find(use.name, path)
        if checked is None:
            return Behaviour()
        arguments = dict(checked.defaults)
        if len(use.args) > len(arguments):
            message = phrase(
                "“{word}” takes {wanted} value(s), and has {count} here.",
                word=use.name,
                wanted=len(arguments),
                count=len(use.args),
            )
            self._findings.error(path, message)
        reading = scope.without(_BARRED)
        for index, (name, arg) in enumerate(zip(checked.defaults, use.args, strict=False)):
            slot = Slot(name, arguments[name].sort)
            where = (*path, "args", index)
            arguments[name] = self._routines.values.check(arg, slot, where, reading)
        behaviour = Behaviour(
            tuple(move.with_arguments(arguments) for move in checked.behaviour.moves),
            tuple(rule.with_arguments(arguments) for rule in checked.behaviour.rules),
        )
        if _has_outgrown(behaviour):
            self._findings.error(path, phrase("The values given to this trait grow too large."))
            return Behaviour()
        return behaviour

    def _find(self, name: str, path: Path) -> CheckedTrait | None:
        index = self._indices.get(name)
        if index is None:
            if name not in self._library:
                message = phrase("There is no trait called “{name}”.", name=name)
                known = (*self._indices, *self._library)
                self._findings.unknown((*path, "name"), message, name, known)
            return self._library.get(name)
        self._findings.uses["traits", index].append((*path, "name"))
        if index in self._open:
            self._findings.error(path, phrase("The trait “{name}” includes itself.", name=name))
        elif len(self._open) >= limits.CARD_NESTING:
            message = phrase("Traits are nested more than {most} deep.", most=limits.CARD_NESTING)
            self._findings.error(path, message)
        else:
            return self.trait(index)
        return None


def _has_outgrown(behaviour: Behaviour) -> bool:
    terms = [move.trigger for move in behaviour.moves] + [rule.trigger for rule in behaviour.rules]
    terms += [arg for move in behaviour.moves for step in move.walk() for arg in step.args]
    terms += [arg for rule in behaviour.rules for step in rule.walk() for arg in step.args]
    return any(term.is_too_large for term in terms if term)
