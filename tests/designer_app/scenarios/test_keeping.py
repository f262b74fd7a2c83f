"""Whatever is kept by one click passes at once, also after it has been saved and read."""

from pathlib import Path
from random import Random

import pytest

import resources
from designer_app.explaining.scenarios.bench import Bench
from designer_app.explaining.scenarios.keeping import keep
from designer_app.explaining.scenarios.running import run_scenarios
from designer_app.explaining.scenarios.wishes import Keep
from model.files import load_game
from model.game import Play
from model.scenarios import without_scenarios
from model.text import read_game, write_game
from model.validation import analyse
from model.wording import Explained
from runtime_player.by_hand import Changed, ClearCell, PutToken, SetTurn
from runtime_player.changes import apply_change
from runtime_player.notation import Ticks, add_played, named_move
from runtime_player.typed_moves import play_typed
from tests.random_games import random_game

TESTS = Path(__file__).parents[2]
FILES = [
    *resources.examples().values(),
    *sorted(TESTS.glob("games/*.game")),
    TESTS / "benchmarks/games/nine_mens_morris.game",
]
CHESS = without_scenarios(load_game(resources.examples()["chess"]).game)


def random_history(match, seed, length):
    random, history = Random(seed), []
    match.start(seed)
    while match.is_waiting() and len(history) < length:
        is_ticking = match.manifest.tick_rate
        seat = random.randrange(match.rules.seats()) if is_ticking else match.rules.current()
        if moves := match.legal_moves(seat):
            move = random.choice(moves)
            history.append(named_move(match.manifest, move, match.gesture(move)))
            match.play(move)
        if is_ticking and match.is_waiting() and random.random() < 0.8:
            match.tick()
            add_played(history, Ticks(1))
    return history


def assert_all_pass(game, scenarios):
    named = (one.model_copy(update={"name": f"Kept {at}"}) for at, one in enumerate(scenarios))
    saved = read_game(write_game(game.model_copy(update={"scenarios": tuple(named)}))).game
    assert [str(one.message) for one in analyse(saved).problems if one.is_error] == []
    assert [
        str(failure.message) for _, failure in run_scenarios(saved, saved.scenarios) if failure
    ] == []


def kept_at_random(game, lengths):
    match, kept = Bench(game, {}).match, []
    for seed, length in enumerate(lengths):
        history = random_history(match, seed, length)
        is_faulted = match.rules.fault() > 1
        for what in (Keep.OBVIOUS, Random(seed).choice(list(Keep)[1:])):
            if is_faulted:
                with pytest.raises(Explained, match="stopped with a fault"):
                    keep(game, {}, match, seed, history, what)
            else:
                kept.append(keep(game, {}, match, seed, history, what).scenario)
    return kept


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_whatever_is_kept_passes(path):
    game = without_scenarios(load_game(path).game)
    kept = kept_at_random(game, (0, 1, 4, 9, 17, 30, 600))
    assert_all_pass(game, kept)
    # A position stands for the play before it, but it cannot hold dice, shared cells or motion.
    is_for_dice = any(use.name == "dice_games" for use in game.uses)
    has_free = any(token.free for token in game.tokens)
    assert is_for_dice or has_free or all(one.setup is not None for one in kept)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_kept_of_a_game_of_random_words_passes(seed):
    game = random_game(seed)
    assert_all_pass(game, kept_at_random(game, (0, 3, 8, 20)))


def kept_in_chess(moves, *changes):
    match = Bench(CHESS, {}).match
    match.start(0)
    history = [Changed(changes)] if changes else []
    for changed in history:
        apply_change(match, changed)
    history += play_typed(match, moves)
    scenario = keep(CHESS, {}, match, 0, history, Keep.OBVIOUS).scenario
    assert_all_pass(CHESS, [scenario])
    return scenario, write_game(CHESS.model_copy(update={"scenarios": (scenario,)}))


def test_a_repetition_is_kept_with_the_moves_that_repeat():
    scenario, text = kept_in_chess("e2-e4 e7-e5 d2-d4 d7-d5 " + "g1-f3 g8-f6 f3-g1 f6-g8 " * 2)
    assert 8 <= sum(len(line.moves) for line in scenario.lines if isinstance(line, Play)) <= 12
    assert text.endswith("    expect a draw by `Third repetition`\n")


def test_only_the_values_that_differ_from_the_start_are_kept():
    scenario, text = kept_in_chess("e2-e4 a7-a6 e1-e2 a6-a5 e4-e5 d7-d5 e5-d6")
    assert {(given.name, given.of) for given in scenario.values} == {
        ("may_castle_short", "White"),
        ("may_castle_long", "White"),
        ("passed_over", None),
        ("last_progress", None),
    }
    assert "    set passed_over = d6\n" in text and "    play e5-d6\n    expect board:\n" in text


def test_a_mate_that_was_set_up_by_hand_is_kept():
    changes = (ClearCell("f2"), ClearCell("g2"), PutToken("h4", "Queen", "Black"), SetTurn("White"))
    scenario, text = kept_in_chess("", *changes)
    assert len(scenario.lines) == 1 and text.endswith("    expect Black wins by Checkmate\n")
