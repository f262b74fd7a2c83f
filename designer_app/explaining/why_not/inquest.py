"""Finds what was meant by an attempt, and the first thing that stands in its way."""

from dataclasses import replace

from designer_app.explaining.explanation import Explanation
from designer_app.explaining.saying import capitalised, verbatim
from designer_app.explaining.why_not.astray import astray, follow_up_only, no_such_move
from designer_app.explaining.why_not.blame import blame_card
from designer_app.explaining.why_not.cause import Cause
from designer_app.explaining.why_not.causes import (
    follow_up_due,
    not_yours,
    outranked,
    stopped,
)
from designer_app.explaining.why_not.question import Question
from designer_app.explaining.why_not.reading import Position
from model.wording import phrase
from runtime_player.attempt import Attempt
from runtime_player.kernel.rules import DECLINE, MOVE_NUMBER, MOVE_TOKEN, NOWHERE
from runtime_player.notation import NamedMove, raw_value

_LEGAL = phrase("Nothing rules it out: it is legal now.")


def explain(position: Position, attempt: Attempt | NamedMove) -> Explanation:
    if isinstance(attempt, NamedMove):
        return _explain_named(position, attempt)
    if attempt.move:
        return _explain_named(position, attempt.move)
    seat = position.rules.current() if attempt.seat is None else attempt.seat
    question = Question(position, seat, attempt.cells, attempt.key)
    if len(attempt.cells) == 1 and question.token and question.has_moves(question.token):
        question = replace(question, cells=(position.pivot_at(attempt.cells[0]),))
    cause = stopped(question)
    if cause is None and attempt.seat is None and position.match.is_waiting():
        player = question.say_seat(seat)
        cause = Cause(
            phrase("It is the turn of {player}, and a bot plays that side.", player=player)
        )
    if cause is None:
        question = _meant(question)
    return _explanation(question, question.cells, cause or _cause(question))


def _meant(question: Question) -> Question:
    """Two cells are no gesture if the first begins none, as where one click makes every move."""
    token = question.token
    can_move = token is not None and question.has_moves(token)
    if len(question.cells) != 2 or (token and can_move and not question.may_move(token)):
        return question
    first, last = (replace(question, cells=(cell,)) for cell in question.cells)
    begun = [one.way for one in first.candidates()]
    if any(len(way.cells) > 1 or way.stop or way.leaves_board for way in begun):
        return question
    for one in (last, first):
        is_legal = any(cells[:1] == one.cells for cells in question.legal.values())
        if not is_legal and any(can_move or way.move.kind is None for way in one.candidates()):
            return one
    return question


def _explain_named(position: Position, named: NamedMove) -> Explanation:
    manifest = position.manifest
    names = (named.token,) if named.token else ()
    token, clicked = ([raw_value(manifest, "cell", one) for one in n] for n in (names, named.cells))
    seat = raw_value(manifest, "player", named.player)
    cells, gesture = (tuple(one for one in n if one is not None) for n in (token, clicked))
    name = named.name or str(phrase("Done"))
    question = Question(position, seat or 0, cells, name=name, picks=dict(named.picks))
    if seat is None:
        cause = Cause(phrase("The game has no player called {player}.", player=named.player))
    elif lost := [one for one in (*names, *named.cells) if not _is_cell(position, one)]:
        cause = Cause(phrase("The board has no cell {cell}.", cell=verbatim(lost[0])))
        gesture = ()
    elif named.name is None:
        may_decline = any(move[MOVE_NUMBER] == DECLINE for move in question.legal)
        said = phrase("No optional follow-up is due, so there is none to decline.")
        cause = stopped(question) or Cause(_LEGAL if may_decline else said)
    else:
        cause = stopped(question) or _cause(question)
    return _explanation(question, gesture or cause.gesture or cells, cause)


def _is_cell(position: Position, name: str) -> bool:
    cell = raw_value(position.manifest, "cell", name)
    return cell is not None and position.rules.has_cell(cell)


def _cause(question: Question) -> Cause:
    legal, token = question.legal, question.token
    candidates = question.candidates()
    best = candidates[0] if candidates else None
    if any(one.way.raw in legal for one in candidates):
        return Cause(_LEGAL)
    if question.due and not best:
        return follow_up_due(question)
    # While tokens are only being placed, a click on one was an attempt to place.
    is_plausible = best and (best.is_pickable or all(one[MOVE_TOKEN] == NOWHERE for one in legal))
    if token and question.has_moves(token) and not question.may_move(token) and not is_plausible:
        return not_yours(question, token)
    if best and best.move.routine.part.follow_up and not question.due:
        if question.name or not best.failed:
            return follow_up_only(question, best.move)
        best = None
    if best is None:
        return astray(question) or no_such_move(question)
    cause = blame_card(question, best, candidates[1:]) if best.failed else outranked(question, best)
    gesture = () if best.way.is_secret else best.way.cells
    return replace(cause, gesture=gesture, is_players_move=best.move.kind is None)


def _explanation(question: Question, clicked: tuple[int, ...], cause: Cause) -> Explanation:
    marks = cause.marks
    if clicked and cause.reason is not _LEGAL:
        arrow = (clicked[-2], clicked[-1]) if len(clicked) > 1 else None
        marks = replace(marks, arrow=arrow, cross=clicked[-1])
    return Explanation(
        question.headline(clicked, is_players_move=cause.is_players_move),
        capitalised(cause.reason),
        cause.origin,
        cause.saw and capitalised(cause.saw),
        cause.also,
        cause.verdicts,
        marks,
        via=cause.via,
    )
