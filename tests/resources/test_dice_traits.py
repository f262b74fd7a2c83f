"""The library of dice games, played with dice of one side where the roll must be known."""

import pytest

from generators.handheld.refusals import beyond_devices
from model.paths import set_at
from model.text import read_game
from model.validation import analyse
from tests.generators.compiler.table import Table

PLACES = """
table Places:
    column price
    column rent
    column group, sort choice
    card Shop(100, 10, Street)
    card Mill(100, 20, Street)
    card Park(0, 0, ?):
        receive(7)
"""


def game(text, seed=0):
    return Table("use dice_games\n" + text, seed)


def pawns(table):
    """The numbers of the cells under each player's tokens."""
    rules = table.rules
    cells = rules.columns() * rules.rows()
    return [
        [
            cell + 1
            for cell in range(cells)
            for _ in range(rules.how_many((rules.first_plane() + seat) * cells + cell))
        ]
        for seat in range(rules.seats())
    ]


def test_a_race_has_ladders_naps_and_an_exact_finish():
    table = game("""
board track(9, 1), layout winding:
    link [c1, d1]
token Pawn, shares_cells:
    is Ladders
    is MissesTurn(f1)
is StartTogether(Pawn)
is RollAndWalk(2, 1, yes)
is WinByFinishing
""")
    assert pawns(table) == [[1], [1]]
    assert pawns(table.play("Roll Roll")) == [[4], [4]]
    assert table.play("Roll").rules.turns_to_miss(0) == 1
    assert pawns(table.play("Roll Roll Roll Roll")) == [[8], [8]]
    assert table.results() == ["NONE", "NONE"]


def test_several_pawns_each_send_rivals_back_and_all_must_finish():
    table = game("""
board track(3, 1), layout winding
token Pawn, stacks, shares_cells:
    is SendsBack(a1)
is StartTogether(Pawn, 2)
is RollAndPick(1)
is WinByFinishing
""")
    assert pawns(table.play("Roll a1")) == [[1, 2], [1, 1]]
    assert pawns(table.play("Roll a1")) == [[1, 1], [1, 2]]
    table.play("Roll a1 Roll a1 Roll a1 Roll a1")
    assert pawns(table) == [[1, 1], [1, 2]]


def test_a_quiz_comes_from_a_table_and_events_from_a_deck():
    table = game("""
board track(9, 1), layout winding
pile Deck
pile News
pile Old
token Pawn, shares_cells:
    is AnswersQuizzes(b1, Deck, question, good, bad, "", 2)
    is DrawsEvents(d1, News, Old, question)
table Questions, pile Deck:
    column question, sort text
    column good, sort text
    column bad, sort text
    card Sum("1 + 1?", "Two", "Three")
table Events, pile News:
    column question, sort text
    card Wind("A fair wind."):
        advance(5)
is StartTogether(Pawn)
is RollAndChoose(1)
is WinByFinishing
""")
    assert table.play("Roll Walk").moves() == {"Answer=Two", "Answer=Three"}
    assert pawns(table.play("Three Roll Walk Two")) == [[2], [9]]
    assert table.results() == ["LOST", "WON"]


@pytest.fixture(scope="module")
def town():
    return game(f"""
player Ann
player Bob
player Cy
board track(4, 1), layout winding, loops:
    space b1, row Shop
    space c1, row Mill
    space d1, row Park
layer Deeds
token Pawn, shares_cells:
    is ObeysSpaces
    is PaidForPassing(a1, 50)
    is BuysAndRents(Deed, Deeds, price, rent, group)
    is BuildsHouses(Deeds, price / 2)
token Deed, layer Deeds
{PLACES}
is StartTogether(Pawn)
is Money(220)
is RollAndWalk(1, 1)
is Jail(5)
is Bankruptcy
is DeedsReturn(Deeds)
move Sin:
    go_to_jail(d1)
move Squander:
    pay(1000)
""")


def restarted(table):
    for match in table.matches:
        match.start(0)
    return table


def money(table):
    return [table.value("money", seat) for seat in range(3)]


def test_places_are_bought_built_on_and_pay_rent(town):
    restarted(town).play("Roll Buy Roll Roll")
    assert money(town) == [140, 210, 210]
    assert money(town.play("Roll Buy Roll Roll")) == [120, 170, 170]
    assert money(town.play("Roll " * 6)) == [177, 227, 227]
    assert money(town.play("Roll Build Roll")) == [187, 167, 227]


def test_the_bankrupt_leave_and_the_last_one_wins(town):
    restarted(town).play("Roll Buy Roll Roll Squander")
    assert (pawns(town), town.at("b1", 1)) == ([[], [2], [2]], None)
    assert town.play("Squander").results() == ["LOST", "LOST", "WON"]


def test_a_prisoner_pays_or_rolls(town):
    assert restarted(town).moves() == {"Roll", "Sin", "Squander"}
    town.play("Sin Sin Sin")
    assert town.moves() == {"Pay_bail", "Try_for_a_double"}
    assert town.play("Pay_bail").value("jailed", 0) == 0


def test_a_double_rolls_again():
    table = game("""
board track(9, 1), layout winding
token Pawn, shares_cells
is StartTogether(Pawn)
is RollAndWalk(2, 1)
is DoublesRollAgain(turn < 2)
""")
    assert [table.play("Roll").player() for _ in range(2)] == ["White", "Black"]


def read(text):
    return read_game(f"format 1\nuse board_games\nboard track(4, 1)\n{text}").game


def test_a_race_to_the_far_row_needs_everyone_to_face_north():
    race = read("token Man\nis RollAndMove(Man)\nis WinByReaching\n")
    (warning,) = analyse(race).problems
    assert "Black faces the start" in str(warning.message)
    assert analyse(set_at(race, warning.fix.path, warning.fix.value)).problems == ()


@pytest.mark.parametrize(
    ("tokens", "message"),
    [
        ("token A, shares_cells\ntoken B", "is on the layer of"),
        ("token A, shares_cells\ntoken B, shares_cells", "only one kind"),
        ("token A, neutral, shares_cells", "Only a player’s token"),
    ],
)
def test_sharing_that_cannot_work_is_refused(tokens, message):
    (error,) = analyse(read(tokens)).errors
    assert message in str(error.message)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("move Go:\n    roll(1, 6)", "dice"),
        ('move Go:\n    say("Hi")', "texts"),
        ("token A, shares_cells", "share cells"),
    ],
)
def test_a_device_refuses_what_it_cannot_show(text, cause):
    assert cause in str(beyond_devices(read(text)))
