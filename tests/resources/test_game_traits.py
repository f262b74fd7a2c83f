"""Each of the library's traits for a whole game, played in a small one."""

import pytest

from tests.generators.compiler.table import Table
from tests.resources.sketches import grid_of, outcome, sketch

PASS = "is PassWhenStuck"
STEPS = "is Stepper(orthogonals, orthogonals)"


def test_a_token_is_dropped_in_its_zone():
    table = sketch(". . / . o", game="is Drop(Man, home_row)")
    assert table.moves() == {"a1"}
    assert table.play("a1").moves() == {"a2", "b2"}


def test_a_compulsory_drop_empties_the_reserve_before_anything_moves():
    table = Table("""
        board square(5, 1)
        token Man, reserve 2:
            is Stepper(sideways)
        is Drop(Man, all_cells, yes)
    """)
    assert table.play("a1 e1").moves() == {"b1", "c1", "d1"}
    assert table.play("b1 d1").moves() == {"b1-c1"}


def test_a_player_chooses_what_to_drop():
    table = sketch(". .", game=f"is DropByChoice([Man, King])\n{PASS}")
    assert grid_of(table.play("a1=King b1=Man")) == "W b"


def test_a_dropped_token_falls_until_its_column_is_full():
    table = sketch(". . / . . / . o", game="is DropWithGravity(Man)")
    assert table.moves() == {"a1", "b2"}
    assert table.play("b2 b3").moves() == {"a1"}
    assert grid_of(table) == ". b / . w / . o"


def test_a_drop_must_flank():
    table = sketch(". b b w b", game=f"is DropToFlank(Man)\n{PASS}")
    assert table.moves() == {"a1"}
    assert grid_of(table.play("a1")) == "w w w w b"


def test_a_drop_may_be_surrounded_only_if_it_captures():
    assert sketch(". b . .", game="is DropToSurround(Man)").moves() == {"c1", "d1"}
    table = sketch(". b w .", game="is DropToSurround(Man)")
    assert table.moves() == {"a1"}
    assert grid_of(table.play("a1")) == "w . w ."


def test_one_pass_is_always_there_and_the_other_only_when_stuck():
    assert sketch("w .", STEPS, "is Pass").moves() == {"a1-b1", "Pass"}
    table = sketch("w .", STEPS, PASS)
    assert table.moves() == {"a1-b1"}
    assert table.play("a1-b1").moves() == {"Pass"}


def test_action_points_are_spent_or_given_up():
    table = sketch("w . . . . b", STEPS, "is ActionPoints(2)").play("a1-b1")
    assert (table.player(), table.value("action_points")) == ("White", 1)
    assert (table.play("b1-c1").player(), table.value("action_points")) == ("Black", 2)
    assert (table.play("Stop_here").player(), table.value("action_points")) == ("White", 2)


def test_the_longest_capture_is_the_only_move():
    grid, man = ". b w b . b .", "is CapturesByJumping(sideways)"
    assert sketch(grid, man).moves() == {"c1-a1", "c1-e1"}
    assert sketch(grid, man, "is MustCaptureMost").moves() == {"c1-e1"}


def race(sides, seed=0):
    text = f"""
        board track(8, 1)
        token Runner
        is RollAndMove(Runner, {sides})
    """
    return Table(text, seed)


def test_the_die_says_where_a_runner_enters():
    seen = {(table.value("die"), *table.moves()) for table in (race(3, s) for s in range(8))}
    assert seen == {(1, "a1"), (2, "b1"), (3, "c1")}


def test_a_runner_that_is_landed_on_enters_again():
    table = race(1).play("a1 a1")
    assert (table.at("a1"), table.moves()) == ("Black Runner", {"a1"})


def test_a_runner_climbs_a_link_and_waits_at_the_end():
    table = Table("""
        player Solo
        board track(4, 1):
            link [b1, d1]
        token Runner
        is RollAndMove(Runner, 1)
    """)
    assert table.play("a1 a1-b1").at("d1") == "Solo Runner"
    assert table.moves() == {"Pass"}


WHITE, BLACK, DRAW = ("WON", "LOST"), ("LOST", "WON"), ("DREW", "DREW")


