"""Small games with cameras, free tokens and sprites."""

from PIL import Image

# Ten ticks a second. Runner goes 8 pixels a tick while a key is held, and action sends it home.
LANE = """format 1
game "Lane", ticks 10
player Solo, colour "#2060e0"
board square(24, 4), light "#f0f0e0", dark "#f0f0e0", pattern plain
camera, columns 8, rows 4, follows Runner
token Wall, neutral, solid:
    look block, colour "#208040"
token Runner:
    look block
    free, width 16, height 32, room 1, fenced
    rule Run when tick:
        speed_x = 0
        if right_held:
            speed_x = 80
    move Home, key action:
        x = 24
token Lamp, neutral:
    look disc, colour "#e02020"
    free, width 12, height 12, room 2, order 1
setup:
    . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . .
    w w w w w w w w w w w w w w w w w w w w w w w w
    w = Wall
put Runner, x 24, y 32
put Lamp, x 104, y 56
put Lamp, x 360, y 56
"""
RUNNER_COLOUR, WALL_COLOUR, LAMP_COLOUR = "#2060e0", "#208040", "#e02020"

# On cells, by turns: the pawn leaps to any cell of its row within three.
CORRIDOR = """format 1
game "Corridor"
player Solo
board square(20, 3)
camera, columns 7, rows 3, follows Pawn
token Pawn:
    move Leap:
        pick steps in 1..3
        go(here + steps * east)
setup:
    . . . . . . . . . . . . . . . . . . . .
    . . . p . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    p = Pawn
"""

# The first frame is red then green from left to right, and the second blue then green.
FLAGS = """format 1
game "Flags", ticks 10
player Solo
board square(4, 1), hide_coordinates
sprite Flag, image "flag.png", width 2, height 2:
    frame:
        cel, width 2, height 2
    frame:
        cel, x 2, width 2, height 2
    state Waving, last 2
token Post:
    look none, sprite Flag
move Wait:
    require yes
token Banner:
    look none, sprite Flag
    free, width 32, height 16, room 1
    move Turn, key action:
        mirror(yes)
setup:
    p . . .
    p = Post
put Banner, x 48, y 8
"""


def add_flag_sheet(folder):
    pixels = bytes.fromhex("ff0000 00ff00 0000ff 00ff00") * 2
    Image.frombytes("RGB", (4, 2), pixels).save(folder / "flag.png")
