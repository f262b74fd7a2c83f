"""A small game against the clock with actions of its own."""

JUMPING = """format 1

game "Jumping", ticks 10

player Red

player Blue, optional

board square(3, 1)

action Jump, keyboard "space z; q", pad south

action `Open fire`, mouse right, touch "Fire"

variable jumps = 0, each_player, shown

variable heat = 0, each_player, shown

trait Counts, for_game:
    parameter press = action_key
    parameter hold = action_key

    move Count, key press:
        jumps += 1

    rule Heat when tick:
        for each one in everyone:
            if held(hold) of one:
                heat of one += 1

is Counts(Jump, `Open fire`)

move Undo, key left:
    jumps -= 1

ending Enough:
    require jumps of Red > 50
    win(Red)
"""
