"""One replay has one digest, in the page and in `meeplesmith replay`."""

import hashlib
import json

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

import resources
from designer_app.cli import app
from model.text import read_game, write_rules
from tests.generators.exporters.web.browsing import (
    digest_in,
    press,
    replay_digest_in,
    saved_replay,
    to_the_board,
)
from tests.runtime_player.playing import CAT_AND_MOUSE, TEST_GAMES
from tests.runtime_player.screens.visiting import example

PUZZLES = {
    "covers": """format 1
use puzzles
game "Mines"
player Solo
board square(9, 9)
layer Top, above
token Mine, neutral
token Flag, neutral, layer Top
is Minesweeper(Mine, Flag, Top)
""",
    "bodies": """format 1
use puzzles
game "Blocks", ticks 8
player Solo
board square(6, 14)
token Tee, neutral:
    body [a1..c1, b2]
token Bar, neutral:
    body a1..d1
is FallingBlocks([Tee, Bar])
""",
}
# Names that mean something to JavaScript or HTML, and two that UTF-16 sorts unlike UTF-8.
ODD_NAMES = """format 1
game "Odd"
option `__proto__` = 2, lowest 1, highest 3
option constructor = yes
player `</script>"{player}`
board square(2, 2)
variable `🐭` = 0, shown
variable `\uff01` = 0
move `<img src=x>`:
    `🐭` += `__proto__`
ending `$&`:
    require `🐭` > 7 and constructor
    win(`</script>"{player}`)
"""
OPTIONS = {"crates": ["level=7"], "hex": ["size=5"], "snake": ["maze=2", "speed=11", "players=2"]}
# With its usual options, each example is replayed in a page by test_every_export.py.
GAMES = {name: example(name) for name in OPTIONS} | TEST_GAMES | PUZZLES


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return result.stdout.strip()


def replay_of(text, folder, *options):
    game, replay = folder / "one.game", folder / "one.replay"
    game.write_text(text, encoding="utf-8")
    chosen = (word for option in options for word in ("--option", option))
    run("playtest", game, "--games", 1, "--seed", 7, "--save-replay", replay, "--json", *chosen)
    return replay


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_has_the_same_digest_in_the_page(open_page, tmp_path, name):
    replay = replay_of(GAMES[name], tmp_path, *OPTIONS.get(name, ()))
    page = open_page(GAMES[name], resources.FOLDER / "examples")
    assert replay_digest_in(page, replay) == run("replay", replay)
    expect(page.locator("dialog [role=alert]")).to_have_count(0)


@pytest.mark.parametrize("name", ["chess", "crates", "snake"])
def test_what_is_played_in_the_page_is_saved_as_a_replay(open_page, tmp_path, name):
    page = open_page(example(name), seed=12, is_frozen=True)
    to_the_board(page)
    keys = {"chess": "Up Space Up Space", "crates": "Right Right Left", "snake": "Down Left"}
    for key in keys[name].split():
        page.keyboard.press(key if key == "Space" else f"Arrow{key}")
        page.clock.run_for(300)
    replay = saved_replay(page, tmp_path)
    assert json.loads(replay.read_bytes())["moves"]
    assert run("replay", replay) == digest_in(page)


def test_odd_names_are_shown_and_saved_as_they_are(open_page, tmp_path):
    page = open_page(ODD_NAMES)
    expect(page.get_by_placeholder('</script>"{player}')).to_be_visible()
    press(page, "Options", "proto : more", "Play", "<img src=x>", "<img src=x>", "<img src=x>")
    expect(page.locator(".detail")).to_have_text("$&")
    replay = saved_replay(page, tmp_path)
    assert json.loads(replay.read_bytes())["options"] == {"__proto__": 3, "constructor": True}
    assert replay_digest_in(page, replay) == run("replay", replay)


def test_a_replay_is_watched_and_leaves_the_game_alone(open_page, tmp_path):
    page = open_page(CAT_AND_MOUSE, is_frozen=True)
    before = digest_in(page)
    replay_digest_in(page, replay_of(CAT_AND_MOUSE, tmp_path))
    expect(page.locator("dialog .headline")).to_contain_text("won")
    press(page, "Play")
    expect(page.locator("dialog .headline")).to_have_text("Mouse to move")
    page.clock.run_for(2000)
    assert 2 <= int(page.get_by_role("slider").input_value()) <= 4
    page.get_by_role("slider").press("End")
    expect(page.locator("dialog .headline")).to_contain_text("won")
    page.keyboard.press("Escape")
    assert digest_in(page) == before


def test_a_replay_that_cannot_be_played_names_the_cause(open_page, tmp_path):
    page, path = open_page(CAT_AND_MOUSE), replay_of(CAT_AND_MOUSE, tmp_path)
    whole = json.loads(path.read_bytes())
    first, second = whole["moves"][:2]
    other = write_rules(read_game(example("chess")).game)
    for content, cause in (
        ("\x00\x01", "This is not a replay."),
        (json.dumps(whole)[:200], "damaged or cut short"),
        ({"version": 99}, "needs a newer version"),
        ({"game": other}, "of another game"),
        ({"seed": 7}, "“seed” is missing or damaged"),
        ({"options": {"level": 3}}, "cannot play with level = 3"),
        ({"moves": [first, first]}, "Entry 2 of the replay is not a legal move."),
        ({"moves": [first, second, {**first, "token": "z99"}]}, "Entry 3 of the replay is"),
        ({"moves": [{"ticks": 10**9}]}, "goes past 1,000,000"),
        ({"moves": [None]}, "Entry 1 of the replay is damaged."),
    ):
        path.write_text(content if isinstance(content, str) else json.dumps(whole | content))
        page.locator("input[type=file]").set_input_files(path)
        expect(page.get_by_role("alert").filter(has_text=cause)).to_be_visible()


def test_a_replay_that_is_cut_short_plays_as_far_as_in_the_command(open_page, tmp_path):
    game = CAT_AND_MOUSE.replace("Cats", '`Ca}ts "{`')
    page, path = open_page(game), replay_of(game, tmp_path)
    whole, digests = path.read_text(encoding="utf-8"), set()
    third = whole.index('"moves"') + 250
    ends = (whole.index('"moves"') + 12, third, whole.rindex("Ca}") + 3, -30, -3)
    for text in (*(whole[:end] for end in ends), f"{whole[:third]}\0{whole[third:]}"):
        path.write_text(text, encoding="utf-8")
        digest = replay_digest_in(page, path)
        assert digest == CliRunner().invoke(app, ["replay", str(path)]).stdout.strip()
        expect(page.locator("dialog [role=alert]")).to_contain_text("damaged or cut short")
        page.keyboard.press("Escape")
        page.locator("dialog").wait_for(state="detached")
        digests.add(digest)
    assert len(digests) >= 4


def test_the_pages_own_hash_is_sha_256(open_page):
    texts = ["", *("a" * size for size in (55, 56, 63, 64, 1000)), "猫 🐭"]
    hashed = "(texts) => texts.map((text) => [...new Uint8Array(sha256(text).buffer)])"
    found = open_page(CAT_AND_MOUSE).evaluate(hashed, texts)
    assert list(map(bytes, found)) == [hashlib.sha256(text.encode()).digest() for text in texts]
