"""Faults that users of similar tools have reported. Each test is named for what must hold."""

import lzma
import os
import random
import re
import subprocess
import sys
from base64 import b64decode

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QLabel

import resources
from designer_app.editors.editor import Editor
from designer_app.panels.outline_entries import outline_entries
from designer_app.places import is_part
from designer_app.sections import SECTIONS
from designer_app.widgets.message import Message
from generators.cartridges import make_cartridge
from generators.exporters.web.page import LZMA_FILTERS
from model.edits import rename
from model.files import load_game, load_text
from model.paths import get_at
from runtime_player.cartridge import start_session
from runtime_player.console.seats import Occupant
from runtime_player.hosts.qt.banner import Banner
from tests.designer_app import driver
from tests.designer_app.driver import CTRL, find, find_all, key, popup, press_button, settle
from tests.designer_app.editors.board.driving import canvas, on_board, point, stroke
from tests.designer_app.editors.text.driving import open_text, put_cursor, type_keys, write
from tests.designer_app.exporting.driving import export_as
from tests.designer_app.test_images import IMAGE, picture
from tests.designer_app.window import driving
from tests.designer_app.window.driving import (
    add,
    answer,
    choose_file,
    command,
    message,
    open_example,
    player,
    problems,
    until,
    visit,
)

EXAMPLE = resources.examples()["cat_and_mouse"]
ROOT = resources.FOLDER.parent


def open_file(window, path, text=None):
    path.write_bytes(EXAMPLE.read_bytes() if text is None else text.encode())
    window.files.open(path)
    settle()
    return window.document


def shown_words(root):
    return " ".join(label.text() for label in find_all(root, None, QLabel))


STALLED_SAVE = """
import os, sys, time, pathlib
from designer_app.document import Document
from model.edits import new_game
os.fsync = lambda _: print("writing", flush=True) or time.sleep(60)
Document(new_game()).save(pathlib.Path(sys.argv[1]))
"""


