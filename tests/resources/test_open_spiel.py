"""The examples and OpenSpiel agree at every position of random games."""

import re
from random import Random

import pytest

import resources
from model.cells import cell_name, named_cell
from model.files import load_game
from runtime_player.cartridge import load_match
from runtime_player.typed_moves import typed_moves
from tests.resources.outside_engines import compiled, engine_fixture, verdict

pyspiel = engine_fixture("pyspiel", "open_spiel")


def turned_round(action):
    """OpenSpiel's first player starts on the other side of the board."""
    cells = map(named_cell, re.findall(r"[a-h][1-8]", action))
    return "-".join(cell_name((7 - column, 7 - row)) for column, row in cells)


def row_and_column(action):
    return cell_name((int(action[4]), int(action[2])))


def agree(pyspiel, name, theirs, games, translate, simplify=str, **options):
    """`translate` and `simplify` spell their moves and ours alike. Gives the endings reached."""
    match = load_match(*compiled(load_game(resources.examples()[name]).game, **options))
    game, endings = pyspiel.load_game(theirs), set()
    for seed in range(games):
        state, chance = game.new_initial_state(), Random(seed)
        match.start(seed)
        while not state.is_terminal():
            assert (verdict(match), match.rules.current()) == (None, state.current_player()), state
            offered = typed_moves(match, state.current_player())
            moves = {simplify(text): move for move, text in offered.items()}
            actions = {translate(state.action_to_string(a)): a for a in state.legal_actions()}
            assert sorted(map(simplify, offered.values())) == sorted(actions), state
            chosen = chance.choice(sorted(actions))
            match.play(moves[chosen])
            state.apply_action(actions[chosen])
        assert not match.is_waiting(), state
        ending, returns = verdict(match)
        assert returns == state.returns(), state
        endings.add(ending)
    return endings


def test_checkers(pyspiel):
    endings = agree(pyspiel, "checkers", "checkers", 100, turned_round)
    assert endings == {"No move left", "Forty moves without a capture"}


def test_tic_tac_toe(pyspiel):
    endings = agree(pyspiel, "tic_tac_toe", "tic_tac_toe", 100, row_and_column)
    assert endings == {"A line is complete", "The board is full"}


def test_four_in_a_row(pyspiel):
    def column(action):
        return "abcdefg"[int(action[1])]

    endings = agree(pyspiel, "four_in_a_row", "connect_four", 100, column, lambda text: text[0])
    assert "A line is complete" in endings


def test_breakthrough(pyspiel):
    assert "The goal is reached" in agree(pyspiel, "breakthrough", "breakthrough", 20, turned_round)


def test_reversi(pyspiel):
    assert agree(pyspiel, "reversi", "othello", 30, str, str.lower) == {"The tokens are counted"}


@pytest.mark.parametrize("size", [2, 5, 11])
def test_hex(pyspiel, size):
    endings = agree(pyspiel, "hex", f"hex(board_size={size})", 5, str, size=size)
    assert endings == {"The sides are joined"}
