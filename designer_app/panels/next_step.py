"""What to do about a game in which a player is stuck."""

from typing import NamedTuple

from designer_app.places import MECHANICS, SETUP
from model.levels import at_level, first_level
from model.paths import Path
from model.setup import all_placements
from model.topology import NO_BOARD, board_of
from model.validation import Analysis
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.kernel.rules import Fault, Status
from runtime_player.messages import word_name
from runtime_player.session import Session


class NextStep(NamedTuple):
    headline: str
    advice: str
    link: str
    path: Path


def is_stuck(session: Session) -> bool:
    rules = session.match.rules
    return rules.status() == Status.FAULTED and rules.fault() == Fault.STUCK


def next_step(analysis: Analysis, session: Session, level: int | None) -> NextStep:
    player = word_name(session.manifest.players[session.match.rules.current()])
    if session.history:
        advice = tr("Add a mechanic such as “Lose when stuck” or “Pass when stuck”.")
        headline = tr("What if a player is stuck?")
        return NextStep(headline, advice, tr("Go to Mechanics"), MECHANICS)
    headline = tr("Nothing to play yet")
    for problem in analysis.problems:
        if len(problem.path) == 2 and problem.path[0] == "tokens":
            advice = say(problem.message.then(problem.hint))
            return NextStep(headline, advice, tr("Go to the token"), problem.path)
    game = analysis.game
    if board_of(game) is NO_BOARD:
        if game.moves:
            advice = tr("{player} goes first, and has no legal move.", player=player)
            return NextStep(headline, advice, tr("Go to the move"), ("moves", 0))
        advice = tr("Add mechanics such as “Deal hands” and “Play card”, or a move of your own.")
        return NextStep(headline, advice, tr("Go to Mechanics"), MECHANICS)
    level = first_level(game) if level is None else level
    if all_placements(at_level(game, level - 1) if level else game):
        advice = tr("{player} goes first, and needs a token with room to move.", player=player)
    else:
        advice = tr("Drag tokens onto the board, or add a mechanic that places them.")
    if level:
        return NextStep(headline, advice, tr("Go to the level"), ("levels", level - 1))
    return NextStep(headline, advice, tr("Go to the set-up"), SETUP)
