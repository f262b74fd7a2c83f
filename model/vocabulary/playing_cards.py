"""Playing cards: what a table says of them, how they are dealt, and who sees them."""

from model.cards import Number
from model.vocabulary.word import SINGLE, Need, Role, Slot, Sort, preset, word
from model.wording import phrase

_ONE = preset(Sort.NUMBER, Number(value=1))


def _at_card(sort: Sort) -> Slot:
    return Slot("", sort, at_card=True, is_sure=True)


_VALUES = (
    word(
        "this_card",
        Sort.KIND,
        phrase("this card"),
        {},
        "cards-playing-outline",
        phrase("The playing card whose effect is done, or that is being tested or counted."),
        needs=Need.CARD,
    ),
    *(
        word(
            "of_card",
            sort,
            phrase("{value} of {card}"),
            {"value": _at_card(sort), "card": Sort.KIND},
            "table-eye",
            phrase("What a column of a table says about a playing card."),
            spelled="of",
        )
        for sort in SINGLE
        if sort not in (Sort.CELL, Sort.DIRECTION, Sort.PLAYER, Sort.KIND)
    ),
    word(
        "cards_in",
        Sort.KINDS,
        phrase("the cards in {pile}"),
        {"pile": Sort.PILE},
        "cards",
        phrase("Every card of the pile, from the top. Two that are alike count twice."),
        needs=Need.POSITION,
    ),
    word(
        "cards_where",
        Sort.KINDS,
        phrase("the cards in {pile} for which {condition}"),
        {"pile": Sort.PILE, "condition": _at_card(Sort.FLAG)},
        "filter-variant",
        phrase("Tests each card of the pile, from the top. A column alone is that card’s."),
        spelled="where",
        needs=Need.POSITION,
    ),
    word(
        "count_cards",
        Sort.NUMBER,
        phrase("how many cards in {pile} for which {condition}"),
        {"pile": Sort.PILE, "condition": _at_card(Sort.FLAG)},
        "counter",
        phrase("Counts the cards of the pile that pass a test. A column alone is that card’s."),
        spelled="count",
        needs=Need.POSITION,
    ),
    word(
        "cards_total",
        Sort.NUMBER,
        phrase("total {value} in {pile}"),
        {"pile": Sort.PILE, "value": _at_card(Sort.NUMBER)},
        "sigma",
        phrase("Adds up a value for each card of the pile, such as its points."),
        spelled="total",
        needs=Need.POSITION,
    ),
    word(
        "best_card",
        Sort.KIND,
        phrase("the card in {pile} with the highest {value}"),
        {"pile": Sort.PILE, "value": _at_card(Sort.NUMBER)},
        "trophy-outline",
        phrase("Of several that tie, the one that lies lowest. Nothing, if the pile is empty."),
        needs=Need.POSITION,
    ),
    word(
        "card_at",
        Sort.KIND,
        phrase("card number {place} of {pile}"),
        {"pile": Sort.PILE, "place": _ONE},
        "numeric-1-box-multiple-outline",
        phrase("The card at a place, where 1 is the top. Beyond the pile it is nothing."),
        needs=Need.POSITION,
    ),
    word(
        "places_in",
        Sort.NUMBERS,
        phrase("the places in {pile}"),
        {"pile": Sort.PILE},
        "format-list-numbered",
        phrase("1 for the top card, and so on. Pick one to choose a card without seeing it."),
        needs=Need.POSITION,
    ),
    word(
        "is_face_up",
        Sort.FLAG,
        phrase("card number {place} of {pile} is face up"),
        {"pile": Sort.PILE, "place": _ONE},
        "eye-check-outline",
        phrase("Everyone can see the card at this place, where 1 is the top."),
        needs=Need.POSITION,
    ),
    word(
        "next_player",
        Sort.PLAYER,
        phrase("the next player"),
        {},
        "account-arrow-right-outline",
        phrase("Who is in play and sits after me, in the direction that play goes."),
        needs=Need.POSITION,
    ),
)

