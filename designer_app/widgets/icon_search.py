"""Finds icons by what a designer would call them."""

import re
from difflib import get_close_matches
from functools import cache

from model.icons import icon_codes

MOST_ICONS = 120
_STARTERS = """
    crown cat rodent dog rabbit horse-variant owl fish chess-king chess-queen chess-rook
    chess-bishop chess-knight chess-pawn sword shield castle flag bow-arrow wizard-hat ninja pirate
    account ghost skull robot alien turtle snake bee sheep pig cow duck penguin elephant spider bat
    ladybug butterfly paw star heart diamond-stone treasure-chest key bomb fire water lightning-bolt
    leaf pine-tree flower mushroom cheese food-apple rocket car sail-boat airplane anchor dice-5
    cards-spade wall
"""
# Everyday words, and the icons that they may mean.
MEANINGS = {
    "mouse rat mice hamster": "rodent",
    "king royal prince": "crown chess-king",
    "queen princess": "chess-queen crown",
    "horse pony cavalry": "chess-knight horse-variant horse donkey unicorn",
    "knight": "chess-knight shield-sword sword",
    "castle tower fort": "castle chess-rook",
    "fox wolf hound puppy": "dog dog-side paw",
    "lion tiger kitten": "cat paw",
    "hare bunny": "rabbit rabbit-variant",
    "goose geese hen chicken": "duck bird turkey",
    "bear": "teddy-bear panda koala",
    "monster dragon zombie enemy": "ghost alien skull space-invaders emoticon-devil",
    "soldier warrior army guard": "sword shield chess-pawn tank",
    "archer": "bow-arrow",
    "witch mage magic": "wizard-hat auto-fix",
    "person man woman people hero player": "account human walk run",
    "gem jewel crystal": "diamond-stone diamond",
    "coin money gold treasure": "circle-multiple cash gold treasure-chest",
    "ship boat": "sail-boat ferry anchor",
    "plane": "airplane",
    "tree forest wood": "pine-tree tree forest",
    "rock stone mountain": "terrain image-filter-hdr",
    "box crate": "package-variant-closed cube",
    "house": "home",
    "die": "dice-5",
    "fruit": "food-apple fruit-cherries fruit-grapes",
    "insect ant beetle": "ladybug bug bee spider",
    "animal": "cat dog rodent rabbit horse-variant owl fish turtle snake sheep pig cow elephant",
}


def find_icons(search: str) -> list[str]:
    """The best first. A plural or a slip of the finger still finds them."""
    terms = re.findall(r"\w+", search.casefold())
    if not terms:
        return _STARTERS.split()
    found = _ranked(terms) or _ranked([_corrected(term) for term in terms])
    return found[:MOST_ICONS]


def _ranked(terms: list[str]) -> list[str]:
    meant = [icon for term in terms for icon in _meant().get(term, ())]
    hits = [
        name
        for name, words in _words().items()
        if all(any(word.startswith(term) for word in words) for term in terms)
    ]
    hits.sort(key=lambda name: (not set(terms) <= set(_words()[name]), len(_words()[name])))
    return list(dict.fromkeys((*meant, *hits)))


def _corrected(term: str) -> str:
    known = {*_meant(), *(word for words in _words().values() for word in words)}
    if term.removesuffix("s") in known:
        return term.removesuffix("s")
    return next(iter(get_close_matches(term, known, n=1, cutoff=0.72)), term)


@cache
def _words() -> dict[str, list[str]]:
    return {name: name.split("-") for name in icon_codes()}


@cache
def _meant() -> dict[str, list[str]]:
    return {word: icons.split() for words, icons in MEANINGS.items() for word in words.split()}
