"""What a game may hold that no device shows."""

from model.game import Game
from model.validation import analyse
from model.wording import Phrase, phrase


def beyond_devices(game: Game) -> Phrase | None:
    plan = analyse(game).plan
    routines = (routine for one in (plan.game, *plan.tokens) for routine in one.routines())
    ops = {step.op for routine in routines for step in routine.walk()}
    texts = (one.sort for one in (*plan.variables.values(), *plan.readouts.values()))
    picks = (
        step.args[0].sort
        for one in (plan.game, *plan.tokens)
        for move in one.moves
        for step in move.steps
        if step.op == "pick"
    )
    if game.tables:
        return phrase("A device cannot show the playing cards of a table.")
    if "roll" in ops:
        return phrase("A device cannot show dice.")
    if ops & {"say", "ask", "quiz"} or "text" in (*texts, *picks):
        return phrase("A device cannot show the texts that this game says, asks or keeps.")
    if any(token.shares_cells for token in game.tokens):
        return phrase("A device cannot show tokens that share cells.")
    return None
