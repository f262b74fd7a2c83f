"""Mixes traits and parents into tokens, into other traits and into the game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from model import limits
from model.game import Behaving, Game, Trait, TraitUse
from model.paths import Path
from model.validation import fixes
from model.validation.definitions import MISSING, check_default
from model.validation.plan import Behaviour, Term
from model.validation.routines import RoutineChecker
from model.validation.scope import CLOCKS, IN_PLAY, IN_TOKEN, UNSURE, Meaning, Scope
from model.validation.structure import find_part
from model.validation.variables import Variables
from model.vocabulary.word import Need, Slot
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
        self, game: Game, library: Mapping[str, CheckedTrait], routines: RoutineChecker, clock: Need
    ) -> None:
        self._game = game
        self._library = library
        self._routines = routines
        self._findings = routines.findings
        self._clock = clock
        self._indices = {trait.name: index for index, trait in enumerate(game.traits)}
        self._scopes: dict[Path, Scope] = {}
        self._defaults: dict[int, dict[str, Term]] = {}
        self._starts: dict[Path, dict[str, Term]] = {}
        self._mixed: dict[Path, Behaviour] = {}
        self._open: list[Path] = []

    def declare(self, variables: Variables) -> None:
        """Declares every variable, so that any card can name any of them."""
        game = self._game
        holders: list[tuple[Path, Behaving | Game, Scope]] = [
            ((), game, Scope(IN_PLAY | self._clock))
        ]
        for index, trait in enumerate(game.traits):
            holders.append((("traits", index), trait, self._trait_scope(index, trait)))
        for index, token in enumerate(game.tokens):
            holders.append((("tokens", index), token, Scope(IN_TOKEN | self._clock, token.name)))
        for path, holder, scope in holders:
            self._scopes[path] = self._findings.scopes[path] = scope
            on_token = Need.TOKEN in scope.allows
            self._starts[path] = variables.declare_all(
                holder.variables, path, scope, on_token=on_token
            )

    def trait(self, index: int) -> CheckedTrait:
        trait = self._game.traits[index]
        return CheckedTrait(trait, self._defaults[index], self._mix(trait, ("traits", index)))

    def token(self, index: int) -> Behaviour:
        return self._mix(self._game.tokens[index], ("tokens", index))

    def game(self) -> Behaviour:
        mixed, own = self._mix(self._game, ()), {ending.name for ending in self._game.endings}
        endings = sorted(
            mixed.endings, key=lambda e: e.part.only_draws() and e.part.name not in own
        )
        return replace(mixed, endings=tuple(endings))

    def _trait_scope(self, index: int, trait: Trait) -> Scope:
        scope = outer = Scope((IN_PLAY if trait.for_game else IN_TOKEN) | self._clock, trait.name)
        defaults = self._defaults[index] = {}
        for at, parameter in enumerate(trait.parameters):
            where = ("traits", index, "parameters", at)
            default = check_default(self._routines.values, parameter, where, _for_arguments(outer))
            defaults[parameter.name] = default
            term = Term("parameter", default.sort, key=parameter.name)
            scope = scope.naming(parameter.name, Meaning(term, where))
        return scope

    def _mix(self, holder: Behaving | Game, path: Path) -> Behaviour:
        if path not in self._mixed:
            self._open.append(path)
            gained, scope = self._inherited(path), self._scopes[path]
            field = "mechanics" if isinstance(holder, Game) else "traits"
            uses: tuple[TraitUse, ...] = getattr(holder, field)
            last = {use.name: index for index, use in enumerate(uses)}
            for index, use in enumerate(uses):
                where = (*path, field, index)
                gained = gained.then(self._used(use, where, scope))
                if index < last[use.name]:
                    message = phrase(
                        "“{name}” is used again further down, and only the last one counts.",
                        name=use.name,
                    )
                    self._findings.warn(where, message, fix=fixes.removal(uses, where))
            names = {routine.part.name for routine in gained.routines()}
            for index, dropped in enumerate(holder.dropped):
                if dropped.name not in names:
                    message = phrase("There is no “{name}” here to drop.", name=dropped.name)
                    where = (*path, "dropped", index)
                    self._findings.warn(where, message, fix=fixes.removal(holder.dropped, where))
            gained = gained.without({dropped.name for dropped in holder.dropped})
            self._mixed[path] = gained.then(self._own(holder, path, scope))
            self._open.pop()
        return self._mixed[path]

    def _own(self, holder: Behaving | Game, path: Path, scope: Scope) -> Behaviour:
        check, checker = self._routines.pictured, RoutineChecker
        endings = holder.endings if isinstance(holder, Game | Trait) else ()
        if endings and Need.TOKEN in scope.allows:
            message = phrase("Only a trait for the whole game can have endings.")
            self._findings.error((*path, "endings", 0), message)
        moves = [
            check(checker.move, p, (*path, "moves", i), scope) for i, p in enumerate(holder.moves)
        ]
        rules = [
            check(checker.rule, p, (*path, "rules", i), scope) for i, p in enumerate(holder.rules)
        ]
        ends = [
            check(checker.ending, p, (*path, "endings", i), scope) for i, p in enumerate(endings)
        ]
        return Behaviour(
            tuple(routine for routines in moves for routine in routines),
            tuple(routine for routines in rules for routine in routines),
            tuple(
                self._routines.law(p, (*path, "laws", i), scope) for i, p in enumerate(holder.laws)
            ),
            tuple(routine for routines in ends for routine in routines),
            self._starts[path],
        )

    def _inherited(self, path: Path) -> Behaviour:
        name = self._game.tokens[int(path[1])].extends if path[:1] == ("tokens",) else None
        if name is None:
            return Behaviour()
        where = (*path, "extends")
        index = find_part(self._game, "tokens", name, where, self._findings)
        if index is None or not self._may_enter(("tokens", index), name, where):
            return Behaviour()
        return self.token(index)

    def _used(self, use: TraitUse, path: Path, scope: Scope) -> Behaviour:
        checked = self._find(use.name, path)
        if checked is None:
            return Behaviour()
        arguments = dict(checked.defaults)
        reading = replace(_for_arguments(scope), owner=scope.owner or use.name)
        for index, (name, arg) in enumerate(zip(checked.defaults, use.args, strict=False)):
            slot = Slot(name, arguments[name].sort)
            arguments[name] = self._routines.values.check(
                arg, slot, (*path, "args", index), reading
            )
        behaviour = checked.behaviour.used(self._routines.locator.origin(path), arguments)
        missing = [name for name, argument in arguments.items() if argument.op == MISSING]
        if checked.trait.for_game and Need.TOKEN in scope.allows:
            message = phrase("“{name}” is a trait for the whole game.", name=use.name)
        elif not checked.trait.for_game and Need.TOKEN not in scope.allows:
            message = phrase("“{name}” is a trait for tokens.", name=use.name)
        elif len(use.args) > len(arguments):
            message = phrase(
                "“{word}” takes {wanted} value(s), and has {count} here.",
                word=use.name,
                wanted=len(arguments),
                count=len(use.args),
            )
        elif missing:
            message = phrase("“{name}” needs a value for “{slot}”.", name=use.name, slot=missing[0])
        elif any(term.is_too_large for one in behaviour.routines() for term in one.terms()):
            message = phrase("The values given to this trait grow too large.")
        elif any(Need.POSITION in start.needs for start in behaviour.starts.values()):
            message = phrase("This value must be known before play starts.")
        elif refusal := scope.unmet(clocks_of(behaviour)):
            message = refusal
        else:
            return behaviour
        self._findings.error(path, message)
        return Behaviour()

    def _find(self, name: str, path: Path) -> CheckedTrait | None:
        index = self._indices.get(name)
        if index is None:
            if name not in self._library:
                message = phrase("There is no trait called “{name}”.", name=name)
                known = (*self._indices, *self._library)
                self._findings.unknown((*path, "name"), message, name, known)
            return self._library.get(name)
        self._findings.uses["traits", index].append((*path, "name"))
        return self.trait(index) if self._may_enter(("traits", index), name, path) else None

    def _may_enter(self, holder: Path, name: str, blamed: Path) -> bool:
        if holder in self._open and holder[0] == "traits":
            message = phrase("The trait “{name}” includes itself.", name=name)
        elif holder in self._open:
            message = phrase("The token “{name}” extends itself.", name=name)
        elif len(self._open) >= limits.CARD_NESTING:
            message = phrase("Traits are nested more than {most} deep.", most=limits.CARD_NESTING)
        else:
            return True
        self._findings.error(blamed, message)
        return False


def _for_arguments(scope: Scope) -> Scope:
    """An argument may name a column alone, for the trait to say of which card."""
    return replace(scope, allows=scope.allows & ~_BARRED | Need.CARD)


def clocks_of(behaviour: Behaviour) -> Need:
    """A library is checked for any clock, and each game has only one."""
    needs = Need.NOTHING
    for routine in behaviour.routines():
        needs |= routine.trigger.needs if routine.trigger else Need.NOTHING
        for step in routine.steps:
            needs |= step.needs
    return needs & CLOCKS
