from itertools import pairwise

import pytest

from runtime_player.display import free_tokens_in
from runtime_player.hosts.terminal.diagram import board_lines
from runtime_player.kernel.rules import Key
from tests.runtime_player.playing import cartridge_of, session_of, wait
from tests.scrolling import CORRIDOR, LANE

RUNNER, LAMP = 1, 2


def across(session, kind):
    return [x for one, _, _, x, _ in free_tokens_in(session.display.free) if one == kind]


def frames(session, milliseconds):
    for _ in range(milliseconds // 10):
        session.advance(10)
        yield across(session, RUNNER)[0], session.display.camera.left


def test_only_tokens_near_sight_are_listed_and_in_drawing_order():
    session = session_of(LANE)
    assert list(free_tokens_in(session.display.free)) == [
        (RUNNER, 0, 0, 1.5, 2),
        (LAMP, -1, 0, 6.5, 3.5),
    ]
    assert session.display.camera == (0, 0, 8, 4) and session.wake_after() is None


def test_a_token_glides_between_slow_ticks_but_not_across_a_leap():
    session = session_of(LANE)
    session.key(Key.RIGHT)
    list(frames(session, 300))
    places = [x for x, _ in frames(session, 1500)]
    assert [b - a for a, b in pairwise(places)] == pytest.approx([0.05] * 149, abs=0.005)
    session.key_up(Key.RIGHT)
    session.key(Key.ACTION)
    assert not [x for x, _ in frames(session, 300) if 1.5 < x < places[-1]]
    assert across(session, RUNNER) == [1.5]


def test_the_camera_waits_in_its_dead_zone_then_eases_along_and_stops_at_the_edge():
    session = session_of(LANE)
    session.key(Key.RIGHT)
    seen = list(frames(session, 5500))
    assert {left for x, left in seen if x <= 5} == {0}
    lefts = [left for _, left in seen]
    assert all(0 <= b - a < 0.06 for a, b in pairwise(lefts))
    assert all(left < x < left + 8 for x, left in seen) and lefts[-1] == 16
    assert across(session, LAMP) == [22.5]
    session.go_to(20)
    assert session.display.camera.left == across(session, RUNNER)[0] - 4, "a seek cuts"


def test_the_camera_follows_a_token_on_cells_and_then_lets_the_host_sleep():
    session = session_of(CORRIDOR)
    for move in ("d2-g2", "g2-j2"):
        session.play_typed(move)
    wait(session, 2000)
    assert session.wake_after() is None
    assert session.display.camera.left == 9.5 - 7 * 5 / 8


def test_the_terminal_shows_the_cameras_part_with_free_tokens_on_their_cells():
    session = session_of(LANE)
    lines = board_lines(session.display, cartridge_of(LANE).art, session.match.rules)
    assert [line.split()[1:] for line in lines[:4]] == [
        list("......l."),
        list(".R......"),
        list(".R......"),
        list("wwwwwwww"),
    ]
