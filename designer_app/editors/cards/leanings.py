"""Which words suit a game: those for its cards, dice or free tokens come first."""

from functools import cache

from designer_app.editors.cards.thesaurus import COMMON
from model.game import Game
from model.topology import NO_BOARD, board_of
from model.vocabulary import WORDS, bodies, covers, free_queries, motion, tokens
from model.vocabulary.word import Need, Sort, Word

_FOR_PILES = {"transfer", "deal_several", "do_effect", "shuffle", "size", "top", "kinds_in"}
_FOR_DICE = {"roll", "rolled", "dice_showing", "keep_die", "roll_rest", "extra_turn"}
_FOR_NO_BOARD = {"game_starts", "most_wins", "decrease", "at_most", "next_player"}
_FOR_ARCADE = {
    *("touches", "hits_solid", "leaves_board", "tick", "every", "placed", "removed", "held"),
    *("touching", "is_blocked", "crowd_any", "spawn", "remove_token", "aim", "animate", "sound"),
    *("set", "increase", "decrease", "become", "if", "this", "other", "spawned", "the"),
    *("x", "y", "speed_x", "speed_y", "nearest_token", "free_tokens", "crowd_count"),
    *("win", "lose", "draw", "me", "yes", "no", "not", "at_least", "at_most", "range"),
}
_OF_A_BOARD = {Sort.CELL, Sort.CELLS, Sort.DIRECTION, Sort.DIRECTIONS, Sort.LAYER}
_OF_TOKENS = frozenset(
    (*tokens.WORDS, *bodies.WORDS, *covers.WORDS, *motion.WORDS, *free_queries.WORDS)
)
_FOR_ANY_KIND = {"nothing"}
_ARCADE = frozenset(word for word in WORDS if word.id in _FOR_ARCADE)


def has_no_board(game: Game) -> bool:
    return board_of(game) is NO_BOARD


def has_only_cards(game: Game) -> bool:
    """Then a kind is called a card, and not a token."""
    return bool(game.tables) and not game.tokens


def is_for_a_board(word: Word) -> bool:
    sorts = {word.result, *(slot.sort for slot in word.slots)}
    is_of_tokens = word in _OF_TOKENS and word.id not in _FOR_ANY_KIND
    return bool(sorts & _OF_A_BOARD or word.needs & (Need.HERE | Need.FREE) or is_of_tokens)


def common_words(game: Game) -> frozenset[Word]:
    if any(token.free for token in game.tokens):
        return _ARCADE
    return _common(has_piles=bool(game.piles), has_board=not has_no_board(game))


@cache
def _common(*, has_piles: bool, has_board: bool) -> frozenset[Word]:
    ids = set(_FOR_PILES if has_piles else () if has_board else _FOR_DICE)
    if has_board:
        return COMMON | {word for word in WORDS if word.id in ids}
    words = COMMON | {word for word in WORDS if word.id in ids | _FOR_NO_BOARD}
    return frozenset(word for word in words if not is_for_a_board(word))
