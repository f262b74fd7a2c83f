"""Games that `flash` has put on real Pico firmware, played there by the emulated clock."""

import json
from random import Random
from unittest.mock import Mock

import numpy as np
import pytest
from typer.testing import CliRunner

from designer_app.cli import app
from generators.editions import CompiledEdition
from generators.exporters.micropython.files import BYTECODE, board_files, module_file
from generators.targets.python.micro import print_micropython
from runtime_player.devices.catalogue import Overrides, save_overrides, stock_device
from runtime_player.devices.sending import link, sender
from runtime_player.handheld.bookmark import QUIET_IN_PLAY
from runtime_player.handheld.ports import Button
from runtime_player.match import seed_halves
from runtime_player.position import digest
from tests.handhelds import build_of
from tests.pico import Pico
from tests.pico_games import CHECKERS_OPENING, PLAYING, Pair, hundred_levels
from tests.tables import game_of, stock_of

BOARD = stock_device("pico-lcd-0.96")


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    monkeypatch.setattr(link, "PATIENCE", 120)
    monkeypatch.setattr(sender, "LONGEST_START", 900)


def command(*words):
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def flash(pico, game, *more):
    """It ends by resetting the board, and waiting for the game to start by itself."""
    with pico.plugged_in() as port:
        command("flash", game, "--board", BOARD.name, "--port", port, *more)
    pico.settle()
    return pico


def test_checkers_shows_each_press_within_150_milliseconds_and_goes_on_after_a_power_cut():
    pico = flash(Pico(), "checkers")
    pico.reset()
    pico.hear(b"meeplesmith: playing")
    pair = Pair(pico, BOARD, "checkers")
    assert pair.is_alike()
    times = [pair.time_press(name) for name in CHECKERS_OPENING.split()]
    assert pair.handheld.table.moves_made() == 3
    assert max(times) < 150

    pair.run(QUIET_IN_PLAY)
    pico.settle()
    pico.cut_power()
    pico.hear(b"meeplesmith: playing")
    again = Pair(pico, BOARD, "checkers", game=pair.keeper.game)
    assert again.is_alike() and again.digest() == pair.digest()
    again.press("a a")
    assert again.handheld.table.moves_made() == 4


def test_snake_keeps_ten_ticks_a_second():
    pico = flash(Pico(), "snake", "--option", "speed=10")
    pair = Pair(pico, BOARD, "snake", options=(("speed", 10),))
    assert pair.is_alike()
    pair.choose("Play")
    pair.click("right")
    pair.time_ticks(1)
    pair.click("up")
    times, busy = pair.time_ticks(11)
    assert times[-1] - times[0] == pytest.approx(1000, abs=30)
    assert np.diff(times).max() < 150 and busy < 0.6


def test_paddles_keeps_thirty_ticks_a_second_and_paints_each_as_the_preview_does():
    pico = Pico()
    pico.put(board_files(build_of("paddles", BOARD.glass(), (), None)[0], BOARD))
    pico.reset()
    pico.hear(PLAYING)
    pair = Pair(pico, BOARD, "paddles")
    pair.choose("Play")
    pair.do("button", Button.DOWN, True)
    times, _ = pair.time_ticks(10)
    assert times[-1] - times[3] == pytest.approx(200, abs=12)


def test_gems_swaps_and_cascades():
    pair = Pair(flash(Pico(), "gems"), BOARD, "gems")
    assert pair.is_alike()
    pair.choose("Start", "Play")
    pair.reach_a_swap()
    pair.click("a")
    pair.wait()
    pair.agree()
    assert pair.rules.value(0) >= 30


def test_progress_in_a_hundred_levels_outlasts_a_power_cut_and_sending_again(tmp_path):
    levels, game = tmp_path / "Andrés 猫.xsb", tmp_path / "crates.game"
    levels.write_text(hundred_levels())
    command("import", levels, "-o", game)
    text = game.read_text("utf-8")
    assert len(game_of(text).levels) == 100
    pico = flash(Pico(), game)
    pair = Pair(pico, BOARD, text)
    assert pair.is_alike()
    pair.choose("Play")
    pair.press("right right")
    pair.run(2000)
    pair.agree()
    assert pair.keeper.save

    pico.cut_power()
    save_overrides(BOARD, Overrides(inverted=False))  # so that there is something to send
    again = Pair(flash(pico, game), BOARD, text, pair.keeper.save)
    assert again.is_alike() and not pico.panel.inverted
    again.choose("Play")
    assert again.handheld.career.level == 1


REPLAYER = """
import json, rules
game, moves = rules.new_rules(), [0] * 200
game.start({seed})
for index in {indices}:
    game.settle()
    game.list_from(game.current(), index, moves)
    game.play(moves, 0)
game.settle()
print([int(getattr(game, name)(*values)) for name, *values in json.loads({questions!r})])
"""


def test_a_replay_has_the_desktops_digest():
    match, luck, indices = CompiledEdition(game_of("checkers")).match({}), Random(3), []
    match.start(7)
    while len(indices) < 40:
        moves = match.legal_moves(match.rules.current())
        indices.append(luck.randrange(len(moves)))
        match.play(moves[indices[-1]])
    asked = Mock(wraps=match.rules)
    wanted = digest(match.manifest, asked)
    questions = list(dict.fromkeys((name, *values) for name, values, _ in asked.method_calls))

    pico = Pico()
    pico.put(
        module_file("rules", print_micropython(stock_of("checkers").compiled.program), BYTECODE)
    )
    code = REPLAYER.format(seed=seed_halves(7), indices=indices, questions=json.dumps(questions))
    answers = dict(zip(questions, json.loads(pico.execute(code)), strict=True))

    class OnTheBoard:
        def __getattr__(self, name):
            return lambda *values: answers[name, *values]

    assert digest(match.manifest, OnTheBoard()) == wanted
