import random

import pytest

from generators.kernel.front_end import read_program
from generators.screens import design_screens
from generators.targets.wasm import print_wasm
from model.files import find_game
from model.text import read_game
from runtime_player.console.flow import RESULTS_WAIT, Flow
from runtime_player.console.ranking import is_worth_keeping, place_among_best
from runtime_player.console.rises import Rises
from runtime_player.console.screen_chart import ScreenChart
from runtime_player.console.seats import Occupant
from runtime_player.screens import shown
from runtime_player.screens.charting import chart_screens
from runtime_player.wasm import Machine
from tests.runtime_player.playing import NOUGHTS, RUNNER, buttons
from tests.runtime_player.screens.visiting import TALLY, Visit, example

EXAMPLES = sorted(path.stem for path in find_game("chess").parent.glob("*.game"))


def test_a_board_game_opens_on_its_board_with_its_seats_beside_it():
    visit = Visit(NOUGHTS)
    assert visit.shows_board() and visit.buttons() == ["Hint", "Take back", "New game"]
    assert not visit.button("Take back").is_enabled
    visit.screens.set_occupant(1, Occupant.RANDOM_BOT)
    visit.play("a1").wait()
    assert len(visit.session.history) == 2
    assert visit.press("Take back").session.history == []


def test_a_new_game_asks_first_only_if_one_would_be_lost():
    visit = Visit(NOUGHTS).press("New game")
    assert visit.name == "Game"
    visit.play("a1").press("New game")
    assert visit.texts() == ["Give up this game?"] and visit.focused() == "No"
    assert len(visit.press("No").session.history) == 1
    assert visit.press("New game", "Yes").session.history == []
    assert visit.play("a1 b1 c1 a2 b2 c2 a3 b3 c3").press("New game").session.history == []


def test_a_game_with_a_score_opens_on_a_menu():
    visit = Visit(TALLY)
    assert visit.buttons() == ["Play", "Options", "Best scores", "Quit"]
    assert visit.button("Play").is_main and visit.focused() == "Play"
    assert visit.press("Quit").screens.wants_to_close


def test_going_back_puts_the_keyboard_where_it_was():
    visit = Visit(TALLY).press("Best scores").back()
    assert (visit.name, visit.focused()) == ("Menu", "Best scores")
    assert visit.back().name == "Menu"


def test_an_option_holds_from_the_next_game():
    visit = Visit(TALLY).press("Play").play("Add").back().press("Menu", "Options")
    visit.set(shown.ShownOption, 5).set(shown.ShownOption, 10).press("Back", "Continue")
    assert visit.play("Add").values() == {"Score": "2"}
    assert visit.back().press("Restart", "Yes").play("Add").values() == {"Score": "5"}


def test_the_results_come_once_a_moment_after_the_end():
    visit = Visit(TALLY).press("Play").play("Add Stop")
    assert visit.wait(RESULTS_WAIT - 1).name == "Game"
    assert visit.wait(1).name == "Results"
    assert visit.texts()[:2] == ["You win", "Stopped"] and visit.focused() == "Play again"
    assert "Continue" not in visit.back().buttons() and visit.wait().name == "Menu"


def test_the_clock_waits_while_the_game_is_paused():
    visit = Visit(RUNNER).press("Play")
    assert buttons(visit.session) == []
    visit.press("Play").wait(1000)
    assert visit.values() == {"Clock": "7"}
    visit.press("Pause")
    assert not visit.shows_board() and visit.screens.wake_after() is None
    visit.screens.advance(1000)
    assert visit.press("Continue").wait(1000).values() == {"Clock": "7"}
    assert visit.press("Play").wait(1000).values() == {"Clock": "14"}


def test_bots_wait_at_the_menu():
    visit = Visit(TALLY, occupants=[Occupant.RANDOM_BOT]).wait()
    assert visit.session.history == []
    assert visit.press("Play").wait().session.history


