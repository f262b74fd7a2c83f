"""Moves, events, follow-ups and endings, as stories."""

from pathlib import Path

import pytest

import resources
from runtime_player.kernel.journal import ENTRY_SIZE, Happened, Journal
from runtime_player.kernel.rules import NOBODY, UNSEEN, Fault, Status
from runtime_player.position import digest
from tests.generators.compiler.table import Table

GAMES = Path(__file__).parents[2] / "games"


def from_file(path, *rows, **settings):
    """A game's own rules, maybe with another set-up."""
    lines = path.read_text(encoding="utf-8").replace("use board_games", "").splitlines()[1:]
    if rows:
        start = lines.index("setup:") + 1
        lines[start : start + len(rows)] = ["    " + " ".join(row) for row in rows]
        lines.insert(start + len(rows), "    K = King of White")
    return Table("\n".join(lines), **settings)


def checkers(*rows, **options):
    return from_file(resources.examples()["checkers"], *rows, **options)


EMPTY = "........"


def test_a_jump_goes_on_with_the_same_man_only():
    game = checkers(".b...b..", "..w...w.", EMPTY, "..w.....", EMPTY, EMPTY, EMPTY, "w.......")
    assert game.moves() == {"b8-d6", "f8-h6"}
    assert game.play("b8-d6").moves() == {"d6-b4"}
    assert game.play("d6-b4").player() == "White"
    assert [game.at(cell) for cell in ("c7", "c5", "b4")] == [None, None, "Black Man"]


@pytest.mark.parametrize(("kings", "crowned"), [(True, "Black King"), (False, "Black Man")])
def test_crowning_ends_the_turn(kings, crowned):
    game = checkers(*[EMPTY] * 5, "b.......", ".w.w....", EMPTY, kings=kings).play("a3-c1")
    assert (game.at("c1"), game.player()) == (crowned, "White")


def test_checkers_is_drawn_after_forty_moves_without_a_capture():
    game = checkers(*[EMPTY] * 6, ".b.....K", EMPTY).play("b2-a1 h2-g3")
    game.play("a1-b2 g3-h2 b2-a1 h2-g3 " * 9 + "a1-b2")
    assert game.results() == ["NONE", "NONE"]
    assert game.play("g3-h2").results() == ["DREW", "DREW"]


def test_the_side_without_a_move_loses():
    game = checkers(*[EMPTY] * 3, "b.......", ".w......", *[EMPTY] * 3).play("a5-c3")
    assert game.results() == ["WON", "LOST"]
    assert game.manifest.endings[game.rules.ending()] == "No move left"


ROW = """
board square(6, 1)
variable log = 0
setup:
    w . . s . b
    w = Pawn of White
    b = Pawn of Black
    s = Stone
"""


def test_events_run_in_order_and_follow_their_token():
    game = Table(
        ROW
        + """
token Stone, neutral:
    rule Gone when removed:
        log = log * 10 + column_of(here)
token Pawn:
    move Dash:
        go(b1)
        remove(d1)
        go(c1)
    rule Count when arrives(all_cells):
        log = log * 10 + column_of(here)
    rule Slip when arrives(b1):
        go(e1)
"""
    ).play("a1-b1")
    # Arriving on b1 is heard from c1; slipping to e1 joins the end of the queue.
    assert game.value("log") == 3455
    assert game.at("e1") == "White Pawn"


def test_a_removed_token_hears_nothing_more():
    game = Table(
        ROW
        + """
token Stone, neutral
token Pawn:
    move Leap:
        go(b1)
        remove(here)
        place(Pawn, b1)
        then Leap
    rule Count when arrives(all_cells):
        log += 1
"""
    ).play("a1-b1")
    assert (game.value("log"), game.player()) == (0, "Black")


def test_a_rule_for_each_token_visits_each_once():
    game = Table("""
        board square(6, 1)
        token Drifter, neutral:
            rule Drift when turn_starts:
                go(here + 2 * east)
        setup:
            d d . . . .
            d = Drifter
    """)
    assert [game.at(cell) for cell in ("c1", "d1", "e1", "f1")] == [*["Drifter"] * 2, None, None]


def test_an_optional_follow_up_can_be_declined():
    game = Table(
        ROW
        + """
token Stone, neutral
token Pawn:
    move Walk:
        go(here + east)
        then optional Extra
    move Extra, follow_up:
        go(here + east)
"""
    )
    assert game.moves() == {"a1-b1"}
    assert game.play("a1-b1").moves() == {"b1-c1", "done"}
    assert game.play("done").player() == "Black"
    # Its only move would leave the board.
    assert game.fault() == (Fault.STUCK, None)


