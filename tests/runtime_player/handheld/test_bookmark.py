"""The game in progress outlasts a power cut."""

from random import Random

import numpy as np
import pytest

from runtime_player.handheld.bookmark import QUIET_IN_PAUSE, QUIET_IN_PLAY
from tests.device_examples import DEVICE_EXAMPLES
from tests.handhelds import Holder
from tests.runtime_player.handheld.test_records import WALK, solve, tiles, walk
from tests.tables import OLED


def enter(holder):
    while not holder.handheld.usher.is_at_board():
        holder.press("a")


def play_at_random(holder, chance, moves):
    """Past the cursor, which a power cut does not keep."""
    table, digests = holder.handheld.table, []
    for _ in range(moves):
        if holder.handheld.career.is_over():
            break
        if rate := holder.build.manifest.tick_rate:
            holder.press(chance.choice(["up", "right"]))
            holder.do("advance", 1000 // rate + 1)
        else:
            if table.awaited() >= 0:
                table._reveal()
            table._take(chance.randrange(table.picker.count))
            holder.do("advance", 0)
            holder.wait()
        digests.append(holder.digest())
    return digests


def after_power_cut(holder, name, **more):
    return Holder(name, OLED, holder.keeper.save, game=holder.keeper.game, seed=99, **more)


def pause(holder):
    while holder.handheld.usher.is_at_board():
        holder.press("b")
    holder.do("advance", QUIET_IN_PAUSE)


def check_resuming(name, occupant=None):
    holder = Holder(name, OLED)
    if occupant:
        settings = holder.handheld.career.settings
        settings.choose(len(settings.chosen) - 2, occupant)
        holder.handheld.career.change_seats()
    enter(holder)
    play_at_random(holder, Random(1), 3)
    pause(holder)
    resumed = after_power_cut(holder, name)
    assert resumed.digest() == holder.digest()
    played = []
    for one in (holder, resumed):
        enter(one)
        assert one.handheld.career.is_begun()
        played.append((play_at_random(one, Random(2), 8), one.handheld.table.moves_made()))
    assert played[0] == played[1] and played[0][0]


@pytest.mark.parametrize("name", DEVICE_EXAMPLES)
def test_a_resumed_game_has_the_same_digest_and_plays_on_alike(name):
    check_resuming(name)


@pytest.mark.parametrize("bot", [1, 2])
def test_so_do_its_bots(bot):
    check_resuming("reversi", bot)


def test_a_cascade_goes_on_from_its_middle():
    holder = Holder("gems", OLED)
    enter(holder)
    holder.wait()
    holder.handheld.table._take(0)
    pause(holder)
    resumed = after_power_cut(holder, "gems")
    assert not resumed.handheld.table.is_still()
    for one in (holder, resumed):
        enter(one)
        one.wait()
    assert resumed.digest() == holder.digest() and resumed.rules.value(0) > 0


def test_chess_still_knows_its_repetitions():
    holder = Holder("chess", OLED)
    enter(holder)
    for cell in [6, 21, 62, 45, 21, 6, 45, 62] * 2:
        assert not holder.handheld.career.is_over()
        holder.handheld.table._click(cell)
        if holder.handheld.table.picker.clicks == 0 and not holder.handheld.career.is_over():
            holder.wait()
            holder = after_power_cut(holder, "chess")
            enter(holder)
    assert holder.handheld.career.is_over()


def walked():
    holder = Holder(WALK, OLED)
    holder.choose("Play")
    solve(holder)
    holder = after_power_cut(holder, WALK)
    holder.choose("Levels", "3")
    holder.press("right")
    return holder


def test_it_is_saved_once_the_keys_are_quiet_and_continue_shows_it_as_it_was():
    holder = walked()
    holder.do("advance", QUIET_IN_PLAY - 1)
    holder.press("up")
    holder.do("advance", QUIET_IN_PLAY - 1)
    assert holder.keeper.game == b"" and holder.handheld.wake_after() == 1
    holder.do("advance", 1)
    resumed = after_power_cut(holder, WALK)
    assert resumed.focused() == "Continue"
    resumed.press("a")
    assert np.array_equal(resumed.screen.rgb(), holder.screen.rgb())
    solve(resumed)
    resumed.wait()
    ended = after_power_cut(resumed, WALK)
    assert "Continue" not in ended.texts() and tiles(ended) == ["1✓", "2", "3✓"]


def test_restart_after_a_power_cut_starts_afresh():
    holder = walked()
    holder.wait()
    resumed = after_power_cut(holder, WALK)
    resumed.choose("Restart")
    if not resumed.handheld.usher.is_at_board():
        resumed.choose("Yes")
    assert resumed.handheld.usher.is_at_board() and resumed.handheld.table.moves_made() == 0
    resumed.wait()
    assert resumed.keeper.game == b""


def test_nothing_is_written_while_the_clock_runs():
    holder = Holder("snake", OLED)
    enter(holder)
    holder.press("up")
    holder.handheld.bookmark.elapse(QUIET_IN_PLAY)
    holder.do("advance", 1)
    play_at_random(holder, Random(1), 3)
    assert holder.keeper.game == b""
    pause(holder)
    resumed = after_power_cut(holder, "snake")
    enter(resumed)
    assert resumed.rules.turn() > 1 and resumed.handheld.table.is_clock_stopped()


def test_changed_rules_or_damage_lose_only_the_game():
    holder = walked()
    holder.wait()
    save, game = holder.keeper.save, holder.keeper.game
    recoloured = WALK.replace("player Walker", 'player Walker, colour "#aa0000"')
    assert "Continue" in Holder(recoloured, OLED, save, game=game).texts()
    damaged = [game[:3], game[:-1], game.replace(b"1", b"2"), Random(1).randbytes(99)]
    changed = walk("A", "Bb", "Ccc").replace("moves += 1", "moves += 2")
    for text, kept in [(changed, game), *((WALK, one) for one in damaged)]:
        again = Holder(text, OLED, save, game=kept)
        assert "Continue" not in again.texts() and tiles(again) == ["1✓", "2", "3"]
