"""Edits to a graph's lines, such that whatever looks joined is joined."""

from collections.abc import Iterable, Sequence, Set
from itertools import pairwise
from math import gcd

from designer_app.editors.board.markings import Join, broken, chain_of, tidied, with_chain
from model.cells import Cell
from model.game import Board, Game, Marking
from model.paths import set_at


def with_lines(game: Game, drawn: Sequence[Join]) -> Game:
    """A line joins each point that it runs over, and its ends join the lines that they lie on."""
    lines = list((game.board or Board()).lines)
    ends = {end for join in drawn for end in join}
    for index, line in enumerate(lines):
        if (chain := _threaded(chain_of(line), ends)) != chain_of(line):
            lines[index] = with_chain(line, chain)
    points = ends.union(*map(chain_of, lines))
    for join in drawn:
        known = {frozenset(pair) for line in lines for pair in pairwise(chain_of(line))}
        whole = with_chain(None, _threaded(tuple(dict.fromkeys(join)), points))
        lines += _without(whole, known)
    return set_at(game, ("board", "lines"), tidied(lines))


def without_points(game: Game) -> Game:
    lines = (game.board or Board()).lines
    points = {point for line in lines for point in chain_of(line)}
    return set_at(game, ("board", "lines"), tidied(broken(lines, lambda *_: True, 1), points))


def _without(line: Marking, joins: Set[frozenset[Cell]]) -> Iterable[Marking]:
    return broken([line], lambda *join: frozenset(join) in joins, 2)


def _threaded(chain: tuple[Cell, ...], points: Set[Cell]) -> tuple[Cell, ...]:
    result = list(chain[:1])
    for start, end in pairwise(chain):
        right, up = end[0] - start[0], end[1] - start[1]
        steps = gcd(right, up)
        passed = (
            (start[0] + right * step // steps, start[1] + up * step // steps)
            for step in range(1, steps)
        )
        result += [*filter(points.__contains__, passed), end]
    return tuple(result)
