SPELLS = """format 1
game "Spells"
player Red
player Blue
board track(3, 1):
    link [b1, c1]
    space a1, row Inn
pile Deck, seen_by nobody
pile Grave
pile Hand, each_player, seen_by owner
variable mana = 0, shown
token Pawn
table Spells, pile Deck:
    column cost
    column words, sort text
    card Shield(1, "Block a blow.")
    card Fireball(3, "Deal 2 damage.")
    card Frost(2, "Freeze.")
table Places:
    column price
    column trap
    face:
        print text, text "{price}"
    card Inn(80, 7)
rule Deal when game_starts:
    deal(Deck, Hand of Red, 2)
    deal(Deck, Hand of Blue)
move Cast:
    pick card in kinds_in(Hand)
    transfer(card, Hand, Grave)
    mana += cost of card
    ask(me, "Again?", ["Yes", "No"]):
        mana += 0
ending Done:
    require size(Grave) == 3
    win(Red)
"""
