"""A small game with a table of playing cards."""

MONSTERS = """format 1

game "Monsters"

player One

pile Deck, seen_by nobody
pile Discard

variable score = 0

table Monsters, pile Deck:
    column tribe, sort choice
    column cost
    column story, sort text
    face:
        print text, text "Costs {cost}"
        print box, y 60, colour_from tribe
    card Imp(Red, 1, "Small."), copies 3:
        score += cost
    card Troll(Blue, 4, "Large.")
    card Wisp(Blue, 2, "")

move Draw:
    require size(Deck) > 0
    do_effect(top(Deck))
    deal(Deck, Discard)

ending Done:
    require top(Discard) == Wisp
    win(me)
"""
