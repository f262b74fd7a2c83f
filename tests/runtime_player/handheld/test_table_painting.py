"""Whatever is pressed, the screen shows the game, and the game is the desktop's."""

from random import Random

import pytest

from model.cells import cell_name
from runtime_player.console.seats import Occupant
from runtime_player.handheld.faces import COVER_FACE, UNSEEN_FACE
from runtime_player.kernel.rules import NOBODY, Status
from tests.device_examples import DEVICE_EXAMPLES
from tests.runtime_player.handheld import table_games as games
from tests.tables import AMULET, BOTH, OLED, SMALL, TOUCH, Sitting, game_of

KEYS = ("up", "down", "left", "right", "action", "action")
OTHERS = ("hidden_hands", "honeycomb", "sowing", "crossroads", "ticking", "track")
OWN = {name.lower(): getattr(games, name) for name in ("MINES", "BLOCKS", "SLIDERS", "FIELD")}
NAMES = (*DEVICE_EXAMPLES, *OTHERS, *OWN)


def fiddle(sitting, random):
    table, box, glass = sitting.table, sitting.box, sitting.glass
    if table.must_choose():
        sitting.do("choose", random.randrange(table.choice_count()))
    elif random.random() < 0.08:
        sitting.do(random.choice(("cancel", "cancel", "take_back")))
    elif glass.has_touch and (not glass.has_buttons or random.random() < 0.5):
        stops = [cell for cell in range(2000) if table.stops >> cell & 1]
        if (stops := list(filter(sitting.shows, stops))) and random.random() < 0.7:
            sitting.tap(random.choice(stops))
        else:
            x, y = random.randrange(box.width), random.randrange(box.height)
            sitting.do("tap", box.x + x, box.y + y)
    else:
        sitting.press(random.choice(KEYS))
    for _ in range(random.randrange(3)):
        sitting.wait()


def assert_is_as_if_painted_afresh(sitting):
    painted, sight = sitting.screen.colours.copy(), sitting.table.sight
    if not sitting.table.is_pausing:
        sight.catch_up()
    sitting.do("invalidate")
    assert (sitting.screen.colours == painted).all()


def play_at_random(name, glass, inputs, seed=1, **givens):
    sitting, random = Sitting(name, glass, seed=seed, **givens), Random(seed)
    for _ in range(inputs):
        fiddle(sitting, random)
        assert_is_as_if_painted_afresh(sitting)
    sitting.do("stop_clock")
    sitting.settle()
    return sitting


@pytest.mark.parametrize("name", NAMES)
def test_painting_what_changed_is_painting_all(name):
    glass = (OLED, BOTH, SMALL, TOUCH)[NAMES.index(name) % 4]
    glass = BOTH if name == "gems" else glass
    sitting = play_at_random(OWN.get(name, name), glass, 50, TAKE_BACKS=0)
    assert sitting.played
    assert sitting.digest() == sitting.desktop_digest()


def test_a_journal_that_is_too_small_loses_neither_tokens_nor_pauses():
    sitting = play_at_random("gems", TOUCH, 30, JOURNAL_ROOM=2)
    sitting.do("cancel")
    sitting.tap(sitting.table.stops.bit_length() - 1)
    sitting.tap(sitting.table.stops.bit_length() - 1)
    assert not sitting.table.is_still()
    sitting.settle()
    assert sitting.digest() == sitting.desktop_digest()


def test_each_level_is_drawn_with_its_own_outline():
    levels = range(1, len(game_of("crates").levels) + 1, 4)
    screens = {Sitting("crates", SMALL, level=n).screen.colours.tobytes() for n in levels}
    assert len(screens) == len(levels)


