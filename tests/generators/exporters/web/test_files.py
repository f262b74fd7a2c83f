"""The size of the page, and the installable web app."""

import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from random import Random
from threading import Thread

import pytest
from PIL import Image
from playwright.sync_api import expect

from generators.exporters.web import export_page, export_web_app
from model.text import read_game
from runtime_player import hosts
from tests.generators.exporters.exporting import AWKWARD, awkward_game
from tests.pngs import KING_COLOUR, PICTURED, add_pictures
from tests.runtime_player.playing import CAT_AND_MOUSE
from tests.runtime_player.screens.visiting import example
from tests.xvfb import eventually


@pytest.fixture
def host(tmp_path):
    """A static host for the folder, and the paths that it has been asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            del self.headers["If-Modified-Since"]  # two editions may be written in one second
            super().do_GET()

        def log_message(self, *_):
            asked.append(self.path)

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path))
    Thread(target=server.serve_forever, daemon=True).start()
    yield server, f"http://127.0.0.1:{server.server_port}", asked
    server.shutdown()
    server.server_close()


def publish(text, folder):
    folder.mkdir(exist_ok=True)
    for name, content in export_web_app(read_game(text).game, {}).items():
        (folder / name).write_bytes(content)


@pytest.mark.parametrize("name", ["cat_and_mouse", "checkers", "chess", "hex"])
def test_a_page_is_small_and_always_the_same(name):
    game = read_game(example(name)).game
    assert len(export_page(game, {})) < 150_000
    assert export_page(game, {}) == export_page(game, {})


def test_a_static_host_is_asked_only_for_the_page(browser, host, tmp_path):
    _, address, asked = host
    game = read_game(CAT_AND_MOUSE).game
    (tmp_path / "game.html").write_bytes(export_page(game, {"mouse_may_step_back": False}))
    with browser.new_page() as page:
        page.goto(f"{address}/game.html", wait_until="networkidle")
        page.get_by_role("button", name="Options").click()
        expect(page.get_by_role("switch")).not_to_be_checked()
    assert asked == ["/game.html"]


def test_no_template_lies_inside_another_where_the_minifier_would_take_its_text_for_code():
    for file in Path(hosts.__file__).parent.glob("web/**/*.js"):
        assert not re.search(r"\$\{[^}]*`", file.read_text("utf-8")), file.name


def test_a_page_with_a_large_picture_opens_too(open_page, tmp_path):
    noise = Random(0).randbytes(3 * 700 * 700)
    Image.frombytes("RGB", (700, 700), noise).save(tmp_path / "noise.png")
    page = open_page('format 1\nboard square(8, 8), background "noise.png"\ntoken Man', tmp_path)
    assert page.locator("#payload").get_attribute("data-lzma") == "0"
    expect(page.locator("canvas.board")).to_be_visible()


def test_a_page_that_was_cut_short_says_so(browser, tmp_path):
    whole = export_page(read_game(CAT_AND_MOUSE).game, {})
    (tmp_path / "game.html").write_bytes(whole[:5000] + whole[9000:])
    with browser.new_page() as page:
        page.goto((tmp_path / "game.html").as_uri())
        expect(page.locator("body")).to_contain_text("Its file is damaged")


def test_the_app_can_be_installed_plays_offline_and_is_updated(browser, host, tmp_path):
    (server, address, _), said = host, []
    publish(CAT_AND_MOUSE, tmp_path / "cats")
    with browser.new_page() as page:
        page.on("console", lambda message: said.append(message.text))
        page.goto(f"{address}/cats/")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        wire = page.context.new_cdp_session(page)
        errors = wire.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {one["errorId"] for one in errors} <= {"in-incognito"}
        assert wire.send("Page.getAppManifest")["errors"] == []

        page.reload()
        page.evaluate("() => { navigator.serviceWorker.oncontrollerchange = () => (name = 'new') }")
        publish(CAT_AND_MOUSE.replace("Cat and Mouse", "Second edition"), tmp_path / "cats")
        page.evaluate("navigator.serviceWorker.ready.then((one) => void one.update())")
        eventually(lambda: page.evaluate("name") == "new", "the second edition's worker")
        server.shutdown()
        server.server_close()
        page.goto(f"{address}/cats/?from=home")
        expect(page.locator("h1")).to_have_text("Second edition")
    assert said == []


def test_the_manifest_keeps_the_title_as_text():
    assert json.loads(export_web_app(awkward_game(), {})["manifest.webmanifest"])["name"] == AWKWARD


def test_the_icons_show_a_token(tmp_path):
    files = export_web_app(read_game(PICTURED).game, {}, add_pictures(tmp_path / "design"))
    for side in (192, 512):
        icon = Image.open(BytesIO(files[f"icon-{side}.png"]))
        assert icon.size == (side, side)
        assert "#" + bytes(icon.getpixel((side // 2, side // 2))).hex() == KING_COLOUR
