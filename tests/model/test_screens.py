from textwrap import dedent, indent

import pytest

import resources
from generators.compiler import compile_game
from generators.screens import design_screens, preview
from model.default_screens import default_screen, default_screens, screen_needs, screens_of
from model.edits import remove_part, rename
from model.files import load_game
from model.paths import set_at
from model.screens import STANDARD_SCREENS
from model.text import read_game, write_game, write_rules
from model.validation import analyse

RULES = """format 1

game "Tally":
    score = points * 2, less_is_better

option step = 1, lowest 1, highest 9

player Solo

board square(2, 2)

variable points = 0

token Stone

move Add:
    points += step

move Put:
    pick spot in empty_cells
    place(Stone, spot)
"""
EVERYTHING = f"""{RULES}
# It opens here.
screen Title, colour "#102030":
    heading "{{game title}} {{{{2}}}}"
    image "logo.png"
    picture:
        s . →
        s = Stone of Solo
    button go_to(Shop), text "Go \\"in\\""

screen Shop:
    pages:
        column:
            text "You have {{points}}", player Solo, shown if points > step
            readout "Left" = 9 - points, each_player, style countdown, most step * 2, blinks
        row:
            option step, text "Size"
            option
            players
            space
    levels
    scores
    board, bare
    button make(Add), asks "Sure?"
    button play
"""


def game_with(screens):
    return read_game(RULES + dedent(screens)).game


def shop(items):
    body = indent(items, "    ")
    return game_with(f"screen Menu:\n    button play\n{body}\n")


def said(game):
    return [str(problem.message.then(problem.hint)) for problem in analyse(game).problems]


def test_every_item_is_written_as_it_was_read():
    game = read_game(EVERYTHING).game
    assert write_game(game) == EVERYTHING and said(game) == []


def test_screens_are_no_part_of_the_rules():
    assert write_rules(read_game(EVERYTHING).game) == write_rules(read_game(RULES).game)


@pytest.mark.parametrize("name", resources.examples())
def test_default_screens_can_be_made_ones_own_and_stay_the_same(name):
    game = load_game(resources.examples()[name]).game
    own = game.model_copy(update={"screens": screens_of(game)})
    assert read_game(write_game(own)).game == own and said(own) == []
    assert default_screens(own) == () and design_screens(own) == design_screens(game)
    for standard in STANDARD_SCREENS:
        assert preview(game, default_screen(game, standard)).items


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("tic_tac_toe", "Game Confirm"),
        ("chess", "Instructions Game Confirm"),
        ("crates", "Menu Instructions Levels Game Pause Results Scores Controls"),
        ("snake", "Menu Options Players Instructions Game Pause Results Scores Controls"),
        ("gems", "Title Menu Options Instructions Game Pause Confirm Results Scores"),
    ],
)
def test_a_game_has_the_screens_that_it_has_a_use_for(name, expected):
    game = load_game(resources.examples()[name]).game
    assert " ".join(screen_needs(game).names) == expected


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ('text "{pionts}"', "Nothing is called “pionts”. Did you mean “points”?"),
        ('text "{zzz}"', "Nothing is called “zzz”. To show a brace, write it twice."),
        ("readout = all_cells", "A screen cannot show"),
        ("readout = yes, style bar", "but a number is needed"),
        ("readout = random(1..6)", "cannot use"),
        ('text "a", shown if 3', "“3” is a number"),
        ('text "a", player Duo', "There is no player called “Duo”."),
        ("option stpe", "There is no option called “stpe”."),
        ("picture:\n    s\n    s = Rock", "There is no token called “Rock”."),
        ("board\nboard", "A screen can show the board only once."),
        ("button go_to(Opitons)", "There is no screen called “Opitons”. Did you mean “Options”?"),
        ("button go_to", "This button needs a screen or a move."),
        ("button make(Ad)", "There is no move called “Ad”."),
        ("button make(Put)", "A button cannot choose what “Put” picks."),
        ("button back(Menu)", "“back” takes no name."),
        ("button confirm", "This button works only on the screen “Confirm”."),
    ],
)
def test_a_mistake_in_an_item_is_named_and_the_game_still_plays(items, expected):
    game = shop(items)
    assert len(said(game)) == 1 and expected in said(game)[0]
    assert compile_game(game).manifest.title == "Tally" and design_screens(game).screens


@pytest.mark.parametrize(
    ("screens", "expected"),
    [
        ("screen Game:\n    button pause", "The screen “Game” does not show the board."),
        ("screen Menu:\n    button quit", "No way leads from “Menu” to the game."),
        ("screen Shop:\n    button back", "Nothing leads to the screen “Shop”."),
        ("screen Scores:\n    scores", "Nothing on the screen “Scores” leads anywhere else."),
        ("screen Confirm:\n    button back", "The screen “Confirm” has no button that says yes."),
        ("screen Menu:\n    button play\n    button go_to(Shop)", "There is no screen called"),
        ('screen Menu:\n    button play\n    text "{point}"', "Nothing is called “point”."),
    ],
)
def test_a_dead_end_is_named_and_its_fix_mends_it(screens, expected):
    game = game_with(screens + "\n")
    (problem,) = analyse(game).problems
    assert str(problem.message).startswith(expected)
    assert said(set_at(game, problem.fix.path, problem.fix.value)) == []


@pytest.mark.parametrize(
    ("path", "old"),
    [
        (("variables", 0), "points"),
        (("options", 0), "step"),
        (("players", 0), "Solo"),
        (("tokens", 0), "Stone"),
        (("moves", 0), "Add"),
        (("screens", 1), "Shop"),
    ],
)
def test_renaming_reaches_into_screens(path, old):
    renamed = rename(read_game(EVERYTHING).game, path, "Other")
    assert write_game(renamed) == EVERYTHING.replace(old, "Other")


def test_renaming_leaves_words_in_doubled_braces():
    renamed = rename(shop('text "{{points}} {points}"'), ("variables", 0), "gold")
    assert renamed.screens[0].items[1].text == "{{points}} {gold}"


def test_removing_a_screen_shows_the_buttons_that_led_to_it():
    game = remove_part(read_game(EVERYTHING).game, ("screens", 1))
    assert any("There is no screen called “Shop”" in one for one in said(game))
