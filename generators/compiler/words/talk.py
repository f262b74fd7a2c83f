"""Texts, and the cards that say and ask them."""

from dataclasses import replace

from generators.compiler import code
from generators.compiler.assembly import free_locals, parameters_of
from generators.compiler.frame import MEMBERS, STEPS, VALUES, Frame, Listed, Members, lowers
from generators.compiler.loops import for_listed, held
from generators.compiler.talk_facts import saying_of
from generators.kernel.fold import FALSE
from generators.kernel.tree import BOOL, CELLS, INT, Block, Const, Do, Expr
from model.limits import MOST_ANSWERS, MOST_GAPS
from model.validation.plan import Step, Term
from model.validation.talk import Answering
from model.vocabulary.word import Sort
from runtime_player import manifest
from runtime_player.kernel.journal import Happened

# The time to read a saying, in milliseconds. It stays in view afterwards.
_TO_NOTICE, _A_LETTER, _LONGEST = 250, 22, 2200
_LETTERS_IN_TEXT, _LETTERS_IN_VALUE = 30, 5


@lowers(VALUES, "text")
def _text(frame: Frame, term: Term) -> Expr:
    """One with gaps is only ever said, and has no number."""
    return code.ZERO if term.args else frame.assembly.texts.const(term.key[0])


def _saying(frame: Frame, step: Step) -> tuple[manifest.SaidText, list[Expr]]:
    """With the numbers that stand for it."""
    saying, gaps = saying_of(step)
    number = Const(frame.assembly.talk.sayings[saying])
    return saying, [number, *(code.stored(frame.value(gap)) for gap in gaps)]


@lowers(STEPS, "say")
def _say(frame: Frame, step: Step) -> Block:
    saying, numbers = _saying(frame, step)
    said = code.do("say", *numbers, *[code.ZERO] * (1 + MOST_GAPS - len(numbers)))
    if frame.assembly.game.cover.ticks:
        return said
    letters = sum(map(len, saying.words))
    letters += sum(_LETTERS_IN_TEXT if one == "text" else _LETTERS_IN_VALUE for one in saying.sorts)
    time = Const(min(_TO_NOTICE + _A_LETTER * letters, _LONGEST))
    paused = Const(Happened.PAUSED, INT, "Happened.PAUSED")
    return said + code.do("note", paused, time, code.ZERO, code.ZERO, code.ZERO)


@lowers(STEPS, "ask", "quiz")
def _ask(frame: Frame, step: Step) -> Block:
    assembly = frame.assembly
    player, _, *answers = step.args
    card, keeping = _afterwards(frame, step)
    body = code.do("begin_question", card, frame.source) + keeping
    for part, number in enumerate(_saying(frame, step)[1]):
        body += code.do("file", Const(part), number)
    if step.op == "quiz":
        saved, right = held(frame, "right", frame.value(answers[0]))
        body += saved + code.do("add_answer", right) + _offered(frame, answers[1])
        body += code.do("make_quiz", right, frame.value(answers[2]))
    else:
        body += _offered(frame, answers[0])
    name = next(move.part.name for _, move in assembly.moves if isinstance(move.part, Answering))
    assembly.talk.answer_name = assembly.follow_ups.index(name)
    asker = code.own("here") if frame.has_token else code.NOWHERE
    follow_up = assembly.follow_up(name)
    return body + code.do("queue_up", follow_up, frame.value(player), asker, FALSE, FALSE)


def _offered(frame: Frame, answers: Term) -> Block:
    listed = replace(frame.listed(answers), may_repeat=False)  # the engine drops repeats
    return for_listed(frame, "answer", listed, lambda _, text: code.do("add_answer", text))


def _afterwards(frame: Frame, step: Step) -> tuple[Const, Block]:
    """The card's number, and the code that keeps the names which the cards inside it use."""
    assembly, talk = frame.assembly, frame.assembly.talk
    inside = replace(frame, me=code.own("answerer"), seats=assembly.seats).block(step.steps)
    inside = code.assign(code.own("source"), frame.source) + inside
    zones = [local for local in free_locals(inside) if local.type is CELLS]
    numbers = [local for local in free_locals(inside) if local.type is not CELLS]
    talk.kept_zones = max(talk.kept_zones, len(zones))
    talk.kept_numbers = max(talk.kept_numbers, len(numbers))
    keeping, kept = Block(), dict[Expr, Expr]()
    for index, local in enumerate(zones):
        keeping += code.do("keep_zone", Const(index), local)
        kept[local] = code.call("kept_zone", Const(index))
    for index, local in enumerate(numbers):
        keeping += code.do("keep_number", Const(index), code.stored(local))
        sort = Sort.FLAG if local.type is BOOL else Sort.NUMBER
        kept[local] = code.loaded(code.call("kept_number", Const(index)), sort)
    card, call = Const(len(talk.sequels)), code.given(assembly.function("answered", inside), kept)
    talk.sequels += code.when(code.equal(parameters_of("go_on_from")[0], card), (Do(call),))
    assembly.supply("go_on_from", talk.sequels)
    return card, keeping


@lowers(MEMBERS, "offered_answers")
def _offered_answers(_: Frame, _term: Term) -> Members:
    texts = (code.call("offered_answer", Const(index)) for index in range(MOST_ANSWERS))
    return Listed(tuple((text, code.unequal(text, code.ZERO)) for text in texts))


@lowers(STEPS, "take_answer")
def _take_answer(frame: Frame, step: Step) -> Block:
    # Every card that asks may lie where it can never run.
    frame.assembly.supply("go_on_from", frame.assembly.talk.sequels)
    return code.do("take_answer", frame.me, frame.value(step.args[0]))


@lowers(VALUES, "answer", "right_answer")
def _answer(_: Frame, term: Term) -> Expr:
    return code.own("answer_given" if term.op == "answer" else "answer_wanted")


@lowers(VALUES, "is_right")
def _is_right(_: Frame, _term: Term) -> Expr:
    return code.call("is_right")