@pytest.mark.parametrize(
    ("trait", "grid", "moves", "ending", "results"),
    [
        ("WinByLine", "b . w / . w . / . w .", "b1-a1", "A line is complete", WHITE),
        ("WinByConnection", "w . b / . w . / w . .", "b2-a2", "The sides are joined", WHITE),
        ("WinByReaching", ". . / . b / w .", "a1-a2 b2-b1", "The goal is reached", BLACK),
        ("WinByTakingAll", "w . b", "a1-b1 c1-b1", "No enemy is left", BLACK),
        ("WinByCapturing(King)", "W w B b", "b1-c1", "The prize is taken", WHITE),
        ("LoseWithTooFew(2)", "w w b b", "b1-c1", "Too few tokens", WHITE),
        ("LoseWithTooFew(2, 3)", "w w b b", "b1-c1 d1-c1", "Too few tokens", DRAW),
        ("LoseWhenStuck", "w . B", "a1-b1", "No move left", WHITE),
        ("DrawWhenStuck", "w . B", "a1-b1", "Stalemate", DRAW),
        ("DrawAfterTurns(2)", "w . . b", "a1-b1 d1-c1", "Time is up", DRAW),
        (
            "DrawByRepetition",
            "w . . b",
            "a1-b1 d1-c1 b1-a1 c1-d1 " * 2,
            "The position repeats",
            DRAW,
        ),
    ],
)
def test_an_ending_comes_with_the_last_move(trait, grid, moves, ending, results):
    table = sketch(grid, STEPS, f"is {trait}")
    for move in moves.split():
        assert outcome(table) is None
        table.play(move)
    assert outcome(table) == (ending, *results)


def test_a_line_wins_for_its_owner_whoever_made_it():
    table = sketch("b b . b w", "is Pusher", "is WinByLine").play("e1-d1")
    assert outcome(table) == ("A line is complete", *BLACK)


def test_a_full_board_is_a_draw():
    table = sketch(". .", game="is Drop(Man)\nis DrawWhenFull").play("a1")
    assert outcome(table) is None
    assert outcome(table.play("b1")) == ("The board is full", *DRAW)


@pytest.mark.parametrize(
    ("moves", "results"),
    [("a1 b1 c1", WHITE), ("a1 b1 Pass Pass", DRAW), ("Pass a1 Pass Pass", BLACK)],
)
def test_the_majority_wins_when_nobody_plays_on(moves, results):
    table = sketch(". . .", game="is Drop(Man)\nis Pass\nis WinByMajority")
    assert outcome(table.play(moves)) == ("The tokens are counted", *results)


def test_the_count_waits_for_a_third_player_who_can_move():
    table = Table("""
        player One
        player Two
        player Three
        board square(2, 1)
        zone plot = a1:
            One = a1 & b1
            Two = a1 & b1
        token Man
        is Drop(Man, plot)
        is PassWhenStuck
        is WinByMajority
    """)
    assert outcome(table.play("Pass Pass a1 Pass Pass")) is None
    assert outcome(table.play("Pass")) == ("The tokens are counted", "LOST", "LOST", "WON")


def test_checkmate_leaves_no_move_that_saves_the_king():
    man, king = "is Slider(orthogonals, orthogonals)", "is Stepper(all_directions, all_directions)"
    grid = "B . . . / . . . w / . W . . / . . . ."
    table = sketch(grid, man, "is WinByCheckmate(King)", king)
    assert table.play("b2-c2").moves() == {"a4-b4"}
    table = sketch("B . . . / . . . w / W . . .", man, "is WinByCheckmate(King)", king)
    assert outcome(table.play("d2-d3")) == ("Checkmate", *WHITE)


def test_the_first_to_the_score_wins():
    man = "is CapturesByReplacing\nis WorthPoints(2)"
    table = sketch("w B B", man, f"is WinByScore(4)\n{PASS}", "is WorthPoints(2)")
    assert outcome(table.play("a1-b1 Pass")) is None
    assert outcome(table.play("b1-c1")) == ("The score is reached", *WHITE)


@pytest.mark.parametrize(("points", "results"), [(1, WHITE), (0, DRAW), (-1, BLACK)])
def test_the_highest_score_wins_when_nobody_plays_on(points, results):
    man = f"is CapturesByReplacing\nis WorthPoints({points})"
    table = sketch("w b", man, "is WinByHighestScore")
    assert outcome(table.play("a1-b1")) == ("The scores are compared", *results)
