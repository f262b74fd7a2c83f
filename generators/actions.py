"""A game's own actions, as a manifest lists them."""

from model.game import Game
from model.keys import keys_by_person
from runtime_player.manifest import ActionInfo


def action_infos(game: Game) -> tuple[ActionInfo, ...]:
    return tuple(
        ActionInfo(one.name, keys_by_person(one.keyboard), one.pad, one.mouse, one.touch)
        for one in game.actions
    )
