"""Small card games."""

from model.files import find_game

ONE_CARD = find_game("one_card").read_text(encoding="utf-8")

_SEATS = "format 1\nuse cards\nplayer Ann\nplayer Ben\nplayer Cy\n"
_HANDS = "pile Deck, seen_by nobody\npile Table\npile Hand, each_player, seen_by owner\n"
_SUITED = "table Cards, pile Deck:\n    column suit, sort choice\n    column rank\n" + "".join(
    f"    card {suit[0]}{rank}({suit}, {rank})\n"
    for suit in ("Hearts", "Spades", "Clubs")
    for rank in range(1, 7)
)

TRICKS = f"""{_SEATS}{_HANDS}{_SUITED}pile Won, each_player, seen_by nobody
is DealHands(Deck, Hand, 5)
is TakeTricks(Hand, Table, Won, suit, rank, suit == Spades)
"""

# Some cards are turned up, peeked at, shown to one rival, or passed on unseen.
STUD = f"""{_SEATS}{_HANDS}{_SUITED}is DealHands(Deck, Hand, 3)
move Hit:
    require size(Deck) > 0
    deal(Deck, Hand)
    turn_up(Hand, 1)
move Peek:
    peek(Deck, 2)
move Show:
    show(Hand, next_player)
move Pass_on:
    pick card in kinds_in(Hand)
    require rank of card > 2
    transfer(card, Hand, Hand of next_player)
ending Showdown:
    require turn > 12
    most_wins(total(Hand, rank))
"""

PAIRS = f"""{_SEATS}pile Spread, seen_by nobody
pile Won, each_player
table Cards, pile Spread:
    card Sun, copies 2
    card Moon, copies 2
    card Star, copies 2
    card Comet, copies 2
is FindPairs(Spread, Won)
"""


def market(dragons_worth):
    """Each plays six cards for their points. All forty but the dragon are worth 2 or 3."""
    rows = "".join(f"    card Goods_{number}({2 + number % 2})\n" for number in range(39))
    return f"""{_SEATS}{_HANDS}variable score = 0, each_player
table Cards, pile Deck:
    column points
{rows}    card Dragon({dragons_worth})
is DealHands(Deck, Hand, 3)
is DrawEachTurn(Deck, Hand)
move Sell:
    pick card in kinds_in(Hand)
    transfer(card, Hand, Table)
    score += points of card + random(0..6)
ending Closing_time:
    require turn > 18
    most_wins(score)
"""
