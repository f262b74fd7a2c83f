"""The board in the exported page."""

import json

import pytest
from playwright.sync_api import expect

from generators.art import make_art
from model.text import read_game
from tests.generators.exporters.exporting import AWKWARD, awkward_game
from tests.generators.exporters.web.browsing import (
    MARGIN,
    PHONE,
    digest_in,
    point,
    press,
    saved_replay,
    screen_of,
    swipe,
    to_the_board,
)
from tests.pngs import KING_COLOUR, PICTURED, TABLE_COLOUR, add_pictures
from tests.runtime_player.playing import (
    BOT,
    CAT_AND_MOUSE,
    CHECKERS,
    CHOICES,
    HANDS,
    TEST_GAMES,
    banner,
    buttons,
    click,
    python_session_of,
    session_of,
    wait,
)
from tests.runtime_player.screens.visiting import Visit, example

# The colour of each cell a little below its centre, clear of any icon or mark.
CELL_COLOURS = """([margin, side]) => {
  const board = document.querySelector(".board"), cell = (board.width - margin) / side;
  const copy = new OffscreenCanvas(board.width, board.height);
  const context = copy.getContext("2d", { willReadFrequently: true });
  context.drawImage(board, 0, 0);
  return Array.from({ length: side * side }, (_, at) => {
    const x = margin + (at % side + 0.5) * cell, y = (side - Math.floor(at / side) - 0.18) * cell;
    const rgb = [...context.getImageData(x, y, 1, 1).data.slice(0, 3)];
    return "#" + rgb.map((part) => part.toString(16).padStart(2, "0")).join("");
  });
}"""


def expect_in_step(page, game):
    headline, detail = banner(game)
    expect(page.locator(".headline")).to_have_text(headline)
    expect(page.locator(".detail")).to_have_text(detail or "")
    expect(page.locator(".choices button")).to_have_text(buttons(game))
    expect(page.locator(".values p")).to_have_text([str(each) for each in game.display.values])


def play_in_step(page, game, text, step):
    if step in buttons(game):
        press(page, step)
        game.choose(buttons(game).index(step))
    else:
        page.mouse.click(*point(page, step, text))
        click(game, step)
    wait(game)
    expect_in_step(page, game)


def test_checkers_is_clicked_to_its_end_in_step_with_the_python_rules(open_page):
    planned = python_session_of(CHECKERS, BOT, BOT, seed=1)
    wait(planned)
    game = python_session_of(CHECKERS)
    colours = make_art(read_game(CHECKERS).game).colours
    page = open_page(CHECKERS, is_frozen=True)
    for move in planned.history:
        for cell in move.cells:
            page.mouse.click(*point(page, cell, CHECKERS))
            click(game, cell)
        page.clock.fast_forward(1000)
        wait(game)
        seen = enumerate(page.evaluate(CELL_COLOURS, [MARGIN, 8]))
        owners = {cell: colours.index(colour) for cell, colour in seen if colour in colours}
        assert owners == {cell: owner for cell, (_, owner) in game.display.tokens.items()}
        assert tuple(page.locator(".headline, .detail").all_text_contents()) == banner(game)
    assert game.is_over()
    assert digest_in(page) == game.digest()
    press(page, "New game")
    expect(page.locator(".detail")).to_have_text("Your turn · move 1")


def test_a_drag_the_keys_and_a_bot_each_make_a_move(open_page):
    page = open_page(CAT_AND_MOUSE)
    page.mouse.move(*point(page, "e1", CAT_AND_MOUSE))
    page.mouse.down()
    page.mouse.move(*point(page, "d2", CAT_AND_MOUSE), steps=5)
    page.mouse.up()
    expect(page.locator(".headline")).to_have_text("Cats to move")
    for key in ("ArrowUp", "Space", "ArrowDown", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".detail")).to_have_text("Your turn · move 3")
    page.get_by_label("Who plays Mouse").select_option("Random bot")
    expect(page.locator(".detail")).to_have_text("Your turn · move 4")
    press(page, "Take back")
    expect(page.locator(".detail")).to_have_text("Your turn · move 2")


def test_it_fits_a_phone_either_way_up_and_takes_taps(open_page):
    page = open_page(CAT_AND_MOUSE, **PHONE)
    for (width, height), move, mover in (
        ((360, 640), ("e1", "d2"), "Cats"),
        ((640, 360), ("b8", "a7"), "Mouse"),
    ):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on)))")
        expect(page.locator(".board")).to_be_in_viewport(ratio=1)
        assert page.locator(".board").bounding_box()["width"] > 300
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        for cell in move:
            page.touchscreen.tap(*point(page, cell, CAT_AND_MOUSE))
        expect(page.locator(".headline")).to_have_text(f"{mover} to move")


def test_choices_and_variables_are_worded_as_in_the_product(open_page):
    page, game = open_page(CHOICES), session_of(CHOICES)
    for step in ("a1", "a2", "Promote: Queen", "Done", "Bet", "Bet: 17"):
        play_in_step(page, game, CHOICES, step)
    expect(page.locator(".values")).to_have_text("stake: 17")


def test_a_hand_is_shown_only_once_its_owner_has_the_screen(open_page):
    page = open_page(HANDS)
    hands = page.locator("#piles li").filter(has_text="hand of")
    expect(hands).to_have_text(["hand of White: 2 × face down", "hand of Black: 2 × face down"])
    page.get_by_role("button", name="Show what White may see").press("Enter")
    expect(hands).to_have_text(["hand of White: 2 × Ace", "hand of Black: 2 × face down"])


