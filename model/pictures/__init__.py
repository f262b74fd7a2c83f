"""Pictures: before and after patterns that stand for ordinary cards."""

from model.pictures.expansion import expand
from model.pictures.pattern import ANY, EDGE, EMPTY, ENEMY, FRIEND, SIDE, THIS, TOKEN, WILDCARDS

__all__ = [
    "ANY",
    "EDGE",
    "EMPTY",
    "ENEMY",
    "FRIEND",
    "SIDE",
    "THIS",
    "TOKEN",
    "WILDCARDS",
    "expand",
]
