"""Every built-in word, declared once. `generators.compiler` lowers each by its id."""

from model.vocabulary import (
    arithmetic,
    bodies,
    chance,
    clock,
    covers,
    dice,
    directions,
    effects,
    free_queries,
    geometry,
    motion,
    piles,
    playing_cards,
    regions,
    sounds,
    sprites,
    structure,
    talk,
    tokens,
    turns,
)
from model.vocabulary.word import Word

WORDS: tuple[Word, ...] = (
    *tokens.WORDS,
    *turns.WORDS,
    *clock.WORDS,
    *structure.WORDS,
    *arithmetic.WORDS,
    *geometry.WORDS,
    *regions.WORDS,
    *directions.WORDS,
    *piles.WORDS,
    *playing_cards.WORDS,
    *bodies.WORDS,
    *covers.WORDS,
    *sounds.WORDS,
    *effects.WORDS,
    *chance.WORDS,
    *dice.WORDS,
    *talk.WORDS,
    *motion.WORDS,
    *free_queries.WORDS,
    *sprites.WORDS,
)

SPELLED: dict[str, tuple[Word, ...]] = {}
for _word in WORDS:
    SPELLED[_word.spelling] = (*SPELLED.get(_word.spelling, ()), _word)


def holds_cards(spelling: str) -> bool:
    return any(word.holds_cards for word in SPELLED.get(spelling, ()))
