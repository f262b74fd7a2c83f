import pytest

import resources
from generators.editions import CompiledEdition
from generators.handheld.levels import Stock
from generators.handheld.linking import link
from generators.targets.python import load_python
from model.files import load_game
from model.text import read_game
from runtime_player.console.seats import Seats
from runtime_player.match import Match
from runtime_player.position import digest

WALK = """format 1
game "Walk"
option reach = 1, lowest 1, highest 3
player Ann
player Bob, optional
board square(4, 1)
zone home = a1
token Walker:
    move Walk:
        go(here + reach * east)
    move Stay:
        require here in home
level One:
    setup:
        w . . .
        w = Walker of Ann
level Two, columns 5:
    setup:
        . w . . .
        w = Walker of Ann
level Three:
    set home = b1 + east
    setup:
        . . w .
        w = Walker of Ann
"""


def example(name):
    return load_game(resources.examples()[name]).game


def loaded(stock):
    program = stock.compiled.program
    return load_python(link(program, [Seats], {}, exports=program.exports), checked=True)


def digest_at_start(match):
    match.start(5)
    return digest(match.manifest, match.rules)


def test_every_level_starts_as_on_the_desktop():
    game = example("crates")
    stock, desktop = Stock(game, {}), CompiledEdition(game)
    made = loaded(stock)
    assert len(stock.levels) == len(game.levels) and not stock.warnings
    for level in (*stock.levels[::-5], stock.first_level):
        made.Variant().choose_level(level)
        rules = made.new_rules()
        match = Match(stock.compiled.manifest, rules)
        assert digest_at_start(match) == digest_at_start(desktop.match({"level": level}))
        assert rules.width() == stock.boards[stock.board_of_level[level]].layout.columns


@pytest.mark.parametrize("maze", [1, 4])
def test_an_option_is_chosen_on_the_device(maze):
    game = example("snake")
    stock = Stock(game, {})
    made = loaded(stock)
    made.Variant().choose_option([one.name for one in stock.variety.options].index("maze"), maze)
    desktop = CompiledEdition(game).match({"players": 1, "maze": maze})
    match = Match(stock.compiled.manifest, made.new_rules())
    assert digest_at_start(match) == digest_at_start(desktop)


def test_a_small_level_is_kept_with_the_wide_ones():
    wide = WALK.replace("square(4, 1)", "square(40, 1)").partition("level One")[0]
    stock = Stock(read_game(wide + "level Wide\nlevel Narrow, columns 5\n").game, {})
    assert stock.levels == (1, 2) and not stock.warnings


def test_a_level_that_needs_other_rules_is_left_out_with_a_warning():
    game = read_game(WALK).game
    stock = Stock(game, {})
    assert stock.levels == (1, 2)
    assert "left out" in str(stock.warnings[0])
    assert Stock(game, {"level": 3}).levels == (3,)
