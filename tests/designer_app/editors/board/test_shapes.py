import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QFileDialog

from designer_app.document import Document
from designer_app.editors.board import BoardEditor
from designer_app.widgets.message import Message
from model.cards import Number
from model.cells import cell_name, named_cell
from model.edits import new_game
from model.setup import Placed, placements
from model.text import read_game, write_game
from model.topology import board_of, topology_of
from model.zones import zone_cells
from tests.designer_app import driver
from tests.designer_app.driver import choose, example, find, press_button, show, type_into
from tests.designer_app.editors.board.driving import (
    canvas,
    cell_names,
    drop_token,
    editor_of,
    errors,
    keys,
    point,
    right_click,
    stroke,
)


def topology(editor):
    return topology_of(board_of(editor.document.game))


def facings(editor):
    return [player.facing for player in editor.document.game.players]


def joins(editor):
    return sorted(cell_names(join) for join in topology(editor).joins)


@pytest.mark.parametrize(
    ("offer", "cells"),
    [
        ("a square board", 64),
        ("a hex board", 37),
        ("a track", 24),
        ("a graph of points and lines", 9),
    ],
)
def test_each_shape_starts_as_a_board_that_can_be_used(qtbot, offer, cells):
    editor = show(qtbot, BoardEditor(Document(new_game())))
    press_button(editor, f"Add {offer}")
    assert (len(topology(editor).cells), errors(editor)) == (cells, [])


def test_a_set_up_written_before_the_board_is_fitted_to_it(qtbot):
    editor = editor_of(qtbot, "token Man, owner White\nsetup:\n    M .\n    M = Man\n")
    press_button(editor, "Add a hex board")
    assert ((0, 0) in topology(editor).cells, errors(editor)) == (True, [])


def test_changing_shape_keeps_every_token_and_zone_on_a_cell(qtbot):
    editor = show(qtbot, BoardEditor(example("cat_and_mouse")))
    drop_token(editor, "Cat", "d5")
    before = editor.document.game
    for shape in ("Hex", "Track", "Graph", "Square"):
        press_button(editor, shape)
        game = editor.document.game
        assert {*placements(game), *zone_cells(game.zones[0], None)} <= topology(editor).cells
        assert (game.setup, errors(editor)) == (before.setup, [])
        assert editor.caption().startswith(shape)
    assert (game.board.pattern, game.players) == ("checkered", before.players)


def test_players_turn_to_face_a_way_that_the_new_shape_has(qtbot):
    editor = editor_of(qtbot, "player A, facing east\nplayer B, facing west\nboard square(5, 5)\n")
    press_button(editor, "Hex")
    assert facings(editor) == ["south_east", "north_west"]
    press_button(editor, "Square")
    assert facings(editor) == ["east", "west"]
    press_button(editor, "Track")
    assert facings(editor) == ["north", "north"]


def test_outline_layout_loop_pattern_and_numbers_reach_the_game(qtbot):
    editor = editor_of(qtbot, "board hex(5, 5)\n")
    choose("Triangle", find(editor, "Outline of the board"))
    assert len(topology(editor).cells) == 15
    press_button(editor, "Track")
    choose("Spiral", find(editor, "Layout"))
    press_button(editor, "Loops back to the start")
    assert (cell_name(topology(editor).route[-1]), len(topology(editor).joins)) == ("c3", 25)
    press_button(editor, "Square")
    choose("Edges, corners", find(editor, "Pattern"))
    press_button(editor, "Number the cells")
    assert (editor.document.game.board.pattern, editor.document.game.board.numbered) == (
        "edges",
        True,
    )


