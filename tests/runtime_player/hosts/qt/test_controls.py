import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from runtime_player.console.pad_sense import Stroke
from runtime_player.hosts.gamepads import Gamepads
from runtime_player.hosts.qt.pad_listener import PadListener
from runtime_player.hosts.qt.window import GameWindow
from tests.designer_app.driver import click, find, key, settle, show
from tests.jumping import JUMPING
from tests.runtime_player.hosts.qt.staging import screens_for
from tests.runtime_player.screens.visiting import example
from tests.virtual_pads import DOWN, EAST, NORTH, SOUTH, START, VirtualPad


@pytest.fixture
def plug_in():
    pads = []
    yield lambda: pads.append(VirtualPad()) or pads[-1]
    for pad in pads:
        pad.unplug()


def values_after_a_tick(window):
    window.screens.advance(100)
    return [str(value) for value in window.screens.session.display.values]


def test_a_rebound_key_and_a_mouse_button_make_their_actions(qtbot):
    window = show(qtbot, GameWindow(screens_for(JUMPING)))
    click(find(window, "Controls"))
    click(find(window, "Jump: Z, Space"))
    key(window.focusWidget(), Qt.Key.Key_Return)
    click(find(window, "Back"))
    click(find(window, "Play"))
    key(window.view.board, Qt.Key.Key_Space)
    assert values_after_a_tick(window)[0] == "jumps of Red: 0"
    key(window.view.board, Qt.Key.Key_Return)
    QTest.mousePress(window.view.board, Qt.MouseButton.RightButton)
    values = values_after_a_tick(window)
    QTest.mouseRelease(window.view.board, Qt.MouseButton.RightButton)
    assert "jumps of Red: 1" in values and "heat of Red: 0" not in values


def test_pads_come_and_go_and_a_stick_has_a_dead_zone(plug_in):
    pads = Gamepads()

    def strokes():
        return [(one.name, one.stroke) for one in pads.strokes() if one.stroke != Stroke.REPEAT]

    first, second = plug_in(), plug_in()
    assert strokes() == []
    heard = []
    for tilt in (0.3, 0.6, 0.4, 0.2):
        second.tilt(tilt)
        heard.append(strokes())
    assert heard == [[], [("pad 2 right", Stroke.DOWN)], [], [("pad 2 right", Stroke.UP)]]
    first.set_button(SOUTH, True)
    assert strokes() == [("pad 1 south", Stroke.DOWN)]
    first.unplug()
    assert strokes() == [("pad 1 south", Stroke.UP)]
    third = plug_in()
    strokes()
    third.set_button(NORTH, True)
    assert strokes() == [("pad 1 north", Stroke.DOWN)]


def pad_for(window, plug_in):
    listener = PadListener(window)
    listener.look()
    pad = plug_in()
    listener.look()

    def press(*buttons):
        for button in buttons:
            for is_down in (True, False):
                pad.set_button(button, is_down)
                listener.look()
                settle()

    return press


def test_a_pad_works_the_menus_is_rebound_and_plays(qtbot, plug_in):
    window = show(qtbot, GameWindow(screens_for(JUMPING)))
    press = pad_for(window, plug_in)
    press(DOWN, DOWN, SOUTH)
    assert window.stage.shown.name == "Controls"
    find(window, "Gamepad: Bottom button").setFocus()
    press(SOUTH, NORTH, EAST)
    find(window, "Play").setFocus()
    press(SOUTH, NORTH)
    assert values_after_a_tick(window)[0] == "jumps of Red: 1"
    press(START)
    assert window.stage.shown.name == "Pause"


def test_a_pad_steers_the_cursor_of_a_game_of_turns(qtbot, plug_in):
    window = show(qtbot, GameWindow(screens_for(example("tic_tac_toe"))))
    pad_for(window, plug_in)(DOWN, SOUTH)
    window.screens.session.hurry()
    assert list(window.screens.session.display.tokens) == [0]
