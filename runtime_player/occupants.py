"""What those who can take a seat are called."""

from collections.abc import Sequence

from model.wording import phrase
from runtime_player.console.seats import Occupant

BOTS = {
    "random": Occupant.RANDOM_BOT,
    "greedy": Occupant.GREEDY_BOT,
    "easy": Occupant.EASY_BOT,
    "medium": Occupant.MEDIUM_BOT,
    "strong": Occupant.STRONG_BOT,
}
"""By their names on a command line, weakest first."""

OCCUPANTS = {
    Occupant.PERSON: phrase("Person"),
    Occupant.RANDOM_BOT: phrase("Random bot"),
    Occupant.GREEDY_BOT: phrase("Greedy bot"),
    Occupant.EASY_BOT: phrase("Easy bot"),
    Occupant.MEDIUM_BOT: phrase("Medium bot"),
    Occupant.STRONG_BOT: phrase("Strong bot"),
}


def usual_occupants(bots: Sequence[str | None]) -> tuple[Occupant, ...]:
    """From each seat's bot, if it names one."""
    return tuple(BOTS[bot] if bot else Occupant.PERSON for bot in bots)