def test_a_track_is_drawn_extended_redrawn_and_shortened(qtbot):
    editor = editor_of(qtbot, "board track(5, 5)\n")

    def route():
        return " ".join(map(cell_name, topology(editor).route))

    ring = route()
    choose("Drawn", find(editor, "Layout"))
    stroke(editor, "c1")
    assert route() == ring
    press_button(editor, "Clear and draw again")
    stroke(editor, "d2", "a2", "b2", "b4")
    assert route() == "d2 c2 b2 b3 b4"
    stroke(editor, "e5")
    assert route() == "d2 c2 b2 b3 b4 e5"
    stroke(editor, "b3", "d3")
    right_click(editor, "d2")
    assert (route(), errors(editor)) == ("c2 b2 b3 c3 d3", [])


def test_points_are_added_joined_parted_and_erased(qtbot):
    editor = editor_of(qtbot, "board graph(7, 7)\n    line [a1, d1, g1]  # the base\n")
    press_button(editor, "Points")
    press_button(editor, "Pointer")
    stroke(editor, "d4")
    stroke(editor, "d4", "d1")
    stroke(editor, "g7", "d4")
    assert joins(editor) == ["a1 d1", "d1 d4", "d1 g1", "d4 g7"]
    stroke(editor, "d1", "a1")
    press_button(editor, "Erase")
    stroke(editor, "f1")
    stroke(editor, "g7")
    assert (joins(editor), cell_names(topology(editor).cells)) == (["d1 d4"], "a1 d1 d4 g1")
    assert "# the base" in write_game(editor.document.game)
    assert editor.document.history.count == 6


def test_whatever_looks_joined_is_joined(qtbot):
    editor = editor_of(qtbot, "board graph(5, 5)\n    line [a1, c1, e1]  # the base\n")
    press_button(editor, "Points")
    stroke(editor, "a1", "e1")
    stroke(editor, "c1")
    assert not editor.document.is_modified
    stroke(editor, "c1", "c5")
    stroke(editor, "a3", "e3")
    assert joins(editor) == ["a1 c1", "a3 e3", "c1 c5", "c1 e1"]
    stroke(editor, "c3")
    stroke(editor, "a1", "e5")
    assert [join for join in joins(editor) if "c3" in join] == [
        "a1 c3", "a3 c3", "c1 c3", "c3 c5", "c3 e3", "c3 e5",
    ]  # fmt: skip


def test_a_graph_is_cleared_and_drawn_with_rectangles(qtbot):
    editor = editor_of(qtbot, "board graph(5, 5)\n    line [a1, c1, e1]  # the base\n")
    press_button(editor, "Clear and draw again")
    assert not topology(editor).cells and "# the base" in write_game(editor.document.game)
    press_button(editor, "Rectangle")
    stroke(editor, "a1", "c3")
    stroke(editor, "c2", "e3")
    assert joins(editor) == ["a1 a3", "a1 c1", "a3 c3", "c1 c2", "c2 c3", "c2 e2", "c3 e3", "e2 e3"]


def test_a_graph_is_drawn_from_the_keyboard(qtbot):
    editor = editor_of(qtbot, "board graph(4, 4)\n")
    press_button(editor, "Points")
    press_button(editor, "Pointer")
    keys(editor, "Return", "Up", "Up", "Return", "Space", "Down", "Down", "Space")
    keys(editor, "Space", "Right", "Space")
    assert joins(editor) == ["a3 b1"]
    keys(editor, "Delete")
    assert cell_names(topology(editor).cells) == "a3"


MARKED_GRAPH = """board graph(3, 3)
    line {line}
    link [c1, {at}]
    paint {at}
    label {at}, text "Home"
zone Base = {zone}
token Man, owner White
move Clear:
    remove({at})
setup:
{rows}
    M = Man
level Two:
    setup:
{level_rows}
        M = Man
"""


def marked_graph(at, line, zone, rows):
    grid = {"rows": "\n".join(f"    {row}" for row in rows)}
    grid["level_rows"] = "\n".join(f"        {row}" for row in rows)
    return MARKED_GRAPH.format(at=at, line=line, zone=zone, **grid)


