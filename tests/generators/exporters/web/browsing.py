"""Opens exported pages in Chromium, and plays them with a real pointer, fingers and keys."""

import pytest
from playwright.sync_api import sync_playwright

from model.cells import named_cell
from tests.generators.exporters.exporting import export
from tests.runtime_player.playing import layout_in
from tests.xvfb import required_program

PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}
MARGIN = 18  # of the coordinates
PATIENCE = 15_000


@pytest.fixture(scope="module")
def browser():
    program = required_program("chromium", "chromium-browser", "google-chrome", "chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def open_page(browser, tmp_path):
    """Any request, console message or uncaught error fails the test.

    Every game has the `seed`. In a page that `is_frozen` only `page.clock` lets time pass.
    """
    contexts, surprises = [], []

    def opening(game, images=None, *, seed=0, is_frozen=False, before="", **device):
        address = export(game, "web", tmp_path, images).as_uri()
        contexts.append(browser.new_context(**{"reduced_motion": "reduce"} | device))
        page = contexts[-1].new_page()
        page.on("console", lambda message: surprises.append(message.text))
        page.on("pageerror", lambda error: surprises.append(error))
        page.on("request", lambda request: request.url == address or surprises.append(request.url))
        page.add_init_script(f"crypto.getRandomValues = (array) => array.fill({seed}); {before}")
        if is_frozen:
            page.clock.install(time=0)
            page.clock.pause_at(60)
        page.goto(address)
        page.locator("main").wait_for()
        return page

    yield opening
    for context in contexts:
        context.close()
    assert surprises == []


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def to_the_board(page):
    while screen_of(page) != "Game":
        page.locator("button.main").click()


def screen_of(page):
    return page.locator("main").get_attribute("aria-label")


def point(page, cell, game):
    board, layout = page.locator("main .board"), layout_in(game)
    box, margin = board.bounding_box(), MARGIN * ("framed" not in board.get_attribute("class"))
    size = (box["width"] - margin) / layout.width
    x, y = layout.centre(named_cell(cell))
    return box["x"] + margin + x * size, box["y"] + y * size


def swipe(page, *points):
    """One finger goes down on the first point, through the others, and up."""
    wire = page.context.new_cdp_session(page)
    for at, (x, y) in enumerate(points):
        touch = {"type": "touchMove" if at else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        wire.send("Input.dispatchTouchEvent", touch)
    wire.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wire.detach()


def digest_in(page):
    press(page, "More")
    digest = page.locator("#digest").text_content()
    press(page, "Close")
    page.locator("dialog").wait_for(state="detached")
    return digest


def replay_digest_in(page, path):
    with page.expect_file_chooser() as chooser:
        press(page, "More", "Open replay…")
    chooser.value.set_files(path)
    return page.locator("#replay-digest").text_content()


def saved_replay(page, folder):
    with page.expect_download() as download:
        press(page, "More", "Save replay")
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path
