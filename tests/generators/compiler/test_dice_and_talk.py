"""Dice, walks, sayings and questions, on both targets at once."""

import pytest

from model.edits import rename
from model.text import read_game, write_game
from model.validation import analyse
from runtime_player.kernel.rules import NOTHING
from runtime_player.kernel.talk import SAYING_SIZE
from tests.generators.compiler.table import Table

TRACK = """
board track(6, 1), layout winding
variable laps = 0
variable motto = "none yet"
token Pawn:
    move Walk:
        pick steps in [2, 7, -1]
        walk_and_bounce(here, steps)
    rule Toll when walks_over(b1):
        laps += 1
    rule Land when arrives(all_cells):
        say("{me} is on {number_of(here)}, {{safe}}")
setup:
    w b . . . .
    w = Pawn of White
    b = Pawn of Black
move Roll:
    roll(3, 4)
move Poll:
    let prize = 7
    let zone = friends
    for each player in everyone:
        ask(player, "Does {player} want {prize}?", ["Yes, please", "No", "", "No"]):
            motto = answer
            if answer != "No":
                laps += prize * count(zone)
move Test:
    pick skill in [0, 100]
    quiz(opponent, "2 + 2?", "4", ["3", "5"], skill):
        if is_right:
            laps += 100
        say("It is {right_answer}, {me}")
"""


@pytest.fixture(scope="module")
def built():
    return Table(TRACK)


@pytest.fixture
def table(built):
    for match in built.matches:
        match.start(0)
    return built


def last_said(table):
    number, *values = (
        table.rules.said(table.rules.said_count() - 1, part) for part in range(SAYING_SIZE)
    )
    saying = table.manifest.sayings[number]
    return saying.words, values[: len(saying.sorts)]


def test_dice_lie_in_the_state(table):
    assert table.rules.dice_count() == 0
    seen = set()
    for _ in range(8):
        table.play("Roll")
        assert table.rules.dice_count() == 3
        seen |= set(map(table.rules.die, range(3)))
    assert seen == {1, 2, 3, 4}


def test_a_walk_passes_over_tokens_and_bounces(table):
    table.play("a1=7")
    assert (table.at("b1"), table.at("d1"), table.value("laps")) == ("Black Pawn", "White Pawn", 1)
    assert last_said(table) == (("", " is on ", ", {safe}"), [0, 4])


def test_each_question_keeps_its_own_values(table):
    table.play("Poll")
    assert table.moves() == {"Answer=Yes__please", "Answer=No"}
    assert (table.player(), last_said(table)[1], table.rules.hunch()) == ("White", [0, 7], NOTHING)
    table.play("No")
    assert (table.player(), last_said(table)[1], table.value("laps")) == ("Black", [1, 7], 0)
    table.play("Yes__please")
    assert (table.value("laps"), table.value("motto")) == (7, "Yes, please")
    assert not table.rules.is_asking()


def test_a_quiz_is_shuffled_and_bots_know_only_so_much(table):
    places, texts = set(), table.manifest.texts
    for skill in (0, 100) * 6:
        table.play(f"Test={skill}")
        offered = [texts[move[3]] for move in table.match.legal_moves(table.rules.current())]
        places.add(offered.index("4"))
        assert (texts[table.rules.hunch()] == "4") == (skill == 100)
        table.play(f"Answer={texts[table.rules.hunch()]}")
    assert (places, table.value("laps")) == ({0, 1, 2}, 600)


def game_with(cards):
    return read_game(
        f'format 1\nboard square(2, 2)\nvariable note = ""\nvariable gold = 0\n{cards}'
    )


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ('say("{gould}")', "Nothing is called “gould”."),
        ('note = "{gold}"', "Values in braces are filled in only where a text is said or asked."),
        ('say("{all_cells}")', "A text cannot show a zone."),
        (f'say("{"{gold}" * 6}")', "A text can show at most 5 values."),
    ],
)
def test_a_wrong_text_is_explained(card, message):
    game = game_with(f"move Go:\n    {card}\n").game
    assert [str(problem.message) for problem in analyse(game).errors] == [message]


def test_renaming_reaches_into_braces():
    game = game_with('move Go:\n    say("gold: {gold}, {gold + 1}")\n').game
    renamed = write_game(rename(game, ("variables", 1), "old gold"))
    assert 'say("gold: {`old gold`}, {`old gold` + 1}")' in renamed