_DEALING = (
    word(
        "transfer",
        Role.ACTION,
        phrase("move {card} from {pile} to {target}"),
        {"card": Sort.KIND, "pile": Sort.PILE, "target": Sort.PILE},
        "transfer-right",
        phrase("Plays or discards a card: it goes to the top of the other pile."),
    ),
    word(
        "transfer_all",
        Role.ACTION,
        phrase("move all of {pile} to {target}"),
        {"pile": Sort.PILE, "target": Sort.PILE},
        "chevron-triple-right",
        phrase("Puts a whole pile on top of another, in the same order."),
    ),
    word(
        "deal_several",
        Role.ACTION,
        phrase("deal {count} from {pile} to {target}"),
        {"pile": Sort.PILE, "target": Sort.PILE, "count": preset(Sort.NUMBER, Number(value=2))},
        "hand-extended-outline",
        phrase("Deals so many cards from the top, one by one, or as many as there are."),
        spelled="deal",
    ),
    word(
        "deal_all",
        Role.ACTION,
        phrase("deal {count} from {pile} to every player’s {target}"),
        {"pile": Sort.PILE, "target": Sort.PILE, "count": preset(Sort.NUMBER, Number(value=5))},
        "account-multiple-plus-outline",
        phrase("Deals round the table, one card at a time, to each player who is in play."),
    ),
    word(
        "pass_round",
        Role.ACTION,
        phrase("everyone passes their {pile} to the next player"),
        {"pile": Sort.PILE},
        "rotate-right",
        phrase("All pass their cards on at once, as in a draft."),
    ),
    word(
        "deal_from",
        Role.ACTION,
        phrase("move card number {place} of {pile} to {target}"),
        {"pile": Sort.PILE, "place": _ONE, "target": Sort.PILE},
        "arrow-top-right-thick",
        phrase("Moves the card at a place, where 1 is the top, to the top of another pile."),
    ),
    word(
        "put_under",
        Role.ACTION,
        phrase("put the top of {pile} under {target}"),
        {"pile": Sort.PILE, "target": Sort.PILE},
        "arrow-collapse-down",
        phrase("Moves the top card to the bottom of a pile, which may be the same one."),
    ),
    word(
        "draw_cards",
        Role.ACTION,
        phrase("draw {count} from {pile} to {target}, refilling from {spare}"),
        {"pile": Sort.PILE, "target": Sort.PILE, "count": _ONE, "spare": Sort.PILE},
        "cards-playing-outline",
        phrase("Deals so many cards, and refills the pile whenever it has run out."),
        needs=Need.CHANCE,
    ),
    word(
        "refill",
        Role.ACTION,
        phrase("if {pile} is empty, refill it from {spare}"),
        {"pile": Sort.PILE, "spare": Sort.PILE},
        "recycle",
        phrase("Shuffles all but the top card of the other pile into an empty one."),
        needs=Need.CHANCE,
    ),
    *(
        word(
            "sort_by",
            Role.ACTION,
            phrase("sort {pile} by {value}"),
            {"pile": Sort.PILE, "value": _at_card(sort)},
            "sort-ascending",
            phrase("The highest goes on top. Cards that tie go in the order of their table."),
        )
        for sort in (Sort.NUMBER, Sort.CHOICE)
    ),
    word(
        "do_effect",
        Role.ACTION,
        phrase("do the effect of {card}"),
        {"card": Sort.KIND},
        "auto-fix",
        phrase("Does what the playing card’s row in its table says, for me."),
    ),
    word(
        "reverse_order",
        Role.ACTION,
        phrase("reverse the order of play"),
        {},
        "swap-horizontal",
        phrase("Turns go round the other way from now on."),
        needs=Need.TURNS,
    ),
)

_SEEING = (
    word(
        "turn_up",
        Role.ACTION,
        phrase("turn card number {place} of {pile} face up"),
        {"pile": Sort.PILE, "place": _ONE},
        "eye-outline",
        phrase("Everyone sees the card at this place, where 1 is the top, until it is moved."),
    ),
    word(
        "turn_down",
        Role.ACTION,
        phrase("turn card number {place} of {pile} face down"),
        {"pile": Sort.PILE, "place": _ONE},
        "eye-off-outline",
        phrase("Nobody sees the card at this place, where 1 is the top, until it is moved."),
    ),
    word(
        "show",
        Role.ACTION,
        phrase("show {pile} to {players}"),
        {"pile": Sort.PILE, "players": preset(Sort.PLAYERS, "everyone")},
        "account-eye-outline",
        phrase("They see the cards that it holds now, until those are moved or shuffled."),
    ),
    word(
        "peek",
        Role.ACTION,
        phrase("let me see the top {count} of {pile}"),
        {"pile": Sort.PILE, "count": _ONE},
        "eye-plus-outline",
        phrase("I see these cards until they are moved or shuffled."),
    ),
    word(
        "conceal",
        Role.ACTION,
        phrase("stop showing {pile}"),
        {"pile": Sort.PILE},
        "eye-remove-outline",
        phrase("Each card is again seen only by those who usually see the pile."),
    ),
)

WORDS = (*_VALUES, *_DEALING, *_SEEING)

TURNS_FACES = frozenset(one.id for one in _SEEING)
