"""A sprite is imported, cut, timed, named and painted in the window."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, QRect, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from designer_app.document import Document
from designer_app.editors.sprite import SpriteEditor
from designer_app.editors.sprite.strip import Strip
from designer_app.widgets.message import Message
from generators.art import make_art
from model.edits import new_game, remove_part, rename
from model.importers import read_import
from tests.designer_app.driver import (
    LEFT,
    PLAIN,
    choose,
    click,
    drop,
    find,
    hover_drag,
    key,
    press_button,
    show,
    stroke,
    type_into,
)
from tests.pngs import png
from tests.sheets import BLUE, CLEAR, GREEN, RED, exported, pixel, sample, sheet, tag


def files(*paths):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    return mime


def opened(qtbot, file):
    imported = read_import(file)
    document = Document(imported.game)
    with imported.images_in(document.folder):
        return show(qtbot, SpriteEditor(document, ("sprites", 0)))


@pytest.fixture
def editor(qtbot, tmp_path):
    return opened(qtbot, exported(tmp_path, frameTags=[tag("Run", 0, 1), tag("Sit", 2, 2)]))


def inks(editor, x=4, y=4):
    art = make_art(editor.document.game, editor.document.folder)
    return [pixel(frame, x, y) for frame in art.sprites[0].frames]


def spans(editor):
    return [(state.name, state.first, state.last) for state in editor.studio.sprite.states]


def test_a_sheet_dropped_on_the_window_with_its_json_becomes_a_sprite(qtbot, window, tmp_path):
    window.files.take(Document(new_game()))
    file = exported(tmp_path, frameTags=[tag("Run", 0, 1)])
    mime = files(tmp_path / "hero.png", file)
    hover_drag(window, mime)
    QApplication.sendEvent(
        window, QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime, LEFT, PLAIN)
    )
    qtbot.waitUntil(lambda: bool(window.document.game.sprites))
    assert spans(window.workspace.area.editor) == [("Run", 1, 2)]
    press_button(window, "Make a token of it")
    assert window.document.game.tokens[0].look.sprite == "hero"
    window.document.undo()
    window.document.undo()
    assert window.document.game == new_game()


def test_a_sheet_that_does_not_match_changes_nothing_and_says_why(qtbot, editor, tmp_path):
    before = editor.document.game
    (tmp_path / "hero.png").write_bytes(png(8, 8, "ff0000ff"))
    drop(editor, files(tmp_path / "hero.json"))
    qtbot.waitUntil(lambda: bool(editor.findChild(Message)))
    assert "is 8 × 8, but the JSON is for one of 24 × 8" in editor.findChild(Message).detail
    assert editor.document.game is before
    (editor.document.folder / before.sprites[0].image).write_bytes(png(8, 8, "ff0000ff"))
    editor.document.look_at_images()
    assert "Frame 2 of “hero” lies outside its sheet" in str(editor.document.errors[0].message)


def test_states_follow_their_frames_as_those_are_copied_and_deleted(editor):
    strip = find(editor, None, Strip)
    strip.setFocus()
    key(strip, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    type_into(find(editor, "Milliseconds"), "70")
    press_button(editor, "Duplicate the frames")
    assert [frame.milliseconds for frame in editor.studio.sprite.frames] == [70, 70, 70, 70, 150]
    assert spans(editor) == [("Run", 1, 4), ("Sit", 5, 5)]
    press_button(editor, "Move later")
    assert inks(editor) == [RED, GREEN, BLUE, RED, GREEN]
    press_button(editor, "New state of the chosen frames")
    type_into(find(editor, "Name of the state"), "Hop")
    choose("To and fro", find(editor, "Plays"))
    press_button(editor, "Start with it")
    assert spans(editor)[0] == ("Hop", 4, 5)
    assert editor.studio.sprite.states[0].plays == "to_and_fro"
    key(strip, Qt.Key.Key_Delete)
    assert spans(editor) == [("Hop", 4, 4), ("Run", 1, 3), ("Sit", 4, 4)]


def test_the_preview_plays_the_chosen_state(qtbot, editor):
    preview = find(editor, "Preview")
    qtbot.waitUntil(lambda: preview.shown == 1)
    key(find(editor, "States"), Qt.Key.Key_Down)
    assert preview.shown == 2


def test_a_sheet_is_cut_by_a_grid_or_by_dragging(qtbot, tmp_path):
    editor = opened(qtbot, sheet(tmp_path / "two.png", RED, GREEN, side=16))
    view = find(editor, "Sheet")
    corners = (view.on_screen(QRect(x, y, 1, 1)).center() for x, y in ((17, 1), (24, 9)))
    stroke(view, *corners)
    assert inks(editor, 0, 0) == [GREEN, CLEAR]
    type_into(find(editor, "Width of a frame"), "8")
    press_button(editor, "Cut by this grid")
    assert inks(editor) == [RED, RED, GREEN, GREEN]


def test_painting_one_layer_of_a_shared_picture_leaves_the_rest(qtbot, tmp_path):
    names = ("hero (Body) 0.ase", "hero (Body) 1.ase", "hero (Hat) 1.ase")
    editor = opened(qtbot, exported(tmp_path, [*map(sample, names, (0, 0, 2))]))
    assert inks(editor) == [RED, BLUE]
    press_button(editor, "Paint…")
    dialog = QApplication.activeModalWidget()
    press_button(dialog, "#00ff00")
    at = dialog.canvas.frame().centre
    stroke(dialog.canvas, at((0, 7)), at((4, 3)))
    press_button(dialog, "Add a copy")
    click(dialog.canvas, at((4, 3)), Qt.MouseButton.RightButton)
    press_button(dialog, "Done")
    assert inks(editor) == [GREEN, CLEAR, BLUE]
    assert inks(editor, 0, 0) == [GREEN, GREEN, CLEAR]
    editor.document.set("Hide", ("sprites", 0, "layers", 1, "hidden"), True)
    assert inks(editor) == [GREEN, CLEAR, RED]
    editor.document.revisit(0)
    assert inks(editor) == [RED, BLUE]


def test_painting_leaves_only_the_sheets_that_are_in_use_and_undo_still_works(qtbot, tmp_path):
    editor = opened(qtbot, exported(tmp_path))
    document, folder = editor.document, tmp_path / "Andrés [v2] 猫"

    def paint(colour):
        press_button(editor, "Paint…")
        dialog = QApplication.activeModalWidget()
        dialog.canvas.colour = colour
        click(dialog.canvas, dialog.canvas.frame().centre((4, 3)))
        press_button(dialog, "Done")
        return document.game.sprites[0].image

    def sheets():
        return {file.name for file in folder.glob("*.png")}

    folder.mkdir()
    saved = paint("#00ff00")
    document.save(folder / "hero.game")
    first, second = paint("#123456"), paint("#654321")
    assert sheets() == {saved, second}
    document.undo()
    assert sheets() == {saved, first}
    document.save(folder / "hero.game")
    assert sheets() == {first}
    document.undo()
    assert inks(editor)[0] == GREEN and sheets() == {saved, first}


def test_a_token_follows_its_sprite_when_that_is_renamed_or_deleted(tmp_path):
    game = read_import(exported(tmp_path)).game
    assert rename(game, ("sprites", 0), "Knight").tokens[0].look.sprite == "Knight"
    assert remove_part(game, ("sprites", 0)).tokens[0].look.sprite is None
