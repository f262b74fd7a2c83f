"""The states of sprites are part of the rules, for free tokens and for tokens on cells."""

import pytest

from generators.art.sprites import reels_of
from model.edits import rename
from model.text import read_game, write_game
from model.validation import analyse
from runtime_player.kernel.free_rows import (
    FREE_AGE,
    FREE_FLAGS,
    FREE_MIRRORED,
    FREE_ROW,
    FREE_STATE,
)
from tests.generators.compiler.table import Table

SPRITES = """
sprite Hero, image "a.png":
    frame, milliseconds 200
    frame
    frame, milliseconds 150
    state Idle, last 2
    state Swing, first 2, last 3, times 1
sprite Ghost, image "a.png":
    frame
    frame
    state Swing, last 2, plays backward
"""
GAME = """
game "Poses", ticks 10
player Me
board square(3, 1)
variable rounds = 0
variable swings = 0
variable busy = no
trait Swings:
    parameter pose = ?state
    move Swing, key action:
        animate(pose)
    move Again, key up:
        animate_again(pose)
    rule Count when animation_ends(pose):
        swings += 1
    rule Watch when tick:
        busy = is_playing(pose)
token Knight:
    look none, sprite Hero
    {free}
    is Swings(Swing)
    move Turn, key left:
        mirror(yes)
    move Fade, key down:
        become(Shade)
    rule Round when animation_ends(Idle):
        rounds += 1
token Shade:
    look none, sprite Ghost
    {free}
setup:
    . k .
    k = Knight
"""


def ticks(table, count, key=None):
    """What the game has counted after each tick, the first with a key."""
    seen = []
    for at in range(count):
        for match in table.matches:
            for move in match.legal_moves(0) if key and at == 0 else ():
                if table.manifest.moves[move[0]].name == key:
                    match.play(move)
            match.tick()
        table.play("")
        seen.append((table.value("rounds"), table.value("swings"), table.value("busy")))
    return seen


def pose(table):
    """The state, the milliseconds in it, and whether it is mirrored."""
    rules, row = table.rules, [0] * FREE_ROW * max(1, table.rules.free_room())
    if not rules.list_free(row, 0, 0, 1 << 20, 1 << 20):
        return rules.sprite_state(1), rules.sprite_age(1), rules.is_mirrored(1)
    return row[FREE_STATE], row[FREE_AGE], bool(row[FREE_FLAGS] & FREE_MIRRORED)


@pytest.mark.parametrize("free", ["free, room 1", ""])
def test_a_state_plays_ends_once_and_starts_again_only_when_told_to(free):
    table = Table(GAME.format(free=free) + SPRITES)
    assert [rounds for rounds, *_ in ticks(table, 8)][1::3] == [0, 1, 2]
    assert pose(table) == (0, 800, False)
    swing = ticks(table, 6, "Swing")
    assert swing[1][1:] == (0, True) and swing[3][1:] == swing[5][1:] == (1, False)
    assert ticks(table, 5, "Swing")[-1][1] == 1
    ticks(table, 1, "Turn")
    assert pose(table) == (1, 1200, True)
    assert ticks(table, 5, "Again")[-1][1] == 2
    ticks(table, 1, "Fade")
    assert pose(table) == (0, 100, True)


def test_in_a_game_of_turns_states_change_but_never_end():
    token = "token Knight:\n    look none, sprite Hero\n    move Swing:\n        animate(Swing)\n"
    moves = "        go(here + east)\n    move Rest:\n        require is_playing(Swing)\n"
    text = f"player Me\nboard square(3, 1)\n{token}{moves}        go(here + west)\n{SPRITES}"
    table = Table(text + "setup:\n    . k .\n    k = Knight\n")
    assert len(table.moves()) == 1
    table.play("b1-c1")
    assert (table.rules.sprite_state(2), len(table.moves())) == (1, 1)
    game = read_game("format 1\n" + text).game
    for state, reel in enumerate(reels_of(game.sprites[0])):
        times = range(0, 700, 50)
        told = [table.rules.frame_of(0, state, time) for time in times]
        assert told == list(map(reel.frame_at, times))


def test_states_of_one_name_are_renamed_together_and_a_missing_one_is_reported():
    game = read_game("format 1\n" + GAME.format(free="") + SPRITES).game
    for sprite, state in ((0, 1), (1, 0)):
        text = write_game(rename(game, ("sprites", sprite, "states", state), "Slash"))
        assert text.count("state Slash") == 2 and "is Swings(Slash)" in text
    wrong = read_game(write_game(game).replace("sprite Hero\n", "sprite Ghost\n")).game
    said = [str(problem.message) for problem in analyse(wrong).problems]
    assert "“Knight” has no sprite with the state “Idle”." in said
