"""The links of a numbered track: a ladder for each that leads on, and a slide for the others."""

import math

from generators.art.shapes import toward
from generators.art.sketch import Sketch, paths_of
from model.topology import Topology
from runtime_player.layout import Point

_RAIL, _RAIL_EDGE = "#d9a05b", "#6e4521"
_SLIDE, _SLIDE_EDGE, _SLIDE_SHINE = "#e8566b", "#8f2238", "#ffc2cb"
_HALF_WIDTH, _RUNG_GAP = 0.13, 0.24
_SWAY, _POINTS_A_CELL = 0.2, 10


def draw_ladders(sketch: Sketch, topology: Topology) -> None:
    order = {cell: number for number, cell in enumerate(topology.route)}
    ladders, slides = list[list[Point]](), list[list[Point]]()
    for start, end in topology.links.items():
        ends = sketch.layout.centre(start), sketch.layout.centre(end)
        if order[end] > order[start]:
            ladders += _ladder(*ends)
        elif start != end:
            slides += _slide(*ends)
    for colour, width in ((_SLIDE_EDGE, 0.2), (_SLIDE, 0.15), (_SLIDE_SHINE, 0.035)):
        sketch.stroke(colour, width, paths_of(slides))
    for colour, width in ((_RAIL_EDGE, 0.085), (_RAIL, 0.045)):
        sketch.stroke(colour, width, paths_of(ladders))


def _beside(start: Point, end: Point, along: float, aside: float) -> Point:
    """`along` is a share of the way, and `aside` a length."""
    across, down = end[0] - start[0], end[1] - start[1]
    aside /= math.dist(start, end)
    return start[0] + across * along - down * aside, start[1] + down * along + across * aside


def _ladder(foot: Point, head: Point) -> list[list[Point]]:
    count = max(2, round(math.dist(foot, head) / _RUNG_GAP))
    sides = (-_HALF_WIDTH, _HALF_WIDTH)
    rungs = [[_beside(foot, head, (n + 0.5) / count, s) for s in sides] for n in range(count)]
    return rungs + [[_beside(foot, head, along, side) for along in (0, 1)] for side in sides]


def _slide(top: Point, bottom: Point) -> list[list[Point]]:
    """It ends in an arrowhead, so that its way can be told."""
    length = math.dist(top, bottom)
    count, waves = round(length * _POINTS_A_CELL), max(1, round(length / 2))
    shares = (at / count for at in range(count + 1))
    curve = [
        _beside(top, bottom, share, _SWAY * math.sin(share * waves * math.tau) * (1 - share**4))
        for share in shares
    ]
    neck = toward(bottom, top, 0.2)
    return [curve, [_beside(neck, bottom, 0, -0.16), bottom, _beside(neck, bottom, 0, 0.16)]]
