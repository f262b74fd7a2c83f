import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.diagram import (
    CannotMark,
    Symmetry,
    directions_value,
    images,
    marked,
    named_ways,
    opened_as_cards,
    read_diagram,
    symmetry_of,
    way_to,
)
from model.files import find_game, load_game
from model.gaits import Aim, Gait
from model.game import Game
from model.text import read_game, write_game, write_value
from model.validation import analyse

EVERY_SYMMETRY = Symmetry.LEFT_RIGHT | Symmetry.FRONT_BACK | Symmetry.TURNS


def game_with(*lines, head="use board_games"):
    body = "".join(f"    {line}\n" for line in ("look square", *lines))
    return read_game(f"format 1\n{head}\nboard square(8, 8)\ntoken Piece:\n{body}").game


def example(name):
    return load_game(find_game(name)).game


def traits_of(game, index=0):
    uses = game.tokens[index].traits
    return [f"{use.name}({', '.join(map(write_value, use.args))})" for use in uses]


@pytest.mark.parametrize(
    ("ways", "text"),
    [
        ([], "no_directions"),
        ([(0, 1)], "forward"),
        ([(1, 1), (-1, 1)], "forward_diagonals"),
        (images((1, 2), EVERY_SYMMETRY), "knight_leaps"),
        ([(0, 2), (0, 1), (-1, 0)], "[forward, left, offset(0, 2)]"),
    ],
)
def test_directions_are_written_in_their_tidiest_form(ways, text):
    assert write_value(directions_value(ways, named_ways(Game()))) == text


def test_the_first_mark_brings_the_library_and_the_last_takes_its_trait_away():
    game = marked(game_with(head=""), 0, Gait.SLIDE, [(0, 1)], Aim.CAPTURE)
    assert [use.name for use in game.uses] == ["board_games"]
    assert traits_of(game) == ["Slider(no_directions, forward)"]
    assert traits_of(marked(game, 0, Gait.SLIDE, [(0, 1)], Aim.NONE)) == []


def test_comments_outlive_the_trait_that_they_were_about():
    game = game_with("# Why it steps.", "is Stepper(forward)  # Only ahead.")
    text = write_game(marked(game, 0, Gait.STEP, [(0, 1)], Aim.NONE))
    assert "Stepper" not in text
    assert "# Why it steps." in text and "# Only ahead." in text


def test_directions_that_the_diagram_cannot_show_are_left_alone():
    game = game_with("is Stepper(north)")
    assert list(read_diagram(game, 0).locks) == [(Gait.STEP, Aim.MOVE)]
    with pytest.raises(CannotMark, match="leaves them as they are"):
        marked(game, 0, Gait.STEP, [(1, 0)], Aim.MOVE)
    assert traits_of(marked(game, 0, Gait.STEP, [(1, 0)], Aim.CAPTURE)) == ["Stepper(north, right)"]


def test_a_move_that_replaces_the_trait_s_locks_its_marks():
    game = game_with("is Stepper(diagonals)", "move Step:", "    go(here + forward)")
    diagram = read_diagram(game, 0)
    assert diagram.marks == {}
    assert diagram.others[0].marks == {(Gait.STEP, (0, 1)): Aim.BOTH}
    with pytest.raises(CannotMark, match="replaces"):
        marked(game, 0, Gait.STEP, [(1, 0)], Aim.MOVE)


def test_a_game_s_own_trait_called_stepper_is_not_taken_for_the_library_s():
    game = game_with("is Stepper", head="use board_games\ntrait Stepper")
    with pytest.raises(CannotMark, match="of its own"):
        marked(game, 0, Gait.STEP, [(1, 0)], Aim.MOVE)


def test_a_checkers_man_shows_the_moves_that_come_through_its_trait():
    diagram = read_diagram(example("checkers"), 0)
    step, jump = diagram.others
    assert diagram.marks == {}
    assert (step.trait, step.path) == ("Checker", ("traits", 0))
    assert step.marks == {(Gait.STEP, (x, 1)): Aim.MOVE for x in (-1, 1)}
    assert jump.path == ("traits", 0, "moves", 0)
    assert jump.marks == {(Gait.JUMP, (x, 1)): Aim.CAPTURE for x in (-1, 1)}


def test_marking_a_checkers_man_keeps_every_move_that_it_had():
    game = marked(example("checkers"), 0, Gait.STEP, [(0, 1)], Aim.MOVE)
    game = marked(game, 0, Gait.JUMP, [(0, 1)], Aim.MOVE)
    diagram = read_diagram(game, 0)
    assert {way for gait, way in diagram.marks if gait is Gait.STEP} == {(-1, 1), (0, 1), (1, 1)}
    assert [len(other.marks) for other in diagram.others] == [2]
    assert write_value(game.traits[0].moves[0].cards[-1].args[0]) == "`Jump 2`"
    assert not analyse(game).problems


def test_a_click_anywhere_on_a_slide_or_a_jump_means_its_direction():
    assert way_to(Gait.STEP, (2, 2)) == (2, 2)
    assert way_to(Gait.SLIDE, (-3, 3)) == (-1, 1)
    assert way_to(Gait.JUMP, (0, -2)) == way_to(Gait.JUMP, (0, -1)) == (0, -1)


def test_symmetry_is_read_from_the_marks():
    assert symmetry_of(read_diagram(example("cat_and_mouse"), 1).marks) == Symmetry.LEFT_RIGHT
    knight = game_with("is Stepper(knight_leaps, knight_leaps)")
    assert symmetry_of(read_diagram(knight, 0).marks) == EVERY_SYMMETRY


def test_opening_as_cards_gives_only_the_moves_that_matter():
    game = opened_as_cards(game_with("is Jumper(sideways)"), 0)
    assert traits_of(game) == []
    assert write_game(game).endswith(
        "    move Hop:\n"
        "        pick way in sideways\n"
        "        require occupied(here + way)\n"
        "        require empty(here + 2 * way)\n"
        "        go(here + 2 * way)\n"
    )


offsets = st.tuples(st.integers(-3, 3), st.integers(-3, 3)).filter(any)
clicks = st.tuples(st.sampled_from(Gait), offsets, st.sampled_from([Aim(n) for n in range(4)]))


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(clicks, max_size=8))
def test_what_is_marked_is_read_back_and_is_still_shown_once_opened_as_cards(made):
    game, expected = game_with(), {}
    for gait, way, aim in made:
        game = marked(game, 0, gait, [way], aim)
        expected[gait, way] = aim
    expected = {mark: aim for mark, aim in expected.items() if aim}
    assert read_diagram(read_game(write_game(game)).game, 0).marks == expected
    opened, shown = opened_as_cards(game, 0), {}
    for other in read_diagram(opened, 0).others:
        shown |= {mark: shown.get(mark, Aim.NONE) | aim for mark, aim in other.marks.items()}
    assert shown == expected
    assert not analyse(opened).errors
