from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from generators.art import make_art
from generators.art.images import image_art
from generators.handheld.kit_maker import KitMaker
from generators.handheld.looks import (
    Looks,
    board_size,
    cell_corner,
    reduce_figure,
    reduce_image,
    say_clash,
)
from generators.handheld.looks.daubs import drawn
from model.files import load_game
from model.joints import LIMB
from model.text import read_game
from runtime_player.console.scene import FACING, JOINED, Mark
from runtime_player.devices.kit import Glass, Shape
from runtime_player.handheld.ports import BLACK, CLEAR, WHITE
from runtime_player.kernel.rules import COVERING, NOBODY, UNSEEN, UNTURNED
from tests.device_examples import DEVICE_EXAMPLES

GLASSES = {
    "colour": Glass(240, 240, False, "pixels", True, False),
    "mono": Glass(128, 64, True, "pixels", True, False),
    "amulet": Glass(320, 240, True, "amulet", False, True),
    "nextion": Glass(320, 240, False, "nextion", False, True),
}
FILES = DEVICE_EXAMPLES | {
    path.stem: path for path in sorted((Path(__file__).parents[2] / "games").glob("*.game"))
}
EAST = (UNTURNED + 1 ^ UNTURNED) * FACING


@cache
def designed(source):
    game = (load_game(FILES[source]) if source in FILES else read_game(source)).game
    return game, make_art(game, FILES[source].parent if source in FILES else None)


def looks_of(source, glass, side):
    return Looks(KitMaker(GLASSES[glass]), *designed(source), side)


def made_up(tokens, board="square(4, 4)", players=""):
    return f"format 1\n{players}\nboard {board}\n{tokens}"


def numbers(picture):
    """The colour number of each pixel."""
    if picture.pixels:
        return np.array(list(picture.pixels)).reshape(picture.height, picture.width)
    return drawn(picture.primitives, picture.width, picture.height).pixels.clip(CLEAR)


def shown(looks, tile, *pictures):
    pixels = np.full((looks.side, looks.side), tile.paper)
    for layer in map(numbers, filter(None, (tile.picture, *pictures))):
        pixels = np.where(layer == CLEAR, pixels, layer)
    return pixels


def least_difference(looks, art):
    """Between any two tokens that differ on the desktop, or one and an empty cell."""
    by_figure = {art.figure(*who): looks.token(*who) for who in looks.cast()}
    cells = (
        [shown(looks, tile, one) for one in (None, *by_figure.values())]
        for tile in set(looks.ground(art.board))
    )
    return min((one != other).sum() for views in cells for one, other in combinations(views, 2))


@pytest.mark.parametrize("glass", GLASSES)
@pytest.mark.parametrize("name", FILES)
def test_every_token_differs_from_every_other_on_every_ground(name, glass):
    for side, least in {3: 1, 4: 2, 6: 4, 8: 5, 15: 9, 25: 26}.items():
        looks = looks_of(name, glass, side)
        assert least_difference(looks, designed(name)[1]) >= least, side
        assert side == 3 or not looks.clashes()


@pytest.mark.parametrize("glass", GLASSES)
def test_eight_players_with_plain_and_lettered_tokens_differ(glass):
    players = "".join(f'player P{n}, colour "#{n}0{n}0c0"\n' for n in range(8))
    tokens = (
        'token A\ntoken B\ntoken C:\n  look disc, letter "C"\ntoken D:\n  look none, letter "猫"'
    )
    source = made_up(tokens, players=players)
    assert least_difference(looks_of(source, glass, 10), designed(source)[1]) >= 6


# A serial panel refuses a game with free tokens.
ON_CELLS = [
    name for name, path in DEVICE_EXAMPLES.items() if b"\n    free" not in path.read_bytes()
]


@pytest.mark.parametrize("name", ON_CELLS)
def test_an_amulet_draws_a_look_in_three_primitives_on_average(name):
    looks = looks_of(name, "amulet", 25)
    counts = [len(looks.token(*who).primitives) for who in looks.cast()]
    assert sum(counts) <= 3 * len(counts)
    assert max(counts) <= 5


