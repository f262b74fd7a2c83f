"""What scenarios say when they fail, through `meeplesmith check`."""

import re

import pytest
from typer.testing import CliRunner

import resources
from designer_app.cli import app
from tests.runtime_player.playing import CHECKERS, TEST_GAMES
from tests.test_docs import GAMES

JUMP = """
scenario Tried, to_move White:
    setup:
        . . . . . . . b
        . . . b . . . .
        . . w . . . w .
        . . . . . . . .
        . . . . . . . .
        b = Man of Black
        w = Man of White
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Gives the exit status, and each problem with the text at its line and column.

    The terminal's straight quotes are made curly, to be told from Python's.
    """
    monkeypatch.chdir(tmp_path)

    def check(text):
        (tmp_path / "a.game").write_text(text, encoding="utf-8")
        done = CliRunner().invoke(app, ["check", "a.game"], catch_exceptions=False)
        found = [line.split(":", 3) for line in done.output.splitlines()]
        lines = text.splitlines()
        return done.exit_code, [
            (lines[int(line) - 1][int(column) - 1 :], re.sub(r'"(.*?)"', r"“\1”", message.strip()))
            for _, line, column, message in found
        ]

    return check


@pytest.mark.parametrize("name", ["checkers", "chess"])
def test_the_examples_pass_their_scenarios(check, name):
    text = resources.examples()[name].read_text(encoding="utf-8")
    assert text.count("\nscenario ") >= 3 and check(text) == (0, [])


def test_the_scenarios_in_the_manual_pass(check):
    texts = [game for game in GAMES if "\nscenario " in game]
    assert texts and all(check(text) == (0, []) for text in texts)


FAILING = {
    "expect illegal g3-h4 c3-e5": ("c3-e5", "it expects c3-e5 not to be legal, but it is."),
    "expect illegal c3": ("c3", "it expects c3 not to be legal, but it is."),
    "expect illegal c3-e9": ("c3-e9", "This board has no cell e9."),
    "expect 3 moves": (
        "expect 3 moves",
        "it expects the number of legal moves to be 3, but it is 1. They are: c3-e5.",
    ),
    "expect Black wins": ("expect Black wins", "it expects Black to win, but White is to move."),
    "expect a draw": ("expect a draw", "it expects a draw, but White is to move."),
    "play c3-e5\n    expect White to move": (
        "expect White to move",
        "it expects White to move, but Black is to move.",
    ),
    "play c3-e5\n    expect board:\n        ? ? ? ? w ? ? ?\n"
    + "        . . . b . . . .\n        . . . . . . ? .\n"
    + "        . . . . . . . .\n" * 2
    + "        b = Man of Black\n        w = King of White": (
        "expect board:",
        "it expects a Black Man on d4, but finds nothing. "
        "It expects a White King on e5, but finds a White Man.",
    ),
}


def test_each_failure_says_what_was_expected_and_what_was_found(check):
    scenarios = (JUMP.replace("Tried", f"S{at}") + f"    {one}\n" for at, one in enumerate(FAILING))
    wanted = [(at, f"“S{n}” fails: {said}") for n, (at, said) in enumerate(FAILING.values())]
    assert check(CHECKERS + "".join(scenarios)) == (1, wanted)


def test_a_move_that_is_not_legal_comes_with_the_reason(check):
    status, [(at, message)] = check(CHECKERS + JUMP + "    expect legal c3-e5 g3-h4\n")
    assert (status, at) == (1, "g3-h4")
    assert message.startswith("“Tried” fails: it expects g3-h4 to be legal, but it is not.")
    assert "Jump" in message
    _, [(at, message)] = check(CHECKERS + JUMP + "    set forced_capture = no\n    play c3-d4\n")
    assert message.startswith("“Tried” fails: it plays c3-d4, which is not legal.")
    assert "Black Man" in message


def test_a_condition_says_what_it_saw(check):
    lines = "    play c3-e5\n    expect empty(d4)\n    expect last_capture == 7\n"
    status, [(at, message)] = check(CHECKERS + JUMP + lines)
    assert (status, at) == (1, "expect last_capture == 7")
    assert message.startswith("“Tried” fails: it expects last_capture == 7, which does not hold.")
    assert message.endswith("Last capture is 1.")


def test_an_ending_is_told_from_another(check):
    late = CHECKERS + "scenario Late, turn 41:\n    expect a draw by `No move left`\n"
    _, [(_, message)] = check(late)
    assert message.endswith("but it is a draw by “Forty moves without a capture”.")


def test_keys_and_ticks_steer_a_ticking_game(check):
    scenario = """
scenario Turning:
    wait 2 ticks
    press left up
    expect holds(e5, Runner)
    expect apples == 1 and heading == north
    play Left
    expect 0 moves
    play tick
    expect holds(d5, Runner)
    wait 400 ticks
    expect play goes on
"""
    status, [(at, message)] = check(TEST_GAMES["ticking"] + scenario)
    assert (status, at) == (1, "expect play goes on")
    assert message.endswith("but it is a loss for Player by “Time is up”.")


def test_a_level_fewer_players_reserves_and_the_variables_of_cells_and_tokens(check):
    text = """format 1
player A
player B
player C, optional
board square(2, 1)
pile Hand, each_player
variable height = 0, each_cell
token Man, reserve 3:
    variable age = 0
level Wide, columns 4
move Put:
    pick cell in empty_cells
    require height at cell == 0
    place(Man, cell)
ending Full:
    require not any(empty_cells)
    draw()
scenario Last, level Wide, players 2, to_move B:
    setup:
        m . . .
        m = Man of A
    set height at b1..c1 = 2
    set age at a1 = 7
    set Hand of B = [Man, Man]
    reserve Man of B = 1
    expect 1 move
    expect age at a1 == 7 and size(Hand) == 2 and size(Hand of A) == 0
    play d1
    expect in_reserve(Man) of B == 0
scenario Absent, players 2, to_move C
scenario Bare:
    set age at a1 = 7
"""
    assert check(text) == (
        1,
        [
            (
                "scenario Absent, players 2, to_move C",
                "“Absent” cannot be set up. The game has no player “C”.",
            ),
            ("scenario Bare:", "“Bare” cannot be set up. No token there has “age”."),
        ],
    )


def test_a_fault_fails_a_scenario(check):
    text = CHECKERS.replace("last_capture = turn", "last_capture = 1 / last_capture")
    _, found = check(text + JUMP + "    play c3-e5\n")
    assert found[-1][1].startswith("“Tried” fails: play stops: A number was divided by zero, in “")


def test_a_failing_scenario_stops_no_export_and_is_left_out_of_it(check, tmp_path):
    assert check(CHECKERS + JUMP + "    expect a draw\n    expect empty(z9)\n")[0] == 1
    done = CliRunner().invoke(app, ["export", "a.game", "--to", "script", "-o", "a.py"])
    assert done.exit_code == 0, done.output
    assert "Tried" not in (tmp_path / "a.py").read_text(encoding="utf-8")
