from PySide6.QtCore import Qt

from generators.cartridges import make_cartridge
from model.text import read_game
from runtime_player.hosts.qt.game_view import GameView
from runtime_player.kernel.rules import Key
from tests.runtime_player.playing import moves_made, wait
from tests.scrolling import (
    CORRIDOR,
    FLAGS,
    LAMP_COLOUR,
    LANE,
    RUNNER_COLOUR,
    WALL_COLOUR,
    add_flag_sheet,
)


def shown(qtbot, text, folder=None):
    view = GameView()
    qtbot.addWidget(view)
    view.play(make_cartridge(read_game(text).game, folder=folder), seed=1)
    view.resize(500, 400)
    view.show()
    qtbot.waitExposed(view)
    return view


def test_a_scrolling_level_has_no_seams_and_its_tokens_fill_their_boxes(qtbot):
    view = shown(qtbot, LANE)

    def colour_at(x, y):
        return picture.pixelColor(view.board.frame().point(x, y).toPoint()).name()

    picture = view.board.grab().toImage()
    assert [colour_at(1.5, y) for y in (1.2, 2.8)] == [RUNNER_COLOUR] * 2
    assert colour_at(6.5, 3.5) == LAMP_COLOUR and colour_at(1.5, 3.2) == "#f0f0e0"
    view.session.key(Key.RIGHT)
    for _ in range(137):
        view.session.advance(17)
    view.session.toggle_pause()
    view.refresh()
    picture, seen = view.board.grab().toImage(), view.board.seen_frame().rect.toRect()
    assert view.session.display.camera.left % 1 and colour_at(12.5, 0.5) == WALL_COLOUR
    row, side = round(view.board.frame().point(0, 0.5).y()), round(view.board.frame().side)
    wall = [picture.pixel(x, row) for x in range(seen.left(), seen.right())]
    assert wall[side:] == wall[:-side], "every tile is like the one before"


def test_a_click_goes_through_the_camera(qtbot):
    view = shown(qtbot, CORRIDOR)
    view.session.play_typed("d2-g2")
    wait(view.session)
    seen = view.board.seen_frame()
    for column in (6, 8):
        point = seen.point(column + 0.5 - view.session.display.camera.left, 1.5)
        qtbot.mouseClick(view.board, Qt.MouseButton.LeftButton, pos=point.toPoint())
    assert moves_made(view.session) == ["d2-g2", "g2-i2"]


def test_sprites_have_crisp_pixels_and_follow_their_frame_and_mirror(qtbot, tmp_path):
    add_flag_sheet(tmp_path)
    view = shown(qtbot, FLAGS, tmp_path)

    def colours():
        picture, frame = view.board.grab().toImage(), view.board.frame()
        points = (frame.point(x, 0.5).toPoint() for x in (0.47, 0.53, 2.97, 3.03))
        return " ".join(picture.pixelColor(point).name() for point in points)

    assert colours() == "#ff0000 #00ff00 #ff0000 #00ff00"
    view.session.key(Key.ACTION)
    view.session.advance(100)
    view.refresh()
    assert colours() == "#0000ff #00ff00 #00ff00 #0000ff"
