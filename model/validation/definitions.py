"""Checks a designer's own words, and the parameters that they share with traits."""

import re
from collections.abc import Iterator
from dataclasses import replace

from model import limits
from model.cards import Blank, Call, Card, Name, Quote, Value
from model.game import Define, Game, Parameter
from model.paths import Path
from model.quotes import split_quote
from model.validation.findings import Findings
from model.validation.names import Definition
from model.validation.plan import Defined, Step, Term
from model.validation.routines import ACTION_ROLES, RoutineChecker
from model.validation.scope import UNSURE, Meaning, Scope
from model.validation.values import ValueChecker
from model.vocabulary.word import ONE_OF, SINGLE, Need, Role, Slot, Sort, Word
from model.wording import Phrase, label, phrase

MISSING = "missing"
"""The op of a parameter's default when it has none."""

_NO_PARAMETER = (Sort.EVENT, Sort.NAME)
_EVENT_ICON = "bullhorn-outline"
_ANNOUNCE = phrase("announce:")


def check_default(values: ValueChecker, parameter: Parameter, path: Path, scope: Scope) -> Term:
    findings, known = values.findings, len(values.findings.problems)
    reading = scope.without(UNSURE)
    default = values.check(parameter.value, None, (*path, "value"), reading)
    if isinstance(parameter.value, Blank) and parameter.value.sort == default.sort:
        del findings.problems[known:]
        default = Term(MISSING, default.sort)
    if default.sort in _NO_PARAMETER:
        findings.error(path, phrase("A parameter cannot be {sort}.", sort=default.sort.described))
    return default


def check_definitions(game: Game, routines: RoutineChecker, scope: Scope) -> None:
    """Each is checked after those that it uses."""
    indices = {define.name: index for index, define in enumerate(game.defines)}
    names, done = routines.values.names, set[int]()

    def visit(index: int, above: tuple[int, ...]) -> None:
        define, path = game.defines[index], ("defines", index)
        if index in above:
            names.circular.add(define.name)
            routines.findings.error(path, phrase("“{name}” depends on itself.", name=define.name))
        elif len(above) >= limits.CARD_NESTING:
            message = phrase("Cards are nested more than {most} deep.", most=limits.CARD_NESTING)
            routines.findings.error(path, message)
        elif index not in done:
            own = {parameter.name for parameter in define.parameters}
            inside = (*define.cards, *([define.value] if define.value else []))
            for name in dict.fromkeys(name for part in inside for name in _named(part)):
                if name in indices and name not in own:
                    visit(indices[name], (*above, index))
            if index not in done:
                done.add(index)
                names.definitions[define.name] = _checked(define, path, routines, scope)
                names.definition_paths[define.name] = path

    for index in range(len(game.defines)):
        visit(index, ())


def _named(part: Card | Value) -> Iterator[str]:
    if isinstance(part, Name):
        yield part.name
    elif isinstance(part, Quote):
        yield from (name for value in split_quote(part)[1] for name in _named(value))
    elif isinstance(part, Card | Call):
        yield part.word
        for inner in (*part.args, *(part.cards if isinstance(part, Card) else ())):
            yield from _named(inner)


def _checked(define: Define, path: Path, routines: RoutineChecker, outer: Scope) -> Definition:
    # Its own names are kept apart from those of the places where it is used.
    scope = outer = replace(outer, owner=define.name, prefix=f"{define.name}\n")
    parameters = []
    for index, parameter in enumerate(define.parameters):
        where = (*path, "parameters", index)
        sort = check_default(routines.values, parameter, where, outer).sort
        # A text is read where it is said, so that its braces can be filled in.
        is_held = sort in SINGLE and (sort is not Sort.TEXT or define.event)
        op = "local" if is_held else "parameter"
        parameters.append(Term(op, sort, key=scope.prefix + parameter.name))
        scope = scope.naming(parameter.name, Meaning(parameters[-1], where))
    value, steps = None, tuple[Step, ...]()
    routines.findings.scopes[path] = scope = replace(scope, roles=ACTION_ROLES)
    if define.value is None:
        steps = routines.cards(define.cards, path, scope)
    else:
        value = routines.values.check(define.value, None, (*path, "value"), scope)
        if define.cards or value.sort in _NO_PARAMETER:
            message = phrase("“{name}” must be either one value or some actions.", name=define.name)
            routines.findings.error(path, message)
    needs = value.needs if value else Need.NOTHING
    for step in steps:
        needs |= step.needs
    # Each member of such a set would draw the random value again.
    is_listed = value is not None and value.sort in ONE_OF and value.sort is not Sort.CELLS
    slots = tuple(
        Slot(_gap(index, parameter.name), term.sort, parameter.value, is_sure=is_listed)
        for index, (parameter, term) in enumerate(zip(define.parameters, parameters, strict=True))
    )
    word = Word(
        id="define",
        spelling=define.name,
        role=Role.VALUE if value else Role.ACTION,
        result=value.sort if value else None,
        sentence=_sentence(define, slots),
        slots=slots,
        icon="puzzle-outline",
        help=Phrase(_plain(" ".join(paragraph.text for paragraph in define.about))),
        needs=needs,
    )
    if value and value.args:
        value = replace(value, defined=Defined(word, tuple(parameters), value))
    if not define.event:
        return Definition(word, tuple(parameters), value, steps)
    _check_event(define, slots, path, routines.findings)
    card = replace(word, role=Role.ACTION, result=None, icon=_EVENT_ICON, preface=_ANNOUNCE)
    said = word.sentence.text.format_map({slot.name: f"“{label(slot.name)}”" for slot in slots})
    heard = Word(
        "define",
        define.name,
        Role.VALUE,
        Sort.EVENT,
        Phrase(_plain(said)),
        (),
        card.icon,
        card.help,
    )
    return Definition(card, tuple(parameters), None, (), heard)


def _check_event(define: Define, slots: tuple[Slot, ...], path: Path, findings: Findings) -> None:
    if define.cards or define.value is not None:
        message = phrase("“{name}” is an event, so it has no cards or value.", name=define.name)
        findings.error(path, message, phrase("Put what happens in a rule that waits for it."))
    for index, slot in enumerate(slots):
        if slot.sort not in SINGLE:
            message = phrase("An event cannot carry {sort}.", sort=slot.sort.described)
            findings.error((*path, "parameters", index), message)


def _gap(index: int, name: str) -> str:
    return name if re.fullmatch(r"[^\W\d][\w ]*", name) else f"value {index + 1}"


def _plain(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _sentence(define: Define, slots: tuple[Slot, ...]) -> Phrase:
    """Each slot stands once, whatever the designer wrote."""
    gaps = {f"{{{p.name}}}": f"{{{s.name}}}" for p, s in zip(define.parameters, slots, strict=True)}
    pieces = re.split(r"(\{[^{}]*\})", define.sentence or label(define.name))
    said = "".join(gaps.pop(piece) if piece in gaps else _plain(piece) for piece in pieces)
    return Phrase(" ".join((said, *gaps.values())))
