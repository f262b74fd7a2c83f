"""Boards of every shape, as Qt paints them."""

from itertools import product

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from generators.art import board_art
from generators.art.boards import LINK_COLOUR
from model.text import read_game
from model.topology import topology_of
from runtime_player.art import Captions
from runtime_player.colours import DARK_INK, blend, contrast
from runtime_player.hosts.qt.painting import BoardFrame, paint_board
from runtime_player.hosts.qt.stamping import is_crisp

PAPER, PAINT = "#ff00ff", "#123456"
SHAPES = [
    "square(5, 5)",
    "square(5, 5), pattern grid",
    "square(5, 5), pattern plain",
    "square(5, 5), pattern edges",
    "hex(5, 5)",
    "hex(5, 5), outline hexagon, pattern grid",
    "hex(5, 5), outline triangle, pattern plain",
    "track(5, 5)",
    "track(5, 5), layout spiral",
]


def board_in(head, *lines):
    body = "".join(f"\n    {line}" for line in lines)
    return read_game(f"format 1\nboard {head}{':' * bool(lines)}{body}\n").game.board


def painted(board):
    """The frame, and a way to ask for the colour at a lattice position."""
    art, image = board_art(board), QImage(600, 600, QImage.Format.Format_RGB32)
    image.fill(QColor(PAPER))
    frame = BoardFrame.fit(QRectF(image.rect()), art.layout, coordinates=True)
    with QPainter(image) as painter:
        paint_board(painter, frame, art)
    return frame, lambda x, y: image.pixelColor(frame.point(x, y).toPoint()).name()


@pytest.mark.parametrize("head", SHAPES)
def test_cells_are_drawn_where_the_rules_have_them_and_nowhere_else(qapp, head):
    board = board_in(head, "cut e1", f'paint d1, colour "{PAINT}"')
    frame, colour_at = painted(board)
    for cell in product(range(5), repeat=2):
        if frame.rect.contains(frame.cell_rect(cell)):
            is_drawn = colour_at(cell[0] + 0.5, cell[1] + 0.5) != PAPER
            assert is_drawn == (cell in topology_of(board).cells), cell
            assert frame.cell_at(frame.centre(cell)) == cell
    assert colour_at(3.5, 0.5) in (PAINT, blend(PAINT, DARK_INK, 0.14))


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_hole_looks_like_no_cell(qapp, shape):
    board = board_in(f"{shape}(5, 5)", "cut c3")
    _, colour_at = painted(board)
    assert min(contrast(colour_at(2.5, 2.5), cell) for cell in (board.light, board.dark)) > 3


@pytest.mark.parametrize("ratio", [1, 2])
@pytest.mark.parametrize(
    "lines",
    [
        ["square(30, 20)", f'paint [b2, e2, h2, c5..k6], colour "{PAINT}"'],
        ["track(30, 20), layout spiral"],
        ["track(30, 20), layout drawn", "route [a1..k1, p9, q9, c12..c5]"],
        ["graph(30, 20)", "line a9..z9", "line [c3, k11]"],
    ],
)
def test_repeated_pixels_look_like_outlines_even_when_scrolled(qapp, lines, ratio):
    art = board_art(board_in(*lines))

    def pixels(nudge):
        image = QImage(300 * ratio, 240 * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(QColor(PAPER))
        frame = BoardFrame(-47 + nudge, -231, 20, art.layout)
        with QPainter(image) as painter:
            assert is_crisp(painter, frame) == (not nudge)
            paint_board(painter, frame, art)
        return bytes(image.constBits())

    tiled, outlined = pixels(0), pixels(0.001)
    assert len(set(tiled)) > 5
    assert max(abs(a - b) for a, b in zip(tiled, outlined, strict=True)) < 24


def test_checkered_neighbours_never_share_a_colour(qapp):
    _, colour_at = painted(board_in("hex(5, 5)"))
    for x, y in product((1.5, 2.5, 3.5), repeat=2):
        assert len({colour_at(x, y), colour_at(x + 1, y), colour_at(x, y + 1)}) == 3
    board = board_in("square(5, 5)")
    _, colour_at = painted(board)
    assert (colour_at(0.5, 0.5), colour_at(1.5, 0.5)) == (board.dark, board.light)


def test_lines_run_through_the_centres_of_a_graph_and_of_a_go_board(qapp):
    board = board_in("graph(5, 5)", "line [a1, e5]")
    _, colour_at = painted(board)
    assert (colour_at(2.5, 2.5), colour_at(2.5, 0.5)) == (board.dark, board.light)
    _, colour_at = painted(board_in("square(5, 5), pattern lines"))
    assert (colour_at(2, 2.5), colour_at(2, 2)) == (board.dark, board.light)


def test_links_numbers_and_labels_are_drawn(qapp):
    board = board_in(
        "track(3, 3), layout winding, numbered", "link [a1, c3]", 'label a2, text "Go"'
    )
    frame, colour_at = painted(board)
    _, bare_at = painted(board_in("track(3, 3), layout winding, numbered"))
    across = [(1.5 + step / 50, 1.5 + step / 50) for step in range(-10, 11)]
    assert any(colour_at(*point) != bare_at(*point) for point in across)  # a ladder's rails
    _, colour_at = painted(board_in("track(3, 3), layout winding", "link [a1, c3]"))
    assert colour_at(1.5, 1.5) == LINK_COLOUR
    captions = [each for each in board_art(board).drawings if isinstance(each, Captions)]
    found = {text: frame.layout.cell_at((x, y)) for each in captions for x, y, text in each.texts}
    assert (found["1"], found["4"], found["9"], found["Go"]) == ((0, 0), (2, 1), (2, 2), (0, 1))


@pytest.mark.parametrize("shape", ["square", "hex", "track", "graph"])
@pytest.mark.parametrize("pattern", ["checkered", "grid", "plain", "lines", "edges"])
def test_the_smallest_board_and_one_with_no_cell_are_painted(qapp, shape, pattern):
    for lines in ((), ("cut a1",)):
        frame, _ = painted(board_in(f"{shape}(1, 1), pattern {pattern}, numbered", *lines))
        assert frame.cell_at(frame.rect.center()) == (0, 0)
