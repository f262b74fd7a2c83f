from dataclasses import replace

import pytest

from generators.handheld.making import make_handheld
from model.wording import Explained
from runtime_player.kernel.rules import Key
from tests.runtime_player.handheld.test_table_painting import assert_is_as_if_painted_afresh
from tests.scrolling import LANE
from tests.tables import AMULET, OLED, SMALL, Sitting, game_of


@pytest.mark.parametrize("glass", [SMALL, OLED])
def test_only_what_a_free_token_changes_is_painted_and_the_view_follows_it(glass):
    sitting = Sitting(LANE, glass)
    window, side = sitting.table.window, sitting.givens["TILE"]
    assert (sitting.box.width, sitting.box.height) == (8 * side, 4 * side)
    sitting.do("press", Key.RIGHT)
    for _ in range(45):
        before, left = sitting.screen.colours.copy(), window.left
        sitting.wait()
        free = sitting.table.painter.free
        if window.left == left and free.stale_length:
            assert (before != sitting.screen.colours).any()
            x1, y1, x2, y2 = free.stale[: free.stale_length]
            assert (x2 - x1) * (y2 - y1) <= 3 * side * side
        assert 0 <= free.boxes[0] - sitting.box.x <= 7 * side
        assert_is_as_if_painted_afresh(sitting)
    assert window.left == sitting.box.x - 16 * side
    sitting.press("action")
    sitting.wait()
    assert window.left == sitting.box.x and sitting.digest() == sitting.desktop_digest()


def test_a_serial_panel_refuses_free_tokens():
    with pytest.raises(Explained, match="too slow to show tokens that move freely"):
        make_handheld(game_of(LANE), {}, None, AMULET)


def test_a_board_that_would_scroll_needs_a_camera():
    wide = LANE.replace("camera, columns 8, rows 4, follows Runner", "")
    with pytest.raises(Explained, match="Give the game a camera"):
        Sitting(wide, replace(OLED, width=64))
