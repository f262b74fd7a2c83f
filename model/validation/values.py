"""Checks values, and works out which word each spelling means from the sorts around it."""

from collections.abc import Sequence
from dataclasses import replace

from model import limits
from model.cards import Blank, Call, Card, Name, Number, Quote, Value
from model.cells import named_cell
from model.paths import Path
from model.quotes import split_quote
from model.text import write_value
from model.validation.choices import check_pair
from model.validation.findings import Findings, Opening, use_fix
from model.validation.names import Names
from model.validation.plan import Term, compound
from model.validation.scope import Meaning, Scope
from model.vocabulary.motion import MOTIONS
from model.vocabulary.word import SINGLE, Need, Role, Slot, Sort, Word
from model.wording import phrase

ELSEWHERE = ("of", "at", "of_token")
"""The words that name a variable of another player, cell or token."""

_ANY = frozenset(Sort)
_BACKTICKS = phrase("Write a name with spaces in backticks: `a b`.")


class ValueChecker:
    def __init__(self, names: Names, findings: Findings) -> None:
        self.names = names
        self.findings = findings
        self._sorts: dict[int, frozenset[Sort]] = {}

    def check(self, value: Value, slot: Slot | None, path: Path, scope: Scope) -> Term:
        """The value as a term of the slot's sort. After a problem it is a stand-in."""
        self._sorts.clear()
        term = self._term(value, slot, path, scope)
        if term.is_too_large:
            message = phrase(
                "This value is too large: it can have {size} parts, nested {depth} deep.",
                size=limits.VALUE_SIZE,
                depth=limits.VALUE_NESTING,
            )
            self.findings.error(path, message)
            return Term("unknown", term.sort)
        return term

    def word_of(
        self, call: Call | Card, wanted: Sort | None, path: Path, scope: Scope
    ) -> Word | None:
        """Of the words with this spelling, the first that fits best."""
        is_card = isinstance(call, Card)
        if is_card:
            self._sorts.clear()
        spelled = self.names.spelled(call.word)
        words = [word for word in spelled if (word.role is not Role.VALUE) == is_card]
        if not words:
            self._report_word(call, bool(spelled), path)
            return None
        sized = [word for word in words if _takes(word, call.args)]
        declared = self.names.definition_paths.get(call.word)
        if declared and all(word.id == "define" for word in sized):
            self.findings.uses[declared].append((*path, "word"))
        if not sized:
            message = phrase(
                "“{word}” takes {wanted} value(s), and has {count} here.",
                word=call.word,
                wanted=len(words[0].slots),
                count=len(call.args),
            )
            self.findings.error(path, message)
            return None
        word = sized[0]
        if len(sized) > 1:
            word = max(sized, key=lambda word: self._fit(word, call.args, wanted, scope))
        self.findings.words[path] = word
        if refusal := scope.refusal(word):
            self.findings.error(path, refusal)
        return word

    def _fit(
        self, word: Word, args: Sequence[Value], wanted: Sort | None, scope: Scope
    ) -> tuple[bool, ...]:
        fits = [self._may_be(arg, word.slot_at(at).sort, scope) for at, arg in enumerate(args)]
        gives = wanted is None or word.result is None or word.result.fits(wanted)
        return (gives and all(fits), all(fits), gives, *fits)

    def _may_be(self, value: Value, wanted: Sort, scope: Scope) -> bool:
        return wanted is Sort.NAME or any(s.fits(wanted) for s in self._sorts_of(value, scope))

    def _sorts_of(self, value: Value, scope: Scope) -> frozenset[Sort]:
        """Every sort that the value could have. One with a problem could have any."""
        if id(value) not in self._sorts:
            self._sorts[id(value)] = frozenset(self._readings(value, scope)) or _ANY
        return self._sorts[id(value)]

    def _readings(self, value: Value, scope: Scope) -> list[Sort]:
        match value:
            case Number():
                return [Sort.NUMBER]
            case Quote():
                return [Sort.TEXT]
            case Blank():
                return [sort for sort in Sort if sort == value.sort]
            case Name():
                return [meaning.term.sort for meaning in self.names.meanings(value.name, scope)]
        return [
            word.result
            for word in self.names.spelled(value.word)
            if word.result
            and _takes(word, value.args)
            and self._fit(word, value.args, None, scope)[0]
        ]

    def _term(self, value: Value, slot: Slot | None, path: Path, scope: Scope) -> Term:
        wanted = slot.sort if slot else None
        if slot and slot.at_cell:
            scope = replace(scope, allows=scope.allows | Need.HERE)
        if slot and slot.at_card:
            scope = replace(scope, allows=scope.allows | Need.CARD)
        if slot and slot.is_sure:
            scope = scope.without(Need.CHANCE)
        self.findings.openings[path] = Opening(slot, scope)
        term = self._read(value, slot, path, scope)
        if term is None:
            typed = self._readings(value, scope) if isinstance(value, Blank) else []
            term = Term("unknown", wanted or next(iter(typed), Sort.NUMBER))
        self.findings.sorts[path] = term.sort
        if slot is None or term.op == "unknown":
            return term
        if not term.sort.fits(slot.sort):
            message = phrase(
                "“{value}” is {found}, but {wanted} is needed here.",
                value=write_value(value),
                found=term.sort.described,
                wanted=slot.sort.described,
            )
            self.findings.error(path, message, _BACKTICKS if isinstance(value, Quote) else None)
            return Term("unknown", slot.sort)
        if slot.variable and term.op not in ("variable", *ELSEWHERE, *MOTIONS):
            message = phrase(
                "“{value}” is not a variable, so it cannot be changed.", value=write_value(value)
            )
            self.findings.error(path, message)
        return term if term.sort is slot.sort else compound("list", slot.sort, (term,))

    def _read(self, value: Value, slot: Slot | None, path: Path, scope: Scope) -> Term | None:
        wanted = slot.sort if slot else None
        match value:
            case Number():
                return Term("number", Sort.NUMBER, key=value.value)
            case Quote():
                return self._quoted(value, path, scope)
            case Blank():
                self.report_blank(wanted, path, scope)
                return None
            case Name():
                return self._named(value.name, wanted, path, scope)
        word = self.word_of(value, wanted, path, scope)
        slots = [word.slot_at(at) if word else None for at in range(len(value.args))]
        if slot and slot.variable and word and word.id in ELSEWHERE:
            slots[0] = replace(word.slots[0], variable=True)
        if word and word.id == "afterwards":
            scope = scope.without(Need.TRIAL)
        args = tuple(
            self._term(arg, slots[at], (*path, "args", at), scope)
            for at, arg in enumerate(value.args)
        )
        if word is None or word.result is None:
            return None
        if word.id in ("equal", "unequal"):
            check_pair(self.names, self.findings, args, path)
        if word.id == "of_card" and not any(map(_may_read_card, args[0].walk())):
            message = phrase("“{value}” is not a column.", value=write_value(value.args[0]))
            self.findings.warn(path, message, phrase("Only a column differs from card to card."))
        if word.id == "define":
            if any(arg.is_too_large for arg in args):
                return compound("unknown", word.result, args)
            return self.names.definitions[word.spelling].value_for(args)
        return compound(word.id, word.result, args, word.needs)

    def _quoted(self, quote: Quote, path: Path, scope: Scope) -> Term:
        """What is found in its braces is the text's, since only that has a path."""
        words, values = split_quote(quote)
        inside, gaps = Findings(), list[Term]()
        for value in values:
            gaps.append(ValueChecker(self.names, inside).check(value, None, (), scope))
            if gaps[-1].sort not in SINGLE:
                inside.error((), phrase("A text cannot show {sort}.", sort=gaps[-1].sort.described))
        for problem in inside.problems:
            self.findings.problems.append(replace(problem, path=path, fix=None))
        for declared in inside.uses:
            self.findings.uses[declared].append(path)
        return replace(compound("text", Sort.TEXT, tuple(gaps)), key=words)

    def _named(self, name: str, wanted: Sort | None, path: Path, scope: Scope) -> Term | None:
        meanings = self.names.meanings(name, scope)
        if not meanings:
            self._report_name(name, wanted, path, scope)
            return None
        meaning = max(meanings, key=lambda meaning: _suits(meaning, wanted))
        if meaning.word:
            self.findings.words[path] = meaning.word
        if meaning.path:
            self.findings.uses[meaning.path].append(path)
        if refusal := scope.unmet(meaning.term.needs):
            self.findings.error(path, phrase("“{name}” cannot be used here.", name=name), refusal)
        return meaning.term

    def report_blank(self, wanted: Sort | None, path: Path, scope: Scope) -> None:
        if wanted is None:
            self.findings.error(path, phrase("“{part}” has an empty slot.", part=scope.owner))
            return
        message = phrase(
            "“{part}” has an empty slot that needs {sort}.", part=scope.owner, sort=wanted.described
        )
        own = {name for name, meaning in self.names.own(scope) if meaning.term.sort is wanted}
        if len(own) != 1 or wanted in (Sort.NUMBER, Sort.FLAG):
            self.findings.error(path, message, phrase("Click the dashed slot to fill it."))
            return
        name = own.pop()
        hint = phrase("“{name}” would fit.", name=name)
        self.findings.error(path, message, hint, use_fix(name, path, Name(name=name)))

    def _report_name(self, name: str, wanted: Sort | None, path: Path, scope: Scope) -> None:
        if name in self.names.circular:
            return
        if named_cell(name):
            self.findings.error(path, phrase("The board has no cell {name}.", name=name))
        elif self.names.spelled(name):
            message = phrase("“{name}” needs its values, in brackets.", name=name)
            self.findings.error(path, message)
        elif name in self.names.promised:
            hint = phrase("Zones are worked out first, from the top, and then starting values.")
            self.findings.error(path, phrase("“{name}” cannot be used here.", name=name), hint)
        else:
            message = phrase("Nothing is called “{name}”.", name=name)
            known = self.names.fitting(wanted, scope)
            self.findings.unknown(path, message, name, known, lambda meant: Name(name=meant))

    def _report_word(self, call: Call | Card, exists: bool, path: Path) -> None:
        is_card = isinstance(call, Card)
        if exists and is_card:
            message = phrase("“{word}” does nothing by itself.", word=call.word)
            self.findings.error(path, message, phrase("To test it, put “require” in front."))
        elif exists and any(word.preface for word in self.names.spelled(call.word)):
            message = phrase("A rule names the event “{word}” without brackets.", word=call.word)
            self.findings.error(path, message, phrase("Its cards can use the event’s parameters."))
        elif exists:
            message = phrase("“{word}” is an action, so it cannot fill a slot.", word=call.word)
            self.findings.error(path, message)
        elif call.word not in self.names.circular:
            known = (
                word.spelling
                for word in self.names.words()
                if (word.role is not Role.VALUE) == is_card
            )
            message = phrase("There is no word “{word}”.", word=call.word)
            self.findings.unknown((*path, "word"), message, call.word, known)


def _takes(word: Word, args: Sequence[Value]) -> bool:
    return word.is_list or len(word.slots) == len(args)


def _suits(meaning: Meaning, wanted: Sort | None) -> bool:
    return meaning.term.sort.fits(wanted) if wanted else meaning.term.sort is not Sort.MOVE


def _may_read_card(term: Term) -> bool:
    return Need.CARD in term.needs or term.op in ("parameter", "unknown")
