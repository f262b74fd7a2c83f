"""The table in the window, under a real pointer."""

from PySide6.QtCore import QPointF

from runtime_player.hosts.qt.game_view import GameView
from tests.designer_app.driver import click, show
from tests.runtime_player.playing import BOT, PERSON, cartridge_of, moves_made, wait
from tests.runtime_player.tabling import SHEDDING, cards_in


def test_a_card_is_painted_where_a_click_plays_it(qtbot):
    view = show(qtbot, GameView(), 400, 560)
    view.play(cartridge_of(SHEDDING), 1, (PERSON, BOT))
    view.session.hurry()
    view.refresh()
    qtbot.wait(1)
    moon = cards_in(view.session, "Hand", 0)[2]
    point = QPointF(*view.board.cloth.frame.pixels(moon.x, moon.y + moon.height // 8))

    def colour():
        return view.board.grab().toImage().pixelColor(point.toPoint()).name()

    assert [colour(), colour()] == ["#4a55d6"] * 2  # the second is from the picture that is kept
    click(view.board, point)
    view.session.point_away()
    wait(view.session)
    assert moves_made(view.session)[0] == "Lay"
    assert colour() != "#4a55d6"
