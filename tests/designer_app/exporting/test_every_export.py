"""What holds for every kind of export."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from zipfile import ZipFile

import pytest
from PySide6.QtPdf import QPdfDocument
from typer.testing import CliRunner

import resources
from designer_app.cli import app
from designer_app.exporting import EXPORTERS
from model.edits import rename
from model.files import find_game, load_game, load_text, save_game
from model.game import Paragraph
from model.paths import get_at, set_at
from model.screens import STANDARD_SCREENS
from model.validation.structure import name_groups
from model.wording import Explained, phrase
from tests.designer_app.panels.timeline.driving import guest, shown_digest
from tests.generators.exporters import exporting
from tests.generators.exporters.exporting import AWKWARD
from tests.generators.exporters.web import browsing
from tests.generators.exporters.web.browsing import replay_digest_in

browser, open_page = browsing.browser, browsing.open_page

WAYS = {kind: ("--to", kind) for kind in EXPORTERS} | {"app": ("--to", "web", "--installable")}
MOUSE = load_text(resources.examples()["cat_and_mouse"])
NAME = "</script><img src=//x> \"'{}\\ %s\nИмя 猫 קול"
TEXT = f"{AWKWARD}\r\nraise SystemExit(9)\u2028`${{x}}` ) endstream \0"


def run(*words, status=0):
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output.strip()


def played(game, replay):
    run("playtest", game, "--games", 1, "--seed", 11, "--save-replay", replay)
    return replay


def digests(file, window, open_page, folder):
    """Of one replay. Only the replay's moves go to the package: the rules are its own."""
    replay = played(file, folder / "one.replay")
    assert json.loads(replay.read_bytes())["moves"]
    script, package = folder / "out.py", folder / "out.gamepack"
    run("export", file, "--to", "script", "-o", script)
    run("export", file, "--to", "package", "-o", package)
    packed = json.loads(played(package, folder / "packed.replay").read_bytes())["game"]
    (folder / "packed.replay").write_text(
        json.dumps(json.loads(replay.read_bytes()) | {"game": packed})
    )
    window.files.open(replay)
    guest(window)
    window.workspace.playback.go_to(window.workspace.playback.last)
    page = open_page(load_game(file).game, file.parent)
    return page, {
        "command": run("replay", replay),
        "designer": shown_digest(window),
        "script": exporting.run(script, "--replay", replay.name).stdout.strip(),
        "package": run("replay", folder / "packed.replay"),
        "page": replay_digest_in(page, replay),
    }


@pytest.mark.parametrize("name", resources.examples())
def test_one_replay_has_one_digest_everywhere(window, open_page, tmp_path, name):
    page, found = digests(find_game(name), window, open_page, tmp_path)
    assert page.locator("dialog [role=alert]").count() == 0
    assert found == dict.fromkeys(found, found["command"]) and len(found["command"]) == 64


def awkward(name):
    """Every name and every text of an example looks like markup and code."""
    game = load_game(find_game(name)).game
    for number, path in enumerate([path for group in name_groups(game) for path in group]):
        is_standard = path[0] == "screens" and get_at(game, path).name in STANDARD_SCREENS
        if path[0] != "uses" and "areas" not in path and not is_standard:
            game = rename(game, path, f"{number}{NAME}")
    texts = [("cover", "title"), ("package", "author"), ("package", "licence")]
    for path in texts + [("levels", 0, "title")] * bool(game.levels):
        game = set_at(game, path, TEXT)
    return set_at(game, ("cover", "about"), (Paragraph(text=TEXT),))


@pytest.mark.parametrize("name", ["checkers", "crates"])
def test_awkward_names_and_texts_stay_text(window, open_page, tmp_path, name):
    game, file = awkward(name), tmp_path / "awkward.game"
    save_game(file, game)
    page, found = digests(file, window, open_page, tmp_path)
    assert found == dict.fromkeys(found, found["command"])
    assert page.title().startswith("</script><!-- <b>") and "Привет 猫" in page.title()
    assert page.locator("main b, img[src*='//x']").count() == 0
    typed = exporting.run(tmp_path / "out.py", "--text", typed="help\nmoves\n")
    assert typed.returncode == 0 and "Привет 猫" in typed.stdout and "\x1b" not in typed.stdout
    manifest = json.loads(ZipFile(tmp_path / "out.gamepack").read("manifest.json"))
    assert {manifest[field] for field in ("title", "about", "author", "licence")} == {TEXT}
    assert load_game(find_game(str(tmp_path / "out.gamepack"))).game == game


