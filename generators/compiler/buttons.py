"""A device has four arrows and an action button. A game's own actions get those left over."""

from collections.abc import Sequence

from model.game import Game
from model.wording import Explained, phrase
from runtime_player.kernel.rules import HOLDS, Key

_ARROWS = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)


def on_buttons(game: Game, move_keys: Sequence[int]) -> list[int]:
    """The keys of the moves, as a device has them. Raises Explained if it has too few."""
    used = {key % HOLDS for key in move_keys[1:]}
    steers_cursor = Key.NONE in used and used.isdisjoint(_ARROWS)
    spare = [key for key in (Key.ACTION, *(() if steers_cursor else _ARROWS)) if key not in used]
    own = sorted(key for key in used if key > Key.ACTION)
    if len(own) > len(spare):
        name = game.actions[own[len(spare)] - Key.OWN_1].name
        message = phrase("A device has no button left for the action “{name}”.", name=name)
        raise Explained(message.then(phrase("It has four arrows and A, so use at most five keys.")))
    buttons = dict(zip(own, spare, strict=False))
    return [key - key % HOLDS + buttons.get(key % HOLDS, key % HOLDS) for key in move_keys]
