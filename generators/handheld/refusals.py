"""What a game may hold that no device shows."""

from model.game import Game
from model.validation import analyse
from model.vocabulary.word import Sort
from model.wording import Phrase, phrase


def beyond_devices(game: Game) -> Phrase | None:
    plan = analyse(game).plan
    routines = (routine for one in (plan.game, *plan.tokens) for routine in one.routines())
    steps = [step for routine in routines for step in routine.walk()]
    ops = {step.op for step in steps}
    sorts = {step.args[0].sort for step in steps if step.op == "pick"}
    sorts |= {one.sort for one in plan.variables.values()}
    sorts |= {one.sort for one in plan.readouts.values()}
    if game.tables:
        return phrase("A device cannot show the playing cards of a table.")
    if "roll" in ops:
        return phrase("A device cannot show dice.")
    if ops & {"say", "ask", "quiz"} or Sort.TEXT in sorts:
        return phrase("A device cannot show the texts that this game says, asks or keeps.")
    if any(token.shares_cells for token in game.tokens):
        return phrase("A device cannot show tokens that share cells.")
    return None
