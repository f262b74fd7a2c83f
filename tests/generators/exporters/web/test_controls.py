from playwright.sync_api import expect

from model.text import read_game
from tests.generators.exporters.web.browsing import PHONE, press, screen_of
from tests.jumping import JUMPING

GAME = read_game(JUMPING).game
PADS = """
window.pads = [];
navigator.getGamepads = () => pads;
window.plug = (index) => {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  pads[index] = { index, connected: true, mapping: "standard", axes: [0, 0], buttons };
  dispatchEvent(new Event("gamepadconnected"));
};
"""
SOUTH, EAST, NORTH, START, DOWN = 0, 1, 3, 9, 13


def push(page, *buttons, pad=0):
    for button in buttons:
        for is_down in ("true", "false"):
            page.evaluate(f"pads[{pad}].buttons[{button}].pressed = {is_down}")
            page.clock.run_for(20)


def readouts(page):
    page.clock.run_for(100)
    return [text.split()[-1] for text in page.locator(".readout:visible").all_inner_texts()]


def test_keys_mouse_and_pads_are_rebound_kept_and_played(open_page):
    page = open_page(GAME, is_frozen=True, before=PADS)
    press(page, "Controls", "Jump: Z, Space")
    page.keyboard.press("x")
    expect(page.locator("#notice")).to_contain_text("That was for Open fire of person 1")
    page.reload()
    page.evaluate("plug(2); plug(0)")
    push(page, DOWN, DOWN, SOUTH, pad=2)
    assert screen_of(page) == "Controls"
    expect(page.get_by_role("button", name="Jump: X")).to_be_visible()
    page.get_by_role("button", name="Gamepad: Bottom button").first.click()
    push(page, NORTH, EAST, pad=2)
    press(page, "Play")
    page.keyboard.press("x")
    assert readouts(page)[0] == "1"
    push(page, NORTH, pad=2)
    page.locator("main .board").click(button="right")
    assert readouts(page) == ["2", "1"]
    push(page, SOUTH)
    assert readouts(page)[0] == "3"  # a lone person has the pads that are left over
    push(page, START)
    assert screen_of(page) == "Pause"


def test_the_prompt_names_the_keys_that_have_been_chosen(open_page):
    page = open_page(GAME, is_frozen=True)
    press(page, "Controls", "Left: Left arrow")
    page.keyboard.press("f")
    page.keyboard.press("Escape")
    press(page, "Play")
    expect(page.locator("main")).to_contain_text("Up arrow, Down arrow, F, Right arrow")


def test_a_touch_screen_has_a_button_for_each_action(open_page):
    page = open_page(GAME, is_frozen=True, **PHONE)
    page.get_by_role("button", name="Play", exact=True).tap()
    own = page.get_by_role("group", name="Keys 1").locator(".own")
    assert own.all_inner_texts() == ["Jump", "Fire"]
    own.first.tap()
    assert readouts(page)[0] == "1"
