"""The page's screens, and what it keeps between visits."""

import json
import random

import pytest
from playwright.sync_api import expect

from model.text import read_game
from runtime_player.kernel.rules import Key
from runtime_player.screens.shown import ShownButton, ShownReadout, ShownScores
from runtime_player.sounds.recipes import recipes
from runtime_player.sounds.samples import RATE, synthesise, wav_file
from tests.generators.exporters.web.browsing import (
    PHONE,
    digest_in,
    point,
    press,
    saved_replay,
    screen_of,
    to_the_board,
)
from tests.runtime_player.playing import CAT_AND_MOUSE, CHECKERS
from tests.runtime_player.screens.visiting import TALLY, Visit, example
from tests.xvfb import eventually

SEEN = """() => {
  const main = document.querySelector("main");
  const isSeen = (one) => !one.closest("[hidden], [inert]");
  const seen = (what) => [...main.querySelectorAll(what)].filter(isSeen);
  const texts = (what) => seen(what).map((one) => one.textContent);
  const buttons = ":is(main, .row, .column) > button:not(.round)";
  return {
    name: main.ariaLabel,
    texts: texts(".heading, .text"),
    buttons: seen(buttons).map((one) => [one.textContent, !one.disabled, one.matches(".main")]),
    readouts: texts(".readout:not(.bar)"),
    scores: texts(".scores caption, .scores td:nth-child(even)"),
  };
}"""
SECOND_WINS = """format 1
game "Second wins"
player Green
player Blue
board square(2, 2)
variable waits = 0
move Wait:
    waits += 1
ending Waited:
    require waits > 1
    win(Blue)
screen Game:
    board
    players
    text "{player name}: {the result}", each_player
"""
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); } })"""
# Notes each sound that starts: how long it is, whether it loops, and its loudest sample.
LISTENER = """window.heard = [];
const start = AudioBufferSourceNode.prototype.start, stop = AudioBufferSourceNode.prototype.stop;
AudioBufferSourceNode.prototype.start = function () {
  const peak = this.buffer.getChannelData(0).reduce((most, one) => Math.max(most, Math.abs(one)));
  if (this.context instanceof AudioContext) heard.push([this.buffer.duration, this.loop, peak]);
  start.call(this);
};
AudioBufferSourceNode.prototype.stop = function () { heard.push("stop"); stop.call(this); };"""


def buttons_in(visit):
    """A page cannot close itself, so its menu has no Quit."""
    buttons = visit.all(ShownButton)
    return [one for one in buttons if (visit.name, one.action) != ("Menu", "quit")]


def seen_in(visit):
    scores = [
        str(word)
        for table in visit.all(ShownScores)
        for word in (table.caption or "", *(w for row in table.rows for w in (row.name, row.score)))
    ]
    return {
        "name": visit.name,
        "texts": visit.texts(),
        "buttons": [[str(one.text), one.is_enabled, one.is_main] for one in buttons_in(visit)],
        "readouts": [
            f"{one.label or ''}{one.value}" for one in visit.all(ShownReadout) if one.style != "bar"
        ],
        "scores": scores,
    }


def wander(page, visit, chance):
    """One thing that a player might do, done in both."""
    if visit.shows_board() and chance.random() < 0.7:
        key = chance.choice((Key.RIGHT, Key.RIGHT, Key.RIGHT, Key.UP, Key.LEFT))
        if buttons := visit.session.display.buttons:
            number = chance.choices(range(len(buttons)), (2, 1)[: len(buttons)])[0]
            page.locator(".choices button").nth(number).click()
            visit.session.choose(number)
        else:
            page.keyboard.press(f"Arrow{key.name.title()}")
            visit.session.key(key)
            visit.session.key_up(key)
    elif chance.random() < 0.1:
        page.keyboard.press("Escape")
        visit.back()
    else:
        able = [one for one in buttons_in(visit) if one.is_enabled and one.action != "share"]
        (button,) = chance.choices(able, [1 + 2 * one.is_main for one in able])
        page.locator("main").get_by_role("button", name=str(button.text), exact=True).click()
        visit.screens.press(button.key)


@pytest.mark.parametrize("name", ["crates", "gems", "snake", "tally"])
def test_a_wander_through_the_screens_shows_what_the_player_shows(open_page, name):
    text, chance, names = TALLY if name == "tally" else example(name), random.Random(3), set()
    page, visit = open_page(text, seed=4, is_frozen=True), Visit(text, seed=4)
    for _ in range(30):
        assert page.evaluate(SEEN) == seen_in(visit)
        names.add(visit.name)
        wander(page, visit, chance)
        visit.screens.shown()  # as a host does after any input
        page.clock.fast_forward(1000)
        visit.screens.advance(1000)
    assert len(names) >= 4, names


def test_a_token_glides_from_its_cell_in_a_level_smaller_than_the_largest(open_page):
    page = open_page(example("crates"), is_frozen=True, reduced_motion="no-preference")
    to_the_board(page)
    page.evaluate("""() => {
      const { paintSprites } = BoardView.prototype;
      window.places = [];
      BoardView.prototype.paintSprites = function (rows) {
        places.push(...rows.map(([, , x, y]) => [x / UNIT, y / UNIT]));
        paintSprites.call(this, rows);
      };
    }""")
    page.keyboard.press("ArrowRight")
    page.clock.run_for(500)
    across, up = zip(*page.evaluate("places"), strict=True)
    assert set(up) == {1.5} and min(across) == 1.5 and 2.3 < max(across) <= 2.5


def test_a_phone_shows_the_whole_name_of_each_level(open_page):
    page = open_page(example("crates"), **PHONE)
    press(page, "Levels")
    is_cut = "(one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 2"
    cuts = page.locator(".levels button small").evaluate_all(f"(all) => all.map({is_cut})")
    assert cuts == [False] * 12


def test_a_prompt_names_the_keys_of_each_person_or_else_the_pad(open_page):
    snake = example("snake")
    page = open_page(snake)
    press(page, "Who is playing", "Players: more", "Play")
    to_the_board(page)
    expect(page.locator(".prompt")).to_contain_text("arrows for Green, W A S D for Blue")
    phone = open_page(snake, **PHONE)
    to_the_board(phone)
    expect(phone.locator(".prompt")).to_have_text("Swipe or tap an arrow to play")


def test_between_bots_the_result_has_the_badge_of_the_winner(open_page):
    page = open_page(SECOND_WINS)
    for name in ("Green", "Blue"):
        page.get_by_label(f"Who plays {name}").select_option("Random bot")
    expect(page.locator("main .text:visible")).to_have_text(["Blue: Blue won"])


def test_a_game_its_players_and_their_bots_are_kept(open_page):
    page = open_page(CHECKERS)
    page.get_by_label("Name of Black").fill("<b>Zoë")
    page.get_by_label("Who plays White").select_option("Random bot")
    for cell in ("b6", "a5"):
        page.mouse.click(*point(page, cell, CHECKERS))
    expect(page.locator(".detail")).to_have_text("Your turn · move 3")
    digest = digest_in(page)
    page.reload()
    expect(page.get_by_label("Name of Black")).to_have_value("<b>Zoë")
    expect(page.get_by_label("Who plays White")).to_have_value("Random bot")
    assert digest_in(page) == digest
    press(page, "Take back")
    expect(page.locator(".detail")).to_have_text("Your turn · move 1")


def test_levels_are_played_by_keys_alone_and_stay_solved(open_page):
    page = open_page(example("crates"))
    for key in ("Enter", *["ArrowRight"] * 3):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Next level")).to_be_focused()
    page.reload()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_focused()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Level 2")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("button", name="Level 1: First push, solved")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Best: 3")).to_be_visible()


def test_many_levels_come_a_hundred_at_a_time(open_page):
    game = read_game(example("crates")).game
    levels = (game.levels[0].model_copy(update={"name": f"L{at}"}) for at in range(230))
    page = open_page(game.model_copy(update={"levels": tuple(levels)}))
    press(page, "Levels")
    page.get_by_label("Which levels").select_option("201–230")
    expect(page.locator(".levels button")).to_have_count(30)
    page.get_by_role("button", name="Level 230").click()
    expect(page.locator(".text").first).to_contain_text("Level 230")


def test_options_and_players_are_chosen_in_the_page(open_page, tmp_path):
    text = example("snake")
    page = open_page(text, **PHONE)
    if screen_of(page) == "Title":
        press(page, "Start")
    press(page, "Options")
    page.get_by_role("spinbutton", name="Speed").fill("99")
    page.get_by_role("combobox", name="Maze").select_option(index=1)
    press(page, "Speed: less", "Back", "Who is playing", "Players: more", "Play")
    chosen = json.loads(saved_replay(page, tmp_path).read_bytes())["options"]
    assert chosen == {"speed": 19, "maze": 2}  # and all the players
    expect(page.locator(".pad")).to_have_count(2)


def test_the_browsers_back_goes_back_a_screen_and_then_leaves(open_page):
    page = open_page(example("crates"))
    press(page, "Play")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Paused")
    page.go_back()
    assert page.url == "about:blank"


def test_a_game_is_played_where_nothing_can_be_stored(open_page):
    page = open_page(TALLY, before=NO_STORAGE)
    to_the_board(page)
    press(page, "Add", "Stop")
    expect(page.get_by_role("alert")).to_contain_text("stores nothing")
    press(page, "Best scores")
    expect(page.locator(".scores td").last).to_have_text("1")


@pytest.mark.parametrize(
    ("spoilt", "notice"),
    [
        ("kept.slice(0, 40)", "The saved game is damaged"),
        ('kept.replace(/digest":"./, \'digest":"x\')', "The rules have changed"),
    ],
)
def test_a_save_that_cannot_be_used_is_set_aside_with_a_notice(open_page, spoilt, notice):
    key = "meeplesmith/game/Cat and Mouse"
    page = open_page(CAT_AND_MOUSE)
    for cell in ("e1", "d2"):
        page.mouse.click(*point(page, cell, CAT_AND_MOUSE))
    page.reload()
    expect(page.locator(".detail")).to_have_text("Your turn · move 2")
    page.evaluate(
        f"(key) => {{ const kept = localStorage[key]; localStorage[key] = {spoilt} }}", key
    )
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(notice)
    expect(page.locator(".detail")).to_have_text("Your turn · move 1")
    assert page.evaluate("Object.keys(localStorage)") == [key.replace("game", "game.old")]


def test_sounds_and_music_are_heard_until_they_are_switched_off(open_page, tmp_path):
    def heard(count):
        eventually(lambda: page.evaluate("heard.length") >= count, "a sound")
        return page.evaluate("heard")[count - 1]

    ding, tune = (synthesise(recipes()[name]) for name in ("Ding", "Stroll"))
    (tmp_path / "own.wav").write_bytes(wav_file(ding[: RATE // 4]))
    moves = {"Ring": "sound(Ding)", "Hum": "music(Stroll)", "Clap": "sound(Own)"}
    text = TALLY + 'sound Own, file "own.wav"\n'
    text += "".join(f"move {name}:\n    {card}\n" for name, card in moves.items())
    page = open_page(text, tmp_path, before=LISTENER)
    to_the_board(page)
    for count, (name, samples) in enumerate(
        (("Ring", ding), ("Clap", ding[: RATE // 4]), ("Hum", tune)), 1
    ):
        press(page, name)
        seconds, loops, peak = heard(count)
        assert (seconds, loops) == (pytest.approx(len(samples) / RATE, abs=0.01), name == "Hum")
        assert peak == pytest.approx(abs(samples).max(), rel=0.25)
    press(page, "Switch the sound off", "Ring")
    assert heard(4) == "stop"
    page.reload()
    expect(page.get_by_role("button", name="Switch the sound on")).to_be_visible()
