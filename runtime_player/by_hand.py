"""Changes by hand, by name. `changes.py` makes them."""

from dataclasses import dataclass

NamedValue = int | bool | str | tuple[int, int] | None
"""A direction is columns right and rows up. Nowhere, nobody and nothing are None."""


@dataclass(frozen=True)
class ClearBoard:
    pass


@dataclass(frozen=True)
class ClearCell:
    """The main layer is "", and None is every layer."""

    cell: str
    layer: str | None = None


@dataclass(frozen=True)
class PutToken:
    """It replaces what is on its kind's layer, with its variables as they start."""

    cell: str
    kind: str
    owner: str | None
    count: int = 1


@dataclass(frozen=True)
class PutFree:
    """A free token in a slot, with the numbers of its fact in the digest, and its variables."""

    slot: int
    kind: str
    owner: str | None
    numbers: tuple[int, ...]
    variables: tuple[tuple[str, NamedValue], ...] = ()


@dataclass(frozen=True)
class SetVariable:
    """Of the game, a player, a cell, or the token of a kind on a cell.

    A reserve is a player's variable, named as in the manifest.
    """

    name: str
    value: NamedValue
    player: str | None = None
    cell: str | None = None
    token: str | None = None


@dataclass(frozen=True)
class SetPile:
    name: str
    player: str | None
    kinds: tuple[str, ...]  # from the bottom up


@dataclass(frozen=True)
class SetFace:
    """Who sees one card of a pile, as `Rules.pile_face` has it."""

    name: str
    player: str | None
    index: int
    face: int


@dataclass(frozen=True)
class SetTurn:
    """Drops any follow-ups. With no number, the turn or tick keeps the one that it has."""

    player: str
    number: int | None = None


@dataclass(frozen=True)
class SetSeat:
    player: str
    is_out: bool
    misses: int = 0


@dataclass(frozen=True)
class SetFollowUp:
    """Makes it due, for the token on a cell or else for the player."""

    name: str
    player: str
    cell: str | None
    is_optional: bool


@dataclass(frozen=True)
class SetChance:
    halves: tuple[int, ...]


Change = (
    ClearBoard
    | ClearCell
    | PutToken
    | PutFree
    | SetVariable
    | SetPile
    | SetFace
    | SetTurn
    | SetSeat
    | SetFollowUp
    | SetChance
)


@dataclass(frozen=True)
class Changed:
    """One step of a game. Its changes are made in order, and then the endings are tested."""

    changes: tuple[Change, ...]
