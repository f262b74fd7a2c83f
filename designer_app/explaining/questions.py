"""Turns a value that a designer asks about into a question for the trace build."""

from designer_app.explaining.drafts import Draft
from designer_app.explaining.telling import local_name
from generators.compiler.tracing import Question
from model.cards import Value
from model.game import Game
from model.text.mistake import BadLine
from model.text.parsing import parse_line
from model.validation import analyse
from model.validation.plan import Term
from model.validation.scope import IN_PLAY, Meaning, Scope, clock_of
from model.vocabulary.word import Need, Sort
from model.wording import Explained, phrase
from runtime_player.kernel.rules import NOWHERE

_UNSPOKEN = (
    Sort.LAYER,
    Sort.SOUND,
    Sort.TUNE,
    Sort.KEY,
    Sort.STATE,
    Sort.MOVE,
    Sort.EVENT,
    Sort.CROWD,
)


def scope_at(game: Game, draft: Draft | None) -> Scope:
    """What may be named at a moment: its locals, and the parameters of its trait."""
    clock = clock_of(game)
    here = Need.HERE | Need.OTHER if draft and draft.here != NOWHERE else Need.NOTHING
    terms = dict(draft.routine.arguments) if draft and draft.routine else {}
    for key, seen in draft.names.items() if draft else ():
        if isinstance(seen.value, int):
            terms[local_name(key)] = seen.term
        else:
            terms[local_name(key)] = Term(
                "cells", Sort.CELLS, key=sum(1 << one for one in seen.value)
            )
    named = {name: Meaning(term) for name, term in terms.items() if name}
    return Scope(IN_PLAY | clock | here, game.cover.title, local_names=named)


def question_for(game: Game, asked: str | Value, draft: Draft | None) -> Question:
    """Raises Explained for a mistake."""
    try:
        value = parse_line(asked.strip(), "value").value if isinstance(asked, str) else asked
    except BadLine as error:
        raise Explained(error.message) from None
    term, problems = analyse(game).check(value, scope_at(game, draft))
    if problems:
        raise Explained(problems[0].message.then(problems[0].hint))
    if term.sort in _UNSPOKEN:
        raise Explained(
            phrase("That is {sort}, which has no value to show.", sort=term.sort.described)
        )
    if draft is None:
        return Question(term)
    # A removed token's variables are the compiler's own locals, which no value names.
    used = {part.key for part in term.walk() if part.op == "local"}
    names = (seen.term for key, seen in draft.names.items() if key in used or not local_name(key))
    return Question(term, tuple(one for one in names if one.sort is not Sort.CELLS), draft.layer)
