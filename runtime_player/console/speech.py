"""Writes the last few things that the game has said, as far as the players have got."""

from typing import Final

from runtime_player.console.scene import Message, Place, Scene
from runtime_player.kernel.rules import Rules
from runtime_player.kernel.talk import KEPT_SAYINGS, SAYING_SIZE

SHOWN_SAYINGS: Final = 3


def write_sayings(view: Rules, heard: int, scene: Scene) -> None:
    made = view.said_count()
    for number in range(max(max(0, heard - SHOWN_SAYINGS), made - KEPT_SAYINGS), min(heard, made)):
        is_open = number == made - 1 and view.is_asking()
        scene.labels.put(Place.ASKED if is_open else Place.SAID)
        scene.labels.put(Message.SAID)
        for part in range(SAYING_SIZE):
            scene.labels.put(view.said(number, part))
