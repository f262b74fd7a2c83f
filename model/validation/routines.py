"""Checks the cards of moves, rules, laws and endings."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from model import limits
from model.cards import Card, Name, Value
from model.game import Ending, Game, Law, Move, Rule
from model.paths import Path
from model.pictures import expand
from model.text import write_card
from model.validation import fixes
from model.validation.actions import find_key
from model.validation.choices import check_choice
from model.validation.findings import Findings, Opening
from model.validation.locator import Locator, distinct
from model.validation.plan import Routine, Step, Term
from model.validation.scope import LAW_ROLES, UNSURE, Meaning, Scope
from model.validation.values import ValueChecker
from model.vocabulary.motion import CONTACT_EVENTS
from model.vocabulary.word import ONE_OF, Need, Role, Slot, Sort, Word
from model.wording import Explained, phrase

ACTION_ROLES = frozenset({Role.CONTROL, Role.ACTION, Role.THEN})
_RULE_ROLES = ACTION_ROLES | {Role.REQUIRE}
_GUARDS = ("pick", "require", "prefer_most")
# What the actions of a move may not do, as legality tests try them out.
_LOOKING = Need.THREATS | Need.TRIAL

_Pictured = TypeVar("_Pictured", Move, Rule, Ending)


class RoutineChecker:
    def __init__(self, game: Game, values: ValueChecker, locator: Locator) -> None:
        self._game = game
        self.locator = locator
        self.values = values
        self.findings = values.findings

    def move(self, move: Move, path: Path, outer: Scope) -> Routine[Move]:
        legal = replace(outer, allows=outer.allows & ~Need.LOOKAHEAD | Need.TRIAL)
        scope = self._enter(move, path, legal, _RULE_ROLES | {Role.PICK})
        forced = None
        if move.forced is not None:
            slot, reading = Slot("forced", Sort.FLAG), scope.without(UNSURE | Need.HERE)
            forced = self.values.check(move.forced, slot, (*path, "forced"), reading)
        guards = [at for at, card in enumerate(move.cards) if card.word in _GUARDS and not card.off]
        steps = self.cards(move.cards, path, scope, guards=max(guards, default=-1) + 1)
        self._check_picks(move, path)
        acts = any(card.word not in _GUARDS and not card.off for card in move.cards)
        if not (acts or move.passes or move.picture):
            message = phrase("The move “{name}” does nothing.", name=move.name)
            self.findings.warn(path, message, phrase("Drag a card into its Do lane."))
        key = find_key(self.values, move.key, (*path, "key"), scope) if move.key else None
        return Routine(move, self.locator.origin(path), steps, forced, key=key)

    def rule(self, rule: Rule, path: Path, outer: Scope) -> Routine[Rule]:
        scope = self._enter(rule, path, outer, _RULE_ROLES)
        slot = Slot("when", Sort.EVENT)
        event = self.values.check(rule.when, slot, (*path, "when"), scope.without(UNSURE))
        if event.op == "removed":
            scope = self.findings.scopes[path] = scope.without(Need.TOKEN)
        elif event.op in CONTACT_EVENTS:
            scope = self.findings.scopes[path] = replace(scope, allows=scope.allows | Need.OTHER)
        elif event.op == "announced":
            scope = self.findings.scopes[path] = self.values.names.told_by(event.args[0].key, scope)
        return Routine(rule, self.locator.origin(path), self.cards(rule.cards, path, scope), event)

    def law(self, law: Law, path: Path, outer: Scope) -> Routine[Law]:
        own = Need.NOTHING if Need.TOKEN in outer.allows else Need.LAW | Need.HERE
        allows = outer.allows & ~(Need.LOOKAHEAD | Need.CHANCE) | Need.TRIAL | own
        scope = self._enter(law, path, replace(outer, allows=allows), LAW_ROLES)
        steps = self.cards(law.cards, path, scope, guards=len(law.cards))
        if _prefers_by_token(steps):
            message = phrase(
                "“{name}” compares whole positions, so it has no “here”.", name=law.name
            )
            self.findings.error(path, message, phrase("Add up a value over your tokens instead."))
        return Routine(law, self.locator.origin(path), steps)

    def ending(self, ending: Ending, path: Path, outer: Scope) -> Routine[Ending]:
        scope = self._enter(ending, path, outer.without(Need.CHANCE), LAW_ROLES | {Role.RESULT})
        routine = Routine(ending, self.locator.origin(path), self.cards(ending.cards, path, scope))
        roles = [step.role for step in routine.walk()]
        if Role.RESULT not in roles:
            message = phrase("The ending “{name}” does not say who wins.", name=ending.name)
            self.findings.error(path, message, phrase("Add a card: wins, loses or a draw."))
        elif set(roles) == {Role.RESULT} and not ending.picture:
            message = phrase("The ending “{name}” ends every game at once.", name=ending.name)
            self.findings.warn(path, message, phrase("Add a condition to it."))
        return routine

    def pictured(
        self,
        check: Callable[["RoutineChecker", _Pictured, Path, Scope], Routine[_Pictured]],
        part: _Pictured,
        path: Path,
        scope: Scope,
    ) -> list[Routine[_Pictured]]:
        """Checks a part as it is written, and then the plain cards that its picture stands for."""
        known = len(self.findings.problems)
        routine = check(self, part, path, scope)
        if part.picture is None:
            return [routine]
        where = (*path, "picture")
        self._note_pictured_tokens(part, where)
        token = self._game.tokens[int(path[1])].name if path[0] == "tokens" else None
        apart = part.model_copy(update={"cards": distinct(part.cards)})
        try:
            variants = expand(apart, self._game, token, Need.TOKEN in scope.allows)
        except Explained as error:
            self.findings.error(where, error.message)
            return [routine]
        values = ValueChecker(self.values.names, Findings())
        aside = RoutineChecker(self._game, values, self.locator.for_pictured(path, apart.cards))
        written = {"picture": part.picture, "cards": part.cards}
        routines = [
            replace(check(aside, one, path, scope), part=one.model_copy(update=written))
            for one in variants
        ]
        errors = [problem for problem in aside.findings.problems if problem.is_error]
        if errors and not any(problem.is_error for problem in self.findings.problems[known:]):
            self.findings.error(where, errors[0].message, errors[0].hint)
        return routines

    def _note_pictured_tokens(self, part: Move | Rule | Ending, path: Path) -> None:
        kinds = {token.name: ("tokens", at) for at, token in enumerate(self._game.tokens)}
        for index, row in enumerate(part.picture.rows if part.picture else ()):
            for side in ("before", "after"):
                for at, name in enumerate(getattr(row, side)):
                    if name in kinds:
                        self.findings.uses[kinds[name]].append((*path, "rows", index, side, at))

    def _enter(
        self, part: Move | Rule | Law | Ending, path: Path, outer: Scope, roles: frozenset[Role]
    ) -> Scope:
        scope = self.findings.scopes[path] = replace(outer, owner=part.name, roles=roles)
        return scope

    def cards(
        self, cards: tuple[Card, ...], holder: Path, scope: Scope, guards: int | None = None
    ) -> tuple[Step, ...]:
        """In a move or a law, the first `guards` cards say whether a move is legal."""
        room = limits.CARD_NESTING - holder.count("cards")
        too_deep = phrase("Cards are nested more than {most} deep.", most=limits.CARD_NESTING)
        if cards and room <= 0:
            self.findings.error(holder, too_deep)
            return ()
        steps: list[Step] = []
        above, size = "", 0
        for index, card in enumerate(cards):
            path = (*holder, "cards", index)
            known, is_guard = len(self.findings.problems), index < (guards or 0)
            self._check_place(card, path, above, is_guard)
            acting = scope if is_guard or guards is None else scope.without(_LOOKING)
            made, after = self._card(card, path, acting, is_guard)
            if card.off:
                del self.findings.problems[known:]
                continue
            scope = replace(scope, local_names=after.local_names)
            size += sum(step.size for step in made)
            if size > limits.ROUTINE_SIZE or any(step.depth > room for step in made):
                large = phrase(
                    "“{name}” is too large, with its own cards written out.", name=scope.owner
                )
                self.findings.error(path, large if size > limits.ROUTINE_SIZE else too_deep)
                return ()
            if made and made[0].op == "else" and above == "if":
                steps[-1] = replace(steps[-1], otherwise=made[0].steps)
            else:
                steps += made
            above = card.word if [step.op for step in made] == [card.word] else ""
        return tuple(steps)

    def _check_place(self, card: Card, path: Path, above: str, is_guard: bool) -> None:
        if card.word == "else" and above != "if":
            message = phrase("An “otherwise” card must come right after an “if”.")
            self.findings.error(path, message, fix=fixes.switching_off(path))
        elif "laws" not in path and is_guard and card.word not in (*_GUARDS, "let"):
            message = phrase("A move’s picks and requires must come before its other cards.")
            self.findings.error(path, message)
        elif card.word in _GUARDS and path.count("cards") > 1:
            message = phrase("A pick or a require cannot go inside another card.")
            self.findings.error(path, message, phrase("To test something here, use an “if” card."))

    def _card(
        self, card: Card, path: Path, scope: Scope, is_guard: bool
    ) -> tuple[list[Step], Scope]:
        """The card's steps, and the scope of the cards after it."""
        word = self.values.word_of(card, None, path, scope)
        self.findings.scopes[path] = scope
        if word is None:
            return [], scope
        reading = scope.without(_barred(word, is_guard))
        args = [
            self.values.check(arg, slot, (*path, "args", at), reading)
            for at, (arg, slot) in enumerate(zip(card.args, word.slots, strict=True))
            if slot.sort is not Sort.NAME
        ]
        if word.id == "set":
            check_choice(self.values.names, self.findings, args[0], args[1], (*path, "args", 1))
        text, origin = write_card(card), self.locator.origin_of(card, path)
        if word.id == "define":
            definition = self.values.names.definitions[card.word]
            return definition.steps_for(tuple(args), text, origin), scope
        named = scope
        if len(args) < len(word.slots):
            local, named = self._bind(word, card.args[0], args[0], (*path, "args", 0), scope)
            args.insert(0, local)
        inside = self.cards(card.cards, path, named)
        step = Step(word.id, word.role, tuple(args), text, inside, (), word.needs, origin)
        return [step], scope if word.holds_cards else named

    def _bind(
        self, word: Word, name: Value, source: Term, path: Path, scope: Scope
    ) -> tuple[Term, Scope]:
        self.findings.openings[path] = Opening(word.slots[0], scope)
        self.findings.sorts[path] = Sort.NAME
        if not isinstance(name, Name):
            self.values.report_blank(Sort.NAME, path, scope)
            return Term("unknown", Sort.NAME), scope
        key = scope.prefix + name.name
        if word.id == "let":
            local = Term("local", source.sort, (), key, size=source.size, depth=source.depth)
        else:
            local = Term("local", ONE_OF[source.sort], key=key)
        return local, scope.naming(name.name, Meaning(local, path))

    def _check_picks(self, move: Move, path: Path) -> None:
        taken: list[Value] = []
        for index, card in enumerate(move.cards):
            if card.word != "pick" or card.off or not card.args:
                continue
            where = (*path, "cards", index)
            if len(taken) == limits.PICKS:
                message = phrase("A move can have at most {most} picks.", most=limits.PICKS)
                self.findings.error(where, message)
            elif card.args[0] in taken:
                message = phrase("Two picks of “{name}” have the same name.", name=move.name)
                self.findings.error((*where, "args", 0), message, phrase("Rename one of them."))
            taken.append(card.args[0])


def _prefers_by_token(steps: tuple[Step, ...]) -> bool:
    lets: dict[str, Term] = {}
    for step in steps:
        value = step.args[-1].filled("local", lets) if step.args else None
        if value and step.op == "let":
            lets[step.args[0].key] = value
        elif value and step.op == "prefer_most" and Need.HERE in value.needs:
            return True
    return False


def _barred(word: Word, is_guard: bool) -> Need:
    """What the values of a card may not depend on, beyond what its place forbids."""
    if word.id in ("require", "if", "while", "redo_until"):
        return Need.CHANCE
    if not is_guard:
        return Need.NOTHING
    # A move works out its names again when it is made.
    return Need.CHANCE | (Need.TRIAL if word.id == "pick" else _LOOKING)
