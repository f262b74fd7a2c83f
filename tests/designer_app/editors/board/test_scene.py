"""Free tokens are put in a scene, and given their shapes, by mouse and by keyboard."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from designer_app.document import Document
from designer_app.editors.board import BoardEditor
from designer_app.editors.board.token_tile import TokenTile
from designer_app.editors.token import TokenEditor
from model.edits import remove_part
from model.motion import Camera, Hull
from model.setup import placements
from model.text import read_game
from runtime_player.console.seats import Occupant
from runtime_player.kernel.free_rows import FINE, Fact
from tests.designer_app.driver import (
    CTRL,
    LEFT,
    choose,
    click,
    drop,
    find,
    key,
    move,
    press_button,
    release,
    show,
    stroke,
    type_into,
)

GAME = """format 1
game "Yard", ticks 30
player Me
board square(8, 4)
token Wall, neutral, solid
token Coin, neutral:
    free, width 8, height 6, room 3
setup:
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    w w . . . . . .
    w = Wall
put Coin, x 40, y 40
level Second:
    put Coin, x 10, y 50
"""
SHIFT = Qt.KeyboardModifier.ShiftModifier


class Scene:
    def __init__(self, qtbot, path=("setup",)):
        self.document = Document(read_game(GAME).game)
        self.editor = show(qtbot, BoardEditor(self.document, path), 1200, 800)
        self.canvas, self.view = self.editor.canvas, self.editor.canvas.viewport()
        self.canvas.setFocus()

    def at(self, x, y):
        return self.canvas.frame().point(x / 16, y / 16).toPoint()

    def drag(self, *points):
        stroke(self.view, *(self.at(*point) for point in points))

    def keys(self, *names, held=Qt.KeyboardModifier.NoModifier):
        for name in names:
            key(self.canvas, getattr(Qt.Key, f"Key_{name}"), held)

    @property
    def coin(self):
        return find(self.editor, "Coin", TokenTile)

    @property
    def places(self):
        return [(one.x, one.y) for one in self.canvas.scope.game.placings]


@pytest.fixture
def scene(qtbot):
    return Scene(qtbot)


def test_tokens_are_dropped_moved_copied_and_removed_beside_the_tiles(scene):
    assert drop(scene.view, scene.coin.mime(), scene.at(71, 13))
    scene.drag((41, 41), (54, 38))
    assert scene.places == [(53, 37), (71, 13)]
    QTest.mousePress(scene.view, LEFT, CTRL, scene.at(71, 13))
    move(scene.view, scene.at(100, 20))
    release(scene.view, scene.at(100, 20))
    scene.drag((53, 37), (53, 90))
    assert scene.places == [(71, 13), (100, 20)]
    scene.drag((8, 8), (40, 8))
    assert sorted(placements(scene.document.game)) == [(1, 0), (2, 0)]
    scene.drag((60, 30), (120, 2))
    scene.drag((100, 20), (100, 30))
    assert scene.places == [(71, 23), (100, 30)]
    click(scene.view, scene.at(71, 23), Qt.MouseButton.RightButton)
    assert scene.places == [(100, 30)]
    assert scene.document.history.count == 7


def test_tokens_snap_and_the_tools_lay_many(scene):
    choose("Cell floors", find(scene.editor, "Snap to"))
    click(scene.view, scene.at(41, 41))
    assert scene.places == [(40, 40)]
    scene.drag((40, 40), (61, 22))
    assert scene.places == [(56, 19)]
    click(scene.coin)
    choose("Cell centres", find(scene.editor, "Snap to"))
    press_button(scene.editor, "Rectangle")
    scene.drag((100, 40), (119, 57))
    assert scene.places[1:] == [(104, 40), (120, 40), (104, 56), (120, 56)]
    assert not scene.document.errors and scene.document.game.tokens[1].free.room == 5
    press_button(scene.editor, "Erase")
    scene.drag((90, 56), (127, 56))
    assert len(scene.places) == 3 and len(placements(scene.document.game)) == 2


def test_a_level_is_set_out_by_keyboard_alone(qtbot):
    scene = Scene(qtbot, ("levels", 0))
    key(scene.coin, Qt.Key.Key_Space)
    scene.keys("Right", "Return", "Up", "Up")
    scene.keys("Right", held=SHIFT)
    assert scene.places == [(10, 50), (40, 10)]
    assert scene.canvas.accessibleDescription() == "Coin at x 40, y 10"
    scene.keys("C", "V", held=CTRL)
    scene.keys("Up", "Return", "PageDown", "Delete", "PageDown")
    scene.keys("D", held=CTRL)
    assert scene.places == [(40, 10), (40, 11), (48, 10)]
    assert scene.document.game.placings == read_game(GAME).game.placings


def test_the_camera_and_the_size_of_cells_are_set_beside_the_scene(scene):
    press_button(scene.editor, "A camera shows a part")
    type_into(find(scene.editor, "Columns in sight"), "4")
    type_into(find(scene.editor, "Cell size"), "32")
    game = scene.document.game
    assert game.camera == Camera(columns=4, rows=4, follows="Coin")
    assert (scene.places, game.levels[0].placings[0].y) == ([(80, 80)], 100)
    assert scene.canvas.scene.camera_box(game.placings, None).getRect() == (16, 0, 128, 128)


def test_a_token_is_set_free_and_its_shape_is_dragged(qtbot):
    document = Document(before := read_game(GAME).game)
    editor = show(qtbot, TokenEditor(document, ("tokens", 0)))
    press_button(editor, "Moves freely")
    assert [(one.x, one.y) for one in document.game.placings[1:]] == [(8, 8), (24, 8)]
    assert not placements(document.game)
    view = find(editor, "Shape for touching")
    pixel, corner = view.place().width() / 16, view.handles()[1, 1]
    stroke(view, corner, corner + QPointF(-4, 6) * pixel)
    assert document.game.tokens[0].hull == Hull(width=12, height=10, x=-2, y=-3)
    press_button(editor, "Circle")
    key(view, Qt.Key.Key_Up)
    key(view, Qt.Key.Key_Left, SHIFT)
    assert document.game.tokens[0].hull == Hull(form="circle", width=9, x=-2, y=-2)
    press_button(editor, "Fit to the drawing")
    assert document.game.tokens[0].hull == Hull(form="circle", width=16)
    press_button(editor, "Moves freely")
    assert placements(document.game) == placements(before)
    assert (document.game.tokens, document.game.placings) == (before.tokens, before.placings)


def test_a_deleted_token_leaves_every_scene_and_the_camera():
    game = read_game(GAME + "camera, follows Coin\n").game
    left = remove_part(game, ("tokens", 1))
    assert (left.placings, left.levels[0].placings, left.camera.follows) == ((), (), None)


def test_the_running_game_goes_on_from_the_same_moment_after_an_edit(qtbot, window):
    window.files.take(Document(read_game(GAME).game))
    window.workspace.go_to(("setup",))
    pane, canvas = window.workspace.player, window.workspace.area.editor.canvas
    qtbot.waitUntil(lambda: pane.build.is_current, timeout=20_000)
    session = pane.view.session
    session.seat(0, Occupant.RANDOM_BOT)
    for _ in range(10):
        session.advance(100)
    played = session.course.place
    stroke(canvas.viewport(), *(canvas.frame().point(x / 16, 2.5) for x in (40, 90)))
    qtbot.waitUntil(lambda: pane.build.is_current, timeout=20_000)
    assert pane.view.session.course.place >= played > 0
    assert pane.view.session.match.rules.free_fact(0, Fact.X) == 90 * FINE
