import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from generators.cartridges import make_cartridge
from model.cells import named_cell
from model.text import read_game
from runtime_player.hosts.qt.game_view import GameView
from runtime_player.hosts.qt.painting import MOVE_COLOUR
from runtime_player.hosts.qt.seats_view import SeatsView
from runtime_player.hosts.theme import HINT_COLOUR
from tests.pngs import KING_COLOUR, PICTURED, TABLE_COLOUR, add_pictures
from tests.runtime_player.console.test_clock import HOLDING, held
from tests.runtime_player.playing import (
    CAT_AND_MOUSE,
    CHECKERS,
    CHOICES,
    HANDS,
    RUNNER,
    TEST_GAMES,
    cartridge_of,
    moves_made,
    tokens,
)

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def open_game(qtbot):
    windows = []  # qtbot holds them only weakly

    def opened(text):
        window = QWidget()
        window.view = GameView()
        window.seats = SeatsView(window.view)
        layout = QVBoxLayout(window)
        layout.addWidget(window.seats)
        layout.addWidget(window.view, 1)
        window.view.play(cartridge_of(text), seed=1)
        window.resize(560, 720)
        windows.append(window)
        qtbot.addWidget(window)
        window.show()
        qtbot.waitExposed(window)
        return window

    return opened


def point(view, name):
    return view.board.frame().cell_rect(named_cell(name)).center().toPoint()


def click(qtbot, view, names):
    for name in names.split():
        qtbot.mouseClick(view.board, LEFT, pos=point(view, name))


def press(qtbot, view, text):
    qtbot.mouseClick(next(each for each in view.chooser.buttons() if each.text() == text), LEFT)


def colour_at(view, name):
    picture = view.board.grab()
    return picture.toImage().pixelColor(point(view, name) * picture.devicePixelRatio())


def rest(qtbot, view):
    qtbot.waitUntil(lambda: not view.timer.isActive())


def test_clicks_move_a_token_on_screen_and_then_the_timer_stops(qtbot, open_game):
    view = open_game(CHECKERS).view
    man, empty = colour_at(view, "b6"), colour_at(view, "a5")
    assert empty == QColor("#8f6b48") != man
    assert not view.timer.isActive()
    click(qtbot, view, "b6")
    assert colour_at(view, "a5") == MOVE_COLOUR
    click(qtbot, view, "a5")
    assert view.timer.isActive()
    rest(qtbot, view)
    assert view.banner.headline.text() == "White to move"
    assert colour_at(view, "a5") == man
    view.take_back()
    assert (colour_at(view, "b6"), colour_at(view, "a5")) == (man, empty)


def test_a_drag_moves_a_token(qtbot, open_game):
    view = open_game(CAT_AND_MOUSE).view
    qtbot.mousePress(view.board, LEFT, pos=point(view, "e1"))
    qtbot.mouseMove(view.board, point(view, "d2"))
    assert view.session.display.sprites[0].lifted
    qtbot.mouseRelease(view.board, LEFT, pos=point(view, "d2"))
    assert moves_made(view.session) == ["e1-d2"]


def test_the_keyboard_moves_a_token_and_the_cursor_is_described(qtbot, open_game):
    view = open_game(CAT_AND_MOUSE).view
    qtbot.keyClick(view.board, Qt.Key.Key_Up)
    assert view.board.accessibleDescription() == "e1: Mouse of Mouse"
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Space):
        qtbot.keyClick(view.board, key)
    assert moves_made(view.session) == ["e1-f2"]


def test_a_bot_answers_and_the_game_is_taken_back_and_restarted(qtbot, open_game):
    window = open_game(CAT_AND_MOUSE)
    view = window.view
    qtbot.keyClick(window.seats.menus[1], Qt.Key.Key_Down)
    assert not view.can_take_back()
    for move in ("e1 f2", "f2 g3"):
        click(qtbot, view, move)
        rest(qtbot, view)
    assert len(view.session.history) == 4
    view.take_back()
    assert len(view.session.history) == 2
    view.restart()
    assert (view.session.history, window.seats.menus[1].currentText()) == ([], "Random bot")


def test_a_few_choices_are_buttons_and_many_are_a_menu(qtbot, open_game):
    view = open_game(CHOICES).view
    press(qtbot, view, "Bet")
    assert view.chooser.menu.isVisible()
    qtbot.keyClick(view.chooser.menu, Qt.Key.Key_Down)
    assert view.session.history == []
    view.chooser.menu.setCurrentText("Bet: 17")
    qtbot.mouseClick(view.chooser.confirm, LEFT)
    assert view.values.text() == "stake: 17"


def test_piles_show_what_the_viewer_may_see(qtbot, open_game):
    view = open_game(HANDS).view
    rest(qtbot, view)
    assert view.board.accessibleDescription() == "Pass the screen to White. Then press Enter."
    qtbot.keyClick(view.board, Qt.Key.Key_Return)
    assert view.board.accessibleDescription().endswith(
        "hand of White: 2 × Ace. hand of Black: 2 × face down. deck: face down."
    )