@pytest.mark.parametrize("glass", ["amulet", "nextion"])
@pytest.mark.parametrize("name", ["gems", "snake", "crates", "crossroads", "sowing", "honeycomb"])
def test_primitives_stay_inside_their_cell(name, glass):
    for side in (3, 5, 7, 12, 25):
        looks = looks_of(name, glass, side)
        pictures = [looks.token(*who, guise) for who in looks.gists for guise in (0, EAST + 17)]
        pictures += [*map(looks.mark, Mark), looks.glow(), looks.blast(), *looks.digits()]
        pictures += filter(None, (one.picture for one in looks.ground(designed(name)[1].board)))
        for picture in pictures:
            for shape, x1, y1, x2, y2, colour, weight in picture.primitives:
                near, far = ((weight - 1) // 2, weight // 2) if shape == Shape.LINE else (0, 0)
                assert near <= min(x1, y1, x2, y2)
                assert max(x1, x2) + far < picture.width
                assert max(y1, y2) + far < picture.height
                assert shape == Shape.LINE or (x1 <= x2 and y1 <= y2)
                assert glass == "nextion" or (shape != Shape.DISC and colour <= 3)


@pytest.mark.parametrize("glass", GLASSES)
@pytest.mark.parametrize("name", ["chess", "checkers", "gems", "reversi"])
def test_marks_show_on_every_token_and_differ_from_each_other(name, glass):
    for side in (8, 25):
        looks = looks_of(name, glass, side)
        for tile in set(looks.ground(designed(name)[1].board)):
            for token in (None, *(looks.token(*who) for who in looks.cast())):
                marks = [Mark.CURSOR, Mark.SELECTED, Mark.RING if token else Mark.DOT]
                views = [shown(looks, tile, token, one) for one in (None, *map(looks.mark, marks))]
                assert min((a != b).sum() for a, b in combinations(views, 2)) >= 3


@pytest.mark.parametrize("glass", GLASSES)
@pytest.mark.parametrize("side", [4, 9, 20])
def test_a_trail_joins_the_next_cell_and_a_head_turns(glass, side):
    looks = looks_of("snake", glass, side)
    alone, joined = (numbers(looks.token(1, 0, guise)) for guise in (0, 0b010001))
    assert joined[:, 0].any()
    assert joined[:, -1].any()
    assert (alone != joined).any()
    assert looks.token(0, 0, EAST) != looks.token(0, 0)


@pytest.mark.parametrize("glass", GLASSES)
def test_limbs_covers_and_hidden_tokens_have_pictures_of_their_own(glass):
    looks = looks_of(made_up('token Ship:\n  look square, letter "S"\n  body a1..b1'), glass, 16)
    pictures = [looks.token(JOINED * joints, 0) for joints in (0, 1, 16, 16 + LIMB)]
    pictures += [looks.token(UNSEEN, owner) for owner in (NOBODY, COVERING)]
    assert len(set(pictures)) == len(pictures)
    assert numbers(pictures[1])[:, -1].any()


@pytest.mark.parametrize("glass", GLASSES)
def test_boards_of_many_sizes_share_their_tiles(glass):
    sources = [made_up("token A", f"square({n}, {n + 2}), pattern grid") for n in range(3, 15)]
    boards = [designed(source)[1].board for source in sources]
    looks = Looks(KitMaker(GLASSES[glass]), *designed(sources[0]), 16, boards)
    assert len({tile for board in boards for tile in looks.ground(board)}) <= 4


@pytest.mark.parametrize("glass", GLASSES)
def test_light_dark_and_painted_cells_differ(glass):
    source = made_up("token A", 'square(4, 4):\n  paint c1, colour "#d03030"')
    assert len(set(looks_of(source, glass, 8).ground(designed(source)[1].board)[:3])) == 3


def test_hex_cells_lie_like_bricks_inside_the_board():
    layout = designed("hex")[1].board.layout
    assert board_size(layout, 6) == (96, 66)
    corners = [cell_corner(layout, 6, *cell) for cell in ((0, 0), (1, 0), (0, 1), (10, 10))]
    assert corners == [(0, 60), (6, 60), (3, 54), (90, 0)]


ARROW = "token A:\n  pixels:\n    . x .\n    c o c\n    c . c\n"


def test_a_drawing_is_enlarged_centred_turned_and_coloured():
    looks = looks_of(made_up(ARROW, players='player Red, colour "#ff0000"'), "colour", 14)
    red = looks.maker.colour(255, 0, 0)
    small = np.array([[CLEAR, BLACK, CLEAR], [red, WHITE, red], [red, CLEAR, red]])
    wanted = np.pad(small.repeat(4, 0).repeat(4, 1), 1)
    assert (numbers(looks.token(0, 0)) == wanted).all()
    assert (numbers(looks.token(0, 0, EAST)) == np.rot90(wanted, -1)).all()


def test_a_serial_panel_gets_the_same_drawing_in_few_rectangles():
    serial, pixels = (looks_of(made_up(ARROW), glass, 14) for glass in ("nextion", "colour"))
    assert (serial.daub(0, 0).pixels == pixels.daub(0, 0).pixels).all()
    assert len(serial.token(0, 0).primitives) <= 5


@pytest.mark.parametrize("glass", ["mono", "amulet"])
def test_a_drawing_shows_its_owner_without_colour(glass):
    assert not looks_of(made_up(ARROW), glass, 9).clashes()


def test_a_cell_too_small_for_the_drawing_shows_the_look():
    wide = made_up("token A:\n  pixels:\n    c c c c c\n")
    plain = looks_of(made_up("token A"), "mono", 4)
    assert looks_of(wide, "mono", 4).token(0, 0) == plain.token(0, 0)


def test_drawings_that_are_alike_are_reported_and_left_alone():
    source = made_up(ARROW + ARROW.replace("token A:", "token B:\n  look star"))
    looks = looks_of(source, "mono", 9)
    assert looks.token(0, 0) == looks.token(1, 0)
    said = str(say_clash(designed(source)[0], looks.clashes()[0]))
    assert said.startswith("White’s A and White’s B look alike.")


@pytest.mark.parametrize("glass", GLASSES)
def test_images_keep_their_proportions_and_their_detail(glass, tmp_path):
    halves = Image.new("RGBA", (80, 40), "#202060")
    halves.paste("#6080a0", (40, 0, 80, 40))
    halves.save(tmp_path / "halves.png")
    maker = KitMaker(GLASSES[glass])
    pixels = numbers(reduce_image(maker, image_art(tmp_path, "halves.png"), 20, 20))
    assert pixels.shape == (10, 20)
    assert pixels[5, 4] != pixels[5, 15]
    tokens = (f'token {s}_:\n  look {s}, image "halves.png"\n' for s in ("disc", "block", "none"))
    game = read_game(made_up("".join(tokens))).game
    art = make_art(game, tmp_path)
    for side in (4, 16):
        assert least_difference(Looks(maker, game, art, side), art) >= side // 2
    assert len(np.unique(numbers(reduce_figure(maker, art.figure(0, 0), 24)))) >= 3
