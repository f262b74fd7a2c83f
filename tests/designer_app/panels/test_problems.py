from PySide6.QtWidgets import QLabel

from designer_app.panels.problems import ProblemRow
from model.cards import Name
from model.game import Rule
from tests.designer_app.driver import find, find_all, press_button, settle
from tests.designer_app.window.driving import open_example, problems


def test_an_empty_games_problem_is_fixed_in_one_click(window):
    press_button(window, "Empty game")
    assert problems(window) == ["The game has no board."]
    press_button(window, "Add a board")
    assert "The game has no board." not in problems(window)
    assert window.document.game.board is not None


def test_a_misspelt_name_leads_to_its_card_and_offers_the_right_one(window):
    document = open_example(window, "cat_and_mouse")
    sound = document.game
    document.set("Slip", ("endings", 0, "cards", 0, "args", 0, "args", 1), Name(name="Far rwo"))
    settle()
    row = find(window, None, ProblemRow)
    press_button(row, "Go to it")
    assert window.workspace.place == ("endings", 0)
    press_button(row, str(row.problem.fix.label))
    assert (document.game, problems(window)) == (sound, [])


def test_a_flood_of_problems_is_counted_but_not_all_listed(window):
    document = open_example(window, "cat_and_mouse")
    document.set("Flood", ("rules",), tuple(Rule(name=f"R{number}") for number in range(100)))
    settle()
    texts = [label.text() for label in find_all(window.workspace.problems, None, QLabel)]
    unlisted = len(document.analysis.problems) - len(problems(window))
    assert {"100", f"And {unlisted} more."} <= set(texts)


def test_the_list_folds_away_and_comes_back(window):
    press_button(window, "Empty game")
    press_button(window, "Show or hide the problems")
    assert (problems(window), window.workspace.problems.height() < 50) == ([], True)
    press_button(window, "Show or hide the problems")
    assert (len(problems(window)), window.workspace.problems.height() > 80) == (1, True)
