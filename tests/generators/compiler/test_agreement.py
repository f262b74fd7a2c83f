"""Python and WebAssembly play alike, and the quick ways to find moves agree with the plain one."""

from pathlib import Path
from random import Random

import pytest

import resources
from generators.compiler import compile_game
from generators.compiler.engine.free.crowd import FreeEvent
from generators.compiler.frame import MEMBERS, STEPS, VALUES
from generators.targets.wasm import print_wasm
from model.files import load_game
from model.setup import Placed, resize_board, with_placements
from model.validation import analyse
from model.vocabulary import WORDS
from model.vocabulary.word import ONE_OF, Role, Sort
from runtime_player.cartridge import load_match
from runtime_player.kernel.luck import LUCK_SIZE
from runtime_player.kernel.rules import MOVE_SIZE
from runtime_player.position import digest
from tests.generators.compiler.table import both_targets
from tests.random_games import random_game
from tests.resources.sketches import sketch

GAMES = {**resources.examples(), **{p.stem: p for p in Path(__file__).parents[2].glob("games/*")}}
# These are lowered to other events, so no table lists them.
CLOCK_EVENTS = {"every": "every(2)", "runs_out": "runs_out(fuse)"}
FUSE = "variable fuse = 2, counts_down"


def play_in_step(matches, seed, most_moves, arrange=list):
    """Plays one random game on all the matches, and counts its decisions."""
    random, first = Random(seed), matches[0]
    for match in matches:
        match.start(seed)
    seats = range(len(first.manifest.players))
    for made in range(most_moves):
        if not first.is_waiting():
            break
        for seat in seats if first.manifest.tick_rate else [first.rules.current()]:
            lists = [arrange(match.legal_moves(seat)) for match in matches]
            assert all(moves == lists[0] for moves in lists), f"after {made} moves"
            assert len(set(lists[0])) == len(lists[0])
            if lists[0]:
                move = random.choice(lists[0])
                assert len({match.gesture(move) for match in matches}) == 1
                for match in matches:
                    match.play(move)
        for match in matches if first.manifest.tick_rate else ():
            match.tick()
    assert len({digest(match.manifest, match.rules) for match in matches}) == 1
    assert len({match.rules.worth(0) for match in matches}) == 1
    return first.rules.turn()


@pytest.mark.parametrize("name", sorted(GAMES))
def test_targets_agree_move_for_move(name):
    matches = both_targets(load_game(GAMES[name]).game)
    assert all(play_in_step(matches, seed, 400) > 1 for seed in range(8))


@pytest.mark.parametrize("side", [11, 19, 40])
def test_targets_agree_on_checkers_on_large_boards(side):
    game = resize_board(load_game(GAMES["checkers"]).game, side, side)
    rows = {side // 2 - 3: "White", side // 2 - 2: "White", side // 2 + 1: "Black"}
    rows |= {1: "Black", side - 2: "White"}
    placed = {
        (column, row): Placed("Man", owner)
        for row, owner in rows.items()
        for column in range(row % 2, side, 2)
    }
    matches = both_targets(with_placements(game, placed))
    assert all(play_in_step(matches, seed, 250) > 40 for seed in range(3))


def without_shortcuts(game):
    """Every require is tested last, for one move at a time, and every line is walked."""
    plain = {
        "offers.mentions": lambda *_: True,
        "offers.passing_cells": lambda *_: None,
        "words.regions.passing_cells": lambda *_: None,
        "words.floods._MOST_KEPT": 0,
        "move_shape.MoveShape.split": lambda shape: (shape, ()),
        "grid.Grid.straight": lambda *_: None,
        "grid.Grid.rays": property(lambda _: []),
    }
    with pytest.MonkeyPatch.context() as patch:
        for name, value in plain.items():
            patch.setattr(f"generators.compiler.{name}", value)
        compiled = compile_game(game)
    return load_match(compiled.manifest, print_wasm(compiled.program))


@pytest.mark.parametrize("name", sorted(GAMES))
def test_shortcuts_change_no_move(name):
    game = load_game(GAMES[name]).game
    matches = both_targets(game)[1], without_shortcuts(game)
    assert all(play_in_step(matches, seed, 200, sorted) > 1 for seed in range(3))


@pytest.mark.parametrize("seed", range(40))
def test_a_game_of_random_words_compiles_and_plays_alike(seed):
    game = random_game(seed)
    assert not analyse(game).errors
    # Endless turns are common here, and take Python seconds to give up on.
    python, wasm = both_targets(game)
    play_in_step([wasm], seed, 12)
    if wasm.rules.steps < 20_000:
        play_in_step([python, wasm], seed, 12)
    if not wasm.rules.fault():
        play_in_step([wasm, without_shortcuts(game)], seed, 12, sorted)


def test_a_drawn_move_is_uniform_among_the_legal_ones():
    match, _ = both_targets(load_game(GAMES["checkers"]).game)
    match.start(0)
    luck, move, drawn = match.seed_array(5)[:LUCK_SIZE], [0] * MOVE_SIZE, []
    for _ in range(7000):
        assert match.rules.draw_move(0, luck, move)
        drawn.append(tuple(move))
    assert set(drawn) == set(match.legal_moves(0))
    assert all(900 < drawn.count(each) < 1100 for each in set(drawn))


@pytest.mark.parametrize("word", WORDS, ids=lambda word: word.id)
def test_every_word_is_lowered(word):
    from generators.compiler.events import GAME_EVENTS, TOKEN_EVENTS

    if word.id in CLOCK_EVENTS:
        rule = f"rule Ring when {CLOCK_EVENTS[word.id]}:\n    rings += 1"
        table = sketch("w", game=f"is Pass\nvariable rings = 0\n{FUSE}\n{rule}")
        assert [table.play("Pass").value("rings") for _ in range(3)] == [0, 1, 1]
    elif word.id == "animation_ends":
        sprite = "sprite Fuse:\n    frame, milliseconds 200\n    state Lit, times 1"
        rule = "look none, sprite Fuse\nrule Ring when animation_ends(Lit):\n    rings += 1"
        table = sketch("w", rule, game=f'game "Fuse", ticks 10\nvariable rings = 0\n{sprite}')
        for rings in (0, 1, 1):
            table.match.tick()
            assert table.value("rings") == rings
    elif word.result is Sort.EVENT:
        assert word.id in (*GAME_EVENTS, *TOKEN_EVENTS, *(one.name.lower() for one in FreeEvent))
    elif word.result is Sort.CROWD:
        assert word.id in ("free_tokens", "crowd_where")  # which are only ever walked
    elif word.result is Sort.LAYER:
        assert word.id == "main_layer"
    elif word.role is Role.VALUE:
        is_listed = word.result in ONE_OF and word.result is not Sort.CELLS
        assert word.id in (MEMBERS if is_listed else VALUES)
    else:
        # These shape the cards around them, and have no code of their own.
        assert word.id in (*STEPS, "pick", "let", "else", "prefer_most")