def test_anyone_moves_a_neutral_token_and_a_player_move_needs_none():
    game = Table(
        ROW
        + """
token Stone, neutral:
    is Stepper(sideways)
token Pawn
move Drop:
    pick cell in empty_cells
    pick kind in [Pawn, Stone]
    require cell == b1
    place(kind, cell)
"""
    )
    assert game.moves() == {"d1-c1", "d1-e1", "b1=Drop,Pawn", "b1=Drop,Stone"}
    assert game.play("b1=Pawn d1-c1").at("b1") == "White Pawn"
    assert game.at("c1") == "Stone"


@pytest.mark.parametrize(
    ("cards", "results"),
    [
        (["win(B)"], ["LOST", "WON", "LOST"]),
        (["lose(B)"], ["WON", "LOST", "WON"]),
        (["lose(B)", "draw()"], ["DREW", "LOST", "DREW"]),
        (["for each seat in everyone: lose(seat)"], ["DREW"] * 3),
    ],
)
def test_an_ending_gives_every_result(cards, results):
    lines = ["player A", "player B", "player C", "board square(1, 1)", "ending End:"]
    assert Table("\n".join([*lines, *("    " + card for card in cards)])).results() == results


def test_two_rules_that_undo_each_other_are_both_named():
    game = Table("""
        board square(2, 1)
        variable level = 0
        rule Up when settled:
            level = 1
        rule Down when settled:
            level = 0
    """)
    assert game.fault() == (Fault.ENDLESS, "Down")
    assert game.manifest.sources[game.rules.accomplice()] == "Up"


def test_a_rule_that_undoes_itself_is_named_alone():
    game = Table("""
        board square(2, 1)
        variable lit = no
        rule Flip when settled:
            lit = not lit
    """)
    assert game.fault() == (Fault.ENDLESS, "Flip")
    assert game.rules.accomplice() == -1


def test_an_honest_cascade_of_ten_thousand_steps_finishes():
    game = Table("""
        board square(2, 1)
        variable steps = 0
        move Wait:
            steps = steps
        rule Climb when settled:
            require steps < 10000
            steps += 1
    """)
    assert (game.value("steps"), game.rules.status()) == (10000, Status.WAITING)


def test_a_cascade_can_be_copied_after_any_step_and_resumed():
    game = from_file(GAMES / "cascade.game")
    rules, journal, happened = game.rules, Journal(1000), set()
    rules.watch(journal)
    rules.start(game.match.seed_array(3))
    copies = []
    while rules.status() == Status.RUNNING:
        copies.append(rules.twin())
        copies[-1].copy_from(rules)
        rules.step()
        happened.update(journal.entries[: journal.count * ENTRY_SIZE : ENTRY_SIZE])
        journal.clear()
    assert len(copies) > 10
    assert {Happened.PLACED, Happened.MOVED, Happened.REMOVED, Happened.PAUSED} <= happened
    assert all(rules.kind_at(cell) >= 0 for cell in range(36))
    for copy in copies:
        copy.settle()
        assert digest(game.manifest, copy) == digest(game.manifest, rules)


def test_a_ticking_game_takes_one_move_a_tick_and_wraps():
    game = from_file(GAMES / "ticking.game").play("tick tick tick")
    assert (game.at("e4"), game.value("apples")) == ("Player Runner", 1)
    assert game.moves() == {"Up", "Down", "Right"}
    assert game.play("Up").moves() == set()
    assert game.play("tick tick tick tick").at("e1") == "Player Runner"


def test_a_view_shows_only_the_seats_own_hand():
    game = from_file(GAMES / "hidden_hands.game")

    def seen_by(seat):
        view = game.rules.twin()
        view.copy_from(game.rules)
        view.hide_from(seat)
        assert not any(view.chance_half(half) for half in range(8))
        piles = [[view.pile_kind(p, at) for at in range(view.pile_size(p))] for p in range(4)]
        assert [len(pile) for pile in piles] == [6, 4, 4, 4]
        return [set(pile) != {UNSEEN} for pile in piles]

    assert seen_by(1) == [False, False, True, False]
    assert seen_by(NOBODY) == [False] * 4


def test_a_full_pile_stops_play():
    game = Table("""
        board square(1, 1)
        pile Bag, capacity 3
        token Coin
        rule Fill when game_starts:
            repeat 4: stack(Coin, Bag)
    """)
    assert game.fault() == (Fault.PILE_FULL, "Fill")


def test_names_of_any_characters_stay_names():
    game = Table(r"""
        player self
        player Self
        board square(3, 1)
        variable `a\nimport os` = 0
        variable `A\nimport os` = 5
        token `猫 "x"`
        move `"); raise SystemExit #`:
            pick self in empty_cells
            pick moves in 1..1
            let `at` = moves + 1
            place(`猫 "x"`, self)
            `a\nimport os` += `at`
    """).play("a1 b1")
    assert (game.at("b1"), game.value("a\nimport os")) == ('Self 猫 "x"', 4)
