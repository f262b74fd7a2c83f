"""Cards as the lines of a rulebook."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from designer_app.editors.cards.sentence import Teller, spoken
from designer_app.explaining.saying import verbatim
from designer_app.origins import shown_in, written_at
from designer_app.printing.typesetting import Run
from designer_app.printing.wording import Wording, said, sentence
from model.cards import Name
from model.validation import analyse
from model.validation.plan import Origin, Step, Term
from model.vocabulary.word import Role
from model.wording import Phrase

_NOT_ON_PAPER = (
    "say",
    "animate",
    "animate_again",
    "mirror",
    "age_poses",
    "sound",
    "music",
    "stop_music",
    "pause",
    "mark",
    "blink",
    "explode",
    "count_down",
)

Arguments = Mapping[str, Term]
"""The values that a trait was given."""


class Line(NamedTuple):
    depth: int
    runs: list[Run]


def matters(steps: Iterable[Step]) -> bool:
    """Whether they do anything but make a show."""
    acts = (one for step in steps for one in step.walk() if one.op not in _NOT_ON_PAPER)
    return any(one.role not in (Role.CONTROL, Role.REQUIRE) for one in acts)


def lines_of(
    wording: Wording, steps: Sequence[Step], arguments: Arguments, depth: int = 0
) -> Iterator[Line]:
    """What a picture stands for is left to the picture."""
    written = (one for one in steps if not (one.origin and "picture" in one.origin.path))
    for (call, is_test), group in groupby(written, _grouping):
        alike = list(group)
        if call:
            if matters(alike):
                yield Line(depth, sentence(_call(wording, call, alike, arguments)))
        elif is_test:
            yield from _conditions(wording, _tests(alike), depth)
        else:
            for step in alike:
                yield from _step(wording, step, arguments, depth)


def as_one_sentence(wording: Wording, steps: Sequence[Step]) -> list[Run] | None:
    """A condition or two, and one plain card."""
    if not (kept := [one for one in steps if one.op not in _NOT_ON_PAPER]):
        return None
    *guards, last = kept
    if last.role in (Role.CONTROL, Role.REQUIRE, Role.PICK) or last.callers:
        return None
    if any(one.op != "require" for one in guards) or len(tests := _tests(guards)) > 2:
        return None
    text = "if {tests}, {card}" if tests else "{card}"
    return sentence(said(text, tests=_both(wording, tests), card=wording.card(last)))


def _grouping(step: Step) -> tuple[Origin | None, bool]:
    return next(iter(step.callers), None), step.op == "require"


def _tests(requires: Iterable[Step]) -> list[Term]:
    def parts(test: Term) -> list[Term]:
        is_both = test.op == "and" and not test.defined
        return [part for arg in test.args for part in parts(arg)] if is_both else [test]

    return [part for step in requires for part in parts(step.args[0]) if part.op != "yes"]


def _both(wording: Wording, tests: list[Term]) -> Phrase:
    words = [wording.condition(test) for test in tests] or [said("")]
    return said("{one}, and {other}", one=words[0], other=words[1]) if words[1:] else words[0]


def _conditions(wording: Wording, tests: list[Term], depth: int) -> Iterator[Line]:
    if len(tests) > 2:
        yield Line(depth, [Run("Only if all of these hold:")])
        yield from (Line(depth + 1, sentence(wording.condition(test))) for test in tests)
    elif tests:
        yield Line(depth, sentence(said("only if {tests}", tests=_both(wording, tests))))


def _step(wording: Wording, step: Step, arguments: Arguments, depth: int) -> Iterator[Line]:
    if step.op == "if" and step.args[0].op in ("yes", "no"):
        chosen = step.steps if step.args[0].op == "yes" else step.otherwise
        yield from lines_of(wording, chosen, arguments, depth)
    elif step.op == "do_effect":  # each effect is told with its cards
        yield Line(depth, sentence(wording.card(step)))
    elif step.op == "let" or matters([step]):
        inner = list(lines_of(wording, step.steps, arguments, depth + 1))
        end = ":" if inner else ", do nothing." if step.op == "if" else "."
        yield Line(depth, sentence(wording.card(step), end))
        yield from inner
        if otherwise := list(lines_of(wording, step.otherwise, arguments, depth + 1)):
            yield Line(depth, [Run("Otherwise:")])
            yield from otherwise


def _call(wording: Wording, call: Origin, steps: list[Step], arguments: Arguments) -> Phrase:
    """The plan has a defined action written out, and keeps only its single values."""
    card = written_at(wording.game, call)
    definition = wording.defined[card.word] = wording.definitions[card.word]
    given = {one.args[0]: one.args[1] for one in takewhile(lambda one: one.origin == call, steps)}
    game, path = shown_in(wording.game, call)
    teller, values = Teller(analyse(game)), []
    for at, (slot, arg) in enumerate(zip(definition.word.slots, card.args, strict=True)):
        passed = arguments.get(arg.name) if isinstance(arg, Name) else None
        term = given.get(definition.parameters[at], passed)
        text = verbatim(spoken(teller.chip(arg, path, ("args", at)).pieces))
        values.append((slot.name, wording.words(term) if term else text))
    return Phrase(definition.word.sentence.text, tuple(values))
