"""Checks the cards of moves, rules and endings."""

from dataclasses import replace

from model import limits
from model.cards import Card, Name, Value
from model.game import Ending, Move, Rule
from model.paths import Path
from model.text import write_card
from model.validation.findings import Opening
from model.validation.plan import Routine, Step, Term
from model.validation.scope import UNSURE, Meaning, Scope
from model.validation.values import ValueChecker
from model.vocabulary.word import ONE_OF, Need, Role, Slot, Sort, Word
from model.wording import phrase

_RULE_ROLES = frozenset({Role.REQUIRE, Role.CONTROL, Role.ACTION, Role.THEN})
_ENDING_ROLES = frozenset({Role.REQUIRE, Role.CONTROL, Role.RESULT})
_GUARDS = ("pick", "require")


class RoutineChecker:
    def __init__(self, values: ValueChecker) -> None:
        self.values = values
        self.findings = values.findings

    def move(self, move: Move, path: Path, outer: Scope) -> Routine[Move]:
        scope = self._enter(move, path, outer, _RULE_ROLES | {Role.PICK})
        forced = None
        if move.forced is not None:
            slot, reading = Slot("forced", Sort.FLAG), scope.without(UNSURE | Need.HERE)
            forced = self.values.check(move.forced, slot, (*path, "forced"), reading)
        guards = [at for at, card in enumerate(move.cards) if card.word in _GUARDS and not card.off]
        steps = self._cards(move.cards, path, scope, guards=max(guards, default=-1) + 1)
        self._check_picks(move, path)
        if not any(card.word not in _GUARDS and not card.off for card in move.cards):
            message = phrase("The move “{name}” does nothing.", name=move.name)
            self.findings.warn(path, message, phrase("Drag a card into its Do lane."))
        return Routine(move, steps, forced)

    def rule(self, rule: Rule, path: Path, outer: Scope) -> Routine[Rule]:
        scope = self._enter(rule, path, outer, _RULE_ROLES)
        slot = Slot("when", Sort.EVENT)
        event = self.values.check(rule.when, slot, (*path, "when"), scope.without(UNSURE))
        if event.op == "removed":
            scope = self.findings.scopes[path] = scope.without(Need.TOKEN)
        return Routine(rule, self._cards(rule.cards, path, scope), event)

    def ending(self, ending: Ending, path: Path, outer: Scope) -> Routine[Ending]:
        scope = self._enter(ending, path, outer.without(Need.CHANCE), _ENDING_ROLES)
        routine = Routine(ending, self._cards(ending.cards, path, scope))
        roles = [step.role for step in routine.walk()]
        if Role.RESULT not in roles:
            message = phrase("The ending “{name}” does not say who wins.", name=ending.name)
            self.findings.error(path, message, phrase("Add a card: wins, loses or a draw."))
        elif set(roles) == {Role.RESULT}:
            message = phrase("The ending “{name}” ends every game at once.", name=ending.name)
            self.findings.warn(path, message, phrase("Add a condition to it."))
        return routine

    def _enter(
        self, part: Move | Rule | Ending, path: Path, outer: Scope, roles: frozenset[Role]
    ) -> Scope:
        scope = self.findings.scopes[path] = replace(outer, owner=part.name, roles=roles)
        return scope

    def _cards(
        self, cards: tuple[Card, ...], holder: Path, scope: Scope, guards: int = 0
    ) -> tuple[Step, ...]:
        """The first `guards` cards say whether a move is legal."""
        if cards and holder.count("cards") >= limits.CARD_NESTING:
            message = phrase("Cards are nested more than {most} deep.", most=limits.CARD_NESTING)
            self.findings.error(holder, message)
            return ()
        steps: list[Step] = []
        above = ""
        for index, card in enumerate(cards):
            path = (*holder, "cards", index)
            known = len(self.findings.problems)
            self._check_place(card, path, above, index < guards)
            step, after = self._card(card, path, scope, index < guards)
            if card.off:
                del self.findings.problems[known:]
                continue
            scope = after
            if step and step.op == "else" and above == "if":
                steps[-1] = replace(steps[-1], otherwise=step.steps)
            elif step:
                steps.append(step)
            above = step.op if step else ""
        return tuple(steps)

    def _check_place(self, card: Card, path: Path, above: str, is_guard: bool) -> None:
        if card.word == "else" and above != "if":
            self.findings.error(path, phrase("An “otherwise” card must come right after an “if”."))
        elif is_guard and card.word not in (*_GUARDS, "let"):
            message = phrase("A move’s picks and requires must come before its other cards.")
            self.findings.error(path, message)
        elif card.word in _GUARDS and path.count("cards") > 1:
            message = phrase("A pick or a require cannot go inside another card.")
            self.findings.error(path, message, phrase("To test something here, use an “if” card."))

    def _card(
        self, card: Card, path: Path, scope: Scope, is_guard: bool
    ) -> tuple[Step | None, Scope]:
        """The card's step, and the scope of the cards after it."""
        word = self.values.word_of(card, None, path, scope)
        self.findings.scopes[path] = scope
        if word is None:
            return None, scope
        reading = scope.without(UNSURE) if is_guard else scope
        if word.slots and word.slots[0].sort is Sort.FLAG and not word.slots[0].variable:
            reading = reading.without(Need.CHANCE)
        args = [
            self.values.check(arg, slot, (*path, "args", at), reading)
            for at, (arg, slot) in enumerate(zip(card.args, word.slots, strict=True))
            if slot.sort is not Sort.NAME
        ]
        named = scope
        if len(args) < len(word.slots):
            local, named = self._bind(word, card.args[0], args[0], (*path, "args", 0), scope)
            args.insert(0, local)
        step = Step(
            word.id, word.role, tuple(args), write_card(card), self._cards(card.cards, path, named)
        )
        return step, scope if word.holds_cards else named

    def _bind(
        self, word: Word, name: Value, source: Term, path: Path, scope: Scope
    ) -> tuple[Term, Scope]:
        self.findings.openings[path] = Opening(word.slots[0], scope)
        self.findings.sorts[path] = Sort.NAME
        if not isinstance(name, Name):
            self.values.report_blank(Sort.NAME, path, scope)
            return Term("unknown", Sort.NAME), scope
        if word.id == "let":
            local = Term("local", source.sort, (), name.name, size=source.size, depth=source.depth)
        else:
            local = Term("local", ONE_OF[source.sort], key=name.name)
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