def test_a_moved_point_takes_everything_with_it(qtbot):
    editor = editor_of(qtbot, marked_graph("a1", "a1..c1", "a1..b1", [". . .", ". . .", "M . ."]))
    press_button(editor, "Points")
    press_button(editor, "Pointer")
    stroke(editor, "a1", "a3")
    moved = marked_graph("a3", "[a3, b1, c1]", "[a3, b1]", ["M . .", ". . .", ". . ."])
    assert editor.document.game == read_game(f"format 1\n{moved}").game


def test_an_option_can_give_the_size(qtbot):
    editor = editor_of(qtbot, "board hex(7, 7)\ntoken Man, owner White\n")
    drop_token(editor, "Man", "b2")
    choose("New option…", find(editor, "Sized by"))
    type_into(find(editor, "Rows"), "50")
    game = editor.document.game
    assert (game.options[0].value, editor.caption()) == (Number(value=19), "Hex, 19 × 19")
    assert (find(editor, "Rows").value(), errors(editor)) == (19, [])
    choose("No option", find(editor, "Sized by"))
    assert (editor.document.game.board.sized_by, editor.caption()) == (None, "Hex, 19 × 19")


def files(path):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(path))])
    return mime


def test_a_dropped_picture_becomes_the_background(qtbot, tmp_path):
    editor = editor_of(qtbot, "board square(3, 3)\n")
    view, image = canvas(editor).viewport(), QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(QColor("#123456"))
    image.save(str(tmp_path / "map.png"))
    assert not driver.drop(view, files(tmp_path / "notes.txt"))
    assert driver.drop(view, files(tmp_path / "map.png"))
    assert view.grab().toImage().pixelColor(point(editor, "b2").toPoint()).name() == "#123456"
    press_button(editor, "Remove the background picture")
    assert editor.document.game.board.background is None


def test_a_chosen_file_that_is_no_picture_is_refused_by_name(qtbot, tmp_path):
    editor = editor_of(qtbot, "board square(3, 3)\n")
    (tmp_path / "map.png").write_text("not a picture")
    press_button(editor, "Choose a background picture")
    dialog = find(editor, None, QFileDialog)
    dialog.focusWidget().setText(str(tmp_path / "map.png"))
    dialog.accept()
    assert "map.png" in find(editor, None, Message).detail
    assert not editor.document.is_modified


@pytest.mark.parametrize(
    ("board", "start", "how", "copy"),
    [
        ("hex(5, 5), outline hexagon", "c1", "as in a mirror", "a5"),
        ("hex(5, 5), outline hexagon", "c1", "turned round", "c5"),
        ("hex(5, 5)", "b1", "as in a mirror", "b5"),
        ("track(3, 3)", "b1", "turned round", "b3"),
        ("track(3, 3)", "a1", "as in a mirror", "a2"),
        ("graph(5, 5)\n    line [a1, c1, c3, a3]", "a1", "turned round", "c3"),
    ],
)
def test_a_set_up_is_mirrored_by_the_boards_own_symmetry(qtbot, board, start, how, copy):
    editor = editor_of(qtbot, f"board {board}\ntoken Man\n")
    drop_token(editor, "Man of White", start)
    press_button(editor, "Mirror set-up")
    choose(f"Copy White to Black, {how}")
    assert placements(editor.document.game)[named_cell(copy)] == Placed("Man", "Black")


def test_a_set_up_is_turned_to_each_of_four_players(qtbot):
    seats = "".join(
        f"player {way[0].upper()}, facing {way}\n" for way in ("north", "east", "south", "west")
    )
    editor = editor_of(qtbot, f"{seats}board square(5, 5)\ntoken Man\n")
    drop_token(editor, "Man of N", "b1")
    press_button(editor, "Mirror set-up")
    choose("Copy N to everyone, turned round")
    owners = {what.owner: cell_name(at) for at, what in placements(editor.document.game).items()}
    assert owners == {"N": "b1", "E": "a4", "S": "d5", "W": "e2"}
