"""A brick breaker, put together in the window and played with the keys."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.designer_app import driver
from tests.designer_app.driver import LEFT, PLAIN, click, find, popup, press_button, type_into
from tests.designer_app.editors.board.driving import drop_token, stroke
from tests.designer_app.editors.cards.driving import card, entries, fill, lane, pick
from tests.designer_app.editors.token.driving import file_data
from tests.designer_app.games.assembling import (
    new_token,
    play_alone,
    rename,
    select,
    start_game,
    take,
)
from tests.designer_app.window.driving import add, player, problems, refocus, until, visit
from tests.sheets import exported, tag


def resize(window, width, height):
    type_into(find(window, "Width"), str(width))
    type_into(find(window, "Height"), str(height))


def make_bat_and_ball(window):
    add(window, "New action")
    rename(window, "Serve")
    assert find(window, "Person 1: Z, which is spare")
    new_token(window, "Bat", "For any player")
    press_button(window, "Moves freely")
    press_button(window, "Solid")
    resize(window, 40, 8)
    take(window, "paddle", "Steers sideways")
    new_token(window, "Ball", "Neutral")
    take(window, "ball", "Bounces off bat", bat="Bat", serve_key="Serve")
    press_button(window, "Done")
    resize(window, 6, 6)


def make_gift(window, sheet):
    mime = file_data(sheet)
    driver.hover_drag(window, mime)
    dropped = QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime, LEFT, PLAIN)
    QApplication.sendEvent(window, dropped)
    until(lambda: window.document.game.sprites, "the sprite")
    press_button(window, "Make a token of it")
    rename(window, "Gift")
    select(window, "Who may have it", "Neutral")
    press_button(window, "Passes through solids")
    hull = find(window, "Shape for touching")
    driver.stroke(hull, hull.handles()[0, 1], hull.place().center())
    take(window, "falling", "Flies straight")
    take(window, "power-up", "Collectable", collected_by="Bat")
    press_button(window, "New rule")
    click(lane(window, "When of Rule"))
    assert "this token arrives in zone" not in entries(find(popup(), "Choices"))
    pick("it touches tokens")
    fill(card(window, "it touches choose a set of tokens"), "choose a set of tokens", "Bat")
    click(lane(window, "Do of Rule"))
    pick("increase variable by number")
    fill(card(window, "increase choose a variable by 1"), "choose a variable", "lives")
    refocus(window)


def lay_bricks(window, *corners):
    press_button(window, "Rectangle")
    click(find(window, "Brick"))
    stroke(window, *corners)


def build(window, sheet):
    start_game(window, "Bricks", "a square board", 10, 12)
    play_alone(window)
    make_bat_and_ball(window)
    visit(window, "Mechanics")
    take(window, "lives", "Lives", kind="Ball")
    make_gift(window, sheet)
    new_token(window, "Brick", "Neutral")
    press_button(window, "Solid")
    take(window, "brick", "Breaks", hit_by="Ball")
    take(window, "power-up", "Leaves behind", gift="Gift")
    visit(window, "Mechanics")
    take(window, "bricks", "Win by clearing", kinds="Brick")
    visit(window, "Board", "Set-up")
    drop_token(window, "Bat", "e1")
    drop_token(window, "Ball", "e2")
    lay_bricks(window, "a10", "j10")
    add(window, "New level")
    add(window, "New level")
    lay_bricks(window, "c7", "h8")


def test_a_brick_breaker_is_built_in_the_window_and_played(window, tmp_path):
    build(window, exported(tmp_path, frameTags=[tag("Spin", 0, 2)]))
    assert problems(window) == []
    assert window.document.game.tokens[2].hull.height == 4
    view = player(window).view
    view.timer.timeout.disconnect()
    QTest.keyPress(view.board, Qt.Key.Key_Z)
    view.session.advance(100)
    QTest.keyRelease(view.board, Qt.Key.Key_Z)
    view.session.advance(900)
    assert len(view.session.display.tokens) < 22

    place = view.session.course.place
    press_button(window, "Pointer")
    stroke(window, "e1", "c1")
    session = player(window).view.session
    assert window.document.game.levels[1].placings[0].x == 40
    session.advance(100)
    assert session.course.place > place and session.console.is_clock_running()
