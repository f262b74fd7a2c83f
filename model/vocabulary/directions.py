"""The directions that have names. An offset is (columns to the right, rows forward)."""

from functools import cache

from model.vocabulary.word import Sort, word
from model.wording import phrase

Offset = tuple[int, int]

_OWN = phrase("A direction as the token’s owner sees it.")
_FIXED = phrase("A direction on the board, the same for every player. North is up.")
_SET = phrase("Several directions, as the token’s owner sees them.")

_RELATIVE = (
    ("forward", (0, 1), phrase("forward"), "arrow-up"),
    ("backward", (0, -1), phrase("backward"), "arrow-down"),
    ("left", (-1, 0), phrase("left"), "arrow-left"),
    ("right", (1, 0), phrase("right"), "arrow-right"),
    ("forward_left", (-1, 1), phrase("forward left"), "arrow-top-left"),
    ("forward_right", (1, 1), phrase("forward right"), "arrow-top-right"),
    ("backward_left", (-1, -1), phrase("backward left"), "arrow-bottom-left"),
    ("backward_right", (1, -1), phrase("backward right"), "arrow-bottom-right"),
)
_COMPASS = (
    ("north", (0, 1), phrase("north"), "arrow-up"),
    ("south", (0, -1), phrase("south"), "arrow-down"),
    ("west", (-1, 0), phrase("west"), "arrow-left"),
    ("east", (1, 0), phrase("east"), "arrow-right"),
    ("north_west", (-1, 1), phrase("north-west"), "arrow-top-left"),
    ("north_east", (1, 1), phrase("north-east"), "arrow-top-right"),
    ("south_west", (-1, -1), phrase("south-west"), "arrow-bottom-left"),
    ("south_east", (1, -1), phrase("south-east"), "arrow-bottom-right"),
)
_STRAIGHT = ((0, 1), (0, -1), (-1, 0), (1, 0))
_SLANTED = ((-1, 1), (1, 1), (-1, -1), (1, -1))
_KNIGHT = ((-1, 2), (1, 2), (-2, 1), (2, 1), (-2, -1), (2, -1), (-1, -2), (1, -2))
_SETS = (
    ("all_directions", _STRAIGHT + _SLANTED, phrase("all directions"), "arrow-decision-outline"),
    ("orthogonals", _STRAIGHT, phrase("rows and columns"), "arrow-all"),
    ("diagonals", _SLANTED, phrase("diagonals"), "arrow-expand-all"),
    ("forward_diagonals", _SLANTED[:2], phrase("forward diagonals"), "call-split"),
    (
        "forward_directions",
        ((-1, 1), (0, 1), (1, 1)),
        phrase("all forward directions"),
        "arrow-up-bold",
    ),
    ("backward_diagonals", _SLANTED[2:], phrase("backward diagonals"), "call-merge"),
    ("sideways", _STRAIGHT[2:], phrase("sideways"), "arrow-left-right"),
    ("knight_leaps", _KNIGHT, phrase("knight’s leaps"), "chess-knight"),
    ("no_directions", (), phrase("no direction"), "cancel"),
)

RELATIVE: dict[str, Offset] = {name: offset for name, offset, _, _ in _RELATIVE}
COMPASS: dict[str, Offset] = {name: offset for name, offset, _, _ in _COMPASS}
DIRECTION_SETS: dict[str, tuple[Offset, ...]] = {name: offsets for name, offsets, _, _ in _SETS}

# On a hex board forward points between two neighbours, and the diagonals are leaps.
_AROUND = ((-1, 1), (0, 1), (-1, 0), (1, 0), (0, -1), (1, -1))
_ON_HEX: dict[Offset, Offset] = {
    (0, 1): (-1, 2),
    (0, -1): (1, -2),
    (1, 1): (0, 1),
    (-1, -1): (0, -1),
}
_HEX_KNIGHT = ((1, 2), (2, 1), (3, -1), (3, -2), (2, -3), (1, -3))
_HEX_SETS = {
    "all_directions": _AROUND,
    "orthogonals": _AROUND,
    "diagonals": ((-1, 2), (1, 1), (2, -1), (1, -2), (-1, -1), (-2, 1)),
    "forward_diagonals": _AROUND[:2],
    "forward_directions": _AROUND[:2],
    "backward_diagonals": _AROUND[4:],
    "knight_leaps": (*_HEX_KNIGHT, *((-right, -up) for right, up in _HEX_KNIGHT)),
}


@cache
def offsets_on(shape: str) -> dict[str, tuple[Offset, ...]]:
    """What each name of a direction, or of several, is on a board for a player facing north."""
    singles = RELATIVE | COMPASS
    if shape == "hex":
        named = {name: (_ON_HEX.get(way, way),) for name, way in singles.items()}
        return named | DIRECTION_SETS | _HEX_SETS
    sets = DIRECTION_SETS
    if shape == "track":
        sets = {name: tuple(way for way in ways if not way[0]) for name, ways in sets.items()}
    return {name: (way,) for name, way in singles.items()} | sets


WORDS = (
    *(word(name, Sort.DIRECTION, said, {}, icon, _OWN) for name, _, said, icon in _RELATIVE),
    *(word(name, Sort.DIRECTION, said, {}, icon, _FIXED) for name, _, said, icon in _COMPASS),
    *(word(name, Sort.DIRECTIONS, said, {}, icon, _SET) for name, _, said, icon in _SETS),
)