def test_names_and_texts_stay_text(open_page):
    page = open_page(awkward_game())
    assert page.locator("h1").text_content() == AWKWARD
    assert page.title().startswith("</script><!-- <b>")
    assert page.locator(".text").text_content().startswith(AWKWARD)
    expect(page.get_by_role("button", name="</script>'\"")).to_be_visible()
    assert (page.locator("script").count(), page.locator("main b").count()) == (3, 0)


def test_icons_bring_their_credit(open_page):
    page = open_page(CHECKERS)
    press(page, "More")
    expect(page.locator("#credit")).to_contain_text("Apache License 2.0")


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("honeycomb", ["d1", "d2", "b5", "c4", "Wait", "c4", "d3"]),
        ("sowing", ["a1", "b1", "Resign", "Rest"]),
        ("crossroads", ["a1", "a5", "Promote: Rider"]),
    ],
)
def test_hex_track_and_graph_boards_play_as_in_the_product(open_page, name, steps):
    text = TEST_GAMES[name]
    page, game = open_page(text), session_of(text)
    for step in steps:
        play_in_step(page, game, text, step)
        figures = sum(token is not None for token in game.display.button_tokens)
        expect(page.locator(".choices canvas")).to_have_count(figures)
    assert len(game.history) >= 2


def test_the_page_carries_its_images(open_page, tmp_path):
    page = open_page(PICTURED, add_pictures(tmp_path / "design"))
    assert page.evaluate(CELL_COLOURS, [MARGIN, 3]) == [KING_COLOUR] + [TABLE_COLOUR] * 8


def test_hints_are_worded_as_in_python_and_a_searching_bot_replies(open_page):
    page = open_page(CHOICES.replace("Knight`\nsetup", "Knight`, worth_to_bots 9\nsetup"))
    page.get_by_label("Who plays Black").select_option("Medium bot")
    page.get_by_role("button", name="Hint").click()
    hint = "Hint: a1-a2, then Promote: Dark Knight"
    expect(page.locator(".detail")).to_have_text(hint)
    page.get_by_role("button", name="Pass").click()
    expect(page.locator(".detail")).to_have_text("Your turn · move 3")


def test_the_page_answers_while_strong_bots_think(open_page):
    """A slice that has not ended would keep these timers from running before the move is made."""
    page = open_page(example("chess"))
    page.get_by_label("Who plays White").select_option("Strong bot")
    wakings = page.evaluate("""async () => {
      let count = 0;
      for (; document.querySelector(".detail").textContent.endsWith("move 1"); count++) {
        await new Promise((on) => setTimeout(on, count ? 0 : 400));
      }
      return count;
    }""")
    assert wakings > 10


def test_the_board_is_told_in_words_and_played_by_keys_alone(open_page):
    page = open_page(CAT_AND_MOUSE)
    expect(page.get_by_role("application")).to_be_focused()
    log, last = page.get_by_role("log"), page.get_by_role("log").locator("p").last
    page.keyboard.press("b")
    expect(last).to_have_text("The board is 8 by 8. Mouse: e1. Cat: b8, d8, f8, h8.")
    page.keyboard.press("ArrowUp")
    expect(last).to_contain_text("e1: Mouse")
    page.keyboard.press("Space")
    expect(last).to_contain_text("Moves: d2, f2.")
    for key in ("ArrowUp", "ArrowLeft"):
        page.keyboard.press(key)
    expect(last).to_have_text("d2: empty, a move.")
    page.keyboard.press("Enter")
    expect(log).to_contain_text("Mouse goes from e1 to d2.")
    page.keyboard.press("Control+z")
    expect(last).to_contain_text("Mouse to move.")


def test_a_gem_is_swiped_and_its_cascade_is_seen_to_fall(open_page):
    text = example("gems")
    visit = Visit(text, seed=5).press("Start", "Play").play("")
    move = next(one for one in visit.session.typed_moves() if "-" in one)
    page = open_page(text, seed=5, is_frozen=True, reduced_motion="no-preference", **PHONE)
    press(page, "Start", "Play")
    page.clock.run_for(2000)
    swipe(page, *(point(page, cell, text) for cell in move.split("-")))
    pictures = set()
    for _ in range(8):
        page.clock.run_for(60)
        pictures.add(page.evaluate("document.querySelector('.board').toDataURL()"))
    assert len(pictures) > 4
    assert digest_in(page) == visit.play(move).session.digest()


def test_crates_are_pushed_by_a_swipe_the_pad_and_a_tap(open_page):
    page = open_page(example("crates"), **PHONE)
    press(page, "Play")
    box = page.locator(".board").bounding_box()
    middle, side = box["y"] + box["height"] / 2, box["width"] / 7
    swipe(page, (100, middle), (130, middle + 4), (200, middle))
    expect(page.locator(".readout b").first).to_have_text("1")
    page.get_by_role("button", name="right").tap()
    expect(page.locator(".readout b").first).to_have_text("2")
    for column in (3.5, 4.5):
        page.touchscreen.tap(box["x"] + column * side, middle)
    expect(page.locator("h1")).to_have_text("Solved!")


def test_ticks_do_not_drift_and_a_swipe_steers(open_page, tmp_path):
    page = open_page(example("snake"), is_frozen=True, **PHONE)
    to_the_board(page)
    x, y = point(page, "m8", example("snake"))
    swipe(page, (x, y), (x, y + 40))
    for late in (7, 993, 410, 590) * 2:  # a timer that fires late is made up for
        page.clock.fast_forward(late)
    entries = json.loads(saved_replay(page, tmp_path).read_bytes())["moves"]
    assert [entry.get("ticks") for entry in entries] == [None, 4 * 7]
    assert screen_of(page) == "Pause"
