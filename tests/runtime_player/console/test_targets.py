"""A monkey plays every game on both targets."""

import random

import pytest

from runtime_player.kernel.rules import NO_NUMBER, NOTHING, Key
from runtime_player.position import digest
from runtime_player.replay import play_through, read_replay, write_replay
from tests.runtime_player import playing
from tests.runtime_player.playing import BOT, PERSON, match_of, python_session_of, session_of

GAMES = playing.TEST_GAMES | {
    name.lower(): getattr(playing, name)
    for name in ("CHECKERS", "CAT_AND_MOUSE", "CHOICES", "NOUGHTS", "RUNNER", "HANDS")
}


def random_input(chance, game):
    manifest = game.manifest
    marks = [cell for cell, _ in game.display.marks] or [0]
    cell = chance.choice([*marks, chance.randrange(manifest.columns * manifest.rows)])
    point = cell % manifest.columns + chance.random(), cell // manifest.columns + chance.random()
    weighted = {
        ("click", cell): 30,
        ("press", *point): 8,
        ("drag", *point): 8,
        ("release", *point): 8,
        ("key", chance.choice(list(Key)[1:]), chance.randrange(2)): 12,
        ("choose", chance.randrange(-1, len(game.display.buttons) + 1)): 8,
        ("advance", chance.choice([0, 16, 90, 400])): 30,
        ("cancel",): 2,
        ("take_back",): 0.5,
        ("restart", chance.randrange(100)): 20 if game.is_over() else 0,
        ("seat", chance.randrange(len(manifest.players)), chance.choice([PERSON, BOT])): 2,
    }
    return chance.choices(list(weighted), list(weighted.values()))[0]


def board_of(game):
    rules = game.match.rules
    spots = range(rules.columns() * rules.rows() * rules.layers())
    found = {spot: (rules.kind_at(spot), rules.owner_at(spot)) for spot in spots}
    return {spot: token for spot, token in found.items() if token[0] != NOTHING}


def numbers_of(game):
    rules = game.match.rules
    found = {cell: rules.number_at(cell) for cell in range(rules.columns() * rules.rows())}
    return {cell: n for cell, n in found.items() if n != NO_NUMBER and rules.has_cell(cell)}


@pytest.mark.parametrize("name", GAMES)
def test_python_and_webassembly_show_the_same_scenes_and_the_scenes_are_true(name):
    chance = random.Random(name)
    wasm, python = session_of(GAMES[name]), python_session_of(GAMES[name])
    longest = 0
    for _ in range(1500):
        method, *arguments = random_input(chance, python)
        for game in (wasm, python):
            game.display.drawn()
            getattr(game, method)(*arguments)
        assert vars(wasm.display) == vars(python.display)
        assert (wasm.history, wasm.wake_after()) == (python.history, python.wake_after())
        if python.wake_after() is None and not python.display.sprites:
            assert python.display.tokens == board_of(python)
            assert python.display.numbers == numbers_of(python)
        longest = max(longest, len(wasm.history))
    assert longest > 3
    again = match_of(GAMES[name])
    play_through(again, read_replay(write_replay(wasm.replay())))
    assert digest(again.manifest, again.rules) == wasm.digest() == python.digest()
