import re

from playwright.sync_api import expect

from model.text import read_game
from tests.listening import RESULT, play_by_ear
from tests.runtime_player.screens.visiting import example
from tests.spells import SPELLS

TAKE_LINES = """() => [...document.querySelector("#narration").children]
  .map((line) => (line.remove(), line.textContent)).join("\\n")"""
NOTE_SPEECH = """window.spoken = [];
speechSynthesis.speak = ({ text }) => spoken.push(text);
speechSynthesis.cancel = () => (spoken.length = 0);"""


def ear_at(page):
    def press(name):
        page.keyboard.press(name)
        for _ in range(10 * (name == "Enter")):  # the bots may make a person miss several turns
            page.clock.run_for(3000)
            told = page.locator("#narration").text_content()
            if "to move" in told or RESULT.search(told):
                break
        return page.evaluate(TAKE_LINES)

    return press


def test_a_game_of_cards_is_played_by_keys_and_narration_alone_and_spoken(open_page):
    page = open_page(example("one_card"), is_frozen=True, before=NOTE_SPEECH)
    press = ear_at(page)
    story = play_by_ear(press, 4)
    assert len(story) == 4 and any("Discard gets" in told for told in story)
    press("F3")
    assert [press("c")] == page.evaluate("spoken")


def test_faces_spaces_and_answers_are_read(open_page):
    press = ear_at(
        open_page(read_game(SPELLS.replace("Blue\n", "Blue, bot easy\n", 1)).game, is_frozen=True)
    )
    press("Enter")
    assert "Fireball (Deal 2 damage, cost 3), Shield (Block a blow, cost 1)." in press("c")
    assert press("b").endswith("Marked cells: Inn (price 80), b1 (leads to c1).")
    assert press("m") == "Cast, Shield (Block a blow, cost 1). 1 of 2."
    assert press("Enter").endswith("The answers: Yes, No.")


def test_a_game_is_heard_to_its_end_and_a_browser_with_no_voice_says_so(open_page):
    page = open_page(example("tic_tac_toe"), is_frozen=True)
    assert RESULT.search(play_by_ear(ear_at(page), 9)[-1])
    for key in ("F2", "F3", "b"):
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text("This browser has no voice")
    expect(page.locator("body")).to_have_class(re.compile("narrated"))
