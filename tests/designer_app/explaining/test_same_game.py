"""Tracing changes no game, and what a trace tells is what happened."""

from collections import Counter
from random import Random

import pytest

from designer_app.explaining.trace import Did, Kind, TokenChange, VariableChange
from designer_app.explaining.tracer import Tracer
from generators.compiler import Build, compile_game
from generators.compiler.engine.recording import Recording
from generators.targets.wasm import print_wasm
from model.files import load_game
from model.text import read_game
from runtime_player.cartridge import load_match
from runtime_player.notation import Ticks, named_move
from runtime_player.position import digest
from tests.designer_app.explaining.tracing import GAMES, line
from tests.random_games import random_game


def play_untraced(game, seed, most_steps):
    """The history of a random game, and after each step its digest and the steps it spent."""
    compiled, random = compile_game(game), Random(seed)
    match = load_match(compiled.manifest, print_wasm(compiled.program))
    match.start(seed)
    history, states = [], [(digest(match.manifest, match.rules), match.rules.steps)]
    while match.is_waiting() and len(history) < most_steps:
        ticks = match.manifest.tick_rate
        seat = random.randrange(len(match.manifest.players)) if ticks else match.rules.current()
        if moves := match.trial().legal_moves(seat):
            move = random.choice(moves)
            history.append(named_move(match.manifest, move, match.gesture(move)))
            match.play(move)
        elif ticks:
            history.append(Ticks(1))
            match.tick()
        else:
            break
        states.append((digest(match.manifest, match.rules), match.rules.steps))
    return history, states


def check_tokens(before, changes, after):
    """Counts, because a swap is told as two moves."""
    counts = Counter({spot: token.height for spot, token in before.tokens.items()})
    for change in changes:
        if isinstance(change, TokenChange) and change.did is not Did.BECAME:
            counts.update({change.start: -change.token.height, change.end: change.token.height})
    del counts[-1]
    assert {spot: n for spot, n in counts.items() if n} == {
        spot: token.height for spot, token in after.tokens.items()
    }


def check_variables(before, changes, after):
    def shared(held):
        return {(one.name, one.holder): one.value for one in held if one.home in ("game", "player")}

    told = [change.after for change in changes if isinstance(change, VariableChange)]
    assert shared(before.variables) | shared(told) == shared(after.variables)


def check_game(game, seed, most_steps):
    history, states = play_untraced(game, seed, most_steps)
    tracer = Tracer(game)
    assert tracer.manifest == compile_game(game).manifest
    tracer.follow(seed, history)
    assert tracer.last == len(history)
    for place, state in enumerate(states):
        assert (tracer.digest(place), tracer.match_at(place).rules.steps) == state
        trace = tracer.trace(place)
        assert all(map(line, trace.moments))
        if trace.moments and trace.moments[0].kind is Kind.MOVE:
            guards = trace.within(trace.moments[0])
            assert all(one.passed for one in guards if one.kind in (Kind.PICK, Kind.REQUIRE))
        if place and not trace.is_cut:
            changes = [change for one in trace.moments for change in one.changes]
            check_tokens(tracer.look(place - 1), changes, tracer.look(place))
            check_variables(tracer.look(place - 1), changes, tracer.look(place))
    return len(history)


@pytest.mark.parametrize("name", sorted(GAMES))
def test_each_game_is_the_same_when_it_is_traced(name):
    assert check_game(load_game(GAMES[name]).game, seed=5, most_steps=40) > 1


@pytest.mark.parametrize("seed", [0, 2, 3, 4, 45])
def test_games_of_random_words_are_the_same_when_they_are_traced(seed):
    check_game(random_game(seed), seed, most_steps=12)


def test_no_law_is_shown_to_fail_on_a_held_key_and_a_saying_out_of_reach_has_its_number():
    text = """format 1
game "Still", ticks 10
player Solo
board square(2, 1)
variable count_up = 0
token Pawn
law Never:
    require count_up < 0
move Shout:
    require 1 > 2
    say("Nobody hears this.")
rule Count when tick:
    require up_held
    count_up += 1
    say("Up!")
"""
    assert check_game(read_game(text).game, seed=0, most_steps=3) == 3


@pytest.mark.parametrize("build", [Build.PLAY, Build.PLAYOUT, Build.SURVEY])
def test_the_other_builds_hold_no_tracing_code(build):
    compiled = compile_game(load_game(GAMES["chess"]).game, build=build)
    program, recording = (
        compiled.program,
        {f"Rules.{name}" for name in vars(Recording)} - {"Rules.__init__"},
    )
    assert not compiled.sites
    assert recording.isdisjoint(function.name for function in program.functions)
    assert "recorder" not in {field.name for one in program.records for field in one.fields}
