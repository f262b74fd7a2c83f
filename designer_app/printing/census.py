"""How many tokens of each kind and owner a table needs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from designer_app.printing.survey import (
    Sources,
    opens_by_chance,
    placed_by_choice,
    sources_of,
    steps_of,
)
from model.bodies import bodies_in, shape_of
from model.cells import Cell
from model.game import Game
from model.setup import all_placements, owners_of
from model.topology import topology_of
from runtime_player.kernel.rules import NOBODY, NOTHING
from runtime_player.match import Match

_TRIAL_GAMES = 24
_LOOKS = 16  # at the board, in each
_LOOKED_SPOTS = 40_000  # in all
_SPARE = 1.2
_FULL = 0.6


class Side(NamedTuple):
    """One face of a token."""

    kind: int
    owner: int


@dataclass(frozen=True)
class Lot:
    """Tokens that are all alike. Where the rules set no limit, the count `is_estimate`."""

    sides: tuple[Side, ...]  # the front, and any back
    count: int
    shape: tuple[Cell, ...] = ((0, 0),)
    is_estimate: bool = False

    @property
    def front(self) -> Side:
        return self.sides[0]


def lots_of(game: Game, match: Match, levels: Sequence[Game] = ()) -> list[Lot]:
    """`game` is as it is played. There are enough tokens for each of the `levels` too."""
    if game.board is None or not match.manifest.has_board:
        return []
    cells, sources = len(topology_of(game.board).cells), sources_of(game)
    match.start(0)
    starts = [_present(match), *map(_set_out, levels)]
    is_changing = sources or _converts(game) or opens_by_chance(game)
    seen = list(_trials(match, cells)) if is_changing else []
    lots: list[Lot] = []
    for sides in _families(game, sources, starts[0]):
        token, kinds = game.tokens[sides[0].kind], {side.kind for side in sides}
        size = len(shape_of(token)) if token.body else 1
        origins = {origin for kind in kinds for origin in sources.get(kind, ())} - kinds
        if token.reserve is not None and not _has_step(game, "add_to_reserve"):
            origins.discard(None)
        sure = _most(starts, sides) + (token.reserve or 0) * size * len({s.owner for s in sides})
        count = max(sure, _most(seen, sides))
        if None in origins or (count > sure and not origins):
            count = max(sure, _with_spares(game, sides, seen, cells), size)
        elif origins:
            count = max(count, sure + size)  # one more, to promote to
        is_estimate = (bool(origins) or count > sure) and count != cells
        if token.body:
            lots += _bodies(game, levels, sides[0], count, is_estimate)
        elif count:
            lots.append(Lot(sides, count, is_estimate=is_estimate))
    return lots


def _most(moments: Iterable[Counter[Side]], sides: Iterable[Side]) -> int:
    return max((sum(moment[side] for side in sides) for moment in moments), default=0)


def _with_spares(game: Game, sides: Sequence[Side], seen: list[Counter[Side]], cells: int) -> int:
    token, most = game.tokens[sides[0].kind], _most(seen, sides)
    if token.stacks:
        return ceil(most * _SPARE)
    crowd = _most(seen, {side for one in seen for side in one if _shares(game, side, sides[0])})
    share = ceil(cells * len({side.owner for side in sides}) / len(game.players))
    if not token.neutral and crowd > _FULL * cells and most > _FULL * share:
        # The players fill the board between them, and one may take the others' share.
        return min(cells, max(ceil(most * _SPARE) if _converts(game) else most, share))
    # Random players may never think of putting one down, or live long enough to grow.
    is_growing = bool(game.cover.ticks) and not token.neutral
    least = cells // 8 if sides[0].kind in placed_by_choice(game) else cells // 16 * is_growing
    return max(most, min(cells, max(least, ceil(most * _SPARE))))


def _shares(game: Game, side: Side, other: Side) -> bool:
    is_token = side.kind < len(game.tokens)  # and no playing card
    return is_token and game.tokens[side.kind].layer == game.tokens[other.kind].layer


def _families(game: Game, sources: Sources, start: Counter[Side]) -> Iterator[tuple[Side, ...]]:
    """A token has a back if it can only ever turn into one other, or change between two players."""
    names = [player.name for player in game.players]
    backs: dict[int, int] = {}
    for kind, token in enumerate(game.tokens):
        targets = [other for other, origins in sources.items() if kind in origins and other != kind]
        if len(targets) == 1 and sources[targets[0]] == {kind} and kind not in backs.values():
            other = game.tokens[targets[0]]
            is_last = all(to == kind for to, origins in sources.items() if targets[0] in origins)
            is_alike = (other.owner, other.neutral) == (token.owner, token.neutral)
            if is_last and is_alike and not (token.body or other.body or other.reserve):
                backs[kind] = targets[0]
    for kind, token in enumerate(game.tokens):
        if kind in backs.values():
            continue
        seats = [NOBODY if one is None else names.index(one) for one in owners_of(game, token.name)]
        seats += sorted({side.owner for side in start if side.kind == kind} - set(seats))
        if kind in backs:
            yield from ((Side(kind, seat), Side(backs[kind], seat)) for seat in seats)
        elif seats == [0, 1] and _converts(game) and not token.body:
            yield Side(kind, 0), Side(kind, 1)
        else:
            yield from ((Side(kind, seat),) for seat in seats)


def _has_step(game: Game, op: str) -> bool:
    return any(step.op == op for step in steps_of(game))


def _converts(game: Game) -> bool:
    return _has_step(game, "convert")


def _present(match: Match) -> Counter[Side]:
    """Tokens on the board and in piles. One of several cells counts for each."""
    rules, manifest, found = match.rules, match.manifest, Counter[Side]()
    has_numbers = rules.has_numbers()
    for spot in range(manifest.columns * manifest.rows * len(manifest.layers)):
        kind = rules.kind_at(spot)
        if kind != NOTHING:
            found[Side(kind, rules.owner_at(spot))] += rules.how_many(spot) if has_numbers else 1
    for pile in range(len(manifest.piles)):
        kinds = (rules.pile_kind(pile, at) for at in range(rules.pile_size(pile)))
        found.update(Side(kind, NOBODY) for kind in kinds if kind < manifest.token_count)
    return found


def _side_of(game: Game, token: str, owner: str | None) -> Side:
    seats = [player.name for player in game.players]
    kind = [one.name for one in game.tokens].index(token)
    return Side(kind, NOBODY if owner is None else seats.index(owner))


def _set_out(game: Game) -> Counter[Side]:
    found = Counter[Side]()
    for what in all_placements(game).values():
        found[_side_of(game, what.token, what.owner)] += what.number
    return found


def _trials(match: Match, cells: int) -> Iterator[Counter[Side]]:
    """Moments of games that are played at random, the same ones each time."""
    manifest = match.manifest
    spots = manifest.columns * manifest.rows * len(manifest.layers)
    for seed in range(max(1, min(_TRIAL_GAMES, _LOOKED_SPOTS // (spots * _LOOKS // 2)))):
        match.start(seed)
        yield _present(match)
        for look in range(_LOOKS):
            if match.is_waiting():
                match.rules.play_out(match.seed_array(seed * _LOOKS + look), ceil(cells / 4))
                yield _present(match)


def _bodies(
    game: Game, levels: Iterable[Game], side: Side, count: int, is_open: bool
) -> Iterator[Lot]:
    """A set-up may give a token any shape. `count` is of cells, and the rest have their kind's."""
    shapes = Counter[tuple[Cell, ...]]()
    for one in (game, *levels):
        shapes |= Counter(
            _cornered(cells)
            for what, cells in bodies_in(one, all_placements(one))
            if _side_of(one, what.token, what.owner) == side
        )
    usual = _cornered(shape_of(game.tokens[side.kind]))
    shapes[usual] += max(0, ceil((count - sum(map(len, shapes.elements()))) / len(usual)))
    return (Lot((side,), n, shape, is_open) for shape, n in shapes.items() if n)


def _cornered(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    listed = list(cells)
    left, bottom = (min(along) for along in zip(*listed, strict=True))
    return tuple(sorted((column - left, row - bottom) for column, row in listed))
