"""Move counts. Those of checkers are the ones that OpenSpiel and RBG give."""

import pytest

import resources
from generators.playouts import make_playouts
from model.files import load_game
from runtime_player.playtest.perft import count_lines

COUNTS = {
    "cat_and_mouse": [
        *(2, 14, 28, 172, 344, 2088, 3812, 21802, 31638, 168678, 187466, 1039186, 1321105)
    ],
    "checkers": [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680],
}


def example(name, **options):
    return make_playouts(load_game(resources.examples()[name]).game, options)


@pytest.mark.parametrize("name", COUNTS)
def test_perft(name):
    compiled, expected = example(name), COUNTS[name]
    assert [count_lines(*compiled, depth + 1) for depth in range(len(expected))] == expected


def test_the_mouse_steps_back_only_with_its_option():
    after = "e1-d2 b8-a7"
    assert count_lines(*example("cat_and_mouse"), 1, after) == 2
    assert count_lines(*example("cat_and_mouse", mouse_may_step_back=True), 1, after) == 4


def test_a_capture_is_forced_unless_its_option_is_off():
    after = "b6-c5 e3-d4"
    assert count_lines(*example("checkers"), 1, after) == 1
    assert count_lines(*example("checkers", forced_capture=False), 1, after) == 8
