"""A script's edition starts and plays every variant as the designer's does."""

import sys
from dataclasses import replace
from itertools import product
from types import ModuleType

import pytest

import resources
from generators.compiler import BrokenGame
from generators.editions import CompiledEdition
from generators.exporters.script import export_script
from generators.exporters.variants import Variants
from model import limits
from model.files import load_game
from model.text import read_game
from runtime_player.console.seats import Occupant
from runtime_player.hosts.terminal.diagram import board_lines
from tests.generators.test_editions import GAME as WALK

YARD = read_game("""format 1
game "Yard"
option side = 4, lowest 4, highest 5
option bonus = no
player Ann
player Bob, optional
board square(4, 4), sized_by side
variable score = 1
variable home = a1
token Walker:
    move Walk:
        pick to in empty_cells
        go(to)
        if bonus or to == home:
            score += 1
token Plank, neutral:
    body a1..b1
level Near:
    set score = 7
    setup:
        w . . b
        . . . .
        . p p .
        . . . .
        w = Walker of Ann
        b = Walker of Bob
        p = Plank
level Far:
    set home = c3
    set bonus = yes
    setup:
        . . . .
        p p . .
        . . . .
        b . . w
        w = Walker of Ann
        b = Walker of Bob
        p = Plank
""").game


@pytest.fixture
def exported(monkeypatch):
    def edition_of(game, **preset):
        script = ModuleType("exported_game")
        monkeypatch.setitem(sys.modules, script.__name__, script)
        exec(export_script(game, preset), vars(script))
        return script.GAME_EDITION

    return edition_of


def played(edition, chosen):
    session, art = edition.start(chosen, 5, [Occupant.RANDOM_BOT] * chosen.get("players", 1))
    digests = [session.digest()]
    for _ in range(6):
        session.advance(1000)
        session.hurry()
        digests.append(session.digest())
    # A first value that is data cannot go wrong, so a script does not list it as a source.
    names = replace(session.manifest, sources=(), columns=0, rows=0)
    drawn = replace(art.board, layout=replace(art.board.layout, lattice=None))
    lines = board_lines(session.display, art, session.match.rules)
    return repr(names), repr(replace(art, board=drawn)), digests, lines


SCENES = """format 1
game "Scenes", ticks 30
player Ann
player Bob, optional
board square(2, 2)
token Dot:
    free, room 2
    rule Drift when tick:
        speed_x = 9
put Dot, x 5
level Two:
    put Dot, x 7
    put Dot, y 9, owner Bob
"""


def every(**axes):
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]


@pytest.mark.parametrize(
    ("game", "variants"),
    [
        (WALK, every(level=(1, 2), players=(1, 2), reach=(1, 2), mood=(2,))),
        (YARD, every(level=(1, 2), players=(1, 2), side=(4, 5))),
        (load_game(resources.examples()["crates"]).game, every(level=(1, 7, 12))),
        (read_game(SCENES).game, every(level=(0, 1), players=(1, 2))),
    ],
    ids=["walk", "yard", "crates", "scenes"],
)
def test_each_variant_has_the_designers_names_art_and_digests(exported, game, variants):
    packed, compiled = exported(game), CompiledEdition(game)
    assert repr(packed.variety) == repr(compiled.variety)
    for chosen in ({}, *variants):
        assert played(packed, chosen) == played(compiled, chosen), chosen


def test_levels_on_one_board_share_a_build():
    levels = [
        level.model_copy(update={"name": f"Level{number}"})
        for number, level in enumerate(YARD.levels * 50)
    ]
    many = YARD.model_copy(update={"levels": tuple(levels)})
    assert len(Variants(many, {}, None).builds) == len(Variants(YARD, {}, None).builds) == 4


def test_what_a_script_was_exported_with_is_where_its_menus_start(exported):
    edition = exported(WALK, level=2, mood=2)
    assert edition.preset == {"level": 2, "mood": 2}
    with pytest.raises(Exception, match="cannot play with level = 3"):
        edition.start({"level": 3})


def test_too_many_different_boards_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "BUILDS", 3)
    with pytest.raises(BrokenGame) as caught:
        export_script(YARD, {})
    assert "at most 3 versions of the rules" in str(caught.value.problems[0].message)
