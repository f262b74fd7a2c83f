import pytest

from runtime_player.console.director import GLIDE
from runtime_player.console.scene import Place, SceneLayer
from tests.runtime_player.playing import (
    CAT_AND_MOUSE,
    DOUBLE_JUMP,
    banner,
    click,
    session_of,
    tokens,
    wait,
)


def game_that(*cards, side=3, rules=""):
    """A game with a Red on a1, a Blue on b1, and one move, Go, that runs the cards."""
    empty = f"    {' '.join('.' * side)}\n" * (side - 1)
    body = "".join(f"    {card}\n" for card in cards)
    return session_of(
        f"format 1\nboard square({side}, {side})\nvariable steps = 0, shown\n"
        f"token Red\ntoken Blue\nsetup:\n{empty}    R B{' .' * (side - 2)}\n"
        f"    R = Red of White\n    B = Blue of Black\nmove Go:\n{body}{rules}"
    )


def test_an_idle_game_asks_for_no_time_and_reports_no_change():
    game = session_of(CAT_AND_MOUSE)
    game.display.drawn()
    game.advance(500)
    game.cancel()
    assert (game.wake_after(), game.display.changed) == (None, set())


def test_a_jumper_glides_while_its_victim_fades():
    game = session_of(DOUBLE_JUMP)
    click(game, "c7 e5")
    game.display.drawn()
    game.advance(GLIDE // 2)
    victim, jumper = game.display.sprites
    assert (jumper.x, jumper.y, jumper.opacity) == (3.5, 5.5, 1)
    assert (victim.x, victim.y) == (3.5, 5.5)
    assert 0 < victim.opacity < 1
    assert game.display.changed == {SceneLayer.SPRITES}
    assert wait(game) == GLIDE // 2
    assert game.display.sprites == []


def test_swapped_tokens_cross():
    game = game_that("swap(a1, b1)")
    game.play_typed("Go")
    game.advance(GLIDE // 2)
    assert [sprite.x for sprite in game.display.sprites] == [1.0, 1.0]
    wait(game)
    assert tokens(game) == {"a1": "Blue", "b1": "Red"}


def test_what_happens_between_pauses_animates_together():
    game = game_that("carry(a1, a2)", "carry(b1, b2)", "pause(500)", "place(Red, c3)")
    game.play_typed("Go")
    assert len(game.display.sprites) == 2
    game.advance(GLIDE)
    assert (tokens(game), game.wake_after()) == ({"a2": "Red", "b2": "Blue"}, 500 - GLIDE)
    game.advance(500 - GLIDE + 20)
    [appearing] = game.display.sprites
    assert appearing.scale < 1
    wait(game)
    assert tokens(game)["c3"] == "Red"


@pytest.mark.parametrize("pause", [0, 200])
def test_a_cascade_that_never_ends_soon_names_its_rule(pause):
    rule = "rule Dithering when settled:\n    require steps > 0\n"
    rule += f"    swap(a1, b1)\n    pause({pause})\n"
    game = game_that("steps = 1", "swap(a1, b1)", rules=rule)
    game.play_typed("Go")
    wait(game, longest=2000)
    assert game.display.tone == Place.FAULT
    assert banner(game)[0] == "This turn never finishes"
    assert "Dithering" in banner(game)[1]


def test_a_long_honest_cascade_is_shown_to_its_end():
    rule = (
        "rule Counting when settled:\n    require steps > 0\n"
        "    steps -= 1\n    swap(a1, b1)\n    pause(100)\n"
    )
    game = game_that("steps = 50", "swap(a1, b1)", rules=rule)
    game.play_typed("Go")
    assert wait(game) == 5000
    assert (tokens(game), banner(game)[0]) == ({"a1": "Blue", "b1": "Red"}, "Black to move")


def test_after_the_journal_overflows_the_board_is_drawn_from_the_state():
    game = game_that("repeat 1001:", "    swap(a1, b1)", "place(Red, c3)")
    game.play_typed("Go")
    assert game.display.sprites == []
    assert tokens(game) == {"a1": "Blue", "b1": "Red", "c3": "Red"}


def test_on_the_largest_board_only_what_changed_is_reported():
    filling = "rule Filling when game_starts:\n"
    filling += "    for each spot in empty_cells:\n        place(Red, spot)\n"
    game = game_that("swap(a1, b1)", side=128, rules=filling)
    wait(game)
    assert len(game.display.tokens) == 128 * 128
    game.display.drawn()
    game.play_typed("Go")
    wait(game)
    assert game.display.changed_cells == {0, 1}