def test_a_kill_during_a_save_leaves_the_old_file(tmp_path):
    path = tmp_path / "mine.game"
    path.write_bytes(EXAMPLE.read_bytes())
    script = [sys.executable, "-c", STALLED_SAVE, path]
    with subprocess.Popen(script, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        said = process.stdout.readline()
        process.kill()
    assert (said, path.read_bytes()) == ("writing\n", EXAMPLE.read_bytes())


def test_a_full_disk_during_a_save_leaves_the_old_file_and_the_work(window, tmp_path):
    resource = pytest.importorskip("resource")
    document = open_file(window, tmp_path / "mine.game")
    document.set("Retitle", ("cover", "title"), "Longer")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        window.files.save()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert message(window).headline == "“mine.game” was not saved" and document.is_modified
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [EXAMPLE.read_bytes()]


def test_a_file_touched_by_notepad_opens_alike_as_editors_and_as_text(window, tmp_path):
    touched = "\ufeff" + load_text(EXAMPLE).replace("    ", "\t").replace("\n", "  \r\n").strip()
    document = open_file(window, tmp_path / "mine.game", touched)
    assert (document.game, problems(window)) == (load_game(EXAMPLE).game, [])
    write(open_text(window), "square(8, 8", "\b9")
    assert (document.game.board.rows, document.history.count) == (9, 1)


def bot_game(game):
    cartridge = make_cartridge(game, folder=resources.FOLDER / "examples")
    session = start_session(cartridge, 7, [Occupant.RANDOM_BOT] * len(game.players))
    for _ in range(400):
        session.advance(1000)
    return [getattr(step, "cells", step) for step in session.history]


@pytest.mark.parametrize("name", resources.examples())
def test_renaming_every_name_leaves_the_same_game(name):
    game = renamed = load_game(resources.examples()[name]).game
    for number, entry in enumerate(outline_entries(game)):
        if is_part(entry.place):
            renamed = rename(renamed, entry.place, f"Name {number}")
            assert get_at(renamed, entry.place).name == f"Name {number}"
    assert bot_game(renamed) == bot_game(game) != []


def test_the_title_the_outline_the_search_and_the_text_rename_alike(window):
    def in_the_title():
        return find(window, "Rename")

    def in_the_outline():
        key(window.workspace.outline.tree, Qt.Key.Key_F2)
        return find(window, "New name")

    def in_the_search():
        key(window, Qt.Key.Key_K, CTRL)
        driver.type_into(popup().field, "rename far")
        return find(QApplication.activeModalWidget(), "New name")

    def in_the_text():
        put_cursor(open_text(window), "Mouse, `Far")
        command(window, "Rename…")
        return find(QApplication.activeModalWidget(), "New name")

    document = open_example(window, "cat_and_mouse")
    wanted = rename(document.game, ("zones", 0), "Goal")
    for field in (in_the_title, in_the_outline, in_the_search, in_the_text):
        visit(window, "Board", "Far row")
        driver.type_into(field(), "Goal")
        driving.refocus(window)
        assert (document.game, document.history.undo_text) == (wanted, "Rename Far row")
        press_button(window, "Undo")
        assert not document.is_modified


def test_a_drag_and_the_text_move_a_token_alike(window):
    document = open_example(window, "cat_and_mouse")
    stroke(window, "e1", "d1")
    dragged = document.game
    press_button(window, "Undo")
    write(open_text(window), ". . . . M", "\b\b\bM .")
    assert (document.game, document.history.count) == (dragged, 1)


def test_validation_never_fights_typing_in_a_field_or_in_the_text(window):
    document = open_example(window, "cat_and_mouse")
    visit(window, "Tokens", "Cat")
    field = find(window, "Rename")
    driver.type_into(field, "", enter=False)
    for letter in "Mouser":  # on the way it is the name of the other token
        type_keys(field, letter)
    assert (field.text(), field.hasFocus(), problems(window)) == ("Mouser", True, [])
    text = open_text(window)
    put_cursor(text, "token Mouser")
    for keys in ("\b" * 6, *"Mouser"):
        type_keys(text, keys)
        text.hand_in()
        assert text.hasFocus() and not find_all(window, None, Message)
    assert (document.game.tokens[1].name, problems(window)) == ("Mouser", [])


@pytest.mark.parametrize("meanwhile", ["undo", "delete", "text", "close"])
def test_nothing_breaks_with_the_button_held(window, meanwhile):
    document = open_example(window, "cat_and_mouse")
    original = document.game
    stroke(window, "e1", "c3")
    surface, start, end = canvas(window).viewport(), point(window, "c3"), point(window, "e5")
    driver.press(surface, start)
    driver.move(surface, end)
    {
        "undo": window.undo,
        "delete": lambda: document.set("Delete", ("tokens",), ()),
        "text": window.switch_view,
        "close": window.close,
    }[meanwhile]()
    driver.release(surface, end)
    assert list(on_board(document.game).values()).count("Mouse") == 1
    document.revisit(0)
    assert document.game == original


def random_edit(window, chance):
    game, tree = window.document.game, window.workspace.outline.tree
    kind = chance.choice(["add", "paint", "paint", "Delete", "Duplicate", "Move up", "rename"])
    if kind == "add":
        add(window, str(chance.choice(list(SECTIONS.values())).new))
    elif kind == "paint":
        window.workspace.go_to(chance.choice([("setup",), ("zones", 0)]))
        press_button(window, chance.choice(["Pointer", "Brush", "Rectangle", "Erase"]))
        stroke(window, *(chance.choice("abcdefgh") + chance.choice("1278") for _ in range(2)))
    else:
        parts = [one.place for one in outline_entries(game) if isinstance(one.place[-1], int)]
        window.workspace.go_to(chance.choice(parts))
        if kind == "rename":
            driver.type_into(find(window, "Rename"), chance.choice(["Cat", "a b", "x1", "if"]))
        else:
            next(action for action in tree.actions() if action.text() == kind).trigger()
            if find_all(window, None, Message):
                answer(window, "Delete")
    settle()


@pytest.mark.parametrize(("name", "seed"), [("cat_and_mouse", 1), ("checkers", 2)])
def test_random_edits_all_undone_equal_the_original_on_screen_too(window, name, seed):
    def seen():
        visit(window, "Board", "Set-up")
        tree = window.workspace.outline.tree
        titles = [tree.item_at(one.place).text(0) for one in outline_entries(document.game)]
        driver.move(canvas(window).viewport(), QPoint(1, 1), Qt.MouseButton.NoButton)
        return document.game, titles, driving.problems(window), canvas(window).grab().toImage()

    document, chance = open_example(window, name), random.Random(seed)
    original = seen()
    for _ in range(25):
        random_edit(window, chance)
    edited, steps = document.game, document.history.count
    assert steps > 10
    for _ in range(steps):
        press_button(window, "Undo")
    assert seen() == original
    for _ in range(steps):
        press_button(window, "Redo")
    assert document.game == edited


def test_no_panel_shows_the_previous_game(window):
    for place in [("tokens", 0), ("endings", 0), ("zones", 0), ("options", 0)]:
        open_example(window, "cat_and_mouse")
        window.workspace.go_to(place)
        settle()
    driving.play(window, "e1-d2")
    open_text(window)
    window.workspace.parts.find_uses(("tokens", 0))
    document = open_example(window, "checkers")
    assert player(window).view.cartridge.manifest.title == "Checkers"
    assert [editor.document for editor in window.findChildren(Editor)] == [document]
    assert "Mouse" not in shown_words(window) + open_text(window).text()
    assert driving.played(window) == []


FALLING = """format 1
player Solo
board square(2, 6)
token Stone
move Drop:
    pick top in row(6) & empty_cells
    place(Stone, top)
rule Fall when settled:
    for each stone in empty_cells + north - empty_cells:
        carry(stone, stone + south)
        pause(100)
ending Full:
    require cannot_move(current)
    draw()
"""


def test_take_back_lands_only_on_settled_positions(window, tmp_path):
    open_file(window, tmp_path / "falling.game", FALLING)
    view = player(window).view
    driving.play(window, "a6")
    until(lambda: view.session.prompted() is not None, "the stone at rest")
    settled = view.session.digest()
    view.session.click(10)
    view.session.advance(250)
    view.refresh()
    assert view.session.prompted() is None, "the second stone is still falling"
    press_button(window, "Take back")
    assert (view.session.digest(), view.session.prompted()) == (settled, 0)


TUG = """
variable tug = 0
rule Up when settled:
    require tug == 0
    tug = 1
rule Down when settled:
    require tug == 1
    tug = 0
"""


@pytest.fixture
def tug(window, tmp_path):
    """What the player says of two rules that undo each other."""
    open_file(window, tmp_path / "tug.game", load_text(EXAMPLE) + TUG)
    banner = find(player(window), None, Banner)
    until(lambda: "never finishes" in shown_words(banner), "the fault")
    return shown_words(banner)


def test_both_of_two_rules_that_undo_each_other_are_named(tug):
    assert "“Up”" in tug and "“Down”" in tug


def test_two_rules_that_undo_each_other_leave_the_window_alive(window, tug):
    assert "“Up”" in tug or "“Down”" in tug
    window.document.set("Delete", ("rules",), ())
    driving.play(window, "e1-d2")
    assert driving.played(window) == ["e1-d2"]


def test_a_token_that_can_never_move_is_reported(window):
    document = open_example(window, "cat_and_mouse")
    document.set("Forget", ("tokens", 1, "traits"), ())
    settle()
    assert any("Cat" in said and "move" in said for said in problems(window))


def test_a_game_with_a_picture_is_saved_and_exported_under_an_awkward_name(window, tmp_path):
    folder = tmp_path / "Andrés [v2] 猫"
    document = open_example(window, "cat_and_mouse")
    document.set("Look", IMAGE, document.adopt_image(picture(folder / "ratón [1].jpg")))
    command(window, "Save")
    choose_file(window, folder / "[mío].game")
    window.files.open(folder / "[mío].game")
    assert (window.document.game.tokens[0].look.image[:5], problems(window)) == ("ratón", [])
    export_as(window, "Web page", folder / "[página].html")
    payload = re.search(rb"[\w+/=]{9999,}", (folder / "[página].html").read_bytes())[0]
    assert b"iVBORw0KGgo" in lzma.decompress(
        b64decode(payload), lzma.FORMAT_RAW, filters=LZMA_FILTERS
    )


def test_backslashes_and_letter_case_in_an_images_path_do_not_matter(window, tmp_path):
    picture(tmp_path / "art" / "mouse.png")
    text = load_text(EXAMPLE).replace('icon "rodent"', r'image "Art\\MOUSE.png"')
    document = open_file(window, tmp_path / "mine.game", text)
    assert problems(window) == [] and player(window).view.session
    (tmp_path / "moved").mkdir()
    document.save(tmp_path / "moved" / "mine.game")
    assert document.problems == ()


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_the_window_is_sharp_and_fits_1280_by_720_at_any_scale(tmp_path, scale):
    script = [sys.executable, "-m", "tests.designer_app.scaled_designer", tmp_path]
    subprocess.run(script, cwd=ROOT, env={**os.environ, "QT_SCALE_FACTOR": str(scale)}, check=True)
    sizes = {shot.stem: QImage(str(shot)).size().toTuple() for shot in tmp_path.glob("*.png")}
    assert len(sizes) == 5 and set(sizes.values()) == {(1280 * scale, 720 * scale)}, sizes