def test_what_is_not_in_sight_cannot_be_pressed():
    visit = Visit(TALLY)
    leave = visit.button("Quit").key
    visit.press("Play").screens.press(leave)
    assert visit.name == "Game" and not visit.screens.wants_to_close


def test_items_follow_their_conditions_and_buttons_their_moves():
    text = TALLY.replace("move Stop:\n", "move Stop:\n    require score > 0\n")
    visit = Visit(
        f"""{text}screen Game:
    text "{{{{{{score}}}}}} so far", shown score > 0
    readout "Double" = score * 2
    board
    button make(Stop)
"""
    ).press("Play")
    assert visit.texts() == [] and not visit.button("Stop").is_enabled
    visit.play("Add")
    assert visit.texts() == ["{1} so far"] and visit.values() == {"Double": "2"}
    assert buttons(visit.session) == ["Add"]
    assert visit.press("Stop").wait().name == "Results"


def test_the_boards_other_buttons_still_make_their_own_moves():
    visit = Visit(f"{TALLY}screen Game:\n    board\n    button make(Add)\n").press("Play")
    assert buttons(visit.session) == ["Stop"]
    visit.session.choose(0)
    assert visit.session.is_over()


def test_options_that_cannot_be_played_give_a_notice_and_lose_nothing():
    sized = "option size = 3, lowest 2, highest 5\nboard square(3, 3), sized_by size"
    text = TALLY.replace("board square(2, 2)", sized).replace(
        "stopped = yes", "stopped = empty(c3)"
    )
    visit = Visit(text).press("Play").play("Add").back().press("Menu", "Options")
    visit.set(shown.ShownOption, 2, "Size").press("New game", "Yes")
    assert visit.name == "Options" and visit.notice.startswith("This game cannot be started.")
    assert visit.press("Back", "Continue").values() == {"Score": "1"} and not visit.notice
    visit.back().press("Menu", "Options").screens.close()
    visit.store.remove("game")
    assert Visit(text, visit.store).press("Play").values() == {"Score": "0"}


def test_an_unchanged_screen_is_the_same_object():
    screens = Visit(TALLY).screens
    assert screens.shown() is screens.shown()


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_has_screens_that_stand_any_pressing(name):
    visit, luck = Visit(example(name), seed=1), random.Random(1)
    seen = set()
    for _ in range(120):
        visit.screens.finish_loading()
        seen.add(visit.name)
        offered = [one for one in visit.all(shown.ShownButton) if one.action != "hint"]
        assert visit.screens.shown().focus is not None
        if visit.shows_board() and luck.random() < 0.5:
            visit.session.hurry()
            visit.play(luck.choice(visit.session.typed_moves() or [""])).wait(50)
        elif offered and luck.random() < 0.9:
            visit.screens.press(luck.choice(offered).key)
        else:
            visit.back()
        assert visit.notice is None
    assert "Game" in seen


def test_the_flow_does_the_same_as_webassembly():
    program = read_program(Flow, ScreenChart, Rises, place_among_best, is_worth_keeping)
    machine = Machine(print_wasm(program))
    chart = chart_screens(design_screens(read_game(example("gems")).game))
    twin = machine.new("ScreenChart", chart.screens, chart.items)
    for field, value in vars(chart).items():
        if isinstance(value, list):
            getattr(twin, field)[: len(value)] = value
        else:
            setattr(twin, field, value)
    flows, luck, screens = (Flow(chart), machine.new("Flow", twin)), random.Random(2), set()
    for _ in range(600):
        seen = [item for item in range(chart.items) if flows[0].is_seen(item)]
        item, is_over, answers = luck.choice(seen), luck.random() < 0.2, []
        for flow in flows:
            flow.is_begun, flow.is_over = True, is_over
            flow.follow()
            answers.append((flow.press(item), flow.screen(), flow.focus(), flow.main_button()))
        assert answers[0] == answers[1]
        screens.add(answers[0][1])
    assert len(screens) == chart.screens