def test_awkward_names_and_texts_are_printed_as_they_are(qtbot, tmp_path):
    save_game(tmp_path / "awkward.game", awkward("cat_and_mouse"))
    run("export", tmp_path / "awkward.game", "--to", "print", "-o", tmp_path / "out.pdf")
    pdf = QPdfDocument()
    pdf.load(str(tmp_path / "out.pdf"))
    text = "".join(pdf.getAllText(page).text() for page in range(pdf.pageCount()))
    for words in ("</script><!--<b>", "<imgsrc=//x>", "Привет", "endstream"):
        assert words in "".join(text.split())


def test_the_same_game_gives_the_same_bytes_in_any_process_and_beside_other_work():
    program = """
import hashlib, sys
from concurrent.futures import ThreadPoolExecutor
from designer_app.exporting import EXPORTERS
from model.files import find_game, load_game
game = load_game(find_game("tic_tac_toe")).game
threads = ThreadPoolExecutor(int(sys.argv[1]))
for made in threads.map(lambda one: one.export(game, {}), EXPORTERS.values()):
    print(hashlib.sha256(repr(made).encode()).hexdigest())
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program, count], env={**os.environ, "PYTHONHASHSEED": count}
        )
        for count in "14"
    )
    assert first == second and len(first.split()) == len(EXPORTERS)


def earlier_export(folder, way):
    """Gives its path, and a way to see whether anything in the folder has changed."""
    target = folder / "out"
    if way in ("app", "c"):
        run("export", "tic_tac_toe", *WAYS[way], "-o", target)
    else:
        target.write_bytes(b"kept")

    def found():
        return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}

    before = found()
    return target, lambda: found() == before


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MOUSE.replace("board square", "bord square"), "my.game:14:1:"),
        (MOUSE.replace("owner Cats", "owner Dogs"), "Dogs"),
        (MOUSE.replace('icon "rodent"', 'image "gone.png"'), "gone.png"),
        (MOUSE + '\nscreen Title:\n    text "Hello"\n', "No way leads"),
    ],
    ids=["unreadable", "rules", "image", "screen"],
)
def test_a_game_with_errors_is_not_exported(tmp_path, way, text, cause):
    (tmp_path / "my.game").write_text(text, encoding="utf-8")
    target, is_untouched = earlier_export(tmp_path, way)
    assert cause in run("export", tmp_path / "my.game", *WAYS[way], "-o", target, status=1)
    assert is_untouched()


@pytest.mark.parametrize("way", WAYS)
def test_an_export_that_fails_leaves_the_target_untouched(tmp_path, monkeypatch, way):
    def give_up(*_, **__):
        raise Explained(phrase("It went wrong."))

    target, is_untouched = earlier_export(tmp_path, way)
    kind = WAYS[way][1]
    monkeypatch.setitem(EXPORTERS, kind, replace(EXPORTERS[kind], make=give_up))
    with pytest.raises(Explained):
        run("export", "checkers", *WAYS[way], "-o", target)
    assert is_untouched()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on the size of files")
@pytest.mark.parametrize("way", ["package", "app"])
def test_a_disk_that_fills_up_leaves_the_target_untouched(tmp_path, way):
    target, is_untouched = earlier_export(tmp_path, way)
    program = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))\n"
        "from designer_app.cli import main; main()"
    )
    words = [sys.executable, "-B", "-c", program, "export", "checkers", *WAYS[way], "-o", target]
    done = subprocess.run(words, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        1,
        f"{target}: It cannot be written: File too large.\n",
    )
    assert is_untouched()


def test_a_package_is_not_exported_over_itself(tmp_path):
    package = tmp_path / "mine.gamepack"
    run("export", "checkers", "--to", "package", "-o", package)
    before = package.read_bytes()
    assert "is made from" in run("export", package, "--to", "web", "-o", package, status=2)
    assert package.read_bytes() == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--to pdf", "--to web or script"),
        ("--to script --installable", "only with --to web"),
        ("--to print --paper a0", "one of a4, letter"),
        ("--to print --cell-size 5", "mm, not 5"),
        ("--to micropython --board amulet", "Board is one of cyd, "),
        ("--to package --option kings=no", "--option does not go with"),
    ],
)
def test_a_setting_that_cannot_be_had_is_wrong_usage(tmp_path, words, cause):
    assert cause in run("export", "checkers", *words.split(), "-o", tmp_path / "out", status=2)
    assert list(tmp_path.iterdir()) == []
