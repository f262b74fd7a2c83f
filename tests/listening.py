"""Plays a game as someone would who cannot see it: by keys, and by what is told."""

import random
import re

from model.text import read_game
from resources import FOLDER

WITH_TURNS = sorted(
    path.stem
    for path in (FOLDER / "examples").glob("*.game")
    if not read_game(path.read_text(encoding="utf-8")).game.cover.ticks
)
RESULT = re.compile(r"\b(won|lost)\.|(^|\. )Draw\.")
OFFER = re.compile(r"\. (\d+) of (\d+)\.$")


def play_by_ear(press, moves):
    """`press` takes a key's name, and gives what is told until all is quiet.

    Gives what was told after each move, up to the result or so many moves.
    """
    luck, story = random.Random(1), []
    heard = press("F2")
    for _ in range(10):
        if "M reads a move" in heard or "Press Enter when ready" in heard:
            break
        heard = press("Enter" if heard.endswith(("Play", "Start")) else "ArrowDown")
    while len(story) < moves and not (story and RESULT.search(heard)):
        if "Press Enter when ready" in heard:
            press("Enter")
        count = int(OFFER.search(press("m"))[2])
        for _ in range(luck.randrange(min(count, 4))):
            assert OFFER.search(press(luck.choice("mn.")))
        story.append(heard := press("Enter"))
    return story
