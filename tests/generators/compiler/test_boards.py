"""Hex, track and graph boards, cut-out cells, and what can be asked of regions."""

import pytest

from tests.generators.compiler.table import Table


def lone(board, rows, traits="is Stepper(all_directions)", more=""):
    grid = "\n".join("    " + " ".join(row) for row in rows)
    return Table(
        f"{board}\n{more}\ntoken T:\n    {traits}\ntoken S, neutral\n"
        f"setup:\n{grid}\n    w = T of White\n    b = T of Black\n    s = S"
    )


def targets(game):
    return {move.split("-")[1] for move in game.moves()}


def test_a_hex_cell_has_six_neighbours_and_two_of_them_are_forward():
    rows = ["...", ".w.", "..."]
    assert targets(lone("board hex(3, 3)", rows)) == {"a2", "c2", "a3", "b3", "b1", "c1"}
    forward = "is Stepper(forward_diagonals)"
    assert targets(lone("board hex(3, 3)", rows, forward)) == {"a3", "b3"}
    turned = "player White, facing south_east\nplayer Black"
    assert targets(lone("board hex(3, 3)", rows, forward, turned)) == {"c2", "c1"}


def test_a_hole_stops_a_slide_but_not_a_leap():
    board = "board square(5, 1):\n    cut c1"
    assert targets(lone(board, ["w...."], "is Slider(sideways)")) == {"b1"}
    assert targets(lone(board, ["w...."], "is Stepper([offset(2, 0), offset(3, 0)])")) == {"d1"}


@pytest.mark.parametrize(
    ("settings", "reached"),
    [("", {"a3", "a2"}), (", loops", {"a3", "a2", "a1"}), (", layout spiral", {"a3", "a2", "b2"})],
)
def test_a_track_leads_round_corners(settings, reached):
    dice = "move Run:\n        pick steps in 1..3\n        go(here + steps * forward)"
    assert targets(lone(f"board track(3, 3){settings}", [".w.", "...", "..."], dice)) == reached


def test_a_graph_is_stepped_and_jumped_along_its_lines():
    board = "board graph(7, 3):\n    line [a1, d1, g1, g3]\n    line [a1, c2]"
    rows = [".......", ".......", "w..b..."]
    assert targets(lone(board, rows)) == {"c2"}
    game = lone(board, rows, "is Jumper(no_directions, all_directions)")
    assert game.play("a1-g1").at("d1") is None


ASKED = """
board square(5, 4):
    link [a1, e4]
variable answer = {start}
variable cost = 1, each_cell
token T
setup:
    . . . . b
    w b b w .
    w . b . .
    w . w . w
    w = T of White
    b = T of Black
move Wait:
    answer = answer
rule Ask when game_starts:
    cost at b1 = 5
    answer = {value}
"""


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("count(connected(friends, a1, orthogonals))", 3),
        ("count(connected(enemies, [b3, a1], all_directions))", 3),
        ("count(ray(enemies, a3, all_directions))", 2),
        ("count(flanked(a3, all_directions))", 2),
        ("count(between(a1, d4)) * 10 + count(between(a1, c2))", 20),
        ("distance(a1, c4, orthogonals) * 10 + distance(a1, c4, all_directions)", 53),
        ("distance(a1, b1, diagonals) + distance(a1, a1, diagonals)", -1),
        ("count(reach(empty_cells, 2, c1, orthogonals))", 4),
        ("count(reach_at_cost(empty_cells, 3, c1, orthogonals, cost))", 3),
        ("count(reach_at_cost(empty_cells, 5, a1, orthogonals, cost))", 1),
        ("count(where(friends, enemy(here + east)))", 1),
        ("total(row(1), cost * column_of(here))", 23),
        ("count(border) * 100 + count(corners) * 10 + count(faces)", 1464),
        ("number_of(link_from(a1)) + number_of(link_from(b1))", 20),
        ("least(3, cost at b1) + most(3, cost at nowhere)", 6),
    ],
)
def test_numbers(value, expected):
    assert Table(ASKED.format(value=value, start=0)).value("answer") == expected


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("first(enemies)", "c2"),
        ("numbered(7)", "b2"),
        ("numbered(21)", None),
        ("last_open(d4, west)", "a4"),
        ("last_open(d4, south)", "d4"),
        ("a1 + direction_to(e1, b4)", None),
        ("e2 + direction_to(e1, b4)", "d3"),
    ],
)
def test_cells(value, expected):
    assert Table(ASKED.format(value=value, start="a1")).value("answer") == expected
