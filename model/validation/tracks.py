"""Checks that players who race along a track all have their goal at its end."""

from model.game import Game
from model.validation.findings import Findings
from model.validation.plan import Plan
from model.validation.problem import Fix
from model.wording import phrase

_ALONG_THE_TRACK = {"walk", "walk_and_bounce", "north"}


def check_race(game: Game, plan: Plan, findings: Findings) -> None:
    if game.board is None or game.board.shape != "track":
        return
    routines = [routine for one in (plan.game, *plan.tokens) for routine in one.routines()]
    ops = {term.op for one in routines for outer in one.terms() for term in outer.walk()}
    ops |= {step.op for one in routines for step in one.walk()}
    for index, player in enumerate(game.players if "far_row" in ops else ()):
        if player.facing == "south" and ops & _ALONG_THE_TRACK:
            path = ("players", index, "facing")
            said = phrase(
                "{player} faces the start of the track, so their far row is its first cell.",
                player=player.name,
            )
            hint = phrase("In a race, let everyone face north.")
            findings.warn(path, said, hint, Fix(phrase("Face north"), path, "north"))
