from tests.runtime_player.hosts.tk.test_window import open_window
from tests.scrolling import CORRIDOR
from tests.xvfb import eventually

__all__ = ["open_window"]


def test_clicks_reach_the_cells_that_the_camera_has_scrolled_to(open_window):
    window = open_window(CORRIDOR)
    start = window.point("g2")
    window.click("d2", "g2")
    eventually(lambda: window.point("g2")[0] < start[0] and window.seen("is_still"), "the scroll")
    window.click("g2", "i2")
    eventually(lambda: window.seen("cells") == [28], "the second leap")
    assert [move.token for move in window.close().played] == ["d2", "g2"]