def test_a_ticking_game_runs_from_a_key_until_escape(qtbot, open_game):
    view = open_game(RUNNER).view
    qtbot.keyClick(view.board, Qt.Key.Key_Right)
    qtbot.waitUntil(lambda: view.values.text() != "clock: 0")
    qtbot.keyClick(view.board, Qt.Key.Key_Escape)
    rest(qtbot, view)
    assert view.banner.headline.text() == "Paused"


def test_keys_are_held_until_they_come_up_and_p_pauses(qtbot, open_game, monkeypatch):
    monkeypatch.setattr("runtime_player.sitting.monotonic_ns", lambda: 0)
    view = open_game(HOLDING).view
    codes = (Qt.Key.Key_Up, Qt.Key.Key_W, Qt.Key.Key_I, Qt.Key.Key_T)
    for code in codes:
        qtbot.keyPress(view.board, code)
    for code in codes:
        view.session.advance(200)
        qtbot.keyRelease(view.board, code)
    qtbot.keyClick(view.board, Qt.Key.Key_P)
    assert (held(view.session), view.banner.headline.text()) == ([2, 4, 6, 8], "Paused")


def test_new_rules_keep_the_game_and_clearing_empties_the_view(qtbot, open_game):
    window = open_game(CAT_AND_MOUSE)
    click(qtbot, window.view, "e1 f2")
    assert window.view.reload(cartridge_of(CAT_AND_MOUSE.replace("Cats", "Kittens"))) is None
    assert window.view.banner.headline.text() == "Kittens to move"
    assert window.seats.menus[1].accessibleName() == "Who plays Kittens"
    window.view.clear()
    assert (window.seats.menus, window.view.board.isVisible()) == ([], False)


def test_a_designers_words_are_never_markup(open_game):
    window = open_game(CHOICES.replace("Pass", "`Q&A`").replace('"Choices"', '"<h1>Big</h1>"'))
    assert window.view.chooser.buttons()[0].text() == "Q&&A"
    assert {label.textFormat() for label in window.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }


def test_the_banner_follows_a_dark_palette(open_game):
    window = open_game(CAT_AND_MOUSE)
    label = window.view.banner.headline
    light = label.palette().color(label.foregroundRole())
    palette = window.palette()
    palette.setColor(QPalette.ColorRole.Window, QColor("#1c1f27"))
    window.setPalette(palette)
    assert label.palette().color(label.foregroundRole()).lightness() > light.lightness()


def test_a_hex_board_that_was_played_on_looks_like_one_painted_afresh(qtbot, open_game):
    view = open_game(TEST_GAMES["honeycomb"]).view
    for move in ("d1 d2", "b5 b4", "d2 d3", "b4 c4"):
        view.board.grab()
        click(qtbot, view, move)
        view.session.hurry()
        view.refresh()
    assert len(view.session.history) == 4
    played = view.board.grab().toImage()
    view.board.show_session(view.session, view.cartridge.art)
    assert view.board.grab().toImage() == played


def test_a_promotion_is_chosen_among_figures(qtbot, open_game):
    view = open_game(TEST_GAMES["crossroads"]).view
    click(qtbot, view, "a1 a5")
    qtbot.waitUntil(lambda: len(view.chooser.buttons()) == 2)
    assert not any(button.icon().isNull() for button in view.chooser.buttons())
    press(qtbot, view, "Promote: Rider")
    qtbot.waitUntil(lambda: tokens(view.session) == {"a5": "Rider"})


def test_images_are_painted(open_game, tmp_path):
    view = open_game(CHECKERS).view
    view.play(make_cartridge(read_game(PICTURED).game, {}, add_pictures(tmp_path)))
    seen = view.board.grab().toImage()
    colours = [seen.pixelColor(point(view, cell)).name() for cell in ("a1", "c3")]
    assert colours == [KING_COLOUR, TABLE_COLOUR]


def test_a_hint_is_painted_and_a_searching_bot_replies(qtbot, open_game):
    window = open_game(CAT_AND_MOUSE)
    view = window.view
    window.seats.menus[1].setCurrentText("Medium bot")
    view.hint()
    qtbot.waitUntil(lambda: view.banner.detail.text().startswith("Hint: e1-"), timeout=20_000)
    picture, rect = view.board.grab().toImage(), view.board.frame().cell_rect(named_cell("e1"))
    edge = (picture.pixelColor(round(rect.left()) + x, round(rect.center().y())) for x in range(9))
    assert QColor(HINT_COLOUR) in edge
    click(qtbot, view, view.banner.detail.text().split()[1].replace("-", " "))
    qtbot.waitUntil(lambda: len(view.session.history) == 2, timeout=20_000)