@pytest.mark.parametrize("name", [games.FIELD, "hex"], ids=["square", "hex"])
def test_a_view_that_scrolls_shows_each_whole_cell_in_it(name):
    sitting = Sitting(name, OLED)
    cells = range(sitting.rules.columns() * sitting.rules.rows())
    corners = set()
    for key in ("left", "up", "right", "down"):
        sitting.press(*[key] * 12)
        before = sitting.screen.patches
        sitting.do("invalidate")
        assert sitting.screen.patches - before == 1 + sum(map(sitting.shows, cells))
        corners.add(sitting.corner(0))
    assert len(corners) > 1


def test_a_tick_of_snake_paints_a_few_cells():
    sitting = Sitting("snake", OLED)
    sitting.press("up")
    for _ in range(6):
        before = sitting.screen.patches
        sitting.wait()
        assert 2 <= sitting.screen.patches - before <= 5


def test_an_amulet_is_not_sent_the_paper_that_it_has_just_cleared():
    assert Sitting("snake", AMULET).screen.primitives < 40


def test_a_cursor_that_hides_a_token_blinks_for_a_while():
    sitting = Sitting("checkers", OLED)
    sitting.press("right", "right", "right")
    name = cell_name(divmod(sitting.table.cursor, 8)[::-1])
    lit = sitting.tile(name)
    sitting.wait()
    assert sitting.tile(name) == sitting.tile("b8") != lit
    sitting.settle()
    assert sitting.tile(name) == lit


def test_no_update_of_gems_takes_an_amulet_a_second():
    sitting = Sitting("gems", AMULET, Occupant.RANDOM_BOT)
    screen, updates = sitting.screen, []
    while sitting.table.moves_made() < 15:
        patches, primitives = screen.patches, screen.primitives
        sitting.wait()
        updates.append((screen.patches - patches, screen.primitives - primitives))
    assert max(updates)[0] >= 8
    assert all(primitives <= 6 * cells for cells, primitives in updates)
    looks = (sitting.kit.pictures[picture] for picture in sitting.givens["FACE_PICTURES"][3:])
    # The seven plain gems come first. Bombs are few.
    counts = [1 + len(look.primitives) for look in looks]
    assert 56 * max(counts[:7]) <= 300 and max(counts) <= 6


def test_what_is_covered_looks_alike_until_it_is_revealed():
    sitting = Sitting(games.PEEK, TOUCH)
    covered = sitting.tile("a1")
    assert covered == sitting.tile("b1") == sitting.tile("c1")
    sitting.tap("a1")
    sun = sitting.tile("a1")
    assert sitting.table.sight.faces[0] > UNSEEN_FACE and sitting.table.wake_after() == 800
    sitting.settle()
    assert sitting.table.sight.faces == [COVER_FACE] * 3
    sitting.tap("b1")
    assert sitting.tile("b1") not in (sun, covered)


def test_mines_and_their_numbers_never_show_through():
    screens = set()
    for seed in range(4):
        sitting = Sitting(games.MINES, TOUCH, seed=seed)
        sitting.tap("c3")
        sitting.settle()
        names = [f"{column}{row}" for column in "abcdef" for row in range(1, 7)]
        hidden = [name for name in names if sitting.rules.is_covered(sitting.cell(name))]
        screens |= {(sum(map(ord, name)) % 2, sitting.tile(name)) for name in hidden}
        assert sitting.rules.status() == Status.WAITING and max(sitting.table.sight.numerals) > 0
    assert len(screens) == 2


def test_a_hand_is_shown_only_once_its_owner_has_the_screen():
    sitting = Sitting("hidden_hands", BOTH)
    table, slots = sitting.table, sitting.givens["TRAY_SLOTS"]

    def piles_in_sight():
        faces = table.sight.tray.faces
        return {slot // slots for slot, face in enumerate(faces) if face > UNSEEN_FACE}

    for seat in (0, 1):
        assert (table.awaited(), table.prompted(), piles_in_sight()) == (seat, NOBODY, set())
        assert table.choice_count() == 0
        sitting.press("action")
        assert (table.awaited(), table.prompted(), piles_in_sight()) == (NOBODY, seat, {seat + 1})
        assert table.choice_count() == 1
        sitting.do("choose", 0)
