from generators.cartridges import make_cartridge
from model.text import read_game
from runtime_player.cartridge import start_session
from runtime_player.console.scene import FRAME_GUISE, MIRRORED_GUISE
from runtime_player.kernel.rules import Key
from tests.scrolling import FLAGS, add_flag_sheet


def started(text, folder):
    add_flag_sheet(folder)
    return start_session(make_cartridge(read_game(text).game, folder=folder))


def test_a_sprite_on_a_cell_plays_in_a_game_of_turns_only_for_a_host_that_shows_it(tmp_path):
    by_turns = FLAGS.replace(", ticks 10", "").split("token Banner")[0]
    session = started(f"{by_turns}setup:\n    p . . .\n    p = Post\n", tmp_path)
    assert session.wake_after() is None
    session.console.animate_sprites()
    frames = []
    for _ in range(10):
        session.advance(session.wake_after())
        frames.append(session.display.guises[0] // FRAME_GUISE)
    assert frames == [1, 1, 2, 2, 1, 1, 1, 2, 2, 1]
    session.keep_calm(True)
    assert session.wake_after() is None


def test_free_tokens_and_those_on_cells_show_the_rules_frame_and_mirror(tmp_path):
    session = started(FLAGS, tmp_path)
    assert (session.display.guises[0], session.display.free[2]) == (FRAME_GUISE, FRAME_GUISE)
    session.key(Key.ACTION)
    session.advance(100)
    assert session.display.free[2] == 2 * FRAME_GUISE + MIRRORED_GUISE
    assert session.display.guises[0] == 2 * FRAME_GUISE
