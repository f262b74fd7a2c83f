"""Levels with different boards share a build, and each still plays as it does on its own."""

from random import Random

import pytest

from generators.compiler import BrokenGame, compile_game
from generators.exporters.variants import Variants
from generators.targets.python import SUPPLIED, load_python, print_python
from model.edits import rename
from model.game import Level, Marking
from model.importers import read_import
from model.setup import resize_board
from model.text import read_game
from model.zones import cells_value
from runtime_player.match import Match
from runtime_player.notation import find_move, named_move
from runtime_player.packed import opening_tables
from runtime_player.position import digest
from tests.pngs import png
from tests.random_games import random_game
from tests.sokoban import mixed_text

FIELD = """format 1
game "Field"
player Ann
board {board}
zone pond = a1
variable score = 0
token Walker:
    move Walk:
        pick to in here + all_directions
        go(to)
        score += {gain}
        if to in pond:
            score += 1000
level Wide, columns 6, rows 3:
    cut [f3, c2]
    set pond = [b1, f1..f2]
    setup:
        . . . . . .
        . . . . . .
        . w . . . .
        w = Walker of Ann
level Tall, columns 3, rows 5:
    cut a5
    setup:
        . . .
        . . .
        . w .
        . . .
        . . .
        w = Walker of Ann
"""


def field(board="square(8, 8)", gain="1"):
    return read_game(FIELD.format(board=board, gain=gain)).game


def exported_match(variants, level):
    opening = variants.openings[level]
    key, (build, board, *_) = next(iter(opening.variants.items()))
    compiled = variants.builds[build].compiled
    tables = opening_tables(opening, key, compiled.manifest, variants.boards[board])
    tables["OPTION_VALUES"] = [int(option.usual) for option in variants.variety.options]
    names = {"__name__": "kernel", SUPPLIED: tables}
    exec(print_python(compiled.program, checked=True), names)
    return Match(compiled.manifest, names["new_rules"]())


def assert_alike(game, variants, level, most=25):
    alone, draws = compile_game(game, {"level": level}), Random(level)
    matches = (
        Match(alone.manifest, load_python(alone.program).new_rules()),
        exported_match(variants, level),
    )
    for match in matches:
        match.start(3)
    for _ in range(most):
        assert len({digest(match.manifest, match.rules) for match in matches}) == 1
        if not matches[0].is_waiting():
            break
        seat = max(0, matches[0].rules.current())
        own, shared = (
            [named_move(m.manifest, one) for one in m.legal_moves(seat)] for m in matches
        )
        assert set(own) == set(shared)
        move = draws.choice(own) if own else None
        for match in matches:
            if move:
                match.play(find_move(match, move))
            if match.manifest.tick_rate:
                match.tick()


def test_a_collection_of_mixed_levels_has_one_build(tmp_path):
    (tmp_path / "caves.xsb").write_text(mixed_text(40))
    game = read_import(tmp_path / "caves.xsb").game
    variants = Variants(game, {}, None)
    assert len(variants.builds) == 1 < len({(one.columns, one.rows) for one in game.levels})
    for level in (1, 17, 40):
        assert_alike(game, variants, level)


@pytest.mark.parametrize("board", ["square(8, 8)", "hex(8, 8)", "hex(8, 8), outline triangle"])
def test_what_depends_on_the_outline_is_each_levels_own(board):
    sets = ("all_cells", "border", "far_row", "home_row", "row(3)", "[a1..c3]", "empty_cells")
    gain = " + ".join(f"{at} * count({cells})" for at, cells in enumerate(sets, 1))
    game = field(
        board,
        f"{gain} + count(all_cells + north) + row_of(c2) + number_of(to) + row_of(numbered(9))",
    )
    variants = Variants(game, {}, None)
    assert len(variants.builds) == 1
    for level in (1, 2):
        assert_alike(game, variants, level)


def test_levels_that_wrap_at_different_sizes_have_builds_of_their_own():
    game = field("square(8, 8), wrap_rows")
    variants = Variants(game, {}, None)
    assert len(variants.builds) == 2
    for level in (1, 2):
        assert_alike(game, variants, level)


def test_a_level_too_small_for_a_cell_that_the_rules_name_is_refused():
    with pytest.raises(BrokenGame) as caught:
        Variants(field(gain="row_of(e2)"), {}, None)
    assert "level = 2" in str(caught.value.problems[0].message)


def with_levels(game, draws):
    """One level is a cut part of the game's board, and the other makes the lattice larger."""
    board = game.board
    columns, rows = (draws.randint(3, min(side, 6)) for side in (board.columns, board.rows))
    small = resize_board(game, columns, rows).setup
    cut = Marking(cells=cells_value([(columns - 1, 0), (0, rows - 1)]))
    large = resize_board(game, board.columns + 1, board.rows)
    levels = (
        Level(name="Small", columns=columns, rows=rows, cut=cut, setup=small),
        Level(name="Large", columns=large.board.columns, setup=large.setup),
    )
    game = rename(game, ("options", 0), "depth")
    return game.model_copy(update={"levels": levels})


@pytest.mark.parametrize("seed", [1, 2, 4, 8, 9, 12])  # on boards that can share
def test_games_of_random_words_play_alike_on_a_shared_build(seed, tmp_path):
    (tmp_path / "blink.png").write_bytes(png(16, 16, "ff0000ff"))
    game = with_levels(random_game(seed), Random(seed))
    variants = Variants(game, {}, tmp_path)
    assert len(variants.builds) == 1
    assert_alike(game, variants, 1, 8)
