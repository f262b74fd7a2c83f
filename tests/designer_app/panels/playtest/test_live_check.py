import pytest
from PySide6.QtWidgets import QLabel

from designer_app import settings
from designer_app.editors.text.places import notes_of
from designer_app.panels.outline_entries import problem_counts
from designer_app.panels.problems import ProblemRow
from model.cards import Blank
from model.text import read_game
from tests.designer_app.driver import find, find_all, press_button, settle
from tests.designer_app.panels.playtest.playtesting import open_text
from tests.designer_app.panels.timeline.driving import guest
from tests.designer_app.window.driving import command, player, problems, until, visit
from tests.runtime_player.playtest.broken_games import BROKEN, RACE

UNREACHED = BROKEN["an ending is never reached"]


@pytest.fixture
def window(window):
    command(window, "Let bots try each edit")
    return window


def checked(window):
    until(lambda: window.workspace.check.is_complete, "the check end")
    settle()  # new rows are shown one event later
    return problems(window)


def test_a_finding_comes_with_the_edit_opens_its_game_and_goes_with_undo(window, tmp_path):
    document = open_text(window, tmp_path, RACE)
    assert checked(window) == []
    texts = [label.text() for label in find_all(window, None, QLabel)]
    assert "No problems, and bots found none in play." in texts
    document.edit("Break", read_game(BROKEN["two rules undo each other"]).game)
    [found] = checked(window)
    assert found.startswith("“Light” and “Snuff” undo each other for ever.")
    press_button(window, "Show game")
    assert str(guest(window).display.headline) == "This turn never finishes"
    document.undo()
    assert checked(window) == [] and window.workspace.player.isVisible()


def test_it_shows_in_the_outline_on_its_part_and_in_the_text(window, tmp_path):
    document = open_text(window, tmp_path, UNREACHED)
    [found] = checked(window)
    chip = window.workspace.area.finding
    assert problem_counts(document)[0] == {(("endings", 0), False): 1} and not chip.isVisible()
    press_button(find(window, None, ProblemRow), "Go to it")
    assert chip.isVisible() and chip.words.text() == found
    press_button(chip, "Show the game in which bots found this")
    assert guest(window).is_over()
    [note] = notes_of(document)
    assert UNREACHED.splitlines()[note.line - 1] == "ending Late:"
    visit(window, "Tokens", "Runner")
    assert not chip.isVisible()


def test_it_outlasts_other_edits_but_not_its_part(window, tmp_path):
    document = open_text(window, tmp_path, UNREACHED)
    found = checked(window)
    counts = []
    document.findings_changed.connect(lambda: counts.append(len(document.findings)))
    document.set("Retitle", ("cover", "title"), "Dash")
    settle()
    assert find(window, None, ProblemRow).listed.where.endswith("before your edit")
    assert len(checked(window)) == len(found) == 1 and set(counts) == {1}
    document.set("Delete", ("endings",), ())
    assert problems(window) == []


def test_only_the_newest_edit_is_reported(window, tmp_path):
    document = open_text(window, tmp_path, BROKEN["no game ends"])
    until(lambda: window.workspace.check.is_running, "the check begin")
    for name in ("stuck", "division by zero"):
        document.edit("Break", read_game(BROKEN[name]).game)
        player(window)
    [found] = checked(window)
    assert "Divide" in found


def test_a_game_with_errors_is_not_tried_and_findings_can_be_listed_alone(window, tmp_path):
    document = open_text(window, tmp_path, UNREACHED)
    found = checked(window)
    document.set("Slip", ("endings", 0, "cards", 0, "args", 0), Blank())
    player(window)
    assert len(problems(window)) == 2 and not window.workspace.check.is_running
    press_button(window, "From bot play")
    assert problems(window) == found


def test_checks_are_switched_off_and_stay_so(window, tmp_path):
    open_text(window, tmp_path, UNREACHED)
    assert checked(window)
    command(window, "Let bots try each edit")
    assert (problems(window), settings.checks_by_play()) == ([], False)
