import re

from playwright.sync_api import expect

from tests.listening import RESULT, play_by_ear
from tests.runtime_player.screens.visiting import example

TAKE_LINES = """() => [...document.querySelector("#narration").children]
  .map((line) => (line.remove(), line.textContent)).join("\\n")"""
NOTE_SPEECH = """window.spoken = [];
speechSynthesis.speak = ({ text }) => spoken.push(text);
speechSynthesis.cancel = () => (spoken.length = 0);"""


def ear_at(page):
    def press(name):
        page.keyboard.press(name)
        if name == "Enter":
            page.clock.run_for(3000)
        return page.evaluate(TAKE_LINES)

    return press


def test_a_game_of_cards_is_played_by_keys_and_narration_alone_and_spoken(open_page):
    page = open_page(example("one_card"), is_frozen=True, before=NOTE_SPEECH)
    press = ear_at(page)
    story = play_by_ear(press, 4)
    assert len(story) == 4 and any("Discard gets" in told for told in story)
    press("F3")
    assert [press("c")] == page.evaluate("spoken")


def test_a_game_is_heard_to_its_end_and_a_browser_with_no_voice_says_so(open_page):
    page = open_page(example("tic_tac_toe"), is_frozen=True)
    assert RESULT.search(play_by_ear(ear_at(page), 9)[-1])
    for key in ("F2", "F3", "b"):
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text("This browser has no voice")
    expect(page.locator("body")).to_have_class(re.compile("narrated"))
