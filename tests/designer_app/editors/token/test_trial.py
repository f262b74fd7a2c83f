from collections import Counter
from random import Random

import pytest

import resources
from designer_app.editors.token.trial import middle_cell, outcomes, trial_game
from model.diagram import opened_as_cards
from model.topology import board_of, topology_of
from model.validation import analyse
from tests.designer_app.driver import example
from tests.designer_app.editors.cards.driving import document_of


@pytest.mark.parametrize(
    "traits",
    [
        ["Stepper(forward, forward_diagonals)", "Slider(sideways, diagonals)"],
        ["Jumper(all_directions, diagonals)"],
        ["Jumper(orthogonals)", "Stepper(no_directions, knight_leaps)"],
        ["Leaper", "Stepper(forward)"],
    ],
)
def test_a_token_opened_as_cards_has_the_same_moves(traits):
    body = "".join(f"    is {trait}\n" for trait in traits)
    leaper = "trait Leaper:\n    is Stepper(knight_leaps, knight_leaps)\n"
    game, chance = document_of(f"{leaper}token Piece:\n{body}").game, Random(2)
    cells = [(x, y) for x in range(1, 6) for y in range(1, 6) if (x, y) not in ((3, 3), (3, 4))]
    for _ in range(2):
        blockers = {cell: chance.random() < 0.7 for cell in chance.sample(cells, 10)}
        before, after = (
            outcomes(trial_game(one, 0, (3, 3), blockers))
            for one in (game, opened_as_cards(game, 0))
        )
        assert before and Counter(before) == Counter(after)


def test_a_token_of_the_second_player_moves_the_way_that_they_face():
    trial = trial_game(example("cat_and_mouse").game, 1, (3, 3), {(2, 2): True})
    assert [outcome.target for outcome in outcomes(trial)] == [(4, 2)]


@pytest.mark.parametrize("name", resources.examples())
def test_every_token_of_an_example_can_be_tried(name):
    game = example(name).game
    home = middle_cell(topology_of(board_of(game)))
    for index, token in enumerate(game.tokens):
        assert analyse(trial_game(game, index, home, {})).errors == (), token.name
