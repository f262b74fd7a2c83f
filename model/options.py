"""The values that a game's options have for one run."""

from collections.abc import Mapping

from model.cards import Name, Number
from model.game import Game, Option
from model.wording import Explained, did_you_mean, phrase

_FLAGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class BadOption(Explained):
    """An option that the game lacks, or a value that it cannot have."""


def option_values(game: Game, chosen: Mapping[str, int | bool | str]) -> dict[str, int | bool]:
    """Every option's value: the one chosen, which may be as typed, or else its own."""
    options = {option.name: option for option in game.options}
    for name in chosen:
        if name not in options:
            unknown = phrase("This game has no option “{name}”.", name=name)
            known = phrase("It has: {names}.", names=", ".join(options)) if options else None
            raise BadOption(unknown.then(did_you_mean(name, options) or known))
    return {name: _value(option, chosen.get(name)) for name, option in options.items()}


def _value(option: Option, chosen: int | bool | str | None) -> int | bool:
    typed = str(chosen).strip().lower()
    if not isinstance(option.value, Number):
        if chosen is None:
            return option.value == Name(name="yes")
        if typed in _FLAGS:
            return _FLAGS[typed]
        raise BadOption(phrase("The option “{name}” is yes or no.", name=option.name))
    try:
        number = option.value.value if chosen is None else int(typed)
    except ValueError:
        number = None
    if number is None or not option.allows(number):
        lowest, highest = option.bounds
        raise BadOption(
            phrase(
                "The option “{name}” is a whole number from {lowest} to {highest}.",
                name=option.name,
                lowest=lowest,
                highest=highest,
            )
        )
    return number
